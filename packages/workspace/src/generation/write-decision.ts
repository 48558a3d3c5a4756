import type { Decision, Deviation, Notice } from "@screens/model";
import { findPair, modeOptions } from "@screens/translate";
import { digestOf } from "../digest.ts";
import { eventsOf, headsOf, record } from "../history/history.ts";
import type { Project } from "../project/project.ts";
import { waiting } from "../refusal.ts";
import { linguisticReview, renderDecision } from "../render/decision.ts";
import { ADOPTED } from "../reversa/log-file.ts";
import { setApproval } from "../reversa/state.ts";
import { proposeTarget } from "../reversa/target.ts";
import { liveDeviations, type Queue, queueOf } from "../review/queue.ts";
import { preparePublication } from "../store/publish.ts";
import { readText } from "../store/read.ts";
import { readStamp, restampMarkdown } from "../store/stamp.ts";
import type { Store } from "../store/store.ts";
import { FILES, shown } from "../workspace.ts";

function approvedCorrections(queue: Queue): Deviation[] {
  return liveDeviations(queue).filter(
    ({ type, group, approval }) =>
      type === "correction" && group !== ADOPTED && approval === "approved",
  );
}

/** What a decision says, without who said it and when. */
export function substanceOf({
  mode,
  origin,
  target,
  literal,
  modernized,
  excluded,
  raw,
  acceptApproximate,
}: Decision): string {
  return JSON.stringify([
    mode,
    origin,
    target,
    literal,
    modernized,
    excluded,
    raw,
    acceptApproximate,
  ]);
}

/** Puts a decision in the history, unless it is already the only one that stands. */
export function recordDecision(store: Store, { history }: Project, decision: Decision): void {
  const heads = headsOf(eventsOf(history, "decision"));
  const [head, rival] = heads;
  if (
    head &&
    !rival &&
    substanceOf(head.decision) === substanceOf(decision) &&
    head.decision.by === decision.by
  )
    return;
  record(store, { kind: "decision", decision, supersedes: heads.map(({ id }) => id) });
}

export function approveOnDisk(store: Store, approved: boolean): void {
  setApproval(store, approved, digestOf(readText(store.workspace, FILES.decision) ?? ""));
}

/** Writes the decision file. One that a person made is approved by that; one from `--auto` is not. */
export function writeDecision(
  store: Store,
  project: Project,
  decision: Decision,
  force = false,
): Notice[] {
  const { survey, workspace, config, state } = project;
  if (state.problem) throw waiting(state.problem);
  const pair = decision.raw ? undefined : findPair(decision.origin, decision.target, config.pairs);
  const { claim, conflict } = proposeTarget(workspace);
  const rendered = renderDecision(decision, {
    confidence: survey?.detection.confidence ?? null,
    screens: project.roster.screens.length,
    hasUiInventory: project.comparison !== undefined,
    pair,
    options: modeOptions(pair),
    framework: claim?.target === decision.target ? claim.framework : null,
    settles: conflict?.targets.join(" "),
    corrections: approvedCorrections(queueOf(project)),
  });
  const commit = preparePublication(store, [rendered], force);
  store.check(FILES.state);
  recordDecision(store, project, decision);
  const notices = commit();
  approveOnDisk(store, decision.by !== null);
  return notices;
}

/** After a merge, the decision that the history holds replaces a file with conflict markers. */
export function rebuildMergedDecision(store: Store, project: Project): Notice[] {
  if (readStamp(project.workspace, FILES.decision)?.ownership !== "conflicted") return [];
  const standing = headsOf(eventsOf(project.history, "decision")).map(({ decision }) => decision);
  const decision = standing.find(({ by }) => by !== null) ?? standing[0];
  if (decision && new Set(standing.map(substanceOf)).size === 1)
    return writeDecision(store, project, decision);
  const said = standing
    .map(({ mode, target, by }) => `${mode} to ${target} by ${by ?? "--auto"}`)
    .join("; ");
  throw waiting({
    code: "disputed-decision",
    message: `${shown(project.workspace, FILES.decision)} holds git conflict markers, and the branches decided differently (${said}). Run \`decide\` to settle it.`,
  });
}

/** Keeps the decision's list of approved corrections current (EC-11). Its approval carries over. */
export function noteLinguisticReview(store: Store, project: Project, queue: Queue): void {
  const { workspace, decisionFile, state } = project;
  const text = readText(workspace, FILES.decision);
  if (text === undefined || decisionFile.value?.ownership !== "ours") return;
  const review = `${linguisticReview(approvedCorrections(queue))}\n`;
  if (text.endsWith(review)) return;
  store.write(
    FILES.decision,
    restampMarkdown(text.replace(/^### Linguistic review\n[\s\S]*/m, () => review)),
  );
  if (state.decisionDigest === decisionFile.value.digest) approveOnDisk(store, state.approved);
}
