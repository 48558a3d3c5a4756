// What stands between a project and its specs. `decide` and `generate` refuse on the first of these,
// and `status` and `check` list them all, so the four can never disagree.
import { counted, type Decision, type Notice } from "@screens/model";
import { ORIGINS } from "@screens/readers";
import { findPair, suggestPair } from "@screens/translate";
import { eventsOf } from "../history/history.ts";
import { Refusal, some } from "../refusal.ts";
import { proposeTarget } from "../reversa/target.ts";
import { UI_INVENTORY } from "../reversa/ui-inventory.ts";
import { FILES, shown } from "../workspace.ts";
import { DIVERGENCE_LIMIT } from "./divergence.ts";
import type { Plan, Planned } from "./plan.ts";
import { leadingOrigin, type Project } from "./project.ts";
import { screenshotFinder } from "./screenshots.ts";

const REFUSED_OUTRIGHT = new Set(["EC-04", "EC-12", "RF-13"]);

export function refuseOn([first]: readonly Notice[]): void {
  if (first) throw new Refusal(REFUSED_OUTRIGHT.has(first.code) ? "input" : "waiting", first);
}

function when(holds: unknown, code: string, message: () => string): Notice[] {
  return holds ? [{ code, message: message() }] : [];
}

export function unreadableFiles({ survey, workspace }: Project): Notice[] {
  const files = survey?.detection.diagnostics.filter(({ code }) => code === "unreadable") ?? [];
  return when(files.length, "unreadable", () => {
    const causes = files.map(({ file, message }) => `${file} (${message})`);
    return `${counted(files.length, "screen file")} cannot be read: ${some(causes, 3)}. Mend each, or list it under \`exclude\` in ${shown(workspace, FILES.config)}.`;
  });
}

export function hasNoInterface(project: Project): boolean {
  const { origin, screens } = project.survey?.detection ?? {};
  return origin === "none" && screens === 0 && unreadableFiles(project).length === 0;
}

export function detectionObstacles(project: Project): Notice[] {
  const { survey, decision } = project;
  if (!survey || hasNoInterface(project)) return [];
  const { origin, confidence, candidates } = survey.detection;
  if (survey.screens.length === 0) {
    if (unreadableFiles(project).length > 0) return unreadableFiles(project);
    return [
      {
        code: "GAP",
        message: `The origin is taken to be ${origin}, but its source is not in this folder. Run from the folder that holds the legacy, or say with \`--origin none\` that it has no interface.`,
      },
    ];
  }
  const settled = candidates.some((candidate) => candidate.origin === decision?.origin);
  return [
    ...when(confidence === "ambiguous" && !settled, "AMBIGUOUS", () => {
      const shares = candidates.map(
        (candidate) => `${candidate.origin} (${counted(candidate.screens, "screen")})`,
      );
      return `The screens are of more than one platform: ${shares.join(", ")}. Say which leads, with \`--origin\`.`;
    }),
    ...when(
      decision && ORIGINS.has(decision.origin) && !settled,
      "origin-changed",
      () =>
        `The decision is for ${decision?.origin}, but the screens are now ${origin}. Run \`decide\` again.`,
    ),
  ];
}

export function divergenceObstacles({ comparison, workspace }: Project): Notice[] {
  if (!comparison?.blocks) return [];
  const { percent, unmatchedEntries, unmatchedScreens } = comparison.divergence;
  const message = `The screens differ from ${shown(workspace, UI_INVENTORY)} by ${percent}%, over the limit of ${DIVERGENCE_LIMIT}%. Entries with no screen: ${some(unmatchedEntries) || "none"}. Screens with no entry: ${some(unmatchedScreens) || "none"}. Tie them with \`link ENTRY SCREEN\`, or accept the gap with \`acknowledge --reason\` or \`decide --accept-divergence --reason\`.`;
  return [{ code: "EC-03", message }];
}

/** A decision settles the disagreement that its author saw, and no later one. */
export function targetObstacles({ workspace, decisionFile }: Project): Notice[] {
  const { conflict } = proposeTarget(workspace);
  if (!conflict || decisionFile.value?.settles === conflict.targets.join(" ")) return [];
  return [{ code: conflict.code, message: conflict.message }];
}

function isReadable(project: Project): boolean {
  const leading = leadingOrigin(project);
  const candidates = project.survey?.detection.candidates ?? [];
  return candidates.some(({ origin, readable }) => origin === leading && readable);
}

/** The config row that would enable a pair outside the table, where a spec kind fits. */
export function pairToEnable(project: Project, target: string): ReturnType<typeof suggestPair> {
  return isReadable(project) ? suggestPair(leadingOrigin(project), target) : undefined;
}

