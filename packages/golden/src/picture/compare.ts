import type { Bounds } from "@screens/model";
import pixelmatch from "pixelmatch";
import { type Band, changedBand } from "./band.ts";
import { Mask } from "./png.ts";

/** Changed rows that are closer than this belong to one region. */
const REGION_GAP = 12;

export interface PictureOptions {
  /** How different two colours may be, from 0 to 1, as in pixelmatch. */
  threshold?: number;
  ignore?: readonly Bounds[];
}

export interface PictureDifference {
  /** As pixelmatch counts them, plus each pixel that only one picture covers. */
  changedPixels: number;
  width: number;
  height: number;
  sameSize: boolean;
  /** A PNG that is red at each changed pixel. Undefined when there is none. */
  mask: Buffer | undefined;
  regions: Bounds[];
}

function ignoredIn(
  { shared: { width }, top }: Band,
  rows: number,
  regions: readonly Bounds[],
): Uint8Array {
  const ignored = new Uint8Array(width * rows);
  const within = (value: number, limit: number): number =>
    Math.max(0, Math.min(limit, Math.round(value)));
  for (const { x, y, width: across, height: down } of regions) {
    for (let row = within(y - top, rows); row < within(y + down - top, rows); row++) {
      ignored.fill(1, row * width + within(x, width), row * width + within(x + across, width));
    }
  }
  return ignored;
}

/** Takes PNG, JPEG and WebP. Rejects when either is not a picture. */
export async function comparePictures(
  golden: Buffer,
  actual: Buffer,
  { threshold = 0.1, ignore = [] }: PictureOptions = {},
): Promise<PictureDifference> {
  const band = await changedBand(golden, actual);
  const { width, height, shared, top, pixels } = band;
  const regions: Bounds[] = [];
  let mask: Mask | undefined;
  let changedPixels = 0;
  const mark = (x: number, y: number): void => {
    (mask ??= new Mask(width, height)).mark(x, y);
    changedPixels++;
    const region = regions.at(-1);
    if (!region || y >= region.y + region.height + REGION_GAP)
      return void regions.push({ x, y, width: 1, height: 1 });
    const [right, bottom] = [
      Math.max(region.x + region.width, x + 1),
      Math.max(region.y + region.height, y + 1),
    ];
    [region.x, region.y] = [Math.min(region.x, x), Math.min(region.y, y)];
    [region.width, region.height] = [right - region.x, bottom - region.y];
  };

  if (pixels) {
    const rows = pixels[0].length / 4 / shared.width;
    const drawn = new Uint32Array(rows * shared.width);
    const ignoreMask = ignore.length > 0 ? ignoredIn(band, rows, ignore) : undefined;
    const count = pixelmatch(...pixels, new Uint8Array(drawn.buffer), shared.width, rows, {
      threshold,
      diffMask: true,
      ignoreMask,
    });
    for (let at = 0; changedPixels < count && at < drawn.length; at++)
      if (drawn[at]) mark(at % shared.width, top + Math.floor(at / shared.width));
  }
  const sameSize = width === shared.width && height === shared.height;
  for (let y = 0; !sameSize && y < height; y++) {
    for (let x = y < shared.height ? shared.width : 0; x < width; x++) mark(x, y);
  }
  return { changedPixels, width, height, sameSize, mask: mask?.toPng(), regions };
}
