import type { Generated, GenerateRequest, Notice } from "@screens/model";
import { rebuildMergedDecision } from "../generation/write-decision.ts";
import { writeSkipped } from "../generation/write-skipped.ts";
import { writeSpecs } from "../generation/write-specs.ts";
import { noteGoldens } from "../golden/save.ts";
import { record } from "../history/history.ts";
import {
  approvalObstacles,
  divergenceObstacles,
  generationObstacles,
  hasNoInterface,
  NO_DECISION,
  refuseOn,
} from "../project/obstacles.ts";
import { planOf } from "../project/plan.ts";
import type { Project } from "../project/project.ts";
import { freshSurvey } from "../project/survey.ts";
import { waiting } from "../refusal.ts";
import { setApproval } from "../reversa/state.ts";
import { adoptionEvents } from "../review/adopt.ts";
import { takeInLogEdits } from "../review/sync-log.ts";
import { exists } from "../store/read.ts";
import type { Store } from "../store/store.ts";
import { FILES, type Workspace } from "../workspace.ts";
import { changeProject } from "./change.ts";
import { scanSurvey } from "./scan.ts";
import { statusOf } from "./status.ts";

const PHASE_TWO_FILES = [
  FILES.generation,
  FILES.targetScreens,
  FILES.log,
  FILES.inventory,
  FILES.specs,
  FILES.golden,
];
const NO_CHANGES: Generated["changes"] = { added: [], changed: [], removed: [], unchanged: 0 };

/** Moves files into a backup. The history, the prose and the config stay, so verdicts come back. */
function discard(store: Store, project: Project, files: readonly string[]): Notice[] {
  for (const event of adoptionEvents(project, store.now)) record(store, event);
  const present = files.filter((file) => exists(project.workspace, file));
  for (const file of present) store.check(file);
  const backup = present.map((file) => store.discard(file)).at(-1);
  return backup
    ? [{ code: "discarded", message: `The earlier files were moved to ${backup}.` }]
    : [];
}

/** `auto` goes on with a decision that nobody has approved; the gate stays shut all the same. */
export function generateWithin(
  store: Store,
  load: () => Project,
  request: GenerateRequest,
  auto = false,
): Generated {
  let project = load();
  const notices = [...rebuildMergedDecision(store, project), ...takeInLogEdits(store, project)];
  if (notices.length > 0) project = load();
  if (hasNoInterface(project)) {
    refuseOn(divergenceObstacles(project));
    notices.push(...writeSkipped(store, project, request.force));
    return { changes: NO_CHANGES, notices, status: statusOf(load()) };
  }

  const { decision } = project;
  if (!auto || !decision) refuseOn(approvalObstacles(project));
  if (!decision) throw waiting(NO_DECISION);
  refuseOn(generationObstacles(project, decision, planOf(project, decision)));
  if (request.regeneratePhase === "generation") {
    notices.push(...discard(store, project, PHASE_TWO_FILES));
    project = load();
  }
  if (noteGoldens(store, project)) project = load();
  const written = writeSpecs(store, project, decision, request.force);
  return {
    changes: written.changes,
    notices: [...notices, ...written.notices],
    status: statusOf(load()),
  };
}

export function generate(workspace: Workspace, request: GenerateRequest): Generated {
  const survey = freshSurvey(workspace);
  if (request.regeneratePhase !== "mode") {
    return changeProject(workspace, survey, (store, load) => generateWithin(store, load, request));
  }
  const notices = changeProject(workspace, survey, (store, load) => {
    takeInLogEdits(store, load());
    setApproval(store, false, undefined);
    return discard(store, load(), [...PHASE_TWO_FILES, FILES.decision]);
  });
  scanSurvey(workspace, {});
  throw waiting({
    code: NO_DECISION.code,
    message: [...notices, NO_DECISION].map(({ message }) => message).join(" "),
  });
}
