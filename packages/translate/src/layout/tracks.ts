// How a stack or a grid shares out its width.
import type { Track, Widget } from "@screens/model";
import { right } from "./geometry.ts";

/** Stands in where the source gives a screen no width. */
export const USUAL_WIDTH = 720;
/** What a track takes whose content is not known. */
const USUAL_SHARE = 1 / 6;

export function sumOf(numbers: number[]): number {
  return numbers.reduce((sum, each) => sum + each, 0);
}

export function askedWidth({ bounds, size }: Widget): number | undefined {
  return bounds?.width ?? size?.width;
}

/** Its own width, or that which its docked children show it to have. */
export function knownWidth(widget: Widget): number | undefined {
  const edges = (widget.children ?? []).flatMap(({ dock, bounds }) =>
    bounds && dock && dock !== "left" ? right(bounds) : [],
  );
  return askedWidth(widget) || edges.reduce((most, edge) => Math.max(most, edge), 0) || undefined;
}

export function sharesOf(tracks: Track[], width: number): number[] {
  const fixed = (track: Track): number =>
    track === "auto" ? USUAL_SHARE : typeof track === "number" ? track / width : 0;
  const weight = (track: Track): number => (typeof track === "object" ? track.share : 0);
  const free = Math.max(1 - sumOf(tracks.map(fixed)), USUAL_SHARE);
  const weights = sumOf(tracks.map(weight)) || 1;
  return tracks.map((track) => fixed(track) + (free * weight(track)) / weights);
}

/** About how wide each child of a container is. Only a weight or a share of a grid makes one narrower. */
export function childWidths({ layout, children = [] }: Widget, width: number): number[] {
  const columns = layout?.kind === "grid" ? layout.columns : [];
  const shares = sharesOf(columns, width);
  const isRow = layout?.kind === "stack" && layout.direction === "row";
  const weights = isRow ? sumOf(children.map(({ grow = 0, hidden }) => (hidden ? 0 : grow))) : 0;
  return children.map((child) => {
    const { grow = 0, cell: { column = 0, columnSpan = 1 } = {} } = child;
    const isShared = typeof columns[column] === "object";
    const share = isShared
      ? sumOf(shares.slice(column, column + columnSpan))
      : grow > 0 && weights > grow
        ? grow / weights
        : 1;
    return knownWidth(child) ?? width * share;
  });
}
