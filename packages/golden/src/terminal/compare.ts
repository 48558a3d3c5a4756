import { isUtf8 } from "node:buffer";
import { type Bounds, counted, type Rules, type TerminalBody } from "@screens/model";
import { type CellDifference, diffCells, type Grid, Terminal } from "@screens/terminal";

export type TerminalShape = Pick<TerminalBody, "parity" | "columns" | "rows">;

const RENDITION = /\x1b\[[\d;:]*m/g;

/** Bytes that are not UTF-8 stay apart, one character each. */
export function terminalText(bytes: Buffer): string {
  return bytes.toString(isUtf8(bytes) ? "utf8" : "latin1");
}

function normalised(bytes: Buffer, { parity }: TerminalShape, rules: Rules): string {
  let text = terminalText(bytes);
  if (rules.normalizeUtf8) text = text.replace(/^\ufeff/, "").normalize();
  if (rules.lineEndings && parity === "bytes") text = text.replaceAll("\r\n", "\n");
  if (rules.stripAnsiColors) text = text.replace(RENDITION, "");
  return rules.trimTrailingSpaces ? text.replace(/(?<! ) +$/gm, "") : text;
}

function gridOf(text: string, { parity, columns, rows }: TerminalShape): Grid {
  const raw = parity === "cells";
  return new Terminal({ raw, grows: !raw, columns, rows }).write(text).grid;
}

function isInside({ row, column }: CellDifference, { x, y, width, height }: Bounds): boolean {
  return column >= x && column < x + width && row >= y && row < y + height;
}

/**
 * Says how two screens differ, or gives undefined. With `masks`, even none, only the cells outside
 * them count, since a masked cell may take any number of bytes.
 */
export function compareTerminals(
  golden: Buffer,
  actual: Buffer,
  shape: TerminalShape,
  rules: Rules,
  masks?: readonly Bounds[],
): { summary: string; cells: CellDifference[] } | undefined {
  const [expected, found] = [normalised(golden, shape, rules), normalised(actual, shape, rules)];
  const byCells = shape.parity === "cells" || masks !== undefined;
  if (expected === found && (byCells || isUtf8(golden) === isUtf8(actual))) return undefined;
  const cells = diffCells(gridOf(expected, shape), gridOf(found, shape), {
    underlines: shape.parity === "bytes",
  }).filter((cell) => !masks?.some((mask) => isInside(cell, mask)));
  const [first] = cells;
  if (first) {
    const count = counted(cells.length, "cell differs,", "cells differ, the first");
    return { summary: `${count} at row ${first.row + 1}, column ${first.column + 1}.`, cells };
  }
  if (byCells) return undefined;
  const offset = golden.findIndex((byte, at) => byte !== actual[at]);
  const from = (offset < 0 ? golden.length : offset) + 1;
  return { summary: `The cells look the same, but the bytes differ from byte ${from}.`, cells };
}

/** A box around each word that differs between captures: a clock's other digits will change too. */
export function varyingCells(
  first: Buffer,
  later: readonly Buffer[],
  shape: TerminalShape,
  rules: Rules,
): Bounds[] | undefined {
  const differences = later.flatMap((other) => compareTerminals(first, other, shape, rules) ?? []);
  if (differences.length === 0) return undefined;
  const grids = [first, ...later].map((bytes) => gridOf(normalised(bytes, shape, rules), shape));
  const cells = differences.flatMap((difference) => difference.cells);
  return [...Map.groupBy(cells, ({ row }) => row)]
    .sort(([above], [below]) => above - below)
    .flatMap(([y, changed]) => {
      const columns = new Set(changed.map(({ column }) => column));
      const isMarked = (x: number): boolean =>
        columns.has(x) || grids.some((grid) => /[^\s\u2500-\u259f]/.test(grid[y]?.[x]?.text ?? ""));
      const boxes: Bounds[] = [];
      let end = 0;
      for (let x of [...columns].sort((left, right) => left - right)) {
        if (x < end) continue;
        while (isMarked(x - 1)) x--;
        for (end = x; isMarked(end);) end++;
        boxes.push({ x, y, width: end - x, height: 1 });
      }
      return boxes;
    });
}
