// What stands side by side on a page, and which words name which field.
import { flatten, isField, type Widget } from "@screens/model";
import { type Element, isText } from "./tree.ts";

export const COLUMN = { kind: "stack", direction: "column" } as const;
export const ROW = { kind: "stack", direction: "row", wrap: true } as const;

/** A plain row adds nothing to the row around it. */
export function unwrapped(widget: Widget): Widget[] {
  return widget.legacyClass === "line" ? (widget.children ?? []) : [widget];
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

/** Side by side, the block that holds most takes most of the width. */
export function sized(cells: Widget[]): Widget[] {
  const weights = cells.map((cell) =>
    flatten(cell).reduce(
      (sum, { role }) =>
        sum +
        (role === "grid" || role === "form" ? 12 : isField(role) ? 4 : role === "panel" ? 0 : 1),
      0,
    ),
  );
  if (cells.length > 1 && cells.some(({ layout }) => layout !== undefined && layout !== ROW))
    for (const [index, cell] of cells.entries())
      if (cell.children && cell.legacyClass !== "line" && (weights[index] ?? 0) > 3)
        cell.grow =
          Math.round(Math.sqrt(weights[index] ?? 1)) +
          (cell.role === "grid" ||
          flatten(cell).some(({ role }) => role === "grid" || role === "form")
            ? 6
            : 0);
  return cells;
}

export function lendCaption(widgets: Widget[]): void {
  const field = widgets.find(({ role }) => isField(role));
  const caption = widgets.find(({ role }) => role === "label");
  if (field && caption) caption.labelFor = field.id;
}

/** Words on the line above name the field that starts the next, and a row of them names a row of fields. */
export function linkLabels(lines: Widget[]): Widget[] {
  for (const [index, line] of lines.entries()) {
    const [labels, fields] = [
      unwrapped(line),
      lines[index + 1]?.legacyClass === "line" ? unwrapped(lines[index + 1] ?? line) : [],
    ];
    const typed = fields.filter(
      ({ role }) => isField(role) && role !== "checkBox" && role !== "radio",
    );
    if (labels.length > 1 && labels.length === fields.length) {
      if (
        labels.every(({ role }) => role === "label") &&
        !fields.some(
          ({ role, text }) =>
            role === "label" && /\p{L}/u.test(text?.replace(/\{\{(?!i18n).*?\}\}/g, "") ?? ""),
        )
      )
        for (const [at, label] of labels.entries())
          label.labelFor ??= typed.find((field) => field === fields[at])?.id;
      continue;
    }
    if (fields[0] !== typed[0] || (labels.length > 1 && labels.length !== typed.length)) continue;
    if (labels.every(({ role, text = "" }) => role === "label" && text.length < 60))
      for (const [at, label] of labels.entries()) label.labelFor ??= typed[at]?.id;
  }
  return lines;
}
