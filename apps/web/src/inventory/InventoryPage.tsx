import "./InventoryPage.css";
import { counted, type Inventory, SCREEN_FILTERS } from "@screens/model";
import { SearchX } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { Link, useLocation } from "react-router";
import { useInventory, useList, usePager } from "../data/queries.ts";
import { LinkEntries } from "../overview/LinkEntries.tsx";
import { useAddress } from "../shell/address.ts";
import { useShortcut } from "../shell/shortcuts.ts";
import { Button } from "../ui/Button.tsx";
import { Empty } from "../ui/Empty.tsx";
import { FilterSelect } from "../ui/FilterSelect.tsx";
import { Loaded, Loading } from "../ui/Loaded.tsx";
import { PagedGrid } from "../ui/PagedList.tsx";
import { Segmented } from "../ui/Segmented.tsx";
import { AgentScreens } from "./AgentScreens.tsx";
import { LeftOut } from "./LeftOut.tsx";
import { ScreenCard } from "./ScreenCard.tsx";
import { ScreenTable } from "./ScreenTable.tsx";

export function InventoryPage(): ReactNode {
  return (
    <Loaded query={useInventory()} what="the inventory">
      {(inventory) => <Listing inventory={inventory} />}
    </Loaded>
  );
}

function Listing({ inventory }: { inventory: Inventory }): ReactNode {
  const { screens, detection, divergence, agentScreens } = inventory;
  const [read, change] = useAddress();
  const searchBox = useRef<HTMLInputElement>(null);
  const cameToSearch = useLocation().state === "search";
  useShortcut("search", () => searchBox.current?.select());

  const [text, filter, kind, order] = [
    read("q")?.trim() ?? "",
    read("filter"),
    read("kind"),
    read("sort"),
  ];
  const query = { q: text, show: filter, kind, sort: order };
  const [shown, more] = [useList("screens", query), usePager("screens", query)];
  const total = shown.data?.total ?? screens;

  const leftOut = (detection?.leftOut.length ?? 0) + (detection?.diagnostics.length ?? 0);
  const views = [
    { value: "gallery", label: "Gallery" },
    { value: "table", label: "Table" },
    { value: "left-out", label: `Left out (${leftOut})` },
    ...(divergence ? [{ value: "links", label: "UI inventory" }] : []),
    ...(agentScreens.length > 0
      ? [{ value: "agent", label: `Reversa's specs (${agentScreens.length})` }]
      : []),
  ];
  const view =
    views.find(({ value }) => value === read("view"))?.value ??
    (screens === 0 && agentScreens.length > 0 ? "agent" : "gallery");

  const content = (): ReactNode => {
    if (view === "agent") return <AgentScreens screens={agentScreens} />;
    if (!detection)
      return <Loading>Reading the sources. The screens appear when the scan ends.</Loading>;
    if (view === "left-out") return <LeftOut detection={detection} />;
    if (view === "links" && divergence)
      return (
        <div className="page">
          <div className="stack">
            <LinkEntries divergence={divergence} />
          </div>
        </div>
      );
    if (screens === 0)
      return (
        <Empty title="No screens were found">
          The <Link to="/">overview</Link> says what was detected.
        </Empty>
      );
    if (total === 0 && shown.isPlaceholderData) return <Loading>Searching…</Loading>;
    if (total === 0) {
      return (
        <Empty
          icon={SearchX}
          title="No screen matches"
          action={
            <Button onClick={() => change({ q: null, filter: null, kind: null })}>
              Clear the search and filters
            </Button>
          }
        >
          The search covers names, files and every text that a screen shows.
        </Empty>
      );
    }
    return (
      <Loaded query={shown} what="the screens">
        {(page) =>
          view === "table" ? (
            <ScreenTable
              page={page}
              more={more}
              order={order}
              onSort={(sort) => change({ sort })}
            />
          ) : (
            <PagedGrid label="Screens" cardWidth={280} rowHeight={256} page={page} more={more}>
              {(screen) => <ScreenCard key={screen.id} screen={screen} match={screen.match} />}
            </PagedGrid>
          )
        }
      </Loaded>
    );
  };

  return (
    <div className="fill">
      <div className="bar">
        <h1 className="unseen">Inventory</h1>
        <input
          ref={searchBox}
          type="search"
          className="inventory-search"
          aria-label="Search the screens"
          placeholder="Search names and on-screen text"
          autoFocus={cameToSearch}
          value={read("q") ?? ""}
          onChange={({ target }) =>
            change({ q: target.value, view: view === "table" ? view : null })
          }
        />
        {(view === "gallery" || view === "table") && (
          <>
            <FilterSelect
              label="Filter"
              name="filter"
              options={[{ value: "", label: "All screens" }, ...SCREEN_FILTERS]}
            />
            <FilterSelect
              label="Kind"
              name="kind"
              options={[
                { value: "", label: "Any kind" },
                ...inventory.kinds.map((value) => ({ value, label: value })),
              ]}
            />
          </>
        )}
        <output className="muted grow">
          {total < screens && `${total} of `}
          {counted(screens, "screen")} read from source
        </output>
        <Segmented
          label="View"
          value={view}
          options={views}
          onChange={(value) => change({ view: value })}
        />
      </div>
      {content()}
    </div>
  );
}
