import type { LegacyScreen } from "@screens/model";
import { FileQuestion } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { Empty } from "../ui/Empty.tsx";
import { CatalogContext } from "./Caption.tsx";
import { LegacyPage } from "./legacy/LegacyPage.tsx";
import { LegacyWindow } from "./legacy/LegacyWindow.tsx";
import { Stage, type StageProps } from "./Stage.tsx";
import { TerminalPreview } from "./terminal/TerminalPreview.tsx";

interface LegacyPreviewProps extends Omit<StageProps, "label"> {
  screen: LegacyScreen;
  variant?: string;
}

/** The one place that picks a renderer for a legacy screen. */
export function LegacyPreview({ screen, variant, ...stage }: LegacyPreviewProps): ReactNode {
  const catalog = useMemo(
    () => new Map(Object.entries(screen.catalog).map(([key, { text }]) => [key, text])),
    [screen],
  );
  const { body } = screen;
  switch (body.kind) {
    case "widgets": {
      if (screen.document !== undefined) {
        const label = `Reconstruction of ${screen.name}`;
        const media = screen.variants.find(({ name }) => name === variant)?.when;
        return (
          <Stage
            label={label}
            {...stage}
            fit={stage.still || stage.fit === "none" ? stage.fit : "width"}
          >
            <LegacyPage
              key={screen.key}
              document={screen.document}
              title={label}
              media={media}
              still={stage.still}
              onSelect={stage.onSelect}
            />
          </Stage>
        );
      }
      const root = screen.variants.find(({ name }) => name === variant)?.root ?? body.root;
      return (
        <Stage label={`Reconstruction of ${screen.name}`} {...stage}>
          <CatalogContext value={catalog}>
            <LegacyWindow key={screen.key} screen={screen} root={root} still={stage.still} />
          </CatalogContext>
        </Stage>
      );
    }
    case "terminal":
      return (
        <TerminalPreview label={`Reconstruction of ${screen.name}`} screen={screen} {...stage} />
      );
    case "unread":
      return (
        <Empty icon={FileQuestion} title="No reconstruction">
          {!stage.still &&
            "We cannot draw this kind of screen. Read its source, or add a screenshot."}
        </Empty>
      );
  }
}
