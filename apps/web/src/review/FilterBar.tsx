import { QUEUE_STANDINGS, type QueueFilter } from "@screens/model";
import { type KeyboardEvent, type ReactNode, useRef } from "react";
import { useShortcut } from "../shell/shortcuts.ts";

/** Gives the keys back to the queue, and keeps the filter. */
function leave(event: KeyboardEvent<HTMLElement>): void {
  if (event.key !== "Enter" && event.key !== "Escape") return;
  event.preventDefault();
  event.currentTarget.blur();
}

export function FilterBar({
  filter,
  onChange,
}: {
  filter: QueueFilter;
  onChange: (filter: QueueFilter) => void;
}): ReactNode {
  const box = useRef<HTMLInputElement>(null);
  useShortcut("filter", () => box.current?.select());
  useShortcut("pendingOnly", () =>
    onChange({ ...filter, standing: filter.standing === "pending" ? "" : "pending" }),
  );
  return (
    <div className="row review-filter">
      <input
        ref={box}
        type="search"
        className="grow"
        aria-label="Filter the queue"
        placeholder="Filter by screen or text"
        value={filter.q}
        onChange={({ target }) => onChange({ ...filter, q: target.value })}
        onKeyDown={leave}
      />
      <select
        aria-label="Standing"
        value={filter.standing}
        onChange={({ target }) => onChange({ ...filter, standing: target.value })}
        onKeyDown={leave}
      >
        <option value="">all</option>
        {[...QUEUE_STANDINGS.keys()].map((standing) => (
          <option key={standing}>{standing}</option>
        ))}
      </select>
    </div>
  );
}
