import "./ModeCard.css";
import { counted, type Modes, type PreviewQuery, type Viability } from "@screens/model";
import type { ReactNode } from "react";
import { useScreen } from "../data/queries.ts";
import { TargetPreview } from "../preview/TargetPreview.tsx";
import { SCREEN_MODES } from "../screen/TargetPane.tsx";
import { Badge, type Tone } from "../ui/Badge.tsx";
import { Loaded } from "../ui/Loaded.tsx";

const GRADE_TONES: Record<Viability, Tone> = { yes: "good", partial: "plain", no: "warn" };

interface Choosable {
  chosen: boolean;
  onChoose: () => void;
}

export function ModeCard({
  option,
  target,
  sample,
  chosen,
  onChoose,
}: Choosable & {
  option: Modes["options"][number];
  target: string;
  sample: string | null;
}): ReactNode {
  const { mode, viability, deviations, groups } = option;
  const offered = viability !== "no" || mode === "hybrid";
  return (
    <label className="card mode-card">
      <span className="row mode-name">
        <input
          type="radio"
          name="mode"
          aria-label={mode}
          checked={chosen}
          disabled={!offered}
          onChange={onChoose}
        />
        <h2 className="grow">{mode}</h2>
        {option.recommended && <Badge tone="accent">recommended</Badge>}
        {viability === "partial" && <Badge tone="warn">partly viable</Badge>}
        {!offered && <Badge tone="bad">not viable</Badge>}
      </span>
      <div className="mode-sample">
        {sample &&
          offered &&
          (mode === "hybrid" ? SCREEN_MODES : [mode]).map((each) => (
            <TargetSample key={each} screen={sample} query={{ mode: each, target }} />
          ))}
        {!offered && <p className="empty muted">This target cannot draw as the legacy does.</p>}
      </div>
      <p>{option.definition}</p>
      <ul>
        {option.tradeOffs.map(({ name, grade, favourable }) => (
          <li key={name} className="row small">
            <span className="grow muted">{name}</span>
            <Badge tone={GRADE_TONES[favourable]}>{grade}</Badge>
          </li>
        ))}
      </ul>
      <strong>
        {deviations !== null &&
          `${counted(deviations, "deviation")} to review, in ${counted(groups ?? 0, "group")}`}
        {mode === "hybrid" && "Deviations depend on your lists"}
        {mode !== "hybrid" && offered && deviations === null && "Counting its deviations…"}
      </strong>
      <p className="muted small">{option.justification}</p>
    </label>
  );
}

/** A small picture of a screen as a mode would have it. */
function TargetSample({ screen, query }: { screen: string; query: PreviewQuery }): ReactNode {
  return (
    <Loaded query={useScreen(screen, query)} what="the preview">
      {(detail) => <TargetPreview detail={detail} fit="whole" still />}
    </Loaded>
  );
}

export function OtherCard({ chosen, onChoose }: Choosable): ReactNode {
  return (
    <label className="card mode-card other row">
      <input type="radio" name="mode" aria-label="other" checked={chosen} onChange={onChoose} />
      <h2>Other</h2>
      <span className="muted">
        Record a reason of your own, and leave screens out. Each exclusion is a deviation.
      </span>
    </label>
  );
}
