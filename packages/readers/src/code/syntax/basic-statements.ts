import { BasicExpressions } from "./basic-expressions.ts";
import type { Case, Expression, Loop, Statement, Variable } from "./tree.ts";

const BLOCK_ENDS = new Set("else elseif next loop wend case catch finally endif".split(" "));
const ROUTINE_STARTS = new Set(["private", "public", "protected", "friend", "sub", "function"]);
const ROUTINE_ENDS = new Set(["sub", "function", "property", "get", "set", "operator", "class"]);
const DECLARING_WORDS = new Set(["dim", "static", "const"]);
const IGNORED = new Set(["redim", "resume", "attribute", "option", "removehandler"]);

export abstract class BasicStatements extends BasicExpressions {
  /** The labels that `On Error GoTo` names in the routine being read. */
  #errorLabels = new Set<string>();
  #lambdas = 0;

  #endsRoutine(): boolean {
    if (this.is("end")) return !this.peek().startsLine && ROUTINE_ENDS.has(this.peek().key);
    return this.token.startsLine && ROUTINE_STARTS.has(this.token.key) && this.peek().key !== "(";
  }

  #endsBlock(): boolean {
    const closes = this.is("end") && this.peek().kind === "name" && !this.peek().startsLine;
    return closes || BLOCK_ENDS.has(this.token.key) || this.#endsRoutine();
  }

  #block(): Statement[] {
    return this.statementsUntil(() => this.#endsBlock());
  }

  protected closes(word: string): boolean {
    const closed = this.is("end") && this.peek().key === word;
    if (closed) this.moveTo(this.index + 2);
    return closed;
  }

  protected skipLine(): void {
    while (!this.token.startsLine && !this.is(":")) this.next();
  }

  /** A routine's statements. Those after the label of an `On Error GoTo` run when it fails. */
  protected body(): Statement[] {
    const outer = this.#errorLabels;
    const labels = (this.#errorLabels = new Set());
    const all = this.statementsUntil(() => this.#endsRoutine());
    this.#errorLabels = outer;
    if (this.is("end") && this.peek().key !== "class") this.moveTo(this.index + 2);
    const at = all.findIndex((node) => node.kind === "label" && labels.has(node.key));
    const [first] = all;
    if (!first || at < 0) return all;
    const [body, handlers] = [all.slice(0, at), all.slice(at)];
    return [{ kind: "try", body, handlers, cleanup: [], start: first.start, end: this.end }];
  }

  protected lambda(start: number): Expression {
    const gives = this.next().key === "function";
    this.#lambdas++;
    const parameters = this.parameters();
    if (this.accept("as")) this.typeName();
    const body: Statement[] = this.token.startsLine
      ? this.body()
      : gives
        ? [{ kind: "jump", to: "return", value: this.expression(), start, end: this.end }]
        : [this.#simple(this.token.start)];
    return { kind: "function", parameters, body, start, end: this.end };
  }

  protected variables(constant: boolean): Variable[] {
    const variables: Variable[] = [];
    do variables.push(this.variable(constant));
    while (this.accept(","));
    return variables;
  }

  protected statement(into: Statement[]): void {
    const { key, kind, start, startsLine } = this.token;
    // A number that starts a line is a line number.
    if (key === ":" || kind === "number") return void this.next();
    if (this.#endsBlock()) return this.#endsRoutine() ? undefined : this.#skipStray();
    if (kind === "name" && startsLine && this.peek().key === ":" && !/^(do|end|try)$/.test(key)) {
      const isLabel = this.dialect.labels && this.peek().start === this.token.end;
      if (isLabel) return void into.push({ kind: "label", key, start, end: this.next().end });
    }
    if (DECLARING_WORDS.has(key)) {
      this.next();
      for (const variable of this.variables(key === "const"))
        into.push({ kind: "declare", variable, start, end: this.end });
    } else if (key === "with" || key === "using" || key === "synclock") this.#scoped(into);
    else if (key === "on" && this.peek().kind === "name") {
      this.next();
      this.skipLine();
      if (this.peek(-2).key === "goto") this.#errorLabels.add(this.peek(-1).key);
    } else if (IGNORED.has(key) && this.peek().key !== "=") this.next();
    else into.push(this.#compound(start) ?? this.#jump(start) ?? this.#simple(start));
    while (!this.endsStatement() && !this.#endsBlock()) this.next();
  }

  /** Both sides of an `#If` are read, so a block may be closed twice. */
  #skipStray(): void {
    this.next();
    this.skipLine();
  }

  /** A name that starts with a dot is read as a member of the subject, so the block leaves no node. */
  #scoped(into: Statement[]): void {
    const { key, start } = this.next();
    if (key === "using" && ["as", "="].includes(this.peek().key)) {
      for (const variable of this.variables(false))
        into.push({ kind: "declare", variable, start, end: this.end });
    } else {
      const expression = this.expression();
      if (expression.kind === "call")
        into.push({ kind: "expression", expression, start, end: this.end });
      if (key === "with") this.subjects.push(expression);
    }
    for (const statement of this.#block()) into.push(statement);
    if (key === "with") this.subjects.pop();
    this.closes(key);
  }

  #jump(start: number): Statement | undefined {
    const { key } = this.token;
    if (key === "exit" || key === "continue") {
      this.next();
      const leaves = ROUTINE_ENDS.has(this.next().key);
      const to = key === "continue" ? key : leaves ? "return" : "break";
      return { kind: "jump", to, start, end: this.end };
    }
    if (key !== "return" && key !== "goto" && key !== "throw") return undefined;
    this.next();
    const value = this.endsStatement() ? undefined : this.expression();
    return key === "throw"
      ? { kind: "throw", value, start, end: this.end }
      : { kind: "jump", to: key, value, start, end: this.end };
  }

  /** An assignment, or a call, whose arguments need no brackets. */
  #simple(start: number): Statement {
    const hooks = this.accept("addhandler");
    if (/^(set|let|call|raiseevent)$/.test(this.token.key) && this.peek().key !== "=") this.next();
    const lambdas = this.#lambdas;
    let expression: Expression = this.is("end")
      ? { kind: "name", ...this.named(this.next()), start, end: this.end }
      : this.unary();
    const { key, startsLine } = this.token;
    if (!startsLine && (hooks || key === "=" || this.dialect.assignment.includes(key))) {
      this.next();
      const target: Expression =
        expression.kind === "call"
          ? {
              kind: "index",
              object: expression.callee,
              indexes: expression.args,
              start,
              end: expression.end,
            }
          : expression;
      const operator = hooks ? "+=" : key === "=" ? key : (this.dialect.spelled.get(key) ?? key);
      const value = this.expression();
      expression = { kind: "assign", operator, target, value, start, end: this.end };
    } else if (!this.endsStatement() && !this.is(")") && lambdas === this.#lambdas) {
      // In `MsgBox ("a") & b`, the bracket belongs to the first argument.
      const bracketed = expression.kind === "call" && this.peek(-1).key === ")";
      const starts = this.is(".") || this.token.kind !== "symbol";
      if (
        expression.kind === "call" &&
        bracketed &&
        (!starts || this.dialect.precedence.has(key))
      ) {
        this.moveTo(this.lastBracket);
        expression = expression.callee;
      }
      const { args, labels } = this.arguments();
      expression = { kind: "call", callee: expression, args, labels, start, end: this.end };
    }
    return { kind: "expression", expression, start, end: this.end };
  }

  #compound(start: number): Statement | undefined {
    if (this.accept("if")) return this.#if(start);
    if (this.accept("select")) return this.#select(start);
    if (this.accept("for")) {
      const loop = this.#forHeader(start);
      const head = { start, end: this.end };
      const body = this.#block();
      if (this.accept("next")) this.skipLine();
      return { kind: "loop", ...loop, head, body, start, end: this.end };
    }
    if (this.is("while") || this.is("do")) {
      const first = this.accept("do") && this.token.startsLine ? undefined : this.#loopTest();
      const opening = { start, end: this.end };
      const body = this.#block();
      const closing = this.token.start;
      const looped = this.accept("loop");
      const last = looped && !this.token.startsLine ? this.#loopTest() : undefined;
      if (!looped && !this.accept("wend")) this.closes("while");
      const head = last ? { start: closing, end: this.end } : opening;
      const testsLast = last !== undefined;
      return { kind: "loop", test: first ?? last, testsLast, head, body, start, end: this.end };
    }
    if (!this.is("try") || !(this.peek().startsLine || this.peek().key === ":")) return undefined;
    this.next();
    const body = this.#block();
    const handlers: Statement[] = [];
    while (this.accept("catch")) {
      this.skipLine();
      for (const statement of this.#block()) handlers.push(statement);
    }
    const cleanup = this.accept("finally") ? this.#block() : [];
    this.closes("try");
    return { kind: "try", body, handlers, cleanup, start, end: this.end };
  }

  #loopTest(): Expression | undefined {
    if (this.accept("while")) return this.expression();
    if (!this.accept("until")) return undefined;
    const operand = this.expression();
    return { kind: "unary", operator: "!", operand, start: operand.start, end: operand.end };
  }

  #if(start: number, chained = false): Statement {
    const test = this.expression();
    while (!this.token.startsLine && !this.accept("then")) this.next();
    if (!this.token.startsLine && !chained) {
      const line = (): Statement[] =>
        this.statementsUntil(() => this.token.startsLine || this.#endsBlock());
      const body = line();
      const otherwise = !this.token.startsLine && this.accept("else") ? line() : [];
      if (!this.token.startsLine) this.closes("if");
      return { kind: "if", test, body, otherwise, start, end: this.end };
    }
    const body = this.#block();
    let otherwise: Statement[] = [];
    const from = this.token.start;
    if (this.accept("elseif")) {
      this.until(
        () => otherwise.length > 0,
        () => otherwise.push(this.#if(from, true)),
      );
    } else {
      if (this.accept("else")) otherwise = this.#block();
      if (!this.accept("endif")) this.closes("if");
    }
    return { kind: "if", test, body, otherwise, start, end: this.end };
  }

  #forHeader(start: number): Loop {
    const each = this.accept("each");
    const from = this.token.start;
    const { value, ...variable } = this.variable();
    if (each || !value) {
      this.accept("in");
      return { each: { variable, collection: this.expression() } };
    }
    const { name, key } = variable;
    const counter: Expression = { kind: "name", name, key, start: from, end: from + name.length };
    this.accept("to");
    const limit = this.expression();
    const by = this.accept("step") ? this.expression() : undefined;
    const span = { start, end: this.end };
    const falls = by?.kind === "number" && by.value < 0;
    const first: Expression = { kind: "assign", operator: "=", target: counter, value, ...span };
    return {
      setup: [{ kind: "expression", expression: first, ...span }],
      test: { kind: "binary", operator: falls ? ">=" : "<=", left: counter, right: limit, ...span },
      step: [
        by
          ? { kind: "assign", operator: "+=", target: counter, value: by, ...span }
          : { kind: "unary", operator: "++", operand: counter, ...span },
      ],
    };
  }

  #select(start: number): Statement {
    this.accept("case");
    const subject = this.expression();
    const cases: Case[] = [];
    this.#block();
    while (this.accept("case")) {
      const tests: Expression[] = [];
      if (!this.accept("else")) {
        do {
          const from = this.token.start;
          const test = this.expression();
          const plain = this.is(",") || this.endsStatement();
          // `1 To 5` and `Is > 5` are kept as they are written.
          while (!this.is(",") && !this.endsStatement()) this.skip();
          tests.push(plain ? test : { kind: "unknown", start: from, end: this.end });
        } while (this.accept(","));
      }
      cases.push({ tests, body: this.#block() });
    }
    this.closes("select");
    return { kind: "switch", subject, cases, fallsThrough: false, start, end: this.end };
  }
}
