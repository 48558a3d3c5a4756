import { posix } from "node:path";
import {
  type LegacyScreen,
  legacyScreen,
  Role,
  type Transition,
  type Variant,
  type Widget,
} from "@screens/model";
import type { Destination } from "../code/screen-code.ts";
import type { CodeUnit } from "../code/syntax/tree.ts";
import type { Reading } from "../family.ts";
import { readPhoneCode } from "../phone/behaviour.ts";
import { PHONE, phoneWindow } from "../phone/window.ts";
import { addAnimations, addBuiltRows, addLayouts, addMenus } from "./additions.ts";
import { BY_ACTION, BY_ID } from "./idioms.ts";
import { Inflation } from "./inflation.ts";
import type { AndroidInventory, AndroidScreen } from "./inventory.ts";
import { readLayout } from "./layout.ts";
import { readPreferences } from "./preferences.ts";
import { type AndroidProject, squeezed } from "./project.ts";
import { resourceFile } from "./resources.ts";

const START_UP = new Set([
  "onCreate",
  "onCreateView",
  "onViewCreated",
  "onCreateDialog",
  "onCreatePreferences",
  "onActivityCreated",
  "onStart",
  "onResume",
  "init",
]);
const THE_BAR = /^(get)?(support)?ActionBar$/i;
/** What holds views under their ids: a view binding, or the root of an inflated layout. */
const HOLDS_VIEWS = /binding|^(b|view|ui)$/i;

export function originOf({ at }: AndroidScreen): string {
  return /\.kt$/i.test(at.file) ? "android-xml-kotlin" : "android-xml-java";
}

function gathered(
  inflation: Inflation,
): Partial<LegacyScreen> & Pick<LegacyScreen, "body" | "surface"> {
  return {
    surface: "phone",
    body: { kind: "widgets", root: inflation.root },
    uses: [...inflation.parts],
    excluded: inflation.excluded,
    animations: inflation.animations,
    unresolved: inflation.unresolved,
    assets: Object.fromEntries(inflation.assets),
    catalog: Object.fromEntries(inflation.catalog),
    interpolations: Object.fromEntries(inflation.interpolations),
  };
}

function fill(inflation: Inflation, content: Widget | undefined): void {
  if (content)
    inflation.root.children?.push(Object.assign(content, { grow: 1, alignSelf: undefined }));
}

function readPart(file: string, origin: string, project: AndroidProject): LegacyScreen {
  const [name, at] = [posix.parse(file).name, { file, line: 1 }];
  const inflation = new Inflation(project, {
    ...phoneWindow(name, at),
    role: "panel",
    bounds: undefined,
  });
  fill(inflation, readLayout(file, inflation));
  return legacyScreen({
    key: file,
    origin,
    name,
    kind: "detail",
    at,
    sources: [...inflation.sources],
    ...gathered(inflation),
  });
}

/** EC-08: the same layout for another orientation, size or version. */
function variantsOf(
  { content = "", declared, at }: AndroidScreen,
  inflation: Inflation,
): Variant[] {
  const { project } = inflation;
  const others = project.resources
    .versions("layout", resourceFile(content)?.name ?? "")
    .filter(({ file, qualifier }) => qualifier && file !== content);
  return others.map(({ file, qualifier = "" }) => {
    const size = /land/.test(qualifier)
      ? { width: PHONE.height, height: PHONE.width }
      : /large|w\d+dp/.test(qualifier)
        ? { width: 600, height: 900 }
        : PHONE;
    const own = new Inflation(project, {
      ...phoneWindow(declared.name, at, size),
      text: inflation.root.text,
    });
    fill(own, readLayout(file, own));
    for (const source of own.sources) inflation.sources.add(source);
    for (const part of own.parts) inflation.parts.add(part);
    for (const [key, entry] of own.catalog) inflation.catalog.set(key, entry);
    for (const [key, address] of own.assets) inflation.assets.set(key, address);
    return {
      name: qualifier,
      when: `The device matches the qualifier ${qualifier}.`,
      at: { file, line: 1 },
      root: own.root,
    };
  });
}

function widgetFinder(
  { ancestry }: AndroidScreen,
  { byId, root, project }: Inflation,
): (path: string) => Widget[] {
  const aliases = new Map(
    ancestry.toReversed().flatMap(({ declared }) => project.aliasesOf(declared)),
  );
  const bound = new Map([...byId].map(([id, widgets]) => [squeezed(id), widgets]));
  return (path) => {
    const [last = "", ...before] = path.split(".").reverse();
    if (THE_BAR.test(last)) return [root];
    const id = last.startsWith(BY_ID)
      ? last.slice(1)
      : before.length === 0
        ? aliases.get(last)
        : undefined;
    if (id !== undefined) return byId.get(id) ?? [];
    const isHeld =
      before.length === 0 ||
      (HOLDS_VIEWS.test(before.at(-1) ?? "") &&
        !/^(text|hint|title)$/.test(before.length > 1 ? last : ""));
    return (isHeld && bound.get(squeezed(last))) || [];
  };
}

