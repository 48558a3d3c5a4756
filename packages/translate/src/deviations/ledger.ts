import type { Cause, Finding, Location } from "@screens/model";
import type { Ruling, TranslationContext } from "../translation.ts";
import { unsettled } from "./causes.ts";

/** A widget, or a screen when there is no `id`. */
export interface Place {
  id?: string;
  at: Location;
}

/** The causes that one translation meets, and the verdicts on them. */
export class Ledger {
  readonly findings: Finding[] = [];
  readonly #seen = new Set<string>();
  readonly #cited = new Set<string>();
  readonly #rulingOn: TranslationContext["rulingOn"];

  constructor(rulingOn: TranslationContext["rulingOn"]) {
    this.#rulingOn = rulingOn;
  }

  /** Records an occurrence. Gives the rejection, if there is one, for the caller to honour. */
  rejectionOf(cause: Cause, { id, at }: Place): Ruling | undefined {
    const occurrence = `${cause.fingerprint}\n${id ?? ""}`;
    if (!this.#seen.has(occurrence)) {
      this.#seen.add(occurrence);
      this.findings.push(id === undefined ? { cause, at } : { cause, control: id, at });
    }
    const ruling = this.#rulingOn(cause.fingerprint);
    if (ruling?.approval === "rejected") return ruling;
    this.#cited.add(cause.fingerprint);
    return undefined;
  }

  /** Records a cause that no other spec can avoid. Each rejection of it opens a pending successor. */
  insist(cause: Cause, place: Place): void {
    let current = cause;
    for (let round = 1; this.rejectionOf(current, place); round++) {
      current = unsettled(cause, round);
    }
  }

  /** The fingerprints of the causes that shape the spec: all but the rejected ones. */
  get cited(): string[] {
    return [...this.#cited].sort();
  }
}
