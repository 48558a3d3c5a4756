import "./VirtualList.css";
import { useVirtualizer } from "@tanstack/react-virtual";
import { type ReactNode, useEffect, useRef } from "react";

export interface RowsProps {
  label: string;
  /** Every row's height or, with `measured`, a first guess. */
  rowHeight: number;
  measured?: boolean;
  /** The index of a row to bring into view. */
  reveal?: number;
  centred?: boolean;
  /** Its rows are the body of the table around it. */
  tableBody?: boolean;
}

export function VirtualList<Item>({
  items,
  children,
  ...rest
}: RowsProps & {
  items: readonly Item[];
  children: (item: Item, index: number) => ReactNode;
}): ReactNode {
  return (
    <VirtualRows count={items.length} {...rest}>
      {(index) => items[index] !== undefined && children(items[index], index)}
    </VirtualRows>
  );
}

/** Draws only the rows that are on view. It fills the height that its parent leaves. */
export function VirtualRows({
  label,
  count,
  onView,
  rowHeight,
  measured,
  reveal = -1,
  centred,
  tableBody,
  children,
}: RowsProps & {
  count: number;
  /** Hears of the first and the last row that is drawn. */
  onView?: (rows: [first: number, last: number]) => void;
  children: (index: number) => ReactNode;
}): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- we do not use the React Compiler
  const list = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: Math.ceil(200 / rowHeight),
    useFlushSync: false,
  });
  const height = list.scrollRect?.height;
  useEffect(() => {
    if (reveal >= 0) list.scrollToIndex(reveal, { align: centred ? "center" : "auto" });
  }, [list, reveal, centred, height]);
  const drawn = list.getVirtualItems();
  const [first, last] = [drawn[0]?.index, drawn.at(-1)?.index];
  useEffect(() => {
    if (first !== undefined && last !== undefined) onView?.([first, last]);
  }, [onView, first, last]);
  return (
    <div
      ref={scroller}
      className="virtual"
      role={tableBody ? "rowgroup" : "group"}
      aria-label={label}
      tabIndex={0}
    >
      <div style={{ height: list.getTotalSize() }}>
        {drawn.map(({ index, start }) => (
          <div
            key={index}
            data-index={index}
            ref={measured ? list.measureElement : undefined}
            style={{ top: start, height: measured ? undefined : rowHeight }}
          >
            {children(index)}
          </div>
        ))}
      </div>
    </div>
  );
}
