import type { Detection, Inventory, Notice, Status } from "@screens/model";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { useAction, useModes } from "../data/queries.ts";
import { OutsideTheTable, TargetPicker } from "../mode/TargetPicker.tsx";
import { Badge } from "../ui/Badge.tsx";
import { Button } from "../ui/Button.tsx";
import { Sentence } from "../ui/Callout.tsx";
import { Failure } from "../ui/Failure.tsx";
import { ForOwner, Writable } from "../ui/Writable.tsx";
import { LinkEntries } from "./LinkEntries.tsx";

/** `EC-03` and its like name a ruling that people look up; other codes are only for programs. */
const RULING = /^[A-Z]/;

export function Blockers({
  status,
  inventory,
}: {
  status: Status;
  inventory: Inventory | undefined;
}): ReactNode {
  // The next step already says its own blocker, unless that one is settled here.
  const { step, message } = status.next;
  const blockers = status.blockers.filter(
    (blocker) => step === "resolve" || RULING.test(blocker.code) || blocker.message !== message,
  );
  if (blockers.length === 0 || status.phase === "new") return null;
  return (
    <section className="card blockers">
      <h2>What holds the handoff</h2>
      {blockers.map((blocker) => (
        <div key={blocker.message} className="blocker stack">
          <div className="row">
            {RULING.test(blocker.code) && <Badge tone="warn">{blocker.code}</Badge>}
            <Sentence text={blocker.message} />
          </div>
          {inventory && (
            <Writable>
              <Remedy blocker={blocker} inventory={inventory} />
            </Writable>
          )}
        </div>
      ))}
    </section>
  );
}

function Remedy({ blocker, inventory }: { blocker: Notice; inventory: Inventory }): ReactNode {
  const { detection, divergence } = inventory;
  switch (blocker.code) {
    case "AMBIGUOUS":
      return (
        detection && (
          <ForOwner to="choose the platform">
            <ChooseOrigin detection={detection} />
          </ForOwner>
        )
      );
    case "EC-01":
    case "EC-02":
      return (
        <ForOwner to="choose the target">
          <ChooseTarget />
        </ForOwner>
      );
    case "EC-03":
      return divergence && <LinkEntries divergence={divergence} />;
    case "EC-04":
    case "EC-12":
    case "origin-changed":
    case "RF-13":
    case "unassigned":
      return (
        <div>
          <Link className="button" to="/mode">
            Open the decision
          </Link>
        </div>
      );
    case "empty-prose":
      return <p className="muted">Open each of these screens, and choose Write prose.</p>;
    case "unreadable":
      return (
        <div>
          <Link className="button" to="/inventory?view=left-out">
            See or exclude the files
          </Link>
        </div>
      );
    default:
      return null;
  }
}

function ChooseOrigin({ detection }: { detection: Detection }): ReactNode {
  const scan = useAction((source, origin: string) => source.scan({ origin }));
  return (
    <>
      <div className="row wrap">
        {detection.candidates.map(({ origin, label }) => (
          <Button
            key={origin}
            disabled={scan.isPending}
            busy={scan.isPending && scan.variables === origin}
            onClick={() => scan.mutate(origin)}
          >
            Migrate from {label}
          </Button>
        ))}
      </div>
      <Failure error={scan.error} />
    </>
  );
}

function ChooseTarget(): ReactNode {
  const [target, setTarget] = useState<string>();
  const { data: modes, error } = useModes({ target, counts: "no" });
  if (!modes) return <Failure error={error} />;
  return (
    <div className="row wrap">
      <TargetPicker modes={modes} onChange={setTarget} />
      {modes.target && modes.pair && (
        <Link
          className="button primary"
          to={`/mode?${new URLSearchParams({ target: modes.target })}`}
        >
          Choose a mode for this target
        </Link>
      )}
      {modes.target && !modes.pair && (
        <OutsideTheTable target={modes.target} enables={modes.enables} />
      )}
    </div>
  );
}
