import { tally } from "@screens/model";
import { codePageOfFontCharset } from "../source/code-page.ts";
import type { Source } from "../source/source.ts";

/**
 * A font's charset is all that some projects say about their code page. Forms keep the charset of
 * the machine that made them, so one borrowed form must not outvote the Western ones around it.
 */
export function votedCodePage(
  source: Source,
  files: string[],
  pattern: RegExp,
): string | undefined {
  const votes = new Map<string | undefined, number>();
  for (const file of files) {
    const charsets = [...source.bytes(file).toString("latin1").matchAll(pattern)].map(
      ([, name = ""]) => name,
    );
    for (const charset of new Set(charsets)) {
      const codePage = codePageOfFontCharset(charset);
      if (codePage || charset === "ANSI_CHARSET" || charset === "0") tally(votes, codePage);
    }
  }
  // Fonts without the local script are stored as ANSI too, so a Western vote counts for less.
  votes.set(undefined, (votes.get(undefined) ?? 0) / 4);
  return [...votes].sort(([, left], [, right]) => right - left)[0]?.[0];
}
