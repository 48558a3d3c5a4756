import type { Notice, Token } from "@screens/model";
import { formatHex8, parse as parseColor } from "culori";
import type { Workspace } from "../workspace.ts";
import { type Input, inputReader, notUnderstood } from "./input.ts";
import { columnOf, parseMarkdown, tablesOf } from "./markdown.ts";
import { firstMentioned, mentions } from "./vocabulary.ts";

const HEX_OR_FUNCTION = /#[\da-f]{3,8}\b|\b(rgb|hsl|oklch)a?\([^)]*\)/i;
const RGB_TRIPLE = /^\d{1,3}(\s*,\s*|\s+)\d{1,3}\1\d{1,3}\b(?!%)/;
const HSL_TRIPLE = /^[\d.]+,?\s+[\d.]+%,?\s+[\d.]+%/;
const LENGTH = /^(\d+(?:\.\d+)?)\s*(px|dp|sp|pt|rem|em)?(?![\w%.]|\s*[-–]\s*\d)/i;
const PIXELS_PER_UNIT: Readonly<Record<string, number>> = { pt: 4 / 3, rem: 16, em: 16 };

/** The first colour of a cell. Bare triples and names count only where a colour is expected. */
function colorOf(cell: string, expected: boolean): string | undefined {
  const rgb = RGB_TRIPLE.exec(cell)?.[0];
  const hsl = HSL_TRIPLE.exec(cell)?.[0];
  const loose = hsl ? `hsl(${hsl})` : rgb ? `rgb(${rgb})` : /^[a-z]+\b/i.exec(cell)?.[0];
  const written = HEX_OR_FUNCTION.exec(cell)?.[0] ?? (expected ? loose : undefined);
  const color = written === undefined ? undefined : parseColor(written.toLowerCase());
  return color && formatHex8(color).replace(/(?<=^.{7})ff$/, "");
}

function tokenOf(name: string, cell: string, context: string): Token {
  const said = firstMentioned(context, ["color", "spacing", "typography"]);
  const startsAsColor = HEX_OR_FUNCTION.exec(cell)?.index === 0;
  const color = said === "color" || startsAsColor ? colorOf(cell, said === "color") : undefined;
  if (color) return { name, category: "color", value: color, derived: false };
  const [, amount, unit = "px"] = LENGTH.exec(cell) ?? [];
  const pixels = amount && `${Number(amount) * (PIXELS_PER_UNIT[unit.toLowerCase()] ?? 1)}px`;
  if (said === "spacing" && pixels)
    return { name, category: "spacing", value: pixels, derived: false };
  return { name, category: said === "typography" ? said : "other", value: cell, derived: false };
}

export function parseDesignTokens(text: string, file: string): Input<Token[]> {
  const tokens = tablesOf(parseMarkdown(text).blocks).flatMap((table) => {
    const nameColumn = columnOf(table, "tokenName", "color");
    const valueColumn = columnOf(table, "tokenValue");
    const isGaps = table.under.some((heading) => mentions(heading, "gaps"));
    if (nameColumn < 0 || valueColumn < 0 || isGaps) return [];
    return table.rows.flatMap(({ cells }) => {
      const [name, value] = [cells[nameColumn], cells[valueColumn]];
      const context = [cells[columnOf(table, "category")], name, ...table.under.toReversed()];
      return name && value ? tokenOf(name, value, context.join(" ")) : [];
    });
  });
  if (tokens.length > 0) return { value: tokens };
  return notUnderstood(
    file,
    'it has no table with a "Token" column and a "Value" or "Valor" column.',
  );
}

export interface DesignSystem {
  /** Whether there is one at all (EC-17). */
  present: boolean;
  tokens: Token[];
  /** How many `tokens.md` defines; null when it is absent or not understood. */
  count: number | null;
  problems: Notice[];
}

const read = inputReader(parseDesignTokens);

export function readDesignSystem(workspace: Workspace): DesignSystem {
  const files = ["design-system/tokens.md", "design-system/color-palette.md", "design-system.md"];
  const inputs = files.map((file) => read(workspace, file));
  const all = inputs.flatMap(({ value }) => value ?? []);
  // The palette often repeats a token of tokens.md, which has the last word.
  const firstByName = new Map(all.toReversed().map((token) => [token.name, token]));
  return {
    present: inputs.some(({ value, problem }) => value ?? problem),
    tokens: all.filter((token) => firstByName.get(token.name) === token),
    count: inputs[0]?.value?.length ?? null,
    problems: inputs.flatMap(({ problem }) => problem ?? []),
  };
}
