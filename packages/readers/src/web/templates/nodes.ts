// The few nodes that every language is lowered to.
import type { Expression, Span, Statement } from "../../code/syntax/tree.ts";

export function nameOf(name: string, { start, end }: Span): Expression {
  return { kind: "name", name, key: name, start, end };
}

export function callOf(
  name: string,
  args: Expression[],
  { start, end }: Span,
): Expression & { kind: "call" } {
  return { kind: "call", callee: nameOf(name, { start, end }), args, start, end };
}

export function statementOf(expression: Expression): Statement {
  return { kind: "expression", expression, start: expression.start, end: expression.end };
}

export function printOf(value: Expression): Statement {
  return statementOf(callOf("#print", [value], value));
}
