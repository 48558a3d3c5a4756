import "./GoldensPage.css";
import { type GoldenEntry, goldenKey, type GoldensView } from "@screens/model";
import { Camera, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { Link, Navigate, useLocation, useNavigate, useParams } from "react-router";
import { type Pager, useGolden, useList, usePager } from "../data/queries.ts";
import { goldenAddress, useAddress } from "../shell/address.ts";
import { useShortcut } from "../shell/shortcuts.ts";
import { Empty } from "../ui/Empty.tsx";
import { Loaded, Loading } from "../ui/Loaded.tsx";
import { GoldenList } from "./GoldenList.tsx";
import { GoldenPanel } from "./GoldenPanel.tsx";

export function GoldensPage(): ReactNode {
  const [read] = useAddress();
  const query = { q: read("q"), show: read("show"), around: useParams().name };
  const [list, more] = [useList("goldens", query), usePager("goldens", query)];
  return (
    <Loaded query={list} what="the goldens">
      {(view) =>
        view.filters.some(({ count }) => count > 0) ? (
          <Goldens view={view} more={more} isBehind={list.isPlaceholderData} />
        ) : (
          <NoScreens />
        )
      }
    </Loaded>
  );
}

function NoScreens(): ReactNode {
  return (
    <Empty
      icon={Camera}
      title="No screens to capture yet"
      action={
        <Link className="button" to="/">
          See the next step
        </Link>
      }
    >
      A golden records what the legacy really showed. Once screens are detected, each is listed here
      with the command that captures it.
    </Empty>
  );
}

function Goldens({
  view,
  more,
  isBehind,
}: {
  view: GoldensView;
  more: Pager<GoldensView>;
  /** The view is still that of the last address. */
  isBehind: boolean;
}): ReactNode {
  const { name } = useParams();
  const { search } = useLocation();
  const navigate = useNavigate();
  const { rows, chosen } = view;
  const row = rows.find((entry) => goldenKey(entry) === name || entry.id === name);
  const current =
    row ?? (chosen && [goldenKey(chosen), chosen.id].includes(name ?? "") ? chosen : undefined);
  const addressOf = (entry: GoldenEntry): string => goldenAddress(goldenKey(entry)) + search;
  const step = (by: number): void => {
    const next = rows.find(({ index }) => index === (row ? row.index + by : 0));
    if (next) void navigate(addressOf(next), { replace: true });
  };
  useShortcut("nextGolden", () => step(1));
  useShortcut("previousGolden", () => step(-1));

  // The screen goes into the URL at once, so that a new result never moves the reader.
  if (name === undefined && !isBehind && rows[0])
    return <Navigate to={addressOf(rows[0])} replace />;
  return (
    <div className="railed">
      <GoldenList view={view} more={more} current={current} addressOf={addressOf} />
      {current ? (
        <Chosen key={current.id} id={current.id} />
      ) : isBehind ? (
        <Loading>Loading the golden…</Loading>
      ) : (
        <Empty
          icon={SearchX}
          title={name ? `There is no screen named ${name}` : "No screen chosen"}
        >
          Choose one from the list.
        </Empty>
      )}
    </div>
  );
}

function Chosen({ id }: { id: string }): ReactNode {
  return (
    <Loaded query={useGolden(id)} what="the golden">
      {(golden) => <GoldenPanel golden={golden} />}
    </Loaded>
  );
}
