import "./FlowPage.css";
import { type FlowNode, fold } from "@screens/model";
import { Workflow } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { Link, useLocation, useNavigate, useParams } from "react-router";
import { useFlow } from "../data/queries.ts";
import { Caption } from "../preview/Caption.tsx";
import { flowAddress, useAddress } from "../shell/address.ts";
import { useShortcut } from "../shell/shortcuts.ts";
import { Empty } from "../ui/Empty.tsx";
import { FindBox } from "../ui/FindBox.tsx";
import { Loaded } from "../ui/Loaded.tsx";
import { VirtualList } from "../ui/VirtualList.tsx";
import { graphOf, isOrphan, type Place } from "./graph.ts";
import { Neighbourhood, Reach } from "./Neighbourhood.tsx";

const FILTERS: { value: string; label: string; keeps: (place: Place) => boolean }[] = [
  { value: "", label: "All screens", keeps: () => true },
  { value: "entry", label: "Entry screens", keeps: ({ entry }) => entry },
  { value: "orphans", label: "Nothing leads here", keeps: isOrphan },
  { value: "unreached", label: "No way from an entry", keeps: ({ reached }) => !reached },
];

export function FlowPage(): ReactNode {
  return (
    <Loaded query={useFlow()} what="the flow">
      {(nodes) =>
        nodes.length > 0 ? (
          <Flow nodes={nodes} />
        ) : (
          <Empty icon={Workflow} title="There are no screens yet">
            The <Link to="/">overview</Link> says what the scan found.
          </Empty>
        )
      }
    </Loaded>
  );
}

/** Where to start: the entry screen that leads to most or, with none, any screen that does. */
function hubOf(places: Place[]): Place | undefined {
  return places.toSorted(
    (a, b) => Number(b.entry) - Number(a.entry) || b.leadsTo.length - a.leadsTo.length,
  )[0];
}

function Flow({ nodes }: { nodes: FlowNode[] }): ReactNode {
  const { name } = useParams();
  const { search } = useLocation();
  const navigate = useNavigate();
  const [read, change] = useAddress();
  const words = read("q") ?? "";
  const graph = useMemo(() => graphOf(nodes), [nodes]);
  const filters = useMemo(() => {
    const screens = [...graph.values()].filter(({ isPart }) => !isPart);
    const hasEntry = screens.some(({ entry }) => entry);
    return FILTERS.filter(({ value }) => hasEntry || value === "" || value === "orphans").map(
      (each) => ({ ...each, places: screens.filter(each.keeps) }),
    );
  }, [graph]);
  const filter = filters.find(({ value }) => value === read("show")) ?? filters[0];
  const shown = useMemo(() => {
    const [places, wanted] = [filter?.places ?? [], fold(words.trim())];
    if (!wanted) return places;
    return places.filter((place) => fold(`${place.name}\n${place.title ?? ""}`).includes(wanted));
  }, [filter, words]);
  const hub = useMemo(() => hubOf(shown), [shown]);
  const current = name ? graph.get(name) : hub;
  const index = current ? shown.indexOf(current) : -1;
  const step = (by: number): void => {
    const next = shown[index + by];
    if (next) void navigate(flowAddress(next.name) + search);
  };
  useShortcut("nextInFlow", () => step(1));
  useShortcut("previousInFlow", () => step(-1));

  return (
    <div className="flow">
      <div className="fill flow-rail">
        <div className="flow-filters stack">
          <h1 className="unseen">Flow</h1>
          <FindBox label="Find a screen" />
          <select
            aria-label="Show"
            value={filter?.value}
            onChange={({ target }) => change({ show: target.value })}
          >
            {filters.map(({ value, label, places }) => (
              <option key={value} value={value}>
                {label} ({places.length})
              </option>
            ))}
          </select>
        </div>
        {shown.length === 0 ? (
          <Empty title="No screen fits">Change the words or the filter.</Empty>
        ) : (
          <VirtualList label="Screens" items={shown} rowHeight={50} reveal={index}>
            {(place) => (
              <Link
                className="list-row"
                to={flowAddress(place.name) + search}
                aria-current={place === current}
              >
                <span className="grow">
                  <strong className="clip">{place.name}</strong>
                  <span className="row">
                    <span className="clip grow muted small">
                      <Caption text={place.title ?? ""} />
                    </span>
                    <Reach place={place} />
                  </span>
                </span>
              </Link>
            )}
          </VirtualList>
        )}
      </div>
      {current ? (
        <Neighbourhood key={current.name} graph={graph} place={current} />
      ) : (
        <Empty
          icon={Workflow}
          title={name ? `No screen is called “${name}”` : "No screen is chosen"}
        >
          Choose one from the list.
        </Empty>
      )}
    </div>
  );
}
