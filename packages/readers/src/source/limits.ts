// How much of one file is read. docs/limits.md states these, beside the most that real code needs.
import type { Diagnostic } from "@screens/model";
import { MOST_ROWS } from "@screens/terminal";

export const LIMITS = {
  fileSize: { most: 64, of: "MB in a file" },
  tokens: { most: 2_000_000, of: "tokens in a file of code" },
  elements: { most: 200_000, of: "elements in a file of markup" },
  controls: { most: 50_000, of: "controls on a screen" },
  pageText: { most: 8_000_000, of: "characters in a web page or a file of one" },
  nesting: { most: 250, of: "levels of nesting in a form or in markup" },
  codeNesting: { most: 400, of: "levels of nesting in code" },
  chain: { most: 1000, of: "operators in a row" },
  includeDepth: { most: 64, of: "levels of includes, base classes or macros" },
  includes: { most: 10_000, of: "includes in a screen or a program" },
  macroText: { most: 8_000_000, of: "characters of macro expansion in a file" },
  pageSteps: { most: 300_000, of: "evaluation steps for a web page" },
  programSteps: { most: 400_000, of: "evaluation steps for a terminal program" },
  rows: { most: MOST_ROWS, of: "rows on a terminal screen" },
  callDepth: { most: 48, of: "nested calls in a terminal program" },
} as const;

export type Limit = keyof typeof LIMITS;

export function pastLimit(limit: Limit): string {
  const { most, of } = LIMITS[limit];
  return `past the limit of ${String(most).replace(/\B(?=(\d{3})+$)/g, ",")} ${of}`;
}

/** For a file that is of no use in part. */
export function refusePast(limit: Limit, amount: number): void {
  if (amount > LIMITS[limit].most) throw new Error(`It is ${pastLimit(limit)}`);
}

/** Why a file was not read. A library's parser has no limit on nesting but the stack. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // Such as a name in a Windows code page, from an archive that was unpacked elsewhere.
  if (/^ENOENT.*\ufffd/.test(error.message)) return "Its name is not in UTF-8. Rename it";
  return /call stack|stack space/.test(error.message)
    ? `It is ${pastLimit("codeNesting")}`
    : error.message;
}

let shortfalls: Map<string, Diagnostic> | undefined;

/** Reports that a file was not read whole, from wherever in a reader that comes to light. */
export function fallShort(code: Diagnostic["code"], file: string, message: string): void {
  shortfalls?.set(`${file}\n${message}`, { code, file, line: null, message });
}

/** For a file whose rest is still worth reading. True, and reported, if the amount is too much. */
export function isPast(limit: Limit, amount: number, file: string): boolean {
  if (amount <= LIMITS[limit].most) return false;
  fallShort("warning", file, `What lies ${pastLimit(limit)} was not read`);
  return true;
}

/** Runs readers, and gives all that fell short meanwhile. Each shortfall is there once. */
export function withShortfalls<Result>(read: () => Result): [Result, Diagnostic[]] {
  const outer = shortfalls;
  const own = new Map<string, Diagnostic>();
  shortfalls = own;
  try {
    return [read(), [...own.values()]];
  } finally {
    shortfalls = outer;
  }
}
