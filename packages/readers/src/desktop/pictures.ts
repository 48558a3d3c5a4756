import { type Bitmap, OPAQUE, readBitmap, writeBitmap } from "./bitmap.ts";

export const MAX_PICTURE_BYTES = 512 * 1024;
const MAX_KEYED_PIXELS = 128 * 128;
/** A class name and a length may come before the picture's own first bytes. */
const LONGEST_PREFIX = 48;
const FORMATS: readonly (readonly [string, string])[] = [
  ["\x89PNG", "image/png"],
  ["\xff\xd8\xff", "image/jpeg"],
  ["GIF8", "image/gif"],
  ["BM", "image/bmp"],
  ["\0\0\x01\0", "image/x-icon"],
];

export function dataAddress(type: string, bytes: Buffer): string {
  return `data:${type};base64,${bytes.toString("base64")}`;
}

/** A glyph holds `states` pictures side by side, and its bottom left pixel is the clear colour. */
function keyed(bytes: Buffer, states: number): Buffer | undefined {
  const bitmap = readBitmap(bytes);
  if (!bitmap || bitmap.width * bitmap.height > MAX_KEYED_PIXELS) return undefined;
  const clear = bitmap.pixel(0, bitmap.height - 1);
  const area = { x: 0, y: 0, width: Math.ceil(bitmap.width / states), height: bitmap.height };
  return writeBitmap(area, (x, y) =>
    bitmap.pixel(x, y) === clear ? 0 : bitmap.pixel(x, y) | OPAQUE,
  );
}

/** One picture of a toolbar's strip, in which light grey is clear. */
export function stripPicture(strip: Bitmap, index: number, width: number): string | undefined {
  if (width <= 0 || (index + 1) * width > strip.width || width * strip.height > MAX_KEYED_PIXELS)
    return undefined;
  const area = { x: index * width, y: 0, width, height: strip.height };
  return dataAddress(
    "image/bmp",
    writeBitmap(area, (x, y) => {
      const pixel = strip.pixel(x, y);
      return pixel === 0xc0c0c0 ? 0 : pixel >>> 24 ? pixel : pixel | OPAQUE;
    }),
  );
}

/** A `data:` address for a picture that browsers can draw. With `states`, it has a clear colour. */
export function pictureAddress(bytes: Buffer, states = 0): string | undefined {
  const head = bytes.toString("latin1", 0, LONGEST_PREFIX);
  const [magic, type] = FORMATS.find(([magic]) => head.includes(magic)) ?? [];
  if (!magic || !type || bytes.length > MAX_PICTURE_BYTES) return undefined;
  const picture = bytes.subarray(head.indexOf(magic));
  return dataAddress(type, (states >= 1 && keyed(picture, states)) || picture);
}
