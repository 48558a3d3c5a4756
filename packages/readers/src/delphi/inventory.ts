import { type Config, flatten, isField, type LeftOut, type ScreenKind } from "@screens/model";
import calls from "@screens/references/delphi-calls.json";
import { Effects } from "../code/effects.ts";
import { Names } from "../code/names.ts";
import { Platform } from "../code/platform.ts";
import { perSource } from "../source/source.ts";
import { type Classify, classifier } from "./classes.ts";
import { type Control, designOf } from "./inheritance.ts";
import { type Form, type Project, projectOf } from "./project.ts";
import { entryForm, mentionedForms, openedForms } from "./references.ts";

export interface InventoryEntry {
  form: Form;
  kind: ScreenKind;
  entry: boolean;
  unreferenced: boolean;
}

export interface Inventory {
  project: Project;
  classify: Classify;
  effects: Effects;
  screens: Map<string, InventoryEntry>;
  leftOut: LeftOut[];
}

const PLATFORM = new Platform(calls);

/** A form that only carries a report is never shown: its report is printed. */
function isPrintout(root: Control, classify: Classify): boolean {
  let reports = false;
  const interacts = (control: Control): boolean => {
    const { role, report } = classify(control);
    reports ||= report === true;
    if (role === "none") return false;
    const captioned = role !== "panel" && Boolean(control.properties.text("Caption"));
    return (
      captioned ||
      isField(role) ||
      role === "button" ||
      role === "grid" ||
      control.children.some(interacts)
    );
  };
  return !root.children.some(interacts) && reports;
}

export function screenKindOf(form: Form, project: Project): ScreenKind {
  if (form.kind === "frame") return "fragment";
  const border = designOf(form, project).root.properties.name("BorderStyle");
  return border === "bsDialog" || border?.endsWith("ToolWindow") ? "dialog" : "form";
}

/** Decides which form files are screens. Base forms and embedded frames are parts of others. */
export const inventoryOf = perSource((source, config: Config): Inventory => {
  const project = projectOf(source);
  const classify = classifier(project, config);
  const forms = [...project.forms.values()];
  const leftOut = [...project.leftOut];
  const shared = new Set<Form | undefined>();
  for (const form of forms) {
    const { root } = designOf(form, project);
    if (form.kind === "form" && isPrintout(root, classify)) form.kind = "printout";
    if (form.kind === "dataModule") leftOut.push({ path: form.file, reason: "a data module" });
    else if (form.kind === "printout")
      leftOut.push({ path: form.file, reason: "a printed report" });
    else
      for (const part of [form.base, ...flatten(root).map(({ frame }) => frame)]) shared.add(part);
  }
  const effects = new Effects(
    new Names(project.program, PLATFORM),
    (key, { unit }) => (project.ofClass(key, unit)?.kind ?? "dataModule") !== "dataModule",
    config.helpers,
  );
  const first = entryForm(project);
  const mentioned = mentionedForms(project);
  const opened = forms.some((form) => form.kind === "form" && shared.has(form))
    ? openedForms(project, effects)
    : new Set();
  const screens = new Map<string, InventoryEntry>();
  for (const form of forms.filter(({ kind }) => kind === "form" || kind === "frame")) {
    const entry = form === first;
    if (shared.has(form) && !entry && (form.kind === "frame" || !opened.has(form))) continue;
    screens.set(form.file, {
      form,
      kind: screenKindOf(form, project),
      entry,
      unreferenced: !entry && !mentioned.has(form),
    });
  }
  return { project, classify, effects, screens, leftOut };
});
