import {
  type Approval,
  type Cause,
  type Deviation,
  type DeviationGroup,
  type Notice,
  type Status,
} from "@screens/model";
import { DEVIATION_GROUPS } from "@screens/translate";
import { digestOf } from "../digest.ts";
import type { AdoptedEntry, Recorded, Seen } from "../history/event.ts";
import { eventsOf, headsOf } from "../history/history.ts";
import { compareLabels, Labels } from "../history/labels.ts";
import { type Standing, standingOf, type Verdict, verdictsOf } from "../history/verdicts.ts";
import { areSame, lastResult } from "../memo.ts";
import type { GeneratedCause } from "../project/generation.ts";
import type { Project } from "../project/project.ts";
import type { Input } from "../reversa/input.ts";
import { ADOPTED, readLog } from "../reversa/log-file.ts";
import { isForeign } from "../store/stamp.ts";
import { FILES } from "../workspace.ts";
import { GOLDEN_GROUPS, goldenCauses } from "./golden-causes.ts";
import { adoptedEntries, type GivenLabels, givenLabels } from "./ids.ts";

export const GROUPS: readonly DeviationGroup[] = [
  {
    id: ADOPTED,
    title: "Recorded by Reversa's agent",
    type: "technical",
    risk: "high",
    reason:
      "These entries come from a log that we did not write, and keep its numbers and wording.",
    parity: "Each entry says its own.",
    rejection:
      "The rejection is recorded in the log. We did not make the change, so whoever wrote the spec must undo it.",
    singly: true,
  },
  ...GOLDEN_GROUPS,
  ...DEVIATION_GROUPS,
];

export const GROUP_BY_ID: ReadonlyMap<string, DeviationGroup> = new Map(
  GROUPS.map((group) => [group.id, group]),
);

export interface QueueEntry {
  deviation: Deviation;
  /** What a verdict given now would bind to. */
  seen: Seen;
  standing: Standing;
  verdicts: Verdict[];
  comments: Recorded<"comment">[];
  occurrences: GeneratedCause["occurrences"];
  adopted?: AdoptedEntry;
}

export interface Queue {
  /** By id. */
  entries: QueueEntry[];
  /** The log on disk is someone else's, and these entries are its own. */
  foreign: boolean;
  problem: Notice | undefined;
}

type Subject = Cause &
  Pick<GeneratedCause, "id" | "screens" | "occurrences"> & {
    retired?: boolean;
    formerId?: string;
    adopted?: AdoptedEntry;
  };

function adoptedSubject(adopted: AdoptedEntry, id: string): Subject {
  const { fingerprint, description, screens } = adopted;
  return {
    fingerprint,
    id,
    group: ADOPTED,
    description,
    before: "",
    after: "",
    screens: screens ? [screens] : [],
    occurrences: [],
    adopted,
  };
}

function foreignSubjects(entries: readonly AdoptedEntry[]): Subject[] {
  const ids = new Labels(
    entries.flatMap(({ fingerprint, id }) => (id ? { owner: fingerprint, label: id } : [])),
  );
  return entries.map((entry) =>
    adoptedSubject(entry, entry.id ?? ids.giveNext(entry.fingerprint, "DEV", 3)),
  );
}

function ownSubjects({ generation, history }: Project, ids: GivenLabels): Subject[] {
  if (!generation) return [];
  const subjects = new Map<string, Subject>();
  const idOf = (fingerprint: string, fallback: string): string => ids.of(fingerprint) ?? fallback;
  for (const { fingerprint, id, group, description } of eventsOf(history, "deviations").flatMap(
    (event) => event.deviations,
  )) {
    subjects.set(fingerprint, {
      fingerprint,
      id: idOf(fingerprint, id),
      group,
      description,
      before: "",
      after: "",
      screens: [],
      occurrences: [],
      retired: true,
    });
  }
  for (const entry of adoptedEntries(history)) {
    subjects.set(entry.fingerprint, adoptedSubject(entry, idOf(entry.fingerprint, entry.id ?? "")));
  }
  for (const cause of [...generation.causes, ...goldenCauses(history, ids)])
    subjects.set(cause.fingerprint, cause);
  return [...subjects.values()];
}

/** An adopted entry keeps its own verdict until ours says otherwise. */
function adoptedStanding(
  entry: AdoptedEntry,
  ours: Standing,
  verdicts: readonly Verdict[],
  live: boolean,
): Partial<Deviation> {
  const written = entry.approval ?? "pending";
  const own = { approval: written, by: entry.by, at: entry.at };
  if (verdicts.length === 0) return own;
  if (!live || written === "pending" || written === ours.approval || ours.reopened) return {};
  // Someone changed the log after our verdict was written into it.
  return ours.verdict ? { approval: "pending", reopened: "disputed", by: null, at: null } : own;
}

