// What stands side by side on a page.
import { flatten, isField, type Role, type Widget } from "@screens/model";
import { type Element, isText } from "./tree.ts";

export const COLUMN = { kind: "stack", direction: "column" } as const;
export const ROW = { kind: "stack", direction: "row", wrap: true } as const;

/** A plain row adds nothing to the row around it. */
export function unwrapped(widget: Widget): Widget[] {
  return widget.legacyClass === "line" && !widget.grow ? (widget.children ?? []) : [widget];
}

/** The columns, out of twelve, that each child of a CSS grid's row takes on a wide screen. */
export function spansIn({ children }: Element): number[] {
  return children.flatMap((child) => {
    if (isText(child)) return /\S/.test(child.text) ? 12 : [];
    if (child.region) return spansIn(child);
    const widths = [
      ...(child.attributes.get("class") ?? "").matchAll(/\b(?:col-(?:\w\w-)?|span)(\d+)/g),
    ];
    return Number(widths.at(-1)?.[1] ?? 12);
  });
}

/** A block of no more lines than this, all of them words, takes only the room that it needs. */
const FEW_LINES = 3;
const WEIGHTS: Partial<Record<Role, number>> = { grid: 12, form: 12, panel: 0 };

function isColumn({ layout }: Widget): boolean {
  return layout !== undefined && layout !== ROW;
}

function linesIn(widget: Widget): number {
  const { role, children = [] } = widget;
  if (role === "grid" || role === "form" || isField(role)) return Infinity;
  const lines = children.map(linesIn);
  return isColumn(widget)
    ? lines.reduce((sum, each) => sum + each, 0)
    : lines.reduce((most, each) => Math.max(most, each), 1);
}

/**
 * Side by side, blocks share the width by the `spans` of a CSS grid, or else the one that holds most
 * takes most. A banner's cells just follow on.
 */
export function sized(cells: Widget[], spans: number[] = []): Widget[] {
  if (cells.length < 2 || !cells.some(isColumn)) return cells;
  if (spans.length === cells.length)
    return cells.map((cell, at) => Object.assign(cell, { grow: spans[at] }));
  if (cells.every((cell) => linesIn(cell) <= FEW_LINES)) return cells;
  for (const cell of cells) {
    if (!cell.children || cell.legacyClass === "line") continue;
    const roles = flatten(cell).map(({ role }) => role);
    const weight = roles.reduce((sum, role) => sum + (WEIGHTS[role] ?? (isField(role) ? 4 : 1)), 0);
    const isMain = roles.includes("grid") || roles.includes("form");
    if (weight > 3) cell.grow = Math.round(Math.sqrt(weight)) + (isMain ? 6 : 0);
  }
  return cells;
}

/** A `label` element names the field that it holds. */
export function lendCaption(widgets: Widget[]): void {
  const field = widgets.find(({ role }) => isField(role));
  const caption = widgets.find(({ role }) => role === "label");
  if (field && caption) caption.labelFor = field.id;
}
