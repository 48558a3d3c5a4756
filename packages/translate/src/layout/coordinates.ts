// From controls at fixed coordinates to rows and columns.
import { type Alignment, type Bounds, isField, type SpecNode, type Widget } from "@screens/model";
import { isTicked } from "../labels/captions.ts";
import {
  area,
  bottom,
  coverage,
  isTall,
  LINE,
  middle,
  right,
  shifted,
  TopIndex,
  union,
} from "./geometry.ts";
import { type Block, buttonRow, type Cell, isCommands, row } from "./row.ts";
import type { Ruler } from "./ruler.ts";

/** A field's box reaches sideways over its label, but keeps the field's own top and bottom. */
export interface Placed extends Block {
  box: Bounds;
}

/** The left and right edges that the twelve columns run between. */
interface Frame {
  from: number;
  to: number;
}

/** Controls may overlap by this much and still be told apart. */
const SLACK = 5;
const LIST_LENGTH = 3;

export function arrangePlaced(blocks: Placed[], width: number, ruler: Ruler): SpecNode[] {
  const { flowing, backdrops, overlays } = layers(blocks, ruler);
  const commands = new Set(sideCommands(flowing));
  const content = flowing.filter((block) => !commands.has(block));

  const { from, to } = frameAround(content);
  const frame = { from, to: commands.size > 0 ? to : Math.max(to, width - Math.max(from, 0)) };
  // Controls that huddle at the far right still have the whole width around them.
  if (from > width / 3) Object.assign(frame, { from: 0, to: Math.max(to, width) });
  return [
    ...nodesIn(backdrops).map((node) => ({ ...node, variant: "background" })),
    ...(tabbedColumns(content, frame, ruler) ?? arrangeIn(content, frame, ruler)),
    ...(commands.size > 0 ? [buttonRow(nodesIn(commands), "end")] : []),
    ...arrangeIn(overlays, frame, ruler),
  ];
}

interface Layers {
  flowing: Placed[];
  /** Pictures behind the other controls. */
  backdrops: Placed[];
  /** What starts hidden, and would cover other controls or be covered by them. */
  overlays: Placed[];
}

/** Takes apart the controls that overlap. What is shown over a control goes with that control. */
function layers(blocks: Placed[], ruler: Ruler): Layers {
  const index = new TopIndex(blocks);
  const places = new Map<Placed, "backdrop" | "overlay" | "carried">();
  const carriers = new Map<Placed, Placed>();
  const carrying = (block: Placed): Placed => carriers.get(block) ?? block;
  const hosts = blocks.filter(({ box }) => isTall(box)).sort((a, b) => area(a.box) - area(b.box));
  for (const host of hosts) {
    const covered = index
      .between(host.box.y - LINE, bottom(host.box))
      .filter(({ box }) => area(box) < area(host.box) && coverage(box, host.box) > 0.5);
    if (covered.length === 0) continue;
    if (host.widget.role === "image") places.set(host, "backdrop");
    else if (host.widget.hidden) places.set(host, "overlay");
    else {
      const free = covered.filter((block) => !places.has(block));
      for (const block of free) places.set(block, block.widget.hidden ? "overlay" : "carried");
      carriers.set(
        host,
        withRiders(host, free.filter(({ widget }) => !widget.hidden).map(carrying), ruler),
      );
    }
  }
  const placed = Map.groupBy(blocks, (block) => places.get(block));
  return {
    flowing: placed.get(undefined)?.map(carrying) ?? [],
    backdrops: placed.get("backdrop") ?? [],
    overlays: placed.get("overlay")?.map(carrying) ?? [],
  };
}

/** Controls that lie over a container, and higher than its own content, go above it. Others go below. */
function withRiders(host: Placed, riders: Placed[], ruler: Ruler): Placed {
  const content = contentBoxes(host.widget, host.box);
  const divide = content.length > 0 ? middle(content.reduce(union)) : -Infinity;
  const { above = [], below = [] } = Object.groupBy(riders, ({ box }) =>
    middle(box) < divide ? "above" : "below",
  );
  const frame = frameAround([host]);
  return {
    ...host,
    nodes: [...arrangeIn(above, frame, ruler), ...host.nodes, ...arrangeIn(below, frame, ruler)],
  };
}

