// Which forms the project's code starts with, mentions and opens.
import { posix } from "node:path";
import type { Effects } from "../code/effects.ts";
import { flowOf, type Site } from "../code/sites.ts";
import { type CodeUnit, lastNameOf, outsideRoutines } from "../code/syntax/tree.ts";
import type { Form, Project } from "./project.ts";

function isProgram({ file }: CodeUnit): boolean {
  return /\.dpr$/i.test(file);
}

/** The main form is the first that `CreateForm` makes. Of several programs, the largest counts. */
export function entryForm(project: Project): Form | undefined {
  const programs = project.program.units.filter(isProgram);
  const depth = ({ file }: CodeUnit): number => file.split("/").length;
  const mains = programs.flatMap((unit) => {
    const created = mainSites(unit).flatMap((site) =>
      site.kind === "call" && site.key === "createform" ? (site.args[0] ?? []) : [],
    );
    const form = created
      .map((node) => project.ofClass(lastNameOf(node)?.key ?? "", unit))
      .find((found) => found?.kind === "form");
    return form ? { form, unit } : [];
  });
  mains.sort(
    (left, right) =>
      right.unit.names.size - left.unit.names.size || depth(left.unit) - depth(right.unit),
  );
  const [largest] = mains;
  const forms = [...project.forms.values()].filter(({ kind }) => kind === "form");
  const listed = forms.filter(({ file }) =>
    largest?.unit.names.has(posix.parse(file).name.toLowerCase().split(".").at(-1) ?? ""),
  );
  if (listed.length * 4 >= forms.length) return largest?.form;
  // The application's own program file is elsewhere, and these belong to a library's demos.
  const [withMenu, another] = forms.filter(({ root }) => root.properties.has("Menu"));
  return another ? undefined : withMenu;
}

function freeRoutinesOf({ unit }: Form): string[] {
  return unit?.routines.flatMap(({ owner, outer, key }) => (owner || outer ? [] : key)) ?? [];
}

/** The forms whose class, variable or free routine some other unit names. A program file names them all. */
export function mentionedForms(project: Project): Set<Form> {
  const names = [...project.forms.values()].flatMap((form) =>
    [form.root.name, form.root.className, ...freeRoutinesOf(form)].map((name) => ({
      key: name.toLowerCase(),
      form,
    })),
  );
  const byName = Map.groupBy(names, ({ key }) => key);
  const mentioned = new Set<Form>();
  for (const unit of project.program.units) {
    const keys = isProgram(unit) ? shownByProgram(unit) : unit.names;
    for (const key of keys)
      for (const { form } of byName.get(key) ?? []) if (form.unit !== unit) mentioned.add(form);
  }
  return mentioned;
}

function mainSites(unit: CodeUnit): Site[] {
  return flowOf(outsideRoutines(unit)).sites;
}

function shownByProgram(unit: CodeUnit): string[] {
  return mainSites(unit).flatMap(
    (site) => (site.kind === "call" && site.receiver && lastNameOf(site.receiver)?.key) || [],
  );
}

/** The forms that are shown as themselves, not as the ancestor of another. */
export function openedForms(project: Project, effects: Effects): Set<Form | undefined> {
  const opened = new Set<Form | undefined>();
  for (const unit of project.program.units) {
    for (const effect of unit.routines.flatMap((routine) => effects.of(routine))) {
      const target =
        effect.call.does === "open" || effect.call.does === "modal"
          ? effects.targetOf(effect)
          : undefined;
      const inherited = effects.names
        .ancestryOf(effect.steps[0].routine)
        .some(({ key }) => key === target);
      if (target && !inherited && effect.needs.length === 0)
        opened.add(project.ofClass(target, unit));
    }
  }
  return opened;
}
