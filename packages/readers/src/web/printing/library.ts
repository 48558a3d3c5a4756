// The functions of the languages' own libraries that shape text. One that gives undefined is unknown.
import { posix } from "node:path";
import type { Expression } from "../../code/syntax/tree.ts";
import { ANY_MARK } from "./marks.ts";
import { binary, not } from "./operators.ts";
import type { State } from "./state.ts";
import {
  alternativesOf,
  fieldOf,
  isEither,
  isKnown,
  isUnknown,
  Table,
  truthOf,
  type Unknown,
  usualOf,
  type Value,
} from "./values.ts";

export interface Invocation {
  state: State;
  node: Expression;
  name: string;
  args: Value[];
  receiver: Value | undefined;
  /** The result, where nothing better is known. */
  unknown: Unknown;
}

export type Builtin = (call: Invocation) => Value | undefined;

const SPECIFIER = /%%|%(?:(\d+)\$)?[-+0']*\d*(?:\.\d+)?[sdufb]|\{(\d+)(?:[,:][^}]*)?\}/g;

/** Changes a text, or the text of the catalog entry that it is. */
function reword(state: State, text: string, change: (text: string) => string): string {
  return change(text).replace(ANY_MARK, (whole, id?: string) => {
    const mark = state.marks.get(id);
    return mark?.kind === "catalog"
      ? state.marks.catalog(mark.key, change(mark.text), mark.file)
      : whole;
  });
}

/** Fills in `%s`, `{0}` and, from a map, `:name` or `{{name}}`. */
export function formatted(state: State, template: string, values: Value[]): string {
  const [first] = values;
  const list = first instanceof Table ? [...first.entries.values()] : values;
  const named = first instanceof Table ? first.entries : new Map<string, Value>();
  const fill = (text: string): string => {
    let next = 0;
    return text
      .replace(SPECIFIER, (whole, position?: string, index?: string) => {
        const value =
          whole === "%%"
            ? "%"
            : list[position ? Number(position) - 1 : index ? Number(index) : next++];
        return value === undefined ? whole : state.text(value);
      })
      .replace(/\{\{(\w+)\}\}|:(\w+)/g, (whole, braced?: string, bare?: string) => {
        const value = named.get(braced ?? bare ?? "");
        return value === undefined ? whole : state.text(value);
      });
  };
  return /^\ufdd0\d+\ufdd1$/.test(template) ? reword(state, template, fill) : fill(template);
}

function subjectOf({ receiver, args, name }: Invocation): Value {
  return (name === "isBlank" || args.length === 0 ? receiver : undefined) ?? args[0] ?? null;
}

function mapText(change: (text: string) => string): Builtin {
  return (call) => {
    const subject = call.args[0] ?? null;
    return typeof subject === "string" ? change(subject) : subject;
  };
}

function replaced(
  state: State,
  subject: Value | undefined,
  from: Value | undefined,
  to: Value | undefined,
): Value | undefined {
  if (typeof subject !== "string" || typeof from !== "string" || !/^\D/.test(from)) return subject;
  return reword(state, subject, (text) => text.split(from).join(state.text(to)));
}

function split(text: Value | undefined, separator: Value | undefined): Value | undefined {
  return isKnown(text) && typeof text === "string" && typeof separator === "string"
    ? Table.of(text.split(separator))
    : undefined;
}

function isSet(value: Value, unknown: Unknown): Value {
  const sides = alternativesOf(value);
  if (sides.every((side) => side !== null && !isUnknown(side))) return true;
  if (value === null) return false;
  const usual = usualOf(value);
  const field = fieldOf(value);
  return {
    ...unknown,
    usual: usual === undefined ? undefined : usual !== null,
    checks: field ? [{ field, rule: "required", failsWhen: false }] : undefined,
  };
}

function has(
  { state, unknown }: Invocation,
  table: Value | undefined,
  key: Value | undefined,
): Value {
  return isSet(state.entry(table ?? null, key ?? null, unknown), unknown);
}

function sizeOf(call: Invocation): Value {
  const subject = subjectOf(call);
  // A helper that counts its way through a list meets the entries that only some branches added.
  if (
    subject instanceof Table &&
    !subject.open &&
    (truthOf(subject) !== undefined || call.state.frame.depth > 0)
  )
    return subject.entries.size;
  if (isKnown(subject)) return call.state.text(subject).length;
  const truth = truthOf(usualOf(subject));
  if (typeof subject === "string") return { ...call.unknown, usual: 1 };
  return {
    ...call.unknown,
    field: fieldOf(subject),
    measures: true,
    usual: truth === false ? 0 : 1,
  };
}

function isKind(test: (value: Value) => boolean): Builtin {
  return ({ args: [value = null], unknown }) => {
    const answers = new Set(
      alternativesOf(value).map((side) => (isUnknown(side) ? undefined : test(side))),
    );
    return (answers.size === 1 ? [...answers][0] : undefined) ?? unknown;
  };
}

export const LIBRARY: Record<string, Builtin> = {
  pass: ({ args }) => args[0],
  same: ({ receiver }) => (receiver instanceof Table ? undefined : receiver),
  escape: mapText((text) =>
    text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`),
  ),
  lower: mapText((text) => text.toLowerCase()),
  upper: mapText((text) => text.toUpperCase()),
  capital: mapText((text) => text.charAt(0).toUpperCase() + text.slice(1)),
  character: ({ args: [code] }) =>
    typeof code === "number" ? String.fromCharCode(code) : undefined,
  format: ({ state, args: [template, ...values] }) =>
    isUnknown(template) ? undefined : formatted(state, state.text(template), values),
  replaceLast: ({ state, args: [from, to, subject] }) => replaced(state, subject, from, to),
  replaceFirst: ({ state, args: [subject, from, to] }) => replaced(state, subject, from, to),
  join({ state, receiver, args }) {
    const all = [receiver, ...args];
    const table = all.find((each) => each instanceof Table);
    const glue = all.find((each) => typeof each === "string") ?? "";
    return table?.entries.size
      ? [...table.entries.values()].map((each) => state.text(each)).join(glue)
      : undefined;
  },
  explode: ({ args: [separator, text] }) => split(text, separator),
  split: ({ receiver, args }) =>
    receiver === undefined ? split(args[0], args[1]) : split(receiver, args[0]),
  list: ({ args }) => Table.of(args),
  merge({ args }) {
    const merged = new Table();
    for (const table of args) {
      if (!(table instanceof Table) || table.open) merged.open = true;
      for (const [key, value] of table instanceof Table ? table.entries : [])
        merged.entries.set(/^\d+$/.test(key) ? String(merged.entries.size) : key, value);
    }
    return merged;
  },
  push({ state, receiver, args }) {
    const [table, ...values] = receiver === undefined ? args : [receiver, ...args];
    if (!(table instanceof Table) || table.type) return undefined;
    for (const value of values) state.append(table, value);
    return table;
  },
  shift({ state, node, args: [table] }) {
    const [variable] = node.kind === "call" ? node.args : [];
    if (!(table instanceof Table) || table.open || !variable) return undefined;
    const [first, ...rest] = table.entries;
    const left = new Table();
    let index = 0;
    for (const [key, value] of rest)
      left.entries.set(/^\d+$/.test(key) ? String(index++) : key, value);
    state.assign(variable, left);
    return first?.[1] ?? null;
  },
  put({ state, receiver, args: [key, value] }) {
    if (!(receiver instanceof Table)) return undefined;
    if (isKnown(key)) state.set(receiver, state.text(key), value || true);
    else receiver.open = true;
    return null;
  },
  get: ({ state, receiver, args: [key = null], unknown }) =>
    receiver instanceof Table && !receiver.type ? state.entry(receiver, key, unknown) : undefined,
  contains({ args: [needle, table] }) {
    if (!isKnown(needle) || !(table instanceof Table) || table.open) return undefined;
    const values = [...table.entries.values()];
    return values.includes(needle) || (values.every(isKnown) ? false : undefined);
  },
  hasKey: (call) => has(call, call.args[1], call.args[0]),
  has: (call) => has(call, call.receiver, call.args[0]),
  isSet: ({ args: [value = null], unknown }) => isSet(value, unknown),
  isNull: ({ args: [value = null], unknown }) => not(isSet(value, unknown), unknown),
  isEmpty(call) {
    const subject = subjectOf(call);
    // The page to show is the one with data on it.
    const isData = isUnknown(subject) && subject.usual === undefined;
    return not(isData ? { ...subject, usual: true } : subject, call.unknown);
  },
  isList: isKind((value) => value instanceof Table),
  isText: isKind((value) => typeof value === "string"),
  equals: ({ receiver = null, args: [other = null], unknown }) =>
    binary("==", receiver, other, unknown),
  length: sizeOf,
  lastIndex: (call) => binary("-", sizeOf(call), 1, call.unknown),
  folder({ args: [path, levels] }) {
    if (typeof path !== "string") return undefined;
    const up = "../".repeat(typeof levels === "number" ? Math.min(Math.max(levels, 1), 9) : 1);
    return `${posix.join(path, up)}.`;
  },
  fileName: ({ args: [path] }) =>
    typeof path === "string" ? posix.basename(path) : isEither(path) ? undefined : path,
  arguments: ({ state }) => Table.of(state.frame.args),
};
