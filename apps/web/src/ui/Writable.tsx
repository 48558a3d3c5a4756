import { Lock } from "lucide-react";
import type { ReactNode } from "react";
import { useSession } from "../data/queries.ts";
import { REPORT } from "../data/report-transport.ts";

/** Goes around whatever changes the project, which a report cannot do. */
export function Writable({ children }: { children: ReactNode }): ReactNode {
  return REPORT ? null : children;
}

/** Goes around a decision for the whole project. With `to`, a reviewer is told who can take it. */
export function ForOwner({ to, children }: { to?: string; children: ReactNode }): ReactNode {
  const { data: session } = useSession();
  if (REPORT || !session) return null;
  if (session.owner) return children;
  return (
    to && (
      <p className="row muted small">
        <Lock /> Only the person who started the dashboard can {to}.
      </p>
    )
  );
}
