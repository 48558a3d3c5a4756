import "./ScreenCard.css";
import type { ScreenEntry } from "@screens/model";
import { memo, type ReactNode } from "react";
import { Link } from "react-router";
import { useLegacy } from "../data/queries.ts";
import { Caption } from "../preview/Caption.tsx";
import { LegacyPreview } from "../preview/LegacyPreview.tsx";
import { screenAddress } from "../shell/address.ts";
import { Badge } from "../ui/Badge.tsx";

export function ScreenCard({ screen, match }: { screen: ScreenEntry; match?: string }): ReactNode {
  return (
    <Link to={screenAddress(screen.name)} className="card screen-card">
      <Thumbnail screen={screen} />
      <div className="screen-card-text">
        <strong className="clip">
          <Caption text={screen.title?.trim() || screen.legacyName} />
        </strong>
        <div className="row">
          <p className="clip grow muted small">{match ? `“${match}”` : screen.name}</p>
          <ScreenFlags screen={screen} />
        </div>
      </div>
    </Link>
  );
}

export const Thumbnail = memo(function Thumbnail({
  screen,
}: {
  screen: Pick<ScreenEntry, "id" | "digest">;
}): ReactNode {
  const { data, error } = useLegacy(screen);
  return (
    <div className="thumbnail" aria-hidden>
      {data ? (
        <LegacyPreview screen={data} still />
      ) : (
        error && <p className="empty muted small">{error.message}</p>
      )}
    </div>
  );
});

export function ScreenFlags({ screen }: { screen: ScreenEntry }): ReactNode {
  return (
    <>
      {screen.entry && (
        <Badge tone="accent" title="The application starts here">
          entry
        </Badge>
      )}
      {screen.unreferenced && (
        <Badge title="Nothing in the source refers to it">unreferenced</Badge>
      )}
      {screen.mode === "excluded" && <Badge>excluded</Badge>}
      {screen.spec === "outdated" && (
        <Badge tone="warn" title="Its source changed after its spec was written">
          out of date
        </Badge>
      )}
    </>
  );
}
