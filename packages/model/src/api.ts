// What the operations take and give. The CLI prints these with `--json`; HTTP serves them under /api.
import * as z from "zod";
import type { Confidence, Detection } from "./detection.ts";
import { type Deviation, type DeviationGroup, type Occurrence, ReviewAction } from "./deviation.ts";
import type { Location } from "./location.ts";
import { type Decision, Mode, type ModeOption, type Pair, ScreenMode } from "./mode.ts";
import type { Progress } from "./progress.ts";
import type { LegacyScreen, ScreenKind, Surface } from "./screen.ts";
import { PROSE_SECTIONS, type ProseSection, type Spec, type SpecKind } from "./spec.ts";
import type { Token } from "./token.ts";

export interface Notice {
  /** An edge case such as `EC-03`, `RF-13`, `AMBIGUOUS`, or a word such as `pending-deviations`. */
  code: string;
  message: string;
}

/** The body of every refused request. With `edited`, `difference` is a unified diff. */
export interface Problem extends Notice {
  difference?: string;
}

export const IdParams = z.object({ id: z.string() });
export const SourceParams = IdParams.extend({ index: z.coerce.number().int().nonnegative() });

export type Step =
  "scan" | "decide" | "confirm" | "generate" | "review" | "resolve" | "wait" | "handoff";

/** GET /api/status */
export interface Status {
  project: string;
  phase: "new" | "scanned" | "decided" | "generated" | "skipped";
  /** The Inspector may start. */
  ready: boolean;
  mode: Mode | "skipped" | null;
  /** A person has approved the decision on disk. */
  confirmed: boolean;
  origin: string | null;
  confidence: Confidence | null;
  target: string | null;
  proposedTarget: string | null;
  /** The line of the brief or architecture that proposes it. */
  proposedTargetSource: (Location & { text: string }) | null;
  framework: string | null;
  screens: number | null;
  deviations: { total: number; pending: number; approved: number; rejected: number };
  goldens: { present: number; total: number };
  inputs: { uiInventoryEntries: number | null; tokens: number | null };
  blockers: Notice[];
  /** Worth knowing, but not in the way. */
  notices: Notice[];
  next: { step: Step; message: string };
}

/** The long work that is running, if any. */
export interface Work {
  activity: string | null;
  progress: Progress | null;
}

/** GET /api/session */
export interface Session extends Work {
  /** The name that the link acts under. */
  reviewer: string;
  /** The link is the one that `serve` printed. */
  owner: boolean;
  version: string;
}

/** GET /api/events: one server-sent `message` each, as JSON. */
export type LiveEvent = { kind: "changed" } | { kind: "activity"; work: Work };

export interface ScreenEntry {
  id: string;
  name: string;
  legacyName: string;
  title: string | null;
  kind: ScreenKind;
  origin: string;
  surface: Surface;
  at: Location;
  sources: string[];
  /** Changes whenever what was read changes. */
  digest: string;
  entry: boolean;
  unreferenced: boolean;
  critical: boolean;
  counts: { controls: number; fields: number; messages: number; unresolved: number };
  /** Null until the decision covers it. */
  mode: ScreenMode | "excluded" | null;
  spec: "none" | "current" | "outdated";
  pendingDeviations: number;
  hasScreenshot: boolean;
  /** Why this screen cannot be literal (EC-04), or null. */
  literalRefusal: string | null;
  uiInventoryEntry: string | null;
}

/** The comparison with `ui/inventory.md` (EC-03). */
export interface Divergence {
  entries: number;
  matched: number;
  /** Entries that match no screen, and names of screens that match no entry. */
  unmatchedEntries: string[];
  unmatchedScreens: string[];
  percent: number;
  acknowledged: { by: string; reason: string } | null;
}

/** GET /api/inventory. `detection` is null until the first scan ends. */
export interface Inventory {
  detection: Detection | null;
  /** How many there are. GET /api/screens lists them. */
  screens: number;
  kinds: ScreenKind[];
  /** The entry screen and those with the most fields: what a team knows its application by. */
  glimpse: ScreenEntry[];
  divergence: Divergence | null;
  /** The decision on disk, confirmed or not. */
  decision: Decision | null;
  /** Names of screens and shared parts, against the last generation. Null before the first. */
  changes: { added: string[]; changed: string[]; removed: string[] } | null;
  /** The screens of a `target_screens.md` that Reversa's agent wrote. Empty once we write ours. */
  agentScreens: AgentScreen[];
}

export interface AgentScreen {
  id: string | null;
  name: string;
  file: string | null;
  /** Its spec as the agent wrote it, and the YAML error where it does not parse. */
  yaml: string | null;
  yamlError: string | null;
  /** The file that the agent's manifest lists for it. */
  golden: { file: string | null; present: boolean } | null;
}

/** With no query, a screen is shown as decided, or else in its pair's recommended mode. */
export const PreviewQuery = z.object({
  mode: ScreenMode.optional(),
  target: z.string().optional(),
});
export type PreviewQuery = z.infer<typeof PreviewQuery>;

/**
 * GET /api/screens/:id, by id or canonical name (a shared part's name too). Below it:
 * `/legacy` (the LegacyScreen alone), `/sources/:index` (a SourceText), and `/screenshot`
 * (GET the picture; PUT a PNG, JPEG or WebP as the body).
 */
export interface ScreenDetail {
  /** Null for a shared part. */
  entry: ScreenEntry | null;
  legacy: LegacyScreen;
  target: string;
  /** What the previews draw around the target. */
  targetSurface: Surface;
  mode: ScreenMode;
  spec: Spec;
  yaml: string;
  /** What a person wrote in `screens/prose/`, which a raw-prose spec includes. */
  prose: Partial<Record<ProseSection, string>>;
  /** Its source has just changed, and this is a first look at it: the full reading is under way. */
  sketched: boolean;
  /** False while the spec is only a proposal, or differs from the one on disk. */
  written: boolean;
  /** The Shared sections that it uses, directly or not, by name. */
  shared: Record<string, Spec>;
  tokens: Token[];
  deviations: Pick<Deviation, "id" | "approval" | "description">[];
  /** The canonical names of the screens that it, or a part that it shows, leads to. */
  leadsTo: string[];
}

