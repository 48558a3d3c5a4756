import { Parser } from "./parser.ts";
import type { Expression, Statement, Variable } from "./tree.ts";

const IN_TYPE_ARGUMENTS = new Set([",", ".", "::", "?", "*", "[", "]", "&"]);
const LONGEST_TYPE = 40;
export const NOT_A_TYPE = new Set([
  "return",
  "new",
  "throw",
  "else",
  "goto",
  "delete",
  "await",
  "case",
  "in",
  "is",
  "as",
  "instanceof",
  "sizeof",
  "yield",
]);

/** What C, C++, C#, Java, Kotlin and Swift add to the common expressions, and their types. */
export abstract class BraceExpressions extends Parser {
  /** Set while a `{` would start the body of the statement, not a trailing closure. */
  protected inHeader = false;

  /** The members of `new Listener() { … }`, as functions. */
  protected abstract anonymousMembers(): Expression[];

  protected block(): Statement[] {
    const { inHeader } = this;
    this.inHeader = false;
    const body = this.statementsUntil(() => this.is("}"));
    this.accept("}");
    this.inHeader = inHeader;
    return body;
  }

  /** How many tokens the `<…>` that starts `ahead` takes, or 0 if it is a comparison. */
  protected typeArguments(ahead: number): number {
    if (this.peek(ahead).key !== "<") return 0;
    let depth = 0;
    for (let length = 0; length < LONGEST_TYPE; length++) {
      const { key, kind } = this.peek(ahead + length);
      if (key === "<") depth++;
      else if (key === ">" || key === ">>") depth -= key.length;
      else if (kind !== "name" && kind !== "number" && !IN_TYPE_ARGUMENTS.has(key)) return 0;
      if (depth <= 0) return length + 1;
    }
    return 0;
  }

  /** Looks at `const a::B<C>*[]` without moving: its length in tokens, and its last name. */
  protected typeAhead(from: number): { length: number; name: string } | undefined {
    let ahead = from;
    if (this.peek(ahead).kind !== "name" || NOT_A_TYPE.has(this.peek(ahead).key)) return undefined;
    while ([".", "::"].includes(this.peek(ahead + 1).key) && this.peek(ahead + 2).kind === "name")
      ahead += 2;
    const { name } = this.peek(ahead++);
    ahead += this.typeArguments(ahead);
    for (;;) {
      const { key, start } = this.peek(ahead);
      if (key === "[" && this.peek(ahead + 1).key === "]") ahead += 2;
      else if (key === "*" || key === "&" || (key === "?" && start === this.peek(ahead - 1).end))
        ahead++;
      else return { length: ahead - from, name };
    }
  }

  /** Reads `(Type a, b: Type = 1)`. The opening bracket has been read. */
  protected parameters(): Variable[] {
    const parameters: Variable[] = [];
    const ends = (): boolean => this.is(")") || this.is("{") || this.is(";");
    this.until(ends, () => {
      const names: Variable[] = [];
      let type: string | undefined;
      this.until(
        () => ends() || this.is(",") || this.is("="),
        () => {
          if (this.accept(":")) type = this.typeAhead(0)?.name ?? "";
          else if (this.is("<")) this.moveTo(this.index + this.typeArguments(0));
          else if (this.token.kind === "name" && type === undefined)
            names.push(this.named(this.next()));
          else this.skip();
        },
      );
      const value = this.accept("=") ? this.expression() : undefined;
      const last = names.at(-1);
      if (last && last.key !== "void")
        parameters.push({ ...last, type: type || names.at(-2)?.name, value });
      this.accept(",");
    });
    this.accept(")");
    return parameters;
  }

