// The designer stores the place of docked controls too, but it is stale in inherited forms and in
// user controls that a host resizes. So docking is worked out again.
import { type Bounds, Edge, type Insets, type Track, type Widget } from "@screens/model";
import { docked, inset, roomLeft } from "../desktop/docking.ts";
import type { Component } from "./design.ts";
import type { Value } from "./value.ts";

export interface Placed {
  component: Component;
  widget: Widget;
}

const GROUP_CAPTION = 13;
const TAB_STRIP = 22;
const SPLITTER = 4;

export function storedBounds(component: Component, usual: readonly number[] = [100, 23]): Bounds {
  const [x = component.number("Left") ?? 0, y = component.number("Top") ?? 0] =
    component.get("Location")?.numbers ?? [];
  const [
    width = component.number("Width") ?? usual[0] ?? 0,
    height = component.number("Height") ?? usual[1] ?? 0,
  ] = component.get("ClientSize", "Size")?.numbers ?? [];
  return { x, y, width, height };
}

/** A container whose size is not stored is as large as what it holds. */
export function grownAround(bounds: Bounds, children: Widget[]): Bounds {
  return children.reduce(
    (whole, { bounds: box = { x: 0, y: 0, width: 0, height: 0 } }) => ({
      ...whole,
      width: Math.max(whole.width, box.x + box.width),
      height: Math.max(whole.height, box.y + box.height),
    }),
    bounds,
  );
}

export function dockOf(component: Component): Widget["dock"] {
  const word = component.word("Dock")?.toLowerCase();
  return word === "fill" ? word : Edge.safeParse(word).data;
}

export function anchorsOf(component: Component): Edge[] | undefined {
  const words = component.get("Anchor")?.words.map((word) => word.toLowerCase());
  return words && Edge.options.filter((edge) => words.includes(edge));
}

function paddingOf(component: Component, usual = 0): Insets {
  const [left = usual, top = left, right = left, bottom = left] =
    component.get("Padding")?.numbers ?? [];
  return [top, right, bottom, left];
}

function trackOf({ words, numbers: [size = 0] }: Value): Track {
  return words.includes("Percent") ? { share: size } : words.includes("Absolute") ? size : "auto";
}

function inFlow({ widget }: Placed): void {
  const { bounds, dock, anchors } = widget;
  const stretches =
    dock === "fill" || dock === "top" || (anchors?.includes("left") && anchors.includes("right"));
  widget.size = { width: stretches ? undefined : bounds?.width, height: bounds?.height };
}

function inCells(table: Placed, children: Placed[]): void {
  const tracks = (name: string): Track[] =>
    table.component.collections.get(name)?.map(trackOf) ?? [];
  const columns = tracks("ColumnStyles").slice(0, table.component.number("ColumnCount"));
  table.widget.layout = {
    kind: "grid",
    columns,
    rows: tracks("RowStyles").slice(0, table.component.number("RowCount")),
  };
  for (const [index, child] of children.entries()) {
    const { component, widget } = child;
    widget.cell = {
      column: component.number("Column") ?? index % columns.length,
      row: component.number("Row") ?? Math.floor(index / columns.length),
      ...(component.get("ColumnSpan") && { columnSpan: component.number("ColumnSpan") }),
      ...(component.get("RowSpan") && { rowSpan: component.number("RowSpan") }),
    };
    inFlow(child);
  }
}

function split({ component }: Placed, area: Bounds, children: Placed[]): void {
  const distance = component.number("SplitterDistance") ?? 50;
  const dock = component.word("Orientation") === "Horizontal" ? "top" : "left";
  const size = { width: distance, height: distance };
  for (const { component: panel, widget } of children) {
    const isFirst = panel.id.endsWith("1");
    widget.dock = isFirst ? dock : "fill";
    widget.bounds = isFirst
      ? docked(area, dock, size)
      : roomLeft(area, dock, { width: distance + SPLITTER, height: distance + SPLITTER });
  }
}

/** Places the children, which are in the designer's order: the one in front first. */
export function arrange(parent: Placed, children: Placed[]): void {
  const { component, widget } = parent;
  const whole = { width: 0, height: 0, ...widget.bounds, x: 0, y: 0 };
  const unplaced = children.every(
    (child) => !child.component.get("Location", "Left", "Top") && !child.widget.dock,
  );
  if (widget.role === "tabs") {
    for (const { widget: page, component: saved } of children) {
      // The designer does not resize a page that it never showed.
      const isStale = (page.bounds?.width ?? 0) < whole.width / 2;
      if (page.role === "tab" && (isStale || !saved.get("Location")))
        page.bounds = inset(whole, [TAB_STRIP, 4, 4, 4]);
    }
  } else if (component.className.endsWith("SplitContainer")) split(parent, whole, children);
  else if (
    component.collections.get("ColumnStyles")?.length &&
    component.number("ColumnCount") !== 0
  )
    inCells(parent, children);
  else if (
    unplaced &&
    (children.length > 1 || widget.role === "toolbar" || widget.role === "statusBar")
  ) {
    const across =
      widget.role === "toolbar" ||
      widget.role === "statusBar" ||
      (component.className.startsWith("Flow") && component.word("FlowDirection") !== "TopDown");
    widget.layout = { kind: "stack", direction: across ? "row" : "column", wrap: across, gap: 2 };
    children.forEach(inFlow);
  } else if (!/(Flow|Table)LayoutPanel$/.test(component.className)) {
    const caption = widget.role === "group" ? GROUP_CAPTION : 0;
    let room = inset(inset(whole, paddingOf(component, caption && 3)), [caption, 0, 0, 0]);
    for (const { widget: child } of children.toReversed()) {
      if (!child.dock || !child.bounds) continue;
      child.bounds = docked(room, child.dock, child.bounds);
      if (!child.hidden) room = roomLeft(room, child.dock, child.bounds);
    }
  }
}
