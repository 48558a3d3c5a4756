// The flow of control inside one program.
import type { Flow, Happening } from "../dialogue/flow.ts";
import type { Memory } from "../dialogue/memory.ts";
import { MOST_PASSES, MOST_ROUNDS, type Path, type Truth, UNDECIDED } from "../dialogue/paths.ts";
import { Branching, type Jump, type Ways } from "./branching.ts";
import { numeric } from "./functions.ts";
import type { Divisions } from "./program.ts";
import { everyOf, inCycles, type Statement } from "./statements.ts";
import type { Storage } from "./storage.ts";
import { Cursor, cutAt, quote } from "./tokens.ts";

/** Carries out a statement that does not branch. False when control does not come back. */
export type Act = (statement: Statement, path: Path<string>) => boolean;

export class Procedure extends Branching {
  /** By paragraph: those that its GO TO statements name. */
  readonly #leadsTo: number[][];
  readonly #targets: Set<number>;
  readonly #recurs: Set<number>;
  /** The paragraphs that are running, each with the way by which it was entered. */
  readonly #running = new Map<number, Happening>();
  #current = 0;

  constructor(
    readonly divisions: Divisions,
    storage: Storage,
    flow: Flow,
    readonly act: Act,
  ) {
    super(storage, flow);
    const named = (verb: string): number[][] =>
      divisions.paragraphs.map(({ sentences }, index) =>
        everyOf(verb, sentences.flat()).flatMap(({ tokens }) =>
          tokens.flatMap(({ key }) => this.#find(key, index) ?? []),
        ),
      );
    this.#leadsTo = named("GO");
    this.#recurs = inCycles(named("PERFORM"));
    this.#targets = new Set(this.#leadsTo.flat());
  }

  /** Runs the program, and gives the path that returns from it. */
  run(path: Path<string>): Path<string> | undefined {
    const ended = this.#range(0, this.divisions.paragraphs.length - 1, [path]);
    return this.paths.merge([...ended, ...this.take(0, () => true).map((jump) => jump.path)]);
  }

  #sectionEnd(from: number): number {
    return this.divisions.sectionEnds[from] ?? from;
  }

