import type { Decision } from "@screens/model";
import type { ReactNode } from "react";
import { formatTime } from "../ui/time.ts";

export function DecisionSummary({ decision }: { decision: Decision }): ReactNode {
  const { mode, target, literal, modernized, excluded, raw, by, at, reason } = decision;
  return (
    <p>
      The decision on record is <strong>{raw ? "raw prose" : mode}</strong> for{" "}
      <strong>{target}</strong>
      {mode === "hybrid" && ` (${literal.length} literal, ${modernized.length} modernized)`}
      {excluded.length > 0 && `, with ${excluded.length} excluded`}
      {by && `, by ${by}`}
      {at && `, ${formatTime(at)}`}. {reason && `“${reason}”`}
    </p>
  );
}
