import { BraceStatements } from "./brace-statements.ts";
import type { Dialect } from "./dialect.ts";
import type { Parser } from "./parser.ts";
import {
  type CodeClass,
  CodeUnit,
  type Expression,
  type Routine,
  type Span,
  type Statement,
  type Variable,
} from "./tree.ts";

const CLASS_WORDS = new Set(["class", "struct", "interface", "object", "extension", "protocol"]);
const NOT_A_BASE = new Set([
  "public",
  "private",
  "protected",
  "virtual",
  "extends",
  "implements",
  "final",
  "where",
  "constructor",
]);
const OBJECT_MACRO = /^\s*define\s+(\w+)[ \t]+(?=\S)/;
const LONGEST_HEADER = 60;

/** Finds the classes, routines, fields and constants of a file in a brace language. */
export class BraceParser extends BraceStatements {
  protected within(range: Span): Parser {
    return new BraceParser(this.unit, range);
  }

  read(): CodeUnit {
    const { unit } = this;
    for (const { start, end } of this.directives) {
      const [head, name] = OBJECT_MACRO.exec(unit.text.slice(start, end)) ?? [];
      if (!head || !name) continue;
      const value = this.within({ start: start + head.length, end }).expression();
      unit.variables.push({ name, key: name, value, constant: true });
    }
    // The braces of a namespace or an `extern "C"` are passed over like any stray token.
    this.until(
      () => false,
      () => this.member(undefined, unit.routines),
    );
    return unit;
  }

  protected anonymousMembers(): Expression[] {
    const routines: Routine[] = [];
    this.#members({ name: "", key: "", bases: [], fields: [], unit: this.unit }, routines);
    return routines.map(({ parameters, body, start, end }) => ({
      kind: "function",
      parameters,
      body,
      start,
      end,
    }));
  }