export interface SourceText {
  file: string;
  /** A binary form is shown as the text that its line numbers refer to. */
  text: string;
}

/** Counting deviations translates every screen twice, so `counts=no` answers much sooner. */
export const ModesQuery = z.object({
  target: z.string().optional(),
  counts: z.literal("no").optional(),
});
export type ModesQuery = z.infer<typeof ModesQuery>;

/** GET /api/modes?target= */
export interface Modes {
  origin: string;
  targets: { slug: string; label: string; supported: boolean }[];
  /** The one asked for, else the decided one, else the proposed one. Without one, no options. */
  target: string | null;
  /** Null when the pair is outside the table (EC-01): only `raw` goes on, and `refusal` says so. */
  pair: Pair | null;
  refusal: Notice | null;
  /** The spec kind that a pair outside the table gets, if it can be enabled. */
  enables: SpecKind | null;
  /** `deviations` is null for hybrid, where it depends on the lists. */
  options: (ModeOption & { deviations: number | null; groups: number | null })[];
  /** The id of a screen that shows the difference between the modes well. */
  sampleScreen: string | null;
  decision: Decision | null;
}

/** POST /api/scan gives the Detection. */
export const ScanRequest = z.object({
  origin: z.string().optional(),
  encoding: z.string().optional(),
});
export type ScanRequest = z.infer<typeof ScanRequest>;

/** POST /api/decide gives the Status, and so does POST /api/decide/confirm, which takes no body. */
export const DecideRequest = z.object({
  mode: Mode,
  target: z.string().optional(),
  origin: z.string().optional(),
  /** Screens by id or name. */
  literal: z.array(z.string()).optional(),
  modernized: z.array(z.string()).optional(),
  /** "Other": needs a reason. */
  exclude: z.array(z.string()).optional(),
  raw: z.boolean().optional(),
  reason: z.string().optional(),
  acceptDivergence: z.boolean().optional(),
  acceptApproximate: z.boolean().optional(),
  force: z.boolean().optional(),
});
export type DecideRequest = z.infer<typeof DecideRequest>;

/** POST /api/generate */
export const GenerateRequest = z.object({
  regeneratePhase: z.enum(["mode", "generation"]).optional(),
  force: z.boolean().optional(),
});
export type GenerateRequest = z.infer<typeof GenerateRequest>;

export interface Generated {
  /** Canonical names. */
  changes: { added: string[]; changed: string[]; removed: string[]; unchanged: number };
  notices: Notice[];
  status: Status;
}

/** Groups come riskiest first. `tokens` are those that the samples name. */
export interface ReviewQueue {
  groups: DeviationGroup[];
  deviations: Deviation[];
  tokens: Token[];
}

export interface DeviationDetail {
  deviation: Deviation;
  /** Those that the last reviewer did not see come first. */
  occurrences: Occurrence[];
  /** Oldest first. `current` marks the verdicts that nothing has superseded. */
  history: {
    action: ReviewAction;
    by: string;
    at: string;
    reason: string | null;
    current: boolean;
  }[];
  /** What a rejection may name instead. */
  alternatives: string[];
}

export const ReviewRequest = z.object({
  action: ReviewAction,
  deviations: z.array(z.object({ id: z.string(), version: z.string().optional() })).default([]),
  group: z.string().optional(),
  /** A rejection's reason, or a comment's text. */
  reason: z.string().optional(),
  alternative: z.string().optional(),
});
export type ReviewRequest = z.infer<typeof ReviewRequest>;

/** POST /api/links ties an entry of `ui/inventory.md` to a screen, and gives the Status. */
export const LinkRequest = z.object({ entry: z.string(), screen: z.string() });
export type LinkRequest = z.infer<typeof LinkRequest>;

/** POST /api/acknowledge accepts the gap that is left (EC-03), and gives the Status. */
export const AcknowledgeRequest = z.object({ reason: z.string() });
export type AcknowledgeRequest = z.infer<typeof AcknowledgeRequest>;

/** POST /api/corrections proposes new wording for a text of a screen (EC-11), and gives the Status. */
export const CorrectionRequest = z.object({
  screen: z.string(),
  from: z.string().min(1),
  to: z.string().min(1),
  reason: z.string().optional(),
});
export type CorrectionRequest = z.infer<typeof CorrectionRequest>;

/** POST /api/labels pairs a field with a label, or with none, and gives the Status. */
export const LabelRequest = z.object({
  screen: z.string(),
  field: z.string(),
  label: z.string().nullable(),
});
export type LabelRequest = z.infer<typeof LabelRequest>;

/** POST /api/prose gives the Status. `was` is the section as its writer saw it: a stale one is refused. */
export const ProseRequest = z.object({
  screen: z.string(),
  edits: z.array(z.object({ section: z.enum(PROSE_SECTIONS), was: z.string(), text: z.string() })),
});
export type ProseRequest = z.infer<typeof ProseRequest>;

/** POST /api/exclusions gives up on a file that cannot be read, and gives the Status. */
export const ExcludeRequest = z.object({ file: z.string() });
export type ExcludeRequest = z.infer<typeof ExcludeRequest>;

/** POST /api/pairs enables the pair of the detected origin and a target (EC-01), and gives the Status. */
export const PairRequest = z.object({ target: z.string() });
export type PairRequest = z.infer<typeof PairRequest>;
