import { flatten, type Widget } from "@screens/model";
import { litOf, type Selection } from "../selection.ts";

export function holds(widget: Widget, { control }: Selection): boolean {
  return control !== undefined && flatten(widget).some(({ id }) => id === control);
}

export function isShown(widget: Widget, selection: Selection): boolean {
  return !widget.hidden || selection.showHidden === true || holds(widget, selection);
}

export function isMenu({ role }: Widget): boolean {
  return role === "menuBar" || role === "contextMenu";
}

/** The attributes by which the stage finds a widget and the stylesheet shows its state. */
export function marksOf(
  widget: Widget,
  selection: Selection,
): Record<string, string | boolean | undefined> {
  return {
    "data-control": widget.id,
    "data-lit": litOf(widget.id, selection),
    "data-hidden": widget.hidden || undefined,
    "aria-disabled": widget.disabled || undefined,
    title: widget.hint,
  };
}
