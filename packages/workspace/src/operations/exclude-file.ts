import type { ExcludeRequest, Status } from "@screens/model";
import { addToConfig } from "../project/config.ts";
import { loadProject } from "../project/project.ts";
import { freshSurvey } from "../project/survey.ts";
import { missing } from "../refusal.ts";
import { withStore } from "../store/store.ts";
import type { Workspace } from "../workspace.ts";
import { scanSurvey } from "./scan.ts";
import { statusOf } from "./status.ts";

/** What a pattern of .gitignore would not take literally. */
const WILDCARD = /[*?[\]\\]| $/g;

/** Lists a file that cannot be read under `exclude`. Leaving out a screen is a decision instead. */
export function excludeFile(workspace: Workspace, { file }: ExcludeRequest): Status {
  const { diagnostics } = freshSurvey(workspace).detection;
  if (!diagnostics.some((each) => each.code === "unreadable" && each.file === file))
    throw missing(`${file} is not among the files that cannot be read.`);
  withStore(workspace, (store) =>
    addToConfig(store, "exclude", `/${file.replace(WILDCARD, "\\$&")}`),
  );
  return statusOf(loadProject(workspace, scanSurvey(workspace, {})));
}
