// Reads the entries of a deviation log. Its summary is often wrong, so only the entries count.
import type { Approval } from "@screens/model";
import { digestOf } from "../digest.ts";
import type { AdoptedEntry } from "../history/event.ts";
import { hasConflict, sidesOf } from "../store/conflict.ts";
import { FILES, type Workspace } from "../workspace.ts";
import { type Input, inputReader, notUnderstood } from "./input.ts";
import {
  columnOf,
  type Field,
  fieldOf,
  fieldsOf,
  type MarkdownDocument,
  parseMarkdown,
  type Section,
  sectionsOf,
  type Table,
  tablesOf,
} from "./markdown.ts";
import { firstMentioned, means, type Term } from "./vocabulary.ts";

export const ADOPTED = "adopted";
const DEVIATION_ID = /\bDEV-\d+\b/i;
const NOBODY = /^(|[-–—]+|n\/?a|null|<.*>)$/i;

export interface LogEntry extends AdoptedEntry {
  /** Where a verdict is written: among an entry's own fields, or in one cell of a flat table. */
  place:
    | { kind: "fields"; heading: number; fields: Field[] }
    | { kind: "cell"; line: number; column: number };
}

function approvalIn(fields: readonly Field[], by: string | null): Approval | null {
  const said = fieldOf(fields, "approval")?.value;
  if (said === undefined) return by ? "approved" : null;
  // "not approved" and "não aprovado" say the opposite of their last word.
  if (means(said, "insteadOf")) return null;
  return firstMentioned(said, ["pending", "approved", "rejected"]) ?? null;
}

function entryOf(
  fields: readonly Field[],
  own: Pick<LogEntry, "id" | "title" | "fields" | "notes" | "place">,
): LogEntry {
  const said = (term: Term): string => fieldOf(fields, term)?.value ?? "";
  const stated = (term: Term): string | null => (NOBODY.test(said(term)) ? null : said(term));
  const description = said("description") || own.title.replace(/^[\s:—–-]+/, "");
  const screens = said("affectedScreen");
  return {
    ...own,
    // It sorts before all of ours, so the entry keeps its number if the two collide.
    fingerprint: `!${ADOPTED}:${digestOf([own.id, screens, description])}`,
    type:
      firstMentioned(said("type"), ["technical", "modernization", "platform", "correction"]) ??
      null,
    description,
    screens,
    approval: approvalIn(fields, stated("approvedBy")),
    by: stated("approvedBy"),
    at: stated("approvedAt"),
  };
}

/** A field's label and value as written. A value may hold a bare `|`, where Markdown would cut it. */
function asWritten(line: string): [string, string] {
  const row = /^\s*\|?([^|]*)\|(.*?)\|?\s*$/;
  const [, label = "", value = ""] =
    (/^\s*[-*+]\s/.test(line) ? null : row.exec(line)) ??
    /^\s*(?:[-*+]\s)?([^:]*):(?:\*\*)?(.*)$/.exec(line) ??
    [];
  return [label.replaceAll("*", "").trim(), value.trim()];
}

function sectionEntry({ lines }: MarkdownDocument, { heading, blocks, end }: Section): LogEntry[] {
  const found = DEVIATION_ID.exec(heading.text);
  if (!found) return [];
  const inTables = fieldsOf(tablesOf(blocks));
  const fields = inTables.length > 0 ? inTables : fieldsOf(blocks);
  const written = fields.map(({ line }) => asWritten(lines[line - 1] ?? ""));
  const whole = fields.map((field, at) => {
    const value = written[at]?.[1] ?? "";
    return /(?<!\\)\|/.test(value) && !means(field.label, "approval") ? { ...field, value } : field;
  });
  const taken = new Set([
    ...fields.map(({ line }) => line),
    ...tablesOf(blocks)
      .slice(0, 1)
      .flatMap(({ line }) => [line, line + 1]),
  ]);
  const notes = lines
    .slice(heading.line, end - 1)
    .filter((_, at) => !taken.has(heading.line + 1 + at));
  return [
    entryOf(whole, {
      id: found[0].toUpperCase(),
      title: heading.text.slice(found.index + found[0].length).trim(),
      fields: written,
      notes: notes.join("\n").trim(),
      place: { kind: "fields", heading: heading.line, fields },
    }),
  ];
}

function flatEntries(table: Table): LogEntry[] {
  const column = columnOf(table, "approval");
  if (column < 0 || table.under.some((heading) => DEVIATION_ID.test(heading))) return [];
  return table.rows.map(({ cells, sources, line }) => {
    const fields = table.header.cells.map((label, at) => ({ label, value: cells[at] ?? "", line }));
    return entryOf(fields, {
      id:
        DEVIATION_ID.exec(fieldOf(fields, "id")?.value ?? cells[0] ?? "")?.[0].toUpperCase() ??
        null,
      title: "",
      fields: table.header.cells.map((label, at) => [label, sources[at] ?? ""]),
      notes: "",
      place: { kind: "cell", line, column },
    });
  });
}

export function parseLog(text: string, file: string): Input<LogEntry[]> {
  const document = parseMarkdown(text);
  const entries = new Map<string, LogEntry>();
  const inSections = sectionsOf(document).flatMap((section) => sectionEntry(document, section));
  for (const entry of [...inSections, ...tablesOf(document.blocks).flatMap(flatEntries)]) {
    const first = entries.get(entry.id ?? entry.fingerprint);
    if (!first) entries.set(entry.id ?? entry.fingerprint, entry);
    // A second heading with the same id is a note on the first.
    else if (entry.place.kind === "fields") {
      const said = [entry.title, ...entry.fields.map((field) => field.join(": ")), entry.notes];
      first.notes = [first.notes, ...said].filter(Boolean).join("\n\n");
    }
  }
  const stray = document.blocks.find(
    (block) => block.kind === "text" && DEVIATION_ID.test(block.text),
  );
  if (entries.size > 0 || !stray) return { value: [...entries.values()] };
  return notUnderstood(
    file,
    `line ${stray.line} names a deviation, but there is no "### DEV-NNN" heading, and no table with an "Approval" column.`,
  );
}

const read = inputReader((text, file) => {
  if (!hasConflict(text)) return parseLog(text, file);
  const sides = sidesOf(text);
  const [ours, theirs] = [parseLog(sides.ours, file), parseLog(sides.theirs, file)];
  const [ourEntries, theirEntries] = [ours, theirs].map(({ value }) =>
    value?.map(({ fingerprint }) => fingerprint).join(),
  );
  if (ourEntries === theirEntries) return ours;
  return notUnderstood(
    file,
    "it holds git conflict markers, and the branches list different entries. Merge it by hand.",
  );
});

export function readLog(workspace: Workspace): Input<LogEntry[]> {
  return read(workspace, FILES.log);
}
