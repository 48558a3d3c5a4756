import {
  type CodeClass,
  type Expression,
  lastNameOf,
  type Routine,
  type Span,
  type Statement,
} from "../../code/syntax/tree.ts";
import { ACTIONS, byConvention } from "./actions.ts";
import { CONVENTIONS, meaningOf } from "./conventions.ts";
import { Expressions, nameFrom } from "./expressions.ts";
import type { Tag } from "./language.ts";
import { type Builtin, type Invocation, LIBRARY } from "./library.ts";
import type { Flow, Frame } from "./state.ts";
import {
  alternativesOf,
  either,
  fieldOf,
  isClosure,
  isEither,
  isKnown,
  isUnknown,
  Table,
  usualOf,
  type Value,
} from "./values.ts";

const MAX_CALL_DEPTH = 8;
/** Past this many steps a page's own code is still followed, but no more calls are. */
export const MAX_STEPS = 300_000;
/** A routine this short is followed even if it prints nothing: it may wrap one that does. */
const SHORT_ROUTINE = 700;
const PRINTS =
  /<\/?[a-z][a-z\d]*[\s>"'/]|\?>|%>|\b(echo|print|write|include|require|include_once|require_once|header)\b|\bglobal\b/i;
const BUILTINS = new Map<string, Builtin>(Object.entries({ ...LIBRARY, ...ACTIONS }));
const COLLECTIONS = /(Map|List|Set|Dictionary|Array|Hashtable|Vector)$/;
const printing = new WeakMap<Statement[], boolean>();

function prints({ body, unit, start, end }: Routine): boolean {
  const known = printing.get(body) ?? PRINTS.test(unit.text.slice(start, end));
  printing.set(body, known);
  return known;
}

function isShown(value: Value): boolean {
  if (value instanceof Table)
    return [...value.entries.values()].some((each) => each instanceof Table || isShown(each));
  return alternativesOf(value).some(
    (each) => each instanceof Table || (typeof each === "string" && /[<\ufdd0 ]/.test(each)),
  );
}

export abstract class Calls extends Expressions {
  /** In browser code each function is read once, on its own, and no call is followed. */
  follows = true;
  readonly #running = new Set<Statement[]>();
  readonly #buffers: { from: number; depth: number }[] = [];

  protected abstract expand(tag: Tag): string;
  abstract run(body: Statement[]): Flow;
  abstract include(path: Value, node: Span, once: boolean): Value;

  #classNamed(name: string): CodeClass | undefined {
    const key = name.toLowerCase();
    const own = this.frame.routine?.owner;
    if (own && (key === "self" || key === "static")) return this.#classNamed(own);
    if (own && key === "parent") return this.#classNamed(this.#classNamed(own)?.bases[0] ?? "");
    return this.classes.get(key) ?? this.language.findClass?.(key, this.page.file);
  }

  #lineage(type: CodeClass | undefined): CodeClass[] {
    const chain: CodeClass[] = [];
    for (
      let next = type;
      next && !chain.includes(next);
      next = this.#classNamed(next.bases[0] ?? "")
    )
      chain.push(next);
    return chain;
  }

  #method(type: CodeClass | undefined, key: string): Routine | undefined {
    for (const { key: owner, unit } of this.#lineage(type)) {
      const found = unit.routines.find((routine) => routine.owner === owner && routine.key === key);
      if (found) return found;
    }
    return undefined;
  }

  protected classConstant(owner: string, key: string): Value | undefined {
    if (owner.startsWith("$") || !this.language.findClass) return undefined;
    for (const { fields, unit } of this.#lineage(this.#classNamed(owner))) {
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
    if (frame.depth >= MAX_CALL_DEPTH || this.steps > MAX_STEPS || this.#running.has(routine.body))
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
          ? this.#method(receiver.type, node.key)
          : undefined;
    return routine && routine !== this.frame.routine && this.follows
      ? this.invoke(routine, [], node, receiver)
      : undefined;
  }

  #construct(node: Expression & { kind: "new" }): Value {
    const args = node.args.map((each) => this.evaluate(each));
    const type = this.#classNamed(node.type);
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
      this.#method(type, "__construct") ??
      this.#method(type, type.key) ??
      this.#method(type, "class_initialize");
    if (creator && this.#isWorthwhile(creator, args)) this.invoke(creator, args, node, object);
    else if (creator) object.entries.clear();
    return object;
  }

  #isWorthwhile(routine: Routine, args: Value[]): boolean {
    return (
      this.follows &&
      (routine.end - routine.start < SHORT_ROUTINE || prints(routine) || args.some(isShown))
    );
  }

  #tag(node: Expression & { kind: "call" }, legacyName: string): Value {
    const content = node.args.at(-1);
    const attributes = new Map(
      node.args
        .slice(0, -1)
        .map((each, index) => [node.labels?.[index] ?? "", this.evaluate(each)]),
    );
    const { frame } = this;
    const body = (): string =>
      this.within(frame, () =>
        this.capture(() => content?.kind === "function" && this.run(content.body)),
      );
    const at = this.locate(node);
    const printed = this.expand({
      name: legacyName.toLowerCase(),
      legacyName,
      attributes,
      body,
      at,
    });
    this.output += printed && this.marks.place(at, false) + printed;
    return null;
  }

  /** The calls that need the evaluator itself. */
  #control(meaning: string | undefined, { args, node }: Invocation): Value | undefined {
    if (meaning === "print") {
      const text = args.map((each) => this.text(each)).join("");
      const isPlaced =
        !/\S/.test(text) ||
        node.kind !== "call" ||
        (node.args[0]?.kind === "string" && !this.frame.site && text.includes("<"));
      this.output += isPlaced ? text : this.marks.place(this.locate(node), false) + text;
      return null;
    }
    if (meaning === "include" || meaning === "includeOnce")
      return this.spread(args[0] ?? null, (path) =>
        this.include(path, node, meaning !== "include"),
      );
    if (meaning === "startBuffer")
      return this.#buffers.push({
        from: this.output.length,
        depth: this.around.length + this.frame.depth,
      });
    if (!meaning?.endsWith("Buffer")) return undefined;
    const buffer = meaning === "readBuffer" ? this.#buffers.at(-1) : this.#buffers.pop();
    if (buffer?.depth !== this.around.length + this.frame.depth) return "";
    const text = this.output.slice(buffer.from);
    if (meaning !== "readBuffer") this.output = this.output.slice(0, buffer.from);
    return text;
  }

  protected call(node: Expression & { kind: "call" | "new" }): Value {
    if (node.kind === "new") return this.#construct(node);
    const { callee } = node;
    const { name = "", key = "" } = callee.kind === "call" ? {} : (lastNameOf(callee) ?? {});
    if (name.startsWith("<")) return this.#tag(node, name.slice(1));
    const isMember = callee.kind === "member";
    const [subject] = this.frame.subjects;
    const receiver = isMember ? this.evaluate(callee.object) : undefined;
    const written = isMember ? lastNameOf(callee.object)?.name : undefined;
    const owner = isMember ? written || (isUnknown(receiver) ? receiver.name : "") : undefined;
    const args = node.args.map((each) => this.evaluate(each));
    const literal = args.find(
      (each) => typeof each === "string" && isKnown(each) && /^[#.]?[\w[\]="' -]{1,40}$/.test(each),
    );
    const stem =
      typeof literal === "string"
        ? literal
        : (args.find(isUnknown)?.name ??
          (/^(serialize\w*|find|first|eq)$/.test(name) && isUnknown(receiver)
            ? receiver.name
            : name.replace(/^get_?(?=\w)/, "")));
    const unknown = this.unknown(node, nameFrom(stem));
    const call: Invocation = { state: this, node, name, args, receiver, unknown };

    const held = isMember
      ? receiver instanceof Table
        ? receiver.entries.get(key)
        : undefined
      : callee.kind === "name"
        ? this.frame.scopes
            .concat(this.globals)
            .find(({ entries }) => entries.has(key))
            ?.entries.get(key)
        : this.evaluate(callee);
    if (held instanceof Table && args[0] !== undefined) return this.entry(held, args[0], unknown);
    const isOwnMethod =
      isClosure(held) || (receiver instanceof Table && receiver.type !== undefined);
    const meaning = isOwnMethod
      ? undefined
      : (meaningOf(name, owner) ??
        (!isMember && isUnknown(subject) ? meaningOf(name, subject.name) : undefined));
    const controlled = this.#control(meaning, call);
    if (controlled !== undefined) return controlled;
    const built = meaning === undefined ? undefined : BUILTINS.get(meaning)?.(call);
    if (built !== undefined) return built;

    const routine = isClosure(held)
      ? held.routine
      : meaning && !isMember
        ? undefined
        : this.#routineFor(callee, receiver, key);
    const printsMarkup =
      routine !== undefined &&
      /<[a-z]+[\s>]/i.test(routine.unit.text.slice(routine.start, routine.end));
    const conventional = byConvention(call, owner ?? "", printsMarkup);
    if (conventional !== undefined) return conventional;
    if (routine && this.#isWorthwhile(routine, args)) {
      const self =
        isUnknown(receiver) && /^(self|static|parent)$/.test(owner ?? "")
          ? this.frame.self
          : receiver;
      const run = (given: Value[]): Value =>
        this.invoke(routine, given, node, self, isClosure(held) ? held.scopes : []);
      const widest = args.findLastIndex(
        (each) => isEither(each) && alternativesOf(each).some((side) => side instanceof Table),
      );
      const result =
        widest < 0
          ? run(args)
          : this.spread(args[widest] ?? null, (each) => run(args.with(widest, each)));
      return isUnknown(result) && result.node === node
        ? (this.#entryIn(args) ?? { ...result, name: unknown.name })
        : result;
    }
    for (const each of args) if (each instanceof Table && each.entries.size === 0) each.open = true;
    const worded = this.#entryIn(args);
    const field = [receiver, ...args].map(fieldOf).find(Boolean);
    const checks =
      field === undefined
        ? undefined
        : [{ field, rule: CONVENTIONS.pattern.test(name) ? "pattern" : "custom" } as const];
    return (
      worded ?? {
        ...unknown,
        field: args.length === 1 ? field : undefined,
        checks,
        usual: CONVENTIONS.messageHolder.test(`${owner} ${name}`) ? null : undefined,
      }
    );
  }

  /** A call that we cannot follow, given a catalog entry, most likely prints it. */
  #entryIn([first]: Value[]): string | undefined {
    if (typeof first !== "string") return undefined;
    const mark = this.marks.get(/^\ufdd0(\d+)\ufdd1$/.exec(first)?.[1]);
    return mark?.kind === "catalog" && /\p{L}{3}/u.test(mark.text) ? first : undefined;
  }

  #routineFor(callee: Expression, receiver: Value | undefined, key: string): Routine | undefined {
    if (!this.follows) return undefined;
    const { file } = this.page;
    if (callee.kind !== "member")
      return this.functions.get(key) ?? this.language.findRoutine?.(key, file, false);
    if (receiver instanceof Table) return this.#method(receiver.type, key);
    const named =
      callee.object.kind === "name" && !callee.object.key.startsWith("$")
        ? this.#classNamed(callee.object.key)
        : undefined;
    if (named) return this.#method(named, key);
    const only = this.language.findRoutine?.(key, file, true);
    return only && prints(only) ? only : undefined;
  }
}
