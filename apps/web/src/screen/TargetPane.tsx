import "./TargetPane.css";
import type { ScreenMode } from "@screens/model";
import type { ReactNode } from "react";
import { TargetPreview } from "../preview/TargetPreview.tsx";
import { useAddress } from "../shell/address.ts";
import { Badge } from "../ui/Badge.tsx";
import { Code } from "../ui/Code.tsx";
import { Segmented } from "../ui/Segmented.tsx";
import type { PaneProps } from "./LegacyPane.tsx";

export const SCREEN_MODES: ScreenMode[] = ["literal", "modernized"];
const WIDTHS = [1280, 768, 390];

export function TargetPane({ detail, ...preview }: PaneProps): ReactNode {
  const [read, change] = useAddress();
  const { spec, entry, mode } = detail;
  const states = "spec.states" in spec ? spec["spec.states"] : [];
  const state = states.find((each) => each === read("state"));
  const width = WIDTHS.find((each) => String(each) === read("width"));
  return (
    <section className="fill" aria-label="Target">
      <div className="bar">
        <h2>Target</h2>
        <span className="muted small clip">{detail.target}</span>
        {!detail.written && (
          <Badge
            tone="warn"
            title="This is not the spec on disk. Generating writes the decided mode."
          >
            proposal
          </Badge>
        )}
        <span className="grow" />
        <Segmented
          label="Mode"
          value={mode}
          options={SCREEN_MODES.map((value) => ({
            value,
            label: value,
            refusal: value === "literal" ? entry?.literalRefusal : null,
          }))}
          onChange={(value) => change({ mode: value })}
        />
        <select
          aria-label="State"
          disabled={states.length < 2}
          value={state ?? "idle"}
          onChange={({ target }) => change({ state: target.value })}
        >
          {(states.length > 0 ? states : ["idle"]).map((each) => (
            <option key={each}>{each}</option>
          ))}
        </select>
        <select
          aria-label="Width"
          disabled={mode === "literal"}
          value={width ?? ""}
          onChange={({ target }) => change({ width: target.value })}
        >
          <option value="">auto width</option>
          {WIDTHS.map((each) => (
            <option key={each} value={each}>
              {each} px
            </option>
          ))}
        </select>
      </div>
      <div className="target-and-code">
        <TargetPreview
          detail={detail}
          state={state}
          width={width}
          {...(read("zoom") && { fit: "none" })}
          {...preview}
        />
        {detail.spec["spec.kind"] === "composable" && (
          <Code
            printed
            label="The code, printed from the spec"
            text={detail.spec["spec.composable"]}
          />
        )}
      </div>
    </section>
  );
}
