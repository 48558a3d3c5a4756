// Records what the pages would ask the API for. The legacy's source is left out on purpose: a
// report gets passed around, and old source often holds passwords.
import { gzipSync } from "node:zlib";
import {
  type GoldenDetail,
  PictureSide,
  type ReportData,
  ScreenMode,
  type Session,
  type Status,
} from "@screens/model";
import {
  exitsOf,
  goldenDetail,
  goldenPicture,
  type Goldens,
  goldensIn,
  inventoryOf,
  listsOf,
  modes,
  type Project,
  screenDetail,
  screenDetailFinder,
  screenshotFinder,
  screenshotOf,
} from "@screens/workspace";

type Answer = [path: string, value: unknown];

export function dataUrl({ type, bytes }: { type: string; bytes: Buffer }): string {
  return `data:${type};base64,${bytes.toString("base64")}`;
}

function pathTo(route: string, id: string): string {
  return `${route}/${encodeURIComponent(id)}`;
}

function goldenWithPictures(goldens: Goldens, id: string): GoldenDetail {
  const { project } = goldens;
  const detail = goldenDetail(project, id, goldens);
  const pictures = detail.pictures && { ...detail.pictures };
  for (const side of PictureSide.options) {
    if (pictures?.[side]) pictures[side] = dataUrl(goldenPicture(project, id, side, goldens));
  }
  // The commands may name folders of this machine.
  return { ...detail, pictures, commands: null };
}

function* modeAnswers(project: Project): Generator<Answer> {
  const shown = modes(project.workspace, {});
  yield ["modes", shown];
  yield ["modes?counts=no", shown];
  const { sampleScreen, target } = shown;
  if (!sampleScreen || !target) return;
  for (const mode of ScreenMode.options) {
    const path = `${pathTo("screens", sampleScreen)}?${new URLSearchParams({ mode, target })}`;
    yield [path, screenDetail(project, sampleScreen, { mode, target })];
  }
}

function* answersOf(project: Project, status: Status): Generator<Answer> {
  const { roster } = project;
  const lists = listsOf(project);
  const session: Session = {
    reviewer: "",
    owner: false,
    version: PACKAGE_VERSION,
    activity: null,
    progress: null,
  };
  yield ["session", session];
  yield ["status", status];
  yield ["inventory", inventoryOf(project)];
  yield ["all/screens", lists.screens()];
  yield ["all/texts", lists.texts()];
  yield* modeAnswers(project);

  const names = [
    ...roster.screens.map(({ id }) => id),
    ...roster.parts.map((part) => part.canonicalName),
  ];
  const detailOf = screenDetailFinder(project);
  for (const name of names) yield [pathTo("screens", name), detailOf(name, {})];

  const flow = lists.flow();
  yield ["all/flow", flow];
  for (const { name } of flow) yield [pathTo("flow", name), exitsOf(project, name)];
  yield ["all/tokens", lists.tokens()];

  const queue = lists.queue();
  yield ["all/queue", queue];
  for (const { id } of queue.deviations) yield [pathTo("all/deviation", id), lists.deviation(id)];

  const goldens = lists.goldens();
  yield ["all/goldens", goldens];
  const known = goldensIn(project);
  for (const { id } of goldens) yield [pathTo("goldens", id), goldenWithPictures(known, id)];
}

export function recordProject(project: Project, status: Status): ReportData {
  const screens = listsOf(project).screens();
  const fileOf = screenshotFinder(project);
  return {
    answers: Array.from(answersOf(project, status), ([path, value]) => [
      path,
      gzipSync(JSON.stringify(value)).toString("base64"),
    ]),
    pictures: screens
      .filter(({ hasScreenshot }) => hasScreenshot)
      .map(({ id }) => [
        `${pathTo("screens", id)}/screenshot`,
        dataUrl(screenshotOf(project, id, fileOf)),
      ]),
    ids: screens.map(({ name, id }) => [name, id]),
  };
}
