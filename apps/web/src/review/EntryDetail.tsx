import {
  counted,
  type DeviationView,
  formatLocation,
  PAGE_ROWS,
  type QueueRow,
  type ReviewAction,
} from "@screens/model";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { useDeviation } from "../data/queries.ts";
import { Comparison } from "../preview/Comparison.tsx";
import { screenAddress } from "../shell/address.ts";
import { useShortcut } from "../shell/shortcuts.ts";
import { Badge } from "../ui/Badge.tsx";
import { IconButton } from "../ui/Button.tsx";
import { Callout } from "../ui/Callout.tsx";
import { Empty } from "../ui/Empty.tsx";
import { Loaded } from "../ui/Loaded.tsx";
import { formatTime } from "../ui/time.ts";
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

function Occurrences({
  view: { rows, total, screens, screenCount },
  chosen,
  setChosen,
}: {
  view: DeviationView;
  chosen: number;
  setChosen: (index: number) => void;
}): ReactNode {
  const occurrence = rows.findLast((row) => row.index <= chosen) ?? rows[0];
  const index = occurrence?.index ?? 0;
  useShortcut("nextOccurrence", () => setChosen(Math.max(0, Math.min(index + 1, total - 1))));
  useShortcut("previousOccurrence", () => setChosen(Math.max(index - 1, 0)));
  if (!occurrence)
    return (
      <Empty title="No occurrence to show">
        {screenCount > 0 && `Affects: ${screens.map(({ name }) => name).join(", ")}`}
      </Empty>
    );
  const { screen, control, at, isNew } = occurrence;
  return (
    <>
      <div className="bar">
        <span className="muted small">In {counted(screenCount, "spec")}</span>
        <select
          aria-label="Affected screen"
          value={screen}
          onChange={({ target }) =>
            setChosen(screens.find(({ name }) => name === target.value)?.first ?? 0)
          }
        >
          {screens.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        {isNew && <Badge tone="warn">new</Badge>}
        <code className="muted clip grow">
          {control} {formatLocation(at)}
        </code>
        <Link className="small" to={screenAddress(screen, control)}>
          Open the screen
        </Link>
        <span className="muted small">
          {index + 1} of {total}
        </span>
        <IconButton
          icon={ChevronLeft}
          label="Previous occurrence"
          disabled={index === 0}
          onClick={() => setChosen(index - 1)}
        />
        <IconButton
          icon={ChevronRight}
          label="Next occurrence"
          disabled={index === total - 1}
          onClick={() => setChosen(index + 1)}
        />
      </div>
      <Comparison screen={screen} control={control} />
    </>
  );
}