function destinationFinder({
  project,
  byClass,
}: AndroidInventory): (name: string, from: CodeUnit) => Destination | undefined {
  const byAction = new Map(
    [...project.manifest.destinations].map(([id, name]) => [BY_ACTION + squeezed(id), name]),
  );
  return (name, from) => {
    const className = name.startsWith(BY_ACTION)
      ? byAction.get(BY_ACTION + squeezed(name.slice(BY_ACTION.length)))
      : name;
    const declared = project.program.classNamed(className ?? "", from);
    const screen = declared && byClass.get(declared);
    if (screen) return { to: screen.key, external: false };
    return className?.endsWith("Activity") && className !== "Activity"
      ? { to: className, external: true }
      : undefined;
  };
}

export function readScreen(found: AndroidScreen, inventory: AndroidInventory): Reading {
  const { project } = inventory;
  const { key, declared, ancestry, kind, at, content, uses } = found;
  const declaration = project.manifest.declarations.get(declared.name);
  const root = phoneWindow(declared.name, at);
  const inflation = new Inflation(project, root);
  inflation.sources.add(at.file);
  root.text = declaration && inflation.text(declaration.titled, "label");

  fill(inflation, content ? readLayout(content, inflation) : undefined);
  const preferences = new Set(
    uses
      .filter(({ type, callee = "" }) => type === "xml" && callee.endsWith("Resource"))
      .flatMap(({ name }) => project.resources.file("xml", name, at.file) ?? []),
  );
  for (const file of preferences) fill(inflation, readPreferences(file, inflation));
  if (root.children?.length === 0)
    fill(inflation, { id: "list", role: "list", legacyClass: "ListView", at });
  addBuiltRows(found, inflation);
  addLayouts(found, inflation);
  addMenus(found, inflation);
  addAnimations(found, inflation);
  const variants = variantsOf(found, inflation);

  const destinationOf = destinationFinder(inventory);
  const entry = declaration?.entry ?? false;
  const roleOf = (className: string): Role | undefined =>
    Role.exclude(["custom"]).safeParse(project.kindOf(className)).data;
  const phone = {
    ancestry,
    root,
    entry,
    hookups: project.hookups,
    declared: inflation.events,
    startUp: START_UP,
    widgetsNamed: widgetFinder(found, inflation),
    destinationOf,
    roleOf,
  };
  const code = readPhoneCode(phone, project.effects);

  const led = new Set(code.transitions.map(({ to }) => to));
  const links = [
    ...inflation.links,
    ...project.manifest.actions
      .filter(({ from }) => from === declared.name)
      .map(({ to, at: place }) => ({ className: to, control: undefined, at: place })),
  ];
  const declaredTransitions = links.flatMap(({ className, control, at: place }): Transition[] => {
    const to = destinationOf(className, declared.unit)?.to;
    return to && (control || !led.has(to)) ? [{ kind: "open", to, control, at: place }] : [];
  });
  const absent = Object.entries(code.catalog).filter(([, { text }]) => text === "");
  const known = Object.entries(code.catalog).filter(([, { text }]) => text !== "");
  const own = gathered(inflation);
  const origin = originOf(found);
  const isNamed = declaration !== undefined || project.isNamedElsewhere(declared);
  const screen = legacyScreen({
    ...own,
    ...code,
    key,
    origin,
    name: declared.name,
    title: root.text ?? root.textChanges?.[0]?.text,
    kind,
    at,
    entry: entry || undefined,
    unreferenced: !isNamed || undefined,
    variants,
    sources: [
      ...new Set([
        ...inflation.sources,
        ...code.sources,
        ...ancestry.flatMap((link) => link.declared?.unit.file ?? []),
        ...known.map(([, { file }]) => file),
      ]),
    ],
    transitions: [...code.transitions, ...declaredTransitions],
    catalog: { ...own.catalog, ...Object.fromEntries(known) },
    interpolations: { ...own.interpolations, ...code.interpolations },
    unresolved: [
      ...inflation.unresolved,
      ...code.unresolved,
      ...absent.map(([name]) => ({
        what: `The text of R.string.${name} is in a library outside this tree.`,
        at,
      })),
    ],
  });
  return { screen, parts: [...inflation.parts].map((file) => readPart(file, origin, project)) };
}
