// Runs a C program from its `main`: statements and calls.
import type { Location } from "@screens/model";
import type { Expression, Routine, Statement } from "../code/syntax/tree.ts";
import { type Context, Flow, type Routine as Drawer, type Happening } from "../dialogue/flow.ts";
import { Memory } from "../dialogue/memory.ts";
import { or, Paths, type Truth, UNDECIDED } from "../dialogue/paths.ts";
import { Curses } from "./curses-calls.ts";
import { type CallExpression, Expressions, FUNCTION, type Scope, type Way } from "./expressions.ts";
import { LIBRARY } from "./library.ts";
import type { Project } from "./project.ts";
import { callString } from "./strings.ts";
import { addressIn, covering, isUnknown, pointerTo, Store, unknown, type Value } from "./values.ts";

interface Jump {
  /** `return`, `break`, `continue`, or a label after a colon. */
  to: string;
  way: Way;
  value?: Value;
}

const ENDINGS = new Set(["exit", "_exit", "abort"]);
/** Each takes the rest of its caller's arguments as a `va_list`. */
const FORWARDERS = new Map(
  Object.entries({
    vw_printw: "wprintw",
    vwprintw: "wprintw",
    vsprintf: "sprintf",
    vsnprintf: "snprintf",
  }),
);
const ALLOCATORS = new Set(["malloc", "calloc"]);

/** A path that has ended inside an expression is left with nowhere to come from. */
function isLive({ tails }: Way): boolean {
  return tails.length > 0;
}

export class Evaluator extends Expressions {
  readonly flow: Flow;
  protected scope: Scope;
  readonly #paths: Paths<Value>;
  readonly #curses: Curses;
  readonly #drawers = new Map<Routine, Drawer>();
  readonly #running = new Map<Routine, { mark: Happening; waits: number }>();
  readonly #identities = new Map<Context, string>();
  readonly #statics = new Set<Statement>();
  #jumps: Jump[] = [];

  constructor(project: Project, main: Routine) {
    super(project, new Store());
    const at = main.unit.locate(main);
    this.flow = new Flow({ name: "", sources: [] }, at);
    this.#paths = new Paths(this.flow, this.store.join);
    this.#curses = new Curses(this.flow, this.store);
    this.scope = { unit: main.unit, locals: new Map() };
    const others = new Set(
      project
        .all("main")
        .map(({ unit }) => unit)
        .filter((unit) => unit !== main.unit),
    );
    for (const unit of project.units.filter((each) => !others.has(each))) {
      this.scope = { unit, locals: new Map() };
      const enumerators = unit.classes.flatMap(({ fields }) => fields.filter(({ value }) => value));
      for (const variable of [...enumerators, ...unit.variables])
        this.declareGlobal(variable, { ...this.flow.start, memory: this.store.initial });
    }
    const way = { ...this.flow.start, memory: new Memory<Value>() };
    this.#invoke(main, [], way);
    if (isLive(way)) this.flow.emit(way, main, "exit", at);
  }

