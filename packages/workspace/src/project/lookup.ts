// Finds a project's screens and shared parts, by what a person calls them or by a reader's key.
import { fold } from "@screens/model";
import type { Named, Roster, Screen } from "../history/roster.ts";
import { lastResult } from "../memo.ts";
import { missing } from "../refusal.ts";
import type { Project } from "./project.ts";

type ScreenFinder = (name: string) => Screen | undefined;
export type ByKey = ReadonlyMap<string, Named>;

const lastFinder = lastResult<ScreenFinder>(2);
const lastIndex = lastResult<{ screens: ByKey; parts: ByKey }>(2);

/** Looks screens up by id or canonical name, or else by a legacy name or title that only one has. */
export function screenFinder(project: Project): ScreenFinder {
  return lastFinder([project.roster, project.comparison], () => indexScreens(project));
}

function indexScreens({ roster, comparison }: Project): ScreenFinder {
  const loose = new Map<string, Screen | undefined>();
  const exact = new Map<string, Screen>();
  for (const screen of roster.screens) {
    exact.set(fold(screen.id), screen).set(screen.canonicalName, screen);
    const names = [screen.legacyName, screen.title, comparison?.entries.get(screen)?.name];
    for (const name of new Set(names.flatMap((text) => (text ? fold(text) : [])))) {
      loose.set(name, loose.has(name) ? undefined : screen);
    }
  }
  return (name) => exact.get(fold(name.trim())) ?? loose.get(fold(name.trim()));
}

export function noSuchScreen(name: string): never {
  throw missing(
    `No screen is called "${name}". \`scan\` lists the screens, with their ids and names.`,
  );
}

export function requireScreen(project: Project, name: string): Screen {
  return screenFinder(project)(name) ?? noSuchScreen(name);
}

/** A screen, or else a shared part. */
export function findSubject(project: Project, name: string): Named | undefined {
  return (
    screenFinder(project)(name) ??
    project.roster.parts.find(({ canonicalName }) => canonicalName === name)
  );
}

export function requireSubject(project: Project, name: string): Named {
  return findSubject(project, name) ?? noSuchScreen(name);
}

export function byKeyIn(roster: Roster): { screens: ByKey; parts: ByKey } {
  const byKey = (subjects: Named[]): ByKey => new Map(subjects.map((each) => [each.key, each]));
  return lastIndex([roster], () => ({
    screens: byKey(roster.screens),
    parts: byKey(roster.parts),
  }));
}
