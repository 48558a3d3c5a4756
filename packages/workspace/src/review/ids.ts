import type { AdoptedEntry } from "../history/event.ts";
import { eventsOf, type History } from "../history/history.ts";
import { Labels } from "../history/labels.ts";
import { lastResult } from "../memo.ts";

/** The entries that were taken over from logs of others, each once. */
export function adoptedEntries(history: History): AdoptedEntry[] {
  const entries = eventsOf(history, "adoption").flatMap((event) => event.entries);
  return [...new Map(entries.map((entry) => [entry.fingerprint, entry])).values()];
}

/** `DEV-NNN` by fingerprint. */
export function deviationLabels(history: History): Labels {
  const given = eventsOf(history, "deviations").flatMap((event) => event.deviations);
  return new Labels(
    [...given, ...adoptedEntries(history)].flatMap(({ fingerprint, id }) =>
      id ? { owner: fingerprint, label: id } : [],
    ),
  );
}

export type GivenLabels = Pick<Labels, "of" | "formerOf">;

const lastLabels = lastResult<GivenLabels>();

/** For looking up only. It is the same object until a number is given. */
export function givenLabels(history: History): GivenLabels {
  return lastLabels([...eventsOf(history, "deviations"), ...eventsOf(history, "adoption")], () =>
    deviationLabels(history),
  );
}
