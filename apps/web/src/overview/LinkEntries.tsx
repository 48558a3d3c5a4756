import type { Divergence, LinkRequest } from "@screens/model";
import { type ReactNode, useState } from "react";
import { useAction, useList } from "../data/queries.ts";
import { Button } from "../ui/Button.tsx";
import { Failure } from "../ui/Failure.tsx";
import { VirtualList } from "../ui/VirtualList.tsx";
import { ForOwner } from "../ui/Writable.tsx";

/** Settles EC-03: ties entries of the UI inventory to screens, or accepts the gap that is left. */
export function LinkEntries({ divergence }: { divergence: Divergence }): ReactNode {
  const link = useAction((source, request: LinkRequest) => source.link(request));
  const acknowledge = useAction((source, reason: string) => source.acknowledge({ reason }));
  const [reason, setReason] = useState("");
  const { unmatchedEntries, unmatchedScreens, acknowledged } = divergence;
  const unmatched = new Set(unmatchedScreens);
  const unlinked = useList("briefs", {}).data?.filter(({ name }) => unmatched.has(name)) ?? [];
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
                <ForOwner>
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
                </ForOwner>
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
        <ForOwner to="link entries or acknowledge the gap">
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
        </ForOwner>
      )}
      <Failure error={link.error ?? acknowledge.error} />
    </>
  );
}
