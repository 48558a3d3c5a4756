import type { LegacyScreen, ScreenKind } from "@screens/model";
import { flowOf } from "../code/sites.ts";
import { DesktopReading } from "../desktop/reading.ts";
import { hookUpCode, hookUpPath, namesOf, routineIn } from "../dotnet/hookups.ts";
import { isBasic, systemDialog } from "../dotnet/solution.ts";
import type { Form, Forms } from "./forms.ts";
import { WidgetBuilder } from "./widgets.ts";

export function originOf({ at }: Form): string {
  return isBasic(at.file) ? "vbnet-winforms" : "csharp-winforms";
}

export function kindOf(form: Form, forms: Forms): ScreenKind {
  if (form.isControl) return "fragment";
  const border = forms.designOf(form).root.word("FormBorderStyle") ?? "";
  return /FixedDialog|ToolWindow/.test(border) ? "dialog" : "form";
}

const read = new WeakMap<Form, LegacyScreen>();

export function readForm(form: Form, forms: Forms): LegacyScreen {
  const known = read.get(form);
  if (known) return known;
  const { solution } = forms;
  const { whole } = form;
  const reading = new DesktopReading();
  const design = forms.designOf(form);
  const root = new WidgetBuilder(design, forms, reading).window();
  const lineage = forms.lineageOf(form);
  const routines = solution.lineageOf(whole).flatMap((each) => each.routines);
  for (const {
    whole: { parts },
    resx,
    key,
  } of lineage) {
    for (const file of [...parts.map(({ unit }) => unit.file), ...(resx ? [resx] : [])])
      reading.sources.add(file);
    if (key !== form.key) reading.uses.add(key);
  }
  for (const { path, value } of form.designed ? design.hookups : []) {
    const routine = routineIn(value, routines);
    if (routine) hookUpPath(path, routine, reading);
  }
  hookUpCode(routines, reading);
  // Tabs that are hidden and handed to another control are shown by that control.
  const given = routines
    .flatMap((routine) => flowOf(routine).sites)
    .flatMap((site) =>
      site.kind === "assign" && site.target.kind === "member" ? namesOf(site.value).slice(-1) : [],
    );
  const set = design.all.flatMap(({ properties }) =>
    [...properties.values()].flatMap(({ words }) => words),
  );
  for (const widget of [...given, ...set].flatMap((name) => reading.named(name)))
    if (widget.role === "tabs") delete widget.hidden;
  if (!root.children?.length && routines.some(({ name }) => /(^On|_)Paint$/.test(name)))
    root.children = [
      {
        id: `${root.id}.Surface`,
        role: "canvas",
        legacyClass: root.legacyClass,
        at: root.at,
        bounds: root.bounds,
      },
    ];
  reading.name("Controls", root);

  const entry = form === forms.entry;
  const screen = reading.finish(
    {
      key: form.key,
      origin: originOf(form),
      name: whole.name,
      kind: kindOf(form, forms),
      at: form.at,
      entry: entry || undefined,
      unreferenced: (!entry && !forms.mentioned.has(whole.key)) || undefined,
    },
    {
      root,
      entry,
      routines,
      ancestry: solution.program.ancestry(whole.key, whole.parts[0].unit),
      accessMarker: "&",
      destinationOf(classKey, from) {
        const target = forms.named(classKey, from);
        if (target) return { to: target.key, external: !forms.screens.includes(target) };
        return systemDialog(classKey);
      },
      roleOf(className, from) {
        // Without a designer, the controls that code creates are the design itself.
        if (!form.designed) return undefined;
        const designed = forms.named(className, from);
        // Its design is a screen or a part of its own, which the class names.
        if (designed) return designed.isControl ? "custom" : undefined;
        return solution.roleOfCreated(className, from, forms.classify);
      },
    },
    forms.effects,
  );
  screen.variants = solution.resources.translationsOf(screen, form.resx);
  read.set(form, screen);
  return screen;
}
