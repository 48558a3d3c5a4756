// Memory is a map from addresses, which are paths such as `main:rows[2].name`, to values.
import type { Happening } from "../dialogue/flow.ts";
import { either, Holes, isKnown } from "../dialogue/holes.ts";
import { Memory } from "../dialogue/memory.ts";

export interface Pointer {
  kind: "pointer";
  address: string;
  offset: number;
}

export interface Unknown {
  kind: "unknown";
  name: string;
  /** What it was on the first path here. Places and colours go by this. */
  sample?: Value | undefined;
  /** The texts that it is known to be on some path. */
  options: readonly string[];
  /** It may also be what the source does not say. */
  isOpen: boolean;
  wait?: Happening | undefined;
  /** Where it was read from, in case it is a structure. */
  address?: string | undefined;
}

export type Value = number | string | Pointer | Unknown;

/** Addresses that start with this hold the state of a window, which never becomes unknown. */
export const WINDOW_STATE = "@";

/** Of an array that code fills, such as a game board, the numbers past this many are unknown. */
const MOST_NUMBERS = 64;
const MOST_ENTRIES = 256;

export function unknown(name: string, more: Partial<Unknown> = {}): Unknown {
  return { kind: "unknown", name, options: [], isOpen: true, ...more };
}

export function pointerTo(address: string, offset = 0): Pointer {
  return { kind: "pointer", address, offset };
}

export function isUnknown(value: Value | undefined): value is Unknown {
  return typeof value === "object" && value.kind === "unknown";
}

export function sampleOf(value: Value | undefined): Value | undefined {
  return isUnknown(value) ? value.sample : value;
}

export function numberIn(value: Value | undefined): number | undefined {
  const sample = sampleOf(value);
  return typeof sample === "number" ? sample : undefined;
}

export function addressIn(value: Value | undefined): string | undefined {
  if (typeof value !== "object") return undefined;
  return value.address ?? addressIn(sampleOf(value));
}

function nameAt(address: string): string {
  return /(\w+)[^\w]*$/.exec(address.replace(/\[[^\]]*\]/g, ""))?.[1] ?? "value";
}

function rootOf(address: string): string {
  return address.split(/[.[*]/, 1)[0] ?? address;
}

/** What covers two values. It is the first itself where that does. */
export function covering(name: string, left: Value, right: Value): Value {
  if (left === right) return left;
  if (typeof left === "object" && typeof right === "object" && left.kind === "pointer")
    if (right.kind === "pointer" && left.address === right.address && left.offset === right.offset)
      return left;
  const [one, other] = [left, right].map((value) =>
    isUnknown(value)
      ? value
      : unknown(name, {
          sample: value,
          options: typeof value === "string" ? [value] : [],
          isOpen: typeof value !== "string",
        }),
  );
  if (!one || !other) return left;
  const options = either(one.options, other.options);
  const [isOpen, wait] = [one.isOpen || other.isOpen, one.wait ?? other.wait];
  if (
    one === left &&
    options.length === one.options.length &&
    isOpen === one.isOpen &&
    wait === one.wait
  )
    return left;
  // A null pointer says less about a window or a record than the other path's pointer does.
  const sample =
    one.sample === 0 && addressIn(other.sample) ? other.sample : (one.sample ?? other.sample);
  return { ...one, sample, options, isOpen, wait };
}

export class Store {
  readonly holes = new Holes();
  /** Globals as the program starts, so that a path holds only what it changed. */
  readonly initial = new Memory<Value>();
  readonly #byRoot = new Map<string, Set<string>>();

  read(memory: Memory<Value>, address: string): Value {
    const value = memory.get(address) ?? this.initial.get(address);
    if (value !== undefined) return value;
    if (!address.includes("[?]")) return unknown(nameAt(address), { address });
    const options = this.entries(memory, address).filter((each) => typeof each === "string");
    return unknown(nameAt(address), {
      address,
      options: either(options, []),
      isOpen: options.length === 0,
      sample: options[0],
    });
  }

  /** What an address with an unknown index, `[?]`, may hold. */
  entries(memory: Memory<Value>, address: string): Value[] {
    const shapeOf = (each: string): string => each.replace(/\[[\d?]+\]/g, "[]");
    const shape = shapeOf(address);
    const all = [...(this.#byRoot.get(rootOf(address)) ?? [])].slice(0, MOST_ENTRIES);
    return all.filter((each) => shapeOf(each) === shape).map((each) => this.read(memory, each));
  }

  write(memory: Memory<Value>, address: string, value: Value): void {
    if (address.includes("[?]"))
      return this.forget(memory, address.slice(0, address.indexOf("[?]")));
    const root = rootOf(address);
    const known = this.#byRoot.get(root) ?? new Set<string>();
    const isBulk =
      known.size >= MOST_NUMBERS && typeof value !== "string" && memory !== this.initial;
    if (isBulk && !known.has(address)) return;
    this.#byRoot.set(root, known.add(address));
    memory.set(
      address,
      isUnknown(value) && value.name === "value" ? { ...value, name: nameAt(address) } : value,
    );
  }

  /** Makes all that is at or under an address unknown. */
  forget(memory: Memory<Value>, address: string, wait?: Happening): void {
    for (const each of this.#byRoot.get(rootOf(address)) ?? []) {
      if (!each.startsWith(address) || /\w/.test(each.charAt(address.length))) continue;
      if (typeof this.read(memory, each) !== "object") memory.set(each, unknown(nameAt(each)));
    }
    if (wait) this.write(memory, address, unknown(nameAt(address), { wait }));
  }

  /** Drops a local variable. */
  release(memory: Memory<Value>, root: string): void {
    for (const address of this.#byRoot.get(root) ?? []) memory.set(address, undefined);
  }

  readonly join = (address: string, left: Value | undefined, right: Value | undefined): Value => {
    const initial = this.initial.get(address);
    if (address.startsWith(WINDOW_STATE)) {
      // An attribute that only some paths turn on is a highlight, and not the rule.
      const isPen =
        address.endsWith("pen") && typeof left === "number" && typeof right === "number";
      return isPen ? (left & right) | (left & 0xff00) : (left ?? right ?? 0);
    }
    const name = nameAt(address);
    return covering(name, left ?? initial ?? unknown(name), right ?? initial ?? unknown(name));
  };

  /** One character that stands for an unknown value, repeated to its width if that is known. */
  mark(
    { name, options, isOpen }: Unknown,
    type: "string" | "number" = "string",
    width?: number,
  ): string {
    return this.holes.mark({ name, type, width, options, isOpen }).repeat(width ?? 1);
  }

  /** The string that a value is or points to, with holes for what is unknown. */
  textOf(memory: Memory<Value>, value: Value | undefined): string {
    if (typeof value === "string") return value;
    if (typeof value !== "object") return "";
    if (value.kind === "unknown") return this.mark(value);
    const stored = this.read(memory, value.address);
    if (typeof stored === "string") return isKnown(stored) ? stored.slice(value.offset) : stored;
    return this.mark(isUnknown(stored) ? stored : unknown(nameAt(value.address)));
  }
}
