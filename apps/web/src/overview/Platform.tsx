import { type Confidence, counted, type Detection } from "@screens/model";
import { Fragment, type ReactNode } from "react";
import { Link } from "react-router";
import { useAction } from "../data/queries.ts";
import { Badge, type Tone } from "../ui/Badge.tsx";
import { Button } from "../ui/Button.tsx";
import { Failure } from "../ui/Failure.tsx";
import { ForOwner } from "../ui/Writable.tsx";

const CONFIDENCE_TONES: Record<Confidence, Tone> = {
  confirmed: "good",
  inferred: "accent",
  gap: "warn",
  ambiguous: "warn",
};

export function Platform({ detection }: { detection: Detection }): ReactNode {
  const scan = useAction((source) => source.scan({}));
  const { candidates, leftOut, diagnostics } = detection;
  return (
    <section className="card padded stack">
      <div className="row">
        <h2 className="grow">Detected platform</h2>
        <ForOwner>
          <Button busy={scan.isPending} onClick={() => scan.mutate()}>
            Scan again
          </Button>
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
      {leftOut.length + diagnostics.length > 0 && (
        <Link to="/inventory?view=left-out">
          {counted(leftOut.length, "path")} left out, {counted(diagnostics.length, "problem")} while
          reading
        </Link>
      )}
    </section>
  );
}
