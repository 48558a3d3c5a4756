// A property's value, whether the designer wrote it as code or stored it in a .resx file.
import type { ResxEntry } from "../catalogs/resx.ts";
import { type Expression, type Routine, operandsOf } from "../code/syntax/tree.ts";
import { decimalIn } from "../source/numbers.ts";

export interface Value {
  /** In the order in which they are written: `new Size(320, 160)` and `320, 160` give the same. */
  numbers: number[];
  /** The last names of its constants and controls, such as `Fill`, `true` or `btnOk`. */
  words: string[];
  strings: string[];
  code?: { node: Expression; routine: Routine };
  stored?: { key: string; entry: ResxEntry; file: string; owner: string };
}

export function valueOfCode(node: Expression, routine: Routine): Value {
  const value: Value = { numbers: [], words: [], strings: [], code: { node, routine } };
  const collect = (part: Expression): void => {
    if (part.kind === "number") value.numbers.push(part.value);
    else if (part.kind === "string") value.strings.push(part.value);
    else if (part.kind === "name" || part.kind === "member") value.words.push(part.name);
    else for (const inner of part.kind === "call" ? part.args : operandsOf(part)) collect(inner);
  };
  collect(node);
  return value;
}

export function valueOfEntry(stored: NonNullable<Value["stored"]>): Value {
  const { value, type } = stored.entry;
  if (!type || value.length > 200) return { numbers: [], words: [], strings: [value], stored };
  const parts = value.split(/\s*(?:[,+]|style=)\s*/).filter(Boolean);
  const isNumber = (part: string): boolean => /^-?\d/.test(part);
  return {
    numbers: parts.filter(isNumber).map((part) => decimalIn(part)),
    words: parts.filter((part) => !isNumber(part)),
    strings: type === "Font" ? parts.slice(0, 1) : [],
    stored,
  };
}
