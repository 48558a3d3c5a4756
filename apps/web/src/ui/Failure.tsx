import "./Failure.css";
import type { ReactNode } from "react";
import { Refusal } from "../data/data-source.ts";
import { Button } from "./Button.tsx";
import { Callout, Sentence } from "./Callout.tsx";

const LINE_KINDS = new Map([
  ["+", "added"],
  ["-", "removed"],
]);

/** Why a write failed. Over someone's edit, it shows the difference and offers `onForce`. */
export function Failure({
  error,
  onForce,
}: {
  error: Error | null;
  onForce?: () => void;
}): ReactNode {
  if (!error) return null;
  const problem = error instanceof Refusal ? error.problem : undefined;
  return (
    <Callout tone="bad">
      <Sentence text={error.message} />
      {problem?.difference && (
        <pre className="difference" tabIndex={0}>
          {problem.difference.split("\n").map((line, index) => (
            <div key={index} className={LINE_KINDS.get(line.charAt(0))}>
              {line || " "}
            </div>
          ))}
        </pre>
      )}
      {problem?.code === "edited" && onForce && (
        <div>
          <Button onClick={onForce}>Back up and replace</Button>
        </div>
      )}
    </Callout>
  );
}
