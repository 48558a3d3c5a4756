import "./Stage.css";
import { createContext, type MouseEvent, type ReactNode, useEffect, useRef } from "react";
import { Boundary } from "../ui/Boundary.tsx";
import { type Size, useSize } from "../ui/size.ts";
import { type Selection, SelectionContext } from "./selection.ts";

export interface StageProps {
  label: string;
  /** `whole` shrinks it until all of it shows; `width` lets it scroll down; `none` is full size. */
  fit?: "whole" | "width" | "none";
  /** A picture only: it neither scrolls nor answers the pointer. */
  still?: boolean;
  selection?: Selection;
  onSelect?: (control: string | undefined) => void;
}

/** The room on the stage, for a drawing that has no size of its own. */
export const RoomContext = createContext<Size>({ width: 0, height: 0 });

const NO_SELECTION: Selection = {};
/** A drawing that nearly fits is shrunk a little more, rather than scrolled. */
const NEARLY = 0.8;

/** Scales a drawing to the room that it has, and turns clicks on it into a selection. */
export function Stage({
  label,
  fit = "whole",
  still,
  selection = NO_SELECTION,
  onSelect,
  children,
}: StageProps & { children: ReactNode }): ReactNode {
  const [measureRoom, room] = useSize();
  const [measureDrawing, drawing] = useSize();
  const frame = useRef<HTMLDivElement>(null);
  const measured = room.width > 0 && drawing.width > 0;
  const across = room.width / drawing.width;
  const whole = Math.min(across, room.height / drawing.height);
  const scales = { whole, width: whole >= NEARLY * Math.min(1, across) ? whole : across, none: 1 };
  const scale = measured ? Math.min(1, scales[fit]) : 1;

  const { control } = selection;
  useEffect(() => {
    if (measured && control) scrollToLit(frame.current);
  }, [measured, control, scale]);

  const select = ({ target }: MouseEvent): void => {
    const clicked = target instanceof Element ? target.closest("[data-control]") : null;
    const id = clicked?.getAttribute("data-control") ?? undefined;
    onSelect?.(id === control ? undefined : id);
  };
  return (
    <div
      ref={measureRoom}
      className={still ? "stage still" : `stage fit-${fit}`}
      role="img"
      aria-label={label}
      tabIndex={still ? undefined : 0}
      onClick={select}
    >
      <div
        ref={frame}
        className="stage-frame"
        style={{
          width: drawing.width * scale,
          height: drawing.height * scale,
          opacity: measured ? 1 : 0,
        }}
      >
        <div
          ref={measureDrawing}
          className="stage-drawing"
          style={{ scale, "--scale": `${scale}` }}
        >
          <SelectionContext value={selection}>
            <RoomContext value={room}>
              <Boundary what="this screen" subject={children}>
                {children}
              </Boundary>
            </RoomContext>
          </SelectionContext>
        </div>
      </div>
    </div>
  );
}

/** As `scrollIntoView` would, but without moving the page around the stage. */
function scrollToLit(frame: HTMLElement | null): void {
  const lit = frame?.querySelector("[data-lit=chosen]");
  const outside = frame?.parentElement?.parentElement;
  for (let box = lit?.parentElement; lit && box && box !== outside; box = box.parentElement) {
    if (getComputedStyle(box).overflowY !== "auto") continue;
    const [inner, outer] = [lit.getBoundingClientRect(), box.getBoundingClientRect()];
    const scale = outer.width / box.offsetWidth;
    if (inner.top < outer.top || inner.top + Math.min(inner.height, 40) > outer.bottom) {
      box.scrollTop += (inner.top - outer.top - outer.height / 3) / scale;
    }
    if (inner.left < outer.left || inner.left + Math.min(inner.width, 40) > outer.right) {
      box.scrollLeft += (inner.left - outer.left - outer.width / 3) / scale;
    }
  }
}
