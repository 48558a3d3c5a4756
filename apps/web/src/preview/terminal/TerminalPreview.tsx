import type { LegacyScreen, Spec } from "@screens/model";
import { patchesOfScreen, scriptOfScreen, scriptOfSpec } from "@screens/terminal";
import { type ReactNode, useMemo } from "react";
import type { StageProps } from "../Stage.tsx";
import { TerminalView } from "./TerminalView.tsx";

interface TerminalPreviewProps extends StageProps {
  screen: LegacyScreen;
  /** Where given, the cells come from its bytes alone. */
  spec?: Extract<Spec, { "spec.kind": "ansi-byte-stream" }>;
}

export function TerminalPreview({ screen, spec, ...stage }: TerminalPreviewProps): ReactNode {
  const { still } = stage;
  const drawing = useMemo(() => {
    const { body, interpolations } = screen;
    if (body.kind !== "terminal") return undefined;
    const script = spec ? scriptOfSpec(spec) : scriptOfScreen(body, interpolations);
    return { script, patches: still ? [] : patchesOfScreen(body, interpolations) };
  }, [screen, spec, still]);
  return drawing && <TerminalView {...drawing} {...stage} />;
}
