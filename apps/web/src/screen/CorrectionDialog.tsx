import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { useAction } from "../data/queries.ts";
import { Dialog, FormDialog } from "../ui/Dialog.tsx";

export function CorrectionDialog({
  screen,
  wording,
  onClose,
}: {
  screen: string;
  wording: string;
  onClose: () => void;
}): ReactNode {
  const [from, setFrom] = useState(wording);
  const [to, setTo] = useState(wording);
  const [reason, setReason] = useState("");
  const propose = useAction((source) =>
    source.correct({ screen, from, to, reason: reason.trim() || undefined }),
  );
  if (propose.isSuccess) {
    return (
      <Dialog title="Correction proposed" onClose={onClose}>
        <p>
          “{from}” stays in the spec until someone approves the correction in{" "}
          <Link to="/review">Review</Link>.
        </p>
      </Dialog>
    );
  }
  return (
    <FormDialog
      title="Propose a correction"
      submit="Propose"
      valid={from !== "" && to !== "" && from !== to}
      action={propose}
      onSubmit={() => propose.mutate()}
      onClose={onClose}
    >
      <p className="muted">
        Text is never reworded on its own. A correction is a deviation: once approved, it applies to
        this screen if the screen is modernized.
      </p>
      <label className="field">
        The legacy says
        <input value={from} onChange={({ target }) => setFrom(target.value)} />
      </label>
      <label className="field">
        It should say
        <input
          autoFocus={wording !== ""}
          value={to}
          onChange={({ target }) => setTo(target.value)}
        />
      </label>
      <label className="field">
        Reason (optional)
        <input value={reason} onChange={({ target }) => setReason(target.value)} />
      </label>
    </FormDialog>
  );
}
