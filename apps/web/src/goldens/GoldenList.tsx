import type { GoldenEntry } from "@screens/model";
import { type ReactNode, useMemo } from "react";
import { Link } from "react-router";
import { Caption } from "../preview/Caption.tsx";
import { useAddress } from "../shell/address.ts";
import { Badge } from "../ui/Badge.tsx";
import { Empty } from "../ui/Empty.tsx";
import { FindBox } from "../ui/FindBox.tsx";
import { VirtualList } from "../ui/VirtualList.tsx";
import { FILTERS, STANDINGS, standingOf } from "./listing.ts";

interface GoldenListProps {
  entries: GoldenEntry[];
  shown: GoldenEntry[];
  current: GoldenEntry | undefined;
  addressOf: (entry: GoldenEntry) => string;
}

export function Marks({ entry }: { entry: GoldenEntry }): ReactNode {
  const { label, tone } = STANDINGS[standingOf(entry)];
  return (
    <>
      {entry.state === "stale" && <Badge tone="warn">Stale</Badge>}
      <Badge tone={tone}>{label}</Badge>
    </>
  );
}

export function GoldenList({ entries, shown, current, addressOf }: GoldenListProps): ReactNode {
  const [read, change] = useAddress();
  // The URL changes a moment after a key is pressed, which is too late for a text field.
  const filter = read("show") ?? "";
  const filters = useMemo(
    () => FILTERS.map((each) => ({ ...each, count: entries.filter(each.keeps).length })),
    [entries],
  );
  const screens = entries.filter(({ state }) => state !== "obsolete");
  const captured = screens.filter(({ state }) => state !== "missing");
  return (
    <div className="fill goldens-rail">
      <div className="goldens-filters stack">
        <div className="row">
          <h1 className="grow">Goldens</h1>
          <span className="muted">
            {captured.length} of {screens.length} captured
          </span>
        </div>
        <div className="stack">
          <FindBox label="Find a screen" />
          <select
            aria-label="Show"
            value={filter}
            onChange={({ target }) => change({ show: target.value })}
          >
            {filters
              .filter(({ count, value }) => count > 0 || value === filter)
              .map(({ value, label, count }) => (
                <option key={value} value={value}>
                  {label} ({count})
                </option>
              ))}
          </select>
        </div>
      </div>
      {shown.length === 0 ? (
        <Empty title="No screen fits">Change the words or the filter.</Empty>
      ) : (
        <VirtualList
          label="Screens"
          items={shown}
          rowHeight={50}
          reveal={current && shown.indexOf(current)}
        >
          {(entry) => (
            <Link className="list-row" to={addressOf(entry)} aria-current={entry === current}>
              <span className="grow" title={entry.name}>
                <strong className="clip">{entry.name}</strong>
                <span className="clip muted small">
                  <Caption text={entry.title ?? entry.surface ?? ""} />
                </span>
              </span>
              <Marks entry={entry} />
            </Link>
          )}
        </VirtualList>
      )}
    </div>
  );
}
