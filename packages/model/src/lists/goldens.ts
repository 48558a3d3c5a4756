import type { GoldenEntry } from "../golden.ts";
import {
  type Filter,
  type FilterCount,
  filterCounts,
  type FindQuery,
  found,
  type Page,
  pageOf,
} from "./page.ts";

/** Where a screen stands, with what most needs a person first. */
export const GOLDEN_STANDINGS = {
  differs: "Differs",
  failed: "Capture failed",
  accepted: "Accepted",
  unreached: "No result",
  unverified: "Not verified",
  match: "Matches",
  missing: "No golden",
  obsolete: "Obsolete",
};
export type GoldenStanding = keyof typeof GOLDEN_STANDINGS;

export interface GoldensView extends Page<GoldenEntry> {
  filters: FilterCount[];
  screens: number;
  captured: number;
  /** The one that `around` names, even if the filter hides it. */
  chosen: GoldenEntry | null;
}

export function goldenStanding({ state, outcome, accepted }: GoldenEntry): GoldenStanding {
  if (state === "obsolete") return "obsolete";
  if (outcome === "differs")
    return accepted && accepted.approval !== "rejected" ? "accepted" : "differs";
  if (outcome === "match" || outcome === "failed") return outcome;
  if (state === "missing") return "missing";
  return outcome === "missing" ? "unreached" : "unverified";
}

/** An obsolete file may have a screen's name, with another extension. */
export function goldenKey({ id, name, state }: GoldenEntry): string {
  return state === "obsolete" ? id : name;
}

const FILTERS: Filter<GoldenEntry>[] = [
  { value: "", label: "All", keeps: () => true },
  ...Object.entries(GOLDEN_STANDINGS).map(([value, label]) => ({
    value,
    label,
    keeps: (entry: GoldenEntry) => goldenStanding(entry) === value,
  })),
  { value: "stale", label: "Stale", keeps: ({ state }) => state === "stale" },
];

export function goldensView(entries: GoldenEntry[], query: FindQuery): GoldensView {
  const byStanding = Map.groupBy<string, GoldenEntry>(
    found(entries, query, FILTERS, ({ name, title }) => `${name}\n${title ?? ""}`),
    goldenStanding,
  );
  const listed = Object.keys(GOLDEN_STANDINGS).flatMap((each) => byStanding.get(each) ?? []);
  const chosen =
    entries.find((entry) => goldenKey(entry) === query.around) ??
    entries.find(({ id }) => id === query.around);
  const screens = entries.filter(({ state }) => state !== "obsolete");
  return {
    ...pageOf(listed, query, (entry) => entry, chosen ? listed.indexOf(chosen) : -1),
    filters: filterCounts(entries, FILTERS),
    screens: screens.length,
    captured: screens.filter(({ state }) => state !== "missing").length,
    chosen: chosen ?? null,
  };
}
