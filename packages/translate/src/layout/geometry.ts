import type { Bounds, Widget } from "@screens/model";

/** The height of one line of controls. Only this much of a taller control says which row it is in. */
export const LINE = 24;

export interface Boxed {
  widget: Widget;
  box: Bounds;
}

/** Those of the widgets that have coordinates. */
export function placedAmong(widgets: readonly Widget[]): Boxed[] {
  return widgets.flatMap((widget) => (widget.bounds ? { widget, box: widget.bounds } : []));
}

export function middle({ y, height }: Bounds): number {
  return y + height / 2;
}

export function right({ x, width }: Bounds): number {
  return x + width;
}

export function bottom({ y, height }: Bounds): number {
  return y + height;
}

export function area({ width, height }: Bounds): number {
  return width * height;
}

export function isTall({ height }: Bounds): boolean {
  return height > 2 * LINE;
}

export function shifted(box: Bounds, x: number, y: number): Bounds {
  return { ...box, x: box.x + x, y: box.y + y };
}

export function union(first: Bounds, second: Bounds): Bounds {
  const [x, y] = [Math.min(first.x, second.x), Math.min(first.y, second.y)];
  const width = Math.max(right(first), right(second)) - x;
  return { x, y, width, height: Math.max(bottom(first), bottom(second)) - y };
}

/** The share of `inner` that lies inside `outer`. */
export function coverage(inner: Bounds, outer: Bounds): number {
  const width = Math.min(right(inner), right(outer)) - Math.max(inner.x, outer.x);
  const height = Math.min(bottom(inner), bottom(outer)) - Math.max(inner.y, outer.y);
  return width > 0 && height > 0 ? (width * height) / area(inner) : 0;
}

/** Finds boxes by their top edge, so that no search has to look at every sibling. */
export class TopIndex<Item extends { box: Bounds }> {
  readonly #items: Item[];

  constructor(items: readonly Item[]) {
    this.#items = items.toSorted((a, b) => a.box.y - b.box.y);
  }

  between(from: number, to: number): Item[] {
    return this.#items.slice(this.#firstFrom(from), this.#firstFrom(to + 1));
  }

  #firstFrom(y: number): number {
    let [low, high] = [0, this.#items.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#items[middle]?.box.y ?? y) < y) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
