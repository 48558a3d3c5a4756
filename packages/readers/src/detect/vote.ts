import { type Candidate, compareText, type Detection, groupBy } from "@screens/model";
import type { FoundScreen } from "../family.ts";
import { ORIGINS } from "../origins.ts";

/** The share of all screens at which a second origin makes the verdict AMBIGUOUS. */
const RIVAL_SHARE = 0.25;
const EVIDENCE_SHOWN = 5;

export type Verdict = Pick<Detection, "origin" | "confidence" | "candidates">;

/** Counts screens by origin. `chosen` is a person's answer, which settles any doubt. */
export function vote(
  screens: readonly FoundScreen[],
  isReadable: (origin: string) => boolean,
  chosen: string | undefined,
): Verdict {
  const candidates = [...groupBy(screens, (screen) => screen.origin)]
    .map(([origin, found]): Candidate => {
      const strong = found.flatMap((screen) => screen.evidence ?? []);
      const weak = found.map(({ at, name }) => ({ ...at, signature: `screen ${name}` }));
      return {
        origin,
        label: ORIGINS.get(origin)?.label ?? origin,
        confidence: strong.length > 0 ? "confirmed" : "inferred",
        screens: found.length,
        readable: isReadable(origin),
        evidence: (strong.length > 0 ? strong : weak).slice(0, EVIDENCE_SHOWN),
      };
    })
    .sort((left, right) => right.screens - left.screens || compareText(left.origin, right.origin));

  const [leader, rival] = candidates;
  if (chosen) {
    const confidence = candidates.find(({ origin }) => origin === chosen)?.confidence ?? "gap";
    return { origin: chosen, confidence, candidates };
  }
  if (!leader) return { origin: "none", confidence: null, candidates };
  const ambiguous = rival !== undefined && rival.screens >= screens.length * RIVAL_SHARE;
  return {
    origin: leader.origin,
    confidence: ambiguous ? "ambiguous" : leader.confidence,
    candidates,
  };
}
