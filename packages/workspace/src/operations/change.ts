import { loadProject, type Project } from "../project/project.ts";
import type { Survey } from "../project/survey.ts";
import { keepingHashes } from "../reversa/state.ts";
import { type Store, withStore } from "../store/store.ts";
import type { Workspace } from "../workspace.ts";

/** The frame of every operation that writes. `load` gives the project as it is at that moment. */
export function changeProject<Result>(
  workspace: Workspace,
  survey: Survey | undefined,
  work: (store: Store, load: () => Project) => Result,
): Result {
  return withStore(workspace, (store) =>
    keepingHashes(store, () => work(store, () => loadProject(workspace, survey))),
  );
}
