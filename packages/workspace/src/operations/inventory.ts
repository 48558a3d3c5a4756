import { type Inventory, perObject, type ScreenEntry } from "@screens/model";
import type { Screen } from "../history/roster.ts";
import { changesSinceGeneration, generatedFinder } from "../project/freshness.ts";
import { screenFinder } from "../project/lookup.ts";
import { bySubject, planOf } from "../project/plan.ts";
import type { Project } from "../project/project.ts";
import { screenshotFinder } from "../project/screenshots.ts";
import { liveDeviations, type Queue, queueOf } from "../review/queue.ts";

const GLIMPSED = 5;

const pendingByScreen = perObject((queue: Queue) => {
  const pending = new Map<string, number>();
  for (const { approval, screens } of liveDeviations(queue)) {
    if (approval === "pending")
      for (const name of screens) pending.set(name, (pending.get(name) ?? 0) + 1);
  }
  return pending;
});

export function entryMaker(project: Project): (screen: Screen) => ScreenEntry {
  const { decision, config, comparison } = project;
  const planned = decision && bySubject(planOf(project, decision));
  const generatedFor = generatedFinder(project);
  const screenshotOf = screenshotFinder(project);
  const critical = new Set(config.critical.map(screenFinder(project)));
  const pending = pendingByScreen(queueOf(project));
  return (screen) => {
    const {
      id,
      canonicalName,
      legacyName,
      kind,
      origin,
      surface,
      at,
      sources,
      digest,
      entry,
      unreferenced,
      counts,
    } = screen;
    const sketch = project.sketches?.get(screen.key);
    const plan = planned?.get(screen);
    const generated = plan && generatedFor(plan);
    return {
      id,
      name: canonicalName,
      legacyName,
      title: screen.title ?? null,
      kind,
      origin,
      surface,
      at,
      sources,
      digest: sketch?.digest ?? digest,
      entry,
      unreferenced,
      critical: critical.has(screen),
      counts,
      mode: plan && !plan.unassigned ? plan.context.mode : null,
      spec: !generated?.hash
        ? "none"
        : !sketch && generated.inputs === plan?.inputs
          ? "current"
          : "outdated",
      pendingDeviations: pending.get(canonicalName) ?? 0,
      hasScreenshot: screenshotOf(screen) !== undefined,
      literalRefusal: screen.literalRefusal ?? null,
      uiInventoryEntry: comparison?.entries.get(screen)?.name ?? null,
    };
  };
}

export function screenEntries(project: Project): ScreenEntry[] {
  return project.roster.screens.map(entryMaker(project));
}

export function inventoryOf(project: Project): Inventory {
  const { screens } = project.roster;
  return {
    detection: project.survey?.detection ?? null,
    screens: screens.length,
    kinds: [...new Set(screens.map(({ kind }) => kind))],
    glimpse: screens
      .toSorted((a, b) => Number(b.entry) - Number(a.entry) || b.counts.fields - a.counts.fields)
      .slice(0, GLIMPSED)
      .map(entryMaker(project)),
    divergence: project.comparison?.divergence ?? null,
    decision: project.decision ?? null,
    changes: changesSinceGeneration(project),
    agentScreens: project.agent.wroteSpecs ? project.agent.screens : [],
  };
}
