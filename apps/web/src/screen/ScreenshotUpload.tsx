import type { ScreenBrief } from "@screens/model";
import { ImagePlus } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { useAction } from "../data/queries.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Failure } from "../ui/Failure.tsx";

export function ScreenshotUpload({
  screen,
  onSaved,
}: {
  screen: ScreenBrief;
  onSaved?: () => void;
}): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const save = useAction((source, picture: File) => source.saveScreenshot(screen.id, picture));
  return (
    <>
      <Button busy={save.isPending} onClick={() => picker.current?.click()}>
        <ImagePlus /> {screen.hasScreenshot ? "Replace screenshot" : "Add screenshot"}
      </Button>
      <input
        ref={picker}
        hidden
        type="file"
        accept="image/png,image/jpeg,image/webp"
        onChange={({ target }) => {
          const picture = target.files?.[0];
          if (picture) save.mutate(picture, { onSuccess: onSaved });
          target.value = "";
        }}
      />
      {save.error && (
        <Dialog title="The screenshot was not saved" onClose={save.reset}>
          <Failure error={save.error} />
        </Dialog>
      )}
    </>
  );
}
