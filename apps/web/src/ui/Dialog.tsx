import "./Dialog.css";
import { X } from "lucide-react";
import { Dialog as Radix } from "radix-ui";
import type { ReactNode } from "react";
import { Button, IconButton } from "./Button.tsx";
import { Failure } from "./Failure.tsx";

interface DialogProps {
  title: string;
  wide?: boolean;
  onClose: () => void;
  children: ReactNode;
}

export function Dialog({ title, wide, onClose, children }: DialogProps): ReactNode {
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="dialog-overlay" />
        <Radix.Content
          className={`dialog card stack ${wide ? "wide" : ""}`}
          aria-describedby={undefined}
        >
          <Radix.Title>{title}</Radix.Title>
          {children}
          <IconButton icon={X} label="Close" onClick={onClose} />
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

interface FormDialogProps extends DialogProps {
  submit: string;
  valid: boolean;
  action: { isPending: boolean; error: Error | null };
  onSubmit: () => void;
}

export function FormDialog({
  submit,
  valid,
  action,
  onSubmit,
  children,
  ...dialog
}: FormDialogProps): ReactNode {
  return (
    <Dialog {...dialog}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit();
        }}
      >
        {children}
        <Failure error={action.error} />
        <div className="row">
          <span className="grow" />
          <Button onClick={dialog.onClose}>Cancel</Button>
          <Button type="submit" primary disabled={!valid} busy={action.isPending}>
            {submit}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
