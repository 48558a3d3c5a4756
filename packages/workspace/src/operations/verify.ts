import {
  attempt,
  breaches,
  CaptureFailure,
  contractOf,
  describeRoute,
  type PageShot,
  shootPage,
  shootTerminal,
  withBrowser,
} from "@screens/golden";
import {
  type ContractItem,
  counted,
  type GoldenEntry,
  type Notice,
  type Outcome,
} from "@screens/model";
import { digestOf } from "../digest.ts";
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
import { extensionsOf } from "../golden/files.ts";
import {
  acceptanceFinder,
  comparisonFinder,
  type Judged,
  judgeFinder,
  saveResult,
} from "../golden/results.ts";
import { writtenSpec } from "../golden/specs.ts";
import { goldensOf } from "../golden/state.ts";
import type { Screen } from "../history/roster.ts";
import { loadProject, type Project } from "../project/project.ts";
import { freshSurvey } from "../project/survey.ts";
import { badInput, some } from "../refusal.ts";
import { withStore } from "../store/store.ts";
import type { Workspace } from "../workspace.ts";
import { settleGoldens } from "./golden-changes.ts";

export interface Verified {
  screens: ({ name: string; outcome: Outcome; summary: string } & Pick<
    GoldenEntry,
    "accepted" | "comparison"
  >)[];
  notices: Notice[];
}

type Judgements = Map<Screen, Judged>;

const NO_GOLDEN: Judged = { outcome: "missing", summary: "It has no golden. Run `capture`." };

async function fromProgram(
  project: Project,
  screens: Screen[],
  command: string,
  confirm: Confirm,
): Promise<Judgements> {
  const { program, scenes, routeOf } = await planTerminal(project, command);
  const [goldenOf, judge] = [goldensOf(project), judgeFinder(project)];
  // The keys that reached a golden were confirmed when it was captured.
  const unseen = screens.flatMap((screen) => {
    const [route, golden] = [routeOf(screen), goldenOf(screen)];
    if (typeof route === "string" || route.strokes.length === 0 || !golden) return [];
    const reachedBy = describeRoute(route);
    return golden.record?.reachedBy === reachedBy ? [] : { name: screen.canonicalName, reachedBy };
  });
  const refused = unseen.length === 0 || (await confirm(unseen)) ? [] : unseen;
  const judgeScreen = async (screen: Screen): Promise<Judged> => {
    const [route, golden] = [routeOf(screen), goldenOf(screen)];
    if (!golden) return NO_GOLDEN;
    if (typeof route === "string") return { outcome: "missing", summary: route };
    if (refused.some(({ name }) => name === screen.canonicalName))
      return {
        outcome: "missing",
        summary: "Its keys are not confirmed. Check them, and add --yes.",
      };
    const shot = await attempt(shootTerminal(program, route, scenes));
    if (shot instanceof CaptureFailure) return { outcome: "failed", summary: shot.message };
    return judge(screen, golden, shot.bytes);
  };
  const judgements: Judgements = new Map();
  for (const screen of screens) judgements.set(screen, await judgeScreen(screen));
  return judgements;
}

function judgeContract(checked: number, failed: ContractItem[]): Judged {
  if (checked === 0)
    return { outcome: "missing", summary: "Its spec has nothing that always shows." };
  const all = counted(checked, "item");
  if (failed.length === 0)
    return { outcome: "match", summary: `The page has the spec's ${all}.`, checked, failed };
  const lacks = failed.map(({ kind, text }) => `${kind} "${text}"`);
  const summary = `The page lacks ${failed.length} of the spec's ${all}: ${some(lacks, 3)}.`;
  return { outcome: "differs", summary, difference: digestOf(lacks), checked, failed };
}