  #members(owner: CodeClass, routines: Routine[]): void {
    this.until(
      () => this.is("}"),
      () => (this.is("{") ? this.skip() : this.member(owner, routines)),
    );
    this.accept("}");
  }

  protected member(owner: CodeClass | undefined, routines: Routine[]): void {
    const fields = owner?.fields ?? this.unit.variables;
    const { key, kind, start } = this.token;
    if (key === "[" || key === "(") return this.skip();
    if (key === "@") return this.moveTo(this.index + 2);
    if (kind !== "name") return undefined;
    if (key === "namespace" || key === "using" || key === "import" || key === "package") {
      const line = this.index;
      return this.until(
        () => this.is("{") || this.is(";") || (this.index > line && this.token.startsLine),
        () => this.next(),
      );
    }
    if (key === "enum" && !this.dialect.namesFirst && this.#opensBody())
      return this.#enumeration(fields);
    if ((CLASS_WORDS.has(key) || key === "enum") && this.#opensBody())
      return this.#class(owner, routines);
    // `class Window;` announces a class, and declares no variable.
    if (CLASS_WORDS.has(key) && this.peek(2).key === ";" && key !== "object")
      return this.moveTo(this.index + 3);
    if (this.dialect.namesFirst) {
      if (
        this.accept("fun") ||
        this.accept("func") ||
        (key === "init" && this.peek().key === "(")
      ) {
        this.moveTo(this.index + this.typeArguments(0));
        return this.#routine(owner, routines, start);
      }
    }
    const declarator = this.declarator();
    // A modifier before `class` reads as a type, and is passed over.
    const words = this.tokens.slice(this.index + 1, this.index + (declarator?.ahead ?? 0) + 1);
    if (
      words.some(
        (word) => word.key !== "object" && (CLASS_WORDS.has(word.key) || word.key === "enum"),
      )
    )
      return undefined;
    const ahead = declarator?.ahead ?? 0;
    const name = this.typeAhead(ahead);
    if (!this.dialect.namesFirst && name && this.peek(ahead + name.length).key === "(") {
      this.moveTo(this.index + ahead);
      return this.#routine(owner, routines, start);
    }
    const variables = declarator ? this.variables(declarator) : [];
    fields.push(...variables);
    if (owner && variables[0] && this.dialect.arrow === "=>")
      this.#property(variables[0], owner, routines, start);
    return undefined;
  }

  /** The code in a C# property's accessors is a routine of the property's name. */
  #property({ name, key }: Variable, owner: CodeClass, routines: Routine[], start: number): void {
    const automatic = this.peek(2).key === ";";
    if (!this.is("=>") && (!this.is("{") || automatic)) return;
    const body: Statement[] =
      this.next().key === "{"
        ? this.block()
        : [{ kind: "jump", to: "return", value: this.expression(), start, end: this.end }];
    routines.push({
      name,
      key,
      owner: owner.key,
      parameters: [],
      body,
      unit: this.unit,
      start,
      end: this.end,
    });
  }

  /** Tells `struct A {` from `struct A a;` and from `class func`. */
  #opensBody(): boolean {
    // Kotlin's classes need no body, and their headers hold a whole constructor.
    if (this.dialect.namesFirst && this.is("class") && this.peek(-1).key !== "::")
      return this.peek().kind === "name" && !["func", "var", "let"].includes(this.peek().key);
    for (let ahead = 1; ahead < LONGEST_HEADER; ahead++) {
      const { key } = this.peek(ahead);
      if (key === "{") return true;
      const call = key === "(" && !this.dialect.namesFirst;
      if (call || key === ";" || key === "=" || key === "func" || (ahead === 1 && key === "var"))
        return false;
    }
    return false;
  }

  #enumeration(into: Variable[]): void {
    this.until(
      () => this.is("{"),
      () => this.next(),
    );
    this.next();
    let previous: Expression | undefined;
    for (const item of this.items("}")) {
      const target = item.kind === "assign" ? item.target : item;
      const { start, end } = item;
      const counted: Expression =
        !previous || previous.kind === "number"
          ? { kind: "number", value: (previous?.value ?? -1) + 1, start, end }
          : {
              kind: "binary",
              operator: "+",
              left: previous,
              right: { kind: "number", value: 1, start, end },
              start,
              end,
            };
      previous = item.kind === "assign" ? item.value : counted;
      if (target.kind === "name")
        into.push({ name: target.name, key: target.key, value: previous, constant: true });
    }
  }

  #class(outer: CodeClass | undefined, routines: Routine[]): void {
    const extension = this.next().key === "extension";
    const names: Variable[] = [];
    const bases: string[] = [];
    let inherits = false;
    const lacksBody = (): boolean =>
      this.dialect.namesFirst &&
      this.token.startsLine &&
      names.length > 0 &&
      !/^[:,({]$|^where$/.test(this.token.key) &&
      !/^[:,]$/.test(this.peek(-1).key);
    this.until(
      () => this.is("{") || lacksBody(),
      () => {
        const { key, kind } = this.token;
        inherits ||= key === ":" || key === "extends" || key === "implements";
        if (key === "<") this.moveTo(this.index + this.typeArguments(0));
        else if (kind !== "name" || NOT_A_BASE.has(key) || [".", "::"].includes(this.peek().key))
          this.skip();
        else if (inherits) bases.push(this.next().key);
        else names.push(this.named(this.next()));
      },
    );
    const hasBody = this.accept("{");
    const named = this.dialect.namesFirst ? names[0] : names.at(-1);
    // A companion object has no name: its members are those of the class around it.
    const declared =
      !named && outer
        ? outer
        : {
            name: "",
            key: "",
            ...named,
            bases: extension ? [] : bases,
            fields: [],
            unit: this.unit,
          };
    if (named) this.unit.classes.push(declared);
    if (hasBody) this.#members(declared, routines);
  }

  #routine(declared: CodeClass | undefined, routines: Routine[], start: number): void {
    let owner = declared?.key;
    let { name, key } = this.next();
    while (this.accept("::") || this.accept(".")) {
      owner = key;
      ({ name, key } = this.next());
    }
    this.moveTo(this.index + this.typeArguments(0));
    if (!this.accept("(")) return;
    const parameters = this.parameters();
    const bodyStarts = (): boolean => this.is("{") || this.is("=") || this.is("=>");
    // A macro such as BEGIN_MESSAGE_MAP(…) has no body, and a new line follows it.
    const continues =
      this.is(":") || this.is("throws") || this.is("where") || !this.token.startsLine;
    if (continues)
      this.until(
        () =>
          bodyStarts() ||
          this.is(";") ||
          this.is("}") ||
          (this.dialect.lineEnds && this.token.startsLine),
        () => this.skip(),
      );
    if (!bodyStarts()) {
      if (parameters.at(-1)?.value) this.unit.prototypes.push({ key, owner, parameters });
      return;
    }
    const body: Statement[] =
      this.next().key === "{"
        ? this.block()
        : [{ kind: "jump", to: "return", value: this.expression(), start, end: this.end }];
    routines.push({ name, key, owner, parameters, body, unit: this.unit, start, end: this.end });
  }
}

export function parseBraces(file: string, text: string, dialect: Dialect): CodeUnit {
  return new BraceParser(new CodeUnit(file, text, dialect)).read();
}
