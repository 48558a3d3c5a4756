// What a screen's code adds to its layout: menus, list rows, rows built one by one, and animations.
import { flatten, type Role, type Widget } from "@screens/model";
import { conditionsOf, loopAround, whenAll } from "../code/conditions.ts";
import { flowOf } from "../code/sites.ts";
import type { CodeClass } from "../code/syntax/tree.ts";
import { COLUMN } from "../phone/window.ts";
import { resourceIn } from "./idioms.ts";
import type { Inflation } from "./inflation.ts";
import type { AndroidScreen } from "./inventory.ts";
import { readLayout } from "./layout.ts";
import { readMenu } from "./menus.ts";
import type { AndroidProject } from "./project.ts";

const ROW_NAME = /item|row|cell|entry/;
/** A row's kind, by the name of the routine that builds it. */
const BUILT_ROLES: readonly (readonly [RegExp, Role])[] = [
  [/check/i, "checkBox"],
  [/switch|toggle/i, "switch"],
  [/edit|input/i, "textField"],
  [/list|select|spinner|filter|pick/i, "choice"],
  [/button/i, "button"],
];

export function addMenus({ uses, at }: AndroidScreen, inflation: Inflation): void {
  const named = [
    ...inflation.menus.map((name) => ({ name, routine: "" })),
    ...uses
      .filter(({ type }) => type === "menu")
      .map(({ name, routine }) => ({ name, routine: routine.name })),
  ];
  const menus = [
    ...new Map(named.toReversed().map((menu) => [menu.name, menu])).values(),
  ].toReversed();
  const bar = menus.find(({ routine }) => !/context|popup|actionmode/i.test(routine));
  for (const menu of menus) {
    const widget = readMenu(
      menu.name,
      menu === bar ? "menuBar" : "contextMenu",
      at.file,
      inflation,
    );
    if (widget) inflation.root.children?.[menu === bar ? "unshift" : "push"](widget);
  }
}

/** The layouts of the adapters that a class names, and of the view holders that those name. */
function rowLayouts(declared: CodeClass, project: AndroidProject, depth = 0): string[] {
  const helpers = [...declared.unit.names].filter((name) =>
    (depth === 0 ? /Adapter$/ : /Holder$/).test(name),
  );
  return helpers.flatMap((name) =>
    project.program.ancestry(name, declared.unit).flatMap((link) => {
      if (!link.declared) return [];
      const own = project
        .usesOf(link.declared)
        .filter(({ type }) => type === "layout")
        .map((use) => use.name);
      return own.length > 0 || depth > 0 ? own : rowLayouts(link.declared, project, 1);
    }),
  );
}

/** Other layouts that the code inflates: one is its list's row, and the rest show when code says so. */
export function addLayouts(
  { declared, uses, content, at }: AndroidScreen,
  inflation: Inflation,
): void {
  const { root, project } = inflation;
  const fileOf = (name: string): string | undefined =>
    project.resources.file("layout", name, at.file);
  const own = uses.filter(({ type, name }) => type === "layout" && fileOf(name) !== content);
  const isRow = ({ name, callee }: (typeof own)[number]): boolean =>
    ROW_NAME.test(name) || (callee ?? "").endsWith("Adapter");
  const [list, other] = flatten(root).filter(({ role, children }) => role === "list" && !children);
  const [row] = [
    ...own.filter(isRow).map(({ name }) => name),
    ...rowLayouts(declared, project),
  ].flatMap((name) => fileOf(name) ?? []);
  const template = list && !other && row ? readLayout(row, inflation) : undefined;
  if (list && template)
    Object.assign(list, { layout: COLUMN, children: [{ ...template, grow: undefined }] });

  for (const use of own.filter((candidate) => !isRow(candidate))) {
    const file = fileOf(use.name);
    const widget = file && !inflation.sources.has(file) ? readLayout(file, inflation) : undefined;
    if (widget)
      root.children?.push(
        Object.assign(widget, {
          hidden: true,
          visibleWhen: `inflated by ${use.routine.name || declared.name}`,
        }),
      );
  }
}

/** Forms that are built in code, by calls such as `addRow(layout, R.string.payee)`. */
export function addBuiltRows({ ancestry }: AndroidScreen, inflation: Inflation): void {
  const { root, project } = inflation;
  const { program, resources } = project;
  const isEmptyColumn = ({ role, children, legacyClass }: Widget): boolean =>
    role === "panel" && !children && legacyClass === "LinearLayout";
  const shown = (root.children ?? []).filter(({ hidden }) => !hidden).flatMap(flatten);
  const scrolled = shown.find(({ legacyClass }) => /^(Nested)?ScrollView$/.test(legacyClass));
  const container = shown.find(isEmptyColumn) ?? scrolled?.children?.[0] ?? root;
  for (const routine of ancestry
    .toReversed()
    .flatMap(({ declared }) => (declared ? program.routinesOf(declared) : []))) {
    const { unit } = routine;
    for (const site of flowOf(routine).sites) {
      if (site.kind !== "call" || !project.rowBuilders.has(site.key)) continue;
      const named = site.args.flatMap((argument) => resourceIn(argument) ?? []);
      const texts = named
        .filter(({ type }) => type === "string")
        .flatMap(({ name }) => resources.entries(`@string/${name}`, unit.file));
      const [label, second] = texts.map((entry) => inflation.cite(entry));
      if (!label) continue;
      const role = BUILT_ROLES.find(([words]) => words.test(site.name))?.[1] ?? "textField";
      const id = named.find(({ type }) => type === "id")?.name;
      const captioned = role === "checkBox" || role === "switch" || role === "button";
      const widget: Widget = {
        id: inflation.ids.claim(id ?? texts[0]?.key ?? site.name),
        role,
        legacyClass: site.name,
        at: unit.locate(site.node),
        ...(captioned ? { text: label, hint: second } : { label, placeholder: second }),
        readOnly: (role === "textField" && !/edit|input/i.test(site.name)) || undefined,
        style: { margin: [4, 12, 4, 12] },
        visibleWhen: whenAll(conditionsOf(site, unit), unit),
        repeat: loopAround(site, unit),
      };
      inflation.know(id, widget);
      inflation.sources.add(unit.file);
      container.layout = COLUMN;
      (container.children ??= []).push(widget);
    }
  }
}

export function addAnimations({ uses }: AndroidScreen, inflation: Inflation): void {
  const { resources } = inflation.project;
  for (const { type, name, routine } of uses.filter((use) => use.type.startsWith("anim"))) {
    const file = resources.file(type, name, routine.unit.file);
    if (!file || inflation.sources.has(file)) continue;
    inflation.sources.add(file);
    for (const element of flatten(resources.xml(file)).filter((found) => found.name !== "set")) {
      const [own, set] = [element, element.parent ?? element].map((each) =>
        inflation.attributesOf(each, file),
      );
      inflation.animations.push({
        property: own?.get("propertyName") ?? element.name,
        durationMs: own?.number("duration") ?? set?.number("duration"),
        delayMs: own?.number("startOffset"),
        easing: own?.name("interpolator") ?? set?.name("interpolator"),
        trigger: routine.name,
        at: { file, line: element.line },
      });
    }
  }
}
