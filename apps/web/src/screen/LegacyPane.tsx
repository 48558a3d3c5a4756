import type { ScreenDetail } from "@screens/model";
import { Eye, Scan } from "lucide-react";
import type { ReactNode } from "react";
import { useSource } from "../data/DataProvider.tsx";
import { LegacyPreview } from "../preview/LegacyPreview.tsx";
import type { Selection } from "../preview/selection.ts";
import { useAddress } from "../shell/address.ts";
import { useShortcut } from "../shell/shortcuts.ts";
import { Badge } from "../ui/Badge.tsx";
import { IconButton } from "../ui/Button.tsx";
import { Segmented } from "../ui/Segmented.tsx";
import { Writable } from "../ui/Writable.tsx";
import { ScreenshotUpload } from "./ScreenshotUpload.tsx";

export interface PaneProps {
  detail: ScreenDetail;
  variant: string | undefined;
  selection: Selection;
  onSelect: (control: string | undefined) => void;
}

const VIEWS = [
  { value: "reconstruction", label: "Reconstruction" },
  { value: "screenshot", label: "Screenshot" },
];

export function LegacyPane({ detail: { legacy, entry }, ...preview }: PaneProps): ReactNode {
  const source = useSource();
  const [read, change] = useAddress();
  const { showHidden } = preview.selection;
  const toggleHidden = (): void => change({ hidden: showHidden ? null : "shown" });
  useShortcut("hidden", toggleHidden);
  // The value is when it was uploaded, so that a new picture gets a new address.
  const screenshot = entry?.hasScreenshot ? read("screenshot") : undefined;
  const showScreenshot = (): void => change({ screenshot: Date.now().toString(36) });
  const fullSize = read("zoom") !== undefined;
  return (
    <section className="fill" aria-label="Legacy">
      <div className="bar">
        <h2>Legacy</h2>
        {entry?.hasScreenshot ? (
          <Segmented
            label="Legacy view"
            value={screenshot ? "screenshot" : "reconstruction"}
            options={VIEWS}
            onChange={(view) =>
              view === "screenshot" ? showScreenshot() : change({ screenshot: null })
            }
          />
        ) : (
          <Badge title="Drawn from the source. It is not a picture of the running program.">
            reconstruction
          </Badge>
        )}
        <span className="grow" />
        {entry && (
          <Writable>
            <ScreenshotUpload screen={entry} onSaved={showScreenshot} />
          </Writable>
        )}
        <IconButton
          icon={Eye}
          label="Show hidden controls in both"
          aria-pressed={showHidden}
          onClick={toggleHidden}
        />
        <IconButton
          icon={Scan}
          label="Show both at full size"
          aria-pressed={fullSize}
          onClick={() => change({ zoom: fullSize ? null : "full" })}
        />
      </div>
      {entry && screenshot ? (
        <img
          className="screenshot"
          src={source.screenshotAddress(entry.id, screenshot)}
          alt={`Screenshot of ${entry.name}`}
        />
      ) : (
        <LegacyPreview screen={legacy} fit={fullSize ? "none" : "whole"} {...preview} />
      )}
    </section>
  );
}
