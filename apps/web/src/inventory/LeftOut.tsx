import type { Detection } from "@screens/model";
import type { ReactNode } from "react";
import { Badge, type Tone } from "../ui/Badge.tsx";
import { Empty } from "../ui/Empty.tsx";
import { VirtualList } from "../ui/VirtualList.tsx";

export function LeftOut({ detection }: { detection: Detection }): ReactNode {
  const rows = [
    ...detection.diagnostics.map(
      ({ code, file, line, message }): Row => ({
        kind: code,
        tone: code === "unreadable" ? "bad" : "warn",
        path: line ? `${file}:${line}` : file,
        reason: message,
      }),
    ),
    ...detection.leftOut.map((entry): Row => ({ kind: "left out", tone: "plain", ...entry })),
  ];
  if (rows.length === 0)
    return <Empty title="Nothing was left out">Every screen file was read.</Empty>;
  return (
    <>
      <p className="bar muted">
        <span className="clip">
          To bring a path back, or to give up on an unreadable one, list it under{" "}
          <code>include</code> or <code>exclude</code> in <code>screens/config.yaml</code>.
        </span>
      </p>
      <VirtualList label="Left out or unreadable" items={rows} rowHeight={34} measured>
        {({ kind, tone, path, reason }) => (
          <div className="list-row">
            <code className="clip left-out-path" title={path}>
              {path}
            </code>
            <span className="grow">{reason}</span>
            <Badge tone={tone}>{kind}</Badge>
          </div>
        )}
      </VirtualList>
    </>
  );
}

interface Row {
  kind: string;
  tone: Tone;
  path: string;
  reason: string;
}
