import * as z from "zod";
import { Severity } from "./behaviour.ts";
import { Rules } from "./golden.ts";
import { ScreenMode } from "./mode.ts";
import { SpecKind } from "./spec.ts";
import { Role } from "./widget.ts";

/** What a routine of the project does, where its body cannot tell us. */
export const HelperMeaning = z.strictObject({
  does: z.enum(["message", "open", "modal"]),
  /** Which argument holds the text or the screen, counted from 1. */
  argument: z.int().positive().default(1),
  severity: Severity.optional(),
});
export type HelperMeaning = z.infer<typeof HelperMeaning>;

const Typed = z.string({ error: 'put it in quotes, such as "0123"' });

const Capture = z.strictObject({
  /** By the name that a prompt captures: what to type there. */
  answers: z.record(z.string(), Typed).default({}),
  /** By screen: all that is typed from the program's start, one entry for each prompt. */
  keys: z.record(z.string(), z.array(Typed)).default({}),
  /** By screen: its address below `--url`, in the legacy and in the new system. */
  routes: z.record(z.string(), z.string()).default({}),
  newRoutes: z.record(z.string(), z.string()).default({}),
  /** Screens that are never driven to. */
  skip: z.array(z.string()).default([]),
  /** The longest wait for one screen. */
  seconds: z.number().positive().max(600).default(10),
  normalize: z.strictObject(Rules.shape).prefault({}),
});

/** `screens/config.yaml`: a person's fixes. */
export const Config = z.strictObject({
  version: z.literal(1).default(1),
  origin: z.string().optional(),
  /** Patterns as in `.gitignore`. `include` brings back what we leave out by default. */
  include: z.array(z.string()).default([]),
  exclude: z.array(z.string()).default([]),
  codePage: z.string().optional(),
  /** A role for each legacy class, or `none` for one that is not on the screen. */
  widgets: z.record(z.string(), z.enum([...Role.options, "none"])).default({}),
  helpers: z.record(z.string(), HelperMeaning).default({}),
  /** By screen, then by field: the id of its label, or null for none. */
  labels: z.record(z.string(), z.record(z.string(), z.string().nullable())).default({}),
  /** By entry of `ui/inventory.md`: the screen that it is. */
  aliases: z.record(z.string(), z.string()).default({}),
  critical: z.array(z.string()).default([]),
  capture: Capture.prefault({}),
  pairs: z
    .array(
      z.strictObject({
        origin: z.string(),
        target: z.string(),
        kind: SpecKind,
        recommended: ScreenMode.default("modernized"),
      }),
    )
    .default([]),
});
export type Config = z.infer<typeof Config>;
