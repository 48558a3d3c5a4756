import type { CodeUnit } from "../code/syntax/tree.ts";

/** Of these classes' keys, those that some file other than the class's own ones names. */
export function mentionedClasses(
  units: readonly CodeUnit[],
  keys: ReadonlySet<string>,
): Set<string> {
  const mentioned = new Set<string>();
  for (const unit of units) {
    const own = new Set([
      ...unit.classes.map(({ key }) => key),
      ...unit.routines.map(({ owner }) => owner),
    ]);
    for (const key of unit.names) if (keys.has(key) && !own.has(key)) mentioned.add(key);
  }
  return mentioned;
}
