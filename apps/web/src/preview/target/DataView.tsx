import "./DataView.css";
import type { SpecNode } from "@screens/model";
import type { ReactNode } from "react";
import { Caption } from "../Caption.tsx";
import { hasOwnLabel } from "./target-context.ts";

const SKELETON_ROWS = [0, 1, 2];

/** A table, list or tree. Its rows exist only at run time, so bars stand in for them. */
export function DataView({ node, children }: { node: SpecNode; children: ReactNode }): ReactNode {
  const columns = node.columns?.filter(({ hidden }) => !hidden) ?? [];
  const isTemplate = Boolean(node.children?.length);
  const shares = columns.map(({ width = 80 }) => {
    if (node.geometry) return `${width}px`;
    // The cells of a template are in another grid, and must come out under their titles.
    return isTemplate ? "minmax(84px, 1fr)" : `minmax(max-content, ${width}fr)`;
  });
  const tracks = shares.join(" ") || "1fr";
  return (
    <>
      {hasOwnLabel(node) && (
        <span className="target-label top">
          <Caption text={node.label} />
        </span>
      )}
      <div className="target-data" style={{ "--tracks": tracks }}>
        <div className="target-grid">
          {columns.map(({ title, align }, index) => (
            <b key={index} style={{ textAlign: align }}>
              <Caption text={title} />
            </b>
          ))}
          {node.options?.map(({ label }, index) => (
            <span key={index} className="target-entry">
              <Caption text={label} />
            </span>
          ))}
          {!isTemplate &&
            !node.options &&
            SKELETON_ROWS.flatMap((row) =>
              Array.from({ length: columns.length || 1 }, (_, column) => (
                <span key={`${row} ${column}`}>
                  <i style={{ width: `${45 + ((row * 2 + column) % 3) * 18}%` }} />
                </span>
              )),
            )}
        </div>
        {isTemplate && <div className="node target-template">{children}</div>}
      </div>
    </>
  );
}
