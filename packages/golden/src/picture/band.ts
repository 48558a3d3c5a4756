// Finds the rows in which two pictures differ, and gives only those as pixels.
import { type PlainPng, plainPng, scanlinesOf, unfilter } from "./png.ts";

/** pixelmatch looks this far around a pixel to tell anti-aliasing from a change. */
const MARGIN = 2;
const MAX_PIXELS = 100_000_000;

export interface Band {
  /** Of the larger picture, each way. */
  width: number;
  height: number;
  /** What both pictures cover. */
  shared: { width: number; height: number };
  top: number;
  /** RGBA rows from `top`, as wide as `shared`. Absent when the shared pixels are all the same. */
  pixels?: [Uint8Array, Uint8Array];
}

function sameRow([left, right]: [Buffer, Buffer], row: number, stride: number, skip = 0): boolean {
  const [start, end] = [row * stride + skip, (row + 1) * stride];
  return left.compare(right, start, end, start, end) === 0;
}

function differingRows(
  both: [Buffer, Buffer],
  height: number,
  stride: number,
): [number, number] | undefined {
  let [first, last] = [0, height - 1];
  while (first < height && sameRow(both, first, stride)) first++;
  while (last > first && sameRow(both, last, stride)) last--;
  return first < height ? [first, last] : undefined;
}

function rgbaOf(
  rows: Buffer,
  { width, channels }: PlainPng,
  top: number,
  bottom: number,
): Uint8Array {
  const pixels = new Uint8Array((bottom - top) * width * 4).fill(255);
  for (let row = top, to = 0; row < bottom; row++) {
    for (let from = row * (width * channels + 1) + 1, x = 0; x < width; x++, to += 4) {
      for (let channel = 0; channel < channels; channel++) pixels[to + channel] = rows[from++] ?? 0;
    }
  }
  return pixels;
}

/** Rows above the first filtered difference are the same, so they are restored once, and only as far up as a filter reaches. */
async function fromScanlines(golden: PlainPng, actual: PlainPng): Promise<Band> {
  const { width, height, channels } = golden;
  const stride = width * channels + 1;
  const whole = { width, height, shared: { width, height }, top: 0 };
  const both = await Promise.all([scanlinesOf(golden), scanlinesOf(actual)]);
  const [first, last] = differingRows(both, height, stride) ?? [];
  if (first === undefined || last === undefined) return whole;

  const [left, right] = both;
  const top = Math.max(0, first - MARGIN);
  let row = top;
  while (row > 0 && (left[row * stride] ?? 0) > 1) row--;
  for (; row < first; row++) unfilter(left, row, stride, channels);
  left.copy(right, top * stride, top * stride, first * stride);
  // A change is carried down by the filters for as long as the restored rows differ.
  for (let quiet = 0; row < height && (row <= last || quiet < MARGIN); row++) {
    for (const rows of both) unfilter(rows, row, stride, channels);
    quiet = sameRow(both, row, stride, 1) ? quiet + 1 : 0;
  }
  return {
    ...whole,
    top,
    pixels: [rgbaOf(left, golden, top, row), rgbaOf(right, actual, top, row)],
  };
}

async function fromDecoded(golden: Buffer, actual: Buffer): Promise<Band> {
  const { default: sharp } = await import("sharp").catch(() => {
    throw new Error("comparing these pictures needs sharp. Install it with `npm install sharp`");
  });
  const decode = (
    bytes: Buffer,
  ): Promise<{ data: Buffer; info: { width: number; height: number } }> =>
    sharp(bytes, { limitInputPixels: MAX_PIXELS })
      .toColourspace("srgb")
      .ensureAlpha()
      .raw()
      .toBuffer({ resolveWithObject: true });
  const [left, right] = await Promise.all([decode(golden), decode(actual)]);
  const shared = {
    width: Math.min(left.info.width, right.info.width),
    height: Math.min(left.info.height, right.info.height),
  };
  const stride = shared.width * 4;
  const cropped = ({ data, info: { width } }: typeof left): Buffer =>
    width === shared.width
      ? data
      : Buffer.concat(
          Array.from({ length: shared.height }, (_, row) =>
            data.subarray(row * width * 4, row * width * 4 + stride),
          ),
        );
  const both: [Buffer, Buffer] = [cropped(left), cropped(right)];
  const whole = {
    width: Math.max(left.info.width, right.info.width),
    height: Math.max(left.info.height, right.info.height),
    shared,
    top: 0,
  };
  const [first, last] = differingRows(both, shared.height, stride) ?? [];
  if (first === undefined || last === undefined) return whole;
  const top = Math.max(0, first - MARGIN);
  const rowsOf = (pixels: Buffer): Uint8Array =>
    pixels.subarray(top * stride, Math.min(shared.height, last + 1 + MARGIN) * stride);
  return { ...whole, top, pixels: [rowsOf(both[0]), rowsOf(both[1])] };
}

export async function changedBand(golden: Buffer, actual: Buffer): Promise<Band> {
  const [left, right] = [plainPng(golden), plainPng(actual)];
  if (!left || !right || left.width * left.height > MAX_PIXELS) return fromDecoded(golden, actual);
  const { width, height, channels } = left;
  if (golden.equals(actual)) return { width, height, shared: { width, height }, top: 0 };
  // Two encoders filter differently, so then every row would have to be restored, which sharp does faster.
  const oneEncoder = left.compressed[0]
    ?.subarray(0, 2)
    .equals(right.compressed[0]?.subarray(0, 2) ?? Buffer.alloc(0));
  const alike = width === right.width && height === right.height && channels === right.channels;
  return alike && oneEncoder ? fromScanlines(left, right) : fromDecoded(golden, actual);
}
