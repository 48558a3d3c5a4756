import type { Bounds } from "@screens/model";
import { argumentFor, type Scope } from "../code/names.ts";
import { flowOf, reaching } from "../code/sites.ts";
import { numberOf } from "../code/syntax/arithmetic.ts";
import { type Expression, expressionsIn } from "../code/syntax/tree.ts";
import { type Placeholders, wordingsOf } from "../code/wording.ts";
import type { Code } from "./code.ts";
import { bare, idOf } from "./idioms.ts";

export const DEEPEST_HELPER = 4;
const MAX_STEPS = 20_000;

/** What the arguments of a call hold, through variables, constants and the parameters of helpers. */
export class CallValues {
  #steps = 0;

  constructor(
    readonly code: Code,
    readonly placeholders: Placeholders,
  ) {}

  /** False once a window's code has been followed far enough. */
  step(): boolean {
    return ++this.#steps <= MAX_STEPS;
  }

  passed(node: Expression, scope: Scope): { node: Expression; scope: Scope } {
    const inner = bare(node);
    const given = inner.kind === "name" ? argumentFor(inner.key, scope) : undefined;
    return given ? this.passed(given.node, given.scope) : { node: inner, scope };
  }

  text(node: Expression | undefined, scope: Scope): string {
    if (!node || /^(NULL|nullptr|0)$/.test(idOf(this.passed(node, scope).node) ?? "")) return "";
    return this.placeholders.write(wordingsOf({ node, scope }, this.code.effects.names)[0] ?? []);
  }

  number(node: Expression | undefined, scope: Scope): number | undefined {
    return numberOf(node, (part) => {
      if (part.kind !== "name" || !this.step()) return undefined;
      const assigned = reaching(scope.routine, part.key, part).at(-1);
      if (assigned) {
        const { operator, target: left, value: right, node: span } = assigned;
        return this.number(
          operator === "="
            ? right
            : {
                kind: "binary",
                operator: operator.slice(0, -1),
                left,
                right,
                start: span.start,
                end: span.end,
              },
          scope,
        );
      }
      const given = argumentFor(part.key, scope);
      return given
        ? this.number(given.node, given.scope)
        : this.number(
            this.code.effects.names.declarationOf(part, scope.routine)?.variable.value,
            scope,
          );
    });
  }

  styles(node: Expression | undefined, scope: Scope, depth = 0): string[] {
    return (node && depth < DEEPEST_HELPER ? expressionsIn(node) : []).flatMap((part) => {
      if (part.kind !== "name") return [];
      const given = argumentFor(part.key, scope);
      const held =
        reaching(scope.routine, part.key, part)[0]?.value ??
        this.code.effects.names.declarationOf(part, scope.routine)?.variable.value;
      return [part.name, ...this.styles(given?.node ?? held, given?.scope ?? scope, depth + 1)];
    });
  }

  /** `CRect(left, top, right, bottom)`, also in a variable that nothing else touches. */
  rectangle(node: Expression | undefined, scope: Scope): Bounds | undefined {
    const { routine } = scope;
    const key = node?.kind === "name" ? node.key : undefined;
    const given = key && node ? reaching(routine, key, node)[0]?.value : node;
    const changed =
      key &&
      flowOf(routine).sites.some((site) =>
        site.kind === "call"
          ? idOf(site.receiver) === key ||
            (site.name !== "Create" && site.args.some((each) => idOf(each) === key))
          : site.kind === "assign" &&
            site.target.kind === "member" &&
            idOf(site.target.object) === key,
      );
    const sides =
      given?.kind === "call" || given?.kind === "new"
        ? given.args
        : given?.kind === "list"
          ? given.items
          : [];
    const [x, y, right, bottom] = changed ? [] : sides.map((each) => this.number(each, scope));
    if (x === undefined || y === undefined || !right || !bottom || right <= x || bottom <= y)
      return undefined;
    return { x, y, width: right - x, height: bottom - y };
  }
}
