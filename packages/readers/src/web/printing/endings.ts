// Shared code often ends the page on an error: it prints a message, the header and the footer, and
// exits. Each query of a page may have such a branch, and all but the message is the same in each.
import { lastNameOf, type Routine, type Statement } from "../../code/syntax/tree.ts";
import { meaningOf } from "./conventions.ts";
import { isUnknown, type Value } from "./values.ts";

/** What takes fewer evaluation steps than this is always followed. */
const COSTLY = 200;
/** A page that has taken this many follows no more of the queries that shared code makes. */
const LONG_PAGE = 5000;

export function endsPage(body: readonly Statement[]): boolean {
  const last = body.at(-1);
  if (last?.kind !== "expression") return false;
  const called = last.expression.kind === "call" ? last.expression.callee : last.expression;
  const owner = called.kind === "member" ? lastNameOf(called.object)?.name : undefined;
  return meaningOf(lastNameOf(called)?.name ?? "", owner) === "exit";
}

/** One page's way through those branches. */
export class Endings {
  /** The innermost branch that ends the page is one of shared code. */
  #isInside = false;
  readonly #followed = new Set<string>();
  #entered = 0;
  #printed = 0;
  /** Whether a routine, on each call so far, was a query: it may end the page, and else gives data. */
  readonly #isQuery = new Map<Routine, boolean>();

  constructor(readonly steps: () => number) {}

  enter<Result>(isShared: boolean, run: () => Result): Result {
    const wasInside = this.#isInside;
    this.#isInside = isShared;
    if (isShared) this.#entered++;
    const result = run();
    this.#isInside = wasInside;
    return result;
  }

  notePrint(): void {
    if (!this.#isInside) this.#printed++;
  }

  /** Gives undefined, and follows nothing, for a query that shared code makes on a long page. */
  unlessQuery(routine: Routine, byPage: boolean, follow: () => Value): Value | undefined {
    const known = this.#isQuery.get(routine);
    if (known === false) return follow();
    if (known && !byPage && this.steps() > LONG_PAGE) return undefined;
    const [entered, printed] = [this.#entered, this.#printed];
    const result = follow();
    if (!isUnknown(result) || this.#printed > printed) this.#isQuery.set(routine, false);
    else if (this.#entered > entered) this.#isQuery.set(routine, true);
    return result;
  }

  /** Gives undefined, and follows nothing, where an earlier ending has followed the same at a cost. */
  once<Result>(identify: () => string | undefined, follow: () => Result): Result | undefined {
    const identity = this.#isInside ? identify() : undefined;
    if (identity === undefined) return follow();
    if (this.#followed.has(identity)) return undefined;
    const before = this.steps();
    const result = follow();
    if (this.steps() - before >= COSTLY) this.#followed.add(identity);
    return result;
  }
}
