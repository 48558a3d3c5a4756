import { counted, type FlowRow, type PlaceView } from "@screens/model";
import { ChevronRight } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { Link, useLocation } from "react-router";
import { flowAddress } from "../shell/address.ts";

/** A shortest way from an entry screen. */
export function Way({
  view: { way, earlierSteps },
  place,
}: {
  view: PlaceView;
  place: FlowRow;
}): ReactNode {
  const { search } = useLocation();
  return (
    <nav className="bar flow-way" aria-label="Way from an entry screen">
      <span className="muted">
        {place.reached ? "From the entry:" : "No way from an entry screen was found to"}
      </span>
      {earlierSteps > 0 && <span className="muted">{counted(earlierSteps, "step")}, then</span>}
      {way.map((name) => (
        <Fragment key={name}>
          <Link className="clip" to={flowAddress(name) + search}>
            {name}
          </Link>
          <ChevronRight className="muted" />
        </Fragment>
      ))}
      <strong className="clip">{place.name}</strong>
    </nav>
  );
}
