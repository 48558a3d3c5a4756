import "./Sample.css";
import type { QueueRow, Token } from "@screens/model";
import type { ReactNode } from "react";
import { fontOf } from "../preview/target/target-context.ts";

export function Swatch({ color }: { color: string }): ReactNode {
  return <i className="swatch" style={{ backgroundColor: color }} />;
}

/** The legacy's value and the spec's, each drawn where it can be. */
export function BeforeAndAfter({
  deviation: { before, after, sample },
  tokens,
}: {
  deviation: QueueRow;
  tokens: Token[];
}): ReactNode {
  if (!before && !after) return null;
  const tokenValue = tokens.find(({ name }) => name === after)?.value;
  return (
    <div className="samples">
      <Sample title="Legacy" text={before} kind={sample} value={before} />
      <Sample
        title="Spec"
        text={tokenValue ? `${after} (${tokenValue})` : after}
        kind={sample}
        value={tokenValue}
      />
    </div>
  );
}

function Sample({
  title,
  text,
  kind,
  value,
}: {
  title: string;
  text: string;
  kind: QueueRow["sample"];
  value: string | undefined;
}): ReactNode {
  return (
    <div className="sample row">
      {value && kind === "color" && <Swatch color={value} />}
      {value && kind === "spacing" && <i className="sample-gap" style={{ width: value }} />}
      {value && kind === "typography" && (
        <span className="sample-type" style={fontOf(value)}>
          Aa
        </span>
      )}
      <div className="grow small">
        <div className="muted">{title}</div>
        {text || "Nothing"}
      </div>
    </div>
  );
}
