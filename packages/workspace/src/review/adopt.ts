import type { HistoryEvent } from "../history/event.ts";
import { eventsOf } from "../history/history.ts";
import type { Project } from "../project/project.ts";
import { readLog } from "../reversa/log-file.ts";
import { readStamp } from "../store/stamp.ts";
import { FILES } from "../workspace.ts";
import { adoptedEntries, deviationLabels } from "./ids.ts";
import { queueOf } from "./queue.ts";
import { writtenVerdict } from "./sync-log.ts";

/** The events that keep a log's entries, numbers and verdicts when the log itself is replaced. */
export function adoptionEvents(project: Project, now: string): HistoryEvent[] {
  const { workspace, history } = project;
  const ownership = readStamp(workspace, FILES.log)?.ownership;
  if (ownership !== "foreign" && ownership !== "edited") return [];
  const ids = deviationLabels(history);
  const known = new Set(adoptedEntries(history).map(({ fingerprint }) => fingerprint));
  const given = eventsOf(history, "deviations").flatMap((event) => event.deviations);
  const descriptions = new Set(given.map(({ id, description }) => `${id} ${description}`));
  const ours = new Map(
    queueOf(project, { asOurs: true }).entries.map((entry) => [entry.deviation.id, entry]),
  );
  const shownAs = new Map(
    queueOf(project).entries.map(({ deviation }) => [deviation.fingerprint, deviation.id]),
  );

  const events: HistoryEvent[] = [];
  const entries = (readLog(workspace).value ?? []).flatMap((written) => {
    const { place: _, ...entry } = written;
    const id = entry.id ?? shownAs.get(entry.fingerprint) ?? null;
    const isOurs =
      id !== null &&
      (ownership === "edited" ? ids.isTaken(id) : descriptions.has(`${id} ${entry.description}`));
    if (!isOurs) return known.has(entry.fingerprint) ? [] : { ...entry, id };
    const own = ours.get(id);
    const ruled = entry.by && (entry.approval === "approved" || entry.approval === "rejected");
    if (ruled && own?.verdicts.length === 0 && !own.adopted)
      events.push(writtenVerdict(written, own, now));
    return [];
  });
  return entries.length > 0 ? [{ kind: "adoption", entries }, ...events] : events;
}
