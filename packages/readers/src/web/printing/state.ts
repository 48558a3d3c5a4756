// The evaluator's memory, and the one way to follow both sides of a condition.
import type { Location } from "@screens/model";
import { negated } from "../../code/conditions.ts";
import type { CodeClass, CodeUnit, Expression, Routine, Span } from "../../code/syntax/tree.ts";
import { isPast, refusePast } from "../../source/limits.ts";
import type { Site } from "../site/site.ts";
import type { Decided, Effect, Language } from "./language.ts";
import { type Condition, EXIT, type Marks } from "./marks.ts";
import {
  checksOf,
  either,
  isEither,
  Table,
  textOf,
  truthOf,
  type Unknown,
  usualOf,
  type Value,
} from "./values.ts";

export type Flow = "next" | "return" | "break" | "continue" | "exit";

export interface Frame {
  unit: CodeUnit;
  /** Innermost first. */
  scopes: Table[];
  routine?: Routine;
  self?: Value | undefined;
  args: Value[];
  /** PHP's `global`. */
  shared: Set<string>;
  subjects: Value[];
  returns: { under: Decided | undefined; value: Value }[];
  /** How many conditions were open when it began. */
  base: number;
  depth: number;
  /** The call in a page or an include that led here. What a helper prints is placed there. */
  site?: Location | undefined;
}

/** `added` is known where a long text only grew, and spares a comparison of all of it. */
type Write = [table: Table, key: string, old: Value | undefined, added: string | undefined];
type Change = { value: Value; added: string | undefined };
type Changes = Map<Table, Map<string, Change>>;
type Distribute<Each> = Each extends unknown ? Omit<Each, "at" | "around" | "handler"> : never;

const LONG_TEXT = 1000;
/** Every page meets the tests of shared code again. */
const wordedTests = new WeakMap<Span, Pick<Condition, "text" | "negation">>();

/** On long texts this is many times faster than `startsWith`. */
function extendsText(text: string, start: string): boolean {
  const head = text.substring(0, start.length);
  return head === start;
}

export abstract class State {
  output = "";
  readonly effects: Effect[] = [];
  readonly included = new Set<string>();
  readonly globals = new Table();
  readonly functions = new Map<string, Routine>();
  readonly classes = new Map<string, CodeClass>();
  readonly marks: Marks;
  readonly around: Decided[] = [];
  isData = false;
  handler: string | undefined;
  frame: Frame;
  protected steps = 0;
  #trail: Write[] = [];
  /** The long text that the expression at hand is adding to. */
  #growing: { start: string; added: string; text: string } | undefined;

  constructor(
    readonly site: Site,
    readonly language: Language,
    readonly page: CodeUnit,
  ) {
    this.marks = site.marks;
    this.frame = {
      unit: page,
      scopes: [this.globals],
      args: [],
      shared: new Set(),
      subjects: [],
      returns: [],
      base: 0,
      depth: 0,
    };
  }

  /** A member or an element. */
  abstract entry(object: Value, key: Value, unknown: Unknown): Value;
  abstract assign(target: Expression, value: Value): void;
  /** What a language file gives a name is an entry of the catalog. */
  abstract worded(key: string, value: Value): Value;

  /** Past the limit, calls are placeholders and loops are printed once. */
  isSpent(): boolean {
    return isPast("pageSteps", this.steps, this.page.file);
  }

  text(value: Value | undefined): string {
    return textOf(value, this.marks);
  }

  plain(value: Value | undefined): string {
    return this.marks.plain(this.text(value));
  }

  unknown(node: Span, name = "value"): Unknown {
    return { kind: "unknown", name, node, unit: this.frame.unit };
  }

  locate(node: Span): Location {
    return this.frame.site ?? this.frame.unit.locate(node);
  }

  record(node: Span, effect: Distribute<Effect>): void {
    this.effects.push({
      ...effect,
      at: this.locate(node),
      around: [...this.around],
      handler: this.handler,
    });
  }

  protected joinTexts(left: string, right: string): string {
    const text = left + right;
    if (left.length > LONG_TEXT) {
      const { start = left, added = "" } = this.#growing?.text === left ? this.#growing : {};
      this.#growing = { start, added: added + right, text };
    }
    return text;
  }

  set(table: Table, key: string, value: Value, added?: string): void {
    const old = table.entries.get(key);
    const grown = this.#growing?.text === value ? this.#growing : undefined;
    if (grown) this.#growing = undefined;
    this.#trail.push([table, key, old, grown && grown.start === old ? grown.added : added]);
    table.entries.set(key, value);
  }

  append(table: Table, value: Value): void {
    let index = table.entries.has(String(table.entries.size - 1)) ? table.entries.size : 0;
    while (table.entries.has(String(index))) index++;
    this.set(table, String(index), value);
  }

  /** What `run` prints, which is kept out of the page. */
  capture(run: () => void): string {
    const before = this.output;
    this.output = "";
    run();
    const printed = this.output;
    this.output = before;
    refusePast("pageText", printed.length);
    return printed;
  }

