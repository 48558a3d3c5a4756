// Operators over values that may be unknown. An unknown result keeps what it would be on a first
// visit, and what it checks of the user's input.
import type { Check } from "./marks.ts";
import {
  checksOf,
  fieldOf,
  isKnown,
  isUnknown,
  truthOf,
  type Unknown,
  usualOf,
  type Value,
} from "./values.ts";

const ORDERINGS = new Set(["<", ">", "<=", ">="]);

function looselyEqual(left: Value, right: Value): boolean {
  if (typeof left === "boolean" || typeof right === "boolean" || left === null || right === null)
    return truthOf(left) === truthOf(right);
  return String(left) === String(right);
}

function compute(
  operator: string,
  left: Value | undefined,
  right: Value | undefined,
): Value | undefined {
  const [first, second] = [truthOf(left), truthOf(right)];
  if (operator === "&&")
    return first === false || second === false ? false : first && second && right;
  if (operator === "||")
    return first ? left : first === false && second !== undefined ? right : second || undefined;
  if (operator === "!=" || operator === "!==") {
    const same = compute(operator.replace("!", "="), left, right);
    return same === undefined ? undefined : !same;
  }
  if (!isKnown(left) || !isKnown(right)) {
    const isBlank = (side: Value | undefined): boolean => side === "" || side === null;
    const differs = (first && isBlank(right)) || (second && isBlank(left));
    return operator.startsWith("==") && differs ? false : undefined;
  }
  if (operator === "==") return looselyEqual(left, right);
  if (operator === "===") return left === right;
  const [a, b] = [Number(left), Number(right)];
  if (Number.isNaN(a + b)) return undefined;
  switch (operator) {
    case "<":
      return a < b;
    case ">":
      return a > b;
    case "<=":
      return a <= b;
    case ">=":
      return a >= b;
    case "+":
      return a + b;
    case "-":
      return a - b;
    case "*":
      return a * b;
    case "/":
      return b ? a / b : undefined;
    case "%":
      return b ? a % b : undefined;
    default:
      return undefined;
  }
}

function checksIn(operator: string, left: Value, right: Value): Check[] | undefined {
  if (operator === "&&" || operator === "||")
    return [...(checksOf(left) ?? []), ...(checksOf(right) ?? [])];
  const field = fieldOf(left) ?? fieldOf(right);
  const equality = /^[=!]=/.test(operator);
  if (field === undefined || !(equality || ORDERINGS.has(operator))) return undefined;
  const other = fieldOf(left) === undefined ? left : right;
  const measures = isUnknown(left) && left.measures;
  const isBlank = other === "" || other === null || (measures && other === 0);
  if (isBlank || (measures && other === 1 && operator === "<"))
    return [{ field, rule: "required", failsWhen: /^(==|<)/.test(operator) }];
  if (measures) return [{ field, rule: "length" }];
  if (fieldOf(other) !== undefined) return [{ field, rule: "compare" }];
  // Comparing with a word picks what to do, and checks nothing.
  if (equality && typeof other === "string") return [];
  return (isUnknown(left) && left.checks) || [{ field, rule: equality ? "custom" : "range" }];
}

export function binary(operator: string, left: Value, right: Value, unknown: Unknown): Value {
  const known = compute(operator, left, right);
  if (known !== undefined) return known;
  const usual = compute(operator, usualOf(left), usualOf(right));
  return { ...unknown, usual, checks: checksIn(operator, left, right) };
}

export function not(value: Value, unknown: Unknown): Value {
  const truth = truthOf(value);
  if (truth !== undefined) return !truth;
  const usual = truthOf(usualOf(value));
  const checks = checksOf(value)?.map((check) => ({
    ...check,
    failsWhen: check.failsWhen === undefined ? undefined : !check.failsWhen,
  }));
  return { ...unknown, usual: usual === undefined ? undefined : !usual, checks };
}
