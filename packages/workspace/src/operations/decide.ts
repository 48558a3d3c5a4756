import type { DecideRequest, Decision, Status } from "@screens/model";
import {
  approveOnDisk,
  recordDecision,
  substanceOf,
  writeDecision,
} from "../generation/write-decision.ts";
import { rosterEvents } from "../generation/write-specs.ts";
import { record } from "../history/history.ts";
import { unknownTarget } from "../project/config.ts";
import { noSuchScreen, screenFinder } from "../project/lookup.ts";
import {
  detectionObstacles,
  divergenceObstacles,
  hasNoInterface,
  modeObstacles,
  NO_DECISION,
  pairObstacles,
  refuseOn,
  targetObstacles,
} from "../project/obstacles.ts";
import { planOf } from "../project/plan.ts";
import type { Project } from "../project/project.ts";
import { freshSurvey } from "../project/survey.ts";
import { badInput, some, waiting } from "../refusal.ts";
import { proposeTarget } from "../reversa/target.ts";
import type { Store } from "../store/store.ts";
import type { Workspace } from "../workspace.ts";
import { changeProject } from "./change.ts";
import { acknowledgeGap } from "./reconcile.ts";
import { scanSurvey } from "./scan.ts";
import { statusOf } from "./status.ts";

/** In a hybrid list, it stands for every screen that no other list names. */
const THE_REST = "*";

export function requireTarget(project: Project, asked: string | undefined, raw = false): string {
  const { claim, conflict } = proposeTarget(project.workspace);
  const target = asked ?? project.decision?.target ?? claim?.target;
  if (target === undefined) {
    throw waiting(
      conflict ?? {
        code: "target",
        message:
          "Neither the brief nor the architecture names the target platform. Give it with `--target`, such as `--target web-spa`.",
      },
    );
  }
  if (raw && !/^[a-z\d]+(-[a-z\d]+)*$/.test(target))
    throw badInput(`A target is a slug such as web-spa, and "${target}" is not.`);
  const fault = raw ? undefined : unknownTarget(target);
  if (fault)
    throw waiting({
      code: "EC-01",
      message: `${fault} For any other, \`decide --raw\` writes raw-prose specs.`,
    });
  return target;
}

function listsOf(
  project: Project,
  request: DecideRequest,
): Pick<Decision, "literal" | "modernized" | "excluded"> {
  const findScreen = screenFinder(project);
  const asked = [request.literal ?? [], request.modernized ?? [], request.exclude ?? []];
  const named = asked.map((list) => [
    ...new Set(
      list
        .filter((name) => name !== THE_REST)
        .map((name) => (findScreen(name) ?? noSuchScreen(name)).canonicalName),
    ),
  ]);
  const listed = new Set(named.flat());
  const rest = project.roster.screens
    .map(({ canonicalName }) => canonicalName)
    .filter((name) => !listed.has(name));
  const [literal = [], modernized = [], excluded = []] = named.map((list, at) =>
    asked[at]?.includes(THE_REST) ? [...list, ...rest] : list,
  );
  const seen = new Set<string>();
  const twice = [...literal, ...modernized, ...excluded].filter(
    (name) => seen.has(name) || !seen.add(name),
  );
  if (twice.length > 0) throw badInput(`A screen can be in one list only: ${some(twice)}.`);
  if (request.mode !== "hybrid" && literal.length + modernized.length > 0)
    throw badInput("--literal and --modernized go with --mode hybrid.");
  if (excluded.length > 0 && !request.reason?.trim())
    throw badInput("Excluding screens needs a reason. Give it with --reason.");
  if (excluded.length === project.roster.screens.length)
    throw badInput("At least one screen must stay in the translation.");
  return { literal, modernized, excluded };
}

/** `by` is null for `--auto`, whose choice nobody has approved. */
export function decideWithin(
  store: Store,
  loaded: Project,
  request: DecideRequest,
  by: string | null,
): void {
  // The decision that is being replaced has no say in this one.
  const project = { ...loaded, decision: undefined };
  if (hasNoInterface(project))
    throw badInput(
      "The legacy has no user interface, so there is no mode to choose. Run `run` to record that.",
      "EC-16",
    );
  refuseOn(detectionObstacles(project));
  const target = requireTarget(loaded, request.target, request.raw);
  if (request.target === undefined) refuseOn(targetObstacles(loaded));
  const unpaired = pairObstacles(project, target);
  if (!request.raw) refuseOn(unpaired);
  const fresh: Decision = {
    mode: request.mode,
    origin: project.survey?.detection.origin ?? "unknown",
    target,
    ...listsOf(project, request),
    raw: unpaired.length > 0,
    acceptApproximate: request.acceptApproximate ?? false,
    reason: request.reason?.trim() || null,
    by,
    at: by === null ? null : store.now,
  };
  refuseOn(
    modeObstacles(project, planOf(project, fresh), fresh).filter(
      ({ code }) => code !== "unassigned",
    ),
  );
  if (!request.acceptDivergence || by === null) refuseOn(divergenceObstacles(project));
  else if (project.comparison?.blocks) acknowledgeGap(store, project, by, request.reason);

  const old = loaded.decision;
  const repeated =
    old && substanceOf(old) === substanceOf(fresh) && old.by === by && old.reason === fresh.reason;
  for (const event of rosterEvents(project)) record(store, event);
  writeDecision(store, project, repeated ? old : fresh, request.force);
}

export function decide(workspace: Workspace, request: DecideRequest, by: string): Status {
  const survey = scanSurvey(workspace, { origin: request.origin });
  return changeProject(workspace, survey, (store, load) => {
    decideWithin(store, load(), request, by);
    return statusOf(load());
  });
}

/** Approves the decision that is on disk, whoever wrote it. */
export function confirmDecision(workspace: Workspace, by: string): Status {
  return changeProject(workspace, freshSurvey(workspace), (store, load) => {
    const project = load();
    const { decision, decisionFile } = project;
    if (!decision) throw waiting(decisionFile.problem ?? NO_DECISION);
    const signed = { ...decision, by, at: store.now };
    if (decision.by === null && decisionFile.value?.ownership === "ours")
      writeDecision(store, project, signed);
    else if (!project.confirmed) {
      recordDecision(store, project, signed);
      approveOnDisk(store, true);
    }
    return statusOf(load());
  });
}
