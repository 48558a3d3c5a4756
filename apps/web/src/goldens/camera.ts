import type { Bounds } from "@screens/model";
import type { Size } from "../ui/size.ts";

/** The point of the drawing that is at the middle of a pane, and how large it is drawn. */
export interface Camera {
  x: number;
  y: number;
  scale: number;
}

const PADDING = 14;
const [SMALLEST, LARGEST] = [0.05, 16];
/** A page that would have to shrink below this share of its width is panned instead. */
const TALL = 0.6;

/** It cannot leave the drawing, and centres one that fits. */
export function confined({ x, y, scale }: Camera, drawing: Size, room: Size): Camera {
  const along = (at: number, length: number, space: number): number => {
    const reach = Math.min((space / 2 - PADDING) / scale, length / 2);
    return Math.max(reach, Math.min(at, length - reach));
  };
  return {
    x: along(x, drawing.width, room.width),
    y: along(y, drawing.height, room.height),
    scale,
  };
}

export function fitted(drawing: Size, room: Size): Camera {
  const across = Math.min(1, (room.width - 2 * PADDING) / drawing.width);
  const whole = Math.min(across, (room.height - 2 * PADDING) / drawing.height);
  const isTall = drawing.height > drawing.width && whole < TALL * across;
  return { x: 0, y: 0, scale: Math.max(SMALLEST, isTall ? across : whole) };
}

/** The point that is `offset` from the pane's middle stays where it is. */
export function zoomed(camera: Camera, factor: number, offset = { x: 0, y: 0 }): Camera {
  const scale = Math.max(SMALLEST, Math.min(camera.scale * factor, LARGEST));
  const shift = 1 / camera.scale - 1 / scale;
  return { x: camera.x + offset.x * shift, y: camera.y + offset.y * shift, scale };
}

export function panned({ x, y, scale }: Camera, right: number, down: number): Camera {
  return { x: x + right / scale, y: y + down / scale, scale };
}

export function aimedAt({ x, y, width, height }: Bounds, room: Size): Camera {
  const scale = Math.min(2, (0.8 * room.width) / width, (0.8 * room.height) / height);
  return { x: x + width / 2, y: y + height / 2, scale };
}
