// Gathers the deviations of all screens, one for each cause.
import { type Cause, compareText, type Finding } from "@screens/model";
import { DEVIATION_GROUPS } from "@screens/translate";
import type { GeneratedCause } from "../project/generation.ts";
import { type Plan, type Planned, partsUsedBy } from "../project/plan.ts";

type UnnumberedCause = Omit<GeneratedCause, "id">;

/** One cause, and where it occurs in one screen or part. */
export interface Sighting {
  cause: Cause;
  occurrences: GeneratedCause["occurrences"];
}

const GROUP_ORDER = new Map(DEVIATION_GROUPS.map(({ id }, at) => [id, at]));

/** The names of the screens that show each part. */
function usersOfParts(plan: Plan): Map<string, string[]> {
  const parts = new Map(plan.parts.map(({ subject }) => [subject.key, subject]));
  const uses = plan.screens
    .filter(({ omitted }) => !omitted)
    .flatMap(({ subject }) =>
      partsUsedBy(subject, parts).map(({ key }) => ({ key, name: subject.canonicalName })),
    );
  return new Map(
    [...Map.groupBy(uses, ({ key }) => key)].map(([key, users]) => [
      key,
      users.map(({ name }) => name),
    ]),
  );
}

function placesOf(findings: readonly Finding[]): [string, number][] {
  const places = findings.map(({ control = "", at }): [string, number] => [control, at.line]);
  return [...new Map(places.map((place) => [place.join("\n"), place])).values()];
}

export function sightingsOf({ context }: Planned, findings: readonly Finding[]): Sighting[] {
  const { identity, name } = context;
  const byCause = Map.groupBy(findings, ({ cause }) => cause.fingerprint);
  return [...byCause.values()].flatMap((found) => {
    const occurrences = [...Map.groupBy(found, ({ at }) => at.file)].map(([file, inFile]) => ({
      identity,
      name,
      file,
      places: placesOf(inFile),
    }));
    return found[0] ? { cause: found[0].cause, occurrences } : [];
  });
}

/** In the order of the review queue. A cause has the words and the sample of its first sighting. */
export function collectCauses(
  plan: Plan,
  seen: readonly { planned: Planned; sightings: Sighting[] }[],
): UnnumberedCause[] {
  const users = usersOfParts(plan);
  const causes = new Map<string, Omit<UnnumberedCause, "screens"> & { screens: Set<string> }>();
  for (const { planned, sightings } of seen) {
    const { subject, context } = planned;
    const affected = context.isPart ? (users.get(subject.key) ?? []) : [context.name];
    for (const sighting of sightings) {
      const cause = causes.getOrInsertComputed(sighting.cause.fingerprint, () => ({
        ...sighting.cause,
        screens: new Set<string>(),
        occurrences: [],
      }));
      for (const name of affected) cause.screens.add(name);
      cause.occurrences.push(...sighting.occurrences);
    }
  }
  const rank = ({ group }: { group: string }): number => GROUP_ORDER.get(group) ?? 0;
  return [...causes.values()]
    .map(({ fingerprint, group, description, before, after, sample, screens, occurrences }) => ({
      fingerprint,
      group,
      description,
      before,
      after,
      sample,
      screens: [...screens],
      occurrences,
    }))
    .sort(
      (left, right) => rank(left) - rank(right) || compareText(left.fingerprint, right.fingerprint),
    );
}
