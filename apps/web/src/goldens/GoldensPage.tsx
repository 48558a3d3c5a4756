import "./GoldensPage.css";
import type { GoldenEntry } from "@screens/model";
import { Camera, SearchX } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { Link, Navigate, useLocation, useNavigate, useParams } from "react-router";
import { useGolden, useGoldens } from "../data/queries.ts";
import { goldenAddress, useAddress } from "../shell/address.ts";
import { useShortcut } from "../shell/shortcuts.ts";
import { Empty } from "../ui/Empty.tsx";
import { Loaded } from "../ui/Loaded.tsx";
import { GoldenList } from "./GoldenList.tsx";
import { GoldenPanel } from "./GoldenPanel.tsx";
import { listed } from "./listing.ts";

export function GoldensPage(): ReactNode {
  return (
    <Loaded query={useGoldens()} what="the goldens">
      {(entries) => (entries.length > 0 ? <Goldens entries={entries} /> : <NoScreens />)}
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

/** An obsolete file may have a screen's name, with another extension. */
function keyOf({ id, name, state }: GoldenEntry): string {
  return state === "obsolete" ? id : name;
}

function Goldens({ entries }: { entries: GoldenEntry[] }): ReactNode {
  const { name } = useParams();
  const { search } = useLocation();
  const navigate = useNavigate();
  const [read] = useAddress();
  const [filter, words] = [read("show"), read("q")];
  const shown = useMemo(() => listed(entries, filter, words), [entries, filter, words]);
  const current =
    entries.find((entry) => keyOf(entry) === name) ?? entries.find(({ id }) => id === name);
  const addressOf = (entry: GoldenEntry): string => goldenAddress(keyOf(entry)) + search;
  const step = (by: number): void => {
    const next = shown[current && shown.includes(current) ? shown.indexOf(current) + by : 0];
    if (next) void navigate(addressOf(next), { replace: true });
  };
  useShortcut("nextGolden", () => step(1));
  useShortcut("previousGolden", () => step(-1));

  // The screen goes into the URL at once, so that a new result never moves the reader.
  if (name === undefined && shown[0]) return <Navigate to={addressOf(shown[0])} replace />;
  return (
    <div className="goldens">
      <GoldenList entries={entries} shown={shown} current={current} addressOf={addressOf} />
      {current ? (
        <Chosen key={current.id} id={current.id} />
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
