// Which branches of a routine one call can reach, as far as its constant arguments tell.
import { argumentFor, type Bound, type Names, parameterIndex, type Scope } from "./names.ts";
import {
  type Branch,
  branchesAround,
  type CallSite,
  type Condition,
  flowOf,
  type Surroundings,
} from "./sites.ts";
import { type Expression, lastNameOf, outsideRoutines, type Routine } from "./syntax/tree.ts";

/** `chosen`: the arguments lead there. `open`: that depends on more than the arguments. */
export type Verdict = "never" | "chosen" | "open";

/** Null is an optional argument that was left out. */
type Value = string | number | boolean | null;

const MAX_FORKS = 3;
const MAX_HOPS = 16;

function same(left: Value | undefined, right: Value | undefined): boolean | undefined {
  if (left === undefined || right === undefined) return undefined;
  if (left === null || right === null) return !left && !right;
  if (typeof left !== typeof right) return undefined;
  // Whether letter case counts is a setting of Basic's.
  const alike = String(left).toLowerCase() === String(right).toLowerCase();
  return left !== right && alike ? undefined : alike;
}

function truthOf(value: Value | undefined): boolean | undefined {
  return value === undefined || typeof value === "string" ? undefined : Boolean(value);
}

function anyOf(answers: (boolean | undefined)[]): boolean | undefined {
  return answers.includes(true) || (answers.includes(undefined) ? undefined : false);
}

function opposite(answer: boolean | undefined): boolean | undefined {
  return answer === undefined ? undefined : !answer;
}

/** A flag, or an argument such as `a ? "new" : "edit"`, is a fork. Each bit of `ways` picks the side of one. */
class Evaluation {
  readonly forks: object[] = [];
  /** Whether a flag was read. */
  guessed = false;
  ways = 0;

  constructor(readonly names: Names) {}

