import {
  deviationsMeant,
  type Notice,
  type ReviewQueue,
  type ReviewRequest,
  type Ruled,
  type SeenReviewRequest,
} from "@screens/model";
import { alternativesFor } from "@screens/translate";
import { eventsOf, record } from "../history/history.ts";
import { shapesSpecs } from "../project/plan.ts";
import type { Project } from "../project/project.ts";
import { badInput, missing, some, waiting } from "../refusal.ts";
import { renderLog } from "../render/deviation-log.ts";
import { readDesignSystem } from "../reversa/design-tokens.ts";
import { GROUP_BY_ID, type Queue, type QueueEntry, queueOf } from "../review/queue.ts";
import { takeInLogEdits, writeLog } from "../review/sync-log.ts";
import { preparePublication } from "../store/publish.ts";
import { readStamp } from "../store/stamp.ts";
import { FILES, type Workspace } from "../workspace.ts";
import { changeProject } from "./change.ts";
import { requireEntry, requireQueue, reviewQueue, reviewQueueOf } from "./review-queue.ts";
import { settleSpecs } from "./settle-specs.ts";

export interface Reviewed extends ReviewQueue {
  /** The ids that the action was taken on. */
  ids: string[];
  notices: Notice[];
}

function groupEntries(queue: Queue, { group, action }: ReviewRequest): QueueEntry[] {
  if (group === undefined) return [];
  const live = queue.entries.filter(({ deviation }) => !deviation.retired);
  const members = live.filter(({ deviation }) => deviation.group === group);
  if (members.length === 0) {
    throw missing(
      `No group is called "${group}". The groups are ${[...new Set(live.map(({ deviation }) => deviation.group))].join(", ")}.`,
    );
  }
  if (action === "approve" && GROUP_BY_ID.get(group)?.singly) {
    throw badInput(
      `The deviations of "${group}" are approved one by one. Name each id: ${some(members.map(({ deviation }) => deviation.id))}.`,
    );
  }
  // A verdict on a group leaves alone those that someone has already ruled on.
  const open = ({ deviation }: QueueEntry): boolean => deviation.approval === "pending";
  return action === "comment"
    ? members
    : members.filter((entry) => open(entry) !== (action === "undo"));
}

function chosenEntries(queue: Queue, request: ReviewRequest): QueueEntry[] {
  if (request.deviations.length === 0 && request.group === undefined)
    throw badInput("Name the deviations by id, or a group with --group.");
  const wanted = new Set(request.deviations.map(({ id }) => id));
  const byId = new Map(
    queue.entries
      .filter(({ deviation }) => wanted.has(deviation.id))
      .map((entry) => [entry.deviation.id, entry]),
  );
  const named = request.deviations.map(({ id, version }) => {
    const entry = byId.get(id) ?? requireEntry(queue, id);
    if (request.action === "comment") return entry;
    if (version !== undefined && version !== entry.deviation.version) {
      throw waiting({
        code: "stale",
        message: `${id} changed after you opened it. Look at it again, then give your verdict.`,
      });
    }
    if (entry.deviation.retired)
      throw badInput(`${id} is retired: its cause has vanished, so it takes no verdict.`);
    return entry;
  });
  return [...new Set([...named, ...groupEntries(queue, request)])];
}

function checkAlternative(
  project: Project,
  entries: readonly QueueEntry[],
  { action, alternative }: ReviewRequest,
): void {
  if (alternative === undefined) return;
  if (action !== "reject") throw badInput("An alternative goes with a rejection.");
  for (const { deviation } of entries) {
    const allowed = alternativesFor(deviation, readDesignSystem(project.workspace).tokens);
    if (allowed.includes(alternative)) continue;
    throw badInput(
      `${deviation.id} cannot use "${alternative}" instead. ${allowed.length > 0 ? `It can use ${some(allowed, 20)}.` : "It has no alternatives."}`,
    );
  }
}

