import type { Bounds, GoldenDetail } from "@screens/model";
import { type Grid, Terminal } from "@screens/terminal";
import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { CELL } from "../preview/terminal/box-lines.ts";
import { CellGrid, MARGIN } from "../preview/terminal/CellGrid.tsx";
import type { Size } from "../ui/size.ts";
import { type CellRun, changedRuns } from "./cells.ts";

export interface Side extends Size {
  label: string;
  drawing: ReactNode;
}

/** The two sides of a comparison, drawn alike for pictures and terminals. */
export interface Pair extends Size {
  golden?: Side;
  actual?: Side;
  /** Marks the changes, over a faded `actual`. */
  mask?: ReactNode;
  /** Boxes around the changes. Like all regions, they are in units. */
  changes: Bounds[];
  runs: CellRun[];
  /** The size of one unit, which is a pixel or a cell, and the border around all of them. */
  unit: Size & { margin: number; isCell: boolean };
}

const GOLDEN = "Golden, from the legacy";
const ACTUAL = "Actual, from the new system";

const CHANGED = { color: "#ffffff", background: "#d81b43", bold: true };
const UNCHANGED = { text: "", pen: {} };

export function inPixels({ x, y, width, height }: Bounds, { unit }: Pair): Bounds {
  return {
    x: unit.margin + x * unit.width,
    y: unit.margin + y * unit.height,
    width: width * unit.width,
    height: height * unit.height,
  };
}

function around(...sides: (Side | undefined)[]): Size {
  return {
    width: Math.max(...sides.map((side) => side?.width ?? 1)),
    height: Math.max(...sides.map((side) => side?.height ?? 1)),
  };
}

async function picture(label: string, address?: string | null): Promise<Side | undefined> {
  if (!address) return undefined;
  const image = new Image();
  image.src = address;
  await image.decode().catch(() => {
    throw new Error(`This picture cannot be read: ${label}.`);
  });
  const drawing = <img src={address} alt="" draggable={false} />;
  return { label, drawing, width: image.naturalWidth, height: image.naturalHeight };
}

async function picturePair({ pictures }: GoldenDetail): Promise<Pair> {
  const [golden, actual] = await Promise.all([
    picture(GOLDEN, pictures?.golden),
    picture(ACTUAL, pictures?.actual),
  ]);
  return {
    ...around(golden, actual),
    golden,
    actual,
    mask: pictures?.mask && <img src={pictures.mask} alt="" draggable={false} />,
    changes: pictures?.regions ?? [],
    runs: [],
    unit: { width: 1, height: 1, margin: 0, isCell: false },
  };
}

function cells(label: string, grid: Grid | undefined): Side | undefined {
  if (!grid) return undefined;
  const width = (grid[0]?.length ?? 0) * CELL.width + 2 * MARGIN;
  const height = grid.length * CELL.height + 2 * MARGIN;
  return { label, drawing: <CellGrid grid={grid} />, width, height };
}

function terminalPair(
  { outcome, ignore, varying }: GoldenDetail,
  { columns, rows, raw, ...bytes }: NonNullable<GoldenDetail["terminal"]>,
): Pair {
  const [before, after] = [bytes.golden, bytes.actual].map((text) =>
    text === null ? undefined : new Terminal({ columns, rows, raw }).write(text).grid,
  );
  const [golden, actual] = [cells(GOLDEN, before), cells(ACTUAL, after)];
  const runs =
    before && after && outcome === "differs"
      ? changedRuns(before, after, [...ignore, ...varying])
      : [];
  const changed = after?.map((row) => row.map(() => UNCHANGED));
  for (const { x, y, width } of runs)
    changed?.[y]?.splice(
      x,
      width,
      ...(after?.[y] ?? []).slice(x, x + width).map(({ text }) => ({ text, pen: CHANGED })),
    );
  return {
    ...around(golden, actual),
    golden,
    actual,
    mask: changed && <CellGrid grid={changed} />,
    changes: runs,
    runs,
    unit: { ...CELL, margin: MARGIN, isCell: true },
  };
}

async function pairOf(detail: GoldenDetail): Promise<Pair> {
  if (!detail.terminal) return picturePair(detail);
  const pair = terminalPair(detail, detail.terminal);
  // A terminal screen that was modernized is now a page.
  const actual = await picture(ACTUAL, detail.pictures?.actual);
  return actual ? { ...pair, ...around(pair.golden, actual), actual } : pair;
}

export function usePair(golden: GoldenDetail): UseQueryResult<Pair> {
  return useQuery({
    queryKey: ["pair", golden],
    queryFn: () => pairOf(golden),
    placeholderData: keepPreviousData,
    structuralSharing: false,
    gcTime: 0,
  });
}
