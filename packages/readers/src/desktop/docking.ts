import type { Bounds, Edge, Insets, Widget } from "@screens/model";

type Size = Pick<Bounds, "width" | "height">;

const AVERAGE_CHARACTER_WIDTH = 6;

export function inset(bounds: Bounds, [top, right, bottom, left]: Insets): Bounds {
  return {
    x: bounds.x + left,
    y: bounds.y + top,
    width: Math.max(0, bounds.width - left - right),
    height: Math.max(0, bounds.height - top - bottom),
  };
}

export function textWidth(text: string): number {
  return text.length * AVERAGE_CHARACTER_WIDTH;
}

export function moved(widget: Widget, x: number, y: number): Widget {
  if (widget.bounds)
    widget.bounds = { ...widget.bounds, x: widget.bounds.x + x, y: widget.bounds.y + y };
  return widget;
}

/** Where a control of this size lies when it takes an edge of the room, or all of it. */
export function docked(room: Bounds, dock: Widget["dock"], { width, height }: Size): Bounds {
  switch (dock) {
    case "top":
      return { ...room, height };
    case "bottom":
      return { ...room, y: room.y + room.height - height, height };
    case "left":
      return { ...room, width };
    case "right":
      return { ...room, x: room.x + room.width - width, width };
    default:
      return room;
  }
}

export function roomLeft(room: Bounds, dock: Widget["dock"], { width, height }: Size): Bounds {
  const taken = (side: Edge, extent: number): number => (dock === side ? extent : 0);
  return inset(room, [
    taken("top", height),
    taken("right", width),
    taken("bottom", height),
    taken("left", width),
  ]);
}

/** Whether the middle of the inner box lies in the outer one, which is also the larger. */
export function surrounds(outer: Bounds, inner: Bounds): boolean {
  const [x, y] = [inner.x + inner.width / 2 - outer.x, inner.y + inner.height / 2 - outer.y];
  const larger = outer.width * outer.height > inner.width * inner.height;
  return larger && x >= 0 && y >= 0 && x <= outer.width && y <= outer.height;
}
