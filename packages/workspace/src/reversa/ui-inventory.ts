import type { Workspace } from "../workspace.ts";
import { type Input, inputReader, notUnderstood } from "./input.ts";
import {
  columnOf,
  fieldOf,
  fieldsOf,
  parseMarkdown,
  type Row,
  sectionsOf,
  tablesOf,
} from "./markdown.ts";
import { mentions, wordsOf } from "./vocabulary.ts";

export const UI_INVENTORY = "ui/inventory.md";
export const PICTURE = /\.(png|jpe?g|webp)$/i;

export interface UiEntry {
  name: string;
  line: number;
  screenshots: string[];
  /** Source files that its row names. */
  files: string[];
}

export interface UiInventory {
  entries: UiEntry[];
  /** Screens that the inventory knows of, but has no picture of. */
  uncaptured: UiEntry[];
}

/** `a-{1,2}.png` names two files. */
function expandBraces(path: string): string[] {
  const [, head, choices, tail] = /^(.*)\{([^{}]*)\}([^{}]*)$/.exec(path) ?? [];
  return choices === undefined
    ? [path]
    : choices.split(",").map((choice) => head + choice.trim() + tail);
}

/** A column called `Arquivo` holds pictures in one inventory and code in the next, so values decide. */
function entryOf({ cells, sources, line }: Row, nameColumn: number): UiEntry {
  const linked = sources.flatMap((source) =>
    [...source.matchAll(/\]\(<?([^)>]+)>?\)/g)].map(([, path = ""]) => path),
  );
  const paths = [
    ...cells.flatMap((cell) => cell.split(/(?<=\.\w{2,10})(?:\s*[,;]|<br\s*\/?>|\s+\/)\s*/)),
    ...linked,
  ]
    .flatMap(expandBraces)
    .map((path) =>
      path
        .replace(/:\d+(-\d+)?$/, "")
        .replaceAll("\\", "/")
        .replaceAll("%20", " "),
    )
    .filter((path) => /\.[a-z]\w{0,9}$/i.test(path));
  return {
    name: cells[nameColumn] ?? "",
    line,
    screenshots: [...new Set(paths.filter((path) => PICTURE.test(path)))],
    files: paths.filter((path) => !PICTURE.test(path)),
  };
}

export function parseUiInventory(text: string, file: string): Input<UiInventory> {
  const document = parseMarkdown(text);
  const inventory: UiInventory = { entries: [], uncaptured: [] };
  let firstHeader: string | undefined;
  for (const table of tablesOf(document.blocks)) {
    // A name further right belongs to a table about something else, such as components.
    const column = columnOf(table, "screen");
    if (column < 0 || table.header.cells.slice(0, column).some((cell) => wordsOf(cell).length > 6))
      continue;
    const entries = table.rows.map((row) => entryOf(row, column)).filter(({ name }) => name !== "");
    const header = wordsOf(table.header.cells.join(" "));
    if (mentions(table.under.at(-1) ?? "", "uncaptured")) inventory.uncaptured.push(...entries);
    else if (header === (firstHeader ??= header)) inventory.entries.push(...entries);
  }
  if (firstHeader === undefined) {
    inventory.entries = sectionsOf(document)
      .filter(({ heading, blocks }) => heading.level > 1 && fieldOf(fieldsOf(blocks), "purpose"))
      .map(({ heading, blocks }) => {
        const cells = [
          heading.text.replace(/^\d+[.)]\s*/, ""),
          ...fieldsOf(blocks).map(({ value }) => value),
        ];
        return entryOf({ cells, sources: [], line: heading.line }, 0);
      });
  }
  if (firstHeader !== undefined || inventory.entries.length > 0) return { value: inventory };
  return notUnderstood(
    file,
    'it has no table with a "Screen" or "Tela" column, and no section with a "Purpose" or "Propósito" line.',
  );
}

const read = inputReader(parseUiInventory);

export function readUiInventory(workspace: Workspace): Input<UiInventory> {
  return read(workspace, UI_INVENTORY);
}
