import { type Cell, colorsOf, type Grid } from "./cell.ts";

export interface CellDifference {
  row: number;
  column: number;
  /** `style` when the character is the same and looks different. */
  kind: "text" | "style";
  expected: Cell;
  actual: Cell;
}

const BLANK: Cell = { text: " ", pen: {} };

/** What the eye can tell: a blank has no text colour, and white on black is the default. */
function lookOf({ text, pen }: Cell, underlines: boolean): string {
  const isUnderlined = underlines && pen.underline === true;
  const { color, background } = colorsOf(pen);
  if (text === " " && !isUnderlined) return background;
  return [color, background, !pen.bold, !pen.dim, !pen.italic, isUnderlined, !pen.blink].join();
}

/**
 * The cells that differ, in reading order. The smaller grid counts as blank beyond its edges. Turn
 * `underlines` off where one side ran under TERM=linux: curses drops them there once colour is on.
 */
export function diffCells(
  expectedGrid: Grid,
  actualGrid: Grid,
  { underlines = true } = {},
): CellDifference[] {
  const differences: CellDifference[] = [];
  for (let row = 0; row < Math.max(expectedGrid.length, actualGrid.length); row++) {
    const [left = [], right = []] = [expectedGrid[row], actualGrid[row]];
    for (let column = 0; column < Math.max(left.length, right.length); column++) {
      const [expected = BLANK, actual = BLANK] = [left[column], right[column]];
      const kind = expected.text === actual.text ? "style" : "text";
      if (kind === "text" || lookOf(expected, underlines) !== lookOf(actual, underlines))
        differences.push({ row, column, kind, expected, actual });
    }
  }
  return differences;
}
