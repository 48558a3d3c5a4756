// What an expression is worth when a page is followed without running it.
import type { CodeClass, CodeUnit, Routine, Span } from "../../code/syntax/tree.ts";
import { type Check, type Condition, isMarked, type Marks } from "./marks.ts";

/** Known only at run time. */
export interface Unknown {
  kind: "unknown";
  name: string;
  node: Span;
  unit: CodeUnit;
  /** Its value on a first visit. */
  usual?: Value | undefined;
  /** The form field that it comes from. */
  field?: string | undefined;
  /** It is that field's length. */
  measures?: boolean;
  checks?: Check[] | undefined;
}

export interface Either {
  kind: "either";
  condition: Condition;
  first: Value;
  second: Value;
  size: number;
}

export interface Closure {
  kind: "closure";
  routine: Routine;
  scopes: Table[];
}

/** An array, a map, an object or a scope. */
export class Table {
  readonly kind = "table";
  readonly entries = new Map<string, Value>();
  /** It may hold more than we saw. */
  open = false;

  constructor(readonly type?: CodeClass) {}

  static of(values: readonly Value[]): Table {
    const table = new Table();
    for (const [index, value] of values.entries()) table.entries.set(String(index), value);
    return table;
  }
}

type Scalar = string | number | boolean | null;
export type Value = Scalar | Unknown | Either | Closure | Table;

const MOST_ALTERNATIVES = 24;
const LONGEST_ALTERNATIVES = 400_000;

export function isUnknown(value: Value | undefined): value is Unknown {
  return typeof value === "object" && value?.kind === "unknown";
}

export function isEither(value: Value | undefined): value is Either {
  return typeof value === "object" && value?.kind === "either";
}

export function isClosure(value: Value | undefined): value is Closure {
  return typeof value === "object" && value?.kind === "closure";
}

export function isKnown(value: Value | undefined): value is Scalar {
  if (typeof value === "string") return !isMarked(value);
  return value === null || typeof value === "number" || typeof value === "boolean";
}

export function either(condition: Condition, first: Value, second: Value): Value {
  if (first === second) return first;
  const size = (isEither(first) ? first.size : 1) + (isEither(second) ? second.size : 1);
  if (size > MOST_ALTERNATIVES) return condition.usual === false ? second : first;
  return { kind: "either", condition, first, second, size };
}

export function alternativesOf(value: Value): Value[] {
  return isEither(value)
    ? [...alternativesOf(value.first), ...alternativesOf(value.second)]
    : [value];
}

export function truthOf(value: Value | undefined): boolean | undefined {
  if (value === undefined || isUnknown(value)) return undefined;
  if (typeof value === "string")
    return isMarked(value) && !/^[^\ufdd0]|[^\ufdd1\ufdd3]$/.test(value)
      ? undefined
      : value !== "" && value !== "0";
  if (isEither(value)) {
    const first = truthOf(value.first);
    return first === truthOf(value.second) ? first : undefined;
  }
  if (!(value instanceof Table) || value.type) return Boolean(value);
  if (value.entries.size === 0) return value.open ? undefined : false;
  return [...value.entries.values()].some((entry) => !isEither(entry)) ? true : undefined;
}

/** The value on a first visit, where that is known. */
export function usualOf(value: Value | undefined): Value | undefined {
  if (isUnknown(value)) return value.usual;
  if (value instanceof Table && truthOf(value) === undefined && !value.open)
    return [...value.entries.values()].every((entry) => usualOf(entry) === null) ? null : undefined;
  if (!isEither(value)) return value;
  const { usual } = value.condition;
  return usual === undefined ? undefined : usualOf(usual ? value.first : value.second);
}

export function fieldOf(value: Value | undefined): string | undefined {
  if (isEither(value)) return fieldOf(value.first) ?? fieldOf(value.second);
  return isUnknown(value) ? value.field : undefined;
}

/** A bare field, used as a test, asks whether it was filled in. */
export function checksOf(value: Value): Check[] | undefined {
  if (isUnknown(value) && value.checks) return value.checks;
  const field = fieldOf(value);
  return field === undefined ? undefined : [{ field, rule: "required", failsWhen: false }];
}

export function textOf(value: Value | undefined, marks: Marks): string {
  if (typeof value === "string") return value;
  if (typeof value === "number") return String(value);
  if (value === true) return "1";
  if (!value) return "";
  if (value.kind === "unknown")
    return marks.value(value.name, value.unit.quote(value.node).slice(0, 120));
  if (value.kind !== "either") return "";
  const [first, second] = [textOf(value.first, marks), textOf(value.second, marks)];
  // A value with a default, or a counter, is one placeholder and not two branches.
  const unknown = [value.first, value.second].find(isUnknown);
  if (
    unknown &&
    [value.first, value.second].every(
      (side) =>
        isUnknown(side) ||
        (!truthOf(side) && !isEither(side) && typeof side !== "string") ||
        side === "",
    )
  )
    return textOf(unknown, marks);
  return first.length + second.length > LONGEST_ALTERNATIVES
    ? first
    : marks.branch(value.condition, first, second);
}