  /** Of paragraphs with one name, that in the section at hand. */
  #find(key: string, from = this.#current): number | undefined {
    const { indexes } = this.divisions;
    return key ? (indexes.get(`${key} ${this.#sectionEnd(from)}`) ?? indexes.get(key)) : undefined;
  }

  /** The paths that `run` ends with, and those that left it by an EXIT of this kind. */
  #catching(kind: string, run: () => Ways): Ways {
    const since = this.jumps.length;
    return [...run(), ...this.take(since, (to) => to === kind).map(({ path }) => path)];
  }

  #paragraph(index: number, round: number, ways: Ways): Ways {
    const { paragraphs, routines } = this.divisions;
    const outer = this.#current;
    this.#current = index;
    const run = (): Ways =>
      (paragraphs[index]?.sentences ?? []).reduce(
        (going, sentence) => this.#catching("SENTENCE", () => this.block(sentence, going)),
        ways,
      );
    const ended = this.flow.within(`${index} ${round}`, routines[index], () => {
      const at = paragraphs[index]?.at;
      if (at && this.#recurs.has(index))
        for (const path of ways)
          this.#running.set(index, this.flow.emit(path, "entry", "mark", at));
      return this.#catching("PARAGRAPH", run);
    });
    this.#running.delete(index);
    this.#current = outer;
    return ended;
  }

  /** Runs paragraphs in order, and again where GO TO leads back, until nothing new is known. */
  #range(first: number, last: number, entering: Ways): Ways {
    const { flow } = this;
    const pending = new Map<number, Ways>([[first, entering]]);
    const visits = new Map<
      number,
      { memory: Memory<string>; mark: Happening; passes: number; doubts: number }
    >();
    const ended: Ways = [];
    const send = (index: number, ways: Ways): void => {
      if (index === last + 1) ended.push(...ways);
      else if (ways.length > 0) pending.getOrInsert(index, []).push(...ways);
    };
    // A GO TO out of the range stays in this PERFORM only if it leads straight back.
    const holds = (index: number): boolean => index >= first && index <= last;
    const keeps = (to: Jump["to"]): boolean =>
      to === "SECTION" ||
      (typeof to === "number" &&
        (holds(to) || !!this.#leadsTo[to]?.some((back) => back !== first && holds(back))));
    for (let index = first, round = 0; pending.size > 0;) {
      const later = [...pending.keys()].filter((each) => each >= index);
      index = Math.min(...(later.length > 0 ? later : pending.keys()));
      let ways = pending.get(index) ?? [];
      pending.delete(index);
      const paragraph = this.divisions.paragraphs[index];
      const path = this.#targets.has(index) ? this.paths.merge(ways) : undefined;
      if (!paragraph || !flow.step()) continue;
      if (path) {
        const doubts = flow.counts.forks + flow.counts.waits;
        if (visits.get(index)?.doubts === doubts && round < MOST_ROUNDS) {
          // The source alone decided to come back here, so this is the next round of a loop.
          round++;
          visits.delete(index);
        }
        const visit = visits.get(index);
        if (
          visit &&
          (!this.paths.widen(visit.memory, path.memory) || ++visit.passes >= MOST_PASSES)
        ) {
          flow.link(path, visit.mark);
          continue;
        }
        const mark = flow.emit(path, `${index} ${round}`, "mark", paragraph.at);
        if (visit) path.memory = visit.memory.copy();
        else visits.set(index, { memory: path.memory.copy(), mark, passes: 0, doubts });
        ways = [path];
      }
      const since = this.jumps.length;
      send(index + 1, this.#paragraph(index, round, ways));
      for (const { to, path: jumped } of this.take(since, keeps)) {
        if (typeof to !== "number") send(Math.min(this.#sectionEnd(index), last) + 1, [jumped]);
        else pending.getOrInsert(to, []).push(jumped);
      }
      index++;
    }
    return ended;
  }

  protected block(statements: readonly Statement[], entering: Ways): Ways {
    let ways = entering;
    for (const statement of statements) {
      if (ways.length === 0 || !this.flow.step()) return [];
      ways = this.#statement(statement, ways);
    }
    return ways;
  }

  #leave(to: Jump["to"], ways: Ways): Ways {
    this.jumps.push(...ways.map((path) => ({ to, path })));
    return [];
  }

  #statement(statement: Statement, ways: Ways): Ways {
    const { verb, tokens, body = [], otherwise = [] } = statement;
    const word = tokens.at(-1)?.key;
    switch (verb) {
      case "IF": {
        const [holds, fails] = this.split(ways, tokens);
        return [...this.block(body, holds), ...this.block(otherwise, fails)];
      }
      case "EVALUATE":
        return this.evaluate(statement, ways);
      case "PERFORM":
        return this.#perform(statement, ways);
      case "GO":
        return this.#go(statement, ways);
      case "CONTINUE":
      case "EXIT":
      case "NEXT":
        if (word && verb !== "CONTINUE") return this.#leave(word, ways);
        if (!word) return ways;
        break;
      case "GOBACK":
        return this.#leave("PROGRAM", ways);
    }
    const path = this.paths.merge(ways);
    if (!path || !this.act(statement, path)) return [];
    // A failure and its NOT are all the outcomes; either alone leaves the other to go straight on.
    const branches = [...statement.phrases, ...statement.whens];
    const isComplete = branches.length > 1 || verb === "SEARCH";
    let rest = [path];
    const ended = branches.flatMap(({ tests, body: own }, index) => {
      const isLast = isComplete && index === branches.length - 1 && statement.phrases.length > 0;
      const words = [...tokens.slice(0, 1), ...tests.flat()];
      const [holds, fails] = this.split(rest, words, () => isLast || UNDECIDED);
      rest = fails;
      return this.block(own, holds);
    });
    return [...ended, ...rest];
  }

  #go({ tokens }: Statement, ways: Ways): Ways {
    const [names = [], selector] = cutAt(tokens, "DEPENDING");
    const targets = names.flatMap(({ key }) => this.#find(key) ?? []);
    if (!selector) return targets[0] === undefined ? ways : this.#leave(targets[0], ways);
    const subject = selector.filter(({ key }) => key !== "ON");
    return targets.reduce((rest, target, index) => {
      const truthOn = (path: Path<string>): Truth => {
        const reader = this.read(subject, path);
        return reader.compare(reader.operand(), "=", numeric(index + 1));
      };
      const [holds, fails] = this.paths.split(
        rest,
        truthOn,
        (taken) => `${quote(subject)} ${taken ? "" : "NOT "}= ${index + 1}`,
      );
      this.#leave(target, holds);
      return fails;
    }, ways);
  }

  #call(statement: Statement, first: number, last: number, ways: Ways): Ways {
    const { flow } = this;
    // Performing a paragraph that is still running starts it over, as GO TO would.
    const mark = this.#running.get(first);
    if (!mark && !flow.isTooDeep())
      return flow.within(statement, undefined, () => this.#range(first, last, ways));
    if (!mark) return ways;
    for (const path of ways) flow.link(path, mark);
    return [];
  }

  #perform(statement: Statement, ways: Ways): Ways {
    const { tokens, body, at } = statement;
    const cursor = new Cursor(tokens);
    let once = (going: Ways): Ways => this.#catching("CYCLE", () => this.block(body ?? [], going));
    if (!body) {
      const named = (): number | undefined => {
        const { key = "" } = cursor.next() ?? {};
        return this.#find(
          key,
          cursor.accept("OF", "IN") ? this.#find(cursor.next()?.key ?? "") : undefined,
        );
      };
      const first = named();
      const end = cursor.accept("THRU", "THROUGH") ? (named() ?? first) : first;
      if (first === undefined || end === undefined) {
        for (const path of ways)
          this.flow.unresolved(
            path,
            statement,
            at,
            `${quote(tokens.slice(0, 1))} is not a paragraph of this program`,
          );
        return ways;
      }
      const last = this.divisions.paragraphs[end]?.isSection ? this.#sectionEnd(end) : end;
      once = (going) => this.#call(statement, first, Math.max(first, last), going);
    }
    cursor.skip("WITH", "TEST");
    const testsLast = cursor.accept("BEFORE", "AFTER") && cursor.peek(-1) === "AFTER";
    const control = cursor.until(() => false);
    return this.#catching("PERFORM", () =>
      control.length === 0
        ? once(ways)
        : this.repeat(statement, cutAt(control, "AFTER"), testsLast, once, ways),
    );
  }
}
