// Glyphs and image lists are Windows bitmaps with a key colour or a mask. Browsers know neither, so
// the wanted part is copied into a bitmap with an alpha channel.
import type { Bounds } from "@screens/model";

export interface Bitmap {
  width: number;
  height: number;
  /** How many bytes of its buffer it takes. */
  length: number;
  /** `0xAARRGGBB`, counted from the top left. Alpha is 0 where the format has none. */
  pixel(x: number, y: number): number;
}

const FILE_HEADER = 14;
const V4_HEADER = 108;
const BIT_FIELDS = 3;
export const OPAQUE = 0xff000000;

export function readBitmap(bytes: Buffer): Bitmap | undefined {
  if (bytes.length < FILE_HEADER + 44 || bytes.toString("latin1", 0, 2) !== "BM") return undefined;
  const start = bytes.readUInt32LE(10);
  const palette = FILE_HEADER + bytes.readUInt32LE(14);
  const width = bytes.readInt32LE(18);
  const rows = bytes.readInt32LE(22);
  const depth = bytes.readUInt16LE(28);
  const compression = bytes.readUInt32LE(30);
  const height = Math.abs(rows);
  const stride = Math.ceil((width * depth) / 32) * 4;
  const length = start + stride * height;
  const plain =
    [1, 4, 8, 16, 24, 32].includes(depth) && (compression === 0 || compression === BIT_FIELDS);
  if (!plain || width <= 0 || height === 0 || length > bytes.length) return undefined;
  const sixGreenBits = compression === BIT_FIELDS && bytes.readUInt32LE(54) === 0xf800;

  const pixel = (x: number, y: number): number => {
    const at = start + (rows < 0 ? y : height - 1 - y) * stride + ((x * depth) >> 3);
    if (depth >= 24) return bytes.readUIntLE(at, depth / 8);
    if (depth === 16) {
      const word = bytes.readUInt16LE(at);
      const redAndGreen = word >> (sixGreenBits ? 6 : 5);
      return ((redAndGreen & 0x3e0) << 14) | ((redAndGreen & 31) << 11) | ((word & 31) << 3);
    }
    const index = ((bytes[at] ?? 0) >> (8 - depth - ((x * depth) & 7))) & ((1 << depth) - 1);
    const entry = palette + index * 4;
    return entry + 3 <= bytes.length ? bytes.readUIntLE(entry, 3) : 0;
  };
  return { width, height, length, pixel };
}

export function writeBitmap(area: Bounds, pixel: (x: number, y: number) => number): Buffer {
  const start = FILE_HEADER + V4_HEADER;
  const bytes = Buffer.alloc(start + area.width * area.height * 4);
  bytes.write("BM");
  const header = [
    bytes.length,
    0,
    start,
    V4_HEADER,
    area.width,
    -area.height,
    1 | (32 << 16),
    BIT_FIELDS,
  ];
  const masks = [0xff0000, 0xff00, 0xff, OPAQUE];
  for (const [index, value] of header.entries()) bytes.writeInt32LE(value, 2 + index * 4);
  for (const [index, mask] of masks.entries()) bytes.writeUInt32LE(mask, 54 + index * 4);
  for (let y = 0; y < area.height; y++) {
    for (let x = 0; x < area.width; x++) {
      bytes.writeUInt32LE(pixel(area.x + x, area.y + y) >>> 0, start + (y * area.width + x) * 4);
    }
  }
  return bytes;
}