/** The boxes of a container's children, or of those on its pages, in its parent's coordinates. */
function contentBoxes({ children = [] }: Widget, origin: Bounds): Bounds[] {
  return children.flatMap((child) => {
    const box = child.bounds && shifted(child.bounds, origin.x, origin.y);
    return child.role === "tab" ? contentBoxes(child, box ?? origin) : (box ?? []);
  });
}

function nodesIn(blocks: Iterable<Block>): SpecNode[] {
  return [...blocks].flatMap(({ nodes }) => nodes);
}

function frameAround(blocks: Placed[]): Frame {
  const [first] = blocks;
  if (!first) return { from: 0, to: 0 };
  const box = blocks.reduce((all, block) => union(all, block.box), first.box);
  return { from: box.x, to: right(box) };
}

/** Splits wherever a straight line passes between the boxes. */
function cut(blocks: Placed[], start: "x" | "y"): Placed[][] {
  const end = start === "x" ? right : bottom;
  const runs: Placed[][] = [];
  let reach = -Infinity;
  for (const block of blocks.toSorted((a, b) => a.box[start] - b.box[start])) {
    if (block.box[start] >= reach) runs.push([]);
    runs.at(-1)?.push(block);
    reach = Math.max(reach, end(block.box) - SLACK, block.box[start] + 1);
  }
  return runs;
}

/** Buttons stacked at the right, such as OK and Cancel, belong under the form and not in its rows. */
function sideCommands(blocks: Placed[]): Placed[] {
  const strips = cut(blocks, "x");
  const last = strips.at(-1) ?? [];
  if (strips.length < 2 || !last.every(isCommands) || cut(last, "y").length < 2) return [];
  const fields = new TopIndex(blocks.filter(({ widget }) => isField(widget.role)));
  const servesField = ({ box }: Placed): boolean => fields.between(box.y - 3, box.y + 3).length > 0;
  const isCaptioned = last.every(({ nodes }) => nodes.every(({ variant }) => variant !== "icon"));
  const areOwn =
    last.some(({ widget }) => widget.intent) || (isCaptioned && !last.every(servesField));
  return areOwn ? last.sort((a, b) => a.box.y - b.box.y) : [];
}

/** Two columns of fields that the Tab key walks down, one after the other, stay two columns. */
function tabbedColumns(blocks: Placed[], frame: Frame, ruler: Ruler): SpecNode[] | undefined {
  const strips = cut(blocks, "x");
  const orders = strips.map((strip) =>
    strip.flatMap(({ widget }) => (isField(widget.role) ? (widget.tabOrder ?? []) : [])),
  );
  const [first = [], second = []] = orders;
  if (strips.length !== 2 || first.length < 3 || second.length < 3) return undefined;
  return Math.max(...first) < Math.min(...second) ? columns(strips, frame, ruler) : undefined;
}

function arrangeIn(blocks: Placed[], frame: Frame, ruler: Ruler): SpecNode[] {
  const bands = cut(blocks, "y").flatMap((band, index, all) => headingApart(band, all[index + 1]));
  const byStart = Map.groupBy(bands.map(frameAround), ({ from }) => from);
  // Lines of different lengths that start at one place are a list, wherever each happens to end.
  const isListed = ({ from, to }: Frame): boolean => {
    const fellows = byStart.get(from) ?? [];
    return fellows.length >= LIST_LENGTH && fellows.some((other) => other.to !== to);
  };
  return bands.flatMap((band) => {
    const strips = band.some(standsBeside) ? sideColumns(band) : [];
    if (strips.length > 1) return columns(strips, frame, ruler);
    return lines(band).flatMap((line) => {
      const cells = cellsOf(
        line.map(({ nodes, box }) => ({ nodes, from: box.x, to: right(box) })),
        frame,
      );
      const around = frameAround(line);
      return row(
        cells,
        frame.to - frame.from,
        ruler,
        isListed(around) ? undefined : alignmentOf(around, frame),
      );
    });
  });
}

