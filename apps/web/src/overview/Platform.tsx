import { type Confidence, counted, type Detection } from "@screens/model";
import { Fragment, type ReactNode, useState } from "react";
import { Link } from "react-router";
import { useAction } from "../data/queries.ts";
import { Badge, type Tone } from "../ui/Badge.tsx";
import { Button } from "../ui/Button.tsx";
import { Failure } from "../ui/Failure.tsx";
import { ForOwner } from "../ui/Writable.tsx";
import { ScanDialog } from "./ScanDialog.tsx";

const CONFIDENCE_TONES: Record<Confidence, Tone> = {
  confirmed: "good",
  inferred: "accent",
  gap: "warn",
  ambiguous: "warn",
};

export function Platform({ detection }: { detection: Detection }): ReactNode {
  const scan = useAction((source) => source.scan({}));
  const { candidates, leftOut, diagnostics } = detection;
  const [asking, setAsking] = useState(false);
  const omissions = [
    leftOut.length > 0 && `${counted(leftOut.length, "path")} left out`,
    diagnostics.length > 0 && `${counted(diagnostics.length, "problem")} while reading`,
  ].filter(Boolean);
  return (
    <section className="card padded stack">
      <div className="row">
        <h2 className="grow">Detected platform</h2>
        <ForOwner>
          <Button busy={scan.isPending} onClick={() => scan.mutate()}>
            Scan again
          </Button>
          <Button onClick={() => setAsking(true)}>Scan differently…</Button>
        </ForOwner>
      </div>
      <Failure error={scan.error} />
      {candidates.length === 0 && (
        <p className="muted">
          {detection.origin === "none"
            ? "No source file holds a user interface."
            : "There is a user interface, but of no platform that we know."}
        </p>
      )}
      {candidates.map(({ origin, label, confidence, screens, readable, evidence }) => (
        <Fragment key={origin}>
          <div className="row">
            <strong>{label}</strong>
            <Badge tone={CONFIDENCE_TONES[confidence]}>{confidence}</Badge>
            {!readable && <Badge>no reader</Badge>}
            <span className="muted">{counted(screens, "screen")}</span>
          </div>
          <div className="evidence">
            {evidence.map(({ file, line, signature }, index) => (
              <Fragment key={index}>
                <code className="clip" title={file}>
                  {file}:{line}
                </code>
                <span className="muted clip" title={signature}>
                  {signature}
                </span>
              </Fragment>
            ))}
          </div>
        </Fragment>
      ))}
      {omissions.length > 0 && (
        <p>
          <Link to="/inventory?view=left-out">{omissions.join(", ")}</Link>
        </p>
      )}
      {asking && <ScanDialog detection={detection} onClose={() => setAsking(false)} />}
    </section>
  );
}
