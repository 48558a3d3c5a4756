// What the last generation made of the screens that have not changed. With it, a fix to one screen
// translates one screen, and writes the same bytes as translating all would.
import type { GeneratedSpec, Generation } from "../project/generation.ts";
import type { Plan, Planned } from "../project/plan.ts";
import { sectionsIn } from "../render/target-screens.ts";
import type { Sighting } from "./causes.ts";

export interface Kept {
  entry: GeneratedSpec;
  /** Of `target_screens.md`. An excluded screen has none. */
  section: string | undefined;
  sightings: Sighting[];
  tokens: Generation["tokens"];
}

/** The identities whose record says all that a translation would. */
function keptIdentities({ specs, causes }: Generation, all: readonly Planned[]): Set<string> {
  const unchanged = specs.filter(({ inputs }, at) => inputs === all[at]?.inputs);
  const kept = new Set(unchanged.map(({ identity }) => identity));
  // A base form that is also shown has one identity, so its occurrences cannot be told apart.
  for (const [identity, entries] of Map.groupBy(specs, ({ identity }) => identity))
    if (entries.length > 1) kept.delete(identity);
  // Only a cause's first sighting is recorded in full. If that may go, the next must be made again.
  const heirs = causes.flatMap(({ occurrences }) => {
    const heir = occurrences.findIndex(({ identity }) => kept.has(identity));
    return heir > 0 ? (occurrences[heir]?.identity ?? []) : [];
  });
  return kept.difference(new Set(heirs));
}

/** `last` must be of this build and these settings, and its files as it wrote them. */
export function keptFrom(last: Generation, targetScreens: string, plan: Plan): Map<Planned, Kept> {
  const all = [...plan.screens, ...plan.parts];
  const isSameList =
    all.length === last.specs.length &&
    all.every(({ context }, at) => context.identity === last.specs[at]?.identity);
  if (!isSameList) return new Map();

  const identities = keptIdentities(last, all);
  const sections = sectionsIn(targetScreens).values();
  const tokens = new Map(last.tokens.map((token) => [token.name, token]));
  const sightings = new Map<string, Sighting[]>();
  for (const cause of last.causes)
    for (const [identity, occurrences] of Map.groupBy(cause.occurrences, (each) => each.identity))
      sightings.getOrInsert(identity, []).push({ cause, occurrences });

  const kept = new Map<Planned, Kept>();
  for (const [at, entry] of last.specs.entries()) {
    const [planned, section] = [all[at], entry.hash ? sections.next().value : undefined];
    if (!planned || !identities.has(entry.identity)) continue;
    kept.set(planned, {
      entry,
      section,
      sightings: sightings.get(entry.identity) ?? [],
      tokens: entry.tokens.flatMap((name) => tokens.get(name) ?? []),
    });
  }
  return kept;
}
