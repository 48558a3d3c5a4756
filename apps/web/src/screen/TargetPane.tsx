import "./TargetPane.css";
import type { ScreenDetail, ScreenMode, State } from "@screens/model";
import type { ReactNode } from "react";
import { TargetPreview } from "../preview/TargetPreview.tsx";
import { useAddress } from "../shell/address.ts";
import { Badge } from "../ui/Badge.tsx";
import { Code } from "../ui/Code.tsx";
import { Segmented } from "../ui/Segmented.tsx";
import { Writable } from "../ui/Writable.tsx";
import type { PaneProps } from "./LegacyPane.tsx";
import { WriteProse } from "./ProseDialog.tsx";

export const SCREEN_MODES: ScreenMode[] = ["literal", "modernized"];
const WIDTHS = [1280, 768, 390];

function useView({ spec }: ScreenDetail): { states: State[]; state?: State; width?: number } {
  const [read] = useAddress();
  const states = "spec.states" in spec ? spec["spec.states"] : [];
  return {
    states,
    state: states.find((each) => each === read("state")),
    width: WIDTHS.find((each) => String(each) === read("width")),
  };
}

export function TargetPane({ name, detail, ...preview }: PaneProps & { name: string }): ReactNode {
  const [read] = useAddress();
  const { spec, entry } = detail;
  const { state, width } = useView(detail);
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
        {spec["spec.kind"] === "raw-prose" ? (
          <Writable>
            <WriteProse screen={entry?.name ?? name} detail={detail} />
          </Writable>
        ) : (
          <Views detail={detail} />
        )}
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

function Views({ detail }: { detail: ScreenDetail }): ReactNode {
  const [, change] = useAddress();
  const { entry, mode } = detail;
  const { states, state, width } = useView(detail);
  return (
    <>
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
    </>
  );
}
