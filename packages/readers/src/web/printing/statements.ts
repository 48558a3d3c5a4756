// Follows statements: both sides of a condition are kept, and a loop over unknown data is printed once.
import type { Case, Expression, Span, Statement } from "../../code/syntax/tree.ts";
import { Calls } from "./calls.ts";
import { endsPage } from "./endings.ts";
import { nameFrom } from "./expressions.ts";
import type { Condition } from "./marks.ts";
import { binary } from "./operators.ts";
import type { Flow } from "./state.ts";
import { alternativesOf, isEither, isUnknown, Table, truthOf, type Value } from "./values.ts";

const MOST_ROUNDS = 60;
const FAILURE: Condition = { text: "an error was raised", negation: "", usual: false };
const NEXT = (): Flow => "next";

type Loop = Statement & { kind: "loop" };

export abstract class Statements extends Calls {
  #unrolling = 0;

  run(body: Statement[]): Flow {
    for (const statement of body) {
      const flow = this.statement(statement);
      if (flow !== "next") return flow;
    }
    return "next";
  }

  #runBranch(body: Statement[]): Flow {
    if (!endsPage(body)) return this.run(body);
    return this.endings.enter(this.frame.unit !== this.page, () => this.run(body));
  }

  protected statement(node: Statement): Flow {
    switch (node.kind) {
      case "expression": {
        const { expression } = node;
        const isBare =
          this.frame.unit.dialect.ignoreCase &&
          (expression.kind === "name" || expression.kind === "member");
        this.evaluate(
          isBare
            ? { kind: "call", callee: expression, args: [], start: node.start, end: node.end }
            : expression,
        );
        return this.takeFlow();
      }
      case "declare": {
        const { key, name, value } = node.variable;
        const scope = this.frame.scopes[0] ?? this.globals;
        const given = value ? this.evaluate(value) : this.unknown(node);
        if (value || !scope.entries.has(key))
          this.set(
            scope,
            key,
            isUnknown(given) && !given.field && this.follows
              ? { ...given, name: nameFrom(name) }
              : given,
          );
        return this.takeFlow();
      }
      case "if":
        return this.#branch(
          node.test,
          this.evaluate(node.test),
          () => this.#runBranch(node.body),
          () => this.#runBranch(node.otherwise),
        );
      case "switch": {
        const flow = this.#cases(
          node,
          this.evaluate(node.subject),
          node.cases.filter(({ tests }) => tests.length > 0),
        );
        return flow === "break" ? "next" : flow;
      }
      case "loop":
        return this.#loop(node);
      case "try": {
        const flow = this.run(node.body);
        if (node.handlers.length > 0) this.fork(FAILURE, () => this.run(node.handlers), NEXT);
        const last = this.run(node.cleanup);
        return last === "next" && node.handlers.length === 0 ? flow : last;
      }
      case "with":
        return this.within(
          { subjects: [this.evaluate(node.subject), ...this.frame.subjects] },
          () => this.run(node.body),
        );
      case "jump": {
        if (node.to !== "return") return node.to === "goto" ? "next" : node.to;
        const value = node.value ? this.evaluate(node.value) : null;
        this.frame.returns.push({
          under: this.around.length > this.frame.base ? this.around.at(-1) : undefined,
          value,
        });
        return this.takeFlow() === "exit" ? "exit" : "return";
      }
      case "throw":
        return "return";
      default:
        return "next";
    }
  }

  /** A page keeps the text of every branch of its own, even one that seems never to be taken. */
  #keepsAll(): boolean {
    return (
      !this.follows ||
      (this.frame.unit === this.page && this.frame.depth === 0 && this.#unrolling === 0)
    );
  }

  #branch(test: Span | Condition, value: Value, whenTrue: () => Flow, whenFalse: () => Flow): Flow {
    this.takeFlow();
    const truth = truthOf(value);
    if (truth !== undefined && !this.#keepsAll()) return truth ? whenTrue() : whenFalse();
    return this.fork(
      "text" in test ? test : this.conditionOf(test, value),
      whenTrue,
      whenFalse,
      truth,
    );
  }

  #cases(node: Statement & { kind: "switch" }, subject: Value, [first, ...rest]: Case[]): Flow {
    const enter = (entered: Case | undefined): Flow => {
      const from = entered ? node.cases.indexOf(entered) : node.cases.length;
      // A case that only lacks its `break` is not printed twice.
      const reached = node.cases
        .slice(from)
        .find(({ body }) => body.length > 0 || !node.fallsThrough);
      const flow = this.#runBranch(reached?.body ?? []);
      return flow === "break" ? "next" : flow;
    };
    if (!first) return enter(node.cases.find(({ tests }) => tests.length === 0));
    const { unit } = this.frame;
    const unknown = this.unknown(node.subject);
    const tests = [...first.tests];
    let entered = first;
    for (
      let next = rest[0];
      next && node.fallsThrough && entered.body.length === 0;
      next = rest[0]
    ) {
      tests.push(...next.tests);
      entered = next;
      rest.shift();
    }
    const value = tests.reduce<Value>(
      (any, test) =>
        binary("||", any, binary("==", subject, this.evaluate(test), unknown), unknown),
      false,
    );
    const { equals, or } = unit.dialect.words;
    const text = tests
      .map((test) => `${unit.quote(node.subject)} ${equals} ${unit.quote(test)}`)
      .join(` ${or} `);
    const negation = rest.length > 0 ? "" : `any other ${unit.quote(node.subject)}`;
    const condition = { text, negation, usual: this.conditionOf(node.subject, value).usual };
    return this.#branch(
      condition,
      value,
      () => enter(first),
      () => this.#cases(node, subject, rest),
    );
  }

  #loop(node: Loop): Flow {
    this.run(node.setup ?? []);
    if (!node.each) return this.#counted(node) ?? this.#repeated(node, this.unknown(node.head));
    const collection = this.evaluate(node.each.collection);
    this.spread(collection, (each) => {
      const isListed =
        each instanceof Table && !each.type && !each.open && each.entries.size <= MOST_ROUNDS;
      // Flags that only branches set, such as the keys of errors, are not items to write out.
      const isFlags =
        isListed &&
        truthOf(each) === undefined &&
        [...each.entries.values()].flatMap(alternativesOf).includes(true);
      if (isFlags) this.#repeated(node, { ...this.unknown(node.head), usual: null });
      else if (isListed && (each.entries.size > 0 || !this.#keepsAll())) this.#listed(node, each);
      else if (each !== null || !isEither(collection)) this.#repeated(node, each);
      return null;
    });
    return "next";
  }

  #bind({ each }: Loop, key: Value, value: Value): void {
    if (!each) return;
    const scope = this.frame.scopes[0] ?? this.globals;
    this.set(scope, each.variable.key, value);
    // The key's variable, where the loop has one, rides as the default value of the item's.
    if (each.variable.value) this.assign(each.variable.value, key);
  }

  #listed(node: Loop, table: Table): void {
    this.#unrolling++;
    for (const [key, entry] of new Map(table.entries)) {
      const round = (value: Value): Value => {
        if (value === null) return null;
        this.#bind(node, key, value);
        return this.run(node.body);
      };
      const flow = this.spread(entry, round);
      if (flow === "break" || flow === "return" || this.isSpent()) break;
    }
    this.#unrolling--;
  }

  /** A loop whose bounds are in the source is written out, if it is short. */
  #counted(node: Loop): Flow | undefined {
    const { test, step = [] } = node;
    if (!test || step.length === 0 || !this.follows || this.#unrolling > 2) return undefined;
    const effects = this.effects.length;
    let isComplete = false;
    this.#unrolling++;
    const { flow, printed, changes } = this.attempt(() => {
      for (let round = 0; round <= MOST_ROUNDS && !this.isSpent(); round++) {
        const truth = truthOf(this.evaluate(test));
        isComplete = truth === false && (round > 0 || this.frame.depth > 0);
        if (!truth) break;
        const ended = this.run(node.body);
        isComplete = ended !== "next" && ended !== "continue";
        if (isComplete) return ended === "break" ? "next" : ended;
        for (const each of step) this.evaluate(each);
      }
      return "next";
    });
    this.#unrolling--;
    if (!isComplete) {
      this.effects.length = effects;
      return undefined;
    }
    this.output += printed;
    this.commit(changes);
    return flow;
  }

  #repeated(node: Loop, collection: Value): Flow {
    const head = this.frame.unit.quote(node.head).slice(0, 160);
    const usual = isUnknown(collection) && collection.usual === null ? false : undefined;
    const round = (): Flow => {
      for (const counter of (node.step ?? []).flatMap(counterOf))
        this.assign(counter, this.unknown(counter));
      const item = this.unknown(node.head, nameFrom(node.each?.variable.name ?? ""));
      const [sample] =
        collection instanceof Table && !collection.open && collection.entries.size <= MOST_ROUNDS
          ? collection.entries.values()
          : [];
      this.#bind(node, this.unknown(node.head, "key"), sample ?? item);
      if (node.test) this.evaluate(node.test);
      this.run(node.body);
      return "next";
    };
    this.takeFlow();
    return this.fork({ text: head, negation: "", repeats: true, usual }, round, NEXT);
  }
}

function counterOf(step: Expression): Expression[] {
  return step.kind === "unary" ? [step.operand] : step.kind === "assign" ? [step.target] : [];
}
