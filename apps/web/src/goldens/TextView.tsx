import "./TextView.css";
import type { GoldenDetail } from "@screens/model";
import { type ReactNode, useMemo } from "react";
import { VirtualList } from "../ui/VirtualList.tsx";
import { byteLines, counterparts, piecesOf } from "./lines.ts";

const SIDES = { same: "", removed: "− golden", added: "+ actual" };

/** A terminal's bytes, or a page's visible text: the golden against the actual, line by line. */
export function TextView({ golden: { terminal, page } }: { golden: GoldenDetail }): ReactNode {
  const { lines, others } = useMemo(() => {
    const all = terminal ? byteLines(terminal.golden, terminal.actual) : (page?.text ?? []);
    return { lines: all, others: counterparts(all) };
  }, [terminal, page]);
  const firstChange = lines.findIndex(({ kind }) => kind !== "same");
  return (
    <div className="text-view">
      <p className="muted small">
        {terminal ? bytesCaption(terminal) : "The page's visible text, golden against actual."}
        {terminal && " \\e is the escape character."}
      </p>
      <VirtualList
        label={terminal ? "Bytes" : "Text"}
        items={lines}
        rowHeight={19}
        measured
        reveal={firstChange}
        centred
      >
        {({ kind, text }, index) => (
          <div className={`text-line ${kind}`}>
            <span>{SIDES[kind]}</span>
            <code>
              {piecesOf(text, others.get(index)).map((piece, at) => {
                const Tag = piece.isChanged ? "mark" : "span";
                return (
                  <Tag key={at} className={piece.isEscape ? "escape" : undefined}>
                    {piece.text}
                  </Tag>
                );
              })}
            </code>
          </div>
        )}
      </VirtualList>
    </div>
  );
}

function bytesCaption({ golden, actual }: NonNullable<GoldenDetail["terminal"]>): string {
  if (actual === null) return "What the legacy sent to the terminal.";
  if (golden === null) return "What the new system sent to the terminal.";
  return golden === actual
    ? "The golden and the actual are the same, byte for byte."
    : "What the terminal was sent, golden against actual.";
}
