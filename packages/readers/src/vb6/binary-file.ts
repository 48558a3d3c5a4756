// A .frx file holds what does not fit on a line: long captions, list items and pictures.
import { pictureAddress } from "../desktop/pictures.ts";
import type { DesktopReading } from "../desktop/reading.ts";
import type { Declaration } from "../source/code-page.ts";
import type { Source } from "../source/source.ts";
import type { Block } from "./form-file.ts";

const PICTURE_MARK = "lt\0\0";
/** A length, and sometimes a class id, come before the mark. */
const PICTURE_HEADER = 24;

/** A form's values, wherever they are stored. One that cannot be read is listed as unresolved. */
export class Values {
  readonly #files = new Map<string, Buffer>();

  constructor(
    readonly source: Source,
    readonly codePage: Declaration,
    readonly reading: DesktopReading,
  ) {}

  #locate(block: Block, key: string): { file: string; bytes: Buffer } | undefined {
    const stored = block.stored(key);
    const file = stored && this.source.resolve(stored.file, block.at.file);
    if (!stored || !file) return undefined;
    const bytes = this.#files.getOrInsertComputed(file, () => this.source.bytes(file));
    return { file, bytes: bytes.subarray(stored.offset) };
  }

  #read<Value>(
    block: Block,
    key: string,
    read: (bytes: Buffer, text: (start: number, length: number) => string) => Value,
  ): Value | undefined {
    const stored = block.stored(key);
    if (!stored) return undefined;
    const { file = "", bytes = Buffer.alloc(0) } = this.#locate(block, key) ?? {};
    try {
      const value = read(bytes, (start, length) => {
        if (start + length > bytes.length) throw new RangeError("past the end");
        const part = bytes.subarray(start, start + length);
        return this.source.decode(file, part, this.codePage).replaceAll("\r\n", "\n");
      });
      this.reading.sources.add(file);
      return value;
    } catch {
      const state = file ? "is cut short or out of date" : "is missing";
      this.reading.leaveOpen(block, `Its ${key} is stored in ${stored.file}, which ${state}`);
      return undefined;
    }
  }

  text(block: Block, key: string): string | undefined {
    return (
      block.quoted(key) ??
      this.#read(block, key, (bytes, text) => {
        if (block.stored(key)?.long) return text(4, bytes.readUInt32LE(0));
        const length = bytes.readUInt8(0);
        return length === 0xff ? text(3, bytes.readUInt16LE(1)) : text(1, length);
      })
    );
  }

  /** A count, the longest length, then each item after its length. */
  list(block: Block, key: string): string[] {
    const items = this.#read(block, key, (bytes, text) => {
      let at = 4;
      return Array.from({ length: bytes.readUInt16LE(0) }, () => {
        const length = bytes.readUInt16LE(at);
        at += 2 + length;
        return text(at - length, length);
      });
    });
    return items ?? [];
  }

  picture(block: Block | undefined, masked = false): string | undefined {
    const bytes = block && this.#locate(block, "picture")?.bytes;
    const mark = bytes?.subarray(0, PICTURE_HEADER).indexOf(PICTURE_MARK, 0, "latin1") ?? -1;
    if (!bytes || mark < 0 || mark + 8 > bytes.length) return undefined;
    const picture = bytes.subarray(mark + 8, mark + 8 + bytes.readUInt32LE(mark + 4));
    return pictureAddress(picture, masked ? 1 : 0);
  }
}