  #take(since: number, kind: string): Jump[] {
    const recent = this.#jumps.splice(since);
    this.#jumps.push(...recent.filter(({ to }) => to !== kind));
    return recent.filter(({ to }) => to === kind);
  }

  #ways(since: number, kind: string): Way[] {
    return this.#take(since, kind).map(({ way }) => way);
  }

  #invoke(routine: Routine, args: Value[], way: Way): Value {
    const { flow, store, scope } = this;
    const { name, unit } = routine;
    const running = this.#running.get(routine);
    if (running && flow.counts.waits > running.waits) {
      // A screen that calls itself starts over.
      flow.link(way, running.mark);
      way.tails = [];
    }
    if (running || flow.isTooDeep()) return unknown(name);
    const drawer = this.#drawers.getOrInsertComputed(routine, () => ({
      name,
      sources: [unit.file],
    }));
    const locals = new Map(routine.parameters.map(({ name: own }) => [own, `${name}:${own}`]));
    for (const [index, address] of [...locals.values()].entries())
      store.write(way.memory, address, args[index] ?? unknown("value"));
    this.scope = { unit, locals, rest: args.slice(locals.size) };
    const since = this.#jumps.length;
    const ended = flow.within(routine, drawer, () => {
      const mark = flow.emit(way, routine, "mark", unit.locate(routine));
      this.#running.set(routine, { mark, waits: flow.counts.waits });
      return this.#block(routine.body, [{ ...way }]);
    });
    this.#running.delete(routine);
    this.scope = scope;
    const returns = this.#take(since, "return");
    this.#jumps.length = since;
    const ways = [...ended, ...returns.map((jump) => jump.way)];
    for (const { memory } of ways)
      for (const address of locals.values())
        if (address.startsWith(`${name}:`)) store.release(memory, address);
    Object.assign(way, this.#paths.merge(ways) ?? { tails: [] });
    const [first = unknown(name), ...rest] = returns.flatMap(({ value }) => value ?? []);
    return rest.reduce((left, right) => covering(name, left, right), first);
  }

  protected call(node: CallExpression, way: Way): Value {
    return this.flow.within(node, undefined, () => this.#call(node, way));
  }

  #call(node: CallExpression, way: Way): Value {
    const { flow, store } = this;
    const { unit, locals } = this.scope;
    const { callee } = node;
    const isDirect =
      callee.kind === "name" &&
      !locals.has(callee.name) &&
      this.project.all(callee.name).length > 0;
    const pointed = isDirect ? undefined : addressIn(this.valueOf(callee, way));
    const called = pointed?.startsWith(FUNCTION)
      ? pointed.slice(FUNCTION.length)
      : "name" in callee
        ? callee.name
        : "";
    const name = FORWARDERS.get(called) ?? called;
    if (name === "sizeof") return this.sizeOf(node.args[0], way);
    if (callee.kind === "member" && name === "c_str") return this.valueOf(callee.object, way);
    const args = node.args.map((each) => this.valueOf(each, way));
    if (name !== called) args.splice(-1, 1, ...(this.scope.rest ?? []));
    const at = unit.locate(node);
    if (!isLive(way)) return 0;
    if (LIBRARY.translators.has(name)) {
      const text = store.textOf(way.memory, args[name === "dgettext" ? 1 : 0]);
      for (const line of text.split("\n"))
        if (/\p{L}/u.test(line)) this.#curses.translated.add(line.trim());
      return text;
    }
    const routine = this.project.find(name, unit);
    if (routine) return this.#invoke(routine, args, way);
    if (ENDINGS.has(name)) {
      flow.emit(way, node, "exit", at);
      way.tails = [];
    }
    const identity = this.#identities.getOrInsertComputed(
      flow.context,
      () => `#${this.#identities.size}`,
    );
    if (ALLOCATORS.has(name)) return pointerTo(identity);
    const [, pair] = /^get(max|beg|)yx$/.exec(name) ?? [];
    if (pair !== undefined) {
      const window = this.#curses.window(args[0], { path: way, at });
      for (const [index, axis] of ["y", "x"].entries())
        this.assign(
          node.args[index + 1],
          this.#curses.measure(`get${pair || "cur"}${axis}`, window) ?? 0,
          way,
        );
      return 0;
    }
    const result =
      callString(name, args, store, way.memory) ??
      this.#curses.call({ name, args, path: way, at, identity });
    if (result !== undefined) return result;
    if (pointed?.includes("[?]")) return this.#dispatch(pointed, args, way);
    const written = LIBRARY.readOnly.has(name) ? [] : args.filter((each) => !isUnknown(each));
    for (const address of written.flatMap((each) => addressIn(each) ?? []))
      store.forget(way.memory, address);
    return unknown(name || "value");
  }

  /** A call through a table of functions, at a place that is not known, may be to any of them. */
  #dispatch(address: string, args: Value[], way: Way): Value {
    const ways = this.store.entries(way.memory, address).flatMap((entry) => {
      const routine = this.project.find(
        addressIn(entry)?.slice(FUNCTION.length) ?? "",
        this.scope.unit,
      );
      const own = { ...way, memory: way.memory.copy() };
      if (routine) this.#invoke(routine, args, own);
      return routine && isLive(own) ? own : [];
    });
    Object.assign(way, this.#paths.merge([way, ...ways]));
    return unknown("value");
  }

  #split(ways: Way[], words: () => string, truthOn: (way: Way) => Truth): [Way[], Way[]] {
    const truthIfLive = (way: Way): Truth | undefined => {
      const truth = truthOn(way);
      return isLive(way) ? truth : undefined;
    };
    return this.#paths.split(ways, truthIfLive, (holds) => (holds ? words() : `!(${words()})`));
  }

  #test(ways: Way[], test: Expression): [Way[], Way[]] {
    const { unit } = this.scope;
    // A call in a condition is evaluated once, however many paths come to it.
    const few = ways.length > 1 && /\w\s*\(/.test(unit.quote(test)) ? this.#one(ways) : ways;
    return this.#split(
      few,
      () => unit.quote(test),
      (way) => this.truthOf(test, way),
    );
  }

  #one(ways: Way[]): Way[] {
    const way = this.#paths.merge(ways);
    return way ? [way] : [];
  }

  #block(statements: readonly Statement[], entering: Way[]): Way[] {
    const since = this.#jumps.length;
    const marks = new Map<string, Happening>();
    let ways = entering;
    for (const statement of statements) {
      const at = (): Location => this.scope.unit.locate(statement);
      if (statement.kind === "label") {
        ways = this.#one([...ways, ...this.#ways(since, `:${statement.key}`)]);
        for (const way of ways)
          marks.set(`:${statement.key}`, this.flow.emit(way, statement, "mark", at()));
      } else if (ways.length > 0)
        ways = this.flow.step() ? this.#statement(statement, ways).filter(isLive) : [];
    }
    for (const [label, mark] of marks)
      for (const way of this.#ways(since, label)) this.flow.link(way, mark);
    return ways;
  }

  #statement(statement: Statement, entering: Way[]): Way[] {
    const { unit, locals } = this.scope;
    if (statement.kind === "if") {
      const [holds, fails] = this.#test(entering, statement.test);
      return [...this.#block(statement.body, holds), ...this.#block(statement.otherwise, fails)];
    }
    if (statement.kind === "loop") return this.#loop(statement, entering);
    if ("body" in statement) return this.#block(statement.body, entering);
    const ways = statement.kind === "jump" && !statement.value ? entering : this.#one(entering);
    for (const way of ways) {
      if (statement.kind === "switch") return this.#switch(statement, way);
      if (statement.kind === "expression") this.valueOf(statement.expression, way);
      else if (statement.kind === "declare") {
        const { name } = statement.variable;
        const isStatic = unit.text.startsWith("static", statement.start);
        const address = `${isStatic ? "static " : ""}${this.flow.frame.routine.name}:${name}`;
        locals.set(name, address);
        if (!isStatic) this.declare(statement.variable, address, way);
        else if (!this.#statics.has(statement))
          this.declare(statement.variable, address, { ...way, memory: this.store.initial }, true);
        this.#statics.add(statement);
      } else if (statement.kind === "jump") {
        const { to, value } = statement;
        const result = to === "return" && value ? this.valueOf(value, way) : undefined;
        if (isLive(way))
          this.#jumps.push({
            to: to === "goto" && value ? `:${unit.quote(value)}` : to,
            way,
            value: result,
          });
      }
    }
    return statement.kind === "jump" || statement.kind === "throw" ? [] : ways;
  }

  #switch({ subject, cases }: Extract<Statement, { kind: "switch" }>, way: Way): Way[] {
    const { unit } = this.scope;
    const value = this.valueOf(subject, way);
    const since = this.#jumps.length;
    let rest = [way];
    const entries = cases.map(({ tests }) => {
      const words = (): string =>
        tests.map((test) => `${unit.quote(subject)} == ${unit.quote(test)}`).join(" || ");
      const truthOn = (each: Way): Truth =>
        tests.map((test) => this.equals(value, this.valueOf(test, each), each)).reduce(or, false);
      const [holds, fails] = this.#split(rest, words, truthOn);
      rest = fails;
      return holds;
    });
    const fallback = cases.findIndex(({ tests }) => tests.length === 0);
    const ended = cases.reduce<Way[]>(
      (falling, { body }, index) =>
        this.#block(body, [...falling, ...(index === fallback ? rest : (entries[index] ?? []))]),
      [],
    );
    return [...ended, ...this.#ways(since, "break"), ...(fallback < 0 ? rest : [])];
  }

  #loop(statement: Extract<Statement, { kind: "loop" }>, entering: Way[]): Way[] {
    const { setup = [], test, step = [], testsLast = false, each, body } = statement;
    return this.#paths.loop(this.#block(setup, entering), {
      site: statement,
      at: this.scope.unit.locate(statement),
      testsLast,
      test: (ways) =>
        test
          ? this.#test(ways, test)
          : this.#split(
              ways,
              () => "more items",
              () => !each || UNDECIDED,
            ),
      body: (way) => {
        const since = this.#jumps.length;
        const ended = [...this.#block(body, [way]), ...this.#ways(since, "continue")];
        for (const going of ended) for (const expression of step) this.valueOf(expression, going);
        return [ended, this.#ways(since, "break")];
      },
    });
  }
}
