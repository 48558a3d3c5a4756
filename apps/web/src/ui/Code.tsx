import "./Code.css";
import { type ReactNode, useMemo } from "react";
import { VirtualList } from "./VirtualList.tsx";

const QUOTED = /('[^']*'|"[^"]*")/;
const LONGEST_LINE = 2000;

/** Numbered lines of text, with one of them lit and brought into view. */
export function Code({
  label,
  text,
  line,
}: {
  label: string;
  text: string;
  line?: number;
}): ReactNode {
  const lines = useMemo(() => text.split(/\r\n|\r|\n/), [text]);
  return (
    <VirtualList label={label} items={lines} rowHeight={19} reveal={(line ?? 0) - 1} centred>
      {(content, index) => (
        <div className="code-line" aria-current={index + 1 === line}>
          <span className="code-number">{index + 1}</span>
          <code>
            {content
              .slice(0, LONGEST_LINE)
              .split(QUOTED)
              .map((part, at) => (at % 2 === 1 ? <span key={at}>{part}</span> : part))}
            {content.length > LONGEST_LINE && "…"}
          </code>
        </div>
      )}
    </VirtualList>
  );
}
