import { compareText, type Finding, stage } from "@screens/model";
import { DEVIATION_GROUPS, type Translation } from "@screens/translate";
import type { GeneratedCause } from "../project/generation.ts";
import { type Plan, type Planned, partsUsedBy, translatePlanned } from "../project/plan.ts";
import type { Project } from "../project/project.ts";

export interface Translated extends Translation {
  planned: Planned;
}

export type UnnumberedCause = Omit<GeneratedCause, "id">;

const GROUP_ORDER = new Map(DEVIATION_GROUPS.map(({ id }, at) => [id, at]));

export function translateAll(project: Project, plan: Plan): Translated[] {
  const step = stage(plan.screens.length, "screens translated");
  return [...plan.screens, ...plan.parts].map((planned) => {
    step();
    return { planned, ...translatePlanned(project, planned) };
  });
}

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

/** One cause for each fingerprint, with all its occurrences, in the order of the review queue. */
export function collectCauses(plan: Plan, translated: readonly Translated[]): UnnumberedCause[] {
  const users = usersOfParts(plan);
  const causes = new Map<string, Omit<UnnumberedCause, "screens"> & { screens: Set<string> }>();
  for (const {
    planned: { subject, context },
    findings,
  } of translated) {
    const affected = context.isPart ? (users.get(subject.key) ?? []) : [context.name];
    for (const [fingerprint, found] of Map.groupBy(findings, ({ cause }) => cause.fingerprint)) {
      const [first] = found;
      if (!first) continue;
      const cause = causes.getOrInsertComputed(fingerprint, () => ({
        ...first.cause,
        screens: new Set<string>(),
        occurrences: [],
      }));
      for (const name of affected) cause.screens.add(name);
      for (const [file, inFile] of Map.groupBy(found, ({ at }) => at.file)) {
        cause.occurrences.push({
          identity: context.identity,
          name: context.name,
          file,
          places: placesOf(inFile),
        });
      }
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
