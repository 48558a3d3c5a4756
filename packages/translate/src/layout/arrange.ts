import { isField, type Layout, type SpecNode, type Track, type Widget } from "@screens/model";
import type { Labels } from "../labels/labels.ts";
import { arrangePlaced } from "./coordinates.ts";
import { bottom, middle, right, union } from "./geometry.ts";
import { asOne, type Block, type Cell, isCommands, row } from "./row.ts";

/** Stands in where the source gives a container no width. */
const USUAL_WIDTH = 720;
const PHRASE_LINES = 3;
const INLINE = new Set(["Text", "Link", "Image", "Button", "Divider"]);

/** Lays out the translated children of a container, from top to bottom. */
export function arrange(container: Widget, blocks: Block[], labels: Labels): SpecNode[] {
  const { layout } = container;
  const width = container.bounds?.width || container.size?.width || USUAL_WIDTH;
  if (layout?.kind === "grid") return inGrid(blocks, layout, width, labels);
  if (layout?.kind !== "stack") return docked(container, blocks, width, labels);
  if (layout.direction === "column") return stacked(blocks, width);
  const nodes = blocks.map((block) => asOne(block.nodes));
  const isInline = nodes.length > 1 && nodes.every(isPhrase);
  if (isInline && !isCommands({ nodes }) && !blocks.some(({ widget }) => widget.grow)) {
    return [{ component: "Row", variant: "inline", align: layout.align, children: nodes }];
  }
  return row(sideBySide(blocks, width), width, layout.align === "start" ? undefined : layout.align);
}

/** Words, links and icons, or a bare wrapper around a few lines of them. */
function isPhrase({ component, variant, style, children = [] }: SpecNode): boolean {
  if (component === "Row") return variant === "inline" && children.every(isPhrase);
  const isBare =
    component === "Column" ||
    (component === "Section" && variant === "plain" && !style?.background);
  return (
    INLINE.has(component) ||
    (isBare && children.length > 0 && children.length <= PHRASE_LINES && children.every(isPhrase))
  );
}

function stacked(blocks: Block[], width: number): SpecNode[] {
  return blocks.flatMap(({ nodes }) => row([{ nodes, share: 1 }], width));
}

function widthOf({ bounds, size }: Widget): number | undefined {
  return bounds?.width ?? size?.width;
}

/** Blocks keep the width that they ask for, and those that grow share the rest. */
function sideBySide(blocks: Block[], width: number): Cell[] {
  const tracks = blocks.map(({ widget, nodes }): Track => {
    if (widget.grow) return { share: widget.grow };
    const isSmall = nodes.length === 1 && nodes.every(({ component }) => INLINE.has(component));
    return widthOf(widget) ?? (isSmall ? "auto" : { share: 1 });
  });
  const shares = sharesOf(tracks, width);
  return blocks.map(({ nodes }, index) => ({ nodes, share: shares[index] ?? 0 }));
}

function sharesOf(tracks: Track[], width: number): number[] {
  const fixed = (track: Track): number =>
    track === "auto" ? 1 / 6 : typeof track === "number" ? track / width : 0;
  const weight = (track: Track): number => (typeof track === "object" ? track.share : 0);
  const free = Math.max(1 - tracks.reduce<number>((sum, track) => sum + fixed(track), 0), 1 / 6);
  const weights = tracks.reduce<number>((sum, track) => sum + weight(track), 0) || 1;
  return tracks.map((track) => fixed(track) + (free * weight(track)) / weights);
}

function inGrid(
  blocks: Block[],
  layout: Extract<Layout, { kind: "grid" }>,
  width: number,
  labels: Labels,
): SpecNode[] {
  const shares = sharesOf(layout.columns, width);
  const whole = shares.reduce((sum, share) => sum + share, 0);
  const columnOf = ({ widget }: Block): number => widget.cell?.column ?? 0;
  const rows = Map.groupBy(blocks, ({ widget }) => widget.cell?.row ?? 0);
  return [...rows]
    .sort(([a], [b]) => a - b)
    .flatMap(([rowIndex, members]) => {
      const cells = [...Map.groupBy(members, columnOf)].sort(([a], [b]) => a - b);
      return row(
        cells.map(([column, inCell]) => {
          const widget = inCell[0]?.widget;
          const label = widget && labels.of(widget)?.cell;
          const from = label?.row === rowIndex ? Math.min(label.column, column) : column;
          const covered = shares.slice(from, column + (widget?.cell?.columnSpan ?? 1));
          const share = whole ? covered.reduce((sum, each) => sum + each, 0) / whole : 1;
          return { nodes: inCell.flatMap(({ nodes }) => nodes), share };
        }),
        width,
      );
    });
}

