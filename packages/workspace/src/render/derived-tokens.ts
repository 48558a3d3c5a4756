// `tokens-derived.md` is shared with Reversa: we append our rows, and keep the rest as it is.
import { type Notice, type Token } from "@screens/model";
import type { Generation } from "../project/generation.ts";
import { parseMarkdown, tablesOf } from "../reversa/markdown.ts";
import { hasConflict, sidesOf } from "../store/conflict.ts";
import { readIntact } from "../store/read.ts";
import type { Store } from "../store/store.ts";
import { FILES, shown } from "../workspace.ts";
import { code, table, tableRow } from "./markdown.ts";

const HEADER = ["Token", "Value", "Deviation"];
const INTRODUCTION =
  "# Derived Tokens\n\nValues that the legacy uses and `tokens.md` does not define. Rows are only ever added.\n";
const HEADINGS: Readonly<Record<Token["category"], string>> = {
  color: "Colours",
  spacing: "Spacing",
  typography: "Typography",
  other: "Other",
};

function withTokens(text: string, { tokens, causes }: Generation): string {
  const ids = new Map(causes.map(({ fingerprint, id }) => [fingerprint, id]));
  const { lines, blocks } = parseMarkdown(text);
  const tables = tablesOf(blocks);
  const rows = new Map(tables.flatMap((known) => known.rows.map((row) => [row.cells[0], row])));
  const cellsOf = (token: Generation["tokens"][number]): string[] => [
    code(token.name),
    code(token.value),
    ids.get(token.fingerprint ?? "") ?? "—",
  ];
  const derived = tokens.filter((token) => token.derived);
  const appended: string[] = [];

  // A deviation's number changes when two branches gave it twice, and our row follows it.
  for (const token of derived) {
    const row = rows.get(token.name);
    const [name, value, id = ""] = cellsOf(token);
    const isOurs = row?.sources.length === 3 && row.sources[0] === name && row.sources[1] === value;
    if (isOurs && id.startsWith("DEV-")) lines[row.line - 1] = tableRow(cellsOf(token));
  }
  const fresh = derived.filter(({ name }) => !rows.has(name));
  for (const [category, added] of Map.groupBy(fresh, (token) => token.category)) {
    const own = tables.find(
      ({ under, header }) =>
        under.at(-1) === HEADINGS[category] && header.cells.join() === HEADER.join(),
    );
    if (!own) appended.push(`\n## ${HEADINGS[category]}\n\n${table(HEADER, added.map(cellsOf))}\n`);
    else
      lines[(own.rows.at(-1)?.line ?? own.line + 1) - 1] += added
        .map((token) => `\n${tableRow(cellsOf(token))}`)
        .join("");
  }
  const kept = lines.join("\n");
  return appended.length === 0 ? kept : kept.replace(/\n?$/, "\n") + appended.join("");
}

export function appendDerivedTokens(store: Store, generation: Generation): Notice[] {
  const before = readIntact(store.workspace, FILES.derivedTokens);
  const merged = before !== undefined && hasConflict(before);
  const after = withTokens(
    merged ? withoutRepeats(sidesOf(before).both) : (before ?? INTRODUCTION),
    generation,
  );
  if (after === before) return [];
  const backup = merged && store.backUp(FILES.derivedTokens);
  store.write(FILES.derivedTokens, after, { durable: true });
  const message = `${shown(store.workspace, FILES.derivedTokens)} held git conflict markers, and now has the rows of both branches. A backup is in ${backup}.`;
  return merged ? [{ code: "rebuilt", message }] : [];
}

/** Both branches may have added one token, each under its own deviation number. */
function withoutRepeats(text: string): string {
  const seen = new Set<string>();
  const isFirst = (line: string): boolean => {
    const row = /^(\| `.*` \| `.*` \|) (DEV-\d+|—) \|$/.exec(line)?.[1];
    return row === undefined || (!seen.has(row) && Boolean(seen.add(row)));
  };
  return text.split("\n").filter(isFirst).join("\n");
}
