import { counted, type ScreenEntry } from "@screens/model";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { ScreenCard } from "../inventory/Gallery.tsx";

const SHOWN = 5;

/** The entry screen and those with the most fields: what a team knows its application by. */
export function Glimpse({ screens }: { screens: ScreenEntry[] }): ReactNode {
  const best = screens
    .toSorted((a, b) => Number(b.entry) - Number(a.entry) || b.counts.fields - a.counts.fields)
    .slice(0, SHOWN);
  return (
    <section className="stack">
      <div className="row">
        <h2 className="grow">Your screens, redrawn from source</h2>
        <Link to="/inventory">Browse {counted(screens.length, "screen")}</Link>
      </div>
      <div className="glimpse">
        {best.map((screen) => (
          <ScreenCard key={screen.id} screen={screen} />
        ))}
      </div>
    </section>
  );
}
