import type { Page, Placed } from "@screens/model";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { Pager } from "../data/queries.ts";
import { Failure } from "./Failure.tsx";
import { useSize } from "./size.ts";
import { type RowsProps, VirtualRows } from "./VirtualList.tsx";

/** Rows are fetched in multiples of this, with as many to spare at each end. */
const STEP = 20;

interface PagedProps<Row> extends RowsProps {
  /** The rows that are at hand. */
  page: Page<Row>;
  more: Pager<Page<Row>>;
  /** Corrects a fetched row, by what the page knows and the source may not yet. */
  amend?: (row: Placed<Row>) => Placed<Row>;
  children: (row: Placed<Row>) => ReactNode;
}

/** Fetches and draws only the rows that are on view. With `across`, so many share a line. */
export function PagedList<Row>({
  page,
  more,
  amend = (row) => row,
  across,
  reveal = -1,
  children,
  ...rest
}: PagedProps<Row> & { across?: number }): ReactNode {
  const [[first, last], setView] = useState([0, -1]);
  const perLine = across ?? 1;
  const [from, to] = [first * perLine, Math.min((last + 1) * perLine, page.total)];
  const isCovered =
    page.rows.filter(({ index }) => index >= from && index < to).length >= to - from;
  const offset = Math.max(0, Math.floor(from / STEP) - 1) * STEP;
  const limit = (Math.ceil(to / STEP) + 1) * STEP - offset;
  const list = JSON.stringify(more.key);
  const { data, error } = useQuery<Page<Row>>({
    queryKey: ["rows", list, offset, limit],
    queryFn: () => more.fetch({ offset, limit }),
    enabled: !isCovered,
    placeholderData: (previous, asked) => (asked?.queryKey[1] === list ? previous : undefined),
    gcTime: 0,
  });
  const rows = new Map(
    [...(data?.rows.map(amend) ?? []), ...page.rows].map((row) => [row.index, row]),
  );
  const draw = (index: number): ReactNode => {
    const row = rows.get(index);
    return row && children(row);
  };
  return (
    <>
      <Failure error={error} />
      <VirtualRows
        count={Math.ceil(page.total / perLine)}
        reveal={Math.floor(reveal / perLine)}
        onView={setView}
        {...rest}
      >
        {(line) =>
          across ? (
            <div
              className="gallery-row"
              style={{ gridTemplateColumns: `repeat(${across}, minmax(0, 1fr))` }}
            >
              {Array.from({ length: across }, (_, column) => draw(line * across + column))}
            </div>
          ) : (
            draw(line)
          )
        }
      </VirtualRows>
    </>
  );
}

/** As many cards to a line as fit. Each needs a `key`. */
export function PagedGrid<Row>({
  cardWidth,
  ...rest
}: PagedProps<Row> & { cardWidth: number }): ReactNode {
  const [measure, { width }] = useSize();
  return (
    <div ref={measure} className="fill">
      {width > 0 && <PagedList across={Math.max(1, Math.floor(width / cardWidth))} {...rest} />}
    </div>
  );
}