/** Records an action. With `touchesSpecs`, the specs may now be behind the verdicts. */
function rule(
  workspace: Workspace,
  request: ReviewRequest,
  by: string,
): Reviewed & { touchesSpecs: boolean } {
  const { action, alternative } = request;
  const reason = request.reason?.trim() || undefined;
  if (action === "reject" && !reason)
    throw badInput("A rejection needs a reason. Give it with --reason.");
  if (action === "comment" && !reason)
    throw badInput("A comment needs its text. Give it with --reason.");

  return changeProject(workspace, undefined, (store, load) => {
    const notices = takeInLogEdits(store, load());
    const project = load();
    const queue = requireQueue(project);
    const chosen = chosenEntries(queue, request);
    checkAlternative(project, chosen, request);
    // An edited log refuses now, before anything is recorded.
    if (!queue.foreign && readStamp(workspace, FILES.log)?.ownership !== "ours")
      preparePublication(store, [renderLog(queue)]);

    const entries = chosen.filter(
      ({ deviation }) =>
        action !== "undo" || deviation.approval !== "pending" || deviation.reopened,
    );
    if (action === "undo" && entries.length === 0)
      throw badInput("There is no verdict to undo there.");
    const signed = { by, at: store.now };
    const fingerprints = entries.map(({ seen }) => seen.fingerprint);
    if (action === "comment") {
      record(store, {
        kind: "comment",
        ...signed,
        text: reason ?? "",
        on: fingerprints,
        follows: eventsOf(project.history, "comment").length,
      });
    } else if (entries.length > 0) {
      record(store, {
        kind: "verdict",
        ...signed,
        action,
        reason,
        alternative,
        on: entries.map(({ seen }) => seen),
      });
    }
    const touchesSpecs =
      notices.length > 0 ||
      (action !== "comment" &&
        entries.some(({ seen, verdicts }) =>
          shapesSpecs(
            seen.fingerprint,
            [request, ...verdicts].some((each) => each.action === "reject"),
          ),
        ));
    notices.push(...writeLog(store, load(), new Set(action === "comment" ? [] : fingerprints)));
    const after = load();
    return {
      ...reviewQueueOf(after, queueOf(after)),
      ids: entries.map(({ deviation }) => deviation.id),
      notices,
      touchesSpecs,
    };
  });
}

export function review(workspace: Workspace, request: ReviewRequest, by: string): Reviewed {
  const { touchesSpecs, ...reviewed } = rule(workspace, request, by);
  if (!touchesSpecs) return reviewed;
  const notices = [...reviewed.notices, ...settleSpecs(workspace)];
  return { ...reviewed, ...reviewQueue(workspace), notices };
}

/** For a page, which does not wait for the specs: with `touchesSpecs`, `settleSpecs` is to follow. */
export function reviewSeen(
  workspace: Workspace,
  request: ReviewRequest,
  by: string,
): { ruled: Ruled; touchesSpecs: boolean } {
  const { ids, deviations, touchesSpecs } = rule(workspace, request, by);
  const acted = new Set(ids);
  const before = new Map(request.deviations.map(({ id, version }) => [id, version]));
  const ruled = deviations
    .filter(({ id }) => acted.has(id))
    .map(({ id, group, version, approval, reopened }) => {
      return { id, group, version, approval, reopened, was: before.get(id) ?? "" };
    });
  return { ruled, touchesSpecs };
}

/** Names each deviation of a card, with the version that the card's own version vouches for. */
export function spelledOut(
  project: Project,
  { card, ...request }: SeenReviewRequest,
): ReviewRequest {
  if (!card) return request;
  if (request.action === "approve" && GROUP_BY_ID.get(card.group)?.singly)
    throw badInput(`The deviations of "${card.group}" are approved one by one.`);
  const queue = reviewQueueOf(project, requireQueue(project));
  const deviations = deviationsMeant(queue, request.action, card);
  if (!deviations) {
    throw waiting({
      code: "stale",
      message: "This group changed after you opened it. Look at it again, then give your verdict.",
    });
  }
  if (deviations.length === 0) throw badInput(`This group holds nothing to ${request.action}.`);
  return { ...request, deviations };
}
