import * as z from "zod";
import { Location } from "./location.ts";

export const DeviationType = z.enum(["technical", "modernization", "platform", "correction"]);
export type DeviationType = z.infer<typeof DeviationType>;

export const Approval = z.enum(["pending", "approved", "rejected"]);
export type Approval = z.infer<typeof Approval>;

/** The causes of one rule: one card in the review queue. */
export const DeviationGroup = z.object({
  id: z.string(),
  title: z.string(),
  type: DeviationType,
  risk: z.enum(["high", "medium", "low"]),
  reason: z.string(),
  /** The effect on parity tests. */
  parity: z.string(),
  /** What a rejection will do. */
  rejection: z.string(),
  /** What a rejection may name instead: a design-system token, or a component. */
  alternative: z.enum(["token", "component"]).optional(),
  /** Its deviations are approved one by one, never as a group. */
  singly: z.boolean().optional(),
});
export type DeviationGroup = z.infer<typeof DeviationGroup>;

/** One reason why specs differ from the legacy: this colour, this widget class, this code page. */
export const Cause = z.object({
  /** Its identity, the same on every branch: the group's id, a colon, then what it is about. */
  fingerprint: z.string(),
  group: z.string(),
  description: z.string(),
  /** The legacy's value and the spec's. A verdict holds only while both stay the same. */
  before: z.string(),
  after: z.string(),
  /** How a page can draw the two values: `before` is then CSS, and `after` the name of a token. */
  sample: z.enum(["color", "typography", "spacing"]).optional(),
});
export type Cause = z.infer<typeof Cause>;

/** A cause, seen at one place of one screen. */
export const Finding = z.object({ cause: Cause, control: z.string().optional(), at: Location });
export type Finding = z.infer<typeof Finding>;

export const Occurrence = z.object({
  /** The canonical name of the screen or shared part. */
  screen: z.string(),
  control: z.string().optional(),
  at: Location,
  /** The last verdict's reviewer did not see it. */
  isNew: z.boolean().optional(),
});
export type Occurrence = z.infer<typeof Occurrence>;

export const ReviewAction = z.enum(["approve", "reject", "undo", "comment"]);
export type ReviewAction = z.infer<typeof ReviewAction>;

/** An entry of the review queue. */
export const Deviation = Cause.extend({
  id: z.string(),
  type: DeviationType,
  approval: Approval,
  /** Canonical names of the screens that it affects. */
  screens: z.array(z.string()),
  occurrenceCount: z.int(),
  /** Why it is pending although it has had a verdict. */
  reopened: z.enum(["changed", "grown", "disputed"]).nullable(),
  /** Its cause has vanished, so it no longer needs a verdict. */
  retired: z.boolean(),
  /** The id that it had on a branch where its number collided. */
  formerId: z.string().nullable(),
  by: z.string().nullable(),
  at: z.string().nullable(),
  reason: z.string().nullable(),
  comments: z.int(),
  /** Changes with its values, occurrences and verdicts. A verdict from a page cites it. */
  version: z.string(),
});
export type Deviation = z.infer<typeof Deviation>;
