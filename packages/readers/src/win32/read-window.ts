import { flatten, type LegacyScreen, type Variant, type Widget } from "@screens/model";
import type { Ancestor } from "../code/program.ts";
import type { Routine } from "../code/syntax/tree.ts";
import { moved } from "../desktop/docking.ts";
import { pixelsOfPoints } from "../desktop/font.ts";
import { DesktopReading } from "../desktop/reading.ts";
import { windowArguments } from "./created-windows.ts";
import { Creations } from "./creations.ts";
import { creationsOf, type Inventory, type Window } from "./inventory.ts";
import type { MenuItem, Toolbar } from "./script.ts";
import { WidgetBuilder } from "./widgets.ts";
import { exchange, hookUp } from "./wiring.ts";

const USUAL_SIZE = { x: 0, y: 0, width: 640, height: 400 };
const FRAME = { width: 16, height: 39 };

/** A frame's commands are handled all over its program: in the frame, its views and its document. */
function commandHandlers({ menu, script }: Window, { hooks, scripts, code }: Inventory): Routine[] {
  const ids = new Set(menu ? flatten(menu).map(({ id }) => id) : []);
  if (ids.size === 0) return [];
  return [...hooks].flatMap(([routine, hooked]) => {
    const id = hooked.find((hook) => hook.id && ids.has(hook.id))?.id;
    if (!id || code.effects.isScreen(routine.owner ?? "", routine)) return [];
    const home = scripts.nearestTo(routine.unit.file, ({ menus }) =>
      menus.some((each) => flatten(each).some((item) => item.id === id)),
    );
    return home === script ? routine : [];
  });
}

function codeOf(
  window: Window,
  inventory: Inventory,
): { ancestry: Ancestor[]; routines: Routine[] } {
  const { code } = inventory;
  const { program } = code;
  const { dialog, created } = window;
  const { declared, procedure } = (dialog && code.owners.get(dialog)) ?? {
    procedure: created?.procedure,
  };
  const ancestry = declared ? program.ancestry(declared.key, declared.unit) : [];
  const routines = [
    ...ancestry.flatMap((each) => (each.declared ? program.routinesOf(each.declared) : [])),
    ...(procedure ? code.routinesOf(procedure) : []),
    ...(created ? [created.creator] : []),
    ...(dialog ? [] : commandHandlers(window, inventory)),
  ];
  return { ancestry, routines: [...new Set(routines)] };
}

function translationsOf({ script, dialog, at }: Window): Variant[] {
  const repeats =
    script?.dialogs.filter((other) => other !== dialog && other.id === dialog?.id) ?? [];
  const places = [
    ...repeats.map((other) => `${other.at.file}:${other.at.line}`),
    ...(script?.translations ?? []),
  ];
  return places.length > 0
    ? [
        {
          name: "translations",
          when: "the user's language is another",
          at,
          changes: places.map((place) => `Text and sizes come from ${place}`),
        },
      ]
    : [];
}

function mentions(routines: Routine[], id: string): boolean {
  return routines.some(
    ({ unit, start, end }) =>
      unit.names.has(id) && new RegExp(`\\b${id}\\b`).test(unit.text.slice(start, end)),
  );
}

/** Those that its code names, or that are loaded under its menu's id. A copy in more colours is the same bar. */
function toolbarsOf({ script, menu }: Window, routines: Routine[], { code }: Inventory): Toolbar[] {
  const isLoaded = (id: string): boolean =>
    code.program.units.some(({ names }) => names.has(id) && names.has("LoadToolBar"));
  const own =
    script?.toolbars.filter(({ id }) =>
      id === menu?.id ? isLoaded(id) : mentions(routines, id),
    ) ?? [];
  return [
    ...Map.groupBy(own, ({ buttons }) => buttons.map(({ id }) => id).join()).values(),
  ].flatMap(([first]) => first ?? []);
}

/** Bars go above the client area, and the window grows to hold controls that have no known place. */
function arrange(root: Widget, bars: Widget[], controls: Widget[]): void {
  let top = 0;
  for (const bar of bars) top += moved(bar, 0, top).bounds?.height ?? 0;
  for (const control of controls) moved(control, 0, top);
  const lowest = controls.reduce(
    (most, { bounds }) => Math.max(most, bounds ? bounds.y + bounds.height : 0),
    0,
  );
  root.bounds &&= { ...root.bounds, height: Math.max(root.bounds.height + top, lowest) };
}

