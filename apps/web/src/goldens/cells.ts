import type { Bounds } from "@screens/model";
import { diffCells, type Grid } from "@screens/terminal";

/** Neighbouring cells of one row that differ. */
export interface CellRun extends Bounds {
  golden: string;
  actual: string;
}

export function changedRuns(golden: Grid, actual: Grid, leftOut: Bounds[]): CellRun[] {
  const runs: CellRun[] = [];
  for (const { row, column, expected, actual: found } of diffCells(golden, actual)) {
    const holds = ({ x, y, width, height }: Bounds): boolean =>
      column >= x && column < x + width && row >= y && row < y + height;
    if (leftOut.some(holds)) continue;
    let run = runs.at(-1);
    if (run?.y !== row || run.x + run.width !== column) {
      run = { x: column, y: row, width: 0, height: 1, golden: "", actual: "" };
      runs.push(run);
    }
    run.width++;
    run.golden += expected.text;
    run.actual += found.text;
  }
  return runs;
}
