import type { Screen } from "../history/roster.ts";
import { screenFinder } from "../project/lookup.ts";
import { hasNoInterface } from "../project/obstacles.ts";
import { planOf } from "../project/plan.ts";
import type { Project } from "../project/project.ts";
import { UI_INVENTORY } from "../reversa/ui-inventory.ts";
import type { Rendered } from "../store/publish.ts";
import { provenance, stampJson } from "../store/stamp.ts";
import { FILES } from "../workspace.ts";

export const NO_INTERFACE = "The legacy has no user interface: no screen was found in its source.";

export function renderInventory(project: Project): Rendered {
  const { survey, roster, comparison, config, decision } = project;
  const findScreen = screenFinder(project);
  const critical = new Set(config.critical.map(findScreen));
  const planned = decision?.excluded.length ? planOf(project, decision).screens : [];
  const excluded = new Set(planned.filter(({ omitted }) => omitted).map(({ subject }) => subject));
  const names = new Map(roster.screens.map(({ key, canonicalName }) => [key, canonicalName]));
  const filled = (items: string[]): string[] | undefined => (items.length > 0 ? items : undefined);

  const describe = (screen: Screen): unknown => {
    const entry = comparison?.entries.get(screen);
    return {
      id: screen.id,
      canonicalName: screen.canonicalName,
      formerly: screen.formerly,
      title: screen.title,
      legacyOrigin: { ...screen.at, paragraph: screen.legacyName },
      kind: screen.kind,
      origin: screen.origin,
      sources: screen.sources,
      isCritical: critical.has(screen),
      unreferenced: screen.unreferenced || undefined,
      matchesUiInventory: entry !== undefined,
      uiInventoryRef: entry ? `${UI_INVENTORY}:${entry.line}` : null,
      interpolations: filled(screen.interpolations.map((name) => `{{${name}}}`)),
      transitions: filled(screen.leadsTo.map((to) => names.get(to) ?? to)),
      i18n: screen.catalog && { catalog: screen.catalog.file, keysReferenced: screen.catalog.keys },
    };
  };
  const divergence = comparison?.divergence;
  const content = {
    sourcePlatform: survey?.detection.origin,
    detectionConfidence: survey?.detection.confidence ?? undefined,
    screens: roster.screens.filter((screen) => !excluded.has(screen)).map(describe),
    excludedScreens:
      excluded.size > 0
        ? roster.screens.filter((screen) => excluded.has(screen)).map(describe)
        : undefined,
    divergenceFromUiInventory: divergence && {
      totalInUiInventory: divergence.entries,
      totalInThisInventory: roster.screens.length,
      matched: divergence.matched,
      missingInUiInventory: divergence.unmatchedScreens,
      extraInUiInventory: divergence.unmatchedEntries,
      divergencePercent: divergence.percent,
    },
  };
  return {
    file: FILES.inventory,
    render: (generatedAt) => {
      const skipped = hasNoInterface(project)
        ? { reason: NO_INTERFACE, emittedAt: generatedAt }
        : undefined;
      return stampJson(
        `${JSON.stringify({ ...provenance(generatedAt), ...content, skipped }, null, 2)}\n`,
      );
    },
  };
}
