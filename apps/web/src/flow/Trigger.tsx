import { type FlowExit, formatLocation } from "@screens/model";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { Caption } from "../preview/Caption.tsx";
import { screenAddress } from "../shell/address.ts";

function wordsOf({ words, control, handler, when }: FlowExit): string {
  return words ? `“${words}”` : (control ?? handler ?? (when ? `when ${when}` : "in code"));
}

function describe(exit: FlowExit): string {
  const { kind, when, via, at } = exit;
  const details = [kind, when && `when ${when}`, via && `in ${via}`, formatLocation(at)];
  return `${wordsOf(exit)}: ${details.filter(Boolean).join(", ")}`;
}

/** The words on an arrow: what sets its transitions off. */
export function Trigger({ from, exits }: { from: string; exits: FlowExit[] }): ReactNode {
  const first = exits.find(({ words }) => words) ?? exits[0];
  const others = new Set(exits.map(wordsOf)).size - 1;
  return (
    <div className="flow-trigger small">
      {first && (
        <Link
          to={screenAddress(first.via ?? from, first.control ?? undefined)}
          title={exits.map(describe).join("\n")}
        >
          <span className={first.words ? "clip" : "clip muted"}>
            <Caption text={wordsOf(first)} />
          </span>
          {others > 0 && <span className="muted">+{others}</span>}
        </Link>
      )}
    </div>
  );
}
