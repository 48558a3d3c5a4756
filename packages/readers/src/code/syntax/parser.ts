import { isPast } from "../../source/limits.ts";
import { decimalIn } from "../../source/numbers.ts";
import type { Dialect } from "./dialect.ts";
import { type Lexed, lex, type Token } from "./lexer.ts";
import type { CodeUnit, Expression, Span, Statement } from "./tree.ts";

const CLOSERS = new Map(Object.entries({ "(": ")", "[": "]", "{": "}" }));
const ENDS_EXPRESSION = new Set([")", "]", "}", ",", ";", ":"]);

/**
 * A cursor over tokens, and the expressions that all dialects share. It never fails: what it cannot
 * read is `unknown`, and every loop moves on by at least one token. A grammar adds its statements.
 */
export abstract class Parser {
  protected readonly dialect: Dialect;
  protected readonly tokens: Token[];
  protected readonly directives: Span[];
  protected index = 0;
  protected token: Token;
  readonly #words: Lexed["words"];
  readonly #last: Token;
  #depth = 0;

  constructor(
    protected readonly unit: CodeUnit,
    range?: Span,
  ) {
    this.dialect = unit.dialect;
    const { tokens, directives, words } = lex(unit.text, unit.dialect, range);
    this.tokens = tokens;
    this.directives = directives;
    this.#words = words;
    if (isPast("tokens", this.tokens.length, unit.file)) this.tokens.pop();
    const end = range?.end ?? unit.text.length;
    this.#last = {
      kind: "end",
      key: "",
      name: "",
      start: end,
      end,
      startsLine: true,
      pieces: undefined,
      character: false,
    };
    this.token = this.peek(0);
    if (!range) unit.names = this.nameKeys();
  }

  protected nameKeys(): Set<string> {
    return new Set(Array.from(this.#words.values(), ({ key }) => key));
  }

  /** Reads one statement into the list. It need not move on. */
  protected abstract statement(into: Statement[]): void;
  /** A parser of the same grammar for a part of the text, such as a hole in a string. */
  protected abstract within(range: Span): Parser;
  /** An operand that only this grammar has, or undefined to leave it to the common rules. */
  protected abstract ownOperand(): Expression | undefined;
  /** Likewise for what may follow an operand. */
  protected abstract ownSuffix(operand: Expression): Expression | undefined;

  protected peek(ahead = 1): Token {
    return this.tokens[this.index + ahead] ?? this.#last;
  }

  protected moveTo(index: number): void {
    this.index = Math.min(index, this.tokens.length);
    this.token = this.peek(0);
  }

  protected next(): Token {
    const { token } = this;
    this.moveTo(this.index + 1);
    return token;
  }

  protected is(key: string): boolean {
    return this.token.key === key;
  }

  protected accept(key: string): boolean {
    if (this.token.key !== key) return false;
    this.next();
    return true;
  }

  protected done(): boolean {
    return this.token.kind === "end";
  }

  /** Where the last token that was read ends. */
  protected get end(): number {
    return this.tokens[this.index - 1]?.end ?? 0;
  }

  protected named({ name, key }: Token): { name: string; key: string } {
    return { name, key };
  }

  /** Moves past one token or, from an opening bracket, past all that it encloses. */
  protected skip(): void {
    const open = this.next().key;
    const close = CLOSERS.get(open);
    for (let depth = close ? 1 : 0; depth > 0 && !this.done();) {
      const { key } = this.next();
      depth += key === open ? 1 : key === close ? -1 : 0;
    }
  }

  /** The rest of such a construct is `unknown`, so that no walk of the tree runs out of stack. */
  #isTooDeep(depth: number): boolean {
    return isPast("codeNesting", depth, this.unit.file);
  }

  /** Repeats `read` until `stops`, and always moves on. */
  protected until(stops: () => boolean, read: () => void): void {
    const tooDeep = this.#isTooDeep(++this.#depth);
    while (!this.done() && !stops()) {
      const { index } = this;
      if (!tooDeep) read();
      if (index === this.index) this.next();
    }
    this.#depth--;
  }

  protected statementsUntil(stops: () => boolean): Statement[] {
    const body: Statement[] = [];
    this.until(stops, () => this.statement(body));
    // A copy has no spare room, and most blocks are short.
    return body.slice();
  }

  /** The one statement, or block, that a condition or a loop governs. */
  protected governed(): Statement[] {
    const body: Statement[] = [];
    if (!this.#isTooDeep(++this.#depth)) this.statement(body);
    this.#depth--;
    return body;
  }

  /** Reads `a, label: b` up to the closer. The opening bracket has been read. */
  protected items(closer: string, labels: (string | undefined)[] = []): Expression[] {
    const items: Expression[] = [];
    const abandoned = (): boolean =>
      this.dialect.reservedWords.has(this.token.key) || (closer !== "}" && this.is("}"));
    this.until(
      () => this.is(closer) || abandoned(),
      () => {
        if (this.token.kind === "name" && this.peek().key === ":" && !this.dialect.bareCalls) {
          labels[items.length] = this.next().key;
          this.next();
        }
        items.push(this.expression());
        // What is left of this item is not understood, but may hold calls and brackets.
        this.until(
          () => this.is(",") || this.is(";") || this.is(closer) || abandoned(),
          () => this.expression(),
        );
        if (!this.accept(",")) this.accept(";");
      },
    );
    this.accept(closer);
    return items;
  }

  #continues(): boolean {
    return !(this.dialect.lineEnds && this.token.startsLine);
  }

  #spelled(): string {
    const { key } = this.next();
    return this.dialect.spelled.get(key) ?? key;
  }

  expression(): Expression {
    const target = this.binary(1);
    const { start } = target;
    if (this.#isTooDeep(this.#depth)) return target;
    this.#depth++;
    let result = target;
    if (!this.dialect.namesFirst || this.unit.text[this.token.start - 1] === " ") {
      if (this.accept("?")) {
        const whenTrue = this.expression();
        this.accept(":");
        const whenFalse = this.expression();
        result = { kind: "conditional", test: target, whenTrue, whenFalse, start, end: this.end };
      }
    }
    if (this.dialect.assignment.includes(this.token.key)) {
      const operator = this.#spelled();
      result = { kind: "assign", operator, target, value: this.expression(), start, end: this.end };
    }
    this.#depth--;
    return result;
  }

  protected binary(loosest: number): Expression {
    const { start } = this.token;
    let left = this.unary();
    for (let length = 1; ; length++) {
      const level = this.dialect.precedence.get(this.token.key) ?? 0;
      const leads = this.is("&&") || this.is("||") || this.is("?:");
      if (level < loosest || !(leads || this.#continues())) return left;
      let operator = this.#spelled();
      if (operator === "as" && !this.accept("?")) this.accept("!");
      const matches = operator === "is" && this.dialect.infixWords.includes("is");
      if (matches && this.accept("not")) operator = "is not";
      const right = this.binary(level + 1);
      // The variable that a pattern declares: `item is Order order`.
      if (matches && /^[a-z_]\w*$/i.test(this.token.key) && /^(\)|&&|\|\|)$/.test(this.peek().key))
        this.next();
      if (matches && right.kind === "name" && right.key === "null")
        operator = operator === "is" ? "==" : "!=";
      const { end } = this;
      if (isPast("chain", length, this.unit.file))
        [left, length] = [{ kind: "unknown", start, end }, 0];
      else if (operator === "as" && "name" in right)
        left = { kind: "cast", type: right.name, operand: left, start, end };
      else left = { kind: "binary", operator, left, right, start, end };
    }
  }

  protected unary(): Expression {
    while (this.dialect.prefixWords.includes(this.token.key)) {
      this.next();
      if (!this.accept("?")) this.accept("!");
    }
    const { start } = this.token;
    if (this.#isTooDeep(++this.#depth)) {
      this.#depth--;
      return { kind: "unknown", start, end: this.next().end };
    }
    let result: Expression;
    if (this.dialect.prefix.includes(this.token.key)) {
      const operator = this.#spelled();
      const operand = this.unary();
      const { end } = this;
      if (operator === "-" && operand.kind === "number")
        result = { kind: "number", value: -operand.value, start, end };
      else result = operator === "::" ? operand : { kind: "unary", operator, operand, start, end };
    } else result = this.#suffixed(this.ownOperand() ?? this.#operand());
    this.#depth--;
    return result;
  }

  #suffixed(operand: Expression): Expression {
    const { start } = operand;
    let node = operand;
    for (let length = 0; !isPast("chain", length, this.unit.file); length++) {
      const own = this.ownSuffix(node);
      if (own) node = own;
      else if (this.dialect.member.includes(this.token.key) && this.peek().kind === "name") {
        this.next();
        const { name, key } = this.next();
        node = { kind: "member", object: node, name, key, start, end: this.end };
      } else if (!this.#continues()) break;
      else if (this.accept("(")) {
        const labels: (string | undefined)[] = [];
        node = {
          kind: "call",
          callee: node,
          args: this.items(")", labels),
          labels,
          start,
          end: this.end,
        };
      } else if (this.accept("["))
        node = { kind: "index", object: node, indexes: this.items("]"), start, end: this.end };
      else if (this.dialect.postfix.includes(this.token.key)) {
        const operator = this.#spelled();
        const counts = operator === "++" || operator === "--";
        if (counts)
          node = { kind: "unary", operator, operand: node, postfix: true, start, end: this.end };
      } else break;
    }
    return node;
  }

  #operand(): Expression {
    const { kind, key, start, end } = this.token;
    if (kind === "string") return this.#string();
    if (kind === "end" || ENDS_EXPRESSION.has(key) || this.dialect.reservedWords.has(key)) {
      return { kind: "unknown", start, end: start };
    }
    const { name } = this.next();
    if (kind === "name") return { kind: "name", name, key, start, end };
    if (kind === "number") {
      const prefix = this.dialect.hexPrefixes.find((hex) => name.startsWith(hex));
      const value = prefix
        ? Number.parseInt(name.slice(prefix.length), 16)
        : decimalIn(name.replaceAll("_", ""));
      return { kind: "number", value, start, end };
    }
    const closer = CLOSERS.get(key);
    if (!closer) return { kind: "unknown", start, end };
    const items = this.items(closer);
    const [only] = items;
    // The brackets belong to the span, so that a quoted condition is balanced.
    if (key === "(" && only && items.length === 1)
      return Object.assign(only, { start, end: this.end });
    return { kind: "list", items, start, end: this.end };
  }

  /** Strings that follow each other are one. */
  #string(): Expression {
    const { start, character } = this.token;
    const parts: Expression[] = [];
    let value = "";
    do {
      for (const piece of this.next().pieces ?? []) {
        if (typeof piece === "string") value += piece;
        else {
          parts.push({ kind: "string", value, start, end: start }, this.within(piece).expression());
          value = "";
        }
      }
    } while (this.token.kind === "string" && this.#continues());
    const last: Expression = { kind: "string", value, character, start, end: this.end };
    return parts.length === 0
      ? last
      : { kind: "template", parts: [...parts, last], start, end: this.end };
  }
}
