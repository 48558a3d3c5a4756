// Keeps the log and the history in step, in both directions.
import type { Notice } from "@screens/model";
import type { HistoryEvent } from "../history/event.ts";
import { record } from "../history/history.ts";
import { loadProject, type Project } from "../project/project.ts";
import { renderLog } from "../render/deviation-log.ts";
import { type Amendment, amendLog } from "../reversa/amend-log.ts";
import { type LogEntry, readLog } from "../reversa/log-file.ts";
import { hasConflict, sidesOf } from "../store/conflict.ts";
import { publish } from "../store/publish.ts";
import { readText } from "../store/read.ts";
import { generatedAtOf, readStamp } from "../store/stamp.ts";
import type { Store } from "../store/store.ts";
import { FILES, shown } from "../workspace.ts";
import { liveDeviations, type Queue, type QueueEntry, queueOf, totalsOf } from "./queue.ts";

const VERDICT_LINE =
  /^(\| *(Approval|Approved by|Approved at|Propagates)\b|- \*\*(Pending|Approved|Rejected)\*\*)/;

/** Whether the log on disk says what the history says. */
export function logIsCurrent(project: Project, queue: Queue): boolean {
  if (queue.foreign)
    return amendmentsOf(project, queue, new Set()).length === 0 && !logHasConflict(project);
  if (!project.generation) return true;
  const stamp = readStamp(project.workspace, FILES.log);
  return stamp?.ownership === "ours" && stamp.hash === renderLog(queue).hash;
}

function logHasConflict({ workspace }: Project): boolean {
  return hasConflict(readText(workspace, FILES.log) ?? "");
}

export function writtenVerdict(written: LogEntry, { seen }: QueueEntry, now: string): HistoryEvent {
  const rejected = written.approval === "rejected";
  return {
    kind: "verdict",
    action: rejected ? "reject" : "approve",
    by: written.by ?? "",
    at: written.at ?? now,
    reason: "Written in the log by hand.",
    on: [seen],
  };
}

/** The verdicts that a person typed into our log, if they are its only edit and each has an approver. */
export function handWrittenVerdicts(project: Project, queue: Queue): [LogEntry, QueueEntry][] {
  const { workspace } = project;
  if (!project.generation || readStamp(workspace, FILES.log)?.ownership !== "edited") return [];
  const text = readText(workspace, FILES.log) ?? "";
  // The rest must equal our rendering, hash included: rows of an older log are nobody's verdict.
  const rest = (log: string): string =>
    log
      .trimEnd()
      .split("\n")
      .filter((line) => !VERDICT_LINE.test(line))
      .join("\n");
  if (rest(text) !== rest(renderLog(queue).render(generatedAtOf(text) ?? ""))) return [];
  const byId = new Map(queue.entries.map((entry) => [entry.deviation.id, entry]));
  const changed = (readLog(workspace).value ?? []).flatMap((written): [LogEntry, QueueEntry][] => {
    const entry = byId.get(written.id ?? "");
    const differs =
      entry &&
      !entry.deviation.retired &&
      (written.approval ?? "pending") !== entry.deviation.approval;
    return differs ? [[written, entry]] : [];
  });
  const signed = changed.every(
    ([{ approval, by }]) => by && (approval === "approved" || approval === "rejected"),
  );
  return signed ? changed : [];
}

/** Records the verdicts that were typed into the log, and renders it again. */
export function takeInLogEdits(store: Store, project: Project): Notice[] {
  const verdicts = handWrittenVerdicts(project, queueOf(project));
  if (verdicts.length === 0) return [];
  const backup = store.backUp(FILES.log);
  for (const [written, entry] of verdicts) record(store, writtenVerdict(written, entry, store.now));
  store.write(
    FILES.log,
    renderLog(queueOf(loadProject(project.workspace, project.survey))).render(store.now),
  );
  const taken = verdicts.map(([{ id, approval, by }]) => `${id} ${approval} by ${by}`).join(", ");
  return [
    {
      code: "taken-in",
      message: `Taken in from ${shown(project.workspace, FILES.log)}: ${taken}. A backup is in ${backup}.`,
    },
  ];
}

function amendmentsOf(project: Project, queue: Queue, touched: ReadonlySet<string>): Amendment[] {
  const written = new Map(
    readLog(project.workspace).value?.map((entry) => [entry.fingerprint, entry]),
  );
  const merged =
    queue.entries.some(({ verdicts }) => verdicts.length > 0) && logHasConflict(project);
  return queue.entries.flatMap(
    ({ deviation: { fingerprint }, standing: { approval, verdict }, verdicts }) => {
      const entry = written.get(fingerprint);
      if (!entry || verdicts.length === 0) return [];
      const said = entry.approval ?? "pending";
      const behind = said !== approval && (merged || said === "pending");
      return touched.has(fingerprint) || behind
        ? { entry, approval, by: verdict?.by ?? null, at: verdict?.at ?? null }
        : [];
    },
  );
}

/** Brings the log up to date with the history. `touched` are the entries that were just ruled on. */
export function writeLog(
  store: Store,
  project: Project,
  touched: ReadonlySet<string> = new Set(),
): Notice[] {
  const queue = queueOf(project);
  if (!queue.foreign) return project.generation ? publish(store, [renderLog(queue)]) : [];
  const amendments = amendmentsOf(project, queue, touched);
  const merged = logHasConflict(project);
  if (queue.problem || (amendments.length === 0 && !merged)) return [];
  const amended = new Map(amendments.map((amendment) => [amendment.entry.fingerprint, amendment]));
  const totals = totalsOf(
    liveDeviations(queue).map((deviation) => amended.get(deviation.fingerprint) ?? deviation),
  );
  const text = sidesOf(readText(project.workspace, FILES.log) ?? "").ours;
  const backup = store.backUp(FILES.log);
  store.write(FILES.log, amendLog(text, amendments, totals), { durable: true });
  const message = `${shown(project.workspace, FILES.log)} held git conflict markers, and was rebuilt from the history. A backup is in ${backup}.`;
  return merged ? [{ code: "rebuilt", message }] : [];
}
