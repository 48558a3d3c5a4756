import "./Gallery.css";
import type { ScreenEntry } from "@screens/model";
import { memo, type ReactNode } from "react";
import { Link } from "react-router";
import { useLegacy } from "../data/queries.ts";
import { Caption } from "../preview/Caption.tsx";
import { LegacyPreview } from "../preview/LegacyPreview.tsx";
import { screenAddress } from "../shell/address.ts";
import { Badge } from "../ui/Badge.tsx";
import { useSize } from "../ui/size.ts";
import { VirtualList } from "../ui/VirtualList.tsx";

const CARD = { width: 280, height: 256 };

export function Gallery({
  screens,
  matches,
}: {
  screens: ScreenEntry[];
  matches: ReadonlyMap<string, string>;
}): ReactNode {
  const [measure, { width }] = useSize();
  const across = Math.max(1, Math.floor(width / CARD.width));
  const rows = Array.from({ length: Math.ceil(screens.length / across) }, (_, row) =>
    screens.slice(row * across, (row + 1) * across),
  );
  return (
    <div ref={measure} className="fill">
      {width > 0 && (
        <VirtualList label="Screens" items={rows} rowHeight={CARD.height}>
          {(row) => (
            <div
              className="gallery-row"
              style={{ gridTemplateColumns: `repeat(${across}, minmax(0, 1fr))` }}
            >
              {row.map((screen) => (
                <ScreenCard key={screen.id} screen={screen} match={matches.get(screen.id)} />
              ))}
            </div>
          )}
        </VirtualList>
      )}
    </div>
  );
}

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
