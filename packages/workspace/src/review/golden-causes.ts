// The deviations that goldens open. They live in the history alone, and no spec depends on them.
import { type Cause, type DeviationGroup } from "@screens/model";
import type { HistoryEvent, Recorded } from "../history/event.ts";
import { eventsOf, type History, headsOf, including, record } from "../history/history.ts";
import type { Screen } from "../history/roster.ts";
import type { GeneratedCause } from "../project/generation.ts";
import type { Store } from "../store/store.ts";
import { deviationLabels, type GivenLabels } from "./ids.ts";

export const ACCEPTED = "golden-difference";
export const VARYING = "golden-varying";
type Group = typeof ACCEPTED | typeof VARYING;

export const GOLDEN_GROUPS: readonly DeviationGroup[] = [
  {
    id: ACCEPTED,
    title: "Differences that verify found",
    type: "technical",
    risk: "high",
    reason: "The new system differs from the golden or the spec, and someone asks to keep it so.",
    parity: "Once approved, `verify` passes this exact difference, and no other.",
    rejection: "`verify` keeps failing until the new system matches.",
    singly: true,
  },
  {
    id: VARYING,
    title: "Screens that change between captures",
    type: "technical",
    risk: "medium",
    reason:
      "The legacy shows something new on each run, even with a fixed clock and seed (RF-21). The golden is one sample.",
    parity: "The regions that varied are left out of the comparison.",
    rejection: "Nothing is left out, so the new system must match the sample.",
  },
];

export function isGoldenCause(fingerprint: string): boolean {
  return GOLDEN_GROUPS.some(({ id }) => fingerprint.startsWith(`${id}:`));
}

export function goldenFingerprint(group: Group, { identity }: Screen): string {
  return `${group}:${identity}`;
}

export function goldenCauses(history: History, ids: GivenLabels): GeneratedCause[] {
  const byCause = Map.groupBy(eventsOf(history, "golden"), ({ fingerprint }) => fingerprint);
  return [...byCause].flatMap(([fingerprint, events]): GeneratedCause[] => {
    const open = headsOf(events).find(({ cause }) => cause);
    if (!open?.cause) return [];
    const { identity, name, at } = open.screen;
    // A number that was lost in a merge is given again by the next `generate`.
    const id = ids.of(fingerprint) ?? ids.formerOf(fingerprint) ?? "";
    const occurrence = {
      identity,
      name,
      file: at.file,
      places: [["", at.line]],
    } satisfies GeneratedCause["occurrences"][number];
    return [{ ...open.cause, fingerprint, id, screens: [name], occurrences: [occurrence] }];
  });
}

/** Opens, changes or (with no `found`) retires a screen's deviation, and gives the history after it. */
export function setGoldenCause(
  store: Store,
  history: History,
  screen: Screen,
  group: Group,
  found?: Pick<Cause, "description" | "before" | "after">,
): History {
  const fingerprint = goldenFingerprint(group, screen);
  const heads = headsOf(
    eventsOf(history, "golden").filter((event) => event.fingerprint === fingerprint),
  );
  const isSame = ({ cause }: Recorded<"golden">): boolean =>
    cause?.before === found?.before && cause?.after === found?.after;
  if (heads.every(isSame) && (heads.length > 0 || !found)) return history;
  const events: HistoryEvent[] = [];
  const ids = deviationLabels(history);
  if (found && !ids.of(fingerprint)) {
    const id = ids.giveNext(fingerprint, "DEV", 3);
    const { description } = found;
    events.push({ kind: "deviations", deviations: [{ fingerprint, id, group, description }] });
  }
  events.push({
    kind: "golden",
    fingerprint,
    screen: { identity: screen.identity, name: screen.canonicalName, at: screen.at },
    cause: found && { group, ...found },
    supersedes: heads.map(({ id }) => id),
  });
  for (const event of events) record(store, event);
  return including(history, events);
}
