import { counted, type FlowExit, formatLocation } from "@screens/model";
import { ChevronRight } from "lucide-react";
import { Fragment, type ReactNode, useMemo } from "react";
import { Link, useLocation } from "react-router";
import { useExits } from "../data/queries.ts";
import { Thumbnail } from "../inventory/Gallery.tsx";
import { Caption } from "../preview/Caption.tsx";
import { flowAddress, screenAddress } from "../shell/address.ts";
import { Badge } from "../ui/Badge.tsx";
import { Loaded } from "../ui/Loaded.tsx";
import { VirtualList } from "../ui/VirtualList.tsx";
import { arrowsOf, type Graph, isOrphan, type Place, wayTo } from "./graph.ts";

const ROW_HEIGHT = 54;
const STEPS_SHOWN = 6;
const ENDINGS: Record<FlowExit["kind"], string> = {
  open: "Opens a screen",
  modal: "Opens a dialog",
  replace: "Goes elsewhere",
  back: "Goes back",
  exit: "Exits",
  external: "Leaves the application",
};

export function Reach({ place }: { place: Place }): ReactNode {
  if (place.entry) return <Badge tone="accent">entry</Badge>;
  return isOrphan(place) && <Badge tone="warn">no way in</Badge>;
}

export function Neighbourhood({ graph, place }: { graph: Graph; place: Place }): ReactNode {
  const exits = useExits(place.name);
  const arrows = useMemo(() => arrowsOf(place.name, exits.data ?? []), [place.name, exits.data]);
  const { sources } = place;
  return (
    <div className="fill">
      <Way place={place} />
      <div className="flow-graph">
        <h2>
          {place.isPart ? "Shown on" : "What leads here"}{" "}
          <span className="muted">{sources.length}</span>
        </h2>
        <span />
        <h2>
          Where it leads <span className="muted">{exits.data && arrows.length}</span>
        </h2>
        <div className="flow-side flow-in">
          {sources.length === 0 ? (
            <p className="muted flow-none">{whyNoWayIn(place)}</p>
          ) : (
            <VirtualList label="What leads here" items={sources} rowHeight={ROW_HEIGHT}>
              {(source, index) => (
                <Arrow index={index} count={sources.length}>
                  <Neighbour place={source} />
                  <WayIn from={source} to={place} />
                </Arrow>
              )}
            </VirtualList>
          )}
        </div>
        <div className="flow-centre" data-in={sources.length > 0} data-out={arrows.length > 0}>
          <Link className="card screen-card" to={screenAddress(place.name)}>
            <Thumbnail screen={place} />
            <div className="screen-card-text">
              <strong className="clip">{place.name}</strong>
              <span className="clip muted small">{place.isPart ? "shared part" : place.title}</span>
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
                      <Destination graph={graph} exit={arrow[0]} />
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

function whyNoWayIn(place: Place): string {
  if (place.entry) return "The application starts here.";
  return place.unreferenced
    ? "No transition to it was found, and nothing in the source refers to it. It is probably dead."
    : "No transition to it was found. It may be dead, or opened by code that belongs to no screen.";
}

function Way({ place }: { place: Place }): ReactNode {
  const { search } = useLocation();
  const way = wayTo(place);
  return (
    <nav className="bar flow-way" aria-label="Way from an entry screen">
      <span className="muted">
        {place.reached ? "From the entry:" : "No way from an entry screen was found to"}
      </span>
      {way.length > STEPS_SHOWN && (
        <span className="muted">{counted(way.length - STEPS_SHOWN, "step")}, then</span>
      )}
      {way.slice(-STEPS_SHOWN, -1).map(({ name }) => (
        <Fragment key={name}>
          <Link className="clip" to={flowAddress(name) + search}>
            {name}
          </Link>
          <ChevronRight className="muted" />
        </Fragment>
      ))}
      <strong className="clip">{place.name}</strong>
    </nav>
  );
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

function Neighbour({ place }: { place: Place }): ReactNode {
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

function Destination({ graph, exit }: { graph: Graph; exit: FlowExit }): ReactNode {
  const place = exit.known && graph.get(exit.to ?? "");
  if (place) return <Neighbour place={place} />;
  return (
    <div className="card flow-node flow-outside muted" title={exit.to ?? undefined}>
      <span className="clip">{exit.to ?? ENDINGS[exit.kind]}</span>
      {exit.to && <span className="clip small">not in the inventory</span>}
    </div>
  );
}

/** Its words are fetched only once its row is on view. */
function WayIn({ from, to }: { from: Place; to: Place }): ReactNode {
  const exits = useExits(from.name).data?.filter((exit) => exit.known && exit.to === to.name);
  return <Trigger from={from.name} exits={exits ?? []} />;
}

function wordsOf({ words, control, handler, when }: FlowExit): string {
  return words ? `“${words}”` : (control ?? handler ?? (when ? `when ${when}` : "in code"));
}

function describe(exit: FlowExit): string {
  const { kind, when, via, at } = exit;
  const details = [kind, when && `when ${when}`, via && `in ${via}`, formatLocation(at)];
  return `${wordsOf(exit)}: ${details.filter(Boolean).join(", ")}`;
}

function Trigger({ from, exits }: { from: string; exits: FlowExit[] }): ReactNode {
  const first = exits.find(({ words }) => words) ?? exits[0];
  const others = new Set(exits.map(wordsOf)).size - 1;
  return (
    <div className="flow-trigger small">
      {first && (
        <Link
          to={screenAddress(first.via ?? from, first.control ?? undefined)}
          title={exits.map(describe).join("\n")}
        >
          <span className={first.words ? "clip" : "clip muted"}>{wordsOf(first)}</span>
          {others > 0 && <span className="muted">+{others}</span>}
        </Link>
      )}
    </div>
  );
}