const lastQueue = lastResult<Queue>(2);

export function queueOf(project: Project, { asOurs = false } = {}): Queue {
  const { workspace, history, generation } = project;
  const log = !asOurs && isForeign(workspace, FILES.log) ? readLog(workspace) : undefined;
  return lastQueue([history, generation, log], () => makeQueue(project, log));
}

const lastSubjects = lastResult<Subject[]>(2);
/** A verdict changes few entries. The others stay the same objects, and so does all made from them. */
const knownEntries = new WeakMap<Subject, QueueEntry>();

/** `log` is given when the one on disk is someone else's. */
function makeQueue(project: Project, log: Input<AdoptedEntry[]> | undefined): Queue {
  const { history, generation } = project;
  const foreign = log !== undefined;
  const ids = givenLabels(history);
  const allVerdicts = verdictsOf(history);
  const remarks = eventsOf(history, "comment")
    .sort((left, right) => left.follows - right.follows)
    .flatMap((comment) => comment.on.map((fingerprint) => ({ fingerprint, comment })));
  const allComments = Map.groupBy(remarks, ({ fingerprint }) => fingerprint);

  const subjects = lastSubjects([ids, generation, log, ...eventsOf(history, "golden")], () =>
    (foreign ? foreignSubjects(log.value ?? []) : ownSubjects(project, ids))
      .map((subject) => ({
        formerId: foreign ? undefined : ids.formerOf(subject.fingerprint),
        ...subject,
      }))
      .sort((left, right) => compareLabels(left.id, right.id)),
  );
  const entries = subjects.map((subject) => {
    const verdicts = allVerdicts.get(subject.fingerprint) ?? [];
    const comments = allComments.get(subject.fingerprint)?.map(({ comment }) => comment) ?? [];
    const known = knownEntries.get(subject);
    if (known && areSame(known.verdicts, verdicts) && areSame(known.comments, comments))
      return known;
    const entry = entryOf(subject, verdicts, comments, foreign);
    knownEntries.set(subject, entry);
    return entry;
  });
  return { entries, foreign, problem: log?.problem };
}

function entryOf(
  { occurrences, adopted, retired = false, formerId, ...cause }: Subject,
  verdicts: Verdict[],
  comments: Recorded<"comment">[],
  foreign: boolean,
): QueueEntry {
  const { fingerprint } = cause;
  const heads = headsOf(verdicts);
  const { before, after } = (retired && heads[0]) || cause;
  const places = [...Map.groupBy(occurrences, ({ identity }) => identity)].map(
    ([identity, files]): [string, string[]] => [
      identity,
      [...new Set(files.flatMap((file) => file.places.map(([control]) => control)))],
    ],
  );
  const seen: Seen = {
    fingerprint,
    before,
    after,
    occurrences: places,
    supersedes: heads.map(({ id }) => id),
  };
  const standing = standingOf(seen, verdicts);
  const deviation: Deviation = {
    type: adopted?.type ?? GROUP_BY_ID.get(cause.group)?.type ?? "technical",
    // Not first: V8 would give each deviation a shape of its own, and read them all slowly.
    ...cause,
    approval: standing.approval,
    occurrenceCount: occurrences.reduce((sum, file) => sum + file.places.length, 0),
    reopened: standing.reopened,
    retired,
    formerId: formerId ?? null,
    by: standing.verdict?.by ?? null,
    at: standing.verdict?.at ?? null,
    reason: standing.verdict?.reason ?? null,
    comments: comments.length,
    version: digestOf([seen, adopted?.approval]),
    ...(adopted && adoptedStanding(adopted, standing, verdicts, foreign)),
  };
  return { deviation, seen, standing, verdicts, comments, occurrences, adopted };
}

export function liveDeviations(queue: Queue): Deviation[] {
  return queue.entries.map(({ deviation }) => deviation).filter(({ retired }) => !retired);
}

export function totalsOf(deviations: readonly { approval: Approval }[]): Status["deviations"] {
  const count = (approval: Approval): number =>
    deviations.filter((deviation) => deviation.approval === approval).length;
  return {
    total: deviations.length,
    pending: count("pending"),
    approved: count("approved"),
    rejected: count("rejected"),
  };
}
