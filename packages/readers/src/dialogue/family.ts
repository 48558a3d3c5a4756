import type { Evidence, LegacyScreen } from "@screens/model";
import type { Discovery, Family } from "../family.ts";
import { causeOf } from "../source/limits.ts";
import { perSource, type Source } from "../source/source.ts";

export interface Findings extends Omit<Discovery, "screens"> {
  screens: { screen: LegacyScreen; evidence: Evidence | undefined }[];
}

/** Only evaluation tells what a terminal program's screens are, so finding them is reading them. */
export function evaluatingFamily(evaluate: (source: Source) => Findings): Family {
  const findingsOf = perSource((source) => {
    const { screens, ...rest } = evaluate(source);
    // Two programs may reach one screen. The first reading stands.
    const byKey = new Map(screens.toReversed().map((found) => [found.screen.key, found]));
    return { byKey, rest };
  });
  return {
    discover(source) {
      const { byKey, rest } = findingsOf(source);
      const screens = [...byKey.values()].reverse().map(({ screen, evidence }) => {
        const { key, origin, name, kind, at } = screen;
        return { key, origin, name, kind, at, evidence };
      });
      return { ...rest, screens };
    },
    read({ key }, source) {
      const found = findingsOf(source).byKey.get(key);
      if (!found) throw new Error(`${key} is not a terminal screen`);
      return { screen: found.screen, parts: [] };
    },
  };
}

/** One file that cannot be read is a diagnostic, and stops nothing else. */
export function unreadable<Found>(
  file: string,
  { diagnostics }: Required<Findings>,
  read: () => Found[],
): Found[] {
  try {
    return read();
  } catch (error) {
    diagnostics.push({ code: "unreadable", file, line: null, message: causeOf(error) });
    return [];
  }
}

/** The application starts at the first screen of the program that has most. */
export function markEntry(runs: LegacyScreen[][]): LegacyScreen[] {
  const screens = runs.toSorted((left, right) => right.length - left.length).flat();
  if (screens[0]) screens[0].entry = true;
  return screens;
}
