import { compareText } from "@screens/model";

export interface Claim {
  owner: string;
  label: string;
}

/** `DEV-999` comes before `DEV-1000`. */
export function compareLabels(left: string, right: string): number {
  return left.length - right.length || compareText(left, right);
}

/**
 * Who holds which label. Two branches may give one label to two owners: the owner that sorts first
 * keeps it, on every machine alike. No label is ever given out again.
 */
export class Labels {
  readonly #taken = new Set<string>();
  /** A name becomes a file, and to Windows and macOS `σ` and `ς` may be one letter. */
  readonly #takenInAnyCase = new Set<string>();
  readonly #held = new Map<string, string>();
  readonly #former = new Map<string, string>();
  #highest = 0;

  constructor(claims: readonly Claim[]) {
    const ordered = claims.toSorted(
      (left, right) =>
        compareLabels(left.label, right.label) || compareText(left.owner, right.owner),
    );
    for (const { owner, label } of ordered) {
      if (!this.#taken.has(label) && !this.#held.has(owner)) this.give(owner, label);
      else if (this.#held.get(owner) !== label) this.#former.set(owner, label);
      this.reserve(label);
    }
  }

  of(owner: string): string | undefined {
    return this.#held.get(owner);
  }

  /** What the owner was called on the branch whose label it could not keep. */
  formerOf(owner: string): string | undefined {
    return this.#former.get(owner);
  }

  isTaken(label: string): boolean {
    return this.#takenInAnyCase.has(label.toUpperCase());
  }

  reserve(label: string): void {
    this.#taken.add(label);
    this.#takenInAnyCase.add(label.toUpperCase());
    this.#highest = Math.max(this.#highest, Number(/^[A-Z]+-(\d+)$/.exec(label)?.[1] ?? 0));
  }

  give(owner: string, label: string): string {
    this.#held.set(owner, label);
    this.reserve(label);
    return label;
  }

  giveNext(owner: string, prefix: string, digits: number): string {
    return this.give(owner, `${prefix}-${String(this.#highest + 1).padStart(digits, "0")}`);
  }
}
