import { counted, MAX_UPLOAD_MB, type Uploaded } from "@screens/model";
import { type ReactNode, useState } from "react";
import { useAction } from "../data/queries.ts";
import { Badge } from "../ui/Badge.tsx";
import { Button } from "../ui/Button.tsx";
import { Callout, Sentence } from "../ui/Callout.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Failure } from "../ui/Failure.tsx";
import { FileButton } from "../ui/FileButton.tsx";
import { VirtualList } from "../ui/VirtualList.tsx";

const PURPOSES = {
  capture: {
    title: "Import goldens",
    what: "Choose what the legacy showed. A golden that is replaced is backed up.",
    good: "imported",
  },
  verify: {
    title: "Compare results",
    what: "Choose what the new system shows for literal screens. Each file is compared with its golden.",
    good: "matched",
  },
};

interface UploadManyProps {
  to: keyof typeof PURPOSES;
  /** The name of a screen. */
  example: string;
  children: ReactNode;
}

/** A button that takes the files of many screens at once, and says what became of each. */
export function UploadMany({ to, example, children }: UploadManyProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{children}</Button>
      {open && <UploadDialog to={to} example={example} onClose={() => setOpen(false)} />}
    </>
  );
}

function UploadDialog({
  to,
  example,
  onClose,
}: Omit<UploadManyProps, "children"> & { onClose: () => void }): ReactNode {
  const { title, what, good } = PURPOSES[to];
  const upload = useAction(async (source, files: File[]) => {
    if (files.reduce((sum, { size }) => sum + size, 0) > MAX_UPLOAD_MB * 1e6)
      throw new Error(`These files hold more than ${MAX_UPLOAD_MB} MB. Choose fewer at a time.`);
    return source.upload(to, files);
  });
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{what}</p>
      <p className="muted">
        Name each file after its screen, as in <code>{example}.png</code>. A picture is a PNG, JPEG
        or WebP, and a terminal's bytes are a <code>.txt</code>.
      </p>
      <div>
        <FileButton multiple busy={upload.isPending} onChoose={(...files) => upload.mutate(files)}>
          Choose files
        </FileButton>
      </div>
      <Failure error={upload.error} />
      {upload.data && <Outcomes uploaded={upload.data} good={good} />}
    </Dialog>
  );
}

function Outcomes({
  uploaded: { screens, notices },
  good,
}: {
  uploaded: Uploaded;
  good: string;
}): ReactNode {
  const others = screens.filter(({ outcome }) => outcome !== "captured" && outcome !== "match");
  return (
    <>
      <output>
        <strong>
          {screens.length - others.length} of {counted(screens.length, "screen")} {good}.
        </strong>
      </output>
      {others.length > 0 && (
        <div className="card fill upload-outcomes">
          <VirtualList label="The others" items={others} rowHeight={52} measured>
            {({ name, outcome, summary }) => (
              <div className="list-row">
                <div className="grow">
                  <strong>{name}</strong>
                  <Sentence text={summary} />
                </div>
                <Badge tone="bad">{outcome}</Badge>
              </div>
            )}
          </VirtualList>
        </div>
      )}
      {notices.map(({ message }) => (
        <Callout key={message} tone="warn">
          <Sentence text={message} />
        </Callout>
      ))}
    </>
  );
}