async function fromSite(
  project: Project,
  screens: Screen[],
  url: string,
  state: string | undefined,
): Promise<Judgements> {
  const { workspace, config } = project;
  const site = siteOf(project, url, state);
  const [goldenOf, judge, comparisonOf] = [
    goldensOf(project),
    judgeFinder(project),
    comparisonFinder(project),
  ];
  const [newRoutes, oldRoutes] = [
    byScreen(project, config.capture.newRoutes),
    byScreen(project, config.capture.routes),
  ];
  return withBrowser(async (browser) => {
    const judgeScreen = async (screen: Screen): Promise<Judged> => {
      const golden = comparisonOf(screen) === "contract" ? undefined : goldenOf(screen);
      if (!golden && comparisonOf(screen) !== "contract") return NO_GOLDEN;
      const spec = writtenSpec(workspace, screen.canonicalName);
      const terms = spec ? contractOf(spec, (name) => writtenSpec(workspace, name, true)) : [];
      const route = spec && "spec.route" in spec ? spec["spec.route"]?.split("?")[0] : undefined;
      const former =
        oldRoutes.get(screen) ??
        (screen.surface === "page" ? legacyPathOf(project, screen) : undefined);
      const query = former?.replace(/^[^?]*/, "") ?? "";
      const own = route ?? (former ? undefined : `/${screen.canonicalName}`);
      // A new system may keep the legacy's addresses, and answer any other with its home page.
      const given = newRoutes.get(screen);
      const paths = given ? [given] : [own && own + query, former].flatMap((path) => path ?? []);
      const failures: string[] = [];
      let best: { shot: PageShot; failed: ContractItem[] } | undefined;
      for (const path of new Set(paths)) {
        const shot = await attempt(shootPage(browser, site, path));
        if (shot instanceof CaptureFailure) failures.push(shot.message);
        else {
          const failed = breaches(terms, shot.tree);
          if (!best || failed.length < best.failed.length) best = { shot, failed };
          if (failed.length === 0) break;
        }
      }
      if (!best) return { outcome: "failed", summary: failures.join(" ") };
      const { png, text } = best.shot;
      const judged = golden
        ? await judge(screen, golden, png)
        : judgeContract(terms.length, best.failed);
      return { ...judged, actual: png, text: Buffer.from(text) };
    };
    const judgements: Judgements = new Map();
    for (const screen of screens) judgements.set(screen, await judgeScreen(screen));
    return judgements;
  });
}

async function fromFolder(
  project: Project,
  screens: Screen[],
  request: DriveRequest,
): Promise<Judgements> {
  const { fileOf } = openFolder(request);
  const [goldenOf, judge] = [goldensOf(project), judgeFinder(project)];
  const judgements: Judgements = new Map();
  for (const screen of screens) {
    const extensions = extensionsOf(screen.surface);
    const [golden, file] = [goldenOf(screen), fileOf(screen, extensions)];
    const summary = `${request.folder ?? "The upload"} has no ${screen.canonicalName}.${extensions[0]}.`;
    if (!golden || !file)
      judgements.set(screen, golden ? { outcome: "missing", summary } : NO_GOLDEN);
    else
      judgements.set(screen, {
        ...(await judge(screen, golden, file.bytes)),
        text: file.companions.get("text"),
      });
  }
  return judgements;
}

export async function verify(
  workspace: Workspace,
  request: DriveRequest,
  confirm: Confirm,
): Promise<Verified> {
  const survey = freshSurvey(workspace);
  const notices = settleGoldens(workspace, survey);
  const project = loadProject(workspace, survey);
  const [comparisonOf, goldenOf] = [comparisonFinder(project), goldensOf(project)];
  const { run, url, state } = request;
  const applies = (screen: Screen): boolean => {
    if (comparisonOf(screen) === "contract") return url !== undefined;
    return run || url ? (screen.surface === "terminal") === Boolean(run) : true;
  };
  const chosen = chosenScreens(project, request);
  const screens = chosen.filter(applies);
  const ways =
    "--run compares literal terminal screens, --actual any literal screen, and --url web pages and modernized screens.";
  if (screens.length === 0) throw badInput(`No screen here can be verified that way. ${ways}`);

  let judgements: Judgements;
  if (run) judgements = await needingTools(fromProgram(project, screens, run, confirm));
  else if (url) judgements = await needingTools(fromSite(project, screens, url, state));
  else judgements = await fromFolder(project, screens, request);

  const note = (code: string, those: Screen[], text: (names: string) => string): void => {
    const names = some(those.map(({ canonicalName }) => canonicalName));
    if (names) notices.push({ code, message: text(names) });
  };
  note(
    "not-verified",
    chosen.filter((screen) => !judgements.has(screen)),
    (names) => `This did not cover ${names}. ${ways}`,
  );
  note(
    "stale",
    screens.filter((screen) => goldenOf(screen)?.state === "stale"),
    (names) =>
      `The source has changed since these goldens were taken: ${names}. Capture them again.`,
  );
  const acceptanceOf = acceptanceFinder(project);
  const verified = withStore(workspace, (store) =>
    [...judgements].map(([screen, judged]) => {
      const result = saveResult(store, screen, goldenOf(screen), {
        comparison: comparisonOf(screen),
        ...judged,
      });
      const { outcome, summary, comparison } = result;
      const accepted = acceptanceOf(screen, result);
      return { name: screen.canonicalName, outcome, summary, comparison, accepted };
    }),
  );
  return { screens: verified, notices };
}
