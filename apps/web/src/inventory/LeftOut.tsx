import type { Detection } from "@screens/model";
import type { ReactNode } from "react";
import { useAction } from "../data/queries.ts";
import { Badge, type Tone } from "../ui/Badge.tsx";
import { Button } from "../ui/Button.tsx";
import { Empty } from "../ui/Empty.tsx";
import { Failure } from "../ui/Failure.tsx";
import { VirtualList } from "../ui/VirtualList.tsx";
import { ForOwner } from "../ui/Writable.tsx";

export function LeftOut({ detection }: { detection: Detection }): ReactNode {
  const exclude = useAction((source, file: string) => source.exclude({ file }));
  const rows = [
    ...detection.diagnostics.map(
      ({ code, file, line, message }): Row => ({
        kind: code,
        tone: code === "unreadable" ? "bad" : "warn",
        path: line ? `${file}:${line}` : file,
        reason: message,
        unreadable: code === "unreadable" ? file : undefined,
      }),
    ),
    ...detection.leftOut.map((entry): Row => ({ kind: "left out", tone: "plain", ...entry })),
  ];
  if (rows.length === 0)
    return <Empty title="Nothing was left out">Every screen file was read.</Empty>;
  return (
    <>
      <p className="left-out-note muted">
        These gave no screen. A folder that was skipped by its name, such as a library's or a
        backup, comes back once it is listed under <code>include</code> in{" "}
        <code>screens/config.yaml</code>.
      </p>
      <Failure error={exclude.error} />
      <VirtualList label="Left out or unreadable" items={rows} rowHeight={34} measured>
        {({ kind, tone, path, reason, unreadable }) => (
          <div className="list-row left-out">
            <code className="clip left-out-path" title={path}>
              {path}
            </code>
            <span className="grow">{reason}</span>
            {unreadable && (
              <ForOwner>
                <Button
                  aria-label={`Exclude ${unreadable}`}
                  title="Go on without it. It is listed under exclude in screens/config.yaml."
                  disabled={exclude.isPending}
                  busy={exclude.isPending && exclude.variables === unreadable}
                  onClick={() => exclude.mutate(unreadable)}
                >
                  Exclude
                </Button>
              </ForOwner>
            )}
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
  /** A file that holds the handoff until it is mended or excluded. */
  unreadable?: string | undefined;
}
