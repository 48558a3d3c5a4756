import type { ScreenBrief } from "@screens/model";
import { ImagePlus } from "lucide-react";
import type { ReactNode } from "react";
import { useAction } from "../data/queries.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Failure } from "../ui/Failure.tsx";
import { FileButton, PICTURE_TYPES } from "../ui/FileButton.tsx";

export function ScreenshotUpload({
  screen,
  onSaved,
}: {
  screen: ScreenBrief;
  onSaved?: () => void;
}): ReactNode {
  const save = useAction((source, picture: File) => source.saveScreenshot(screen.id, picture));
  return (
    <>
      <FileButton
        accept={PICTURE_TYPES}
        busy={save.isPending}
        onChoose={(picture) => save.mutate(picture, { onSuccess: onSaved })}
      >
        <ImagePlus /> {screen.hasScreenshot ? "Replace screenshot" : "Add screenshot"}
      </FileButton>
      {save.error && (
        <Dialog title="The screenshot was not saved" onClose={save.reset}>
          <Failure error={save.error} />
        </Dialog>
      )}
    </>
  );
}