/** Words at the left of a column of boxes to tick are about them all, and go above the first. */
function headingApart(band: Placed[], next: Placed[] = []): Placed[][] {
  const [words, first] = band.length === 2 ? band.toSorted((a, b) => a.box.x - b.box.x) : [];
  const [second] = next;
  if (!words || !first || !second || next.length > 1) return [band];
  const isColumn =
    isTicked(first.widget) &&
    isTicked(second.widget) &&
    Math.abs(first.box.x - second.box.x) <= SLACK;
  return isColumn && words.widget.role === "label" ? [[words], [first]] : [band];
}

/** Tall enough to have several lines beside it. A logo has two lines of text, which are lower. */
function standsBeside({ widget, box }: Placed): boolean {
  return isTall(box) || (widget.role === "image" && box.height > 1.5 * LINE);
}

/** Each tall control makes a column. The short ones between two of them share one. */
function sideColumns(band: Placed[]): Placed[][] {
  const strips: Placed[][] = [];
  let isOpen = false;
  for (const strip of cut(band, "x")) {
    const isShort = !strip.some(standsBeside);
    if (isShort && isOpen) strips.at(-1)?.push(...strip);
    else strips.push(strip);
    isOpen = isShort;
  }
  return strips;
}

function columns(strips: Placed[][], frame: Frame, ruler: Ruler): SpecNode[] {
  const parts = strips.map((strip) => {
    const own = frameAround(strip);
    return { ...own, nodes: strip.length === 1 ? nodesIn(strip) : arrangeIn(strip, own, ruler) };
  });
  const around = { from: parts[0]?.from ?? 0, to: parts.at(-1)?.to ?? 0 };
  const cells = cellsOf(parts, frame);
  const widths = parts.map(({ from, to }) => to - from);
  // Columns of one width stay so, though the gaps between them belong to those at the left.
  if (widths.every((width) => Math.abs(width - (widths[0] ?? 0)) <= 2 * SLACK)) {
    const share = cells.reduce((sum, cell) => sum + cell.share, 0) / cells.length;
    for (const cell of cells) cell.share = share;
  }
  return row(cells, frame.to - frame.from, ruler, alignmentOf(around, frame));
}

/** A control joins a line when half of its top part is level with the line's first member. */
function lines(band: Placed[]): Placed[][] {
  const found: Placed[][] = [];
  const head = ({ height }: Bounds): number => Math.min(height, LINE);
  for (const block of band) {
    const line = found.at(-1);
    const [first, { box }] = [line?.[0]?.box, block];
    const overlap = first ? Math.min(first.y + head(first), box.y + head(box)) - box.y : 0;
    const isLevel = first && overlap >= Math.min(head(first), head(box)) / 2;
    // So does the lower of two small buttons that share the line's height.
    const isWithin =
      first && !isTall(first) && block.widget.role === "button" && bottom(box) <= bottom(first);
    if (line && (isLevel || isWithin)) line.push(block);
    else found.push([block]);
  }
  return found.map((line) => line.sort((a, b) => a.box.x - b.box.x));
}

/** Each part owns the space up to the next one, so that what was aligned stays aligned. */
function cellsOf(parts: (Frame & { nodes: SpecNode[] })[], frame: Frame): Cell[] {
  const width = Math.max(frame.to - frame.from, 1);
  return parts.map(({ nodes, from, to }, index) => {
    // Words at the end may run on to the edge: the target's typeface is wider.
    const isWords = nodes.every(({ component }) => component === "Text");
    const next = parts[index + 1]?.from ?? (isWords ? frame.to : to);
    const isApart = from - (parts[index - 1]?.to ?? from) > 3 * LINE;
    return { nodes, share: Math.min(1, (Math.max(next, to) - from) / width), isApart };
  });
}

function alignmentOf(content: Frame, frame: Frame): Alignment | undefined {
  const [before, after] = [content.from - frame.from, frame.to - content.to];
  if (before < LINE) return undefined;
  if (Math.abs(before - after) < LINE) return "center";
  return before > after ? "end" : undefined;
}
