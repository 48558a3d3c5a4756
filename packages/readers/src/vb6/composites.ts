// Controls whose parts are properties: tab pages, toolbar buttons and status panels.
import type { Bounds, Widget } from "@screens/model";
import { readCaption } from "../code/caption.ts";
import { inset, moved, surrounds, textWidth } from "../desktop/docking.ts";
import type { Values } from "./binary-file.ts";
import type { Block } from "./form-file.ts";
import { isParked, pixels } from "./style.ts";

const MEMBERSHIP = /^tab\((\d+)\)\.control\(\d+\)$/;
const STRIP_HEIGHT = 22;
const MAX_TABS = 100;
const BUTTON_STYLES = { separator: 3, placeholder: 4 };

export interface Built {
  block: Block;
  widgets: Widget[];
}

function partOf(owner: Widget, name: string, part: Pick<Widget, "role"> & Partial<Widget>): Widget {
  return { id: `${owner.id}.${name}`, legacyClass: owner.legacyClass, at: owner.at, ...part };
}

function sizeOf({ bounds }: Widget): Bounds {
  return { width: 0, height: 0, ...bounds, x: 0, y: 0 };
}

/** An SSTab holds the controls of all its pages, and lists which page each is on. */
export function pagesOf(tabs: Widget, block: Block, children: Built[], values: Values): Widget[] {
  const count = Math.min(block.number("tabs") ?? 3, MAX_TABS);
  const rows = Math.ceil(count / (block.number("tabsperrow") || 3));
  // In the style of a property page, the strip is as high as its text.
  const strip =
    rows * (block.flag("style") ? STRIP_HEIGHT : pixels(block.number("tabheight") ?? 300));
  const below = block.number("taborientation") === 1;
  const area = inset(sizeOf(tabs), below ? [0, 0, strip, 0] : [strip, 0, 0, 0]);
  const active = block.number("tab") ?? 0;
  tabs.tabStrip = below ? "bottom" : "top";
  const pages = Array.from({ length: count }, (_, index) =>
    partOf(tabs, `Tab(${index})`, {
      role: "tab",
      ...readCaption(values.text(block, `tabcaption(${index})`) ?? ""),
      bounds: area,
      checked: index === active || undefined,
      disabled: block.flag(`tabenabled(${index})`) === false || undefined,
    }),
  );
  const pageOf = new Map<string | undefined, number>();
  for (const key of block.properties.keys()) {
    const index = MEMBERSHIP.exec(key)?.[1];
    if (index) pageOf.set(block.quoted(key)?.toLowerCase(), Number(index));
  }
  for (const child of children) {
    const listed = pages[pageOf.get(child.block.id.toLowerCase()) ?? -1];
    const page = listed ?? pages[active] ?? pages[0];
    for (const widget of child.widgets) {
      if (!listed && isParked(child.block)) {
        widget.hidden = true;
        values.reading.leaveOpen(widget, `No page of ${tabs.id} lists this control`);
      }
      if (page) (page.children ??= []).push(moved(widget, 0, -area.y));
    }
  }
  return pages;
}

export function stripPages(tabs: Widget, block: Block): Widget[] {
  tabs.tabStrip = "top";
  return (block.group("Tabs")?.groups ?? []).map((tab, index) =>
    partOf(tabs, `Tabs(${index + 1})`, {
      role: "tab",
      ...readCaption(tab.quoted("caption") ?? ""),
      hint: tab.quoted("tooltiptext") || undefined,
      bounds: inset(sizeOf(tabs), [STRIP_HEIGHT, 0, 0, 0]),
      checked: index === 0 || undefined,
    }),
  );
}

/** A TabStrip holds nothing: code shows one of the frames that lie over it, usually one to a tab. */
export function fillStrip(tabs: Widget, siblings: Widget[]): Widget[] {
  const { bounds, children: pages = [] } = tabs;
  const over = siblings.filter(
    (other) => bounds && other.bounds && surrounds(bounds, other.bounds),
  );
  const frames = over.length === pages.length && over.every(({ children }) => children);
  if (!bounds || !(frames || pages.length === 1)) return siblings;
  const ordered = frames
    ? over.toSorted((left, right) => left.id.localeCompare(right.id, "en", { numeric: true }))
    : over;
  for (const [index, widget] of ordered.entries()) {
    const page = pages[frames ? index : 0];
    if (frames) widget.hidden = undefined;
    if (page) (page.children ??= []).push(moved(widget, -bounds.x, -bounds.y - STRIP_HEIGHT));
  }
  const taken = new Set(over);
  return siblings.filter((sibling) => !taken.has(sibling));
}

/** Names each part as code reaches it: by its place, counted from 1, and by its key. */
function named(part: Widget, owner: Widget, path: string, group: Block, values: Values): Widget {
  values.reading.name(`${owner.id}.${path}`, part);
  const key = group.quoted("key");
  if (key) values.reading.name(`${owner.id}.${path.replace(/\d+/, key)}`, part);
  return part;
}

export function toolButtons(bar: Widget, block: Block, form: Block[], values: Values): Widget[] {
  const list = form.find(({ name }) => name === block.quoted("imagelist"));
  const images = list?.group("Images")?.groups ?? [];
  const height = pixels(block.number("buttonheight") ?? 330);
  let x = 0;
  return (block.group("Buttons")?.groups ?? []).map((button, index) => {
    const style = button.number("style") ?? 0;
    const caption = readCaption(button.quoted("caption") ?? "");
    const parts = style === BUTTON_STYLES.separator || style === BUTTON_STYLES.placeholder;
    const usual = Math.max(pixels(block.number("buttonwidth") ?? 345), textWidth(caption.text));
    const bounds = { x, y: 0, width: parts ? 8 : usual, height };
    const key = button.quoted("imagekey");
    const place = key
      ? images.findIndex((image) => image.quoted("key") === key) + 1
      : button.number("imageindex");
    const picture = place ? values.picture(images[place - 1], true) : undefined;
    const hidden = button.flag("visible") === false || undefined;
    if (!hidden) x += bounds.width;
    const part = partOf(bar, `Buttons(${button.quoted("key") || index + 1})`, {
      role: parts ? "separator" : "button",
      ...(caption.text && caption),
      hint: button.quoted("tooltiptext") || undefined,
      image: picture
        ? { ...values.reading.picture(`${list?.name}(${place})`, picture), edge: "top" }
        : undefined,
      iconOnly: (!parts && !caption.text) || undefined,
      disabled: button.flag("enabled") === false || undefined,
      hidden,
      bounds,
    });
    return named(part, bar, `Buttons[${index + 1}]`, button, values);
  });
}

export function statusPanels(bar: Widget, block: Block, values: Values): Widget[] {
  const simple = block.quoted("simpletext");
  const size = sizeOf(bar);
  if (simple && block.flag("style"))
    return [partOf(bar, "SimpleText", { role: "label", text: simple, bounds: size })];
  let x = 0;
  return (block.group("Panels")?.groups ?? []).map((panel, index) => {
    const bounds = { ...size, x, width: pixels(panel.number("width") ?? 1440) };
    x += bounds.width;
    const part = partOf(bar, `Panels(${index + 1})`, {
      role: "label",
      text: panel.quoted("text") || undefined,
      hint: panel.quoted("tooltiptext") || undefined,
      style: { verticalAlign: "center" },
      bounds,
    });
    return named(part, bar, `Panels[${index + 1}]`, panel, values);
  });
}
