import type { Inventory } from "@screens/model";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { screenAddress } from "../shell/address.ts";
import { Badge } from "../ui/Badge.tsx";
import { VirtualList } from "../ui/VirtualList.tsx";

const KINDS = [
  { kind: "added", label: "new", tone: "good" },
  { kind: "changed", label: "changed", tone: "warn" },
  { kind: "removed", label: "gone", tone: "bad" },
] as const;

export function SinceGeneration({ changes }: Pick<Inventory, "changes">): ReactNode {
  const rows = KINDS.flatMap(
    (each) => changes?.[each.kind].map((name) => ({ ...each, name })) ?? [],
  );
  if (!changes || rows.length === 0) return null;
  return (
    <section className="card since-generation">
      <div className="row">
        <h2 className="grow">Since the last generation</h2>
        <span className="muted">
          {KINDS.map(({ kind, label }) => `${changes[kind].length} ${label}`).join(", ")}
        </span>
      </div>
      <VirtualList label="Since the last generation" items={rows} rowHeight={32}>
        {({ kind, label, tone, name }) => (
          <div className="list-row">
            <span className="clip grow">
              {kind === "removed" ? name : <Link to={screenAddress(name)}>{name}</Link>}
            </span>
            <Badge tone={tone}>{label}</Badge>
          </div>
        )}
      </VirtualList>
    </section>
  );
}
