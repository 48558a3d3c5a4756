import { dialectNamed } from "./dialect.ts";
import type { Parser } from "./parser.ts";
import { PascalStatements, ROUTINE_WORDS } from "./pascal-statements.ts";
import {
  CodeUnit,
  type Expression,
  type Routine,
  type Span,
  type Statement,
  type Variable,
} from "./tree.ts";

const SECTIONS = new Set(["const", "resourcestring", "var", "threadvar", "type"]);
const STRUCTURES = new Set(["class", "record", "object", "interface", "dispinterface"]);
const MODIFIERS = new Set(["const", "var", "out", "constref"]);

class PascalParser extends PascalStatements {
  #inInterface = false;

  protected within(range: Span): Parser {
    return new PascalParser(this.unit, range);
  }

  read(): void {
    const { unit } = this;
    this.until(
      () => false,
      () => {
        if (this.accept("interface")) this.#inInterface = true;
        else if (this.accept("implementation")) this.#inInterface = false;
        else if (this.accept("begin") || this.accept("initialization")) {
          for (const statement of this.block()) unit.main.push(statement);
        } else this.#declaration(unit.variables, undefined);
      },
    );
  }

  #declaration(variables: Variable[], outer: Routine | undefined): void {
    const { key } = this.token;
    if (ROUTINE_WORDS.has(key)) this.#routine(outer);
    else if (SECTIONS.has(key)) {
      this.next();
      this.#section(key, variables);
    }
  }

  #section(section: string, into: Variable[]): void {
    const declares = (): boolean =>
      this.is("[") ||
      this.is(";") ||
      (this.token.kind === "name" && ["=", ":", ",", "<"].includes(this.peek().key));
    this.until(
      () => !declares(),
      () => {
        if (this.token.kind !== "name") this.skip();
        else if (section === "type") this.#type();
        else into.push(...this.variables(section === "const" || section === "resourcestring"));
        // A procedural type ends with its calling convention.
        if (this.is(";") && this.peek(2).key === ";" && /call$|cdecl/.test(this.peek().key))
          this.moveTo(this.index + 2);
      },
    );
  }

  /** Moves past a type, and returns its last name outside any brackets. */
  #typeName(): string | undefined {
    let name: string | undefined;
    let generic = false;
    this.until(
      () => [";", "=", ":=", ")", "begin", "end", "var"].includes(this.token.key),
      () => {
        generic ||= this.is("<");
        if (this.token.kind === "name" && !generic) name = this.token.name;
        if (this.accept("record")) this.#members([]);
        else this.skip();
      },
    );
    return name;
  }

  protected variables(constant: boolean): Variable[] {
    const names = [this.named(this.next())];
    while (this.accept(",")) names.push(this.named(this.next()));
    const type = this.accept(":") ? this.#typeName() : undefined;
    const value = this.accept("=") || this.accept(":=") ? this.expression() : undefined;
    return names.map(({ name, key }) => ({ name, key, type, value, constant }));
  }

  #type(): void {
    const { name, key } = this.next();
    this.until(
      () => this.is("=") || this.is(">=") || this.is(";"),
      () => this.next(),
    );
    this.next();
    this.accept("packed");
    if (!STRUCTURES.has(this.token.key) || this.peek().key === "of") {
      this.#typeName();
      return;
    }
    const structure = this.next().key;
    if (!this.accept("abstract")) this.accept("sealed");
    const bases: string[] = [];
    if (this.accept("(")) {
      this.until(
        () => this.is(")") || this.is(";"),
        () => {
          const base = this.next();
          if (base.kind === "name" && !this.is(".")) bases.push(base.key);
        },
      );
      this.accept(")");
    }
    const forward = this.is(";") && bases.length === 0;
    const fields: Variable[] = [];
    if (!this.is(";")) this.#members(fields);
    if (structure === "class" && !forward)
      this.unit.classes.push({ name, key, bases, fields, unit: this.unit });
  }

  #members(fields: Variable[]): void {
    this.until(
      () => this.is("end") || this.is("implementation"),
      () => {
        const { key, kind } = this.token;
        if (key === "type" || key === "const") this.#declaration(fields, undefined);
        else if (ROUTINE_WORDS.has(key) || key === "property") this.#typeName();
        else if (kind === "name" && [":", ","].includes(this.peek().key))
          fields.push(...this.variables(false));
        else this.skip();
      },
    );
    this.accept("end");
  }

  #signature(): Variable[] {
    const parameters: Variable[] = [];
    if (this.accept("(")) {
      this.until(
        () => this.is(")") || this.is("begin"),
        () => {
          if (this.token.kind !== "name" || MODIFIERS.has(this.token.key)) this.skip();
          else parameters.push(...this.variables(false));
        },
      );
      this.accept(")");
    }
    if (this.accept(":")) this.#typeName();
    return parameters;
  }

  /** Local declarations, then the block. Undefined when the routine is only announced. */
  #body(outer: Routine | undefined): Statement[] | undefined {
    const { start } = this.token;
    const locals: Variable[] = [];
    const announces = (): boolean =>
      this.is("forward") || this.is("external") || this.is("implementation");
    // A method is never nested, so one that follows means that this routine had no body.
    const method = (): boolean => ROUTINE_WORDS.has(this.token.key) && this.peek(2).key === ".";
    this.until(
      () => this.is("begin") || this.is("asm") || announces() || method(),
      () => this.#declaration(locals, outer),
    );
    if (!this.is("begin") && !this.is("asm")) return undefined;
    const body = locals.map(
      (variable): Statement => ({ kind: "declare", variable, start, end: start }),
    );
    this.statement(body);
    return body;
  }

  protected anonymousRoutine(start: number): Expression {
    const parameters = this.#signature();
    return {
      kind: "function",
      parameters,
      body: this.#body(undefined) ?? [],
      start,
      end: this.end,
    };
  }

  #routine(outer: Routine | undefined): void {
    const { start } = this.next();
    let owner = outer?.owner;
    let { name, key } = this.next();
    for (;;) {
      if (this.is("<"))
        this.until(
          () => this.is(".") || this.is("(") || this.is(";"),
          () => this.next(),
        );
      if (!this.accept(".")) break;
      owner = key;
      ({ name, key } = this.next());
    }
    const parameters = this.#signature();
    if (this.#inInterface) return;
    const routine: Routine = {
      name,
      key,
      owner,
      parameters,
      body: [],
      outer,
      unit: this.unit,
      start,
      end: start,
    };
    const body = this.#body(routine);
    if (body) this.unit.routines.push(Object.assign(routine, { body, end: this.end }));
  }
}

/** Parses an Object Pascal unit or program. */
export function parsePascal(file: string, text: string): CodeUnit {
  const unit = new CodeUnit(file, text, dialectNamed("pascal"));
  new PascalParser(unit).read();
  return unit;
}
