import { BraceExpressions, NOT_A_TYPE } from "./brace-expressions.ts";
import type { Case, Expression, Loop, Statement, Variable } from "./tree.ts";

const CONSTANT_WORDS = new Set(["const", "final", "readonly", "constexpr", "val", "let"]);
const DECLARING_WORDS = new Set(["val", "var", "let"]);
const GUARDED_BLOCKS = new Set(["using", "lock", "synchronized", "fixed"]);

export interface Declarator {
  /** How many tokens come before the name. */
  ahead: number;
  type: string | undefined;
  constant: boolean;
}

export abstract class BraceStatements extends BraceExpressions {
  /** Whether a declaration starts here: modifiers and a type, then a name. */
  protected declarator(): Declarator | undefined {
    if (this.dialect.namesFirst) {
      const { key } = this.token;
      return DECLARING_WORDS.has(key)
        ? { ahead: 1, type: undefined, constant: CONSTANT_WORDS.has(key) }
        : undefined;
    }
    let found: Declarator | undefined;
    for (
      let ahead = 0, type = this.typeAhead(0);
      type && ahead < 40;
      type = this.typeAhead(ahead)
    ) {
      ahead += type.length;
      const { kind, key } = this.peek(ahead);
      if (kind !== "name" || NOT_A_TYPE.has(key)) break;
      found = {
        ahead,
        type: type.name,
        constant: found?.constant || CONSTANT_WORDS.has(type.name),
      };
    }
    return found;
  }

  protected variables(declarator: Declarator): Variable[] {
    this.moveTo(this.index + declarator.ahead);
    const variables: Variable[] = [];
    do {
      while (this.accept("*"));
      const { name, key, start } = this.next();
      const variable: Variable = {
        name,
        key,
        type: declarator.type,
        constant: declarator.constant,
      };
      if (this.dialect.namesFirst && this.accept(":")) {
        const type = this.typeAhead(0);
        variable.type = type?.name;
        if (type) this.moveTo(this.index + type.length);
        else this.skip();
        this.accept("!");
      }
      while (!this.dialect.namesFirst && this.accept("["))
        (variable.dimensions ??= []).push(...this.items("]"));
      if (this.accept("=") || this.accept("by")) variable.value = this.expression();
      else if (!this.dialect.namesFirst && this.accept("(")) {
        variable.value = {
          kind: "new",
          type: variable.type ?? "",
          args: this.items(")"),
          initializers: [],
          start,
          end: this.end,
        };
      }
      if (variable.value?.kind === "new") variable.value.type ||= variable.type ?? "";
      variables.push(variable);
    } while (!this.dialect.namesFirst && this.accept(","));
    return variables;
  }

