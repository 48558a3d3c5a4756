import type { DeviationGroup } from "@screens/model";
import { type ReactNode, useState } from "react";
import { useDeviation } from "../data/queries.ts";
import { FormDialog } from "../ui/Dialog.tsx";

interface ReasonDialogProps {
  action: "reject" | "comment";
  /** The id of a deviation whose alternatives are offered. */
  sample: string;
  subject: string;
  group: DeviationGroup;
  reason: string;
  onReason: (reason: string) => void;
  sending: { isPending: boolean; error: Error | null };
  onSubmit: (alternative: string | undefined) => void;
  onClose: () => void;
}

export function ReasonDialog({
  action,
  sample,
  subject,
  group,
  reason,
  onReason,
  sending,
  onSubmit,
  onClose,
}: ReasonDialogProps): ReactNode {
  const [alternative, setAlternative] = useState("");
  const alternatives = useDeviation(sample).data?.alternatives ?? [];
  const rejects = action === "reject";
  return (
    <FormDialog
      title={rejects ? `Reject ${subject}` : `Comment on ${subject}`}
      submit={rejects ? "Reject" : "Comment"}
      valid={reason.trim() !== ""}
      action={sending}
      onSubmit={() => onSubmit(alternative || undefined)}
      onClose={onClose}
    >
      {rejects && <p className="muted">{group.rejection}</p>}
      <label className="field">
        {rejects ? "Reason" : "Comment"}
        <input value={reason} onChange={({ target }) => onReason(target.value)} />
      </label>
      {rejects && group.alternative && alternatives.length > 0 && (
        <label className="field">
          Use this {group.alternative} instead (optional)
          <select value={alternative} onChange={({ target }) => setAlternative(target.value)}>
            <option value="">None</option>
            {alternatives.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
      )}
    </FormDialog>
  );
}
