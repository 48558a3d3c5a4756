import "./InventoryPage.css";
import { counted, type Inventory } from "@screens/model";
import { SearchX } from "lucide-react";
import { type ReactNode, useMemo, useRef } from "react";
import { Link, useLocation } from "react-router";
import { useInventory, useSearch } from "../data/queries.ts";
import { LinkEntries } from "../overview/LinkEntries.tsx";
import { useAddress } from "../shell/address.ts";
import { useShortcut } from "../shell/shortcuts.ts";
import { Button } from "../ui/Button.tsx";
import { Empty } from "../ui/Empty.tsx";
import { Loaded, Loading } from "../ui/Loaded.tsx";
import { Segmented } from "../ui/Segmented.tsx";
import { AgentScreens } from "./AgentScreens.tsx";
import { Gallery } from "./Gallery.tsx";
import { LeftOut } from "./LeftOut.tsx";
import { FILTERS, isNamed, sorted } from "./listing.ts";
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
  const search = useSearch(text);
  const matches = useMemo(
    () => new Map(text ? search.data?.map(({ id, match }) => [id, match]) : []),
    [search.data, text],
  );
  const shown = useMemo(() => {
    const keeps = FILTERS.find(({ name }) => name === filter)?.keeps ?? (() => true);
    const found = screens.filter(
      (screen) =>
        keeps(screen) &&
        (!kind || screen.kind === kind) &&
        (matches.has(screen.id) || isNamed(screen, text)),
    );
    return sorted(found, order);
  }, [screens, filter, kind, matches, text, order]);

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
    (screens.length === 0 && agentScreens.length > 0 ? "agent" : "gallery");

  const content = (): ReactNode => {
    if (view === "agent") return <AgentScreens screens={agentScreens} />;
    if (!detection)
      return <Loading>Reading the sources. The screens appear when the scan ends.</Loading>;
    if (view === "left-out") return <LeftOut detection={detection} />;
    if (view === "links" && divergence)
      return (
        <div className="page">
          <div className="stack">
            <LinkEntries divergence={divergence} screens={screens} />
          </div>
        </div>
      );
    if (screens.length === 0)
      return (
        <Empty title="No screens were found">
          The <Link to="/">overview</Link> says what was detected.
        </Empty>
      );
    if (shown.length === 0 && search.isFetching) return <Loading>Searching…</Loading>;
    if (shown.length === 0) {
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
          {search.error?.message ??
            "The search covers names, files and every text that a screen shows."}
        </Empty>
      );
    }
    if (view === "table")
      return <ScreenTable screens={shown} order={order} onSort={(sort) => change({ sort })} />;
    return <Gallery screens={shown} matches={matches} />;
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
        <select
          aria-label="Filter"
          value={filter ?? ""}
          onChange={({ target }) => change({ filter: target.value })}
        >
          <option value="">All screens</option>
          {FILTERS.map(({ name, label }) => (
            <option key={name} value={name}>
              {label}
            </option>
          ))}
        </select>
        <select
          aria-label="Kind"
          value={kind ?? ""}
          onChange={({ target }) => change({ kind: target.value })}
        >
          <option value="">Any kind</option>
          {[...new Set(screens.map((screen) => screen.kind))].map((each) => (
            <option key={each}>{each}</option>
          ))}
        </select>
        <output className="muted grow">
          {shown.length < screens.length && `${shown.length} of `}
          {counted(screens.length, "screen")} read from source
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
