import type { AcceptRequest, GoldenDetail } from "@screens/model";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { useAction, useStatus } from "../data/queries.ts";
import { useShortcut } from "../shell/shortcuts.ts";
import { Button } from "../ui/Button.tsx";
import { Callout } from "../ui/Callout.tsx";
import { FormDialog } from "../ui/Dialog.tsx";

/** The button that accepts a difference, or the deviation that already does. */
export function Accept({ golden }: { golden: GoldenDetail }): ReactNode {
  const { id, name, accepted, outcome, version, summary } = golden;
  // The version is the one on show when the dialog opened, until a refusal has shown a newer one.
  const [draft, setDraft] = useState<AcceptRequest>();
  const accept = useAction((source, request: AcceptRequest) =>
    source.acceptDifference(id, request),
  );
  const hasSpecs = useStatus().data?.phase === "generated";
  const isOpen = outcome === "differs" && version !== null && !accepted;
  const begin = (): void => {
    accept.reset();
    if (isOpen) setDraft({ reason: "", version });
  };
  useShortcut("accept", begin);
  return (
    <>
      {accepted && (
        <Link className="button" to={`/review?${new URLSearchParams({ entry: accepted.id })}`}>
          {accepted.id} is {accepted.approval}
        </Link>
      )}
      {isOpen && (
        <Button primary shortcut="accept" onClick={begin}>
          Accept difference
        </Button>
      )}
      {draft && (
        <FormDialog
          title={`Accept the difference on ${name}`}
          submit="Open a deviation"
          valid={hasSpecs && draft.reason.trim() !== ""}
          action={accept}
          onSubmit={() =>
            accept.mutate(accept.error && version ? { ...draft, version } : draft, {
              onSuccess: () => setDraft(undefined),
            })
          }
          onClose={() => setDraft(undefined)}
        >
          <p>{summary}</p>
          <p className="muted">
            This opens a deviation, which waits on the Review page for a verdict. The golden stays
            as it is.
          </p>
          {!hasSpecs && (
            <Callout tone="warn">
              <p>
                A deviation belongs to a spec. <Link to="/mode">Choose a mode</Link> and generate
                the specs first.
              </p>
            </Callout>
          )}
          <label className="field">
            Reason
            <input
              value={draft.reason}
              onChange={({ target }) => setDraft({ ...draft, reason: target.value })}
            />
          </label>
        </FormDialog>
      )}
    </>
  );
}
