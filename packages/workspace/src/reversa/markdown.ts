import MarkdownIt from "markdown-it";
import { splitFrontMatter } from "../store/stamp.ts";
import { means, type Term } from "./vocabulary.ts";

export interface Row {
  /** Plain text, and the Markdown that it came from. */
  cells: string[];
  sources: string[];
  line: number;
}

export type Block = {
  line: number /** The headings above it, outermost first. */;
  under: string[];
} & (
  | { kind: "heading"; level: number; text: string }
  | { kind: "text"; text: string; listed: boolean }
  | { kind: "table"; header: Row; rows: Row[] }
  | { kind: "fence"; language: string; content: string }
);
export type Table = Extract<Block, { kind: "table" }>;

export interface MarkdownDocument {
  frontMatter: string;
  /** The whole file. A block's `line` counts from 1. */
  lines: string[];
  blocks: Block[];
}

/** A Mac types a no-break space when Option is still down from the `#`. It looks like a heading. */
const MARK_AND_HARD_SPACE = /^(#{1,6}|[-*+])\u00a0/gm;

const parser = new MarkdownIt();
type Token = ReturnType<typeof parser.parse>[number];

function plainText(token: Token): string {
  const parts = (token.children ?? []).map((child) => {
    if (child.type === "link_open") return "";
    if (child.type === "image") return String(child.attrGet("src") ?? "");
    return child.type.endsWith("break") ? "\n" : child.content;
  });
  return parts.join("").trim();
}

/** A flat list of a document's headings, lines of text, tables and fences. */
export function parseMarkdown(text: string): MarkdownDocument {
  const { frontMatter, body } = splitFrontMatter(text);
  const lines = text.split("\n");
  const offset = lines.length - body.split("\n").length + 1;
  const blocks: Block[] = [];
  let headings: { level: number; text: string }[] = [];
  let under: string[] = [];
  let rows: Row[] | undefined;
  let listDepth = 0;
  let opener: Token | undefined;

  for (const token of parser.parse(body.replace(MARK_AND_HARD_SPACE, "$1 "), {})) {
    const line = (token.map?.[0] ?? 0) + offset;
    if (token.type === "list_item_open" || token.type === "list_item_close")
      listDepth += token.nesting;
    else if (token.type === "table_open") rows = [];
    else if (token.type === "tr_open") rows?.push({ cells: [], sources: [], line });
    else if (token.type === "table_close") {
      const [header, ...rest] = rows ?? [];
      const filled = rest.filter(({ cells }) => cells.some((cell) => cell !== ""));
      if (header) blocks.push({ kind: "table", header, rows: filled, line: header.line, under });
      rows = undefined;
    } else if (token.type === "fence") {
      blocks.push({
        kind: "fence",
        language: token.info.trim().toLowerCase(),
        content: token.content,
        line,
        under,
      });
    } else if (token.type === "inline" && rows) {
      rows.at(-1)?.cells.push(plainText(token));
      rows.at(-1)?.sources.push(token.content);
    } else if (token.type === "inline" && opener?.type === "heading_open") {
      const heading = { level: Number(opener.tag.slice(1)), text: plainText(token) };
      headings = headings.filter(({ level }) => level < heading.level);
      blocks.push({
        kind: "heading",
        ...heading,
        line,
        under: headings.map((above) => above.text),
      });
      headings.push(heading);
      under = headings.map((above) => above.text);
    } else if (token.type === "inline") {
      for (const [index, part] of plainText(token).split("\n").entries()) {
        blocks.push({ kind: "text", text: part, listed: listDepth > 0, line: line + index, under });
      }
    }
    opener = token;
  }
  return { frontMatter, lines, blocks };
}

export function tablesOf(blocks: readonly Block[]): Table[] {
  return blocks.filter((block) => block.kind === "table");
}

/** The index of the first column whose header means one of the terms, trying them in order. */
export function columnOf(table: Table, ...terms: Term[]): number {
  const found = terms.map((term) => table.header.cells.findIndex((cell) => means(cell, term)));
  return found.find((index) => index >= 0) ?? -1;
}

export interface Field {
  label: string;
  value: string;
  line: number;
}

/** `Label: value` lines, and the rows of two-column tables. */
export function fieldsOf(blocks: readonly Block[]): Field[] {
  return blocks.flatMap((block): Field[] => {
    if (block.kind === "table" && block.header.cells.length === 2) {
      return block.rows.map(({ cells: [label = "", value = ""], line }) => ({
        label,
        value,
        line,
      }));
    }
    const [, label, value] = (block.kind === "text" && /^([^:]+):\s*(.*)$/.exec(block.text)) || [];
    return label === undefined || value === undefined ? [] : [{ label, value, line: block.line }];
  });
}

export function fieldOf(fields: readonly Field[], term: Term): Field | undefined {
  return fields.find(({ label }) => means(label, term));
}

export interface Section {
  heading: Extract<Block, { kind: "heading" }>;
  /** Up to the next heading of any level. */
  blocks: Block[];
  /** The line after its last. */
  end: number;
}

export function sectionsOf({ blocks, lines }: MarkdownDocument): Section[] {
  const sections: Section[] = [];
  for (const block of blocks) {
    const current = sections.at(-1);
    if (block.kind !== "heading") current?.blocks.push(block);
    else {
      if (current) current.end = block.line;
      sections.push({ heading: block, blocks: [], end: lines.length + 1 });
    }
  }
  return sections;
}
