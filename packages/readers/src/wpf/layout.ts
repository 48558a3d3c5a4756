import { Edge, isField, type Layout, type Track, type Widget } from "@screens/model";
import { unlessEmpty } from "../desktop/compact.ts";
import { textWidth } from "../desktop/docking.ts";
import { decimalIn } from "../source/numbers.ts";
import type { XmlElement } from "../source/xml.ts";
import { propertyElement } from "./markup.ts";
import type { Properties } from "./properties.ts";
import { ALIGNMENTS, LABEL_PADDING } from "./style.ts";

export interface Placed {
  element: XmlElement;
  widget: Widget;
}

const LINE = 23;

function tracksOf(grid: XmlElement, kind: "Row" | "Column", properties: Properties): Track[] {
  const definitions = propertyElement(grid, `${kind}Definitions`)?.children ?? [];
  const tracks = definitions.map((definition): Track => {
    const name = kind === "Row" ? "Height" : "Width";
    const size = definition.attributes.has(name)
      ? (properties.plain(definition, name) ?? "Auto")
      : "*";
    const value = decimalIn(size);
    return size.endsWith("*")
      ? { share: Number.isNaN(value) ? 1 : value }
      : Number.isNaN(value)
        ? "auto"
        : value;
  });
  return tracks.length > 0 ? tracks : [{ share: 1 }];
}

/** On a canvas, or in a grid of one cell where a designer placed each control by its margins. */
function placeAbsolutely(parent: Widget, children: Placed[], properties: Properties): void {
  const room = { width: 0, height: 0, ...parent.bounds };
  for (const { element, widget } of children) {
    const { margin: [top, right, bottom, left] = [0, 0, 0, 0], ...style } = widget.style ?? {};
    const along = (
      alignment: string | undefined,
      before: number,
      after: number,
      whole: number,
      given: number | undefined,
      usual: number,
    ): [number, number] => {
      const side = ALIGNMENTS.get(alignment);
      const length =
        given ?? (side || whole === 0 ? usual : Math.max(usual, whole - before - after));
      const free = Math.max(0, whole - before - after - length);
      return [before + (side === "end" ? free : side === "start" ? 0 : free / 2), length];
    };
    const onCanvas = element.parent?.name === "Canvas";
    const side = (name: string): string | undefined =>
      onCanvas ? "Left" : properties.plain(element, name);
    const words = widget.text
      ? textWidth(widget.text.replace(/\{\{.*?\}\}/g, "a few words")) + 2 * LABEL_PADDING
      : 120;
    const padded = widget.role === "checkBox" || widget.role === "radio" ? words + 16 : words;
    const [x, width] = along(
      side("HorizontalAlignment"),
      left + (properties.number(element, "Canvas.Left") ?? 0),
      right,
      room.width,
      widget.size?.width,
      padded,
    );
    const [y, height] = along(
      side("VerticalAlignment"),
      top + (properties.number(element, "Canvas.Top") ?? 0),
      bottom,
      room.height,
      widget.size?.height,
      element.name === "TextBlock" ? 16 : LINE,
    );
    Object.assign(widget, {
      bounds: { x, y, width, height },
      size: undefined,
      style: unlessEmpty(style),
    });
  }
  const reach = (edge: (box: NonNullable<Widget["bounds"]>) => number): number =>
    children.reduce((most, { widget: { bounds } }) => Math.max(most, bounds ? edge(bounds) : 0), 0);
  if (!parent.bounds)
    parent.size = {
      width: parent.size?.width ?? reach(({ x, width }) => x + width),
      height: parent.size?.height ?? reach(({ y, height }) => y + height),
    };
}

