import { Parser } from "./parser.ts";
import type { Expression, Variable } from "./tree.ts";

const CASTS = new Set(["ctype", "directcast", "trycast"]);
const PASSING_WORDS = new Set(["byval", "byref", "optional", "paramarray"]);
const DEEPEST_WITH = 8;

/** What Basic adds to the common expressions. Round brackets both call and index. */
export abstract class BasicExpressions extends Parser {
  /** The subjects of the `With` blocks around, outermost first. */
  protected readonly subjects: Expression[] = [];
  /** The key of the function being read, whose name holds its result. */
  protected functionKey: string | undefined;
  /** The index of the bracket that opened the arguments that were read last. */
  protected lastBracket = 0;

  /** What follows `Sub` or `Function` in an expression. */
  protected abstract lambda(start: number): Expression;

  protected endsStatement(): boolean {
    return this.token.startsLine || this.is(":") || this.is("else") || this.is("end");
  }

  /** `Name`, or `[Name]` where the name is a keyword. */
  protected identifier(): { name: string; key: string } {
    if (!this.is("[")) return this.named(this.next());
    const { start } = this.next();
    while (!this.token.startsLine && !this.accept("]")) this.next();
    const name = this.unit.text.slice(start + 1, this.end - 1);
    return { name, key: name.toLowerCase() };
  }

  /** Moves past `A.B(Of C)?`, and returns its last name. */
  protected typeName(): string {
    let { name } = this.identifier();
    while (!this.token.startsLine && this.accept(".")) ({ name } = this.identifier());
    if (this.is("(") && this.peek().key === "of") this.skip();
    this.accept("?");
    return name;
  }

  /** Reads `a, , name:=b`. An argument that is left out is `unknown`. */
  protected arguments(closer?: string): { args: Expression[]; labels: (string | undefined)[] } {
    const args: Expression[] = [];
    const labels: (string | undefined)[] = [];
    if (closer && this.accept(closer)) return { args, labels };
    do {
      if (this.peek().key === ":=") {
        labels[args.length] = this.next().key;
        this.next();
      }
      args.push(this.expression());
      // The rest of a query or of `1 To 5`. Only VB.NET breaks a line inside brackets.
      while (closer && !this.is(",") && !this.is(closer) && !this.token.startsLine) this.skip();
    } while (this.accept(","));
    if (closer) this.accept(closer);
    return { args: args.slice(), labels };
  }

  /** `a(5) As New T = value`. */
  protected variable(constant = false): Variable {
    const { start } = this.token;
    const { name, key } = this.identifier();
    const variable: Variable = { name, key, constant };
    if (!this.token.startsLine && this.accept("(")) variable.dimensions = this.arguments(")").args;
    this.accept("?");
    if (this.accept("as")) {
      if (this.accept("new")) {
        const created = this.#new(start);
        variable.value = created;
        variable.type = created.type;
      } else variable.type = this.typeName();
      while (!this.token.startsLine && this.is("(")) this.skip();
      if (this.accept("*")) this.next();
    }
    if (this.accept("=")) variable.value = this.expression();
    return variable;
  }

  protected parameters(): Variable[] {
    const parameters: Variable[] = [];
    if (this.is("(") && this.peek().key === "of") this.skip();
    if (this.token.startsLine || !this.accept("(") || this.accept(")")) return parameters;
    do {
      this.skipAttributes();
      const optional = this.is("optional") || this.is("paramarray");
      while (PASSING_WORDS.has(this.token.key)) this.next();
      const { start } = this.token;
      const parameter = this.variable();
      if (optional) parameter.value ??= { kind: "string", value: "", start, end: start };
      parameters.push(parameter);
    } while (this.accept(","));
    this.accept(")");
    return parameters;
  }

  protected skipAttributes(): void {
    while (this.accept("<")) {
      while (!this.done() && !this.accept(">") && !this.is("end")) this.skip();
    }
  }

