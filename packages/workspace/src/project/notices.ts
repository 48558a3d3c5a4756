// What is worth knowing about a project, but is not in its way.
import type { Notice } from "@screens/model";
import { readDesignSystem } from "../reversa/design-tokens.ts";
import { proposeTarget } from "../reversa/target.ts";
import { readUiFlow } from "../reversa/ui-flow.ts";
import { FILES, shown } from "../workspace.ts";
import { findSubject, screenFinder } from "./lookup.ts";
import type { Project } from "./project.ts";
import { widgetsOf } from "./summary.ts";

/** A person's fixes that no longer find what they name. */
function lostFixes(project: Project): string[] {
  const { config, survey } = project;
  if (!survey) return [];
  const findScreen = screenFinder(project);
  const noScreen = (key: string, names: readonly string[]): string[] =>
    names
      .filter((name) => !findScreen(name))
      .map((name) => `${key}: no screen is called "${name}"`);
  const labels = Object.entries(config.labels).flatMap(([name, fixes]) => {
    const subject = findSubject(project, name);
    if (!subject) return noScreen("labels", [name]);
    const ids = new Set(widgetsOf(survey.load(subject)).map(({ id }) => id));
    const gone = Object.entries(fixes)
      .flat()
      .filter((id) => id !== null && !ids.has(id));
    return gone.map((id) => `labels.${name}: the control "${id}" is gone`);
  });
  return [
    ...labels,
    ...noScreen("aliases", Object.values(config.aliases)),
    ...noScreen("critical", config.critical),
  ];
}

export function noticesOf(project: Project): Notice[] {
  const { workspace, uiInventory, agent, survey } = project;
  const designSystem = readDesignSystem(workspace);
  const notices = [
    ...designSystem.problems,
    ...proposeTarget(workspace).notices,
    ...agent.problems,
  ];
  const { problem } = readUiFlow(workspace);
  if (problem) notices.push(problem);
  if (uiInventory.problem) notices.push(uiInventory.problem);
  const hasScreens = survey !== undefined && survey.screens.length > 0;
  if (hasScreens && !designSystem.present) {
    notices.push({
      code: "EC-17",
      message:
        "There is no design system, so every token is derived from the legacy. Reversa's reversa-design-system agent makes one.",
    });
  }
  if (hasScreens && !uiInventory.value && !uiInventory.problem) {
    notices.push({
      code: "EC-18",
      message:
        "There is no ui/inventory.md, so the screens come from the source alone. Reversa's reversa-visor agent makes one.",
    });
  }
  for (const fix of lostFixes(project)) {
    notices.push({
      code: "lost-fix",
      message: `${shown(workspace, FILES.config)}: ${fix}, so this fix does nothing.`,
    });
  }
  return notices;
}
