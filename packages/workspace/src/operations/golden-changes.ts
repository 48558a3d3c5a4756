// What a person does to goldens without running a program.
import { readFileSync } from "node:fs";
import type { AcceptRequest, Bounds, Notice } from "@screens/model";
import { requirePicture } from "../golden/files.ts";
import {
  differenceLabel,
  judgeFinder,
  resultOf,
  resultPath,
  saveResult,
} from "../golden/results.ts";
import {
  newerManifest,
  noteGoldens,
  orphanedCauses,
  publishGoldens,
  saveGoldens,
  unnoticedGoldens,
  writeRecord,
} from "../golden/save.ts";
import { goldensOf } from "../golden/state.ts";
import { requireScreen } from "../project/lookup.ts";
import { loadProject } from "../project/project.ts";
import { cachedSurvey, type Survey } from "../project/survey.ts";
import { badInput, Refusal, waiting } from "../refusal.ts";
import { ACCEPTED, setGoldenCause } from "../review/golden-causes.ts";
import { takeInLogEdits } from "../review/sync-log.ts";
import { exists } from "../store/read.ts";
import { withStore } from "../store/store.ts";
import { pathOf, type Workspace } from "../workspace.ts";
import { changeProject } from "./change.ts";

/** Records the files that were put in `screens/golden/`, and brings the manifest up to date. */
export function settleGoldens(
  workspace: Workspace,
  survey: Survey | undefined = cachedSurvey(workspace),
): Notice[] {
  const project = loadProject(workspace, survey);
  if (project.agent.wroteSpecs) return [];
  const news = [...unnoticedGoldens(project), ...orphanedCauses(project)];
  if (news.length === 0 && !newerManifest(project)) return [];
  try {
    return changeProject(workspace, survey, (store, load) => {
      noteGoldens(store, load());
      return publishGoldens(store, load());
    });
  } catch (error) {
    if (error instanceof Refusal) return [error.problem];
    throw error;
  }
}

export function dropGolden(workspace: Workspace, name: string, content: Uint8Array): void {
  changeProject(workspace, cachedSurvey(workspace), (store, load) => {
    const project = load();
    saveGoldens(store, project, [
      { screen: requireScreen(project, name), bytes: Buffer.from(content) },
    ]);
    publishGoldens(store, load());
  });
}

export function saveScreenshot(workspace: Workspace, name: string, picture: Uint8Array): void {
  requirePicture(Buffer.from(picture));
  dropGolden(workspace, name, picture);
}

/** Replaces the regions that are left out, and compares the last actual result again. */
export async function ignoreRegions(
  workspace: Workspace,
  name: string,
  regions: readonly Bounds[],
): Promise<void> {
  const ignore = regions
    .map(({ x, y, width, height }) => ({
      x: Math.round(x),
      y: Math.round(y),
      width: Math.round(width),
      height: Math.round(height),
    }))
    .filter(({ width, height }) => width > 0 && height > 0);
  const project = changeProject(workspace, cachedSurvey(workspace), (store, load) => {
    noteGoldens(store, load());
    const screen = requireScreen(load(), name);
    const record = goldensOf(load())(screen)?.record;
    if (!record) throw badInput(`${name} has no golden to leave a region out of.`);
    writeRecord(store, screen, { ...record, ignore: ignore.length > 0 ? ignore : undefined });
    return load();
  });
  const screen = requireScreen(project, name);
  const golden = goldensOf(project)(screen);
  const kept = (part: "actual" | "text"): Buffer | undefined => {
    const file = resultPath(screen, part);
    return exists(workspace, file) ? readFileSync(pathOf(workspace, file)) : undefined;
  };
  const [result, actual] = [resultOf(workspace, screen, golden), kept("actual")];
  if (!golden || !actual || !result || result.comparison === "contract") return;
  const judged = await judgeFinder(project)(screen, golden, actual);
  const { comparison } = result;
  withStore(workspace, (store) =>
    saveResult(store, screen, golden, { comparison, ...judged, text: kept("text") }),
  );
}

/** Opens a deviation for the difference that the last `verify` found. The golden stays as it is. */
export function acceptDifference(
  workspace: Workspace,
  name: string,
  { reason, version }: AcceptRequest,
  by: string,
): void {
  if (!reason.trim()) throw badInput("Accepting a difference needs a reason.");
  changeProject(workspace, cachedSurvey(workspace), (store, load) => {
    takeInLogEdits(store, load());
    const project = load();
    const screen = requireScreen(project, name);
    const golden = goldensOf(project)(screen);
    const result = resultOf(workspace, screen, golden);
    if (version !== result?.difference)
      throw waiting({
        code: "stale",
        message: `${name} was verified again after you opened it. Look at it again.`,
      });
    if (!result?.difference) throw badInput(`The last verify found no difference in ${name}.`);
    if (!project.generation) {
      throw waiting({
        code: "not-generated",
        message: "Deviations are reviewed with the specs. Choose a mode and generate them first.",
      });
    }
    setGoldenCause(store, project.history, screen, ACCEPTED, {
      description: `${screen.canonicalName}: ${result.summary} ${by} asks to accept it: ${reason.trim()}`,
      before:
        result.comparison === "contract"
          ? "the spec"
          : `the golden (${golden?.sha256.slice(0, 16)})`,
      after: differenceLabel(result),
    });
    publishGoldens(store, load());
  });
}
