import type { Problem } from "@screens/model";

/** `input` is a request that cannot be met; `waiting` needs a person to settle something first. */
export type RefusalKind = "input" | "missing" | "waiting";

/** An expected "no". Its message gives the cause and the way out. */
export class Refusal extends Error {
  constructor(
    readonly kind: RefusalKind,
    readonly problem: Problem,
  ) {
    super(problem.message);
  }
}

export function badInput(message: string, code = "bad-input"): Refusal {
  return new Refusal("input", { code, message });
}

export function missing(message: string): Refusal {
  return new Refusal("missing", { code: "not-found", message });
}

export function waiting(problem: Problem): Refusal {
  return new Refusal("waiting", problem);
}

/** The first few of a long list, for a message. */
export function some(names: readonly string[], shown = 5): string {
  const rest = names.length - shown;
  return names.slice(0, shown).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}
