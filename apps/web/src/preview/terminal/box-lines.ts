// Fonts leave gaps between box characters, so these are drawn as lines and blocks.

export const CELL = { width: 9, height: 18 };

/** Each character, then the weight of its arms: up, right, down, left. 2 is a double line. */
const ARMS = new Map(
  `─0101 │1010 ┌0110 ┐0011 └1100 ┘1001 ├1110 ┤1011 ┬0111 ┴1101 ┼1111 ╭0110 ╮0011 ╰1100 ╯1001
   ━0101 ┃1010 ┏0110 ┓0011 ┗1100 ┛1001 ┣1110 ┫1011 ┳0111 ┻1101 ╋1111
   ═0202 ║2020 ╔0220 ╗0022 ╚2200 ╝2002 ╠2220 ╣2022 ╦0222 ╩2202 ╬2222 ╟2120 ╢2021 ╤0212 ╧1202`
    .split(/\s+/)
    .map((entry) => [entry.charAt(0), Array.from(entry.slice(1), Number)]),
);
const DIRECTIONS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;
const HALF_GAP = 1.5;

/** The top and height of each block, as shares of a cell, and how solid it is. */
export const BLOCKS = new Map<string, [top: number, height: number, opacity: number]>([
  ["█", [0, 1, 1]],
  ["▀", [0, 0.5, 1]],
  ["▄", [0.5, 0.5, 1]],
  ["▓", [0, 1, 0.75]],
  ["▒", [0, 1, 0.5]],
  ["░", [0, 1, 0.25]],
]);

/** An SVG path for a box character in the cell at this corner. */
export function boxPath(character: string, left: number, top: number): string | undefined {
  const arms = ARMS.get(character);
  const [x, y] = [left + CELL.width / 2, top + CELL.height / 2];
  const line = (arm: number, side: number, start: number): string => {
    const [dx, dy] = DIRECTIONS[arm] ?? [0, 0];
    const [ox, oy] = [x - dy * side, y + dx * side];
    return `M${ox + dx * start} ${oy + dy * start}L${ox + (dx * CELL.width) / 2} ${oy + (dy * CELL.height) / 2}`;
  };
  return arms
    ?.map((weight, arm) => {
      if (weight < 2) return weight ? line(arm, 0, 0) : "";
      // Each line of a pair stops at the arm on its side, or else goes on to the outer corner.
      const startOf = (turn: number): number =>
        arms[(arm + turn) % 4] === 2 ? HALF_GAP : -HALF_GAP;
      return line(arm, HALF_GAP, startOf(1)) + line(arm, -HALF_GAP, startOf(3));
    })
    .join("");
}
