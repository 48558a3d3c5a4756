// Matches our screens with the entries of Reversa's UI inventory (EC-03).
import { posix } from "node:path";
import { type Config, type Divergence, kebabCase } from "@screens/model";
import { eventsOf, type History } from "../history/history.ts";
import type { Screen } from "../history/roster.ts";
import { pairOff } from "../pair-off.ts";
import type { UiEntry, UiInventory } from "../reversa/ui-inventory.ts";
import { wordsOf } from "../reversa/vocabulary.ts";

export const DIVERGENCE_LIMIT = 10;

export interface Comparison {
  entries: Map<Screen, UiEntry>;
  divergence: Divergence;
  blocks: boolean;
}

function stemOf(file: string | undefined): string | undefined {
  return file && posix.parse(file).name.toLowerCase();
}

function squeezed(text: string | undefined): string | undefined {
  return text && wordsOf(text).replaceAll(" ", "");
}

/** "Modal: Troco (vazio)" is the screen that calls itself "Troco". */
function bareName(name: string): string {
  return name.replace(/^[^:]+:\s*/, "").replace(/\s*\(.*\)$/, "");
}

export function compareInventories(
  screens: readonly Screen[],
  inventory: UiInventory,
  aliases: Config["aliases"],
  history: History,
): Comparison {
  const linked = new Map(
    Object.entries(aliases).map(([entry, screen]) => [wordsOf(entry), screen]),
  );
  const alias = ({ name }: UiEntry): string | undefined => linked.get(wordsOf(name));
  const entries = pairOff<Screen, UiEntry>(
    screens,
    [...inventory.entries, ...inventory.uncaptured],
    [
      [({ canonicalName }) => canonicalName, alias],
      [({ id }) => id, alias],
      [({ at }) => at.file.toLowerCase(), ({ files }) => files[0]?.toLowerCase()],
      [({ at }) => stemOf(at.file), ({ files }) => stemOf(files[0])],
      [({ legacyName }) => squeezed(legacyName), ({ name }) => squeezed(name)],
      [
        ({ legacyName }) => squeezed(legacyName),
        ({ name }) => squeezed(/\((.*)\)$/.exec(name)?.[1]),
      ],
      [({ legacyName }) => squeezed(`T${legacyName}`), ({ name }) => squeezed(name)],
      [({ canonicalName }) => canonicalName, ({ name }) => kebabCase(name)],
      [({ at }) => squeezed(stemOf(at.file)), ({ name }) => squeezed(name)],
      [({ title }) => squeezed(title), ({ name }) => squeezed(name)],
      [({ title }) => squeezed(title), ({ name }) => squeezed(bareName(name))],
    ],
  );

  const taken = new Set(entries.values());
  const unmatchedEntries = inventory.entries
    .filter((entry) => !taken.has(entry))
    .map(({ name }) => name);
  const unmatchedScreens = screens.filter((screen) => !entries.has(screen));
  const union = screens.length + unmatchedEntries.length;
  const percentOf = (count: number): number => (union === 0 ? 0 : (100 * count) / union);

  // An acknowledgement covers the gap that its author saw, and no gap that opens later.
  const acknowledgements = eventsOf(history, "acknowledgement");
  const seen = new Set(acknowledgements.flatMap((event) => [...event.entries, ...event.screens]));
  const gap = [...unmatchedEntries, ...unmatchedScreens.map(({ identity }) => identity)];
  const blocks = percentOf(gap.filter((item) => !seen.has(item)).length) > DIVERGENCE_LIMIT;
  const last = blocks ? undefined : acknowledgements.at(-1);
  return {
    entries,
    blocks,
    divergence: {
      entries: inventory.entries.length,
      matched: entries.size,
      unmatchedEntries,
      unmatchedScreens: unmatchedScreens.map(({ canonicalName }) => canonicalName),
      percent: Math.round(percentOf(gap.length) * 10) / 10,
      acknowledged: last ? { by: last.by, reason: last.reason } : null,
    },
  };
}
