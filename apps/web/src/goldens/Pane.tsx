import "./Pane.css";
import type { Bounds } from "@screens/model";
import {
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from "react";
import type { Size } from "../ui/size.ts";
import { type Camera, panned, zoomed } from "./camera.ts";
import { inPixels, type Pair } from "./pair.tsx";

export interface Box {
  kind: "change" | "ignored" | "varying" | "drawn";
  bounds: Bounds;
  caption?: string;
}

/** What all panes of a comparison share. */
export interface Scene {
  pair: Pair;
  room: Size;
  camera: Camera;
  boxes: Box[];
  onMove: (move: (camera: Camera) => Camera) => void;
  /** Where given, a drag draws a region instead of panning. */
  onDraw?: (region: Bounds) => void;
}

export interface Layer {
  drawing: ReactNode;
  look?: "faded" | "mask";
  opacity?: number;
  /** The share of the pane, from its left edge, in which it does not show. */
  from?: number;
}

type Point = Pick<Bounds, "x" | "y">;

const ARROWS = new Map<string, [number, number]>([
  ["ArrowLeft", [-60, 0]],
  ["ArrowRight", [60, 0]],
  ["ArrowUp", [0, -60]],
  ["ArrowDown", [0, 60]],
]);

function spanning(from: Point, to: Point): Bounds {
  return {
    x: Math.min(from.x, to.x),
    y: Math.min(from.y, to.y),
    width: Math.abs(from.x - to.x) + 1,
    height: Math.abs(from.y - to.y) + 1,
  };
}

/** Layers of drawings under a camera, which the pointer, the wheel and the arrow keys move. */
export function Pane({
  label,
  scene: { pair, room, camera, boxes, onMove, onDraw },
  layers,
}: {
  label: string;
  scene: Scene;
  layers: Layer[];
}): ReactNode {
  const pane = useRef<HTMLDivElement>(null);
  const grip = useRef<Point>(undefined);
  const [stroke, setStroke] = useState<{ from: Point; to: Point }>();
  const { scale } = camera;
  const left = Math.round(room.width / 2 - camera.x * scale);
  const top = Math.round(room.height / 2 - camera.y * scale);

  const inPane = ({ clientX, clientY }: { clientX: number; clientY: number }): Point => {
    const { x = 0, y = 0 } = pane.current?.getBoundingClientRect() ?? {};
    return { x: clientX - x, y: clientY - y };
  };
  const unitAt = (event: PointerEvent): Point => {
    const { margin, width, height } = pair.unit;
    const along = (at: number, length: number, unit: number): number =>
      Math.floor(Math.max(0, Math.min(at / scale - margin, length - 2 * margin - 1)) / unit);
    const { x, y } = inPane(event);
    return { x: along(x - left, pair.width, width), y: along(y - top, pair.height, height) };
  };

  const onWheel = useEffectEvent((event: WheelEvent) => {
    event.preventDefault();
    const { x, y } = inPane(event);
    const offset = { x: x - room.width / 2, y: y - room.height / 2 };
    onMove((now) =>
      event.ctrlKey || event.metaKey
        ? zoomed(now, Math.exp(-event.deltaY / 300), offset)
        : panned(now, event.deltaX, event.deltaY),
    );
  });
  // React's own wheel listener is passive, so it could not keep the browser from zooming the page.
  useEffect(() => {
    const ended = new AbortController();
    const options = { passive: false, signal: ended.signal };
    pane.current?.addEventListener("wheel", (event) => onWheel(event), options);
    return () => ended.abort();
  }, []);

  const onPointerDown = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    if (onDraw) setStroke({ from: unitAt(event), to: unitAt(event) });
    else grip.current = inPane(event);
  };
  const onPointerMove = (event: PointerEvent): void => {
    if (stroke) setStroke({ ...stroke, to: unitAt(event) });
    const [from, to] = [grip.current, inPane(event)];
    if (!from) return;
    grip.current = to;
    onMove((now) => panned(now, from.x - to.x, from.y - to.y));
  };
  const onPointerUp = (event: PointerEvent): void => {
    const region = stroke && spanning(stroke.from, unitAt(event));
    // A click picks a cell, but one pixel is a slip.
    if (region && (pair.unit.isCell || region.width * region.height > 1)) onDraw?.(region);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = ARROWS.get(event.key);
    if (!step || event.altKey) return;
    event.preventDefault();
    onMove((now) => panned(now, ...step));
  };

  const drawn: Box[] = stroke ? [{ kind: "drawn", bounds: spanning(stroke.from, stroke.to) }] : [];
  return (
    <div
      ref={pane}
      className={onDraw ? "pane draws" : "pane"}
      role="img"
      aria-label={label}
      tabIndex={0}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerUp={onPointerUp}
      onLostPointerCapture={() => {
        grip.current = undefined;
        setStroke(undefined);
      }}
      onKeyDown={onKeyDown}
    >
      {layers.map(({ drawing, look = "", opacity, from }, index) => (
        <div
          key={index}
          className={`pane-layer ${look}`}
          style={{ opacity, clipPath: from ? `inset(0 0 0 ${from * 100}%)` : undefined }}
        >
          <div
            className="stage-drawing"
            style={{ left, top, scale, imageRendering: scale >= 2 ? "pixelated" : undefined }}
          >
            {drawing}
          </div>
        </div>
      ))}
      {[...boxes, ...drawn].map(({ kind, bounds, caption }, index) => {
        const { x, y, width, height } = inPixels(bounds, pair);
        return (
          <i
            key={index}
            className={`pane-box ${kind}`}
            data-caption={caption}
            style={{
              left: left + x * scale,
              top: top + y * scale,
              width: width * scale,
              height: height * scale,
            }}
          />
        );
      })}
    </div>
  );
}
