import type { FlowExit, FlowRow, PlaceView } from "@screens/model";
import { Workflow } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { Link, useLocation } from "react-router";
import { useExits, useList, usePager } from "../data/queries.ts";
import { Thumbnail } from "../inventory/ScreenCard.tsx";
import { Caption } from "../preview/Caption.tsx";
import { flowAddress, screenAddress } from "../shell/address.ts";
import { Empty } from "../ui/Empty.tsx";
import { Loaded } from "../ui/Loaded.tsx";
import { PagedList } from "../ui/PagedList.tsx";
import { VirtualList } from "../ui/VirtualList.tsx";
import { arrowsOf } from "./arrows.ts";
import { Trigger } from "./Trigger.tsx";
import { Way } from "./Way.tsx";

const ROW_HEIGHT = 54;
const ENDINGS: Record<FlowExit["kind"], string> = {
  open: "Opens a screen",
  modal: "Opens a dialog",
  replace: "Goes elsewhere",
  back: "Goes back",
  exit: "Exits",
  external: "Leaves the application",
};

export function Neighbourhood({ name }: { name: string }): ReactNode {
  const query = useList("place", { name });
  return (
    <Loaded query={query} what="the screen's neighbours">
      {(view) =>
        view.place ? (
          <Graph key={view.place.name} view={view} place={view.place} />
        ) : (
          <Empty
            icon={Workflow}
            title={query.isPlaceholderData ? "" : `No screen is called “${name}”`}
          >
            Choose one from the list.
          </Empty>
        )
      }
    </Loaded>
  );
}

function Graph({ view, place }: { view: PlaceView; place: FlowRow }): ReactNode {
  const exits = useExits(place.name);
  const arrows = useMemo(() => arrowsOf(place.name, exits.data ?? []), [place.name, exits.data]);
  const more = usePager("place", { name: place.name });
  return (
    <div className="fill">
      <Way view={view} place={place} />
      <div className="flow-graph">
        <h2>
          {place.isPart ? "Shown on" : "What leads here"}{" "}
          <span className="muted">{view.total}</span>
        </h2>
        <span />
        <h2>
          Where it leads <span className="muted">{exits.data && arrows.length}</span>
        </h2>
        <div className="flow-side flow-in">
          {view.total === 0 ? (
            <p className="muted flow-none">{whyNoWayIn(place)}</p>
          ) : (
            <PagedList label="What leads here" page={view} more={more} rowHeight={ROW_HEIGHT}>
              {(source) => (
                <Arrow index={source.index} count={view.total}>
                  <Neighbour place={source} />
                  <WayIn from={source} to={place} />
                </Arrow>
              )}
            </PagedList>
          )}
        </div>
        <div className="flow-centre" data-in={view.total > 0} data-out={arrows.length > 0}>
          <Link className="card screen-card" to={screenAddress(place.name)}>
            <Thumbnail screen={place} />
            <div className="screen-card-text">
              <strong className="clip">{place.name}</strong>
              <span className="clip muted small">
                {place.isPart ? "shared part" : <Caption text={place.title ?? ""} />}
              </span>
            </div>
          </Link>
        </div>
        <div className="flow-side flow-out">
          <Loaded query={exits} what="its transitions">
            {() =>
              arrows.length === 0 ? (
                <p className="muted flow-none">No way to another screen was found in its code.</p>
              ) : (
                <VirtualList label="Where it leads" items={arrows} rowHeight={ROW_HEIGHT}>
                  {(arrow, index) => (
                    <Arrow index={index} count={arrows.length}>
                      <Trigger from={place.name} exits={arrow} />
                      <Destination places={view.leadsTo} exit={arrow[0]} />
                    </Arrow>
                  )}
                </VirtualList>
              )
            }
          </Loaded>
        </div>
      </div>
    </div>
  );
}

function whyNoWayIn(place: FlowRow): string {
  if (place.entry) return "The application starts here.";
  return place.unreferenced
    ? "No transition to it was found, and nothing in the source refers to it. It is probably dead."
    : "No transition to it was found. It may be dead, or opened by code that belongs to no screen.";
}

function Arrow({
  index,
  count,
  children,
}: {
  index: number;
  count: number;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="flow-arrow" data-first={index === 0} data-last={index === count - 1}>
      {children}
    </div>
  );
}

function Neighbour({ place }: { place: FlowRow }): ReactNode {
  const { name, title, isPart } = place;
  return (
    <Link
      className="card flow-node"
      to={flowAddress(name) + useLocation().search}
      title={[name, title].filter(Boolean).join("\n")}
    >
      <strong className="clip">{name}</strong>
      <span className="clip muted small">
        {isPart ? "shared part" : <Caption text={title ?? ""} />}
      </span>
    </Link>
  );
}

function Destination({ places, exit }: { places: FlowRow[]; exit: FlowExit }): ReactNode {
  const place = exit.known && places.find(({ name }) => name === exit.to);
  if (place) return <Neighbour place={place} />;
  return (
    <div className="card flow-node flow-outside muted" title={exit.to ?? undefined}>
      <span className="clip">
        <Caption text={exit.to ?? ENDINGS[exit.kind]} />
      </span>
      {exit.to && (
        <span className="clip small">
          {exit.kind === "external" ? "outside the application" : "not in the inventory"}
        </span>
      )}
    </div>
  );
}

/** Its words are fetched only once its row is on view. */
function WayIn({ from, to }: { from: FlowRow; to: FlowRow }): ReactNode {
  const exits = useExits(from.name).data?.filter((exit) => exit.known && exit.to === to.name);
  return <Trigger from={from.name} exits={exits ?? []} />;
}
