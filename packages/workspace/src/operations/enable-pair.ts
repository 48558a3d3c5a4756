import type { PairRequest, Status } from "@screens/model";
import { addToConfig, unknownTarget } from "../project/config.ts";
import { pairObstacles, pairToEnable } from "../project/obstacles.ts";
import { freshSurvey } from "../project/survey.ts";
import { badInput } from "../refusal.ts";
import type { Workspace } from "../workspace.ts";
import { changeProject } from "./change.ts";
import { statusOf } from "./status.ts";

/** Adds the config row that EC-01 suggests. */
export function enablePair(workspace: Workspace, { target }: PairRequest): Status {
  const fault = unknownTarget(target);
  if (fault) throw badInput(fault);
  return changeProject(workspace, freshSurvey(workspace), (store, load) => {
    const project = load();
    if (pairObstacles(project, target).length === 0) return statusOf(project);
    const row = pairToEnable(project, target);
    if (!row)
      throw badInput(`No spec kind takes these screens to ${target}. Use raw prose.`, "EC-01");
    addToConfig(store, "pairs", { origin: row.origin, target, kind: row.kind });
    return statusOf(load());
  });
}
