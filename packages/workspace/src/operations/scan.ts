import type { Detection, ScanRequest } from "@screens/model";
import { rosterEvents } from "../generation/write-specs.ts";
import { record } from "../history/history.ts";
import { readConfig, setConfig, unknownCodePage, unknownOrigin } from "../project/config.ts";
import { freshSurvey, type Survey } from "../project/survey.ts";
import { badInput } from "../refusal.ts";
import { renderInventory } from "../render/inventory.ts";
import { publish } from "../store/publish.ts";
import { readStamp } from "../store/stamp.ts";
import { FILES, type Workspace } from "../workspace.ts";
import { changeProject } from "./change.ts";

/** Surveys the legacy and writes the inventory. A chosen origin or code page is kept in the config. */
export function scanSurvey(workspace: Workspace, { origin, encoding }: ScanRequest): Survey {
  const fault = (origin && unknownOrigin(origin)) || (encoding && unknownCodePage(encoding));
  if (fault) throw badInput(fault);
  const config = readConfig(workspace);
  const survey = freshSurvey(workspace, {
    ...config,
    origin: origin ?? config.origin,
    codePage: encoding ?? config.codePage,
  });
  const found = survey.detection.candidates
    .filter(({ screens }) => screens > 0)
    .map((candidate) => candidate.origin);
  if (origin && found.length > 0 && !found.includes(origin)) {
    freshSurvey(workspace);
    throw badInput(`No screen here is ${origin}. The screens are ${found.join(", ")}.`);
  }
  changeProject(workspace, survey, (store, load) => {
    if (origin) setConfig(store, ["origin"], origin);
    if (encoding) setConfig(store, ["codePage"], encoding);
    // Someone else's inventory is left alone; only `generate --force` replaces it.
    if ((readStamp(workspace, FILES.inventory)?.ownership ?? "ours") !== "ours") return;
    const project = load();
    for (const event of rosterEvents(project)) record(store, event);
    publish(store, [renderInventory(project)]);
  });
  return survey;
}

export function scan(workspace: Workspace, request: ScanRequest): Detection {
  return scanSurvey(workspace, request).detection;
}

/** Brings the cache up to date with the legacy, and writes nothing else. */
export function refreshSurvey(workspace: Workspace): void {
  freshSurvey(workspace);
}
