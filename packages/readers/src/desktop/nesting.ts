import type { Role, Widget } from "@screens/model";
import { compact } from "./compact.ts";
import { inset, moved } from "./docking.ts";

const MENUS = new Set<string>(["menuBar", "contextMenu", "menuItem"]);
const CONTAINERS = new Set<Role>([
  "window",
  "panel",
  "group",
  "tabs",
  "tab",
  "toolbar",
  "statusBar",
]);

export function isMenu(role: string): boolean {
  return MENUS.has(role);
}

/** The widget, then those of its children that its role cannot hold, which go beside it. */
export function nest(widget: Widget, children: Widget[]): Widget[] {
  if (children.length === 0) return [widget];
  if (isMenu(widget.role) || CONTAINERS.has(widget.role))
    return [Object.assign(widget, { children })];
  const { x = 0, y = 0 } = widget.bounds ?? {};
  const beside = children.map((child) =>
    compact(
      Object.assign(moved(child, x, y), { dock: undefined, hidden: child.hidden ?? widget.hidden }),
    ),
  );
  return [widget, ...beside];
}

/** A field whose caption is drawn as a part of it. */
export function isCaptionedField(role: Role): boolean {
  return role === "checkBox" || role === "radio" || role === "switch";
}

const CAPTION_HEIGHT = 18;

/** The caption of any other field is a label that the control draws above its box. */
export function labelAbove(widget: Widget): void {
  const { text, role, bounds } = widget;
  if (!text || isCaptionedField(role) || role === "radioGroup") return;
  Object.assign(widget, {
    label: text,
    labelEdge: "top",
    text: undefined,
  } satisfies Partial<Widget>);
  if (bounds && bounds.height >= 2 * CAPTION_HEIGHT)
    widget.bounds = inset(bounds, [CAPTION_HEIGHT, 0, 0, 0]);
}

/** A caption on a control whose role shows none becomes a label inside or over it. */
export function captionLabel(widget: Widget): Widget[] {
  const { id, role, text, legacyClass, at, bounds } = widget;
  if (!text || !["panel", "toolbar", "image", "canvas", "bevel", "separator"].includes(role))
    return [];
  Object.assign(widget, { text: undefined, accessKey: undefined });
  if (text === id) return [];
  const place = bounds && { ...bounds, x: 0, y: 0, height: Math.min(bounds.height, 24) };
  const style = { align: "center", verticalAlign: "center" } as const;
  return [{ id: `${id}.Caption`, role: "label", legacyClass, at, text, bounds: place, style }];
}
