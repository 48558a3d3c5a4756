import { Keyboard } from "lucide-react";
import { type ReactNode, useState } from "react";
import { IconButton } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { SHORTCUTS, useShortcut } from "./shortcuts.ts";

const BY_PAGE = [...Map.groupBy(Object.values(SHORTCUTS), ({ page }) => page)];

export function ShortcutsDialog(): ReactNode {
  const [open, setOpen] = useState(false);
  useShortcut("help", () => setOpen(true));
  return (
    <>
      <IconButton icon={Keyboard} label="Keyboard shortcuts" onClick={() => setOpen(true)} />
      {open && (
        <Dialog title="Keyboard shortcuts" wide onClose={() => setOpen(false)}>
          <div className="shortcuts">
            {BY_PAGE.map(([page, shortcuts]) => (
              <section key={page} className="stack">
                <h3>{page}</h3>
                {shortcuts.map(({ key, does }) => (
                  <p key={key} className="row">
                    <kbd>{key}</kbd> {does}
                  </p>
                ))}
              </section>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
