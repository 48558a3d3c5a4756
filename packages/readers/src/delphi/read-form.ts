import { flatten, type LegacyScreen, legacyScreen, type Variant } from "@screens/model";
import { perSource } from "../source/source.ts";
import { readCodeBehind } from "./code-behind.ts";
import { designOf, merge } from "./inheritance.ts";
import { type Inventory, screenKindOf } from "./inventory.ts";
import { type Form, lineageOf, projectOf } from "./project.ts";
import { ReadingContext } from "./reading-context.ts";
import { buildWindow } from "./widgets.ts";

export function originOf(form: Form): string {
  return form.fireMonkey ? "delphi-firemonkey" : "delphi-vcl";
}

/** The base form and the frames that a form is made from. */
export function partsOf(form: Form, { project }: Inventory): Form[] {
  const frames = flatten(designOf(form, project).root).flatMap(({ frame }) => frame ?? []);
  return [...new Set([...lineageOf(form), ...frames.flatMap(lineageOf)])].slice(1);
}

function variantsOf(master: ReadingContext): Variant[] {
  const { form, design, project, classify } = master;
  return form.views.map(({ name, root }) => {
    const context = new ReadingContext(form, merge(form, root, design, project), project, classify);
    const window = buildWindow(context);
    for (const [key, address] of context.assets) master.assets.getOrInsert(key, address);
    return { name, when: `the device matches the ${name} view`, at: root.at, root: window };
  });
}

/** One narrow dialog does not make a desktop application a phone's: most of its forms must be. */
const isForPhone = perSource((source): boolean => {
  const forms = [...projectOf(source).forms.values()].filter(
    ({ fireMonkey, kind }) => fireMonkey && kind === "form",
  );
  const upright = forms.filter(({ views, root: { properties } }) => {
    const width = properties.number("ClientWidth") ?? 640;
    return views.length > 0 || (width <= 480 && (properties.number("ClientHeight") ?? 0) > width);
  });
  return upright.length * 2 > forms.length;
});

const read = new WeakMap<Form, LegacyScreen>();

export function readForm(form: Form, inventory: Inventory): LegacyScreen {
  const known = read.get(form);
  if (known) return known;
  const { project, classify } = inventory;
  const context = new ReadingContext(form, designOf(form, project), project, classify);
  const root = buildWindow(context);
  const variants = variantsOf(context);
  const behaviour = readCodeBehind(context, root, inventory);
  const parts = partsOf(form, inventory);
  const files = [form, ...parts].flatMap(({ file, unit, views }) => [
    file,
    ...(unit ? [unit.file] : []),
    ...views.map((view) => view.root.at.file),
  ]);
  // Columns that code adds answer the question of which a grid has.
  const settled = new Set(flatten(root).flatMap(({ id, columns }) => (columns ? id : [])));
  const screen = legacyScreen({
    ...behaviour,
    key: form.file,
    origin: originOf(form),
    name: root.id,
    title: root.text,
    kind: screenKindOf(form, project),
    surface: form.fireMonkey && isForPhone(project.source) ? "phone" : "desktop",
    at: root.at,
    sources: [...new Set([...files, ...context.sources, ...behaviour.sources])],
    body: { kind: "widgets", root },
    uses: parts.map(({ file }) => file),
    animations: context.animations,
    variants,
    unresolved: [
      ...context.unresolved.filter(({ control }) => !settled.has(control ?? "")),
      ...behaviour.unresolved,
    ],
    excluded: context.excluded,
    assets: Object.fromEntries(context.assets),
  });
  read.set(form, screen);
  return screen;
}
