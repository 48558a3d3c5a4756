import words from "@screens/references/check-words.json";
import * as z from "zod";

const Words = z.array(z.string());
const TABLE = z
  .object({ checking: Words, operations: Words, outcomes: Words, reports: Words })
  .parse(words);
const WORD = /\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+/gu;

function namedWith(list: string[]): (name: string) => boolean {
  const known = new Set(list);
  return (name) =>
    [name, ...(name.match(WORD) ?? [])].some((word) => known.has(word.toLowerCase()));
}

/** `ValidateForm`, `IsDate`, `dataOk`. */
export const namesCheck = namedWith(TABLE.checking);
/** `SaveOrder`, `sqlite3_open`. */
export const namesOperation = namedWith(TABLE.operations);
/** `rows.EOF`, `response`. */
export const namesOutcome = namedWith(TABLE.outcomes);

/** Whether a message tells how an operation went. */
export function reportsOutcome(text: string): boolean {
  const lower = text.toLowerCase();
  return TABLE.reports.some((phrase) => lower.includes(phrase));
}
