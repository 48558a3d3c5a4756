// The languages that stand between `<%` and `%>`. Each parses a text with the offsets of the file.
import { parseBasic } from "../../code/syntax/basic.ts";
import { BraceParser } from "../../code/syntax/braces.ts";
import { type Dialect, dialectNamed } from "../../code/syntax/dialect.ts";
import { CodeUnit, type Expression, type Span, type Statement } from "../../code/syntax/tree.ts";
import { lowerScript } from "../script/lower.ts";

export interface Host {
  dialect: Dialect;
  /** What ends a statement. */
  terminator: string;
  /** `declarations` are the ranges that hold members and no statements. They are blank in `code`. */
  statements(unit: CodeUnit, code: string, declarations: Span[]): Statement[];
}

class Scriptlets extends BraceParser {
  all(): Statement[] {
    return this.statementsUntil(() => false);
  }
}

export function braceExpression(unit: CodeUnit, range: Span): Expression {
  return new BraceParser(unit, range).expression();
}

export function braces(name: "java" | "csharp"): Host {
  const dialect = dialectNamed(name);
  return {
    dialect,
    terminator: ";",
    statements(unit, code, declarations) {
      for (const range of declarations) new BraceParser(unit, range).read();
      return new Scriptlets(new CodeUnit(unit.file, code, dialect), {
        start: 0,
        end: code.length,
      }).all();
    },
  };
}

function withDeclarations({ text }: CodeUnit, code: string, declarations: Span[]): string {
  return declarations.reduce(
    (whole, { start, end }) =>
      `${whole.slice(0, start - 1)}\n${text.slice(start, end)}\n${whole.slice(end + 1)}`,
    code,
  );
}

export function basic(name: "vbscript" | "vbnet"): Host {
  return {
    dialect: dialectNamed(name),
    terminator: "\n",
    statements(unit, code, declarations) {
      const parsed = parseBasic(unit.file, withDeclarations(unit, code, declarations), name);
      unit.routines.push(...parsed.routines.map((routine) => ({ ...routine, unit })));
      unit.classes.push(...parsed.classes.map((type) => ({ ...type, unit })));
      const constants = parsed.variables
        .filter(({ value }) => value)
        .map((variable): Statement => ({ kind: "declare", variable, start: 0, end: 0 }));
      return [...constants, ...parsed.main];
    },
  };
}

export function jscript(): Host {
  return {
    dialect: dialectNamed("javascript"),
    terminator: ";",
    statements: (unit, code, declarations) =>
      lowerScript(unit, withDeclarations(unit, code, declarations)).main,
  };
}
