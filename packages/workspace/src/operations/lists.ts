import type { Lists } from "@screens/model";
import type { Project } from "../project/project.ts";
import { flowOf } from "./flow.ts";
import { goldenList } from "./goldens.ts";
import { screenEntries } from "./inventory.ts";
import { deviationDetail, requireQueue, reviewQueueOf } from "./review-queue.ts";
import { tokenUses } from "./tokens.ts";

/** The whole lists that the pages see a few rows of. */
export function listsOf(project: Project): {
  [Name in keyof Lists]: (...args: Parameters<Lists[Name]>) => Awaited<ReturnType<Lists[Name]>>;
} {
  return {
    screens: () => screenEntries(project),
    texts: () => project.survey?.texts() ?? [],
    queue: () => reviewQueueOf(project, requireQueue(project)),
    deviation: (id) => deviationDetail(project, id),
    goldens: () => goldenList(project),
    flow: () => flowOf(project),
    tokens: () => tokenUses(project),
  };
}
