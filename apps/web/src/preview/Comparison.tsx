import "./Comparison.css";
import { type ReactNode, useMemo } from "react";
import { useScreen } from "../data/queries.ts";
import { Loaded } from "../ui/Loaded.tsx";
import { LegacyPreview } from "./LegacyPreview.tsx";
import { TargetPreview } from "./TargetPreview.tsx";

/** A screen before and after, with one control lit in both. */
export function Comparison({ screen, control }: { screen: string; control?: string }): ReactNode {
  const query = useScreen(screen);
  const selection = useMemo(() => ({ control }), [control]);
  return (
    <div className="comparison">
      <Loaded query={query} what="the screen">
        {(detail) => (
          <>
            <figure className="fill">
              <figcaption>Legacy, reconstructed</figcaption>
              <LegacyPreview screen={detail.legacy} selection={selection} />
            </figure>
            <figure className="fill">
              <figcaption>Target, from the spec</figcaption>
              <TargetPreview detail={detail} selection={selection} />
            </figure>
          </>
        )}
      </Loaded>
    </div>
  );
}
