import { sha256 } from "../digest.ts";
import type { Rendered } from "../store/publish.ts";
import { provenance, stampMarkdown } from "../store/stamp.ts";

/** An underscore inside a word starts no emphasis, so names stay readable. */
const MARKUP = /[\\`*[\]<>&~]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu;

function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029]+/gu, " ").trim();
}

/** Text that stays text inside a line, a list item or a table cell. */
export function escapeMarkdown(text: string): string {
  return oneLine(text).replace(MARKUP, "\\$&");
}

function backticksBeyond(text: string, atLeast: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce(
    (length, run) => Math.max(length, run.length),
    0,
  );
  return "`".repeat(Math.max(atLeast, longest + 1));
}

export function code(text: string): string {
  const ticks = backticksBeyond(text, 1);
  const padding = ticks.length > 1 ? " " : "";
  return ticks + padding + oneLine(text) + padding + ticks;
}

export function yamlFence(yaml: string): string {
  const ticks = backticksBeyond(yaml, 3);
  return `${ticks}yaml\n${yaml}${ticks}`;
}

/** A parser takes one backslash from before each pipe, and only then reads the cell as Markdown. */
export function tableCell(markdown: string): string {
  return markdown.replaceAll("|", "\\|");
}

/** Cells are Markdown. */
export function tableRow(cells: readonly string[]): string {
  return `| ${cells.map(tableCell).join(" | ")} |`;
}

export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  return [tableRow(header), `|${"---|".repeat(header.length)}`, ...rows.map(tableRow)].join("\n");
}

export function facts(
  entries: readonly (readonly [string, string | number])[],
  indent = "",
): string {
  return entries.map(([label, value]) => `${indent}- **${label}**: ${value}`).join("\n");
}

export interface MarkdownFile extends Rendered {
  /** Of its body. */
  hash: string;
}

/** A stamped Markdown file, from its paragraphs. Empty ones are dropped. */
export function markdownFile(
  file: string,
  frontMatter: Record<string, unknown>,
  paragraphs: readonly string[],
): MarkdownFile {
  const body = `${paragraphs.filter(Boolean).join("\n\n")}\n`;
  const hash = sha256(body);
  return {
    file,
    hash,
    render: (generatedAt) =>
      stampMarkdown({ ...provenance(generatedAt), ...frontMatter }, body, hash),
  };
}
