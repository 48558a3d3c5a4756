import "./Shell.css";
import { progressText } from "@screens/model";
import { KeyRound } from "lucide-react";
import { type ReactNode, use } from "react";
import { NavLink, Outlet, useLocation, useNavigate } from "react-router";
import { ConnectedContext } from "../data/DataProvider.tsx";
import { NO_TOKEN, refusalCode } from "../data/data-source.ts";
import { useSession, useStatus } from "../data/queries.ts";
import { REPORT } from "../data/report-transport.ts";
import { TeamDialog } from "../team/TeamDialog.tsx";
import { Badge } from "../ui/Badge.tsx";
import { Boundary } from "../ui/Boundary.tsx";
import { Empty } from "../ui/Empty.tsx";
import { Spinner } from "../ui/Loaded.tsx";
import { FirstScan, useIsFirstScan } from "./FirstScan.tsx";
import { ShortcutsDialog } from "./ShortcutsDialog.tsx";
import { type Shortcut, useShortcut } from "./shortcuts.ts";
import { ThemeSwitch } from "./ThemeSwitch.tsx";

export function Shell(): ReactNode {
  const { data: status, error } = useStatus();
  const connected = use(ConnectedContext);
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const isFirstScan = useIsFirstScan();
  useShortcut("search", () => {
    if (pathname !== "/inventory") void navigate("/inventory", { state: "search" });
  });

  if (refusalCode(error) === NO_TOKEN) return <NoToken />;
  return (
    <div className="fill">
      <title>{status ? `${status.project} · reversa-screens` : "reversa-screens"}</title>
      <header className="bar shell-bar">
        <span className="shell-mark" />
        <strong className="clip shell-project">{status?.project ?? "reversa-screens"}</strong>
        <nav className="row" aria-label="Pages">
          <PageLink to="/" shortcut="overview" label="Overview" />
          <PageLink
            to="/inventory"
            shortcut="inventory"
            label="Inventory"
            count={status?.screens}
          />
          <PageLink to="/mode" shortcut="mode" label="Mode" />
          <PageLink
            to="/review"
            shortcut="review"
            label="Review"
            count={status?.deviations.pending}
          />
          <PageLink to="/goldens" shortcut="goldens" label="Goldens" />
          <PageLink to="/flow" shortcut="flow" label="Flow" />
          <PageLink to="/tokens" shortcut="tokens" label="Tokens" />
        </nav>
        {connected ? (
          <Activity />
        ) : (
          <output className="row shell-activity">
            <Badge tone="bad">Server unreachable, retrying</Badge>
          </output>
        )}
        {status && status.phase !== "new" && (
          <Badge tone={status.ready ? "good" : "plain"}>
            {status.ready ? "Ready for handoff" : "Handoff on hold"}
          </Badge>
        )}
        {REPORT ? <Badge>Read-only report</Badge> : <TeamDialog />}
        <ThemeSwitch />
        <ShortcutsDialog />
      </header>
      <main className="shell-main">
        <Boundary subject={pathname} what="this page">
          {isFirstScan && pathname !== "/" ? <FirstScan /> : <Outlet />}
        </Boundary>
      </main>
    </div>
  );
}

/** The counts change too often to be read aloud, so they stand outside the `output`. */
function Activity(): ReactNode {
  const { activity, progress } = useSession().data ?? {};
  return (
    <div
      className="row muted small shell-activity"
      title={progress ? progressText(progress) : (activity ?? undefined)}
    >
      {progress ? (
        <>
          <progress aria-label={progress.what} max={progress.total} value={progress.done} />
          <span className="clip">{progressText(progress)}</span>
        </>
      ) : (
        activity && <Spinner />
      )}
      <output className={progress ? "unseen" : "clip"}>{activity}</output>
    </div>
  );
}

function PageLink({
  to,
  shortcut,
  label,
  count,
}: {
  to: string;
  shortcut: Shortcut;
  label: string;
  count?: number | null;
}): ReactNode {
  const navigate = useNavigate();
  useShortcut(shortcut, () => void navigate(to));
  return (
    <NavLink to={to} className="shell-link">
      {label} {count ? <span className="muted small">{count}</span> : null}
    </NavLink>
  );
}

function NoToken(): ReactNode {
  return (
    <main className="fill">
      <Empty icon={KeyRound} title="This dashboard opens from its link">
        Look in the terminal where <code>reversa-screens serve</code> is running, and open the whole
        link that it printed, the one that ends in <code>?token=…</code>. If someone sent you a
        link, it may have been revoked or have expired: ask them for a new one.
      </Empty>
    </main>
  );
}
