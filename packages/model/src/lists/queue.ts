import * as z from "zod";
import { type DeviationDetail, type ReviewQueue, ReviewRequest } from "../api.ts";
import type { Deviation, DeviationGroup, Occurrence, ReviewAction } from "../deviation.ts";
import { perObject } from "../per-object.ts";
import { fold } from "../text.ts";
import type { Token } from "../token.ts";
import { type Page, pageOf, PageQuery, type Placed } from "./page.ts";

/** How many moves, by J or by verdicts, a page can make in a card before it must hear of more. */
const AHEAD = { chosen: 10, other: 3 };
const VIEWS_KEPT = 64;
const SCREENS_OFFERED = 500;

export const QueueFilter = z.object({
  q: z.string().default(""),
  standing: z.string().default(""),
  /**
   * A name of the page's choosing. What has matched stays listed under it. Otherwise a teammate's
   * verdict could slide another deviation under the reviewer's next key.
   */
  view: z.string().max(100).optional(),
});
export type QueueFilter = z.infer<typeof QueueFilter>;

/** `around` names a deviation, and takes the place of `group`. */
export const QueueQuery = PageQuery.extend({ ...QueueFilter.shape, group: z.string().optional() });
export type QueueQuery = z.infer<typeof QueueQuery>;
export const DeviationQuery = PageQuery.extend({ id: z.string() });

export type QueueRow = Omit<Deviation, "screens">;

/** A group, as far as the filter lets it through. It holds the rows that a next key can lead to. */
export interface Card extends Page<QueueRow> {
  group: DeviationGroup;
  pending: number;
  /** How many have a verdict to undo. */
  ruled: number;
  /** Changes with the version of any of its deviations. A verdict on the card cites it. */
  version: string;
}

export interface QueueView {
  /** Riskiest first. */
  cards: Card[];
  /** Of the whole queue. `all` includes the retired. */
  counts: { all: number; live: number; pending: number };
}

/** The rows are its occurrences. */
export interface DeviationView
  extends Page<Occurrence>,
    Pick<DeviationDetail, "history" | "alternatives"> {
  screenCount: number;
  /** The affected screens near these rows, each with the index of its first occurrence. */
  screens: { name: string; first: number }[];
  /** What its sample names. */
  tokens: Token[];
}

/**
 * POST /api/review gives a Ruled. It names what its reviewer saw: each deviation with its version, or
 * a card with its filter and version. A stale one is refused with 409 and `stale`.
 */
export const SeenReviewRequest = ReviewRequest.omit({ group: true })
  .extend({
    deviations: z.array(z.object({ id: z.string(), version: z.string() })).default([]),
    card: QueueFilter.extend({ group: z.string(), version: z.string() }).optional(),
  })
  .refine(
    ({ deviations, card }) => deviations.length > 0 !== (card !== undefined),
    "Name either the deviations or a card.",
  );
export type SeenReviewRequest = z.infer<typeof SeenReviewRequest>;

/** The deviations that were acted on, as they stand now. `was` is the version before. */
export type Ruled = (Pick<Deviation, "id" | "group" | "version" | "approval" | "reopened"> & {
  was: string;
})[];

export function isPending({ approval, retired }: QueueRow): boolean {
  return approval === "pending" && !retired;
}

export function hasVerdict({
  approval,
  reopened,
}: Pick<QueueRow, "approval" | "reopened">): boolean {
  return approval !== "pending" || reopened === "disputed";
}

function isUndoable(deviation: Deviation): boolean {
  return hasVerdict(deviation) && !deviation.retired;
}

export const QUEUE_STANDINGS = new Map<string, (deviation: Deviation) => boolean>([
  ["pending", isPending],
  ["reopened", ({ reopened, retired }) => reopened !== null && !retired],
  ["approved", ({ approval }) => approval === "approved"],
  ["rejected", ({ approval }) => approval === "rejected"],
  ["commented", ({ comments }) => comments > 0],
]);

export function isNarrowed({ q, standing }: QueueFilter): boolean {
  return q.trim() !== "" || QUEUE_STANDINGS.has(standing);
}

const textOf = perObject(({ id, description, before, after, by, screens }: Deviation) =>
  fold([id, description, before, after, by, screens].join(" ")),
);
const views = new Map<string, Set<string>>();

function listedIn({ view, q, standing }: QueueFilter): Set<string> {
  if (!view) return new Set();
  const key = JSON.stringify([view, q, standing]);
  const listed = views.get(key) ?? new Set();
  views.delete(key);
  views.set(key, listed);
  for (const oldest of views.keys()) if (views.size > VIEWS_KEPT) views.delete(oldest);
  return listed;
}

