// How the words of a terminal screen stand to its input fields.
import { isWorded } from "@screens/model";
import { menuOptionIn, type Patch } from "@screens/terminal";
import { leadsUp } from "../labels/captions.ts";

/** Words, apart from the blanks that are drawn for fields: "From __/__/____ to __/__/____". */
const BETWEEN_BLANKS = /[^_\s/.,:-][^_]*?(?=\s*[/.,-]?_|\s*$)/g;

function liesUnder(field: Patch, { row, column, columns }: Patch): boolean {
  return field.row === row && field.column >= column && field.column < column + columns;
}

/** What a field shows at first is its value or a blank, and not a caption. */
export function withoutFieldContents(patches: Patch[]): Patch[] {
  const fields = Map.groupBy(
    patches.filter(({ kind }) => kind === "field"),
    ({ row }) => row,
  );
  return patches.flatMap((patch) => {
    const { kind, text, id, row, column } = patch;
    const covered = kind === "phrase" && fields.get(row)?.filter((each) => liesUnder(each, patch));
    if (!covered || covered.length === 0) return patch;
    if (!isWorded(text) && covered.some((field) => field.column === column)) return [];
    if (!text.includes("_") || text.includes("{{")) return patch;
    return [...text.matchAll(BETWEEN_BLANKS)].map(({ 0: words, index }, at) => ({
      ...patch,
      id: at === 0 ? id : `${id}.${at + 1}`,
      text: words,
      column: column + index,
      columns: words.length,
    }));
  });
}

/** By question: the field that answers it from two rows below, past a blank row or a rule. */
export function answersAcrossBlankRows(rows: Map<number, Patch[]>): Map<Patch, Patch> {
  const answers = new Map<Patch, Patch>();
  for (const [row, patches] of rows) {
    const field = patches.reduce((first, each) => (each.column < first.column ? each : first));
    const [question, other] = rows.get(row - 2) ?? [];
    if (field.kind !== "field" || rows.has(row - 1) || question?.kind !== "phrase" || other)
      continue;
    const { text } = question;
    // The last line of a paragraph or of a menu is not the question.
    const isWhole = leadsUp(text) || !rows.has(row - 3);
    if (isWorded(text) && isWhole && !menuOptionIn(text)) answers.set(question, field);
  }
  return answers;
}
