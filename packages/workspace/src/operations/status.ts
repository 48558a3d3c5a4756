import { basename } from "node:path";
import type { Notice, Status, Step } from "@screens/model";
import { goldenFinder } from "../golden/files.ts";
import { readHistory } from "../history/history.ts";
import { blockersOf, isSkipped } from "../project/blockers.ts";
import { checkSpecs } from "../project/freshness.ts";
import { screenFinder } from "../project/lookup.ts";
import { noticesOf } from "../project/notices.ts";
import { planOf } from "../project/plan.ts";
import { loadProject, type Project } from "../project/project.ts";
import { cachedSurvey, freshSurvey, type Survey } from "../project/survey.ts";
import { Refusal } from "../refusal.ts";
import { readAgentWork } from "../reversa/agent-screens.ts";
import { readDesignSystem } from "../reversa/design-tokens.ts";
import { proposeTarget } from "../reversa/target.ts";
import { liveDeviations, queueOf, totalsOf } from "../review/queue.ts";
import { handWrittenVerdicts, logIsCurrent, takeInLogEdits, writeLog } from "../review/sync-log.ts";
import { exists } from "../store/read.ts";
import { readStamp } from "../store/stamp.ts";
import { FILES, type Workspace } from "../workspace.ts";
import { changeProject } from "./change.ts";
import { settleGoldens } from "./golden-changes.ts";

/** The step that clears each blocker. Any other needs a person to resolve it. */
const STEPS: ReadonlyMap<string, Step> = new Map([
  ["not-scanned", "scan"],
  ["no-decision", "decide"],
  ["EC-13", "decide"],
  ["unassigned", "decide"],
  ["origin-changed", "decide"],
  ["unconfirmed", "confirm"],
  ["not-generated", "generate"],
  ["outdated", "generate"],
  ["edited", "generate"],
  ["pending-deviations", "review"],
  ["disputed", "review"],
]);

function nextStep([blocker]: readonly Notice[]): Status["next"] {
  if (!blocker) return { step: "handoff", message: "The Inspector may start." };
  return { step: STEPS.get(blocker.code) ?? "resolve", message: blocker.message };
}

function phaseOf(project: Project): Status["phase"] {
  if (isSkipped(project)) return "skipped";
  if (project.decision)
    return exists(project.workspace, FILES.targetScreens) &&
      (project.generation || project.agent.wroteSpecs)
      ? "generated"
      : "decided";
  return project.agent.wroteSpecs ? "generated" : project.survey ? "scanned" : "new";
}

export function statusOf(project: Project): Status {
  const { workspace, survey, decision, agent, roster } = project;
  const queue = queueOf(project);
  const blockers = blockersOf(project, queue);
  const { claim } = proposeTarget(workspace);
  const goldenOf = goldenFinder(project);
  const goldens = agent.wroteSpecs
    ? agent.screens.map(({ golden }) => golden?.present)
    : roster.screens.map((screen) => goldenOf(screen) !== undefined);
  const detection = agent.wroteSpecs ? undefined : survey?.detection;
  return {
    project: basename(workspace.root),
    phase: phaseOf(project),
    ready: blockers.length === 0,
    mode: isSkipped(project) ? "skipped" : (decision?.mode ?? null),
    confirmed: project.confirmed,
    origin: decision?.origin ?? detection?.origin ?? null,
    confidence: detection?.confidence ?? null,
    target: decision?.target ?? null,
    proposedTarget: claim?.target ?? null,
    proposedTargetSource: claim && { file: claim.file, line: claim.line, text: claim.text },
    framework: claim?.framework ?? null,
    screens: agent.wroteSpecs ? agent.screens.length : (survey?.screens.length ?? null),
    deviations: totalsOf(liveDeviations(queue)),
    goldens: { present: goldens.filter(Boolean).length, total: goldens.length },
    inputs: {
      uiInventoryEntries: project.uiInventory.value?.entries.length ?? null,
      tokens: readDesignSystem(workspace).count,
    },
    blockers,
    notices: noticesOf(project),
    next: nextStep(blockers),
  };
}

/** Takes in verdicts that were typed into the log, and renders those that a merge or a crash left out of it. */
export function settleLog(workspace: Workspace): Notice[] {
  const project = loadProject(workspace, undefined);
  const queue = queueOf(project);
  const ownership = readStamp(workspace, FILES.log)?.ownership;
  const behind = (ownership === "ours" || ownership === "foreign") && !logIsCurrent(project, queue);
  if (!behind && handWrittenVerdicts(project, queue).length === 0) return [];
  try {
    return changeProject(workspace, undefined, (store, load) =>
      behind ? writeLog(store, load()) : takeInLogEdits(store, load()),
    );
  } catch (error) {
    if (error instanceof Refusal) return [error.problem];
    throw error;
  }
}

/** Where things stand against the legacy as it is now. A project that was never scanned is left so. */
export function status(workspace: Workspace): Status {
  const notices = settleLog(workspace);
  const started = [FILES.inventory, FILES.decision].some((file) => exists(workspace, file));
  const survey =
    started && !readAgentWork(workspace).wroteSpecs ? freshSurvey(workspace) : undefined;
  if (survey) notices.push(...settleGoldens(workspace, survey));
  if (survey) checkSpecs(workspace);
  const now = statusOf(loadProject(workspace, survey));
  return { ...now, notices: [...notices, ...now.notices] };
}

/** Reads all that a status needs, and pauses between the longer steps. */
export function* warmingUp(workspace: Workspace): Generator<void> {
  const survey = cachedSurvey(workspace);
  yield;
  readHistory(workspace);
  yield;
  loadProject(workspace, undefined);
  yield;
  const project = loadProject(workspace, survey);
  yield;
  screenFinder(project);
  yield;
  if (survey && project.decision) planOf(project, project.decision);
  yield;
  const queue = queueOf(project);
  yield;
  logIsCurrent(project, queue);
  yield;
}

/** For the thread that records verdicts, which needs no survey. */
export function warmUp(workspace: Workspace): void {
  const project = loadProject(workspace, undefined);
  logIsCurrent(project, queueOf(project));
}

/** The last survey, unless it cannot be opened. */
export function lastSurvey(workspace: Workspace): Survey | undefined {
  try {
    return cachedSurvey(workspace);
  } catch {
    return undefined;
  }
}

/** The project beside its last survey. The dashboard reads this, and keeps the survey fresh by watching. */
export function watchedProject(
  workspace: Workspace,
  specChanges?: number,
  survey = cachedSurvey(workspace),
): Project {
  return { ...loadProject(workspace, survey), specChanges };
}