  #side<Side>(fork: object, sides: Side[]): Side | undefined {
    if (!this.forks.includes(fork) && this.forks.length < MAX_FORKS) this.forks.push(fork);
    const index = this.forks.indexOf(fork);
    return index < 0 || sides.length !== 2 ? undefined : sides[(this.ways >> index) & 1];
  }

  #named(node: Expression & { key: string }, scope: Scope, hops: number): Value | undefined {
    const { routine, caller } = scope;
    const index = node.kind === "name" ? parameterIndex(routine, node.key) : -1;
    if (index >= 0) {
      if (!caller || flowOf(routine).assignments.has(node.key)) return undefined;
      const given = argumentFor(node.key, scope);
      // Basic's optional parameters need no default.
      const leftOut =
        index >= caller.args.length &&
        given?.node.kind === "string" &&
        given.node.start === given.node.end &&
        given.node.value === "";
      return given && (leftOut ? null : this.#value(given, hops + 1));
    }
    if (/^(true|false)$/i.test(node.key)) return node.key.toLowerCase() === "true";
    const { variable, unit } = this.names.declarationOf(node, routine) ?? {};
    if (!unit || !variable) return undefined;
    if (!variable.constant || !variable.value) {
      const isFlag =
        node.kind === "name" &&
        /^bool(ean)?$/i.test(variable.type ?? "") &&
        !flowOf(routine).assignments.has(node.key);
      if (!isFlag) return undefined;
      this.guessed = true;
      return this.#side(variable, [true, false]);
    }
    return this.#value(
      { node: variable.value, scope: { routine: outsideRoutines(unit) } },
      hops + 1,
    );
  }

  #value({ node, scope }: Bound, hops = 0): Value | undefined {
    const of = (inner: Expression | undefined): Value | undefined =>
      inner && hops < MAX_HOPS ? this.#value({ node: inner, scope }, hops + 1) : undefined;
    switch (node.kind) {
      case "string":
      case "number":
        return node.value;
      case "name":
      case "member":
        return hops < MAX_HOPS ? this.#named(node, scope, hops) : undefined;
      case "conditional":
        return of(this.#side(node, [node.whenTrue, node.whenFalse]));
      case "unary": {
        const operand = node.operator === "!" ? of(node.operand) : undefined;
        return typeof operand === "number" ? undefined : opposite(truthOf(operand));
      }
      case "binary": {
        const { operator, left, right } = node;
        if (operator === "==" || operator === "!=") {
          const first = of(left);
          const equal = first === undefined ? undefined : same(first, of(right));
          return operator === "==" ? equal : opposite(equal);
        }
        if (operator !== "&&" && operator !== "||") return undefined;
        // Between numbers, Basic's `And` and `Or` work on bits.
        const sides = [of(left), of(right)].map((side) =>
          typeof side === "number" ? undefined : truthOf(side),
        );
        return operator === "||" ? anyOf(sides) : opposite(anyOf(sides.map(opposite)));
      }
      case "call": {
        const { call, operand } = this.names.meaningOf(node) ?? {};
        if (call?.does === "either") return of(this.#side(node, node.args.slice(1)));
        const name = lastNameOf(node)?.name ?? "";
        const text = /^(trim|ucase|uppercase|toupper)$/i.test(name) ? of(operand) : undefined;
        if (typeof text !== "string") return text === null ? "" : undefined;
        return /^trim$/i.test(name) ? text.trim() : text.toUpperCase();
      }
      default:
        return undefined;
    }
  }

  holds(condition: Condition, scope: Scope): boolean | undefined {
    if (condition.kind === "test") {
      const answer = truthOf(this.#value({ node: condition.test, scope }));
      return condition.holds ? answer : opposite(answer);
    }
    if (condition.kind !== "case" || condition.tests.length === 0 || condition.entered)
      return undefined;
    const subject = this.#value({ node: condition.subject, scope });
    if (subject === undefined) return undefined;
    return anyOf(condition.tests.map((node) => same(subject, this.#value({ node, scope }))));
  }
}

/** Named arguments are not in the order of the parameters, so they tell nothing. */
export function isPositional({ node }: Pick<CallSite, "node">): boolean {
  return !("labels" in node && Array.isArray(node.labels) && node.labels.some(Boolean));
}

/** Inside `Case SAVE` of a choice on a parameter, that parameter is `SAVE`, whoever called. */
export function scopeAt(site: Surroundings, routine: Routine): Scope {
  if (routine.parameters.length === 0) return { routine };
  for (const { condition } of branchesAround(site)) {
    if (condition.kind !== "case" || condition.entered || condition.tests.length !== 1) continue;
    const {
      subject,
      tests: [value],
    } = condition;
    const [folded] =
      subject.kind === "call" && /^ucase$/i.test(lastNameOf(subject)?.name ?? "")
        ? subject.args
        : [subject];
    if (folded?.kind !== "name" || !value || parameterIndex(routine, folded.key) < 0) continue;
    const args = routine.parameters.map(
      ({ key }): Expression => (key === folded.key ? value : { kind: "unknown", start: 0, end: 0 }),
    );
    return { routine, caller: { args, scope: { routine } } };
  }
  return { routine };
}

/** `branches` are those around one site, from the innermost outwards. */
export function verdictOn(branches: Branch[], scope: Scope, names: Names): Verdict {
  if (!scope.caller || scope.routine.parameters.length === 0) return "open";
  // Inside a loop, a parameter may be a counter.
  const outside = branches.slice(
    branches.findLastIndex(({ condition }) => condition.kind === "loop") + 1,
  );
  const evaluation = new Evaluation(names);
  let verdict: Verdict = "never";
  for (; evaluation.ways < 2 ** evaluation.forks.length; evaluation.ways++) {
    const answers = outside.map(({ condition }) => evaluation.holds(condition, scope));
    if (answers.includes(false)) continue;
    if (outside.length === branches.length && !answers.includes(undefined) && !evaluation.guessed)
      return "chosen";
    verdict = "open";
  }
  return verdict;
}
