// One tree for every language. A `key` is a name as its language compares it: lower case where the
// language ignores case. Operators are spelled as in C.
import type { Location } from "@screens/model";
import { lineFinder } from "../../source/lines.ts";
import type { Dialect } from "./dialect.ts";

/** Offsets into the file's text. */
export interface Span {
  start: number;
  end: number;
}

export type Expression = Span &
  (
    | { kind: "string"; value: string; character?: boolean }
    | { kind: "number"; value: number }
    | { kind: "name"; name: string; key: string }
    | { kind: "member"; object: Expression; name: string; key: string }
    /** `labels` names the arguments, where the call does. */
    | { kind: "call"; callee: Expression; args: Expression[]; labels?: (string | undefined)[] }
    | { kind: "index"; object: Expression; indexes: Expression[] }
    | { kind: "unary"; operator: string; operand: Expression; postfix?: boolean }
    | { kind: "binary"; operator: string; left: Expression; right: Expression }
    | { kind: "assign"; operator: string; target: Expression; value: Expression }
    | { kind: "conditional"; test: Expression; whenTrue: Expression; whenFalse: Expression }
    /** An array, set or initializer. */
    | { kind: "list"; items: Expression[] }
    /** A string with expressions inside. */
    | { kind: "template"; parts: Expression[] }
    | { kind: "new"; type: string; args: Expression[]; initializers: Expression[] }
    | { kind: "cast"; type: string; operand: Expression }
    | { kind: "function"; parameters: Variable[]; body: Statement[] }
    | { kind: "unknown" }
  );

export interface Variable {
  name: string;
  key: string;
  /** The last name of its type, without generic arguments or pointers. */
  type?: string | undefined;
  /** Its initial or default value. */
  value?: Expression | undefined;
  constant?: boolean;
  dimensions?: Expression[];
}

export interface Case {
  /** Empty for the default. */
  tests: Expression[];
  body: Statement[];
}

export type Statement = Span &
  (
    | { kind: "expression"; expression: Expression }
    | { kind: "declare"; variable: Variable }
    | { kind: "if"; test: Expression; body: Statement[]; otherwise: Statement[] }
    | { kind: "switch"; subject: Expression; cases: Case[]; fallsThrough: boolean }
    | ({ kind: "loop"; body: Statement[]; head: Span } & Loop)
    | { kind: "try"; body: Statement[]; handlers: Statement[]; cleanup: Statement[] }
    | { kind: "with"; subject: Expression; body: Statement[] }
    | { kind: "jump"; to: "return" | "break" | "continue" | "goto"; value?: Expression | undefined }
    | { kind: "throw"; value: Expression | undefined }
    | { kind: "label"; key: string }
  );

/** A counting loop is lowered to C's three parts. A loop over a collection has `each`. */
export interface Loop {
  setup?: Statement[];
  /** The loop goes on while this holds. */
  test?: Expression | undefined;
  step?: Expression[];
  testsLast?: boolean;
  each?: { variable: Variable; collection: Expression };
}

export interface Routine extends Span {
  name: string;
  key: string;
  /** The key of its class. */
  owner: string | undefined;
  parameters: Variable[];
  body: Statement[];
  /** The routine that it is declared inside. */
  outer?: Routine;
  /** The events of a `Handles` clause, as `btnSave.Click`. */
  handles?: string[];
  unit: CodeUnit;
}

export interface CodeClass {
  name: string;
  key: string;
  /** Keys: its base class, then any interfaces. */
  bases: string[];
  fields: Variable[];
  unit: CodeUnit;
}

/** A parsed source file. */
export class CodeUnit {
  readonly routines: Routine[] = [];
  /** Routines that it only announces, with default values that their definitions lack. */
  readonly prototypes: Pick<Routine, "key" | "owner" | "parameters">[] = [];
  readonly classes: CodeClass[] = [];
  /** Globals, constants and macros without parameters. */
  readonly variables: Variable[] = [];
  /** What runs outside any routine. */
  readonly main: Statement[] = [];
  /** The keys of its Basic modules, whose members are global. */
  readonly modules: string[] = [];
  /** The key of every name in the code, outside comments and strings. */
  names: ReadonlySet<string> = new Set();
  #lineOf: ((offset: number) => number) | undefined;

  constructor(
    readonly file: string,
    readonly text: string,
    readonly dialect: Dialect,
  ) {}

  keyOf(name: string): string {
    return this.dialect.ignoreCase ? name.toLowerCase() : name;
  }

  /** The source of a node, on one line. */
  quote({ start, end }: Span): string {
    return this.text
      .slice(start, end)
      .replace(/(?<!\s)\s*\n\s*/g, " ")
      .trim();
  }

  locate({ start }: Span): Location {
    this.#lineOf ??= lineFinder(this.text);
    return { file: this.file, line: this.#lineOf(start) };
  }
}

/** The expressions directly inside one. A function's body is statements, and is not among them. */
export function operandsOf(node: Expression): Expression[] {
  switch (node.kind) {
    case "member":
      return [node.object];
    case "call":
      return [node.callee, ...node.args];
    case "index":
      return [node.object, ...node.indexes];
    case "unary":
    case "cast":
      return [node.operand];
    case "binary":
      return [node.left, node.right];
    case "assign":
      return [node.target, node.value];
    case "conditional":
      return [node.test, node.whenTrue, node.whenFalse];
    case "list":
      return node.items;
    case "template":
      return node.parts;
    case "new":
      return [...node.args, ...node.initializers];
    default:
      return [];
  }
}

/** An expression and all inside it, outermost first. */
export function expressionsIn(node: Expression, found: Expression[] = []): Expression[] {
  found.push(node);
  for (const operand of operandsOf(node)) expressionsIn(operand, found);
  return found;
}

/** The last name of `a.b.c` or `a.b.c()`. */
export function lastNameOf(node: Expression): { name: string; key: string } | undefined {
  if (node.kind === "call") return lastNameOf(node.callee);
  return node.kind === "name" || node.kind === "member" ? node : undefined;
}

/** What runs, and is declared, outside any routine, as a routine without a name. */
export function outsideRoutines(unit: CodeUnit): Routine {
  return {
    name: "",
    key: "",
    owner: undefined,
    parameters: [],
    body: unit.main,
    unit,
    start: 0,
    end: 0,
  };
}
