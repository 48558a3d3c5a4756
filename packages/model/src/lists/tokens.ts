import * as z from "zod";
import type { Token } from "../token.ts";
import type { TokenUse } from "../views.ts";
import { type Filter, FindQuery, found, type Page, pageOf, PageQuery } from "./page.ts";

export const TokensQuery = FindQuery.extend({ category: z.string().optional() });
export const UsesQuery = PageQuery.extend({ token: z.string() });

export interface TokenRow extends Omit<TokenUse, "usedBy"> {
  standing: "matched" | "derived" | "unused";
  /** How many specs name it. */
  uses: number;
}

/** The rows are those of one category, most used first. */
export interface TokensView extends Page<TokenRow> {
  all: number;
  /** The categories in which something was found. */
  categories: { value: Token["category"]; count: number }[];
  category: Token["category"] | null;
}

function standingOf({ derived, usedBy }: TokenUse): TokenRow["standing"] {
  if (derived) return "derived";
  return usedBy.length === 0 ? "unused" : "matched";
}

export const TOKEN_FILTERS: Filter<TokenUse>[] = [
  { value: "", label: "Matched and derived" },
  { value: "matched", label: "Matched in the design system" },
  { value: "derived", label: "Derived from the legacy" },
  { value: "unused", label: "Used by no spec" },
].map((each) => ({ ...each, keeps: (token) => !each.value || standingOf(token) === each.value }));

const CATEGORIES: Token["category"][] = ["color", "typography", "spacing", "other"];

function rowOf(token: TokenUse): TokenRow {
  const { usedBy, ...rest } = token;
  return { standing: standingOf(token), uses: usedBy.length, ...rest };
}

export function tokensView(tokens: TokenUse[], query: z.infer<typeof TokensQuery>): TokensView {
  const fitting = found(tokens, query, TOKEN_FILTERS, ({ name, value }) => `${name}\n${value}`);
  const categories = CATEGORIES.map((value) => ({
    value,
    own: fitting.filter(({ category }) => category === value),
  })).filter(({ own }) => own.length > 0);
  const chosen = categories.find(({ value }) => value === query.category) ?? categories[0];
  const listed = (chosen?.own ?? []).sort((a, b) => b.usedBy.length - a.usedBy.length);
  const centre = listed.findIndex(({ name }) => name === query.around);
  return {
    ...pageOf(listed, query, rowOf, centre),
    all: tokens.length,
    categories: categories.map(({ value, own }) => ({ value, count: own.length })),
    category: chosen?.value ?? null,
  };
}

export function usesPage(
  tokens: TokenUse[],
  query: z.infer<typeof UsesQuery>,
): Page<{ name: string }> {
  const usedBy = tokens.find(({ name }) => name === query.token)?.usedBy ?? [];
  return pageOf(usedBy, query, (name) => ({ name }));
}