function layoutOf(
  element: XmlElement,
  kind: string,
  count: number,
  properties: Properties,
): Layout {
  const orientation = properties.plain(element, "Orientation");
  if (kind === "DockPanel") return { kind: "dock" };
  if (kind === "UniformGrid") {
    const rows = properties.number(element, "Rows");
    const columns =
      properties.number(element, "Columns") || Math.ceil(rows ? count / rows : Math.sqrt(count));
    return {
      kind: "grid",
      columns: Array.from({ length: Math.max(1, Math.min(columns, count)) }, () => ({ share: 1 })),
      rows: [],
    };
  }
  if (/WrapPanel|ToolBar|StatusBar/.test(kind))
    return { kind: "stack", direction: orientation === "Vertical" ? "column" : "row", wrap: true };
  if (kind.endsWith("StackPanel") || (count > 1 && !kind.endsWith("Grid")))
    return { kind: "stack", direction: orientation === "Horizontal" ? "row" : "column" };
  return {
    kind: "grid",
    columns: tracksOf(element, "Column", properties),
    rows: tracksOf(element, "Row", properties),
  };
}

/** A column of labels beside a column of fields is a form, and is read as a grid of two columns. */
export function zipColumns(widget: Widget): void {
  const { layout, children: [labels, fields, other] = [] } = widget;
  const isColumn = (each: Widget): boolean =>
    each.role === "panel" && each.layout?.kind === "stack" && each.layout.direction === "column";
  if (!labels?.children || !fields?.children || other || !isColumn(labels) || !isColumn(fields))
    return;
  const beside =
    layout?.kind === "stack"
      ? layout.direction === "row"
      : labels.dock === "left" || (labels.cell?.column ?? 0) < (fields.cell?.column ?? 0);
  const count = fields.children.filter(({ role }) => isField(role)).length;
  const matches =
    labels.children.length === count &&
    fields.children.slice(0, count).every(({ role }) => isField(role));
  if (!beside || !matches || labels.children.some(({ role }) => role !== "label")) return;
  widget.layout = {
    kind: "grid",
    columns: ["auto", { share: 1 }],
    rows: fields.children.map(() => "auto"),
  };
  widget.children = [labels.children, fields.children].flatMap((members, column) =>
    members.map((member, row) => Object.assign(member, { cell: { row, column } })),
  );
}

/** `room` is the size of the window, while nothing between it and this panel divides it. */
export function arrange(
  parent: Placed,
  kind: string,
  children: Placed[],
  properties: Properties,
  room: Widget["bounds"],
): void {
  const { element, widget } = parent;
  const layout = layoutOf(element, kind, children.length, properties);
  const oneCell =
    layout.kind === "grid" && kind === "Grid" && layout.columns.length + layout.rows.length === 2;
  const pinned = children.filter(
    (child) =>
      child.widget.style?.margin && properties.plain(child.element, "VerticalAlignment") === "Top",
  );
  if (kind === "Canvas" || (oneCell && pinned.length >= 2)) {
    const measured = { ...widget, bounds: room };
    placeAbsolutely(measured, children, properties);
    widget.size = measured.size;
    return;
  }
  widget.layout = layout;
  for (const [index, { element: inner, widget: child }] of children.entries()) {
    const number = (name: string): number =>
      Math.max(0, Math.trunc(properties.number(inner, `Grid.${name}`) ?? 0));
    const across = layout.kind === "stack" && layout.direction === "column";
    child.alignSelf = ALIGNMENTS.get(
      properties.plain(inner, across ? "HorizontalAlignment" : "VerticalAlignment"),
    );
    if (layout.kind === "dock") {
      const fills =
        index === children.length - 1 && properties.flag(element, "LastChildFill") !== false;
      child.dock = fills
        ? "fill"
        : (Edge.safeParse(properties.plain(inner, "DockPanel.Dock")?.toLowerCase()).data ?? "left");
      child.alignSelf = undefined;
    } else if (layout.kind === "grid" && kind === "UniformGrid")
      child.cell = {
        row: Math.floor(index / layout.columns.length),
        column: index % layout.columns.length,
      };
    else if (layout.kind === "grid") {
      // A cell past the last track is the last track.
      const row = Math.min(number("Row"), layout.rows.length - 1);
      const column = Math.min(number("Column"), layout.columns.length - 1);
      const rowSpan = Math.min(number("RowSpan"), layout.rows.length - row);
      const columnSpan = Math.min(number("ColumnSpan"), layout.columns.length - column);
      child.cell = {
        row,
        column,
        ...(rowSpan > 1 && { rowSpan }),
        ...(columnSpan > 1 && { columnSpan }),
      };
    }
  }
}
