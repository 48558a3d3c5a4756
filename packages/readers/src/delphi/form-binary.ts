import { refusePast } from "../source/limits.ts";
// A binary form is turned into the text that Delphi's "View as Text" shows. One parser then serves
// both, and a line number means something that a person can open.

const SIGNATURE = "TPF0";
/** A 16-bit resource header, which holds the class name, may precede the signature. */
const RESOURCE_HEADER = Buffer.from([0xff, 0x0a, 0x00]);
const HEX_LINE = /.{1,64}/g;

/** `TValueType` in System.Classes, in order. */
const VALUE_TYPES = [
  "null",
  "list",
  "int8",
  "int16",
  "int32",
  "extended",
  "string",
  "name",
  "False",
  "True",
  "blob",
  "set",
  "longString",
  "nil",
  "collection",
  "single",
  "currency",
  "date",
  "wideString",
  "int64",
  "utf8String",
  "double",
];

export function isBinaryForm(bytes: Buffer): boolean {
  return bytes.subarray(0, 3).equals(RESOURCE_HEADER) || bytes.indexOf(SIGNATURE) === 0;
}

function quoted(text: string): string {
  const escaped = text.replace(/[\0-\x1f']/g, (character) => `'#${character.charCodeAt(0)}'`);
  return text === "" ? "''" : `'${escaped}'`.replaceAll("''", "");
}

/** The x87 80-bit format: a 64-bit significand, then the sign and a 15-bit exponent. */
function extended(bytes: Buffer): number {
  const head = bytes.readUInt16LE(8);
  const size = Number(bytes.readBigUInt64LE()) * 2 ** ((head & 0x7fff) - 16383 - 63);
  return head & 0x8000 ? -size : size;
}

class BinaryForm {
  #offset: number;

  constructor(
    readonly bytes: Buffer,
    readonly decode: (bytes: Buffer) => string,
  ) {
    const start = bytes.indexOf(SIGNATURE);
    if (start < 0) throw new Error(`The binary form has no ${SIGNATURE} signature`);
    this.#offset = start + SIGNATURE.length;
  }

  #skip(count: number): number {
    const start = this.#offset;
    this.#offset += count;
    if (this.#offset > this.bytes.length) throw new Error("The binary form is cut short");
    return start;
  }

  #take(count: number): Buffer {
    return this.bytes.subarray(this.#skip(count), this.#offset);
  }

  #byte(): number {
    return this.bytes[this.#skip(1)] ?? 0;
  }

  #sized(unit = 1): Buffer {
    return this.#take(this.bytes.readUInt32LE(this.#skip(4)) * unit);
  }

  #shortString(): string {
    const start = this.#skip(this.#byte());
    const text = this.bytes.toString("latin1", start, this.#offset);
    return /[\x80-\xff]/.test(text) ? this.decode(this.bytes.subarray(start, this.#offset)) : text;
  }

  /** Every sequence ends with a zero byte. */
  #sequence(indent: string, read: () => string): string[] {
    refusePast("nesting", indent.length / 2);
    const entries: string[] = [];
    while (this.bytes[this.#offset] !== 0) entries.push(read());
    this.#offset++;
    return entries;
  }

  #properties(indent: string): string {
    const read = (): string => `${indent}${this.#shortString()} = ${this.#value(indent)}\n`;
    return this.#sequence(indent, read).join("");
  }

  #item(indent: string): string {
    const order = this.bytes[this.#offset] === 1 ? "" : ` [${this.#value(indent)}]`;
    this.#skip(1);
    return `\n${indent}item${order}\n${this.#properties(`${indent}  `)}${indent}end`;
  }

  #value(indent: string): string {
    const tag = this.#byte();
    const type = VALUE_TYPES[tag];
    const inner = `${indent}  `;
    switch (type) {
      case "null":
      case "nil":
      case "True":
      case "False":
        return type;
      case "int8":
        return String(this.bytes.readInt8(this.#skip(1)));
      case "int16":
        return String(this.bytes.readInt16LE(this.#skip(2)));
      case "int32":
        return String(this.bytes.readInt32LE(this.#skip(4)));
      case "int64":
        return String(this.#take(8).readBigInt64LE());
      case "currency":
        return String(Number(this.#take(8).readBigInt64LE()) / 10000);
      case "single":
        return String(this.#take(4).readFloatLE());
      case "date":
      case "double":
        return String(this.#take(8).readDoubleLE());
      case "extended":
        return String(extended(this.#take(10)));
      case "name":
        return this.#shortString() || "nil";
      case "string":
        return quoted(this.#shortString());
      case "longString":
        return quoted(this.decode(this.#sized()));
      case "wideString":
        return quoted(this.#sized(2).toString("utf16le"));
      case "utf8String":
        return quoted(this.#sized().toString("utf8"));
      case "blob":
        return `{${this.#sized().toString("hex").toUpperCase().replace(HEX_LINE, `\n${inner}$&`)}}`;
      case "set":
        return `[${this.#sequence(inner, () => this.#shortString()).join(", ")}]`;
      case "list":
        return `(${this.#sequence(inner, () => `\n${inner}${this.#value(inner)}`).join("")})`;
      case "collection":
        return `<${this.#sequence(inner, () => this.#item(inner)).join("")}>`;
      default:
        throw new Error(`Unknown value type ${tag} at byte ${this.#offset - 1}`);
    }
  }

  component(indent: string): string {
    const flags = (this.bytes[this.#offset] ?? 0) >= 0xf0 ? this.#byte() : 0;
    const keyword = flags & 1 ? "inherited" : flags & 4 ? "inline" : "object";
    const position = flags & 2 ? ` [${this.#value(indent)}]` : "";
    const className = this.#shortString();
    const name = this.#shortString();
    const inner = `${indent}  `;
    const properties = this.#properties(inner);
    const children = this.#sequence(inner, () => this.component(inner)).join("");
    const header = `${keyword} ${name && `${name}: `}${className}${position}`;
    return `${indent}${header}\n${properties}${children}${indent}end\n`;
  }
}

/** `decode` reads the byte strings, whose code page the file does not state. */
export function binaryFormAsText(bytes: Buffer, decode: (bytes: Buffer) => string): string {
  return new BinaryForm(bytes, decode).component("");
}
