import type { Notice } from "@screens/model";
import { record } from "../history/history.ts";
import type { Project } from "../project/project.ts";
import { waiting } from "../refusal.ts";
import { renderSkippedDecision } from "../render/decision.ts";
import { renderEmptyLog } from "../render/deviation-log.ts";
import { NO_INTERFACE, renderInventory } from "../render/inventory.ts";
import { renderSkippedTargetScreens } from "../render/target-screens.ts";
import { adoptionEvents } from "../review/adopt.ts";
import { preparePublication } from "../store/publish.ts";
import type { Store } from "../store/store.ts";
import { FILES } from "../workspace.ts";

/** EC-16: says that there is nothing to translate, which releases the pipeline. */
export function writeSkipped(store: Store, project: Project, force = false): Notice[] {
  // Screens that vanish all at once are more likely a wrong folder than a new kind of program.
  if (project.decision) {
    throw waiting({
      code: "screens-gone",
      message:
        "A mode was decided for this project, but no screen is found in it now. Check the folder and `exclude`; if it really has no interface, run `generate --regenerate-phase=mode`.",
    });
  }
  const files = [
    renderSkippedDecision(NO_INTERFACE),
    renderSkippedTargetScreens(),
    renderEmptyLog(),
    renderInventory(project),
    { file: FILES.generation },
  ];
  const commit = preparePublication(store, files, force);
  for (const event of adoptionEvents(project, store.now)) record(store, event);
  return commit();
}
