// A program's data as strings of bytes, one for each record, with holes for what is not known.
import type { Happening } from "../dialogue/flow.ts";
import { either, type Hole, Holes, isKnown } from "../dialogue/holes.ts";
import type { Memory } from "../dialogue/memory.ts";
import type { DataDivision, Item } from "./data-division.ts";
import { loadNumber, type Picture, showNumber, storeNumber, storeText } from "./picture.ts";
import { withoutFillers } from "./tokens.ts";

/** A value: the bytes of a field, a literal, or the result of a function. */
export interface Datum {
  bytes: string;
  picture?: Picture | undefined;
  /** Absent for text, and for a number that is not known. */
  number?: number | undefined;
  /** SPACES, ZERO or ALL "x": it repeats to fill what it meets. */
  fills?: boolean;
  /** Its blanks were cut off, so a hole in it may be shorter than it looks. */
  isTrimmed?: boolean;
}

export interface Place {
  item: Item;
  /** Undefined when a subscript is not known. */
  offset: number | undefined;
  size: number;
  /** Absent for a group, and for a part of a field. */
  picture: Picture | undefined;
}

export function placeOf(item: Item, offset = item.offset): Place {
  return { item, offset, size: item.size, picture: item.picture };
}

export function fitted({ bytes, fills }: Datum, size: number): string {
  return bytes.padEnd(size, fills ? bytes : " ").slice(0, size);
}

/** Each elementary field under an item, every occurrence apart, without redefinitions. */
export function fieldsOf(item: Item, offset = item.offset, found: Place[] = []): Place[] {
  if (item.children.length === 0) found.push(placeOf(item, offset));
  for (const child of item.children) {
    for (let index = 0; index < (child.redefines ? 0 : (child.occurs ?? 1)); index++)
      fieldsOf(child, offset + child.offset - item.offset + index * child.size, found);
  }
  return found;
}

export class Storage {
  readonly holes = new Holes();
  readonly #initial = new Map<number, string>();
  readonly #forgotten = new Map<Item, string>();
  readonly #fields = new Map<number, Place[]>();

  constructor(
    readonly data: DataDivision,
    readonly valueOf: (item: Item) => Datum | undefined,
  ) {}

  /** The bytes of a value that is not known, named after the item that holds it. */
  unknown(item: Item, size: number, more: Partial<Hole> = {}): string {
    const { name, picture, parent } = item;
    const hole: Hole = {
      name: withoutFillers(name || parent?.name || "value"),
      type: picture && picture.kind !== "text" ? "number" : "string",
      source: picture && `PIC ${picture.source}`,
      options: [],
      isOpen: true,
    };
    return this.holes.mark({ ...hole, ...more }).repeat(size);
  }

  /** A value from outside the data division. */
  foreign(name: string, size: number): Datum {
    const hole: Hole = { name: withoutFillers(name), type: "string", options: [], isOpen: true };
    return { bytes: this.holes.mark(hole).repeat(size) };
  }

  #initialOf(item: Item, isOutside: boolean): string {
    const value = isOutside ? undefined : this.valueOf(item);
    const { picture, size } = item;
    const asNumber = picture && picture.kind !== "text" && !isOutside;
    if (asNumber && (!value || value.number !== undefined))
      return this.convert(value ?? { bytes: "0", number: 0 }, placeOf(item));
    if (value) return fitted(value, size);
    if (item.children.length === 0) return isOutside ? this.unknown(item, size) : " ".repeat(size);
    const parts = item.children
      .filter(({ redefines }) => !redefines)
      .map((child) => this.#initialOf(child, isOutside).repeat(child.occurs ?? 1));
    return fitted({ bytes: parts.join("") }, size);
  }

