import * as z from "zod";
import { fold } from "../text.ts";

export const PAGE_ROWS = 60;
const MAX_ROWS = 1000;

/** Asks for the rows from an offset or, without one, for those on both sides of the row `around`. */
export const PageQuery = z.object({
  offset: z.coerce.number<number>().int().nonnegative().optional(),
  limit: z.coerce.number<number>().int().nonnegative().max(MAX_ROWS).default(PAGE_ROWS),
  around: z.string().optional(),
});
export type PageQuery = z.infer<typeof PageQuery>;

/** `q` holds the words to find, and `show` names a filter. */
export const FindQuery = PageQuery.extend({
  q: z.string().default(""),
  show: z.string().default(""),
});
export type FindQuery = z.infer<typeof FindQuery>;

export type Placed<Row> = Row & { index: number };

/** Some rows of a list, in order, each with its place in the whole. */
export interface Page<Row> {
  total: number;
  rows: Placed<Row>[];
}

export interface Filter<Row> {
  value: string;
  label: string;
  keeps: (row: Row) => boolean;
}

export interface FilterCount {
  value: string;
  label: string;
  count: number;
}

/** `centre` is the index of the row that `around` names, or -1. */
export function pageOf<Item, Row>(
  items: readonly Item[],
  { offset, limit }: Pick<PageQuery, "offset" | "limit">,
  rowOf: (item: Item) => Row,
  centre = -1,
): Page<Row> {
  const start = offset ?? Math.max(0, centre - (limit >> 1));
  return {
    total: items.length,
    rows: items
      .slice(start, start + limit)
      .map((item, at) => ({ index: start + at, ...rowOf(item) })),
  };
}

export function filterCounts<Row>(
  rows: readonly Row[],
  filters: readonly Filter<Row>[],
): FilterCount[] {
  return filters.map(({ value, label, keeps }) => ({
    value,
    label,
    count: rows.filter(keeps).length,
  }));
}

/** The rows that pass the filter and have the words, in any letter case and with any accents. */
export function found<Row>(
  rows: readonly Row[],
  { q, show }: Pick<FindQuery, "q" | "show">,
  filters: readonly Filter<Row>[],
  textOf: (row: Row) => string,
): Row[] {
  const keeps = filters.find(({ value }) => value === show)?.keeps ?? (() => true);
  const wanted = fold(q.trim());
  return rows.filter((row) => keeps(row) && (!wanted || fold(textOf(row)).includes(wanted)));
}