  #function(parameters: Variable[], start: number): Expression {
    const body: Statement[] = this.accept("{")
      ? this.block()
      : [{ kind: "jump", to: "return", value: this.expression(), start, end: this.end }];
    return { kind: "function", parameters, body, start, end: this.end };
  }

  /** `{ a, b -> … }` or `{ a, b in … }`. */
  #closure(): Expression {
    const { start } = this.next();
    let ahead = 0;
    while (
      ahead < LONGEST_TYPE &&
      this.peek(ahead).key !== "in" &&
      (this.peek(ahead).kind === "name" || /^[,:()[\]]$/.test(this.peek(ahead).key))
    )
      ahead++;
    const names = this.tokens
      .slice(this.index, this.index + ahead)
      .filter(({ kind }) => kind === "name");
    const declares = ["->", "in"].includes(this.peek(ahead).key) && names[0]?.key !== "for";
    if (declares) this.moveTo(this.index + ahead + 1);
    return {
      kind: "function",
      parameters: declares ? names.map((name) => this.named(name)) : [],
      body: this.block(),
      start,
      end: this.end,
    };
  }

  /** Kotlin's `if` and `when` as values. Any but the plainest `if` keeps its calls, in a function. */
  #choice(start: number): Expression {
    const body = this.governed();
    const [choice] = body;
    const span = { start, end: this.end };
    const valueOf = ([only, other]: Statement[]): Expression | undefined =>
      only?.kind === "expression" && !other ? only.expression : undefined;
    const [whenTrue, whenFalse] =
      choice?.kind === "if" ? [choice.body, choice.otherwise].map(valueOf) : [];
    return choice?.kind === "if" && whenTrue && whenFalse
      ? { kind: "conditional", test: choice.test, whenTrue, whenFalse, ...span }
      : { kind: "function", parameters: [], body, ...span };
  }

  #lambdaAhead(): boolean {
    for (let ahead = 1; ahead < LONGEST_TYPE; ahead++) {
      const { key } = this.peek(ahead);
      if (key === "(") return false;
      if (key === ")") return this.peek(ahead + 1).key === this.dialect.arrow;
    }
    return false;
  }

  #new(start: number): Expression {
    const type = this.typeAhead(0);
    this.moveTo(this.index + (type?.length ?? 0));
    const args = this.accept("(") ? this.items(")") : this.accept("[") ? this.items("]") : [];
    const declares =
      this.is("{") &&
      (this.peek().key === "@" ||
        (this.peek().kind === "name" && this.peek(2).kind === "name" && this.peek().key !== "new"));
    const initializers = this.accept("{")
      ? declares
        ? this.anonymousMembers()
        : this.items("}")
      : [];
    return { kind: "new", type: type?.name ?? "", args, initializers, start, end: this.end };
  }

  #cast(start: number): Expression | undefined {
    let ahead = 1;
    while (["const", "unsigned", "struct"].includes(this.peek(ahead).key)) ahead++;
    const type = this.typeAhead(ahead);
    const after = this.peek(ahead + (type?.length ?? 0) + 1);
    if (!type || this.peek(ahead + type.length).key !== ")" || after.kind === "end")
      return undefined;
    if ((after.kind === "symbol" && after.key !== "(") || this.dialect.precedence.has(after.key))
      return undefined;
    this.moveTo(this.index + ahead + type.length + 1);
    return { kind: "cast", type: type.name, operand: this.unary(), start, end: this.end };
  }

  protected ownOperand(): Expression | undefined {
    const { key, kind, start } = this.token;
    const { arrow, namesFirst } = this.dialect;
    if (namesFirst) {
      if (key === "{") return this.#closure();
      if (arrow && (key === "if" || key === "when")) return this.#choice(start);
      // Swift leaves out the type before a member: `.alert`.
      if (key === "." && this.peek().kind === "name") this.next();
      return undefined;
    }
    if (this.accept("new")) return this.#new(start);
    if (this.accept("delegate"))
      return this.#function(this.accept("(") ? this.parameters() : [], start);
    if (key === "async" && (this.peek().kind === "name" || this.peek().key === "(")) this.next();
    if (kind === "name" && this.peek().key === arrow) {
      const parameter = this.named(this.next());
      this.next();
      return this.#function([parameter], start);
    }
    if (!this.is("(")) return undefined;
    if (!this.#lambdaAhead()) return this.#cast(start);
    this.next();
    const parameters = this.parameters();
    this.next();
    return this.#function(parameters, start);
  }

  protected ownSuffix(operand: Expression): Expression | undefined {
    const generic = this.typeArguments(0);
    if (generic > 0 && ["(", "::"].includes(this.peek(generic).key)) {
      this.moveTo(this.index + generic);
      return operand;
    }
    const callable = operand.kind === "call" || "name" in operand;
    if (
      !this.dialect.trailingClosures ||
      this.inHeader ||
      !callable ||
      !this.is("{") ||
      this.token.startsLine
    )
      return undefined;
    const closure = this.#closure();
    const span = { start: operand.start, end: this.end };
    return operand.kind === "call"
      ? { ...operand, args: [...operand.args, closure], ...span }
      : { kind: "call", callee: operand, args: [closure], ...span };
  }
}
