import { isKnown } from "../dialogue/holes.ts";
import { FILLER } from "./reference-format.ts";
import type { Datum } from "./storage.ts";
import { withoutFillers } from "./tokens.ts";

export function numeric(number: number): Datum {
  return { bytes: String(number), number };
}

/** Shortens the holes in a text until it fits, because an unknown value may be mostly blanks. */
export function squeezed(text: string, size: number): string {
  let result = text;
  for (const keep of [16, 8, 1])
    if (result.length > size)
      result = result.replace(/([\ue000-\uf8ff])\1+/g, (run) => run.slice(0, keep));
  return result;
}

const OF_NUMBERS = new Map<string, (...numbers: number[]) => number>([
  ["MOD", (left = 0, right = 1) => left - right * Math.floor(left / right)],
  ["REM", (left = 0, right = 1) => left % right],
  ["INTEGER", Math.floor],
  ["INTEGER-PART", Math.trunc],
  ["ABS", Math.abs],
  ["MAX", Math.max],
  ["MIN", Math.min],
]);

function changeCase(name: string, text: string): string {
  return text.replace(/[a-z]+/gi, (word) =>
    name === "UPPER-CASE" ? word.toUpperCase() : word.toLowerCase(),
  );
}

/** The result of an intrinsic function, if the source decides it. `edge` is TRIM's option. */
export function intrinsic(name: string, args: Datum[], edge: string): Datum | undefined {
  const [first] = args;
  if (!first) return undefined;
  const { bytes } = first;
  if (name === "UPPER-CASE" || name === "LOWER-CASE") return { bytes: changeCase(name, bytes) };
  if (name.startsWith("CONCAT")) return { bytes: args.map((each) => each.bytes).join("") };
  if (name === "TRIM") {
    const start = edge === "TRAILING" ? bytes : bytes.replace(/^ +/, "");
    return { bytes: edge === "LEADING" ? start : start.trimEnd(), isTrimmed: true };
  }
  if (name.endsWith("LENGTH") && (isKnown(bytes) || !first.isTrimmed) && !name.startsWith("STORED"))
    return numeric(bytes.length);
  if (!args.every((each) => isKnown(each.bytes)))
    return name.startsWith("NUMVAL") ? { bytes } : undefined;
  if (name === "STORED-CHAR-LENGTH") return numeric(bytes.trimEnd().length);
  if (name === "CHAR") return { bytes: String.fromCharCode(((first.number ?? 1) - 1) & 255) };
  if (name === "ORD") return numeric(bytes.charCodeAt(0) + 1);
  if (name.startsWith("NUMVAL"))
    return numeric(Number(withoutFillers(bytes).replace(",", ".")) || 0);
  if (name === "REVERSE" && !bytes.includes(FILLER))
    return { bytes: [...bytes].reverse().join("") };
  const result = OF_NUMBERS.get(name)?.(...args.map(({ number = 0 }) => number));
  return result === undefined || !Number.isFinite(result) ? undefined : numeric(result);
}
