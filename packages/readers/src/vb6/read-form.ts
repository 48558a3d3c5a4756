import { flatten, type LegacyScreen, type ScreenKind, type Widget } from "@screens/model";
import { loopAround } from "../code/conditions.ts";
import { flowOf } from "../code/sites.ts";
import { lastNameOf } from "../code/syntax/tree.ts";
import { DesktopReading } from "../desktop/reading.ts";
import { triggerOf } from "../desktop/triggers.ts";
import { Values } from "./binary-file.ts";
import type { Block } from "./form-file.ts";
import type { Form, Project } from "./project.ts";
import { followSharedRoutines } from "./shared-routines.ts";
import { WidgetBuilder } from "./widgets.ts";

export const ORIGIN = "vb6";
const OWN_NAMES = new Set(["form", "mdiform", "usercontrol"]);
/** `BorderStyle`: a fixed dialog, and the two tool windows. */
const DIALOG_BORDERS = new Set([3, 4, 5]);

export function kindOf({ root, isControl }: Form): ScreenKind {
  if (isControl) return "fragment";
  return DIALOG_BORDERS.has(root.number("borderstyle") ?? 2) && !root.flag("mdichild")
    ? "dialog"
    : "form";
}

/** A routine called `Control_Event` handles that event. */
function hookUp(form: Form, built: Map<Block, Widget>, reading: DesktopReading): void {
  const blocks = Map.groupBy(flatten(form.root).slice(1), ({ name }) => name.toLowerCase());
  for (const routine of form.unit.routines) {
    const cut = routine.name.lastIndexOf("_");
    if (cut < 0 || routine.outer) continue;
    const name = routine.key.slice(0, cut);
    const trigger = triggerOf(routine.name.slice(cut + 1));
    if (OWN_NAMES.has(name)) reading.hookUp(undefined, trigger, routine);
    const cases = form.cases.get(routine) ?? [];
    const byKey = new Map(
      cases.flatMap(({ keys, routine: inner }) => keys.map((key) => [key, inner])),
    );
    for (const block of blocks.get(name) ?? []) {
      const widget = built.get(block);
      const own = byKey.get(String(block.number("index")));
      if (widget) reading.hookUp(widget.id, trigger, own ?? routine);
      else reading.hookUp(undefined, `${block.id} ${trigger}`, routine);
      for (const [key, inner] of byKey) {
        const [button] = reading.named(`${block.id}.Buttons[${key}]`);
        if (button) reading.hookUp(button.id, "click", inner);
      }
    }
  }
}

/** `Load txt(i)` copies the first element of a control array (EC-06). */
function markTemplates({ unit }: Form, built: Map<Block, Widget>, reading: DesktopReading): void {
  if (!unit.names.has("load")) return;
  const arrays = Map.groupBy(built, ([{ name }]) => name.toLowerCase());
  for (const site of unit.routines.flatMap((routine) => flowOf(routine).sites)) {
    const [element] = site.kind === "call" && site.key === "load" ? site.args : [];
    const name = element?.kind === "call" ? lastNameOf(element)?.key : undefined;
    const template = arrays.get(name ?? "")?.at(-1)?.[1];
    if (!template || template.repeat) continue;
    template.repeat = loopAround(site, unit) ?? unit.quote(site.node);
    reading.name(`${name}[]`, template);
  }
}

const read = new WeakMap<Form, LegacyScreen>();

export function readForm(form: Form, project: Project): LegacyScreen {
  return read.getOrInsertComputed(form, () => screenOf(form, project));
}

function screenOf(form: Form, project: Project): LegacyScreen {
  const { file, root: block, unit } = form;
  const { program } = project;
  const reading = new DesktopReading();
  const builder = new WidgetBuilder(
    form,
    project,
    new Values(project.source, project.codePage, reading),
  );
  const root = builder.window();
  hookUp(form, builder.built, reading);
  markTemplates(form, builder.built, reading);
  followSharedRoutines(project.effects.names, reading);
  const key = block.name.toLowerCase();
  const entry = form === project.entry;
  return reading.finish(
    {
      key: file,
      origin: ORIGIN,
      name: block.name,
      kind: kindOf(form),
      at: block.at,
      entry: entry || undefined,
      unreferenced: (!entry && !form.isControl && !project.mentioned.has(key)) || undefined,
    },
    {
      root,
      entry,
      ancestry: program.ancestry(key, unit),
      routines: unit.routines,
      accessMarker: "&",
      namesAreValues: true,
      // Code also reaches its own controls through the form's name.
      widgetsNamed: (path) =>
        reading.named(path.startsWith(`${key}.`) ? path.slice(key.length + 1) : path),
      destinationOf(classKey, from) {
        const declared = program.classNamed(classKey, from);
        const target = project.formNamed(classKey, from);
        if (target) return target.isControl ? undefined : { to: target.file, external: false };
        return declared && project.reports.has(declared.unit)
          ? { to: declared.name, external: true }
          : undefined;
      },
      roleOf: () => undefined,
    },
    project.effects,
  );
}
