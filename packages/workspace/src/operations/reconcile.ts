import type { AcknowledgeRequest, LinkRequest, Status } from "@screens/model";
import { record } from "../history/history.ts";
import { setConfig } from "../project/config.ts";
import { requireScreen } from "../project/lookup.ts";
import type { Project } from "../project/project.ts";
import { freshSurvey } from "../project/survey.ts";
import { badInput, missing } from "../refusal.ts";
import { wordsOf } from "../reversa/vocabulary.ts";
import type { Store } from "../store/store.ts";
import type { Workspace } from "../workspace.ts";
import { changeProject } from "./change.ts";
import { scanSurvey } from "./scan.ts";
import { statusOf } from "./status.ts";

/** Accepts the screens and entries that are unmatched now (EC-03). */
export function acknowledgeGap(
  store: Store,
  { comparison, roster }: Project,
  by: string,
  reason: string | undefined,
): void {
  if (!comparison) throw badInput("There is no ui/inventory.md to differ from.");
  if (!reason?.trim())
    throw badInput("Accepting the gap needs a reason. Give it with --reason.", "EC-03");
  record(store, {
    kind: "acknowledgement",
    by,
    at: store.now,
    reason: reason.trim(),
    entries: comparison.divergence.unmatchedEntries,
    screens: roster.screens
      .filter((screen) => !comparison.entries.has(screen))
      .map(({ identity }) => identity),
  });
}

export function acknowledge(
  workspace: Workspace,
  { reason }: AcknowledgeRequest,
  by: string,
): Status {
  return changeProject(workspace, freshSurvey(workspace), (store, load) => {
    acknowledgeGap(store, load(), by, reason);
    return statusOf(load());
  });
}

/** Says that an entry of the UI inventory is one of our screens. */
export function link(workspace: Workspace, request: LinkRequest): Status {
  return changeProject(workspace, freshSurvey(workspace), (store, load) => {
    const project = load();
    const { entries = [], uncaptured = [] } = project.uiInventory.value ?? {};
    const entry = [...entries, ...uncaptured].find(
      ({ name }) => wordsOf(name) === wordsOf(request.entry),
    );
    if (!entry) throw missing(`ui/inventory.md has no entry called "${request.entry}".`);
    setConfig(store, ["aliases", entry.name], requireScreen(project, request.screen).canonicalName);
    scanSurvey(workspace, {});
    return statusOf(load());
  });
}
