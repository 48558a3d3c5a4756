import { type Grid, type Patch, paint, type Script } from "@screens/terminal";
import { type ReactNode, use, useMemo } from "react";
import { litOf, SelectionContext } from "../selection.ts";
import { Stage, type StageProps } from "../Stage.tsx";
import { CELL } from "./box-lines.ts";
import { CellGrid } from "./CellGrid.tsx";

interface TerminalViewProps extends StageProps {
  script: Script;
  /** What a person can click. */
  patches: readonly Patch[];
}

/** The cells that a thumbnail keeps. A wide report is cut off, since whole it would be a thin line. */
const LEAST = { columns: 40, rows: 12 };
const MOST_COLUMNS = 80;

/** Without the empty columns and rows at its end, so that a thumbnail's text can be read. */
function trimmed(grid: Grid): Grid {
  const ends = grid.map(
    (cells) =>
      cells.findLastIndex(({ text, pen }) => text.trim() || pen.background || pen.reverse) + 1,
  );
  const columns = Math.min(MOST_COLUMNS, Math.max(LEAST.columns, ...ends));
  const rows = Math.max(LEAST.rows, ends.findLastIndex(Boolean) + 1);
  return grid.slice(0, rows).map((cells) => cells.slice(0, columns));
}

function Patches({ patches }: Pick<TerminalViewProps, "patches">): ReactNode {
  const selection = use(SelectionContext);
  return patches.map(({ id, kind, row, column, rows, columns }) => (
    <rect
      key={id}
      data-control={id}
      data-lit={litOf(id, selection)}
      x={column * CELL.width}
      y={row * CELL.height}
      width={columns * CELL.width}
      height={rows * CELL.height}
      fill={kind === "frame" ? "none" : "transparent"}
    />
  ));
}

/** A screen once all of it is written, with the cursor where it first waits. */
export function TerminalView({ script, patches, ...stage }: TerminalViewProps): ReactNode {
  const { painting, cursor } = useMemo(() => {
    const waits: { row: number; column: number }[] = [];
    return { painting: paint(script, (now) => waits.push(now.cursor) > 0), cursor: waits[0] };
  }, [script]);
  const { grid, strokes } = painting;
  return (
    <Stage {...stage}>
      <CellGrid
        grid={stage.still ? trimmed(grid) : grid}
        isPlaceholder={({ tag = -1 }) => strokes[tag]?.placeholder !== undefined}
      >
        {cursor && (
          <rect
            x={cursor.column * CELL.width}
            y={(cursor.row + 1) * CELL.height - 4}
            width={CELL.width}
            height={3}
            fill="#aaa"
          />
        )}
        {!stage.still && <Patches patches={patches} />}
      </CellGrid>
    </Stage>
  );
}
