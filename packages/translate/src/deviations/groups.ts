import { type Cause, type Component, DeviationGroup, type Token } from "@screens/model";
import groups from "@screens/references/deviation-groups.json";
import * as z from "zod";
import { colorDistance } from "../tokens/color.ts";

/** Riskiest first. */
export const DEVIATION_GROUPS: readonly DeviationGroup[] = z.array(DeviationGroup).parse(groups);

/** What an unknown or painted control may be turned into. */
export const REPLACEMENTS: readonly Component[] = [
  "FormField",
  "Button",
  "Link",
  "Text",
  "Image",
  "DataTable",
  "List",
  "Tree",
  "Section",
  "Toolbar",
  "Progress",
  "Divider",
];

/** What a rejection of the cause may name instead. The nearest colours come first. */
export function alternativesFor(cause: Cause, tokens: readonly Token[]): string[] {
  const kind = DEVIATION_GROUPS.find(({ id }) => id === cause.group)?.alternative;
  if (kind !== "token") return kind ? [...REPLACEMENTS] : [];
  const fitting = tokens.filter(({ category, derived }) => category === cause.sample && !derived);
  const distance = ({ value }: Token): number => colorDistance(value, cause.before);
  if (cause.sample === "color") fitting.sort((left, right) => distance(left) - distance(right));
  return fitting.map(({ name }) => name);
}
