import { type Bounds, counted, type GoldenDetail } from "@screens/model";
import type { ReactNode } from "react";
import { Badge } from "../ui/Badge.tsx";
import { VirtualList } from "../ui/VirtualList.tsx";
import type { CellRun } from "./cells.ts";

export function ChangedCells({
  runs,
  current,
  onVisit,
}: {
  runs: CellRun[];
  current: number;
  onVisit: (bounds: Bounds) => void;
}): ReactNode {
  if (runs.length === 0) return null;
  return (
    <div className="golden-findings">
      <h3>Changed cells</h3>
      <VirtualList label="Changed cells" items={runs} rowHeight={30} reveal={current}>
        {(run, index) => (
          <button
            type="button"
            className="list-row"
            aria-current={index === current}
            onClick={() => onVisit(run)}
          >
            <span className="golden-place muted">
              Row {run.y + 1}, column {run.x + 1}
            </span>
            {run.golden === run.actual ? (
              <>
                <code>{run.golden}</code> has another colour or style
              </>
            ) : (
              <>
                <code className="removed">{run.golden}</code> became{" "}
                <code className="added">{run.actual}</code>
              </>
            )}
          </button>
        )}
      </VirtualList>
    </div>
  );
}

export function FailedContract({
  page: { checked, failed },
}: {
  page: NonNullable<GoldenDetail["page"]>;
}): ReactNode {
  if (failed.length === 0) return null;
  return (
    <div className="golden-findings">
      <h3>
        The page lacks {failed.length} of the spec's {counted(checked, "item")}
      </h3>
      <VirtualList label="Failed contract items" items={failed} rowHeight={30}>
        {({ kind, text, legacyOrigin }) => (
          <div className="list-row">
            <Badge tone="bad">{kind}</Badge>
            <span className="grow clip" title={text}>
              {text}
            </span>
            <span className="muted small">{legacyOrigin}</span>
          </div>
        )}
      </VirtualList>
    </div>
  );
}