/** EC-01: no adapter takes the leading origin to this target or, while there is none, to any. */
export function pairObstacles(project: Project, target: string | undefined): Notice[] {
  const origin = leadingOrigin(project);
  const readable = isReadable(project);
  if (readable && (!target || findPair(origin, target, project.config.pairs))) return [];
  const row = target ? pairToEnable(project, target) : undefined;
  const cause = readable
    ? `No adapter takes ${origin} to ${target}.`
    : `We recognise these screens (${origin}), but cannot read them.`;
  const enable = row
    ? ` Or enable the pair in ${shown(project.workspace, FILES.config)}:\npairs:\n  - { origin: ${row.origin}, target: ${row.target}, kind: ${row.kind} }`
    : "";
  return [
    {
      code: "EC-01",
      message: `${cause} \`decide --raw\` writes raw-prose specs, for a person to complete.${enable}`,
    },
  ];
}

export function modeObstacles(
  project: Project,
  plan: Plan,
  choice: { mode: string; acceptApproximate: boolean },
): Notice[] {
  const namesOf = (screens: readonly Planned[]): string =>
    some(screens.map(({ context }) => context.name));
  const assigned = plan.screens.filter(({ unassigned }) => !unassigned);
  const literal = assigned.filter(({ context }) => context.mode === "literal");
  const hybrid = choice.mode === "hybrid";
  const emptyList = ["literal", "modernized"].find(
    (mode) => !assigned.some(({ context }) => context.mode === mode),
  );
  const drawn = literal.filter(({ subject }) => subject.literalRefusal);
  const approximate = literal.filter(
    ({ context }) => context.pair && context.pair.literal !== "yes",
  );
  const screenshotOf = approximate.length > 0 ? screenshotFinder(project) : undefined;
  const unseen = approximate.filter(
    ({ subject }) => subject.surface !== "terminal" && !screenshotOf?.(subject),
  );
  const pair = findPair(
    leadingOrigin(project),
    plan.screens[0]?.context.target ?? "",
    project.config.pairs,
  );
  const unassigned = plan.screens.filter((screen) => screen.unassigned);
  return [
    ...when(
      hybrid && emptyList,
      "EC-12",
      () =>
        `Hybrid needs at least one screen in each list, and the ${emptyList} list is empty. Fill it, or choose one mode for all.`,
    ),
    ...when(
      choice.mode === "literal" && pair?.literal === "no",
      "RF-13",
      () =>
        `Literal is not viable from ${pair?.origin} to ${pair?.target}. Choose modernized, or hybrid with --accept-approximate.`,
    ),
    ...when(
      drawn.length,
      "EC-04",
      () =>
        `${namesOf(drawn)} cannot be literal: ${drawn[0]?.subject.literalRefusal} Choose modernized, or hybrid with these among the modernized.`,
    ),
    ...when(
      unseen.length,
      "RF-13",
      () =>
        `A literal screen on a graphical target needs a real screenshot of the legacy, and there is none of ${namesOf(unseen)}. Save each as ${shown(project.workspace, FILES.golden)}/<name>.png, or choose modernized.`,
    ),
    ...when(
      approximate.length > 0 && !choice.acceptApproximate,
      "RF-13",
      () =>
        "Literal screens can only approximate the legacy on this target. Accept that with `decide --accept-approximate`, or choose modernized.",
    ),
    ...when(
      unassigned.length,
      "unassigned",
      () =>
        `The hybrid decision does not say which mode these take: ${namesOf(unassigned)}. Run \`decide\` again with every screen in a list.`,
    ),
  ];
}

export const NO_DECISION: Notice = {
  code: "no-decision",
  message:
    "No mode is chosen. Choose literal, modernized or hybrid in the dashboard, or with `decide --mode`.",
};

export function approvalObstacles({
  decision,
  decisionFile,
  confirmed,
  state,
  history,
}: Project): Notice[] {
  if (decisionFile.problem) return [decisionFile.problem];
  if (!decision) {
    const lost = eventsOf(history, "decision").length > 0;
    return [
      lost
        ? {
            code: "EC-13",
            message: `The decision file is missing, and the last mode is not assumed. ${NO_DECISION.message}`,
          }
        : NO_DECISION,
    ];
  }
  if (state.problem) return [state.problem];
  const why = state.approved
    ? "The decision file has changed since it was approved"
    : `No person has approved the mode (${decision.mode})`;
  return when(
    !confirmed,
    "unconfirmed",
    () => `${why}. Read it, then confirm it in the dashboard or with \`decide --confirm\`.`,
  );
}

/** All that stops the specs of a decision from being written, apart from its approval. */
export function generationObstacles(project: Project, decision: Decision, plan: Plan): Notice[] {
  const undetected = detectionObstacles(project);
  if (undetected.length > 0) return undetected;
  return [
    ...targetObstacles(project),
    ...(decision.raw ? [] : pairObstacles(project, decision.target)),
    ...divergenceObstacles(project),
    ...modeObstacles(project, plan, decision),
  ];
}
