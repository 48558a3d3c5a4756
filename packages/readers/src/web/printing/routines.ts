// Follows a call into the project's own functions and classes.
import {
  type CodeClass,
  type Expression,
  type Routine,
  type Span,
  type Statement,
} from "../../code/syntax/tree.ts";
import { Endings } from "./endings.ts";
import { Expressions, nameFrom } from "./expressions.ts";
import type { Flow, Frame } from "./state.ts";
import {
  alternativesOf,
  either,
  fieldOf,
  isUnknown,
  Table,
  usualOf,
  type Value,
} from "./values.ts";

const MAX_CALL_DEPTH = 8;
/** A routine this short is followed even if it prints nothing: it may wrap one that does. */
const SHORT_ROUTINE = 700;
const PRINTS =
  /<\/?[a-z][a-z\d]*[\s>"'/]|\?>|%>|\b(echo|print|write|include|require|include_once|require_once|header)\b|\bglobal\b/i;
const COLLECTIONS = /(Map|List|Set|Dictionary|Array|Hashtable|Vector)$/;

function sourceHolds(pattern: RegExp): (routine: Routine) => boolean {
  const answers = new WeakMap<Statement[], boolean>();
  return ({ body, unit, start, end }) =>
    answers.getOrInsertComputed(body, () => pattern.test(unit.text.slice(start, end)));
}

export const prints = sourceHolds(PRINTS);
export const holdsMarkup = sourceHolds(/<[a-z]+[\s>]/i);

function isShown(value: Value): boolean {
  if (value instanceof Table)
    return [...value.entries.values()].some((each) => each instanceof Table || isShown(each));
  return alternativesOf(value).some(
    (each) => each instanceof Table || (typeof each === "string" && /[<\ufdd0 ]/.test(each)),
  );
}

export abstract class Routines extends Expressions {
  /** In browser code each function is read once, on its own, and no call is followed. */
  follows = true;
  protected readonly endings = new Endings(() => this.steps);
  readonly #running = new Set<Statement[]>();
  abstract run(body: Statement[]): Flow;

  protected classNamed(name: string): CodeClass | undefined {
    const key = name.toLowerCase();
    const own = this.frame.routine?.owner;
    if (own && (key === "self" || key === "static")) return this.classNamed(own);
    if (own && key === "parent") return this.classNamed(this.classNamed(own)?.bases[0] ?? "");
    return this.classes.get(key) ?? this.language.findClass?.(key, this.page.file);
  }

  #lineage(type: CodeClass | undefined): CodeClass[] {
    const chain: CodeClass[] = [];
    for (
      let next = type;
      next && !chain.includes(next);
      next = this.classNamed(next.bases[0] ?? "")
    )
      chain.push(next);
    return chain;
  }

  protected method(type: CodeClass | undefined, key: string): Routine | undefined {
    for (const { key: owner, unit } of this.#lineage(type)) {
      const found = unit.routines.find((routine) => routine.owner === owner && routine.key === key);
      if (found) return found;
    }
    return undefined;
  }

  protected classConstant(owner: string, key: string): Value | undefined {
    if (owner.startsWith("$") || !this.language.findClass) return undefined;
    for (const { fields, unit } of this.#lineage(this.classNamed(owner))) {
      const value = fields.find((field) => field.key === key && field.constant)?.value;
      if (value && this.frame.depth < MAX_CALL_DEPTH)
        return this.within({ unit, depth: this.frame.depth + 1 }, () => this.evaluate(value));
    }
    return undefined;
  }

  within<Result>(changes: Partial<Frame>, run: () => Result): Result {
    const { frame } = this;
    this.frame = { ...frame, ...changes };
    const result = run();
    this.frame = frame;
    return result;
  }

  /** What a body gives, from the `return`s that it met under each condition. */
  protected resultOf(returns: Frame["returns"], otherwise: Value): Value {
    const last = returns.at(-1);
    return returns.reduceRight<Value>(
      (rest, { under, value }) => {
        if (!under) return value;
        return under.holds
          ? either(under.condition, value, rest)
          : either(under.condition, rest, value);
      },
      last && otherwise === null ? last.value : otherwise,
    );
  }

  invoke(routine: Routine, args: Value[], node: Span, self?: Value, outer: Table[] = []): Value {
    const { frame } = this;
    if (frame.depth >= MAX_CALL_DEPTH || this.isSpent() || this.#running.has(routine.body))
      return this.unknown(node, routine.name || "value");
    const locals = new Table();
    const isElsewhere = routine.unit !== frame.unit && routine.unit !== this.page;
    const site = frame.site ?? (isElsewhere ? frame.unit.locate(node) : undefined);
    const returns: Frame["returns"] = [];
    const inner = {
      unit: routine.unit,
      scopes: [locals, ...outer],
      routine,
      self,
      args,
      shared: new Set<string>(),
      subjects: [],
      returns,
      base: this.around.length,
      depth: frame.depth + 1,
      site,
    };
    this.#running.add(routine.body);
    const flow = this.within(inner, () => {
      for (const [index, { key, value }] of routine.parameters.entries()) {
        const given = args[index];
        locals.entries.set(key, given !== undefined ? given : value ? this.evaluate(value) : null);
      }
      return this.run(routine.body);
    });
    this.#running.delete(routine.body);
    if (flow === "exit") this.pending = flow;
    // In Basic a function gives what was assigned to its name.
    const named = locals.entries.get(routine.unit.dialect.result ?? "");
    const result = named ?? this.resultOf(returns, null);
    const sides = alternativesOf(result);
    if (
      sides.some(isUnknown) &&
      !sides.some(
        (side) => side instanceof Table || (typeof side === "string" && /<|\p{L} /u.test(side)),
      )
    ) {
      // A placeholder is named for the call on the page, and not for the helper's own variables.
      const passed = args.find((each) => sides.includes(each) && each !== null && each !== "");
      return (
        passed ?? {
          ...this.unknown(node, args.find(isUnknown)?.name ?? nameFrom(routine.name)),
          field: fieldOf(result),
          usual: usualOf(result),
        }
      );
    }
    return typeof result === "string" && site && !frame.site && result.includes("<")
      ? this.marks.place(site, false) + result
      : result;
  }

  protected bareCall(
    node: Expression & { kind: "name" | "member" },
    receiver?: Value,
  ): Value | undefined {
    if (!this.frame.unit.dialect.ignoreCase) return undefined;
    const routine =
      node.kind === "name"
        ? this.functions.get(node.key)
        : receiver instanceof Table
          ? this.method(receiver.type, node.key)
          : undefined;
    return routine && routine !== this.frame.routine && this.follows
      ? this.invoke(routine, [], node, receiver)
      : undefined;
  }

  protected construct(node: Expression & { kind: "new" }): Value {
    const args = node.args.map((each) => this.evaluate(each));
    const type = this.classNamed(node.type);
    if (!type)
      return COLLECTIONS.test(node.type) && args.length === 0
        ? new Table()
        : this.unknown(node, nameFrom(node.type));
    const object = new Table(type);
    for (const { fields, unit } of this.#lineage(type).reverse())
      for (const { key, value } of fields)
        if (value && value.kind !== "new")
          object.entries.set(
            key,
            this.within({ unit }, () => this.evaluate(value)),
          );
    const creator =
      this.method(type, "__construct") ??
      this.method(type, type.key) ??
      this.method(type, "class_initialize");
    if (creator && this.isWorthwhile(creator, args)) this.invoke(creator, args, node, object);
    else if (creator) object.entries.clear();
    return object;
  }

  protected isWorthwhile(routine: Routine, args: Value[]): boolean {
    return (
      this.follows &&
      (routine.end - routine.start < SHORT_ROUTINE || prints(routine) || args.some(isShown))
    );
  }
}
