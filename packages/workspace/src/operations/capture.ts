import {
  CaptureFailure,
  comparePictures,
  describeRoute,
  type KeyRoute,
  notArrived,
  type PageShot,
  sampleAll,
  shootPage,
  shootTerminal,
  varyingCells,
  withBrowser,
} from "@screens/golden";
import type { Bounds, Notice } from "@screens/model";
import {
  byScreen,
  type Confirm,
  chosenScreens,
  type DriveRequest,
  legacyPathOf,
  needingTools,
  openFolder,
  planTerminal,
  siteOf,
} from "../golden/drive.ts";
import { extensionsOf, PICTURES, pictureFormat } from "../golden/files.ts";
import { publishGoldens, saveGoldens, type Taken } from "../golden/save.ts";
import type { Screen } from "../history/roster.ts";
import { loadProject, type Project } from "../project/project.ts";
import { badInput, some } from "../refusal.ts";
import type { Workspace } from "../workspace.ts";
import { changeProject } from "./change.ts";
import { scanSurvey } from "./scan.ts";

const UNCONFIRMED = "The way to it is not confirmed. Check the list, and add --yes.";
/** Around what varied in a picture: other values will be a little wider. */
const MARGIN = 8;

type Miss = { screen: Screen; outcome: "missing" | "failed"; summary: string };

export interface Captured {
  screens: { name: string; outcome: "captured" | Miss["outcome"]; summary: string }[];
  notices: Notice[];
}

interface Haul {
  results: (Taken | Miss)[];
  notices?: Notice[];
}

function failed(screen: Screen, summary: string): Miss {
  return { screen, outcome: "failed", summary };
}

async function fromProgram(
  project: Project,
  screens: Screen[],
  command: string,
  confirm: Confirm,
): Promise<Haul> {
  const { program, scenes, routeOf } = await planTerminal(project, command);
  const wanted = screens.filter(({ surface }) => surface === "terminal");
  const routes = wanted.map(routeOf).filter((route) => typeof route !== "string");
  const typed = routes.filter(({ strokes }) => strokes.length > 0);
  const plan = typed.map((route) => ({ name: route.scene.name, reachedBy: describeRoute(route) }));
  const isConfirmed = plan.length === 0 || (await confirm(plan));
  const allowed = isConfirmed ? routes : routes.filter(({ strokes }) => strokes.length === 0);
  const sampled = await sampleAll<KeyRoute, Buffer>(allowed, {
    take: async (route) => {
      const { bytes, arrived } = await shootTerminal(program, route, scenes);
      if (!arrived) throw notArrived(route.scene.name, bytes.toString("latin1"));
      return bytes;
    },
    varying: async ({ scene }, first, later) =>
      varyingCells(first, later, scene.body, program.rules),
  });
  const results = wanted.map((screen): Taken | Miss => {
    const route = routeOf(screen);
    if (typeof route === "string") return { screen, outcome: "missing", summary: route };
    const taken = sampled.get(route);
    if (!taken) return { screen, outcome: "missing", summary: UNCONFIRMED };
    if (taken instanceof CaptureFailure) return failed(screen, taken.message);
    return { screen, bytes: taken.shot, varying: taken.varying, reachedBy: describeRoute(route) };
  });
  return { results };
}

function widened({ x, y, width, height }: Bounds): Bounds {
  const [left, top] = [Math.max(0, x - MARGIN), Math.max(0, y - MARGIN / 2)];
  return {
    x: left,
    y: top,
    width: x + width + MARGIN - left,
    height: y + height + MARGIN / 2 - top,
  };
}

async function varyingPixels(first: PageShot, later: PageShot[]): Promise<Bounds[] | undefined> {
  const ignore: Bounds[] = [];
  for (const { png } of later)
    ignore.push(...(await comparePictures(first.png, png, { ignore })).regions.map(widened));
  return ignore.length > 0 ? ignore : undefined;
}

