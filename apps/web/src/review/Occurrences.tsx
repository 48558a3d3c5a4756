import { counted, type DeviationView, formatLocation } from "@screens/model";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { Comparison } from "../preview/Comparison.tsx";
import { screenAddress } from "../shell/address.ts";
import { useShortcut } from "../shell/shortcuts.ts";
import { Badge } from "../ui/Badge.tsx";
import { Empty } from "../ui/Empty.tsx";
import { Stepper } from "../ui/Stepper.tsx";

/** Steps through the places where a deviation occurs, each shown before and after. */
export function Occurrences({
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
  const step = (by: number): void => setChosen(Math.max(0, Math.min(index + by, total - 1)));
  useShortcut("nextOccurrence", () => step(1));
  useShortcut("previousOccurrence", () => step(-1));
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
        <Stepper what="occurrence" index={index} total={total} onStep={step} />
      </div>
      <Comparison screen={screen} control={control} />
    </>
  );
}
