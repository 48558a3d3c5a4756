import "./ScreenTable.css";
import type { ScreenEntry } from "@screens/model";
import { ArrowDown, ArrowUp } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { screenAddress } from "../shell/address.ts";
import { VirtualList } from "../ui/VirtualList.tsx";
import { COLUMNS } from "./listing.ts";

export function ScreenTable({
  screens,
  order,
  onSort,
}: {
  screens: ScreenEntry[];
  order: string | undefined;
  onSort: (order: string) => void;
}): ReactNode {
  return (
    <div
      className="fill screen-table"
      role="table"
      aria-label="Screens"
      aria-rowcount={screens.length + 1}
    >
      <div role="row" className="list-row screen-table-head">
        {COLUMNS.map(({ name, numeric }) => {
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
      <VirtualList label="Rows" items={screens} rowHeight={34} tableBody>
        {(screen, index) => (
          <div role="row" aria-rowindex={index + 2} className="list-row">
            {COLUMNS.map(({ name, numeric, of }) => (
              <div
                key={name}
                role="cell"
                className={numeric ? "numeric" : "clip"}
                title={String(of(screen))}
              >
                {name === "Screen" ? (
                  <Link to={screenAddress(screen.name)}>{screen.name}</Link>
                ) : (
                  of(screen) || "–"
                )}
              </div>
            ))}
          </div>
        )}
      </VirtualList>
    </div>
  );
}
