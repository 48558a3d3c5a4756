import { type Modes, type ModesQuery, type ScreenMode, perObject } from "@screens/model";
import { findPair, modeOptions, TARGETS } from "@screens/translate";
import { digestOf } from "../digest.ts";
import { collectCauses, translateAll } from "../generation/translate-all.ts";
import { pairObstacles, pairToEnable } from "../project/obstacles.ts";
import { everyScreen, type Plan, planOf } from "../project/plan.ts";
import { leadingOrigin, type Project } from "../project/project.ts";
import { proposeTarget } from "../reversa/target.ts";
import type { Workspace } from "../workspace.ts";
import { watchedProject } from "./status.ts";

/** A form of about this many fields shows what a mode does, and still fits on a card. */
const SAMPLE_FIELDS = 9;
const COUNTS_KEPT = 32;

interface Counts {
  deviations: number;
  groups: number;
}

const knownCounts = new Map<string, Counts>();
const keyOf = perObject(({ settings, screens, parts }: Plan) =>
  digestOf([settings, [...screens, ...parts].map(({ inputs }) => inputs)]),
);

/** Translates every screen, to tell how many deviations a mode would really open. */
function countsOf(project: Project, mode: ScreenMode, target: string): Counts {
  const plan = planOf(project, everyScreen(mode, target));
  const key = keyOf(plan);
  let counts = knownCounts.get(key);
  if (!counts) {
    const causes = collectCauses(plan, translateAll(project, plan));
    counts = { deviations: causes.length, groups: new Set(causes.map(({ group }) => group)).size };
    if (knownCounts.size >= COUNTS_KEPT) knownCounts.clear();
    knownCounts.set(key, counts);
  }
  return counts;
}

export function modes(workspace: Workspace, { target: asked, counts }: ModesQuery): Modes {
  const project = watchedProject(workspace);
  const origin = leadingOrigin(project);
  const target =
    asked ?? project.decision?.target ?? proposeTarget(workspace).claim?.target ?? null;
  const [refusal = null] = project.survey ? pairObstacles(project, target ?? undefined) : [];
  const pair = target && !refusal ? findPair(origin, target, project.config.pairs) : undefined;
  const distance = ({ counts }: { counts: { fields: number; controls: number } }): number =>
    Math.abs(counts.fields - SAMPLE_FIELDS) + counts.controls / 20;
  const samples = project.roster.screens.filter(
    (screen) => screen.origin === origin && !screen.literalRefusal,
  );
  return {
    origin,
    targets: TARGETS.map(({ slug, label }) => ({
      slug,
      label,
      supported: pairObstacles(project, slug).length === 0,
    })),
    target,
    pair: pair ?? null,
    refusal,
    enables: (target && refusal && pairToEnable(project, target)?.kind) || null,
    options: (target ? modeOptions(pair) : []).map((option) => ({
      ...option,
      ...(target && counts !== "no" && option.mode !== "hybrid" && option.viability !== "no"
        ? countsOf(project, option.mode, target)
        : { deviations: null, groups: null }),
    })),
    sampleScreen:
      (
        samples.sort((left, right) => distance(left) - distance(right))[0] ??
        project.roster.screens[0]
      )?.id ?? null,
    decision: project.decision ?? null,
  };
}
