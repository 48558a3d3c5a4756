import "./Code.css";
import { type ReactNode, useMemo } from "react";
import { VirtualList } from "./VirtualList.tsx";

const QUOTED = /('[^']*'|"[^"]*")/;
/** Strings, keywords and the names of types, as Dart, Kotlin and Swift all write them. */
const PRINTED_CODE =
  /('[^']*'|"[^"]*"|@?\b(?:[A-Z]\w*|class|struct|fun|final|const|var|val|let|if|for|in|return|some|private)\b)/;
const LONGEST_LINE = 2000;

/** Numbered lines of text, with one of them lit and brought into view. */
export function Code({
  label,
  text,
  line,
  printed,
}: {
  label: string;
  text: string;
  line?: number;
  /** It is code that we printed, so its words can be coloured too. */
  printed?: boolean;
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
              .split(printed ? PRINTED_CODE : QUOTED)
              .map((part, at) =>
                at % 2 === 1 ? (
                  <span
                    key={at}
                    data-word={
                      /^\w|^@/.test(part) ? (/^[A-Z]/.test(part) ? "type" : "keyword") : undefined
                    }
                  >
                    {part}
                  </span>
                ) : (
                  part
                ),
              )}
            {content.length > LONGEST_LINE && "…"}
          </code>
        </div>
      )}
    </VirtualList>
  );
}
