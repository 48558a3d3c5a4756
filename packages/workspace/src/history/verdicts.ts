// Where each deviation stands. Verdicts are ordered by what they supersede, never by their clocks.
import { type Approval, compareText, type Deviation, perObject } from "@screens/model";
import type { Ruling } from "@screens/translate";
import type { Recorded, Seen } from "./event.ts";
import { eventsOf, type History, headsOf } from "./history.ts";

export type Verdict = Omit<Recorded<"verdict">, "on"> & Seen;

/** By fingerprint. */
export type Verdicts = ReadonlyMap<string, Verdict[]>;

export interface Standing {
  approval: Approval;
  reopened: Deviation["reopened"];
  /** The verdict that holds. */
  verdict: Verdict | undefined;
  /** Whether a standing verdict's reviewer saw an occurrence. */
  wasSeen: (screen: string, control: string) => boolean;
}

const verdictsIn = perObject(({ on, ...event }: Recorded<"verdict">): Verdict[] =>
  on.map((seen) => ({ ...event, ...seen })),
);

export const verdictsOf = perObject(
  (history: History): Verdicts =>
    Map.groupBy(eventsOf(history, "verdict").flatMap(verdictsIn), ({ fingerprint }) => fingerprint),
);

function standingVerdicts(verdicts: readonly Verdict[]): { heads: Verdict[]; disputed: boolean } {
  const heads = headsOf(verdicts).filter(({ action }) => action !== "undo");
  const outcomes = new Set(heads.map(({ action, alternative }) => `${action} ${alternative}`));
  return { heads, disputed: outcomes.size > 1 };
}

/** What the specs must honour. A reopened rejection still holds until someone rules again. */
export function rulingOf(verdicts: readonly Verdict[] = []): Ruling | undefined {
  const { heads, disputed } = standingVerdicts(verdicts);
  const [head] = heads;
  if (!head || disputed) return undefined;
  return {
    approval: head.action === "approve" ? "approved" : "rejected",
    alternative: head.alternative,
  };
}

export function standingOf(
  now: Pick<Seen, "before" | "after" | "occurrences">,
  verdicts: readonly Verdict[] = [],
): Standing {
  const { heads, disputed } = standingVerdicts(verdicts);
  const holding = heads.filter(({ before, after }) => before === now.before && after === now.after);
  const seen = new Map<string, Set<string>>();
  for (const [screen, controls] of holding.flatMap(({ occurrences }) => occurrences)) {
    seen.set(screen, new Set([...(seen.get(screen) ?? []), ...controls]));
  }
  const wasSeen = (screen: string, control: string): boolean =>
    seen.get(screen)?.has(control) ?? false;
  const pending = (reopened: Standing["reopened"]): Standing => ({
    approval: "pending",
    reopened,
    verdict: undefined,
    wasSeen,
  });

  const [verdict] = holding;
  if (disputed) return pending("disputed");
  if (!verdict) return pending(heads.length > 0 ? "changed" : null);
  const covered = now.occurrences.every(([screen, controls]) =>
    controls.every((control) => wasSeen(screen, control)),
  );
  if (!covered) return pending("grown");
  return {
    approval: verdict.action === "approve" ? "approved" : "rejected",
    reopened: null,
    verdict,
    wasSeen,
  };
}

/** For display: each verdict after those that it supersedes, and by its clock otherwise. */
export function inCausalOrder(verdicts: readonly Verdict[]): Verdict[] {
  const byId = new Map(verdicts.map((verdict) => [verdict.id, verdict]));
  const ordered: Verdict[] = [];
  const place = (verdict: Verdict | undefined): void => {
    if (!verdict || !byId.delete(verdict.id)) return;
    for (const id of verdict.supersedes) place(byId.get(id));
    ordered.push(verdict);
  };
  verdicts.toSorted((left, right) => compareText(left.at, right.at)).forEach(place);
  return ordered;
}