function menusOf(
  window: Window,
  made: Creations,
  routines: Routine[],
  builder: WidgetBuilder,
): Widget[] {
  const { menu, script, at } = window;
  const holder = (id: string, role: "menuBar" | "contextMenu", items: MenuItem[] = []): Widget => ({
    id,
    role,
    legacyClass: "MENU",
    at: items[0]?.at ?? at,
    children: builder.menu(items),
  });

  const popups =
    script?.menus.filter(
      (each) => each !== menu && each.children?.length === 1 && mentions(routines, each.id),
    ) ?? [];
  const built = [...made.menus.byVariable].filter(
    ([name, items]) => !made.menus.attached.has(name) && items.some(({ text }) => text),
  );
  const bar =
    made.menus.bar ??
    (window.created && built.find(([, items]) => items.every(({ children }) => children))?.[0]);
  return [
    ...(menu ? [holder(`${menu.id}.Menu`, "menuBar", menu.children)] : []),
    // The outer POPUP of a context menu is never shown.
    ...popups.map(({ id, children }) =>
      holder(id, "contextMenu", children?.[0]?.children ?? children),
    ),
    ...built.map(([name, items]) =>
      holder(`${name}.Menu`, name === bar && !menu ? "menuBar" : "contextMenu", items),
    ),
  ];
}

function frameOf({ dialog, created, menu, script, name, at }: Window, made: Creations): Widget {
  const frame: Widget = {
    id: dialog?.id ?? name,
    role: "window",
    legacyClass: dialog ? "DIALOG" : "WINDOW",
    at,
  };
  if (dialog) {
    const font = { family: dialog.font.family, size: pixelsOfPoints(dialog.font.points) };
    return { ...frame, text: dialog.caption || undefined, bounds: dialog.size, style: { font } };
  }
  if (!created)
    return {
      ...frame,
      text: script?.strings.get(menu?.id ?? "")?.text.split("\n")[0] || undefined,
      bounds: USUAL_SIZE,
    };
  const scope = { routine: created.creator };
  const [, title, , , , across, down] = windowArguments(created);
  const [width, height] = [across, down].map((each) => made.values.number(each, scope));
  const bounds =
    width && height
      ? { x: 0, y: 0, width: width - FRAME.width, height: height - FRAME.height }
      : USUAL_SIZE;
  return { ...frame, text: made.values.text(title, scope) || undefined, bounds };
}

export function readWindow(window: Window, inventory: Inventory): LegacyScreen {
  const { code, scripts, config, hooks } = inventory;
  const { key, origin, name, kind, at, script, dialog, created } = window;
  const reading = new DesktopReading();
  const { ancestry, routines } = codeOf(window, inventory);
  const made = created
    ? creationsOf(created, code, reading.placeholders)
    : new Creations(code, reading.placeholders, dialog?.size.height);
  if (dialog)
    for (const routine of routines.filter(({ owner }) => owner === ancestry[0]?.key))
      made.follow({ routine }, () => true, undefined, Number.POSITIVE_INFINITY);

  const builder = new WidgetBuilder(script, scripts.source, config, reading);
  const root = frameOf(window, made);
  const controls = builder.controls([...(dialog?.controls ?? []), ...made.controls]);
  const menus = menusOf(window, made, routines, builder);
  const bars = toolbarsOf(window, routines, inventory).map((bar) =>
    builder.toolbar(bar, root.bounds?.width ?? 0),
  );
  if (!dialog && controls.length === 0)
    controls.push({
      id: "ClientArea",
      role: "canvas",
      legacyClass: root.legacyClass,
      at,
      bounds: root.bounds,
    });
  if (bars.length > 0 || made.controls.some(({ unplaced }) => unplaced))
    arrange(root, bars, controls);
  root.children = [...menus, ...bars, ...controls];
  for (const { id, variable } of made.controls)
    if (variable && variable !== id)
      for (const widget of reading.named(id).slice(0, 1)) reading.name(variable, widget);
  for (const [id, bytes] of script?.items.get(dialog?.id ?? "") ?? [])
    for (const list of reading.named(id))
      (list.options ??= []).push({
        label: scripts.source.decode(at.file, bytes, script?.codePage),
      });
  exchange(routines, reading);
  hookUp(
    routines.flatMap((routine) => hooks.get(routine) ?? []),
    reading,
  );
  if (window.menu) reading.sources.add(window.menu.at.file);
  for (const routine of routines) reading.sources.add(routine.unit.file);
  // Without a handler, these two close a dialog.
  for (const { id, at: place } of dialog && kind === "dialog"
    ? [...reading.named("IDOK"), ...reading.named("IDCANCEL")]
    : [])
    if (!reading.events.some(({ control }) => control === id))
      reading.transitions.push({ kind: "back", control: id, at: place });

  const entry = window === inventory.entry;
  const isNamed =
    !dialog ||
    code.owners.has(dialog) ||
    code.program.units.some(({ names, routines: own }) => own.length > 0 && names.has(dialog.id));
  return reading.finish(
    {
      key,
      origin,
      name,
      kind,
      at,
      entry: entry || undefined,
      unreferenced: !isNamed || undefined,
      variants: translationsOf(window),
    },
    {
      root,
      entry,
      ancestry,
      routines,
      accessMarker: "&",
      namesAreValues: true,
      destinationOf(classKey, from) {
        const target = inventory.windowOf(classKey, from);
        if (target) return target === window ? undefined : { to: target.key, external: false };
        return /(Dialog|Dlg|Sheet)$/.test(classKey) ? { to: classKey, external: true } : undefined;
      },
      roleOf: () => undefined,
    },
    code.effects,
  );
}