/** Those that have the standing, and each word somewhere in their text. By group, the retired last. */
function filtered(
  { groups, deviations }: ReviewQueue,
  filter: QueueFilter,
): Map<string, Deviation[]> {
  let kept = deviations;
  if (isNarrowed(filter)) {
    const words = fold(filter.q).split(/\s+/).filter(Boolean);
    const stands = QUEUE_STANDINGS.get(filter.standing) ?? (() => true);
    const titles = new Map(groups.map(({ id, title }) => [id, fold(title)]));
    const says = (deviation: Deviation, word: string): boolean | undefined =>
      textOf(deviation).includes(word) || titles.get(deviation.group)?.includes(word);
    const listed = listedIn(filter);
    for (const each of deviations)
      if (stands(each) && words.every((word) => says(each, word))) listed.add(each.id);
    kept = deviations.filter(({ id }) => listed.has(id));
  }
  const ordered = [...kept.filter((each) => !each.retired), ...kept.filter((each) => each.retired)];
  return Map.groupBy(ordered, ({ group }) => group);
}

const VERSION_RANGE = 2 ** 48;

/** Each version is a hash already, so their sum tells one set of them from another. */
export function cardVersion(
  added: readonly Pick<Deviation, "version">[],
  removed: readonly Pick<Deviation, "version">[] = [],
  base = "0",
): string {
  const sumOf = (rows: typeof added): number =>
    rows.reduce(
      (sum, { version }) => (sum + Number.parseInt(version.slice(0, 12), 16)) % VERSION_RANGE,
      0,
    );
  const sum = Number.parseInt(base, 16) + sumOf(added) + VERSION_RANGE - sumOf(removed);
  return (sum % VERSION_RANGE).toString(16);
}

function rowOf(deviation: Deviation): QueueRow {
  const { screens: _, ...row } = deviation;
  return row;
}

function cardOf(group: DeviationGroup, members: Deviation[], query: QueueQuery): Card {
  const centre = members.findIndex(({ id }) => id === query.around);
  const pending = [...members.keys()].filter((at) => members[at] && isPending(members[at]));
  const [start = 0] = pending;
  const isChosen = centre >= 0 || group.id === query.group;
  const [ahead, limit] = isChosen ? [AHEAD.chosen, query.limit] : [AHEAD.other, 2 * AHEAD.other];
  const near = pageOf(members, { limit }, () => ({}), centre < 0 ? start : centre).rows;
  const places = new Set([
    0,
    members.length - 1,
    ...near.map(({ index }) => index),
    ...pending.slice(0, ahead),
    ...pending.filter((at) => at > centre).slice(0, ahead),
  ]);
  return {
    group,
    total: members.length,
    pending: pending.length,
    ruled: members.filter(isUndoable).length,
    version: cardVersion(members),
    rows: [...places]
      .sort((left, right) => left - right)
      .flatMap((index): Placed<QueueRow>[] =>
        members[index] ? [{ index, ...rowOf(members[index]) }] : [],
      ),
  };
}

export function queueView(queue: ReviewQueue, query: QueueQuery): QueueView {
  const byGroup = filtered(queue, query);
  const { groups, deviations } = queue;
  return {
    cards: groups.flatMap((group) => {
      const members = byGroup.get(group.id);
      return members ? cardOf(group, members, query) : [];
    }),
    counts: {
      all: deviations.length,
      live: deviations.filter(({ retired }) => !retired).length,
      pending: deviations.filter(isPending).length,
    },
  };
}

export function cardPage(queue: ReviewQueue, query: QueueQuery): Page<QueueRow> {
  return pageOf(filtered(queue, query).get(query.group ?? "") ?? [], query, rowOf);
}

/** What an action on a card applies to, or undefined when it is no longer the one that was seen. */
export function deviationsMeant(
  queue: ReviewQueue,
  action: ReviewAction,
  card: NonNullable<SeenReviewRequest["card"]>,
): SeenReviewRequest["deviations"] | undefined {
  const members = filtered(queue, card).get(card.group) ?? [];
  if (action !== "comment" && cardVersion(members) !== card.version) return undefined;
  const applies = {
    approve: isPending,
    reject: isPending,
    undo: isUndoable,
    comment: () => true,
  }[action];
  return members.filter(applies).map(({ id, version }) => ({ id, version }));
}

const firstOccurrences = perObject((occurrences: Occurrence[]) => {
  const firsts = new Map<string, number>();
  for (const [at, { screen }] of occurrences.entries())
    if (!firsts.has(screen)) firsts.set(screen, at);
  return [...firsts].map(([name, first]) => ({ name, first }));
});

export function deviationView(
  { deviation, occurrences, history, alternatives }: DeviationDetail,
  tokens: Token[],
  query: PageQuery,
): DeviationView {
  const screens =
    occurrences.length > 0
      ? firstOccurrences(occurrences)
      : deviation.screens.map((name) => ({ name, first: 0 }));
  const centre = screens.findLastIndex(({ first }) => first <= (query.offset ?? 0));
  const start = Math.max(0, centre - SCREENS_OFFERED / 2);
  return {
    ...pageOf(occurrences, query, (occurrence) => occurrence),
    history,
    alternatives,
    screenCount: screens.length,
    screens: screens.slice(start, start + SCREENS_OFFERED),
    tokens: deviation.sample ? tokens.filter(({ name }) => name === deviation.after) : [],
  };
}
