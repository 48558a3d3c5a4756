import type { GoldenDetail } from "@screens/model";
import { Camera } from "lucide-react";
import type { PointerEvent, ReactNode, RefCallback } from "react";
import { useScreen } from "../data/queries.ts";
import { TargetPreview } from "../preview/TargetPreview.tsx";
import { Empty } from "../ui/Empty.tsx";
import { Loaded } from "../ui/Loaded.tsx";
import { type Layer, Pane, type Scene } from "./Pane.tsx";
import type { Side } from "./pair.tsx";

export type Arrangement = "side" | "swipe" | "onion" | "diff";

interface PanesProps {
  golden: GoldenDetail;
  arrangement: Arrangement;
  scene: Scene;
  measure: RefCallback<HTMLElement>;
  /** From 0 to 1: where the swipe's edge is, or how strongly the actual shows. */
  blend: number;
  onBlend: (blend: number) => void;
}

export function Panes({
  golden,
  arrangement,
  scene,
  measure,
  blend,
  onBlend,
}: PanesProps): ReactNode {
  const { golden: before, actual: after, mask } = scene.pair;
  const figure = (caption: ReactNode, content: ReactNode, measured = false): ReactNode => (
    <figure className="fill">
      <figcaption className="row">{caption}</figcaption>
      <div ref={measured ? measure : undefined} className="golden-room">
        {content}
      </div>
    </figure>
  );

  if (arrangement === "side" || !before || !after) {
    const alone = (side: Side, measured: boolean): ReactNode =>
      figure(
        <SideName side={side} scene={scene} />,
        <Pane label={side.label} scene={scene} layers={[{ drawing: side.drawing }]} />,
        measured,
      );
    return (
      <div className="golden-panes">
        {before ? alone(before, true) : figure("Golden", <NoGolden golden={golden} />)}
        {after && alone(after, !before)}
        {!after &&
          golden.state !== "obsolete" &&
          figure("Target, drawn from the spec", <SpecRendering id={golden.id} />)}
      </div>
    );
  }

  const stacks: Record<typeof arrangement, Layer[]> = {
    swipe: [{ drawing: before.drawing }, { drawing: after.drawing, from: blend }],
    onion: [{ drawing: before.drawing }, { drawing: after.drawing, opacity: blend }],
    diff: [
      { drawing: after.drawing, look: "faded" },
      { drawing: mask, look: "mask" },
    ],
  };
  const drag = ({ currentTarget, pointerId, clientX }: PointerEvent): void => {
    const room = currentTarget.parentElement?.getBoundingClientRect();
    if (room && currentTarget.hasPointerCapture(pointerId))
      onBlend(Math.max(0, Math.min((clientX - room.x) / room.width, 1)));
  };
  return (
    <div className="golden-panes">
      {figure(
        arrangement === "diff" ? (
          "The actual, faded, with what differs from the golden in red"
        ) : (
          <>
            <SideName side={before} scene={scene} />
            <input
              type="range"
              aria-label={arrangement === "swipe" ? "Edge of the swipe" : "Opacity of the actual"}
              value={blend * 100}
              onChange={({ target }) => onBlend(target.valueAsNumber / 100)}
            />
            <SideName side={after} scene={scene} />
          </>
        ),
        <>
          <Pane label="The golden and the actual" scene={scene} layers={stacks[arrangement]} />
          {arrangement === "swipe" && (
            <div
              className="golden-swipe"
              style={{ left: `${blend * 100}%` }}
              onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
              onPointerMove={drag}
            />
          )}
        </>,
        true,
      )}
    </div>
  );
}

function SideName({ side, scene }: { side: Side; scene: Scene }): ReactNode {
  return (
    <span className="clip">
      {side.label}
      {!scene.pair.unit.isCell && ` · ${side.width} × ${side.height}`}
    </span>
  );
}

function NoGolden({ golden: { surface, file } }: { golden: GoldenDetail }): ReactNode {
  return (
    <Empty icon={Camera} title={file ? "This golden has no picture" : "No golden yet"}>
      {surface === "terminal"
        ? "Run the capture command, or drop a file of the terminal's bytes here."
        : "Run the capture command, or drop a PNG, JPEG or WebP screenshot of the legacy here."}
    </Empty>
  );
}

function SpecRendering({ id }: { id: string }): ReactNode {
  return (
    <Loaded query={useScreen(id)} what="the spec">
      {(detail) => <TargetPreview detail={detail} />}
    </Loaded>
  );
}