  conditionOf(test: Span, value: Value): Condition {
    const { unit } = this.frame;
    const { text, negation } = wordedTests.getOrInsertComputed(test, () => {
      const quoted = unit.quote(test).slice(0, 200);
      return { text: quoted, negation: negated(quoted, unit) };
    });
    return { text, negation, usual: truthOf(usualOf(value)), checks: checksOf(value) };
  }

  /** Runs something, and takes back what it printed and changed. */
  protected attempt(run: () => Flow): { flow: Flow; printed: string; changes: Changes } {
    const from = this.#trail.length;
    const outcome: { flow: Flow } = { flow: "next" };
    const printed = this.capture(() => {
      outcome.flow = run();
    });
    const changes: Changes = new Map();
    for (const [table, key, old, added] of this.#trail.splice(from).reverse()) {
      const changed = changes.getOrInsertComputed(table, () => new Map<string, Change>());
      const later = changed.get(key) ?? { value: table.entries.get(key) ?? null, added: "" };
      const isGrowth = added !== undefined && later.added !== undefined;
      changed.delete(key);
      changed.set(key, { value: later.value, added: isGrowth ? added + later.added : undefined });
      if (old === undefined) table.entries.delete(key);
      else table.entries.set(key, old);
    }
    return { flow: outcome.flow, printed, changes };
  }

  protected commit(changes: Changes): void {
    for (const [table, changed] of changes)
      for (const [key, { value, added }] of [...changed].reverse())
        this.set(table, key, value, added);
  }

  /** Follows both branches. `live` names the one whose changes count, where the test is decided. */
  fork(condition: Condition, whenTrue: () => Flow, whenFalse: () => Flow, live?: boolean): Flow {
    const follow = (holds: boolean, run: () => Flow): ReturnType<State["attempt"]> => {
      this.around.push({ condition, holds });
      const result = this.attempt(run);
      this.around.pop();
      return result;
    };
    const [first, second] = [follow(true, whenTrue), follow(false, whenFalse)];
    const ending = ({ flow, printed }: typeof first): string =>
      printed && (flow === "exit" || (flow === "return" && !this.frame.routine))
        ? printed + EXIT
        : printed;
    this.output += this.marks.branch(condition, ending(first), ending(second));

    const [locals] = this.frame.scopes;
    for (const { flow, changes } of [first, second])
      if (flow === "return" && locals && this.frame.routine) changes.delete(locals);
    if (first.flow === "exit") this.commit(second.changes);
    else if (second.flow === "exit") this.commit(first.changes);
    else if (live !== undefined) this.commit((live ? first : second).changes);
    else this.#merge(condition, first.changes, second.changes);
    if (first.flow === "next" || second.flow === "next") return "next";
    return first.flow === "exit" ? second.flow : first.flow;
  }

  #merge(condition: Condition, first: Changes, second: Changes): void {
    for (const table of new Set([...first.keys(), ...second.keys()])) {
      const [left, right] = [first.get(table), second.get(table)];
      const keys = [...(right?.keys() ?? []), ...(left?.keys() ?? [])].reverse();
      for (const key of new Set(keys)) {
        const old = table.entries.get(key) ?? null;
        const unchanged = { value: old, added: "" };
        const [one, other] = [left?.get(key) ?? unchanged, right?.get(key) ?? unchanged];
        if (typeof old === "string" && one.added !== undefined && other.added !== undefined) {
          const added = this.marks.branch(condition, one.added, other.added);
          this.set(table, key, old + added, added);
        } else this.set(table, key, this.#joined(condition, old, one.value, other.value));
      }
    }
  }

  /** Text that both branches only added to keeps its start once. */
  #joined(condition: Condition, old: Value, first: Value, second: Value): Value {
    if (typeof first !== "string" && typeof second !== "string")
      return either(condition, first, second);
    const start = typeof old === "string" || isEither(old) ? this.text(old) : "";
    const rest = (side: Value): string | undefined =>
      side === old
        ? ""
        : typeof side === "string" && extendsText(side, start)
          ? side.slice(start.length)
          : undefined;
    const [left, right] = start ? [rest(first), rest(second)] : [];
    if (left === undefined || right === undefined) return either(condition, first, second);
    return start + this.marks.branch(condition, left, right);
  }

  /** The alternative that the open conditions have already picked. */
  settled(value: Value): Value {
    if (!isEither(value)) return value;
    const decided = this.around.find(({ condition }) => condition === value.condition);
    return decided ? this.settled(decided.holds ? value.first : value.second) : value;
  }

  /** Does something with each alternative of a value, under its condition. */
  spread(value: Value, use: (each: Value) => Value): Value {
    if (!isEither(value)) return use(value);
    return this.choose(
      value.condition,
      () => this.spread(value.first, use),
      () => this.spread(value.second, use),
    );
  }

  choose(condition: Condition, whenTrue: () => Value, whenFalse: () => Value): Value {
    const results: Value[] = [];
    const into = (run: () => Value) => (): Flow => {
      results.push(run());
      return this.takeFlow();
    };
    this.pending = this.fork(condition, into(whenTrue), into(whenFalse));
    return either(condition, results[0] ?? null, results[1] ?? null);
  }

  /** Set by an expression that ends the page, such as `die()`. */
  pending: Flow = "next";

  protected takeFlow(): Flow {
    const { pending } = this;
    this.pending = "next";
    return pending;
  }
}
