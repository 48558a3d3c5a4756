// Makes the tree say what the eye sees, before labels and rows are looked for.
import { type Bounds, isField, type Role, type Widget } from "@screens/model";
import { cutSpreadLabels } from "../labels/spread-labels.ts";
import { area, bottom, coverage, placedAmong, shifted, TopIndex } from "./geometry.ts";

const HOLDER_SUFFIX = "#holder";
const CHILDLESS: ReadonlySet<Role> = new Set([
  "label",
  "heading",
  "image",
  "separator",
  "progress",
]);

/** Whether we made this panel, to hold a control together with the children that it had. */
export function isHolder({ id }: Widget): boolean {
  return id.endsWith(HOLDER_SUFFIX);
}

export function regroup(widget: Widget): Widget {
  if (!widget.children?.length) return widget;
  const children = widget.children.map(regroup);
  if (CHILDLESS.has(widget.role) || isField(widget.role)) return hold(widget, children);
  return { ...widget, children: widget.layout ? children : enclose(cutSpreadLabels(children)) };
}

/** Some toolkits let any control have children. These become its neighbours in a new panel. */
function hold(widget: Widget, children: Widget[]): Widget {
  const { id, legacyClass, at, bounds, size, dock, cell, grow, tabOrder } = widget;
  const { hidden, visibleWhen, repeat, ...own } = widget;
  const inner = { ...own, bounds: bounds && { ...bounds, x: 0, y: 0 }, dock: undefined };
  return {
    id: id + HOLDER_SUFFIX,
    role: "panel",
    legacyClass,
    at,
    bounds,
    size,
    dock,
    cell,
    grow,
    tabOrder,
    hidden,
    visibleWhen,
    repeat,
    children: [{ ...inner, children: undefined }, ...children],
  };
}

function isFrame({ role, children, hidden }: Widget): boolean {
  return (role === "bevel" || role === "group") && !children?.length && !hidden;
}

/** Moves each control into the smallest bevel or empty group box that is drawn around it. */
function enclose(siblings: Widget[]): Widget[] {
  if (!siblings.some(isFrame)) return siblings;
  const placed = placedAmong(siblings);
  const index = new TopIndex(placed);
  const frames = placed.filter(({ widget }) => isFrame(widget));
  const members = new Map<Widget, Widget[]>();
  const enclosed = new Set<Widget>();
  for (const frame of frames.sort((a, b) => area(a.box) - area(b.box))) {
    const inside = index
      .between(frame.box.y - 8, bottom(frame.box))
      .filter(({ widget, box }) => !enclosed.has(widget) && !widget.dock && fits(box, frame.box))
      .map(({ widget }) => widget);
    members.set(frame.widget, inside);
    for (const widget of inside) enclosed.add(widget);
  }

  const rebuild = (widget: Widget, origin?: Bounds): Widget => {
    const { bounds } = widget;
    const inside = members.get(widget);
    return {
      ...widget,
      bounds: bounds && origin ? shifted(bounds, -origin.x, -origin.y) : bounds,
      children: inside?.map((member) => rebuild(member, bounds)) ?? widget.children,
    };
  };
  return siblings.filter((widget) => !enclosed.has(widget)).map((widget) => rebuild(widget));
}

function fits(box: Bounds, frame: Bounds): boolean {
  return area(box) < area(frame) && coverage(box, frame) >= 0.7;
}
