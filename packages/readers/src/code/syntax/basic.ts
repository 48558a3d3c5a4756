import { BasicStatements } from "./basic-statements.ts";
import { dialectNamed } from "./dialect.ts";
import type { Parser } from "./parser.ts";
import { type CodeClass, CodeUnit, type Routine, type Span, type Variable } from "./tree.ts";

const MODIFIERS = new Set(
  `public private protected friend global shared static partial overrides overridable overloads
  notoverridable mustinherit notinheritable shadows readonly writeonly withevents default async
  iterator dim widening narrowing`.split(/\s+/),
);
const BODILESS = new Set(
  "declare delegate event mustoverride implements imports option attribute namespace".split(" "),
);

/** Where a file's code belongs when the language does not say it in the code. */
export interface BasicModule {
  /** The whole file is this class, as a VB6 form is. */
  className?: string;
  base?: string;
  /** The whole file is this module. */
  moduleName?: string;
  /** The offset at which the code starts. */
  from?: number;
}

class BasicParser extends BasicStatements {
  protected within(range: Span): Parser {
    return new BasicParser(this.unit, range);
  }

  read({ className, base, moduleName }: BasicModule): void {
    const { unit } = this;
    unit.names = this.nameKeys();
    if (moduleName) unit.modules.push(moduleName.toLowerCase());
    const owner = className === undefined ? undefined : this.#declare(className);
    if (base) owner?.bases.push(base.toLowerCase());
    this.until(
      () => false,
      () => this.#member(owner),
    );
  }

  #declare(name: string): CodeClass {
    const declared = { name, key: name.toLowerCase(), bases: [], fields: [], unit: this.unit };
    this.unit.classes.push(declared);
    return declared;
  }

  #members(word: string, read: () => void): void {
    this.until(() => this.is("end") && this.peek().key === word, read);
    this.closes(word);
  }

  #member(owner: CodeClass | undefined): void {
    this.skipAttributes();
    const { start } = this.token;
    const fields = owner?.fields ?? this.unit.variables;
    const first = this.index;
    let constant = false;
    while (MODIFIERS.has(this.token.key) && /^[a-z_[]/.test(this.peek().key))
      constant = this.next().key === "readonly" || constant;
    const { key } = this.token;
    const named =
      (this.peek().kind === "name" || this.peek().key === "[") && !this.peek().startsLine;
    if (named && (key === "sub" || key === "function")) {
      this.next();
      this.#routine(owner, start, key === "function");
    } else if (named && key === "property") this.#property(owner, start);
    else if (named && /^(class|structure|type|module)$/.test(key)) {
      this.next();
      const name = this.typeName();
      if (key === "module") this.unit.modules.push(name.toLowerCase());
      const declared = key === "module" ? undefined : this.#declare(name);
      this.#members(key, () =>
        key === "type" ? declared?.fields.push(this.variable()) : this.#member(declared),
      );
    } else if (named && key === "enum") this.#enumeration(fields);
    else if (named && key === "interface") this.#members(key, () => this.next());
    else if (key === "operator") {
      this.skipLine();
      this.body();
    } else if (owner && this.accept("inherits")) owner.bases.unshift(this.typeName().toLowerCase());
    else if (named && BODILESS.has(key)) {
      this.next();
      while (!this.token.startsLine) this.skip();
    } else if (this.accept("const")) fields.push(...this.variables(true));
    else if (this.index > first) fields.push(...this.variables(constant));
    else this.statement(this.unit.main);
  }

  #enumeration(into: Variable[]): void {
    this.next();
    this.skipLine();
    let value = -1;
    this.#members("enum", () => {
      this.skipAttributes();
      if (this.token.kind !== "name" && !this.is("[")) return;
      const { start, end } = this.token;
      const item = this.variable(true);
      value = item.value?.kind === "number" ? item.value.value : value + 1;
      into.push({ ...item, value: item.value ?? { kind: "number", value, start, end } });
    });
  }

  #routine(
    owner: CodeClass | undefined,
    start: number,
    gives: boolean,
    { name, key } = this.identifier(),
  ): void {
    const parameters = this.parameters();
    const handles: string[] = [];
    while (!this.token.startsLine && !this.is(":") && !this.is("handles")) this.skip();
    if (this.accept("handles")) {
      do handles.push(this.unit.quote(this.unary()));
      while (this.accept(","));
    }
    this.functionKey = gives ? key : undefined;
    const body = this.body();
    this.functionKey = undefined;
    const { unit, end } = this;
    const routine: Routine = { name, key, owner: owner?.key, parameters, body, unit, start, end };
    unit.routines.push(handles.length > 0 ? { ...routine, handles } : routine);
  }

  /** VB6 writes `Property Get Name`. VB.NET declares a field, with or without `Get` and `Set` blocks. */
  #property(owner: CodeClass | undefined, start: number): void {
    this.next();
    if (
      /^(get|let|set)$/.test(this.token.key) &&
      !this.peek().startsLine &&
      this.peek().key !== "as"
    )
      return this.#routine(owner, start, this.next().key === "get");
    const variable = this.variable();
    (owner?.fields ?? this.unit.variables).push(variable);
    this.skipLine();
    for (;;) {
      const ahead = MODIFIERS.has(this.token.key) ? 1 : 0;
      const { key } = this.peek(ahead);
      if (key !== "get" && key !== "set") break;
      this.moveTo(this.index + ahead + 1);
      this.#routine(owner, start, key === "get", variable);
    }
    this.closes("property");
  }
}

/** Parses VB6, VB.NET or VBScript. What stands outside any routine goes to the unit's `main`. */
export function parseBasic(
  file: string,
  text: string,
  dialect: "vb6" | "vbnet" | "vbscript",
  module: BasicModule = {},
): CodeUnit {
  const unit = new CodeUnit(file, text, dialectNamed(dialect));
  new BasicParser(unit, { start: module.from ?? 0, end: text.length }).read(module);
  return unit;
}
