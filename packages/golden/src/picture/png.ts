// The little of PNG that lets two screenshots be compared without decoding either in full.
import { promisify } from "node:util";
import { crc32, deflateSync, inflate } from "node:zlib";

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const CHANNELS: ReadonlyMap<number | undefined, number> = new Map([
  [2, 3],
  [6, 4],
]);
const inflated = promisify(inflate);

/** An 8-bit RGB or RGBA picture that is not interlaced, as browsers and screenshot tools write. */
export interface PlainPng {
  width: number;
  height: number;
  channels: number;
  compressed: Buffer[];
}

export function plainPng(bytes: Buffer): PlainPng | undefined {
  const channels = CHANNELS.get(bytes[25]);
  if (!SIGNATURE.equals(bytes.subarray(0, 8)) || !channels || bytes[24] !== 8 || bytes[28] !== 0)
    return undefined;
  const compressed: Buffer[] = [];
  for (let at = 8; at + 12 <= bytes.length; at += 12 + bytes.readUInt32BE(at)) {
    const type = bytes.toString("latin1", at + 4, at + 8);
    if (type === "IDAT") compressed.push(bytes.subarray(at + 8, at + 8 + bytes.readUInt32BE(at)));
    // A colour key or a profile changes what the pixels mean.
    if (type === "tRNS" || type === "iCCP") return undefined;
  }
  return { width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20), channels, compressed };
}

/** Each row is its filter's number, then its filtered bytes. */
export async function scanlinesOf({
  width,
  height,
  channels,
  compressed,
}: PlainPng): Promise<Buffer> {
  const length = (width * channels + 1) * height;
  const rows = await inflated(Buffer.concat(compressed), {
    chunkSize: length + 64,
    maxOutputLength: length,
  });
  if (rows.length !== length) throw new Error("the picture is cut short");
  return rows;
}

function paeth(left: number, up: number, corner: number): number {
  const [fromLeft, fromUp, fromCorner] = [
    Math.abs(up - corner),
    Math.abs(left - corner),
    Math.abs(left + up - 2 * corner),
  ];
  return fromLeft <= fromUp && fromLeft <= fromCorner ? left : fromUp <= fromCorner ? up : corner;
}

/** Restores one row in place. The row above must be restored already, if this one's filter uses it. */
export function unfilter(rows: Buffer, row: number, stride: number, channels: number): void {
  const start = row * stride + 1;
  const end = start + stride - 1;
  const filter = rows[start - 1];
  // Out of range reads as undefined, which is the zero that PNG puts above the first row.
  if (filter === 1)
    for (let at = start + channels; at < end; at++)
      rows[at] = (rows[at] ?? 0) + (rows[at - channels] ?? 0);
  else if (filter === 2)
    for (let at = start; at < end; at++) rows[at] = (rows[at] ?? 0) + (rows[at - stride] ?? 0);
  else if (filter === 3 || filter === 4) {
    for (let at = start; at < end; at++) {
      const inside = at - start >= channels;
      const left = inside ? (rows[at - channels] ?? 0) : 0;
      const up = rows[at - stride] ?? 0;
      const corner = inside ? (rows[at - stride - channels] ?? 0) : 0;
      rows[at] =
        (rows[at] ?? 0) +
        (filter === 3 ? (left + up) >> 1 : up === corner ? left : paeth(left, up, corner));
    }
  }
}

function chunk(type: string, data: Buffer): Buffer {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** A picture of one bit a pixel: red where it is marked, and clear elsewhere. */
export class Mask {
  readonly #rows: Buffer;
  readonly #stride: number;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.#stride = Math.ceil(width / 8) + 1;
    this.#rows = Buffer.alloc(this.#stride * height);
  }

  mark(x: number, y: number): void {
    const at = y * this.#stride + 1 + (x >> 3);
    this.#rows[at] = (this.#rows[at] ?? 0) | (0x80 >> (x & 7));
  }

  toPng(): Buffer {
    const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 1, 3, 0, 0, 0]);
    header.writeUInt32BE(this.width);
    header.writeUInt32BE(this.height, 4);
    return Buffer.concat([
      SIGNATURE,
      chunk("IHDR", header),
      chunk("PLTE", Buffer.from([0, 0, 0, 255, 0, 0])),
      chunk("tRNS", Buffer.from([0])),
      chunk("IDAT", deflateSync(this.#rows, { level: 1 })),
      chunk("IEND", Buffer.alloc(0)),
    ]);
  }
}
