import { isField, type SpecNode, type Track, type Widget } from "@screens/model";
import { arrangePlaced } from "./coordinates.ts";
import { bottom, middle, right, union } from "./geometry.ts";
import { inGrid } from "./grid.ts";
import { asOne, type Block, type Cell, isCommands, row, type Setting } from "./row.ts";
import { isBoxedField, type Ruler } from "./ruler.ts";
import { askedWidth, sharesOf } from "./tracks.ts";

const PHRASE_LINES = 3;
const INLINE = new Set(["Text", "Link", "Image", "Button", "Divider"]);

/** Lays out the translated children of a container, from top to bottom. */
export function arrange(
  container: Widget,
  blocks: Block[],
  width: number,
  setting: Setting,
): SpecNode[] {
  const { layout } = container;
  const { ruler } = setting;
  if (layout?.kind === "grid") return inGrid(blocks, layout, width, setting);
  if (layout?.kind !== "stack") return docked(container, blocks, width, setting);
  if (layout.direction === "column") return stacked(blocks, width, ruler);
  const nodes = blocks.map((block) => asOne(block.nodes));
  const isInline = nodes.length > 1 && nodes.every(isPhrase);
  if (isInline && !isCommands({ nodes }) && !blocks.some(({ widget }) => widget.grow)) {
    return [{ component: "Row", variant: "inline", align: layout.align, children: nodes }];
  }
  const align = layout.align === "start" ? undefined : layout.align;
  return row(sideBySide(byTurns(blocks), width, ruler), width, ruler, align);
}

/** A block that shows in place of the one before it takes no room of its own. */
function byTurns(blocks: Block[]): Block[] {
  const places: Block[] = [];
  for (const { widget, nodes } of blocks) {
    const place = places.at(-1);
    if (place && areRivals(place.widget, widget)) place.nodes.push(...nodes);
    else places.push({ widget, nodes: [...nodes] });
  }
  return places;
}

function areRivals(first: Widget, second: Widget): boolean {
  const areConditional = first.visibleWhen !== undefined && second.visibleWhen !== undefined;
  const differ = first.visibleWhen !== second.visibleWhen;
  return areConditional && differ && Boolean(first.hidden || second.hidden);
}

/** Words, links, icons and boxes to tick, or a bare wrapper around a few lines of them. */
function isPhrase(node: SpecNode): boolean {
  const { component, variant, style, children = [] } = node;
  if (component === "FormField") return !isBoxedField(node);
  if (component === "Row") return variant === "inline" && children.every(isPhrase);
  const isBare =
    component === "Column" ||
    (component === "Section" && variant === "plain" && !style?.background);
  return (
    INLINE.has(component) ||
    (isBare && children.length > 0 && children.length <= PHRASE_LINES && children.every(isPhrase))
  );
}

function stacked(blocks: Block[], width: number, ruler: Ruler): SpecNode[] {
  return blocks.flatMap(({ nodes }) => row([{ nodes, share: 1 }], width, ruler));
}

/** Blocks keep the width that they ask for, and those that grow share the rest. */
function sideBySide(blocks: Block[], width: number, ruler: Ruler): Cell[] {
  const tracks = blocks.map(({ widget, nodes }): Track => {
    if (widget.grow) return { share: widget.grow };
    const node = asOne(nodes);
    if (!INLINE.has(node.component)) return askedWidth(widget) ?? { share: 1 };
    return askedWidth(widget) ?? ruler.trackOfWords(node, width) ?? "auto";
  });
  const shares = sharesOf(tracks, width);
  return blocks.map(({ nodes }, index) => ({ nodes, share: shares[index] ?? 0 }));
}

/** Top and bottom regions span the width. Left and right ones flank whatever remains. */
function docked(container: Widget, blocks: Block[], width: number, setting: Setting): SpecNode[] {
  const { ruler } = setting;
  const inCells = fillCells(blocks);
  const regions = Map.groupBy(blocks, ({ widget }) =>
    inCells && widget.dock === "fill" ? undefined : widget.dock,
  );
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
    share: (askedWidth(widget) ?? width / 4) / width,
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
    undocked(container, zones.get(name) ?? [], width * share, setting);
  const centre = [...fills.flatMap(({ nodes }) => nodes), ...zone("within", rest)];
  const flanked = [
    ...lefts,
    ...(centre.length > 0 ? [{ nodes: centre, share: rest }] : []),
    ...rights,
  ];
  return [
    ...stacked(region("top", "y"), width, ruler),
    ...zone("above"),
    ...row(flanked, width, ruler, lefts.length === 0 && rights.length > 0 ? "end" : undefined),
    ...zone("below"),
    ...stacked(region("bottom", "y"), width, ruler),
    ...zone("parked"),
  ];
}

/** Controls that all fill, and yet stand side by side, each fill a cell of a table. */
function fillCells(blocks: Block[]): boolean {
  const [first, ...others] = blocks.flatMap(({ widget: { dock, bounds, hidden } }) =>
    dock === "fill" && bounds && !hidden ? bounds : [],
  );
  return (
    first !== undefined && others.some((box) => box.x >= right(first) || right(box) <= first.x)
  );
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

function undocked(
  container: Widget,
  blocks: Block[],
  width: number,
  { labels, ruler }: Setting,
): SpecNode[] {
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
  return [...arrangePlaced(placed, width, ruler), ...stacked(unplaced, width, ruler)];
}
