// The files of `screens/reviews/`. Each is one action, and is never changed once written.
import { Approval, Cause, Decision, DeviationType, Location } from "@screens/model";
import * as z from "zod";

export const HISTORY_VERSION = 1;

const Signed = z.object({ by: z.string(), at: z.string() });

/** The labels given to a screen or shared part, and the traits by which we know it after a move. */
export const ScreenRecord = z.object({
  identity: z.string(),
  /** The highest revision of an identity says where it is now. */
  revision: z.int(),
  key: z.string(),
  id: z.string().optional(),
  name: z.string(),
  legacyName: z.string(),
  title: z.string().optional(),
  shape: z.string().optional(),
});
export type ScreenRecord = z.infer<typeof ScreenRecord>;

export const DeviationRecord = z.object({
  fingerprint: z.string(),
  id: z.string(),
  group: z.string(),
  description: z.string(),
});
export type DeviationRecord = z.infer<typeof DeviationRecord>;

/** An entry of a log that someone else wrote, in its own words. */
export const AdoptedEntry = z.object({
  fingerprint: z.string(),
  id: z.string().nullable(),
  title: z.string(),
  type: DeviationType.nullable(),
  description: z.string(),
  screens: z.string(),
  approval: Approval.nullable(),
  by: z.string().nullable(),
  at: z.string().nullable(),
  /** Label and value, as Markdown. */
  fields: z.array(z.tuple([z.string(), z.string()])),
  notes: z.string(),
});
export type AdoptedEntry = z.infer<typeof AdoptedEntry>;

/** What the reviewer saw of one deviation, and the verdicts on it that this one replaces. */
export const Seen = z.object({
  fingerprint: z.string(),
  before: z.string(),
  after: z.string(),
  /** Each screen's identity, then its controls. */
  occurrences: z.array(z.tuple([z.string(), z.array(z.string())])),
  supersedes: z.array(z.string()),
});
export type Seen = z.infer<typeof Seen>;

export const HistoryEvent = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("screens"), screens: z.array(ScreenRecord) }),
  z.object({ kind: z.literal("deviations"), deviations: z.array(DeviationRecord) }),
  z.object({ kind: z.literal("adoption"), entries: z.array(AdoptedEntry) }),
  Signed.extend({
    kind: z.literal("verdict"),
    action: z.enum(["approve", "reject", "undo"]),
    reason: z.string().optional(),
    alternative: z.string().optional(),
    on: z.array(Seen),
  }),
  Signed.extend({
    kind: z.literal("comment"),
    text: z.string(),
    on: z.array(z.string()),
    /** Tells it from the same words, said again in the same second. */
    follows: z.int(),
  }),
  Signed.extend({
    kind: z.literal("acknowledgement"),
    reason: z.string(),
    entries: z.array(z.string()),
    screens: z.array(z.string()),
  }),
  Signed.extend({
    kind: z.literal("correction"),
    screen: z.string(),
    from: z.string(),
    to: z.string(),
    reason: z.string().optional(),
    supersedes: z.array(z.string()),
  }),
  /** A deviation that a screen's golden opens. Without a `cause`, it has vanished. */
  z.object({
    kind: z.literal("golden"),
    fingerprint: z.string(),
    screen: z.object({ identity: z.string(), name: z.string(), at: Location }),
    cause: Cause.pick({ group: true, description: true, before: true, after: true }).optional(),
    supersedes: z.array(z.string()),
  }),
  z.object({ kind: z.literal("decision"), decision: Decision, supersedes: z.array(z.string()) }),
]);
export type HistoryEvent = z.infer<typeof HistoryEvent>;

/** An event with its id, which is its file's name. */
export type Recorded<Kind extends HistoryEvent["kind"] = HistoryEvent["kind"]> = Extract<
  HistoryEvent,
  { kind: Kind }
> & { id: string };
