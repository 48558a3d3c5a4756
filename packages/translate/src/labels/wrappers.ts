// Panels that the eye does not see, between a label and its field.
import { isField, type Widget } from "@screens/model";
import { LINE, shifted } from "../layout/geometry.ts";
import { canLabel, hasText, isTicked, needsLabel } from "./captions.ts";

const DEEPEST_WRAPPING = 3;

export function isWrapper({ role, text, embeds }: Widget): boolean {
  return (role === "panel" || role === "bevel") && !hasText(text) && !embeds;
}

export function isOneRow({ layout, children = [] }: Widget): boolean {
  if (layout?.kind === "stack") return layout.direction === "row";
  const [first] = children;
  return (
    layout?.kind === "grid" && !first?.cell?.column && children.every(({ cell }) => !cell?.row)
  );
}

/** Looks through untitled wrappers that hold one field, or one label, and no other of either. */
export function unwrap(widget: Widget, depth = 0): Widget {
  const { children, bounds } = widget;
  if (!children || !isWrapper(widget) || depth === DEEPEST_WRAPPING) return widget;
  const content = children
    .map((child) => unwrap(child, depth + 1))
    .filter((child) => isField(child.role) || canLabel(child) || child.children?.length);
  const [only] = content;
  // "[30] seconds": the label outside such a row is that of the field that starts it.
  const startsRow =
    only &&
    isField(only.role) &&
    !isTicked(only) &&
    isOneRow(widget) &&
    content.every((each) => each === only || !needsLabel(each) || each.visibleWhen);
  if (!only || (content.length > 1 && !startsRow)) return widget;
  // A list's children are the template of its rows.
  if (only.children?.length && !isField(only.role)) return widget;
  if (!isField(only.role) && children.length > 1) return widget;
  const inner = bounds && only.bounds && shifted(only.bounds, bounds.x, bounds.y);
  // A frame drawn closely around a field is what the label lines up with.
  const isSnug =
    bounds && inner && bounds.height <= inner.height + LINE && inner.x - bounds.x <= 48;
  const box = isSnug && isField(only.role) ? bounds : (inner ?? bounds);
  return {
    ...only,
    bounds: box,
    cell: widget.cell,
    visibleWhen: widget.visibleWhen ?? only.visibleWhen,
    hidden: widget.hidden || only.hidden,
  };
}
