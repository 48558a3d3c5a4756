import type { Inventory, ScreenEntry, ScreenTexts } from "@screens/model";
import type { Screen } from "../history/roster.ts";
import { perObject } from "../memo.ts";
import { changesSinceGeneration, generatedFinder } from "../project/freshness.ts";
import { type Plan, planOf } from "../project/plan.ts";
import { type Project, screenFinder } from "../project/project.ts";
import { screenshotFinder } from "../project/screenshots.ts";
import { liveDeviations, queueOf } from "../review/queue.ts";

const bySubject = perObject(
  ({ screens }: Plan) => new Map(screens.map((item) => [item.subject, item])),
);

export function entryMaker(project: Project): (screen: Screen) => ScreenEntry {
  const { decision, config, comparison } = project;
  const planned = decision && bySubject(planOf(project, decision));
  const generatedFor = generatedFinder(project);
  const screenshotOf = screenshotFinder(project);
  const critical = new Set(config.critical.map(screenFinder(project)));
  const pending = new Map<string, number>();
  for (const { approval, screens } of liveDeviations(queueOf(project))) {
    if (approval === "pending")
      for (const name of screens) pending.set(name, (pending.get(name) ?? 0) + 1);
  }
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
      digest,
      entry,
      unreferenced,
      critical: critical.has(screen),
      counts,
      mode: plan && !plan.unassigned ? plan.context.mode : null,
      spec: !generated?.hash ? "none" : generated.inputs === plan?.inputs ? "current" : "outdated",
      pendingDeviations: pending.get(canonicalName) ?? 0,
      hasScreenshot: screenshotOf(screen) !== undefined,
      literalRefusal: screen.literalRefusal ?? null,
      uiInventoryEntry: comparison?.entries.get(screen)?.name ?? null,
    };
  };
}

export function inventoryOf(project: Project): Inventory {
  return {
    detection: project.survey?.detection ?? null,
    screens: project.roster.screens.map(entryMaker(project)),
    divergence: project.comparison?.divergence ?? null,
    decision: project.decision ?? null,
    changes: changesSinceGeneration(project),
    agentScreens: project.agent.wroteSpecs ? project.agent.screens : [],
  };
}

export function screenTexts({ survey, roster }: Project): ScreenTexts[] {
  const texts = survey?.texts() ?? [];
  return roster.screens.map(({ id }, index) => ({ id, texts: texts[index] ?? [] }));
}