  #record(record: number, bytes: string | undefined): string {
    const known = bytes ?? this.#initial.get(record);
    const item = this.data.records[record];
    if (known !== undefined || !item) return known ?? "";
    this.#initial.set(record, "");
    const isOutside = ["FILE", "LINKAGE"].includes(item.section) || item.flags.has("EXTERNAL");
    const initial = this.#initialOf(item, isOutside).repeat(item.occurs ?? 1);
    this.#initial.set(record, initial);
    return initial;
  }

  /** What covers several values of one field. */
  #covering(item: Item, size: number, values: string[]): string {
    const holes = values.map((value) => this.holes.whole(value));
    const options = either(
      values.flatMap((value, index) => holes[index]?.options ?? value),
      [],
    );
    const wait = holes.find((hole) => hole?.wait)?.wait;
    const isOpen = values.some((value, index) => holes[index]?.isOpen ?? !isKnown(value));
    const isText = item.picture?.kind === "text" && size > 1;
    // A number that has two values is a count or a sum, and may have any.
    const kept = isText ? options.toSorted() : [];
    return this.unknown(item, size, { options: kept, isOpen: isOpen || !isText, wait });
  }

  readonly join = (key: string, left: string | undefined, right: string | undefined): string => {
    const record = Number(key);
    const [one, other] = [this.#record(record, left), this.#record(record, right)];
    const root = this.data.records[record];
    if (one === other || !root) return one;
    const fields = this.#fields.getOrInsertComputed(record, () =>
      Array.from({ length: root.occurs ?? 1 }, (_, at) => fieldsOf(root, at * root.size)).flat(),
    );
    let joined = "";
    for (const { item, offset = 0, size } of fields) {
      const [mine, theirs] = [one.slice(offset, offset + size), other.slice(offset, offset + size)];
      if (mine === theirs) continue;
      joined += one.slice(joined.length, offset) + this.#covering(item, size, [mine, theirs]);
    }
    return joined + one.slice(joined.length);
  };

  load(memory: Memory<string>, { item, offset, size, picture }: Place): Datum {
    const record = this.#record(item.record, memory.get(`${item.record}`));
    if (offset === undefined) {
      // Any entry of the table may be meant.
      let table: Item | undefined = item;
      while (table && !table.occurs) table = table.parent;
      const entries = Array.from(
        { length: size === item.size ? (table?.occurs ?? 0) : 0 },
        (_, at) => {
          const start = item.offset + at * (table?.size ?? 0);
          return record.slice(start, start + size);
        },
      );
      return { bytes: this.#covering(item, size, [this.unknown(item, size), ...entries]), picture };
    }
    const bytes = record.slice(offset, offset + size).padEnd(size);
    const hole = !picture && item.picture && size < item.size && this.holes.whole(bytes);
    if (hole && offset - item.offset < item.size) {
      const name = `${hole.name}(${offset - item.offset + 1}:${size})`;
      return { bytes: this.holes.mark({ ...hole, name }).repeat(size) };
    }
    const isNumber = picture && picture.kind !== "text" && isKnown(bytes);
    return { bytes, picture, number: isNumber ? loadNumber(bytes, picture) : undefined };
  }

  store(memory: Memory<string>, { item, offset }: Place, bytes: string): void {
    if (offset === undefined) {
      let table = item;
      while (!table.occurs && table.parent && item.size === bytes.length) table = table.parent;
      for (let at = 0; at < (table.occurs ?? 1); at++)
        this.forget(memory, placeOf(item, item.offset + at * table.size));
      return;
    }
    const key = `${item.record}`;
    const record = this.#record(item.record, memory.get(key)).padEnd(offset);
    if (record.startsWith(bytes, offset)) return;
    memory.set(key, record.slice(0, offset) + bytes + record.slice(offset + bytes.length));
  }

  /** Makes a field, or each field of a group, unknown. */
  forget(memory: Memory<string>, place: Place, wait?: Happening): void {
    const { item, size } = place;
    const isWhole = size === item.size && (item.children.length > 0 || !wait);
    const whole =
      isWhole && this.#forgotten.getOrInsertComputed(item, () => this.#initialOf(item, true));
    this.store(memory, place, whole || this.unknown(item, size, { wait }));
  }

  /** The bytes that MOVE leaves in a place. */
  convert(datum: Datum, { item, size, picture }: Place): string {
    const { bytes, fills } = datum;
    if (!picture) return fitted(datum, size);
    const isJustified = item.flags.has("JUST") || item.flags.has("JUSTIFIED");
    if (picture.kind === "text") {
      const isSigned = datum.picture?.kind === "number" && datum.number !== undefined;
      const text = isSigned
        ? bytes.replace(/[p-y]$/, (last) => `${last.charCodeAt(0) - 112}`)
        : bytes;
      return storeText(fills ? fitted(datum, size) : text, picture, isJustified);
    }
    if (!isKnown(bytes)) {
      const hole = this.holes.whole(bytes);
      return this.unknown(item, size, hole?.isOpen ? { name: hole.name, wait: hole.wait } : {});
    }
    if (fills && datum.number === undefined) return fitted(datum, size);
    const number = datum.number ?? (Number(bytes.replace(",", ".")) || 0);
    return number === 0 && item.flags.has("BLANK")
      ? " ".repeat(size)
      : storeNumber(number, picture);
  }

  move(memory: Memory<string>, datum: Datum, place: Place): void {
    this.store(memory, place, this.convert(datum, place));
  }

  /** As DISPLAY writes it. */
  show({ bytes, picture, number }: Datum): string {
    if (picture?.kind !== "number" || bytes.includes(" ")) return bytes;
    const shown = showNumber(number ?? 0, picture);
    return number === undefined ? bytes.charAt(0).repeat(shown.length) : shown;
  }
}
