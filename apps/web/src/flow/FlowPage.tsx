import "./FlowPage.css";
import type { FlowView } from "@screens/model";
import { Workflow } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useLocation, useNavigate, useParams } from "react-router";
import { type Pager, useList, usePager } from "../data/queries.ts";
import { Caption } from "../preview/Caption.tsx";
import { flowAddress, useAddress } from "../shell/address.ts";
import { useShortcut } from "../shell/shortcuts.ts";
import { Empty } from "../ui/Empty.tsx";
import { FindBox } from "../ui/FindBox.tsx";
import { Loaded } from "../ui/Loaded.tsx";
import { PagedList } from "../ui/PagedList.tsx";
import { Neighbourhood, Reach } from "./Neighbourhood.tsx";

export function FlowPage(): ReactNode {
  const [read] = useAddress();
  const query = { q: read("q"), show: read("show"), around: useParams().name };
  const more = usePager("flow", query);
  return (
    <Loaded query={useList("flow", query)} what="the flow">
      {(view) =>
        view.filters.some(({ count }) => count > 0) ? (
          <Flow view={view} more={more} />
        ) : (
          <Empty icon={Workflow} title="There are no screens yet">
            The <Link to="/">overview</Link> says what the scan found.
          </Empty>
        )
      }
    </Loaded>
  );
}

function Flow({ view, more }: { view: FlowView; more: Pager<FlowView> }): ReactNode {
  const { name } = useParams();
  const { search } = useLocation();
  const navigate = useNavigate();
  const [read, change] = useAddress();
  const { filters, rows, hub } = view;
  const filter = filters.find(({ value }) => value === read("show")) ?? filters[0];
  const current = name ?? hub;
  const index = rows.find((row) => row.name === current)?.index ?? -1;
  const step = (by: number): void => {
    const next = rows.find((row) => row.index === index + by);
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
            {filters.map(({ value, label, count }) => (
              <option key={value} value={value}>
                {label} ({count})
              </option>
            ))}
          </select>
        </div>
        {view.total === 0 ? (
          <Empty title="No screen fits">Change the words or the filter.</Empty>
        ) : (
          <PagedList label="Screens" page={view} more={more} rowHeight={50} reveal={index}>
            {(place) => (
              <Link
                className="list-row"
                to={flowAddress(place.name) + search}
                aria-current={place.name === current}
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
          </PagedList>
        )}
      </div>
      {current ? (
        <Neighbourhood name={current} />
      ) : (
        <Empty icon={Workflow} title="No screen is chosen">
          Choose one from the list.
        </Empty>
      )}
    </div>
  );
}
