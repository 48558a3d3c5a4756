import type { Divergence, LinkRequest, ScreenEntry } from "@screens/model";
import { type ReactNode, useState } from "react";
import { useAction } from "../data/queries.ts";
import { Button } from "../ui/Button.tsx";
import { Failure } from "../ui/Failure.tsx";
import { VirtualList } from "../ui/VirtualList.tsx";
import { Writable } from "../ui/Writable.tsx";

/** Settles EC-03: ties entries of the UI inventory to screens, or accepts the gap that is left. */
export function LinkEntries({
  divergence,
  screens,
}: {
  divergence: Divergence;
  screens: ScreenEntry[];
}): ReactNode {
  const link = useAction((source, request: LinkRequest) => source.link(request));
  const acknowledge = useAction((source, reason: string) => source.acknowledge({ reason }));
  const [reason, setReason] = useState("");
  const { unmatchedEntries, unmatchedScreens, acknowledged } = divergence;
  const unlinked = screens.filter(({ uiInventoryEntry }) => uiInventoryEntry === null);
  return (
    <>
      <p className="muted">
        {divergence.matched} of the {divergence.entries} entries in <code>ui/inventory.md</code>{" "}
        match a screen. Screens with no entry: {unmatchedScreens.length}.
      </p>
      {unmatchedEntries.length > 0 && (
        <div className="card fill link-entries">
          <VirtualList label="Entries that match no screen" items={unmatchedEntries} rowHeight={40}>
            {(entry) => (
              <label className="list-row">
                <span className="grow clip">{entry}</span>
                <Writable>
                  <select
                    value=""
                    disabled={link.isPending}
                    onChange={({ target }) => link.mutate({ entry, screen: target.value })}
                  >
                    <option value="">Link to a screen…</option>
                    {unlinked.map(({ id, name, title }) => (
                      <option key={id} value={name}>
                        {title ? `${name}: ${title}` : name}
                      </option>
                    ))}
                  </select>
                </Writable>
              </label>
            )}
          </VirtualList>
        </div>
      )}
      {acknowledged ? (
        <p>
          {acknowledged.by} acknowledged the gap: {acknowledged.reason}
        </p>
      ) : (
        <Writable>
          <div className="row">
            <input
              className="grow"
              aria-label="Why the gap is acceptable"
              placeholder="Why the gap is acceptable"
              value={reason}
              onChange={({ target }) => setReason(target.value)}
            />
            <Button
              disabled={!reason.trim()}
              busy={acknowledge.isPending}
              onClick={() => acknowledge.mutate(reason)}
            >
              Acknowledge the gap
            </Button>
          </div>
        </Writable>
      )}
      <Failure error={link.error ?? acknowledge.error} />
    </>
  );
}
