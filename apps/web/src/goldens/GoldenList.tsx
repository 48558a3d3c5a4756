import {
  GOLDEN_STANDINGS,
  type GoldenEntry,
  type GoldenStanding,
  goldenStanding,
  type GoldensView,
} from "@screens/model";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { type Pager, useStatus } from "../data/queries.ts";
import { Caption } from "../preview/Caption.tsx";
import { useAddress } from "../shell/address.ts";
import { Badge, type Tone } from "../ui/Badge.tsx";
import { Empty } from "../ui/Empty.tsx";
import { FindBox } from "../ui/FindBox.tsx";
import { PagedList } from "../ui/PagedList.tsx";
import { Writable } from "../ui/Writable.tsx";
import { UploadMany } from "./UploadMany.tsx";

const TONES: Record<GoldenStanding, Tone> = {
  differs: "bad",
  failed: "bad",
  accepted: "accent",
  unreached: "warn",
  unverified: "plain",
  match: "good",
  missing: "plain",
  obsolete: "warn",
};

interface GoldenListProps {
  view: GoldensView;
  more: Pager<GoldensView>;
  current: GoldenEntry | undefined;
  addressOf: (entry: GoldenEntry) => string;
}

export function Marks({ entry }: { entry: GoldenEntry }): ReactNode {
  const standing = goldenStanding(entry);
  return (
    <>
      {entry.state === "stale" && <Badge tone="warn">Stale</Badge>}
      <Badge tone={TONES[standing]}>{GOLDEN_STANDINGS[standing]}</Badge>
    </>
  );
}

export function GoldenList({ view, more, current, addressOf }: GoldenListProps): ReactNode {
  const [read, change] = useAddress();
  const filter = read("show") ?? "";
  const { filters, captured, screens } = view;
  const example = current?.name ?? "sign-in";
  const hasLiteral = useStatus().data?.mode !== "modernized";
  return (
    <div className="fill goldens-rail">
      <div className="goldens-filters stack">
        <div className="row">
          <h1 className="grow">Goldens</h1>
          <span className="muted">
            {captured} of {screens} captured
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
        <Writable>
          <div className="row goldens-uploads">
            <UploadMany to="capture" example={example}>
              Import…
            </UploadMany>
            {hasLiteral && (
              <UploadMany to="verify" example={example}>
                Compare…
              </UploadMany>
            )}
          </div>
        </Writable>
      </div>
      {view.total === 0 ? (
        <Empty title="No screen fits">Change the words or the filter.</Empty>
      ) : (
        <PagedList
          label="Screens"
          page={view}
          more={more}
          rowHeight={50}
          reveal={view.rows.find(({ id }) => id === current?.id)?.index}
        >
          {(entry) => (
            <Link
              className="list-row"
              to={addressOf(entry)}
              aria-current={entry.id === current?.id}
            >
              <span className="grow" title={entry.name}>
                <strong className="clip">{entry.name}</strong>
                <span className="row">
                  <span className="clip grow muted small">
                    <Caption text={entry.title ?? ""} />
                  </span>
                  <Marks entry={entry} />
                </span>
              </span>
            </Link>
          )}
        </PagedList>
      )}
    </div>
  );
}