  /** `{.Text = "a"}`, whose members belong to the new object. */
  #initializers(): Expression[] {
    const found: Expression[] = [];
    this.accept("{");
    do {
      this.accept("key");
      if (!this.accept(".")) break;
      const { start } = this.token;
      const target: Expression = { kind: "name", ...this.identifier(), start, end: this.end };
      this.accept("=");
      const value = this.expression();
      found.push({ kind: "assign", operator: "=", target, value, start, end: this.end });
    } while (this.accept(","));
    this.accept("}");
    return found;
  }

  #new(start: number): Expression & { kind: "new" } {
    const type = this.is("with") ? "" : this.typeName();
    const follows = (key: string): boolean => !this.token.startsLine && this.accept(key);
    const args = follows("(") ? this.arguments(")").args : [];
    follows("from");
    const initializers = follows("with")
      ? this.#initializers()
      : follows("{")
        ? this.arguments("}").args
        : [];
    return { kind: "new", type, args, initializers, start, end: this.end };
  }

  /** `a.b`, or `a!b`, which is short for `a.Item("b")`. */
  #member(object: Expression, start: number): Expression {
    const bang = this.next().key === "!";
    const from = this.token.start;
    const { name, key } = this.identifier();
    const { end } = this;
    if (!bang) return { kind: "member", object, name, key, start, end };
    const callee: Expression = { kind: "member", object, name: "Item", key: "item", start, end };
    const field: Expression = { kind: "string", value: name, start: from, end };
    return { kind: "call", callee, args: [field], labels: [], start, end };
  }

  protected ownOperand(): Expression | undefined {
    const { key, start, end } = this.token;
    const following = this.peek();
    if (key === "." && following.kind === "number") {
      this.next();
      const value = Number.parseFloat(`.${this.next().name}`);
      return { kind: "number", value, start, end: this.end };
    }
    if (key === "." || key === "!") {
      const subject = this.subjects.length > DEEPEST_WITH ? undefined : this.subjects.at(-1);
      return this.#member(subject ?? { kind: "unknown", start, end: start }, start);
    }
    if (key === "[") return { kind: "name", ...this.identifier(), start, end: this.end };
    if (this.accept("new")) return this.#new(start);
    if (this.accept("{"))
      return { kind: "list", items: this.arguments("}").args, start, end: this.end };
    if (this.accept("not")) {
      // `Not a = b` negates the comparison.
      const operand = this.binary(this.dialect.precedence.get("=") ?? 1);
      return { kind: "unary", operator: "!", operand, start, end: this.end };
    }
    if (following.key !== "(" || following.startsLine) {
      if (key !== this.functionKey) return undefined;
      return {
        kind: "name",
        ...this.named(this.next()),
        key: this.dialect.result ?? key,
        start,
        end,
      };
    }
    if (key === "sub" || key === "function") return this.lambda(start);
    if (key !== "if" && !CASTS.has(key)) return undefined;
    this.moveTo(this.index + 2);
    const [first, second, third] = this.arguments(")").args;
    const span = { start, end: this.end };
    if (!first || !second) return { kind: "unknown", ...span };
    if (key !== "if") {
      const type = second.kind === "call" ? second.callee : second;
      return { kind: "cast", type: "name" in type ? type.name : "", operand: first, ...span };
    }
    return third
      ? { kind: "conditional", test: first, whenTrue: second, whenFalse: third, ...span }
      : { kind: "binary", operator: "??", left: first, right: second, ...span };
  }

  protected ownSuffix(operand: Expression): Expression | undefined {
    if (this.token.startsLine) return undefined;
    const { start } = operand;
    const touches = this.token.start === this.end;
    // `"a"c` is a character, and `a?.b` a member that may be missing.
    if (touches && (this.is("?") || (operand.kind === "string" && this.is("c")))) {
      this.next();
      return { ...operand, end: this.end };
    }
    // After a space, a dot starts an argument: `MsgBox .Text`.
    const joined = touches || (this.peek(-1).key === ")" && this.is("."));
    if (joined && (this.is(".") || this.is("!"))) return this.#member(operand, start);
    if (!this.is("(")) return undefined;
    if (this.peek().key === "of") {
      this.skip();
      return operand;
    }
    const bracket = this.index;
    this.next();
    const { args, labels } = this.arguments(")");
    this.lastBracket = bracket;
    return { kind: "call", callee: operand, args, labels, start, end: this.end };
  }
}
