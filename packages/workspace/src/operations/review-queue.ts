import {
  compareText,
  type DeviationDetail,
  type Occurrence,
  perObject,
  type ReviewQueue,
} from "@screens/model";
import { alternativesFor } from "@screens/translate";
import { headsOf } from "../history/history.ts";
import { inCausalOrder } from "../history/verdicts.ts";
import { loadProject, type Project } from "../project/project.ts";
import { missing, waiting } from "../refusal.ts";
import { readDesignSystem } from "../reversa/design-tokens.ts";
import { GROUPS, type Queue, type QueueEntry, queueOf } from "../review/queue.ts";
import { exists } from "../store/read.ts";
import { FILES, shown, type Workspace } from "../workspace.ts";

/** The queue, or the reason why it cannot be told: an empty list would read as "nothing to review". */
export function requireQueue(project: Project): Queue {
  const queue = queueOf(project);
  if (queue.problem) throw waiting(queue.problem);
  const { workspace, generation, decision } = project;
  if (!queue.foreign && !generation && decision && exists(workspace, FILES.log)) {
    throw waiting({
      code: "outdated",
      message: `${shown(workspace, FILES.generation)} is missing, merged or edited. Run \`generate\` to rebuild it.`,
    });
  }
  return queue;
}

const byId = perObject(
  ({ entries }: Queue) => new Map(entries.toReversed().map((entry) => [entry.deviation.id, entry])),
);

export function requireEntry(queue: Queue, id: string): QueueEntry {
  const numberOf = (label: string): number => Number(/^(?:DEV-?)?(\d+)$/i.exec(label)?.[1]);
  const number = numberOf(id);
  const entry =
    byId(queue).get(id) ?? queue.entries.find(({ deviation }) => numberOf(deviation.id) === number);
  if (!entry) throw missing(`No deviation is called "${id}". \`review list\` shows them.`);
  return entry;
}

/** A group may be empty, but a name that no group has is a slip. */
export function requireGroup(id: string): void {
  if (GROUPS.some((group) => group.id === id)) return;
  throw missing(`No group is called "${id}". \`review list\` shows each group's id.`);
}

export function reviewQueueOf(project: Project, queue: Queue): ReviewQueue {
  const deviations = queue.entries.map(({ deviation }) => deviation);
  const present = new Set(deviations.map(({ group }) => group));
  return {
    groups: GROUPS.filter(({ id }) => present.has(id)),
    deviations,
    tokens: project.generation?.tokens ?? [],
  };
}

export function reviewQueue(workspace: Workspace): ReviewQueue {
  const project = loadProject(workspace, undefined);
  return reviewQueueOf(project, requireQueue(project));
}

const occurrencesOf = perObject(({ deviation, occurrences, standing }: QueueEntry): Occurrence[] =>
  occurrences
    .flatMap(({ identity, name, file, places }) =>
      places.map(([control, line]) => ({
        screen: name,
        control: control || undefined,
        at: { file, line },
        isNew:
          (deviation.reopened === "grown" && !standing.wasSeen(identity, control)) || undefined,
      })),
    )
    .sort((left, right) => Number(right.isNew ?? false) - Number(left.isNew ?? false)),
);

export function deviationDetail(project: Project, id: string): DeviationDetail {
  const entry = requireEntry(requireQueue(project), id);
  const { deviation, verdicts, comments } = entry;
  const heads = new Set(headsOf(verdicts));
  const history: DeviationDetail["history"] = inCausalOrder(verdicts).map((verdict) => ({
    action: verdict.action,
    by: verdict.by,
    at: verdict.at,
    reason: verdict.reason ?? null,
    current: heads.has(verdict),
  }));
  for (const { by, at, text } of comments) {
    const later = history.findIndex((item) => compareText(item.at, at) > 0);
    history.splice(later < 0 ? history.length : later, 0, {
      action: "comment",
      by,
      at,
      reason: text,
      current: false,
    });
  }
  return {
    deviation,
    occurrences: occurrencesOf(entry),
    history,
    alternatives: alternativesFor(deviation, readDesignSystem(project.workspace).tokens),
  };
}
