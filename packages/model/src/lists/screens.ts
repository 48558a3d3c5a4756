import * as z from "zod";
import type { ScreenEntry } from "../api.ts";
import { perObject } from "../per-object.ts";
import { fold } from "../text.ts";
import { type Filter, FindQuery, type Page, pageOf } from "./page.ts";

/** `sort` is a column's name, with a minus in front for descending. */
export const ScreensQuery = FindQuery.extend({
  kind: z.string().optional(),
  sort: z.string().optional(),
});
export type ScreensQuery = z.infer<typeof ScreensQuery>;

/** Every text that each screen shows, in the order of the inventory. */
export type ScreenTexts = string[][];

export interface ScreenRow extends ScreenEntry {
  /** Its first text that has the words searched for. */
  match: string | undefined;
}

/** What a decision needs to know of every screen at once. */
export type ScreenBrief = Pick<
  ScreenEntry,
  "id" | "name" | "legacyName" | "title" | "at" | "surface" | "hasScreenshot" | "literalRefusal"
>;

export const SCREEN_FILTERS: Filter<ScreenEntry>[] = [
  {
    value: "pending",
    label: "With pending deviations",
    keeps: (screen) => screen.pendingDeviations > 0,
  },
  { value: "outdated", label: "Spec out of date", keeps: (screen) => screen.spec === "outdated" },
  {
    value: "unresolved",
    label: "With unresolved items",
    keeps: (screen) => screen.counts.unresolved > 0,
  },
  { value: "unreferenced", label: "Nothing refers to it", keeps: (screen) => screen.unreferenced },
  { value: "critical", label: "Critical", keeps: (screen) => screen.critical },
  { value: "literal", label: "Literal", keeps: (screen) => screen.mode === "literal" },
  { value: "modernized", label: "Modernized", keeps: (screen) => screen.mode === "modernized" },
  { value: "excluded", label: "Excluded", keeps: (screen) => screen.mode === "excluded" },
  {
    value: "no-screenshot",
    label: "Without a screenshot",
    keeps: (screen) => !screen.hasScreenshot,
  },
];

export const SCREEN_COLUMNS: {
  name: string;
  numeric?: boolean;
  of: (screen: ScreenEntry) => string | number;
}[] = [
  { name: "Id", of: (screen) => screen.id },
  { name: "Screen", of: (screen) => screen.name },
  { name: "Title", of: (screen) => screen.title ?? "" },
  { name: "File", of: (screen) => screen.at.file },
  { name: "Kind", of: (screen) => screen.kind },
  { name: "Mode", of: (screen) => screen.mode ?? "" },
  { name: "Spec", of: (screen) => (screen.spec === "none" ? "" : screen.spec) },
  { name: "Controls", numeric: true, of: (screen) => screen.counts.controls },
  { name: "Fields", numeric: true, of: (screen) => screen.counts.fields },
  { name: "Unresolved", numeric: true, of: (screen) => screen.counts.unresolved },
  { name: "Pending", numeric: true, of: (screen) => screen.pendingDeviations },
];

export function isNamed({ id, name, legacyName, title, at }: ScreenBrief, folded: string): boolean {
  return fold(`${id}\n${name}\n${legacyName}\n${title ?? ""}\n${at.file}`).includes(folded);
}

export function briefOf(screen: ScreenEntry): ScreenBrief {
  const { id, name, legacyName, title, at, surface, hasScreenshot, literalRefusal } = screen;
  return { id, name, legacyName, title, at, surface, hasScreenshot, literalRefusal };
}

const collator = new Intl.Collator("en", { numeric: true });

function sorted(screens: ScreenEntry[], order: string | undefined): ScreenEntry[] {
  const column = SCREEN_COLUMNS.find(({ name }) => order === name || order === `-${name}`);
  if (!column) return screens;
  const direction = order === column.name ? 1 : -1;
  const compare = (left: string | number, right: string | number): number =>
    column.numeric ? Number(left) - Number(right) : collator.compare(`${left}`, `${right}`);
  return screens.toSorted((left, right) => direction * compare(column.of(left), column.of(right)));
}

/** No search holds a line end, so none matches across two texts. */
const foldedTexts = perObject((all: ScreenTexts) => all.map((texts) => fold(texts.join("\n"))));

/** `texts` are needed only for a search. */
export function screensPage(
  screens: ScreenEntry[],
  texts: ScreenTexts,
  query: ScreensQuery,
): Page<ScreenRow> {
  const { show, kind, around } = query;
  const keeps = SCREEN_FILTERS.find(({ value }) => value === show)?.keeps ?? (() => true);
  const wanted = fold(query.q.trim());
  const shown = new Map<ScreenEntry, string[] | undefined>();
  const fitting = screens.filter((screen, at) => {
    if (!keeps(screen) || (kind && screen.kind !== kind)) return false;
    if (!wanted) return true;
    if (foldedTexts(texts)[at]?.includes(wanted)) shown.set(screen, texts[at]);
    return shown.has(screen) || isNamed(screen, wanted);
  });
  const listed = sorted(fitting, query.sort);
  return pageOf(
    listed,
    query,
    (screen) => ({
      match: shown.get(screen)?.find((text) => fold(text).includes(wanted)),
      ...screen,
    }),
    listed.findIndex(({ id, name }) => name === around || id === around),
  );
}
