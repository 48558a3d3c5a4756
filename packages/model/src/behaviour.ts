import * as z from "zod";
import { Location } from "./location.ts";

/** Where in the screen's code something happens. */
const InCode = z.object({
  /** The routine that does it: the `handler` of an event, where one leads here. */
  handler: z.string().optional(),
  /** The conditions around it, in the legacy's own words. */
  when: z.string().optional(),
  at: Location,
});

export const ScreenEvent = z.object({
  /** A widget id; absent for the screen's own events. */
  control: z.string().optional(),
  /** `click`, `change`, `exit`, `show`, `close`, `submit`, … */
  trigger: z.string(),
  handler: z.string(),
  at: Location,
});
export type ScreenEvent = z.infer<typeof ScreenEvent>;

export const Transition = InCode.extend({
  kind: z.enum(["open", "modal", "replace", "back", "exit", "external"]),
  /** The key of a screen, or the legacy's own name or address for a place outside the inventory. */
  to: z.string().optional(),
  control: z.string().optional(),
  /** On a terminal: the answers that lead there, and the prompt that takes them, counted from 0. */
  answer: z.object({ prompt: z.int(), values: z.array(z.string()) }).optional(),
});
export type Transition = z.infer<typeof Transition>;

export const Severity = z.enum(["info", "success", "warning", "error", "question", "progress"]);
export type Severity = z.infer<typeof Severity>;

export const Message = InCode.extend({
  text: z.string(),
  severity: Severity,
  title: z.string().optional(),
  buttons: z.array(z.string()).optional(),
});
export type Message = z.infer<typeof Message>;

/** A check that stops the user. `when` is the condition under which it fails. */
export const Validation = InCode.extend({
  rule: z.enum(["required", "length", "range", "pattern", "compare", "custom"]),
  /** A widget id, or the name that a terminal prompt captures. */
  field: z.string().optional(),
  message: z.string().optional(),
});
export type Validation = z.infer<typeof Validation>;

/** A form post or Ajax call. */
export const Request = z.object({
  method: z.string(),
  url: z.string(),
  encoding: z.string().optional(),
  fields: z.array(z.string()),
  control: z.string().optional(),
  at: Location,
});
export type Request = z.infer<typeof Request>;

export const Animation = z.object({
  control: z.string().optional(),
  property: z.string(),
  durationMs: z.number().optional(),
  delayMs: z.number().optional(),
  easing: z.string().optional(),
  trigger: z.string().optional(),
  at: Location,
});
export type Animation = z.infer<typeof Animation>;
