import "./FlowPage.css";
import { counted, type FlowView } from "@screens/model";
import { Workflow } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useLocation, useNavigate, useParams } from "react-router";
import { type Pager, useList, usePager } from "../data/queries.ts";
import { ScreenRow } from "../inventory/ScreenRow.tsx";
import { flowAddress, useAddress } from "../shell/address.ts";
import { useShortcut } from "../shell/shortcuts.ts";
import { Badge } from "../ui/Badge.tsx";
import { Empty } from "../ui/Empty.tsx";
import { FilterSelect } from "../ui/FilterSelect.tsx";
import { FindBox } from "../ui/FindBox.tsx";
import { Loaded } from "../ui/Loaded.tsx";
import { PagedList } from "../ui/PagedList.tsx";
import { Rail } from "../ui/Rail.tsx";
import { Neighbourhood } from "./Neighbourhood.tsx";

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
  const { filters, rows, hub } = view;
  const current = name ?? hub;
  const index = rows.find((row) => row.name === current)?.index ?? -1;
  const step = (by: number): void => {
    const next = rows.find((row) => row.index === index + by);
    if (next) void navigate(flowAddress(next.name) + search);
  };
  useShortcut("nextInFlow", () => step(1));
  useShortcut("previousInFlow", () => step(-1));

  return (
    <div className="railed">
      <Rail
        title="Flow"
        summary={counted(filters[0]?.count ?? 0, "screen")}
        tools={
          <>
            <FindBox label="Find a screen" />
            <FilterSelect label="Show" name="show" options={filters} />
          </>
        }
      >
        {view.total === 0 ? (
          <Empty title="No screen fits">Change the words or the filter.</Empty>
        ) : (
          <PagedList label="Screens" page={view} more={more} rowHeight={50} reveal={index}>
            {(place) => (
              <ScreenRow
                screen={place}
                to={flowAddress(place.name) + search}
                isCurrent={place.name === current}
              >
                {place.entry && <Badge tone="accent">entry</Badge>}
                {!place.entry && place.orphan && <Badge tone="warn">no way in</Badge>}
              </ScreenRow>
            )}
          </PagedList>
        )}
      </Rail>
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
