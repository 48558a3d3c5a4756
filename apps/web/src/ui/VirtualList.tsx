import "./VirtualList.css";
import { useVirtualizer } from "@tanstack/react-virtual";
import { type ReactNode, useEffect, useRef } from "react";

interface VirtualListProps<Item> {
  label: string;
  items: readonly Item[];
  /** Every row's height or, with `measured`, a first guess. */
  rowHeight: number;
  measured?: boolean;
  /** The index of a row to bring into view. */
  reveal?: number;
  centred?: boolean;
  /** Its rows are the body of the table around it. */
  tableBody?: boolean;
  children: (item: Item, index: number) => ReactNode;
}

/** Draws only the rows that are on view. It fills the height that its parent leaves. */
export function VirtualList<Item>({
  label,
  items,
  rowHeight,
  measured,
  reveal = -1,
  centred,
  tableBody,
  children,
}: VirtualListProps<Item>): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- we do not use the React Compiler
  const list = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: Math.ceil(200 / rowHeight),
    useFlushSync: false,
  });
  useEffect(() => {
    if (reveal >= 0) list.scrollToIndex(reveal, { align: centred ? "center" : "auto" });
  }, [list, reveal, centred]);
  return (
    <div
      ref={scroller}
      className="virtual"
      role={tableBody ? "rowgroup" : "group"}
      aria-label={label}
      tabIndex={0}
    >
      <div style={{ height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ index, start }) => {
          const item = items[index];
          return (
            <div
              key={index}
              data-index={index}
              ref={measured ? list.measureElement : undefined}
              style={{ top: start, height: measured ? undefined : rowHeight }}
            >
              {item !== undefined && children(item, index)}
            </div>
          );
        })}
      </div>
    </div>
  );
}
