import { type Deviation, fold, type ReviewQueue } from "@screens/model";
import { useMemo, useState } from "react";
import { isPending } from "./queue.ts";

export interface Filter {
  text: string;
  standing: string;
}

export const STANDINGS = new Map<string, (deviation: Deviation) => boolean>([
  ["pending", isPending],
  ["reopened", ({ reopened, retired }) => reopened !== null && !retired],
  ["approved", ({ approval }) => approval === "approved"],
  ["rejected", ({ approval }) => approval === "rejected"],
  ["commented", ({ comments }) => comments > 0],
]);

/** The ids of the deviations that have the standing, and each word somewhere in their text. */
export function matching({ groups, deviations }: ReviewQueue, filter: Filter): string[] {
  const words = fold(filter.text).split(/\s+/).filter(Boolean);
  const stands = STANDINGS.get(filter.standing) ?? (() => true);
  const titles = new Map(groups.map(({ id, title }) => [id, title]));
  const says = ({ id, group, description, before, after, screens, by }: Deviation): boolean => {
    const text = fold([id, titles.get(group), description, before, after, by, screens].join(" "));
    return words.every((word) => text.includes(word));
  };
  return deviations
    .filter((deviation) => stands(deviation) && (words.length === 0 || says(deviation)))
    .map(({ id }) => id);
}

export function isNarrowed({ text, standing }: Filter): boolean {
  return text.trim() !== "" || STANDINGS.has(standing);
}

/**
 * What has matched stays listed until the filter changes. Otherwise a teammate's verdict could slide
 * another deviation under the reviewer's next key.
 */
export function useFiltered(queue: ReviewQueue, { text, standing }: Filter): ReviewQueue {
  const key = `${standing} ${text}`;
  const ids = useMemo(
    () => (isNarrowed({ text, standing }) ? matching(queue, { text, standing }) : undefined),
    [queue, text, standing],
  );
  const [kept, setKept] = useState({ key, ids, listed: new Set(ids) });
  // React renders again at once, before anything is shown.
  if (kept.ids !== ids) {
    const listed = new Set([...(kept.key === key ? kept.listed : []), ...(ids ?? [])]);
    setKept({ key, ids, listed });
  }
  return useMemo(
    () =>
      kept.ids
        ? { ...queue, deviations: queue.deviations.filter(({ id }) => kept.listed.has(id)) }
        : queue,
    [queue, kept],
  );
}
