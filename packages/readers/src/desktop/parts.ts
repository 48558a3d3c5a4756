import type { LegacyScreen } from "@screens/model";
import type { Reading } from "../family.ts";

/** A screen with the parts that it uses, directly or not. */
export function withParts(
  screen: LegacyScreen,
  partNamed: (key: string) => LegacyScreen | undefined,
): Reading {
  const keys = new Set(screen.uses);
  const parts: LegacyScreen[] = [];
  for (const key of keys) {
    const part = partNamed(key);
    if (part) parts.push(part);
    for (const inner of part?.uses ?? []) keys.add(inner);
  }
  return { screen, parts };
}
