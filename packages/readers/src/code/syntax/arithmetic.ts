import type { Expression } from "./tree.ts";

const OPERATIONS = new Map<string, (left: number, right: number) => number>([
  ["+", (left, right) => left + right],
  ["-", (left, right) => left - right],
  ["*", (left, right) => left * right],
  ["/", (left, right) => (right === 0 ? 0 : Math.trunc(left / right))],
  ["%", (left, right) => (right === 0 ? 0 : left % right)],
  ["<<", (left, right) => left << right],
  [">>", (left, right) => left >> right],
  ["|", (left, right) => left | right],
  ["&", (left, right) => left & right],
  ["^", (left, right) => left ^ right],
  ["==", (left, right) => Number(left === right)],
  ["!=", (left, right) => Number(left !== right)],
  ["<", (left, right) => Number(left < right)],
  [">", (left, right) => Number(left > right)],
  ["<=", (left, right) => Number(left <= right)],
  [">=", (left, right) => Number(left >= right)],
  ["&&", (left, right) => Number(left !== 0 && right !== 0)],
  ["||", (left, right) => Number(left !== 0 || right !== 0)],
]);

export function operate(operator: string, left: number, right: number): number | undefined {
  return OPERATIONS.get(operator)?.(left, right);
}

/** The value of whole-number arithmetic. `other` is asked for names, calls and the like. */
export function numberOf(
  node: Expression | undefined,
  other: (node: Expression) => number | undefined = () => undefined,
): number | undefined {
  if (!node) return undefined;
  switch (node.kind) {
    case "number":
      return node.value;
    case "cast":
      return numberOf(node.operand, other);
    case "unary": {
      const value = numberOf(node.operand, other);
      if (value === undefined) return undefined;
      return { "-": -value, "+": value, "!": Number(value === 0), "~": ~value }[node.operator];
    }
    case "binary": {
      const [left, right] = [numberOf(node.left, other), numberOf(node.right, other)];
      if (left === undefined || right === undefined) return undefined;
      return operate(node.operator, left, right);
    }
    case "conditional": {
      const test = numberOf(node.test, other);
      return test === undefined ? test : numberOf(test ? node.whenTrue : node.whenFalse, other);
    }
    default:
      return other(node);
  }
}
