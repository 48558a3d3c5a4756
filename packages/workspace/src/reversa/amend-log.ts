// Writes verdicts into a log that someone else wrote. Every other word of it stays as it is.
import { type Approval, fold } from "@screens/model";
import { sha256 } from "../digest.ts";
import { escapeMarkdown, tableCell, tableRow } from "../render/markdown.ts";
import { splitFrontMatter } from "../store/stamp.ts";
import type { LogEntry } from "./log-file.ts";
import { fieldOf } from "./markdown.ts";
import { firstMentioned, type Term } from "./vocabulary.ts";

export interface Amendment {
  entry: LogEntry;
  approval: Approval;
  by: string | null;
  at: string | null;
}

const WORDING = {
  english: {
    pending: "pending",
    approved: "approved",
    rejected: "rejected",
    approval: "Approval",
    approvedBy: "Approved by",
    approvedAt: "Approved at",
  },
  portuguese: {
    pending: "pendente",
    approved: "aprovado",
    rejected: "rejeitado",
    approval: "Aprovação",
    approvedBy: "Aprovado por",
    approvedAt: "Aprovado em",
  },
} satisfies Record<string, Partial<Record<Term, string>>>;

const SUMMARY_COUNT = /^([-*] [*_]*\p{L}+[*_]*:[*_]* [*_]*)\d+/u;

function withCell(row: string, column: number, value: string): string {
  const cells = row.split(/(?<!\\)\|/);
  return cells
    .with(
      Math.min(cells.length - 1, column + (cells[0]?.trim() === "" ? 1 : 0)),
      ` ${tableCell(value)} `,
    )
    .join("|");
}

export function amendLog(
  text: string,
  amendments: readonly Amendment[],
  totals: Record<Approval, number>,
): string {
  const words = /aprovacao|descricao|tela afetada/.test(fold(text))
    ? WORDING.portuguese
    : WORDING.english;
  const lines = text.split("\n");
  const edit = (line: number, change: (old: string) => string): void => {
    lines[line - 1] = change(lines[line - 1] ?? "");
  };

  for (const {
    entry: { place },
    approval,
    by,
    at,
  } of amendments) {
    const verdict = `\`${words[approval]}\``;
    if (place.kind === "cell") {
      edit(place.line, (row) =>
        withCell(row, place.column, by ? `${verdict} (${escapeMarkdown(by)}, ${at})` : verdict),
      );
      continue;
    }
    const last = place.fields.at(-1)?.line;
    const isTable = last !== undefined && !/^\s*[-*+]\s|^[^|]*$/.test(lines[last - 1] ?? "");
    const values = [
      ["approval", verdict],
      ["approvedBy", escapeMarkdown(by ?? "—")],
      ["approvedAt", at ?? "—"],
    ] as const;
    const added: string[] = [];
    for (const [term, value] of values) {
      const field = fieldOf(place.fields, term);
      const label = field?.label ?? words[term];
      const row = isTable ? tableRow([label, value]) : `- **${label}**: ${value}`;
      if (field) edit(field.line, () => row);
      else added.push(row);
    }
    edit(last ?? place.heading, (old) => [old, ...added].join("\n"));
  }

  const recounted = lines.map((line) =>
    line.replace(SUMMARY_COUNT, (whole, label: string) => {
      const approval = firstMentioned(label, ["pending", "approved", "rejected"]);
      return approval ? label + totals[approval] : whole;
    }),
  );
  const amended = recounted.join("\n");
  const { frontMatter, body } = splitFrontMatter(amended);
  return frontMatter ? amended.replace(/^(\s*hash:).*$/m, `$1 "sha256:${sha256(body)}"`) : amended;
}