async function fromSite(
  project: Project,
  screens: Screen[],
  url: string,
  state: string | undefined,
  confirm: Confirm,
): Promise<Haul> {
  const site = siteOf(project, url, state);
  const given = byScreen(project, project.config.capture.routes);
  const pages = screens
    .filter(({ surface }) => surface === "page")
    .map((screen) => ({ screen, path: given.get(screen) ?? legacyPathOf(project, screen) }));
  const entry = project.roster.screens.find((screen) => screen.entry);
  const plan = pages
    .filter(({ screen }) => screen !== entry)
    .map(({ screen, path }) => ({ name: screen.canonicalName, reachedBy: path }));
  const isConfirmed = plan.length === 0 || (await confirm(plan));
  const allowed = pages.filter(({ screen }) => isConfirmed || screen === entry);
  const sampled = await withBrowser((browser) =>
    sampleAll<(typeof pages)[number], PageShot>(allowed, {
      take: ({ path }) => shootPage(browser, site, path),
      varying: (_, first, later) => varyingPixels(first, later),
    }),
  );
  const blocked = new Set<string>();
  const results = pages.map((page): Taken | Miss => {
    const [{ screen, path }, taken] = [page, sampled.get(page)];
    if (!taken) return { screen, outcome: "missing", summary: UNCONFIRMED };
    if (taken instanceof CaptureFailure) return failed(screen, taken.message);
    const { png, html, css, text, missingFonts } = taken.shot;
    for (const origin of taken.shot.blocked) blocked.add(origin);
    const companions = new Map(Object.entries({ html, css, text }));
    return {
      screen,
      bytes: png,
      companions,
      missingFonts,
      varying: taken.varying,
      reachedBy: path,
    };
  });
  const message = `The goldens lack what the pages load from other origins: ${some([...blocked])}.`;
  return { results, notices: blocked.size > 0 ? [{ code: "other-origin", message }] : [] };
}

function fromFolder(screens: Screen[], request: DriveRequest): Haul {
  const { names, fileOf } = openFolder(request);
  const isNarrowed = request.only !== undefined;
  const unused = new Set(names.filter((name) => /\.(png|jpe?g|webp)$/i.test(name)));
  const results = screens.flatMap((screen): (Taken | Miss)[] => {
    const file = fileOf(screen, [...extensionsOf(screen.surface), ...PICTURES]);
    if (!file)
      return isNarrowed ? [{ screen, outcome: "missing", summary: "No file has its name." }] : [];
    unused.delete(file.name);
    const isSound = /\.txt$/i.test(file.name) ? file.bytes.length > 0 : pictureFormat(file.bytes);
    return [
      isSound
        ? { screen, ...file }
        : failed(screen, `${file.name} is empty, or not what its name says.`),
    ];
  });
  if (results.length === 0) {
    throw badInput(
      `No file in ${request.folder} is named after a screen, such as ${screens[0]?.canonicalName}.png. \`scan\` lists the names.`,
    );
  }
  const message = `No screen takes these, so they were not imported: ${some([...unused])}.`;
  return {
    results,
    notices: unused.size > 0 && !isNarrowed ? [{ code: "unmatched", message }] : [],
  };
}

function noticesOf(goldens: readonly Taken[]): Notice[] {
  const varied = goldens.flatMap(({ screen, varying }) => (varying ? screen.canonicalName : []));
  const fonts = [...new Set(goldens.flatMap(({ missingFonts = [] }) => missingFonts))];
  const notices = [
    varied.length > 0 && {
      code: "RF-21",
      message: `These differ from run to run: ${some(varied)}. What varies is masked, and each has a deviation to review.`,
    },
    fonts.length > 0 && {
      code: "EC-10",
      message: `This machine lacks ${some(fonts)}, so the goldens show other fonts. The manifest records it.`,
    },
  ];
  return notices.filter((notice) => notice !== false);
}

export async function capture(
  workspace: Workspace,
  request: DriveRequest,
  confirm: Confirm,
): Promise<Captured> {
  const survey = scanSurvey(workspace, {});
  const project = loadProject(workspace, survey);
  const screens = chosenScreens(project, request);
  const { run, url, state } = request;
  const surface = run ? "terminal" : "page";
  if (
    screens.length === 0 ||
    ((run || url) && !screens.some((screen) => screen.surface === surface))
  ) {
    throw badInput(
      "No screen here can be captured that way. --run is for terminals, --url for web pages, and --import for screenshots.",
    );
  }
  let haul: Haul;
  if (run) haul = await needingTools(fromProgram(project, screens, run, confirm));
  else if (url) haul = await needingTools(fromSite(project, screens, url, state, confirm));
  else haul = fromFolder(screens, request);

  const goldens = haul.results.filter((result) => "bytes" in result);
  const saved = changeProject(workspace, survey, (store, load) => [
    ...saveGoldens(store, load(), goldens),
    ...publishGoldens(store, load()),
  ]);
  return {
    screens: haul.results.map((result) => {
      const name = result.screen.canonicalName;
      if ("bytes" in result)
        return { name, outcome: "captured", summary: result.reachedBy ?? "imported" };
      return { name, outcome: result.outcome, summary: result.summary };
    }),
    notices: [...(haul.notices ?? []), ...noticesOf(goldens), ...saved],
  };
}