/** Top and bottom regions span the width. Left and right ones flank whatever remains. */
function docked(container: Widget, blocks: Block[], width: number, labels: Labels): SpecNode[] {
  const regions = Map.groupBy(blocks, ({ widget }) => widget.dock);
  const region = (edge: Widget["dock"], axis: "x" | "y"): Block[] => {
    const members = regions.get(edge) ?? [];
    // Without coordinates, the first one docked is the outermost.
    const ordered = edge === "right" || edge === "bottom" ? members.toReversed() : members;
    return ordered.toSorted(
      (a, b) => (a.widget.bounds?.[axis] ?? 0) - (b.widget.bounds?.[axis] ?? 0),
    );
  };
  const sideCell = ({ widget, nodes }: Block): Cell => ({
    nodes,
    share: (widthOf(widget) ?? width / 4) / width,
  });
  const sides = [...region("left", "x"), ...region("right", "x")];
  const lefts = region("left", "x").map(sideCell);
  const rights = region("right", "x").map((block, index) => ({
    ...sideCell(block),
    isApart: index === 0,
  }));
  const rest = Math.max(1 - [...lefts, ...rights].reduce((sum, { share }) => sum + share, 0), 0.1);
  const fills = region("fill", "y");
  const zones = Map.groupBy(
    regions.get(undefined) ?? [],
    zoneAmong(container, [...fills, ...sides]),
  );
  const zone = (name: Zone, share = 1): SpecNode[] =>
    undocked(container, zones.get(name) ?? [], width * share, labels);
  const centre = [...fills.flatMap(({ nodes }) => nodes), ...zone("within", rest)];
  const flanked = [
    ...lefts,
    ...(centre.length > 0 ? [{ nodes: centre, share: rest }] : []),
    ...rights,
  ];
  return [
    ...stacked(region("top", "y"), width),
    ...zone("above"),
    ...row(flanked, width, lefts.length === 0 && rights.length > 0 ? "end" : undefined),
    ...zone("below"),
    ...stacked(region("bottom", "y"), width),
    ...zone("parked"),
  ];
}

type Zone = "above" | "within" | "below" | "parked";

/**
 * Where an undocked control lies, against the docked panes. Margins can leave room around those,
 * and designers park controls out of sight, past the right edge.
 */
function zoneAmong({ bounds }: Widget, panes: Block[]): (block: Block) => Zone {
  const boxes = panes.flatMap(({ widget }) => widget.bounds ?? []);
  const whole = boxes.length > 0 ? boxes.reduce(union) : undefined;
  return ({ widget: { bounds: box, hidden } }) => {
    if (!box) return "within";
    if (bounds && hidden && box.x + box.width / 2 > bounds.width) return "parked";
    if (whole && middle(box) < whole.y) return "above";
    return whole && middle(box) > bottom(whole) ? "below" : "within";
  };
}

function undocked(container: Widget, blocks: Block[], width: number, labels: Labels): SpecNode[] {
  if (blocks.length === 0) return [];
  const siblings = new Set(container.children?.map(({ id }) => id));
  const placed = blocks.flatMap((block) => {
    const { bounds } = block.widget;
    if (!bounds) return [];
    const label = labels.of(block.widget);
    // A check box that lends its caption stays on the page, and keeps its place.
    if (!label?.bounds || !siblings.has(label.id) || isField(label.role))
      return { ...block, box: bounds };
    const isBeside =
      right(label.bounds) <= bounds.x + 4 && Math.abs(label.bounds.y - bounds.y) < 24;
    const { x, width: reach } = isBeside ? union(bounds, label.bounds) : bounds;
    return { ...block, box: { ...bounds, x, width: reach } };
  });
  const unplaced = blocks.filter(({ widget }) => !widget.bounds);
  return [...arrangePlaced(placed, width), ...stacked(unplaced, width)];
}
