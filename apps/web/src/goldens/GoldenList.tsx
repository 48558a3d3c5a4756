import {
  GOLDEN_STANDINGS,
  type GoldenEntry,
  type GoldenStanding,
  goldenStanding,
  type GoldensView,
} from "@screens/model";
import type { ReactNode } from "react";
import { type Pager, useStatus } from "../data/queries.ts";
import { ScreenRow } from "../inventory/ScreenRow.tsx";
import { useAddress } from "../shell/address.ts";
import { Badge, type Tone } from "../ui/Badge.tsx";
import { Empty } from "../ui/Empty.tsx";
import { FilterSelect } from "../ui/FilterSelect.tsx";
import { FindBox } from "../ui/FindBox.tsx";
import { PagedList } from "../ui/PagedList.tsx";
import { Rail } from "../ui/Rail.tsx";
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
  const [read] = useAddress();
  const filter = read("show") ?? "";
  const { filters, captured, screens } = view;
  const example = current?.name ?? "sign-in";
  const hasLiteral = useStatus().data?.mode !== "modernized";
  return (
    <Rail
      title="Goldens"
      summary={`${captured} of ${screens} captured`}
      tools={
        <>
          <FindBox label="Find a screen" />
          <FilterSelect
            label="Show"
            name="show"
            options={filters.filter(({ count, value }) => count > 0 || value === filter)}
          />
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
        </>
      }
    >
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
            <ScreenRow screen={entry} to={addressOf(entry)} isCurrent={entry.id === current?.id}>
              <Marks entry={entry} />
            </ScreenRow>
          )}
        </PagedList>
      )}
    </Rail>
  );
}
