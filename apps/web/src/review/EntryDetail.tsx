import {
  counted,
  type Deviation,
  formatLocation,
  type Occurrence,
  type ReviewAction,
  type Token,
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
  tokens,
}: {
  deviation: Deviation;
  tokens: Token[];
}): ReactNode {
  const query = useDeviation(deviation.id);
  const history = query.data?.history ?? [];
  return (
    <>
      <div
        className="entry-detail stack"
        role="group"
        aria-label={`About ${deviation.id}`}
        tabIndex={0}
      >
        <p>
          <strong>{deviation.id}</strong> {deviation.formerId && `(was ${deviation.formerId})`}{" "}
          {deviation.description}
        </p>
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
        <BeforeAndAfter deviation={deviation} tokens={tokens} />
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
          {({ occurrences }) => <Occurrences deviation={deviation} occurrences={occurrences} />}
        </Loaded>
      </div>
    </>
  );
}

function Occurrences({
  deviation,
  occurrences,
}: {
  deviation: Deviation;
  occurrences: Occurrence[];
}): ReactNode {
  const ordered = occurrences.toSorted(
    (a, b) => Number(b.isNew ?? false) - Number(a.isNew ?? false),
  );
  const [chosen, setChosen] = useState(0);
  const index = Math.min(chosen, ordered.length - 1);
  const occurrence = ordered[index];
  useShortcut("nextOccurrence", () => setChosen(index + 1));
  useShortcut("previousOccurrence", () => setChosen(Math.max(index - 1, 0)));
  if (!occurrence)
    return (
      <Empty title="No occurrence to show">
        {deviation.screens.length > 0 && `Affects: ${deviation.screens.join(", ")}`}
      </Empty>
    );
  const { screen, control, at, isNew } = occurrence;
  const screens = [...new Set(ordered.map((each) => each.screen))];
  return (
    <>
      <div className="bar">
        <span className="muted small">{counted(screens.length, "screen")} affected</span>
        <select
          aria-label="Affected screen"
          value={screen}
          onChange={({ target }) =>
            setChosen(ordered.findIndex((each) => each.screen === target.value))
          }
        >
          {screens.map((name) => (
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
          {index + 1} of {ordered.length}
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
          disabled={index === ordered.length - 1}
          onClick={() => setChosen(index + 1)}
        />
      </div>
      <Comparison screen={screen} control={control} />
    </>
  );
}
