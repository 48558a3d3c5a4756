import "./ScreenTable.css";
import { type Page, SCREEN_COLUMNS, type ScreenRow } from "@screens/model";
import { ArrowDown, ArrowUp } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import type { Pager } from "../data/queries.ts";
import { Caption } from "../preview/Caption.tsx";
import { screenAddress } from "../shell/address.ts";
import { PagedList } from "../ui/PagedList.tsx";

export function ScreenTable({
  page,
  more,
  order,
  onSort,
}: {
  page: Page<ScreenRow>;
  more: Pager<Page<ScreenRow>>;
  order: string | undefined;
  onSort: (order: string) => void;
}): ReactNode {
  return (
    <div
      className="fill screen-table"
      role="table"
      aria-label="Screens"
      aria-rowcount={page.total + 1}
    >
      <div role="row" className="list-row screen-table-head">
        {SCREEN_COLUMNS.map(({ name, numeric }) => {
          // Counts are most useful with the largest first.
          const [first, second] = numeric ? [`-${name}`, name] : [name, `-${name}`];
          const direction =
            order === name ? "ascending" : order === `-${name}` ? "descending" : undefined;
          return (
            <div
              key={name}
              role="columnheader"
              aria-sort={direction}
              className={numeric ? "numeric" : undefined}
            >
              <button type="button" onClick={() => onSort(order === first ? second : first)}>
                {name} {direction && (direction === "ascending" ? <ArrowUp /> : <ArrowDown />)}
              </button>
            </div>
          );
        })}
      </div>
      <PagedList label="Rows" page={page} more={more} rowHeight={34} tableBody>
        {(screen) => (
          <div role="row" aria-rowindex={screen.index + 2} className="list-row">
            {SCREEN_COLUMNS.map(({ name, numeric, of }) => (
              <div
                key={name}
                role="cell"
                className={numeric ? "numeric" : "clip"}
                title={String(of(screen))}
              >
                {name === "Screen" ? (
                  <Link to={screenAddress(screen.name)}>{screen.name}</Link>
                ) : (
                  <Caption text={String(of(screen) || "–")} />
                )}
              </div>
            ))}
          </div>
        )}
      </PagedList>
    </div>
  );
}