  #simple(into: Statement[]): void {
    const { start } = this.token;
    const declarator = this.declarator();
    if (declarator) {
      for (const variable of this.variables(declarator))
        into.push({ kind: "declare", variable, start, end: this.end });
      return;
    }
    do into.push({ kind: "expression", expression: this.expression(), start, end: this.end });
    while (!this.dialect.namesFirst && this.accept(","));
  }

  /** `(a)`, or Swift's `let a = b, c`, whose parts must all hold. */
  #test(): Expression {
    const { start } = this.token;
    const bracketed = !this.dialect.namesFirst || this.dialect.arrow !== undefined;
    if (bracketed && this.accept("("))
      return this.items(")").at(-1) ?? { kind: "unknown", start, end: this.end };
    this.inHeader = true;
    let test: Expression | undefined;
    do {
      while (DECLARING_WORDS.has(this.token.key) || this.is("case")) this.next();
      const right = this.is("{")
        ? ({ kind: "unknown", start, end: start } as const)
        : this.expression();
      test = test
        ? { kind: "binary", operator: "&&", left: test, right, start, end: this.end }
        : right;
    } while (this.accept(","));
    this.inHeader = false;
    return test;
  }

  protected statement(into: Statement[]): void {
    const { key, start } = this.token;
    if (this.accept(";") || this.is("}")) return;
    if (this.accept("{")) {
      for (const statement of this.block()) into.push(statement);
      return;
    }
    if (GUARDED_BLOCKS.has(key) && this.peek().key === "(") {
      this.moveTo(this.index + 2);
      this.#simple(into);
      this.accept(")");
      for (const statement of this.governed()) into.push(statement);
      return;
    }
    const compound = this.#compound(start);
    if (compound) into.push(compound);
    else {
      const jump = this.#jump(start);
      if (jump) into.push(jump);
      else this.#simple(into);
      this.accept(";");
    }
  }

  #jump(start: number): Statement | undefined {
    const { key } = this.token;
    if (
      key !== "return" &&
      key !== "break" &&
      key !== "continue" &&
      key !== "goto" &&
      key !== "throw"
    )
      return undefined;
    this.next();
    if (this.accept("@")) this.next();
    const bare = this.is(";") || this.is("}") || (this.dialect.lineEnds && this.token.startsLine);
    const value = bare ? undefined : this.expression();
    return key === "throw"
      ? { kind: "throw", value, start, end: this.end }
      : { kind: "jump", to: key, value, start, end: this.end };
  }

  #compound(start: number): Statement | undefined {
    if (this.accept("if")) {
      const test = this.#test();
      const body = this.governed();
      const otherwise = this.peek().key !== "->" && this.accept("else") ? this.governed() : [];
      return { kind: "if", test, body, otherwise, start, end: this.end };
    }
    if (this.dialect.namesFirst && this.accept("guard")) {
      const test = this.#test();
      this.accept("else");
      return { kind: "if", test, body: [], otherwise: this.governed(), start, end: this.end };
    }
    if (this.accept("while")) {
      const test = this.#test();
      return {
        kind: "loop",
        test,
        head: { start, end: this.end },
        body: this.governed(),
        start,
        end: this.end,
      };
    }
    if (this.accept("for") || this.accept("foreach")) {
      return {
        kind: "loop",
        ...this.#forHeader(),
        head: { start, end: this.end },
        body: this.governed(),
        start,
        end: this.end,
      };
    }
    if (this.accept("switch") || (this.dialect.namesFirst && this.accept("when")))
      return this.#switch(start);
    if (this.is("do") || (this.is("try") && (this.peek().key === "{" || !this.dialect.namesFirst)))
      return this.#doOrTry(start);
    if (this.token.kind !== "name" || this.peek().key !== ":") return undefined;
    const { key } = this.next();
    return { kind: "label", key, start, end: this.next().end };
  }

  #forHeader(): Loop {
    const bracketed = this.accept("(");
    const ahead = this.dialect.namesFirst ? 0 : (this.declarator()?.ahead ?? 0);
    if (this.dialect.namesFirst || ["in", ":"].includes(this.peek(ahead + 1).key)) {
      const variable = this.named(this.peek(ahead));
      this.until(
        () => this.is("in") || this.is(":") || this.is("{"),
        () => this.skip(),
      );
      this.next();
      const collection = bracketed ? this.expression() : this.#test();
      if (bracketed) this.items(")");
      return { each: { variable, collection } };
    }
    const setup: Statement[] = [];
    if (!this.is(";")) this.#simple(setup);
    this.accept(";");
    const test = this.is(";") ? undefined : this.expression();
    this.accept(";");
    return { setup, test, step: this.items(")") };
  }

  #doOrTry(start: number): Statement {
    const loops = this.next().key === "do";
    if (!loops && this.is("(")) this.skip();
    const body = this.governed();
    const head = this.token.start;
    if (loops && this.accept("while")) {
      const test = this.#test();
      const end = this.end;
      this.accept(";");
      return { kind: "loop", test, testsLast: true, head: { start: head, end }, body, start, end };
    }
    const handlers: Statement[] = [];
    while (this.accept("catch")) {
      this.until(
        () => this.is("{"),
        () => this.skip(),
      );
      for (const statement of this.governed()) handlers.push(statement);
    }
    return {
      kind: "try",
      body,
      handlers,
      cleanup: this.accept("finally") ? this.governed() : [],
      start,
      end: this.end,
    };
  }

  #switch(start: number): Statement {
    const arrows = this.peek(-1).key === "when";
    const subject = this.#test();
    const cases: Case[] = [];
    const startsCase = (): boolean =>
      this.is("case") || (this.is("default") && this.peek().key === ":");
    this.accept("{");
    this.until(
      () => this.is("}"),
      () => {
        if (arrows) {
          const tests = this.accept("else") && this.accept("->") ? [] : this.items("->");
          cases.push({ tests, body: this.governed() });
        } else if (startsCase()) {
          const tests: Expression[] = [];
          if (this.next().key === "case") {
            do tests.push(this.binary(1));
            while (this.accept(","));
          }
          this.accept(":");
          cases.push({ tests, body: this.statementsUntil(() => this.is("}") || startsCase()) });
        } else this.skip();
      },
    );
    this.accept("}");
    return {
      kind: "switch",
      subject,
      cases,
      fallsThrough: !this.dialect.namesFirst,
      start,
      end: this.end,
    };
  }
}
