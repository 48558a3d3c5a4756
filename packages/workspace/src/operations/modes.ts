import { type Cause, type Modes, type ModesQuery, type ScreenMode, stage } from "@screens/model";
import { findPair, modeOptions, TARGETS } from "@screens/translate";
import { outdatedNames } from "../project/freshness.ts";
import { pairObstacles, pairToEnable } from "../project/obstacles.ts";
import { everyScreen, type Plan, planOf, translatePlanned } from "../project/plan.ts";
import { leadingOrigin, type Project } from "../project/project.ts";
import { proposeTarget } from "../reversa/target.ts";
import type { Workspace } from "../workspace.ts";
import { watchedProject } from "./status.ts";

/** A form of about this many fields shows what a mode does, and still fits on a card. */
const SAMPLE_FIELDS = 9;

type Causes = Pick<Cause, "fingerprint" | "group">[];

/** For each mode and target, the causes that each screen or part opened, by all that they depend on. */
const knownCauses = new Map<string, Map<string, Causes>>();

function causesOf(project: Project, plan: Plan, choice: string): Causes {
  const { generation } = project;
  if (generation?.settings === plan.settings && outdatedNames(project, plan).length === 0)
    return generation.causes;
  const [before, now] = [knownCauses.get(choice), new Map<string, Causes>()];
  const step = stage(plan.screens.length, `screens tried as ${choice}`);
  for (const planned of [...plan.screens, ...plan.parts]) {
    const key = plan.settings + planned.inputs;
    const causes =
      before?.get(key) ??
      distinct(translatePlanned(project, planned).findings.map(({ cause }) => cause));
    now.set(key, causes);
    step();
  }
  knownCauses.set(choice, now);
  return distinct([...now.values()].flat());
}

function distinct(causes: Causes): Causes {
  const groups = new Map(causes.map(({ fingerprint, group }) => [fingerprint, group]));
  return [...groups].map(([fingerprint, group]) => ({ fingerprint, group }));
}

const knownCounts = new WeakMap<Plan, { deviations: number; groups: number }>();

/** Translates every screen that has changed, to tell how many deviations a mode would really open. */
function countsOf(
  project: Project,
  mode: ScreenMode,
  target: string,
): { deviations: number; groups: number } {
  const plan = planOf(project, everyScreen(mode, target));
  return knownCounts.getOrInsertComputed(plan, () => {
    const causes = causesOf(project, plan, `${mode} ${target}`);
    return { deviations: causes.length, groups: new Set(causes.map(({ group }) => group)).size };
  });
}

export function modes(workspace: Workspace, query: ModesQuery): Modes {
  return modesOf(watchedProject(workspace), query);
}

export function modesOf(project: Project, { target: asked, counts }: ModesQuery): Modes {
  const { workspace } = project;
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
