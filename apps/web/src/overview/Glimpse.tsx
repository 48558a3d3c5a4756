import { counted, type Inventory } from "@screens/model";
import type { ReactNode } from "react";
import { Link } from "react-router";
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
