// The part of the C library that makes and measures text.
import { isKnown } from "../dialogue/holes.ts";
import type { Memory } from "../dialogue/memory.ts";
import { addressIn, isUnknown, numberIn, type Store, unknown, type Value } from "./values.ts";

const CONVERSION = /%(?:\d+\$)?([-+ #0']*)(\d+|\*)?(?:\.(\d*|\*))?[hlLjzt]*([a-zA-Z%])/g;
const RADIXES = new Map(Object.entries({ x: 16, X: 16, o: 8 }));
const WIDEST = 1000;

function digitsOf(value: number, letter: string, precision: number | undefined): string {
  const size = Math.abs(value);
  if (/f/i.test(letter)) return size.toFixed(Math.min(precision ?? 6, 100));
  if (/[eg]/i.test(letter)) return String(size);
  const digits = Math.trunc(size)
    .toString(RADIXES.get(letter) ?? 10)
    .padStart(precision ?? 0, "0");
  return letter === "X" ? digits.toUpperCase() : digits;
}

/** What printf writes. Widths count bytes, as C's do. */
export function format(store: Store, memory: Memory<Value>, [pattern, ...args]: Value[]): string {
  const numberOf = (written: string | undefined): number | undefined =>
    written === undefined
      ? written
      : Math.min(written === "*" ? (numberIn(args.shift()) ?? 0) : Number(written), WIDEST);
  const convert = (
    _: string,
    flags: string,
    wide: string | undefined,
    places: string | undefined,
    letter: string,
  ): string => {
    if (letter === "%") return letter;
    const [width = 0, precision] = [numberOf(wide), numberOf(places)];
    const value = args.shift() ?? unknown("value");
    let text: string;
    if (/s/i.test(letter)) text = store.textOf(memory, value).slice(0, precision);
    else if (letter === "c" && numberIn(value))
      text = String.fromCodePoint((numberIn(value) ?? 0) & 0xffff);
    else if (typeof value !== "number") {
      const hole = isUnknown(value) ? value : unknown("value");
      return letter === "c"
        ? store.mark(hole, "string", 1)
        : store.mark(hole, "number", Math.abs(width) || undefined);
    } else {
      const sign = value < 0 ? "-" : (/[+ ]/.exec(flags)?.[0] ?? "");
      const zeros = flags.includes("0") && !flags.includes("-") ? width - sign.length : 0;
      text = sign + digitsOf(value, letter, precision).padStart(zeros, "0");
    }
    const hole = store.holes.whole(text);
    if (hole && width !== 0)
      return store.holes.mark({ ...hole, width: Math.abs(width) }).repeat(Math.abs(width));
    const padding = " ".repeat(Math.max(0, Math.abs(width) - Buffer.byteLength(text)));
    return flags.includes("-") || width < 0 ? text + padding : padding + text;
  };
  return store.textOf(memory, pattern).replace(CONVERSION, convert);
}

/** Undefined for a function that is not one of these. */
export function callString(
  name: string,
  args: Value[],
  store: Store,
  memory: Memory<Value>,
): Value | undefined {
  const [first = 0, second, third] = args;
  const textOf = (value: Value | undefined): string => store.textOf(memory, value);
  const put = (text: string): Value => {
    const address = addressIn(first);
    if (address) store.write(memory, address, text);
    return first;
  };
  switch (name) {
    case "strlen":
    case "wcslen": {
      const text = textOf(isUnknown(first) ? (first.sample ?? first) : first);
      const length = name === "strlen" && isKnown(text) ? Buffer.byteLength(text) : text.length;
      return isKnown(textOf(first)) ? length : unknown("value", { sample: length });
    }
    case "strcpy":
    case "strlcpy":
    case "wcscpy":
      return put(textOf(second));
    case "strncpy":
      return put(textOf(second).slice(0, numberIn(third)));
    case "strcat":
    case "strncat":
      return put(textOf(first) + textOf(second));
    case "sprintf":
      return put(format(store, memory, args.slice(1)));
    case "snprintf":
    case "swprintf":
      return put(format(store, memory, args.slice(2)).slice(0, (numberIn(second) ?? Infinity) - 1));
    case "strcmp": {
      const [left, right] = [textOf(first), textOf(second)];
      return isKnown(left + right) ? Number(left > right) - Number(left < right) : unknown("value");
    }
    case "toupper":
    case "tolower": {
      if (typeof first !== "number") return first;
      const letter = String.fromCharCode(first);
      return (name === "toupper" ? letter.toUpperCase() : letter.toLowerCase()).charCodeAt(0);
    }
    case "strdup":
    case "N_":
    case "gettext_noop":
    case "string":
      return textOf(first);
    case "abs":
      return typeof first === "number" ? Math.abs(first) : first;
    default:
      return undefined;
  }
}
