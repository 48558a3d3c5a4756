import table from "@screens/references/curses.json";
import * as z from "zod";

const numbers = z.record(z.string(), z.number()).transform((rows) => new Map(Object.entries(rows)));
const names = z.array(z.string()).transform((all) => new Set(all));

export const LIBRARY = z
  .object({
    constants: numbers,
    /** The letter that each `ACS_` name is in the line-drawing set. */
    lineDrawing: z
      .record(z.string(), z.string())
      .transform((rows) => new Map(Object.entries(rows))),
    keys: numbers,
    /** What a call returns on a colour terminal, with no command-line options. */
    results: numbers,
    translators: names,
    /** Calls that leave what their arguments point to as it is. */
    readOnly: names,
  })
  .parse(table);

export const ALTERNATE_SET = 1 << 22;
export const FIRST_FUNCTION_KEY = 264;

export function constantNamed(name: string): number | undefined {
  const letter = LIBRARY.lineDrawing.get(name.replace(/^ACS_/, ""));
  if (letter && name.startsWith("ACS_")) return letter.charCodeAt(0) | ALTERNATE_SET;
  return name.startsWith("KEY_")
    ? LIBRARY.keys.get(name)
    : LIBRARY.constants.get(name.replace(/^WA_/, "A_"));
}

/** What a person types to give this code, or the name of the key. */
export function keyName(code: number): string {
  const named = [...LIBRARY.keys].find(([, each]) => each === (code === 13 ? 10 : code))?.[0];
  if (named) return named;
  if (code > FIRST_FUNCTION_KEY && code <= FIRST_FUNCTION_KEY + 24)
    return `F${code - FIRST_FUNCTION_KEY}`;
  if (code < 32) return `CTRL-${String.fromCharCode(code + 64)}`;
  return code < 127 ? String.fromCharCode(code) : `KEY(${code})`;
}
