import type { GoldenEntry } from "@screens/model";
import type { Tone } from "../ui/Badge.tsx";

/** Where a screen stands, with what most needs a person first. */
export const STANDINGS = {
  differs: { label: "Differs", tone: "bad" },
  failed: { label: "Capture failed", tone: "bad" },
  accepted: { label: "Accepted", tone: "accent" },
  unreached: { label: "No result", tone: "warn" },
  unverified: { label: "Not verified", tone: "plain" },
  match: { label: "Matches", tone: "good" },
  missing: { label: "No golden", tone: "plain" },
  obsolete: { label: "Obsolete", tone: "warn" },
} satisfies Record<string, { label: string; tone: Tone }>;
export type Standing = keyof typeof STANDINGS;

const ORDER = Object.keys(STANDINGS);

export function standingOf({ state, outcome, accepted }: GoldenEntry): Standing {
  if (state === "obsolete") return "obsolete";
  if (outcome === "differs")
    return accepted && accepted.approval !== "rejected" ? "accepted" : "differs";
  if (outcome === "match" || outcome === "failed") return outcome;
  if (state === "missing") return "missing";
  return outcome === "missing" ? "unreached" : "unverified";
}

export interface Filter {
  value: string;
  label: string;
  keeps: (entry: GoldenEntry) => boolean;
}

export const FILTERS: Filter[] = [
  { value: "", label: "All", keeps: () => true },
  ...Object.entries(STANDINGS).map(([value, { label }]) => ({
    value,
    label,
    keeps: (entry: GoldenEntry) => standingOf(entry) === value,
  })),
  { value: "stale", label: "Stale", keeps: ({ state }) => state === "stale" },
];

export function listed(entries: GoldenEntry[], filter = "", search = ""): GoldenEntry[] {
  const keeps = FILTERS.find(({ value }) => value === filter)?.keeps;
  const wanted = search.trim().toLowerCase();
  const rank = (entry: GoldenEntry): number => ORDER.indexOf(standingOf(entry));
  return entries
    .filter((entry) => keeps?.(entry) ?? true)
    .filter(({ name, title }) => `${name}\n${title ?? ""}`.toLowerCase().includes(wanted))
    .toSorted((a, b) => rank(a) - rank(b));
}
