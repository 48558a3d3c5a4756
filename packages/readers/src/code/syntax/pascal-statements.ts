import { Parser } from "./parser.ts";
import type { Case, Expression, Statement, Variable } from "./tree.ts";

export const ROUTINE_WORDS = new Set(["procedure", "function", "constructor", "destructor"]);
const BLOCK_ENDS = new Set(["end", "until", "except", "finally", "initialization", "finalization"]);
const CONSTRUCTOR = /^create(fmt|res|resfmt|new|help)?$/;
const JUMPS = new Map<string, "return" | "break" | "continue" | "goto">([
  ["exit", "return"],
  ["break", "break"],
  ["continue", "continue"],
  ["goto", "goto"],
]);

export abstract class PascalStatements extends Parser {
  /** What follows `procedure` in an anonymous method. */
  protected abstract anonymousRoutine(start: number): Expression;
  /** `a, b: TType = value`. */
  protected abstract variables(constant: boolean): Variable[];

  /** Both sides of an `{$IFDEF}` are read, so a block may lack its `end`. The next routine ends it. */
  protected endsBlock(): boolean {
    const { key } = this.token;
    return BLOCK_ENDS.has(key) || (ROUTINE_WORDS.has(key) && this.peek().kind === "name");
  }

  protected block(): Statement[] {
    return this.statementsUntil(() => this.endsBlock());
  }

  protected ownOperand(): Expression | undefined {
    const { key, start, end } = this.token;
    if (key === "procedure" || key === "function") {
      this.next();
      return this.anonymousRoutine(start);
    }
    if (key !== "inherited") return undefined;
    const base: Expression = { kind: "name", ...this.named(this.next()), start, end };
    if (this.token.kind !== "name" || this.dialect.reservedWords.has(this.token.key)) return base;
    return { kind: "member", object: base, ...this.named(this.next()), start, end: this.end };
  }

  protected ownSuffix(operand: Expression): Expression | undefined {
    if (!this.is(".") || !CONSTRUCTOR.test(this.peek().key) || !("name" in operand))
      return undefined;
    this.moveTo(this.index + 2);
    const args = this.accept("(") ? this.items(")") : [];
    return {
      kind: "new",
      type: operand.name,
      args,
      initializers: [],
      start: operand.start,
      end: this.end,
    };
  }

  /** Reads a header's expression, and moves past the word that ends the header. */
  #header(word: string): Expression {
    const expression = this.expression();
    this.until(
      () => this.is(word) || this.is(";") || this.is("begin") || this.endsBlock(),
      () => this.skip(),
    );
    this.accept(word);
    return expression;
  }

  protected statement(into: Statement[]): void {
    const { key, start } = this.token;
    if (key === ";" || key === "else" || this.endsBlock()) return;
    if (this.accept("begin")) {
      for (const statement of this.block()) into.push(statement);
      this.accept("end");
    } else if (this.accept("asm")) {
      this.until(
        () => this.is("end"),
        () => this.next(),
      );
      this.accept("end");
    } else if (this.accept("var") || this.accept("const")) {
      for (const variable of this.variables(key === "const"))
        into.push({ kind: "declare", variable, start, end: this.end });
    } else into.push(this.#single(start));
  }

  #single(start: number): Statement {
    const jump = JUMPS.get(this.token.key);
    if (jump) {
      this.next();
      return {
        kind: "jump",
        to: jump,
        value: this.is("(") || jump === "goto" ? this.expression() : undefined,
        start,
        end: this.end,
      };
    }
    if (this.accept("if")) {
      const test = this.#header("then");
      const body = this.governed();
      return {
        kind: "if",
        test,
        body,
        otherwise: this.accept("else") ? this.governed() : [],
        start,
        end: this.end,
      };
    }
    if (this.accept("while")) {
      const test = this.#header("do");
      return {
        kind: "loop",
        test,
        head: { start, end: test.end },
        body: this.governed(),
        start,
        end: this.end,
      };
    }
    if (this.accept("repeat")) {
      const body = this.block();
      const head = this.token.start;
      this.accept("until");
      const operand = this.expression();
      const test: Expression = {
        kind: "unary",
        operator: "!",
        operand,
        start: operand.start,
        end: operand.end,
      };
      return {
        kind: "loop",
        test,
        testsLast: true,
        head: { start: head, end: this.end },
        body,
        start,
        end: this.end,
      };
    }
    if (this.accept("raise"))
      return { kind: "throw", value: this.expression(), start, end: this.end };
    if (this.accept("for")) return this.#for(start);
    if (this.accept("with")) return this.#with(start);
    if (this.accept("case")) return this.#case(start);
    if (this.accept("try")) return this.#try(start);
    return { kind: "expression", expression: this.expression(), start, end: this.end };
  }

  #with(start: number): Statement {
    const subjects = [this.expression()];
    while (this.accept(",")) subjects.push(this.expression());
    this.accept("do");
    let body = this.governed();
    for (const subject of subjects.slice(1, 16).reverse())
      body = [{ kind: "with", subject, body, start, end: this.end }];
    return {
      kind: "with",
      subject: subjects[0] ?? { kind: "unknown", start, end: start },
      body,
      start,
      end: this.end,
    };
  }

  #for(start: number): Statement {
    this.accept("var");
    const { start: from, end: to } = this.token;
    const variable = this.named(this.next());
    if (this.accept(":")) this.next();
    if (this.accept("in")) {
      const collection = this.#header("do");
      return {
        kind: "loop",
        each: { variable, collection },
        head: { start, end: collection.end },
        body: this.governed(),
        start,
        end: this.end,
      };
    }
    this.accept(":=");
    const value = this.expression();
    const rises = this.next().key !== "downto";
    const limit = this.#header("do");
    const head = { start, end: limit.end };
    const counter: Expression = { kind: "name", ...variable, start: from, end: to };
    return {
      kind: "loop",
      setup: [
        {
          kind: "expression",
          expression: { kind: "assign", operator: "=", target: counter, value, ...head },
          ...head,
        },
      ],
      test: { kind: "binary", operator: rises ? "<=" : ">=", left: counter, right: limit, ...head },
      step: [{ kind: "unary", operator: rises ? "++" : "--", operand: counter, ...head }],
      head,
      body: this.governed(),
      start,
      end: this.end,
    };
  }

  #case(start: number): Statement {
    const subject = this.#header("of");
    const cases: Case[] = [];
    this.until(
      () => this.endsBlock(),
      () => {
        if (this.is(";")) return;
        if (this.accept("else")) cases.push({ tests: [], body: this.block() });
        else cases.push({ tests: this.items(":"), body: this.governed() });
      },
    );
    this.accept("end");
    return { kind: "switch", subject, cases, fallsThrough: false, start, end: this.end };
  }

  #try(start: number): Statement {
    const body = this.block();
    const handlers: Statement[] = [];
    if (this.accept("except")) {
      this.until(
        () => this.endsBlock(),
        () => {
          if (this.accept("on")) this.#header("do");
          this.statement(handlers);
        },
      );
    }
    const cleanup = this.accept("finally") ? this.block() : [];
    this.accept("end");
    return { kind: "try", body, handlers, cleanup, start, end: this.end };
  }
}
