// From the cells of a grid to rows and columns.
import type { Layout, SpecNode, Track } from "@screens/model";
import { asOne, type Block, type Cell, row, type Setting } from "./row.ts";
import { sharesOf, sumOf } from "./tracks.ts";

/** A gap of this share of the width parts two cells. */
const WIDE_GAP = 0.15;
/** Cells that have this share of the width before them, and none after, keep to the far edge. */
const FAR_SIDE = 0.45;

type Axis = "row" | "column";

interface Run {
  from: number;
  to: number;
  blocks: Block[];
}

function startOf({ widget: { cell } }: Block, axis: Axis): number {
  return cell?.[axis] ?? 0;
}

function endOf(block: Block, axis: Axis): number {
  return startOf(block, axis) + (block.widget.cell?.[`${axis}Span`] ?? 1);
}

/** The blocks by the track that they start in. With `joins`, those that a span reaches are one run. */
function runsOf(blocks: Block[], axis: Axis, joins: boolean): Run[] {
  const runs: Run[] = [];
  for (const block of blocks.toSorted((a, b) => startOf(a, axis) - startOf(b, axis))) {
    const [from, to] = [startOf(block, axis), endOf(block, axis)];
    const run = runs.at(-1);
    if (run && (from === run.from || (joins && from < run.to))) {
      run.blocks.push(block);
      run.to = Math.max(run.to, to);
    } else runs.push({ from, to, blocks: [block] });
  }
  return runs;
}

export function inGrid(
  blocks: Block[],
  { columns }: Extract<Layout, { kind: "grid" }>,
  width: number,
  { labels, ruler }: Setting,
): SpecNode[] {
  const starts = Map.groupBy(blocks, (block) => startOf(block, "column"));
  const tracks = columns.map((track, column): Track => {
    if (track !== "auto") return track;
    const own = starts.get(column)?.filter((block) => endOf(block, "column") === column + 1) ?? [];
    const widest = own.reduce(
      (most, { nodes }) => Math.max(most, ruler.trackOfWords(asOne(nodes), width) ?? 0),
      0,
    );
    return widest > width / 6 ? widest : track;
  });
  const shares = sharesOf(tracks, width);
  const shareOf = (from: number, to: number): number => sumOf(shares.slice(from, to));

  /** A field's cell reaches over that of its label. */
  const withLabel = (run: Run): Run => {
    const widget = run.blocks[0]?.widget;
    const label = widget && labels.of(widget)?.cell;
    const isLevel = label !== undefined && label.row === (widget?.cell?.row ?? 0);
    return isLevel ? { ...run, from: Math.min(label.column, run.from) } : run;
  };

  const across = (runs: Run[], frame: Run, nodesOf: (run: Run) => SpecNode[]): SpecNode[] => {
    const whole = shareOf(frame.from, frame.to);
    const cells = runs.map(
      (run, index): Cell => ({
        nodes: nodesOf(run),
        // Empty columns go to the cell before them, or else to the first.
        share: whole
          ? shareOf(
              index === 0 && runs.length > 1 ? frame.from : run.from,
              runs[index + 1]?.from ?? run.to,
            ) / whole
          : 1,
        isApart: shareOf(runs[index - 1]?.to ?? run.from, run.from) > WIDE_GAP * whole,
      }),
    );
    const isFar =
      runs.at(-1)?.to === frame.to && shareOf(frame.from, runs[0]?.from ?? 0) > FAR_SIDE * whole;
    return row(cells, width * Math.min(whole || 1, 1), ruler, isFar ? "end" : undefined);
  };

  const rowByRow = (members: Block[], frame: Run): SpecNode[] =>
    runsOf(members, "row", false).flatMap((line) =>
      across(runsOf(line.blocks, "column", false).map(withLabel), frame, (cell) =>
        cell.blocks.flatMap(({ nodes }) => nodes),
      ),
    );

  const all = { from: 0, to: columns.length, blocks };
  return runsOf(blocks, "row", true).flatMap((band) => {
    const isOneRow = band.blocks.every((block) => startOf(block, "row") === band.from);
    const strips = isOneRow ? [] : sideStrips(band.blocks).map(withLabel);
    return strips.length > 1
      ? across(strips, all, (strip) => rowByRow(strip.blocks, strip))
      : rowByRow(band.blocks, all);
  });
}

/** What spans several rows makes a column. The cells between two such share one. */
function sideStrips(band: Block[]): Run[] {
  const isTall = ({ blocks }: Run): boolean =>
    blocks.some(({ widget }) => (widget.cell?.rowSpan ?? 1) > 1);
  const strips: Run[] = [];
  for (const run of runsOf(band, "column", true)) {
    const last = strips.at(-1);
    if (last && !isTall(last) && !isTall(run)) {
      last.blocks.push(...run.blocks);
      last.to = run.to;
    } else strips.push(run);
  }
  return strips;
}
