import {
  flatten,
  isWorded,
  isField,
  type LegacyScreen,
  legacyScreen,
  type Widget,
} from "@screens/model";
import type { Reading } from "../family.ts";
import { perSource } from "../source/source.ts";
import type { Behaviour } from "./behaviour/findings.ts";
import { readBehaviour } from "./behaviour/read-behaviour.ts";
import type { Inventory, Page } from "./inventory.ts";
import { Controls, partOf } from "./markup/controls.ts";
import { documentOf } from "./markup/document.ts";
import { Flow } from "./markup/flow.ts";
import { pictureSize } from "./markup/pictures.ts";
import { elementsIn, parsePage } from "./markup/tree.ts";
import { Wording } from "./markup/wording.ts";
import { routesOf } from "./routes.ts";
import { stemOf } from "./site/paths.ts";
import { Cascade } from "./styles/cascade.ts";

/** The shared parts met so far, by their file and then by what they hold. */
const partsOf = perSource(() => new Map<string, Map<string, LegacyScreen>>());
/** An include that differs on every page is written out in each, past this many forms of it. */
const MOST_FORMS = 8;

/** `for` names an element's id, which is its widget's only outside an include. */
function resolveLabels(widgets: Widget[], controls: Controls): void {
  const fields = [...controls.made].filter(([{ role }]) => isField(role)).reverse();
  const ids = new Map(
    fields.flatMap(([{ id }, element]) => [
      [controls.attribute(element, "id"), id],
      [id, id],
    ]),
  );
  const shown = new Set(widgets.map(({ id }) => id));
  for (const widget of widgets) {
    const id = widget.labelFor && ids.get(widget.labelFor);
    widget.labelFor = id && shown.has(id) ? id : undefined;
  }
}

/** Makes a shared part of each include's panel. Its links and events go with it. */
function shareParts(
  page: Page,
  { parts, controls }: Flow,
  behaviour: Behaviour,
  { site }: Inventory,
): LegacyScreen[] {
  return [...parts].flatMap(([panel, file]) => {
    const inside = flatten(panel).slice(1);
    const ids = new Set(inside.map(({ id }) => id));
    const isInside = ({ control }: { control?: string | undefined }): boolean =>
      ids.has(control ?? "");
    const own = (id: string): string => (ids.has(id) ? id.slice(panel.id.length + 1) : id);
    const detached = (widget: Widget): Widget => ({
      ...widget,
      id: own(widget.id),
      labelFor: widget.labelFor && own(widget.labelFor),
      children: widget.children?.map(detached),
    });
    const moved = <Act extends { control?: string | undefined }>(act: Act): Act => ({
      ...act,
      control: act.control && own(act.control),
    });
    const content = {
      children: panel.children?.map(detached),
      transitions: behaviour.transitions.filter(isInside).map(moved),
      events: behaviour.events.filter(isInside).map(moved),
    };
    const wording = controls.wording.usedBy(content);
    const forms = partsOf(site.source).get(file) ?? new Map<string, LegacyScreen>();
    partsOf(site.source).set(file, forms);
    const identity = JSON.stringify([content, wording.catalog]);
    if (!forms.has(identity) && forms.size < MOST_FORMS) {
      const suffix = forms.size > 0 ? `#${forms.size + 1}` : "";
      const { children, ...acts } = content;
      const at = { file, line: panel.at.file === file ? panel.at.line : 1 };
      const root: Widget = {
        id: stemOf(file),
        role: "panel",
        legacyClass: "include",
        at,
        layout: panel.layout,
        children,
      };
      const sources = [...new Set([file, ...inside.map((widget) => widget.at.file)])];
      forms.set(
        identity,
        legacyScreen({
          key: file + suffix,
          origin: page.origin,
          name: stemOf(file) + suffix,
          kind: "page",
          surface: "page",
          at,
          sources,
          body: { kind: "widgets", root },
          ...acts,
          ...wording,
        }),
      );
    }
    const part = forms.get(identity);
    if (!part) return [];
    panel.embeds = part.key;
    behaviour.transitions = behaviour.transitions.filter((each) => !isInside(each));
    behaviour.events = behaviour.events.filter((each) => !isInside(each));
    return part;
  });
}

function withoutParts(widget: Widget): Widget {
  return { ...widget, children: widget.embeds ? undefined : widget.children?.map(withoutParts) };
}

export function readPage(page: Page, inventory: Inventory): Reading {
  const { site } = inventory;
  const { file, origin } = page;
  const routes = routesOf(site.source, inventory);
  const tree = parsePage(page.markup, site.marks, file);
  const elements = elementsIn(tree);
  const cascade = new Cascade(elements, site, file);
  const wording = new Wording(site.marks);
  const controls = new Controls(wording, cascade, (picture) => pictureSize(picture, site, file));
  const flow = new Flow(controls);
  const body = elements.find(({ name }) => name === "body");
  const at = { file, line: 1 };
  const root: Widget = {
    id: "#page",
    role: "window",
    legacyClass: "body",
    at,
    layout: { kind: "stack", direction: "column" },
    style: body && cascade.styleOf(body),
    children: flow.content(tree),
  };
  const widgets = flatten(root);
  resolveLabels(widgets, controls);

  const { behaviour, sources } = readBehaviour(page, elements, flow, routes);
  const parts = shareParts(page, flow, behaviour, inventory);
  const titles = elements
    .filter(({ name }) => name === "title")
    .map((title) => wording.write(controls.textIn(title)));
  const heading = widgets.find(
    (widget) => widget.role === "heading" && widget.at.file === file,
  )?.text;
  const title = titles.find((text) => isWorded(text ?? "")) ?? heading;
  const frame = [body, ...elements]
    .flatMap((element) => (element && partOf(element)) ?? [])
    .find((each) => parts.some((part) => part.at.file === each));
  const variants = cascade.variants();
  const animations = [...behaviour.animations, ...cascade.animations(elements)];
  const used = wording.usedBy([title, withoutParts(root), behaviour]);
  const cited = [...widgets, ...variants, ...animations].map((each) => each.at.file);
  const posted = new Set(
    behaviour.requests.flatMap(({ method, fields }) => (method === "POST" ? fields : [])),
  );
  const screen = legacyScreen({
    key: file,
    origin,
    name: routes.nameOf(file),
    title,
    kind: "page",
    surface: "page",
    at,
    sources: [
      ...new Set([
        file,
        ...cited,
        ...[...page.included].filter((each) => /\.(cs|vb|master|ascx)$/i.test(each)),
        ...sources,
        ...Object.values(used.catalog).map((entry) => entry.file),
        ...cascade.files.filter((each) => !site.isLibrary(each)),
      ]),
    ].filter(Boolean),
    entry: routes.entry === file || undefined,
    unreferenced: routes.isUnreferenced(file) || undefined,
    route: routes.routeOf(file, posted),
    layout: parts.find((part) => part.at.file === frame)?.key,
    body: { kind: "widgets", root },
    uses: [...new Set(parts.map(({ key }) => key))],
    ...behaviour,
    animations,
    variants,
    ...used,
    document: documentOf(tree, body, cascade.rules, site, file),
  });
  return { screen, parts };
}
