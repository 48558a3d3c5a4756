import type { ReactNode } from "react";
import { Link } from "react-router";
import { Caption } from "../preview/Caption.tsx";
import { screenAddress, useAddress } from "../shell/address.ts";
import { Badge } from "../ui/Badge.tsx";
import { VirtualList } from "../ui/VirtualList.tsx";
import type { Line } from "./findings.ts";

export function Lines({ label, lines }: { label: string; lines: Line[] }): ReactNode {
  const [read, change] = useAddress();
  const chosen = read("control") ?? null;
  return (
    <VirtualList
      label={label}
      items={lines}
      rowHeight={31}
      measured
      reveal={lines.findIndex(({ control }) => control === chosen)}
    >
      {({ tag, tone, text, note, at, control, screen, deviation }) => (
        <div className="list-row details-line" aria-current={control === chosen}>
          {tag && <Badge tone={tone}>{tag}</Badge>}
          <span className="grow">
            {screen ? <Link to={screenAddress(screen)}>{text}</Link> : <Caption text={text} />}
            {note && <span className="muted small">{note}</span>}
          </span>
          {control && (
            <button
              type="button"
              className="small"
              aria-label={`Select ${control}`}
              onClick={() => change({ control, at: null })}
            >
              Select
            </button>
          )}
          {at && (
            <button type="button" title={at} onClick={() => change({ tab: null, at, control })}>
              <code>{at.slice(at.lastIndexOf("/") + 1)}</code>
            </button>
          )}
          {deviation && (
            <Link to={`/review?${new URLSearchParams({ entry: deviation })}`}>{deviation}</Link>
          )}
        </div>
      )}
    </VirtualList>
  );
}
