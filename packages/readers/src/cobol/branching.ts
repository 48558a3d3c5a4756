// Conditions, EVALUATE and the loops of PERFORM: the control that knows nothing of paragraphs.
import type { Flow } from "../dialogue/flow.ts";
import {
  and,
  MOST_ROUNDS,
  not,
  or,
  type Path,
  Paths,
  type Truth,
  UNDECIDED,
} from "../dialogue/paths.ts";
import { Conditions } from "./conditions.ts";
import { add } from "./data-verbs.ts";
import { numeric } from "./functions.ts";
import type { Branch, Statement } from "./statements.ts";
import type { Storage } from "./storage.ts";
import { cutAt, quote, type Token } from "./tokens.ts";

export type Ways = Path<string>[];

/** A path that left its statement: for a paragraph's number, or by EXIT or NEXT of something. */
export interface Jump {
  to: number | string;
  path: Path<string>;
}

export abstract class Branching {
  protected readonly paths: Paths<string>;
  protected readonly jumps: Jump[] = [];

  constructor(
    readonly storage: Storage,
    readonly flow: Flow,
  ) {
    this.paths = new Paths(flow, storage.join);
  }

  protected abstract block(statements: readonly Statement[], entering: Ways): Ways;

  protected take(since: number, matches: (to: Jump["to"]) => boolean): Jump[] {
    const recent = this.jumps.splice(since);
    this.jumps.push(...recent.filter(({ to }) => !matches(to)));
    return recent.filter(({ to }) => matches(to));
  }

  protected read(tokens: readonly Token[], path: Path<string>): Conditions {
    return new Conditions(tokens, this.storage, path);
  }

  protected split(
    ways: Ways,
    tokens: readonly Token[],
    truthOn?: (path: Path<string>) => Truth,
  ): [Ways, Ways] {
    return this.paths.split(
      ways,
      truthOn ?? ((path) => this.read(tokens, path).condition()),
      (holds) => (holds ? quote(tokens) : `NOT (${quote(tokens)})`),
    );
  }

  protected evaluate({ tokens, whens }: Statement, ways: Ways): Ways {
    const subjects = cutAt(tokens, "ALSO");
    const selects = (test: Token[], path: Path<string>): Truth =>
      cutAt(test, "ALSO")
        .map((object, index): Truth => {
          const subject = this.read(subjects[index] ?? [], path);
          const reader = this.read(object, path);
          if (["OTHER", "ANY"].includes(reader.peek())) return true;
          const isCondition = [subject, reader].some((each) => /^(TRUE|FALSE)$/.test(each.peek()));
          if (!isCondition) return reader.selects(subject.arithmetic());
          const [left, right] = [subject.condition(), reader.condition()];
          const [fixed, other] = typeof left === "boolean" ? [left, right] : [right, left];
          return fixed ? other : not(other);
        })
        .reduce(and);
    let rest = ways;
    const ended = whens.flatMap(({ tests, body }: Branch) => {
      const isBare = tokens[0]?.key === "TRUE";
      const when = tests
        .map((test) => (isBare ? quote(test) : `${quote(tokens)} = ${quote(test)}`))
        .join(" OR ");
      const [holds, fails] = this.paths.split(
        rest,
        (path) => tests.map((test) => selects(test, path)).reduce(or),
        (taken) => (taken ? when : `${quote(tokens)} is anything else`),
      );
      rest = fails;
      return this.block(body, holds);
    });
    return [...ended, ...rest];
  }

  protected repeat(
    statement: Statement,
    [control = [], ...inner]: Token[][],
    testsLast: boolean,
    once: (ways: Ways) => Ways,
    ways: Ways,
  ): Ways {
    const [header = [], until] = cutAt(control, "UNTIL");
    const counts = header.at(-1)?.key === "TIMES";
    const [variable = [], start] = cutAt(
      header.filter(({ key }) => key !== "VARYING"),
      "FROM",
    );
    const [from = [], by] = cutAt(start ?? [], "BY");
    const vary = (going: Ways, isStart: boolean): Ways => {
      for (const path of start ? going : []) {
        const reader = this.read(variable, path);
        const place = reader.place();
        if (place && isStart)
          this.storage.move(path.memory, this.read(from, path).arithmetic(), place);
        else if (place) add(reader, place, by ? this.read(by, path).arithmetic() : numeric(1));
      }
      return going;
    };
    const [some] = ways;
    const times = counts && some ? this.read(header, some).operand().number : undefined;
    if (times !== undefined && times <= MOST_ROUNDS) {
      const { flow } = this;
      let going = ways;
      for (let round = 0; round < times; round++)
        going = flow.within(statement, undefined, () =>
          flow.within(round, undefined, () => once(going)),
        );
      return going;
    }
    return this.paths.loop(vary(ways, true), {
      site: control[0],
      at: statement.at,
      testsLast,
      test: (going) => {
        const [done, more] = this.split(
          going,
          until ?? header,
          until ? undefined : () => counts && UNDECIDED,
        );
        return [testsLast ? vary(more, false) : more, done];
      },
      body: (path) => {
        const since = this.jumps.length;
        const ended =
          inner.length > 0 ? this.repeat(statement, inner, testsLast, once, [path]) : once([path]);
        const broken = this.take(since, (to) => to === "PERFORM").map((jump) => jump.path);
        return [testsLast ? ended : vary(ended, false), broken];
      },
    });
  }
}
