import { PAGE_ROWS, type QueueRow, type ReviewAction } from "@screens/model";
import { type ReactNode, useState } from "react";
import { useDeviation } from "../data/queries.ts";
import { Callout } from "../ui/Callout.tsx";
import { Loaded } from "../ui/Loaded.tsx";
import { formatTime } from "../ui/time.ts";
import { Occurrences } from "./Occurrences.tsx";
import { BeforeAndAfter } from "./Sample.tsx";

const REOPENED = {
  changed: "Reopened: its value has changed since the last verdict.",
  grown: "Reopened: it occurs in places that the last reviewer did not see. Those are shown first.",
  disputed:
    "Disputed: two people gave opposite verdicts without seeing each other's. A new verdict settles it.",
};
const DID: Record<ReviewAction, string> = {
  approve: "approved",
  reject: "rejected",
  undo: "undid the verdict",
  comment: "commented",
};

export function EntryDetail({
  deviation,
  isDescribed,
}: {
  deviation: QueueRow;
  /** Its whole description already stands beside this. */
  isDescribed: boolean;
}): ReactNode {
  const [chosen, setChosen] = useState(0);
  // Pages overlap by half, so that the next occurrence is at hand.
  const half = PAGE_ROWS / 2;
  const query = useDeviation(deviation.id, Math.max(0, Math.floor(chosen / half - 0.5)) * half);
  const history = query.data?.history ?? [];
  return (
    <>
      <div
        className="entry-detail stack"
        role="group"
        aria-label={`About ${deviation.id}`}
        tabIndex={0}
      >
        {!isDescribed && (
          <p>
            <strong>{deviation.id}</strong> {deviation.description}
          </p>
        )}
        {deviation.formerId && <p className="muted">It was numbered {deviation.formerId}.</p>}
        {deviation.retired && (
          <Callout>
            <p>Retired: its cause has vanished, so it needs no verdict.</p>
          </Callout>
        )}
        {deviation.reopened && (
          <Callout tone="warn">
            <p>{REOPENED[deviation.reopened]}</p>
          </Callout>
        )}
        <BeforeAndAfter deviation={deviation} tokens={query.data?.tokens ?? []} />
        {history.length > 0 && (
          <ol className="small" aria-label="History">
            {history.toReversed().map(({ action, by, at, reason, current }, index) => (
              <li
                key={index}
                className={
                  !current && (action === "approve" || action === "reject")
                    ? "superseded"
                    : undefined
                }
              >
                {by} <strong>{DID[action]}</strong>
                {reason && `: ${reason}`} <span className="muted">{formatTime(at)}</span>
              </li>
            ))}
          </ol>
        )}
      </div>
      <div className="fill entry-occurrence">
        <Loaded query={query} what="its occurrences">
          {(view) => <Occurrences view={view} chosen={chosen} setChosen={setChosen} />}
        </Loaded>
      </div>
    </>
  );
}
