import { type Candidate, compareText, type Detection } from "@screens/model";
import type { FoundScreen } from "../family.ts";
import { ORIGINS } from "../origins.ts";
import type { Source } from "../source/source.ts";
import { hintsFor } from "./hints.ts";
import { TIES } from "./signatures.ts";

/** The share of the screens that makes a second origin a rival, and the verdict AMBIGUOUS. */
const REAL_SHARE = 0.25;
const EVIDENCE_SHOWN = 5;

export type Verdict = Pick<Detection, "origin" | "confidence" | "candidates">;

/** One candidate for each origin that has screens, the strongest first. */
export function candidatesOf(
  screens: readonly FoundScreen[],
  source: Source,
  isReadable: (origin: string) => boolean,
): Candidate[] {
  const ranked = [...Map.groupBy(screens, (screen) => screen.origin)].map(([origin, found]) => {
    const strong = found.flatMap((screen) => screen.evidence ?? []);
    const weak = found.map(({ at, name }) => ({ ...at, signature: `screen ${name}` }));
    const hints = hintsFor(origin, found, source);
    const candidate: Candidate = {
      origin,
      label: ORIGINS.get(origin)?.label ?? strong[0]?.signature ?? origin,
      confidence: strong.length > 0 ? "confirmed" : "inferred",
      screens: found.length,
      readable: isReadable(origin),
      evidence: [
        ...new Set((strong.length > 0 ? strong : weak).slice(0, EVIDENCE_SHOWN)),
        ...hints,
      ],
    };
    return { candidate, support: hints.length + (strong.length > 0 ? 1 : 0) };
  });
  ranked.sort(
    (left, right) =>
      right.candidate.screens - left.candidate.screens ||
      right.support - left.support ||
      compareText(left.candidate.origin, right.candidate.origin),
  );
  return ranked.map(({ candidate }) => candidate);
}

function screensIn(candidates: readonly Candidate[]): number {
  return candidates.reduce((sum, { screens }) => sum + screens, 0);
}

/** `chosen` is a person's answer, which settles any doubt. */
export function vote(candidates: Candidate[], chosen: string | undefined): Verdict {
  const named = candidates.find(({ origin }) => origin === chosen);
  // An answer that no longer fits the screens is not one to go by.
  if (chosen && (named || screensIn(candidates) === 0)) {
    return {
      origin: chosen,
      confidence: named?.confidence ?? (chosen === "none" ? null : "gap"),
      candidates,
    };
  }
  const contenders = candidates.filter(({ origin, screens }) => {
    const stronger = candidates.filter((other) => TIES.yields[origin]?.includes(other.origin));
    // One mail script does not make a static site a PHP application.
    return screensIn(stronger) <= screens * REAL_SHARE;
  });
  const projects = [
    ...Map.groupBy(
      contenders,
      ({ origin }) => TIES.oneProject.find((origins) => origins.includes(origin)) ?? origin,
    ).values(),
  ];
  const [leading, rival] = projects.sort((left, right) => screensIn(right) - screensIn(left));
  const leader = leading?.[0];
  if (!leader) return { origin: "none", confidence: null, candidates };
  const ambiguous =
    rival !== undefined &&
    leader.screens > 0 &&
    screensIn(rival) >= screensIn(contenders) * REAL_SHARE;
  return {
    origin: leader.origin,
    confidence: ambiguous ? "ambiguous" : leader.confidence,
    candidates: [leader, ...candidates.filter((candidate) => candidate !== leader)],
  };
}
