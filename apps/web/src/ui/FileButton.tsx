import { type ReactNode, useRef } from "react";
import { Button } from "./Button.tsx";

export const PICTURE_TYPES = "image/png,image/jpeg,image/webp";

export function FileButton({
  accept,
  multiple,
  busy,
  onChoose,
  children,
}: {
  accept?: string;
  multiple?: boolean;
  busy: boolean;
  onChoose: (first: File, ...others: File[]) => void;
  children: ReactNode;
}): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button busy={busy} onClick={() => picker.current?.click()}>
        {children}
      </Button>
      <input
        ref={picker}
        hidden
        type="file"
        accept={accept}
        multiple={multiple}
        onChange={({ target }) => {
          const [first, ...others] = target.files ?? [];
          if (first) onChoose(first, ...others);
          target.value = "";
        }}
      />
    </>
  );
}
