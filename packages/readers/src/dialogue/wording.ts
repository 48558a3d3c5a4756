import type { Severity } from "@screens/model";
import table from "@screens/references/terminal-wording.json";
import * as z from "zod";

const pattern = z.string().transform((source) => new RegExp(source, "i"));

/** What the words on a terminal say about their purpose, in the languages met so far. */
export const WORDING = z
  .object({ error: pattern, warning: pattern, success: pattern, pause: pattern, secret: pattern })
  .parse(table);

export function severityOf(text: string): Severity {
  const kinds = ["error", "warning", "success"] as const;
  return kinds.find((kind) => WORDING[kind].test(text)) ?? (/\?/.test(text) ? "question" : "info");
}

export function hasWords(text: string): boolean {
  return /\p{L}\P{N}?\p{L}|[\u3040-\u9fff]/u.test(text.replace(/\{\{[^{}]*\}\}/g, ""));
}
