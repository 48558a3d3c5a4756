// Works out what a call is: a server tag, a library function, a convention, or a routine to follow.
import { type Expression, lastNameOf, type Routine, type Span } from "../../code/syntax/tree.ts";
import { ACTIONS, byConvention } from "./actions.ts";
import { CONVENTIONS, meaningOf } from "./conventions.ts";
import { nameFrom } from "./expressions.ts";
import type { Tag } from "./language.ts";
import { type Builtin, type Invocation, LIBRARY } from "./library.ts";
import { holdsMarkup, prints, Routines } from "./routines.ts";
import {
  alternativesOf,
  fieldOf,
  isClosure,
  isEither,
  isKnown,
  isUnknown,
  Table,
  type Value,
} from "./values.ts";

const BUILTINS = new Map<string, Builtin>(Object.entries({ ...LIBRARY, ...ACTIONS }));

export abstract class Calls extends Routines {
  readonly #buffers: { from: number; depth: number }[] = [];

  protected abstract expand(tag: Tag): string;
  abstract include(path: Value, node: Span, once: boolean): Value;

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
      this.endings.notePrint();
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
    if (node.kind === "new") return this.construct(node);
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
    const printsMarkup = routine !== undefined && holdsMarkup(routine);
    const conventional = byConvention(call, owner ?? "", printsMarkup);
    if (conventional !== undefined) return conventional;
    if (routine && this.isWorthwhile(routine, args)) {
      const self =
        isUnknown(receiver) && /^(self|static|parent)$/.test(owner ?? "")
          ? this.frame.self
          : receiver;
      const run = (given: Value[]): Value => {
        const result = this.endings.once(
          () => (given.every(isKnown) ? JSON.stringify([owner, key, given]) : undefined),
          () =>
            this.endings.unlessQuery(routine, this.frame.unit === this.page, () =>
              this.invoke(routine, given, node, self, isClosure(held) ? held.scopes : []),
            ),
        );
        return result === undefined ? unknown : result;
      };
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
    if (receiver instanceof Table) return this.method(receiver.type, key);
    const named =
      callee.object.kind === "name" && !callee.object.key.startsWith("$")
        ? this.classNamed(callee.object.key)
        : undefined;
    if (named) return this.method(named, key);
    const only = this.language.findRoutine?.(key, file, true);
    return only && prints(only) ? only : undefined;
  }
}
