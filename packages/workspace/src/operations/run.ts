import type { Generated, ModeOption, Status } from "@screens/model";
import { findPair, modeOptions } from "@screens/translate";
import {
  detectionObstacles,
  divergenceObstacles,
  hasNoInterface,
  pairObstacles,
  refuseOn,
  targetObstacles,
} from "../project/obstacles.ts";
import { leadingOrigin, type Project } from "../project/project.ts";
import { badInput } from "../refusal.ts";
import { proposeTarget } from "../reversa/target.ts";
import { readStamp } from "../store/stamp.ts";
import { FILES, type Workspace } from "../workspace.ts";
import { changeProject } from "./change.ts";
import { decideWithin, requireTarget } from "./decide.ts";
import { generateWithin } from "./generate.ts";
import { scanSurvey } from "./scan.ts";
import { statusOf } from "./status.ts";

export interface RunRequest {
  auto?: boolean;
  origin?: string;
  target?: string;
}

/** The end of Phase 1: a person must choose. */
export interface ModePause {
  kind: "paused";
  target: string | null;
  recommendation: ModeOption | null;
  status: Status;
}

export type RunResult = ModePause | ({ kind: "generated" } & Generated);

function recommendationFor(project: Project, target: string): ModeOption | undefined {
  const options = modeOptions(findPair(leadingOrigin(project), target, project.config.pairs));
  const drawn = project.roster.screens.some(({ literalRefusal }) => literalRefusal);
  return options.find((option) => (drawn ? option.mode === "modernized" : option.recommended));
}

function pause(project: Project, asked: string | undefined): ModePause {
  refuseOn(detectionObstacles(project));
  if (asked === undefined) refuseOn(targetObstacles(project));
  const known = asked ?? project.decision?.target ?? proposeTarget(project.workspace).claim?.target;
  const target = known === undefined ? null : requireTarget(project, known);
  refuseOn(pairObstacles(project, target ?? undefined));
  refuseOn(divergenceObstacles(project));
  return {
    kind: "paused",
    target,
    recommendation: (target && recommendationFor(project, target)) || null,
    status: statusOf(project),
  };
}

/** Does whatever comes next, up to the first point where a person is needed. */
export function run(workspace: Workspace, { auto = false, origin, target }: RunRequest): RunResult {
  const survey = scanSurvey(workspace, { origin });
  return changeProject(workspace, survey, (store, load): RunResult => {
    const project = load();
    const { decision, decisionFile } = project;
    const differs =
      decision &&
      ((target && target !== decision.target) || (origin && origin !== decision.origin));
    if (differs && (project.confirmed || decision.by !== null || !auto)) {
      throw badInput(
        `The decision on disk is for ${decision.origin} to ${decision.target}. Run \`decide\` to change it.`,
      );
    }
    const merged = readStamp(workspace, FILES.decision)?.ownership === "conflicted";
    const undecided =
      !hasNoInterface(project) && !merged && !decisionFile.problem && (!decision || differs);
    if (undecided && auto) {
      refuseOn([
        ...detectionObstacles({ ...project, decision: undefined }),
        ...pairObstacles(project, undefined),
      ]);
      const mode = recommendationFor(project, requireTarget(project, target))?.mode ?? "modernized";
      decideWithin(store, project, { mode, target }, null);
    } else if (undecided || (decision && !project.confirmed && !auto && !decision.raw))
      return pause(project, target);
    return { kind: "generated", ...generateWithin(store, load, {}, auto) };
  });
}
