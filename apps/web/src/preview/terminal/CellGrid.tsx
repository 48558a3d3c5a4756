import "./CellGrid.css";
import { type Cell, colorsOf, type Grid } from "@screens/terminal";
import type { ReactNode } from "react";
import { BLOCKS, boxPath, CELL } from "./box-lines.ts";

interface CellGridProps {
  grid: Grid;
  isPlaceholder?: (cell: Cell) => boolean;
  /** Drawn over the cells, in units of `CELL`. */
  children?: ReactNode;
}

export const MARGIN = 8;
const BASELINE = 13.5;
/** VGA's blue cannot be read on black, so terminals now draw a lighter one there. */
const BLUE = { vga: "#0000aa", onBlack: "#2f6fe0" };

/** Where each stretch of cells that look alike begins and ends. */
function runsOf(cells: readonly Cell[]): [number, number][] {
  const starts = cells.flatMap(({ pen, tag }, at) =>
    pen === cells[at - 1]?.pen && tag === cells[at - 1]?.tag ? [] : at,
  );
  return starts.map((start, index) => [start, starts[index + 1] ?? cells.length]);
}

function Run({
  cells,
  left,
  top,
  isPlaceholder,
}: {
  cells: Cell[];
  left: number;
  top: number;
  isPlaceholder: boolean;
}): ReactNode {
  const pen = cells[0]?.pen ?? {};
  const { color: ink, background } = colorsOf(pen);
  const color = ink === BLUE.vga && background === "#000000" ? BLUE.onBlack : ink;
  const placed = cells.map(({ text }, at) => ({ text, x: left + at * CELL.width }));
  const lines = placed.map(({ text, x }) => boxPath(text, x, top));
  const letters = placed.filter(({ text }, at) => text !== "" && !lines[at] && !BLOCKS.has(text));
  const words = letters.map(({ text }) => text).join("");
  const width = cells.length * CELL.width;
  return (
    <g fill={color} opacity={pen.dim ? 0.7 : undefined}>
      {background !== "#000000" && (
        <rect x={left} y={top} width={width} height={CELL.height} fill={background} />
      )}
      {lines.some(Boolean) && <path d={lines.join("")} stroke={color} />}
      {placed.map(({ text, x }) => {
        const [from, height, opacity] = BLOCKS.get(text) ?? [0, 0, 0];
        return (
          height > 0 && (
            <rect
              key={x}
              x={x}
              y={top + from * CELL.height}
              width={CELL.width}
              height={height * CELL.height}
              opacity={opacity}
            />
          )
        );
      })}
      {(pen.underline || isPlaceholder) && (
        <path
          d={`M${left} ${top + CELL.height - 1.5}h${width}`}
          stroke={color}
          strokeDasharray={isPlaceholder ? "1 2" : undefined}
        />
      )}
      {words.trim() && (
        <text
          x={letters.flatMap(({ text, x }) => Array.from(text, () => x)).join(" ")}
          y={top + BASELINE}
          fontWeight={pen.bold ? 700 : undefined}
          fontStyle={pen.italic || isPlaceholder ? "italic" : undefined}
        >
          {words}
        </text>
      )}
    </g>
  );
}

/** A terminal's cells, each character at its own column. */
export function CellGrid({ grid, isPlaceholder, children }: CellGridProps): ReactNode {
  const width = (grid[0]?.length ?? 0) * CELL.width + 2 * MARGIN;
  const height = grid.length * CELL.height + 2 * MARGIN;
  return (
    <svg
      className="cell-grid"
      width={width}
      height={height}
      viewBox={`${-MARGIN} ${-MARGIN} ${width} ${height}`}
      aria-hidden
    >
      {grid.flatMap((cells, row) =>
        runsOf(cells).map(([start, end]) => {
          const first = cells[start];
          return (
            <Run
              key={`${row} ${start}`}
              cells={cells.slice(start, end)}
              left={start * CELL.width}
              top={row * CELL.height}
              isPlaceholder={Boolean(first && isPlaceholder?.(first))}
            />
          );
        }),
      )}
      {children}
    </svg>
  );
}
