// Brings the specs into line with the verdicts. They are made from the cache, never by a reader.
import type { Notice } from "@screens/model";
import { translateAhead, writeSpecs } from "../generation/write-specs.ts";
import { outdatedNames, settingsHold } from "../project/freshness.ts";
import { planOf } from "../project/plan.ts";
import { loadProject, type Project } from "../project/project.ts";
import { cachedSurvey } from "../project/survey.ts";
import { Refusal } from "../refusal.ts";
import type { Store } from "../store/store.ts";
import type { Workspace } from "../workspace.ts";
import { changeProject } from "./change.ts";

/** A rejection or an approved correction changes the specs. */
function specsLagVerdicts(project: Project): boolean {
  const { decision, generation, survey } = project;
  if (!decision || !generation || !survey) return false;
  const plan = planOf(project, decision);
  // A changed source is never written into the specs unasked.
  return !settingsHold(project, plan) && outdatedNames(project, plan).length === 0;
}

function honourVerdicts(store: Store, project: Project): Notice[] {
  const { decision } = project;
  if (!decision || !specsLagVerdicts(project)) return [];
  try {
    return writeSpecs(store, project, decision).notices;
  } catch (error) {
    if (error instanceof Refusal && error.problem.code === "edited")
      return [
        {
          code: "edited",
          message: `The verdict is recorded, but the specs do not show it yet. ${error.message}`,
        },
      ];
    throw error;
  }
}

/** Does the long part of `settleSpecs` without the lock, so that verdicts go on. False if there is none. */
export function prepareSpecs(workspace: Workspace): boolean {
  const project = loadProject(workspace, cachedSurvey(workspace));
  if (!project.decision || !specsLagVerdicts(project)) return false;
  translateAhead(project, project.decision);
  return true;
}

export function settleSpecs(workspace: Workspace): Notice[] {
  return changeProject(workspace, cachedSurvey(workspace), (store, load) =>
    honourVerdicts(store, load()),
  );
}
