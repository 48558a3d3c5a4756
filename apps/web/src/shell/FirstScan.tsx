import { progressText } from "@screens/model";
import type { ReactNode } from "react";
import { useSession, useStatus } from "../data/queries.ts";

/** No screen is known yet. So it is in a new project, in a fresh clone, and after an upgrade. */
export function useIsFirstScan(): boolean {
  const activity = useSession().data?.activity;
  return useStatus().data?.screens === null && Boolean(activity);
}

export function FirstScan(): ReactNode {
  const progress = useSession().data?.progress;
  return (
    <div className="empty muted">
      <progress aria-label="The scan" max={progress?.total} value={progress?.done ?? 0} />
      {progress && <p>{progressText(progress)}</p>}
      <p>Your screens will appear here, redrawn from their source.</p>
    </div>
  );
}
