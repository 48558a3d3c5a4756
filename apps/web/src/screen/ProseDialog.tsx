import { PROSE_SECTIONS, type ScreenDetail } from "@screens/model";
import { Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useAction } from "../data/queries.ts";
import { Button } from "../ui/Button.tsx";
import { FormDialog } from "../ui/Dialog.tsx";

interface ProseProps {
  screen: string;
  detail: ScreenDetail;
}

export function WriteProse(props: ProseProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <Pencil /> Write prose
      </Button>
      {open && <ProseDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function ProseDialog({ screen, detail, onClose }: ProseProps & { onClose: () => void }): ReactNode {
  // As it was when the dialog opened, so that a teammate's later edit is not overwritten.
  const [seen] = useState(detail.prose);
  const [typed, setTyped] = useState(seen);
  const edits = PROSE_SECTIONS.map((section) => ({
    section,
    was: seen[section] ?? "",
    text: typed[section] ?? "",
  })).filter(({ was, text }) => was !== text);
  const save = useAction((source) => source.writeProse({ screen, edits }));
  const { spec } = detail;
  const found = spec["spec.kind"] === "raw-prose" ? spec["spec.prose"] : undefined;
  const close = (): void => {
    if (edits.length === 0 || window.confirm("Discard what you wrote?")) onClose();
  };
  return (
    <FormDialog
      wide
      title={`Write the prose of ${screen}`}
      submit="Save"
      valid={edits.length > 0}
      action={save}
      onSubmit={() => save.mutate(undefined, { onSuccess: onClose })}
      onClose={close}
    >
      <p className="muted">
        Your Markdown follows what was read from the source. It is saved in{" "}
        <code>screens/prose/{screen}.md</code>, which no generation replaces.
      </p>
      <div className="prose-fields">
        {PROSE_SECTIONS.map((section) => (
          <label key={section} className="field">
            <span>{section}</span>
            <textarea
              rows={4}
              value={typed[section] ?? ""}
              placeholder={
                found?.[section].trim()
                  ? "Anything that the spec lacks"
                  : "The handoff waits for this. Describe it, or write “None”."
              }
              onChange={({ target }) => setTyped({ ...typed, [section]: target.value })}
            />
          </label>
        ))}
      </div>
    </FormDialog>
  );
}
