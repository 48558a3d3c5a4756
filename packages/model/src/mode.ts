import * as z from "zod";
import { SpecKind } from "./spec.ts";

export const ScreenMode = z.enum(["literal", "modernized"]);
export type ScreenMode = z.infer<typeof ScreenMode>;

export const Mode = z.enum([...ScreenMode.options, "hybrid"]);
export type Mode = z.infer<typeof Mode>;

export const Viability = z.enum(["yes", "partial", "no"]);
export type Viability = z.infer<typeof Viability>;

export const Pair = z.object({
  origin: z.string(),
  target: z.string(),
  adapter: z.string(),
  recommended: ScreenMode,
  /** The kind that the recommended mode writes. */
  kind: SpecKind,
  literal: Viability,
});
export type Pair = z.infer<typeof Pair>;

export const ModeOption = z.object({
  mode: Mode,
  definition: z.string(),
  viability: Viability,
  recommended: z.boolean(),
  /** Why it is recommended, or not, or not viable. */
  justification: z.string(),
  /** Five, in the order of the decision file. `favourable` says which way the grade cuts. */
  tradeOffs: z.array(z.object({ name: z.string(), grade: z.string(), favourable: Viability })),
});
export type ModeOption = z.infer<typeof ModeOption>;

/** What a person, or `--auto`, chose. Screens are cited by canonical name. */
export const Decision = z.object({
  mode: Mode,
  origin: z.string(),
  target: z.string(),
  literal: z.array(z.string()),
  modernized: z.array(z.string()),
  /** "Other": screens that are not translated. Each is a deviation. */
  excluded: z.array(z.string()),
  raw: z.boolean(),
  acceptApproximate: z.boolean(),
  reason: z.string().nullable(),
  by: z.string().nullable(),
  at: z.string().nullable(),
});
export type Decision = z.infer<typeof Decision>;
