import type { Validation } from "@screens/model";
import type { Names } from "./names.ts";
import {
  type Branch,
  branchesAround,
  type Flow,
  flowOf,
  type Site,
  type Surroundings,
} from "./sites.ts";
import {
  type CodeUnit,
  type Expression,
  expressionsIn,
  lastNameOf,
  type Routine,
  type Span,
} from "./syntax/tree.ts";

const LONGEST_CONDITION = 240;
const ORDERINGS = new Set(["<", ">", "<=", ">="]);
/** What an empty masked edit holds: `  /  /    `. */
const BLANK = /^[\s/:.,()_-]*$/;

/** True of `(a or b)`, and false of `(a) or (b)`. */
function isBracketed(text: string): boolean {
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    depth += text[at] === "(" ? 1 : text[at] === ")" ? -1 : 0;
    if (depth === 0) return at > 0 && at === text.length - 1;
  }
  return false;
}

export function negated(text: string, { dialect }: CodeUnit): string {
  const { not } = dialect.words;
  const word = /\w$/.test(not) ? `${not} ` : not;
  const simple = /^[\w.]+(\([^()]*\))?$/;
  const rest = text.toLowerCase().startsWith(word.toLowerCase()) ? text.slice(word.length) : "";
  if (simple.test(rest)) return rest;
  if (isBracketed(rest)) return rest.slice(1, -1);
  return simple.test(text) || isBracketed(text) ? word + text : `${word}(${text})`;
}

export function combined(
  texts: string[],
  word: "and" | "or",
  { dialect }: CodeUnit,
): string | undefined {
  const distinct = [...new Set(texts)];
  if (distinct.length < 2) return distinct[0];
  const bracketed = (text: string): string =>
    /^(not )?[\w.!]*(\([^()]*\))?$/i.test(text) || isBracketed(text) ? text : `(${text})`;
  return distinct.map(bracketed).join(` ${dialect.words[word]} `);
}

function worded({ condition }: Branch, unit: CodeUnit): string | undefined {
  switch (condition.kind) {
    case "test":
      return condition.holds
        ? unit.quote(condition.test)
        : negated(unit.quote(condition.test), unit);
    case "case": {
      const subject = unit.quote(condition.subject);
      const equalities = condition.tests.map((test) => {
        const text = unit.quote(test);
        // `Case Is > 0` brings its own comparison.
        const [, comparison] = /^(?:is\s*)?([<>=].*)/i.exec(text) ?? [];
        return subject
          ? `${subject} ${comparison ?? `${unit.dialect.words.equals} ${text}`}`
          : text;
      });
      return combined(equalities, "or", unit) ?? `any other ${subject || "case"}`;
    }
    case "failure":
      return "an error was raised";
    case "loop":
      return undefined;
  }
}

/**
 * The conditions around a site, outermost first. An `else if` has its own test alone, and the last
 * `else` has the opposite of every test of its chain.
 */
export function conditionsOf(site: Surroundings, unit: CodeUnit): string[] {
  const conditions: string[] = [];
  let inLastElse = true;
  for (const branch of branchesAround(site)) {
    const { condition } = branch;
    if (condition.kind !== "test" || !condition.chained)
      inLastElse = condition.kind === "test" && !condition.holds;
    else if (!inLastElse) continue;
    const text = worded(branch, unit);
    if (text !== undefined) conditions.unshift(text);
  }
  return conditions;
}

function guardsOf(routine: Routine): Branch[] {
  const own = new Set<Span>(routine.body);
  return flowOf(routine).sites.flatMap(({ kind, branch }) => {
    const alone = kind === "return" && branch && !branch.outer && branch.sites.length === 1;
    // A return from a lambda does not leave the routine.
    return alone && own.has(branch.statement) ? branch : [];
  });
}

const guards = new WeakMap<Flow, Branch[]>();

/** As `conditionsOf`. A site under no test may still follow `if (…) return`, and then has the opposite. */
export function conditionsIn({ site, routine }: { site: Site; routine: Routine }): string[] {
  const { unit } = routine;
  if (site.branch) return conditionsOf(site, unit);
  const leaving = guards.getOrInsertComputed(flowOf(routine), () => guardsOf(routine));
  return leaving.flatMap(({ condition, statement }) => {
    if (condition.kind !== "test" || statement.end > site.node.start) return [];
    return condition.holds ? negated(unit.quote(condition.test), unit) : unit.quote(condition.test);
  });
}

/** All of the conditions; of too many, the innermost. */
export function whenAll(conditions: string[], unit: CodeUnit): string | undefined {
  let length = 0;
  const from = conditions.findLastIndex((text, index) => {
    length += text.length;
    return length > LONGEST_CONDITION && index < conditions.length - 1;
  });
  return combined(from < 0 ? conditions : ["...", ...conditions.slice(from + 1)], "and", unit);
}

export function loopAround(site: Surroundings, unit: CodeUnit): string | undefined {
  const loop = branchesAround(site).find(({ condition }) => condition.kind === "loop")?.condition;
  return loop?.kind === "loop" ? unit.quote(loop.head) : undefined;
}

function isNumber(node: Expression, ...values: number[]): boolean {
  return node.kind === "number" && values.includes(node.value);
}

/** The values of which one is empty whenever the test comes out as `holds`; none for another test. */
export function emptyOnes(test: Expression, holds: boolean, names: Names): Expression[] {
  if (test.kind === "unary" && test.operator === "!") return emptyOnes(test.operand, !holds, names);
  if (test.kind !== "binary") {
    const meaning = names.meaningOf(test);
    return holds && meaning?.call.does === "isEmpty" && meaning.operand ? [meaning.operand] : [];
  }
  const { operator, left, right } = test;
  if (operator === (holds ? "||" : "&&")) {
    const sides = [left, right].map((side) => emptyOnes(side, holds, names));
    return sides.every((side) => side.length > 0) ? sides.flat() : [];
  }
  const equals = operator === (holds ? "==" : "!=");
  const measures = names.meaningOf(left)?.call.does === "length";
  const selects = /(index|sel|selectionmark)$/i.test(lastNameOf(left)?.name ?? "");
  const blank =
    (right.kind === "string" && BLANK.test(right.value)) ||
    /^(null|nil|nothing|emptystr|empty|[LC]B_ERR)$/i.test(lastNameOf(right)?.name ?? "");
  const below = (limit: number): boolean =>
    (equals && isNumber(right, limit - 1)) ||
    (operator === (holds ? "<" : ">=") && isNumber(right, limit)) ||
    (operator === (holds ? "<=" : ">") && isNumber(right, limit - 1));
  return (equals && blank) || (measures && below(1)) || (selects && below(0)) ? [left] : [];
}

export function ruleOf(test: Expression, names: Names): Validation["rule"] {
  const comparisons = expressionsIn(test).filter((node) => node.kind === "binary");
  if (comparisons.some(({ left }) => names.meaningOf(left)?.call.does === "length"))
    return "length";
  const ordering = comparisons.find(({ operator }) => ORDERINGS.has(operator));
  if (!ordering) return "custom";
  return ordering.left.kind === "number" || ordering.right.kind === "number" ? "range" : "compare";
}
