import { counted, type Inventory, progressText } from "@screens/model";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { useSession } from "../data/queries.ts";
import { ScreenCard } from "../inventory/ScreenCard.tsx";

export function Glimpse({ inventory: { screens, glimpse } }: { inventory: Inventory }): ReactNode {
  return (
    <section className="stack">
      <div className="row">
        <h2 className="grow">Your screens, redrawn from source</h2>
        <Link to="/inventory">Browse {counted(screens, "screen")}</Link>
      </div>
      <div className="glimpse">
        {glimpse.map((screen) => (
          <ScreenCard key={screen.id} screen={screen} />
        ))}
      </div>
    </section>
  );
}

/** Holds the place of the glimpse until there is a screen to show. */
export function FirstScan(): ReactNode {
  const { activity, progress } = useSession().data ?? {};
  if (!activity) return null;
  return (
    <section className="card first-scan">
      <div className="empty muted">
        <progress aria-label="The scan" max={progress?.total} value={progress?.done ?? 0} />
        {progress && <p>{progressText(progress)}</p>}
        <p>Your screens will appear here, redrawn from their source.</p>
      </div>
    </section>
  );
}
