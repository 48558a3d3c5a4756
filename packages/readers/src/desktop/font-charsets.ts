import { codePageOfFontCharset } from "../source/code-page.ts";
import type { Source } from "../source/source.ts";

function latin1Of(source: Source, file: string): string {
  try {
    return source.bytes(file).toString("latin1");
  } catch {
    // Reported when the file is read as a form.
    return "";
  }
}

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
    const charsets = [...latin1Of(source, file).matchAll(pattern)].map(([, name = ""]) => name);
    for (const charset of new Set(charsets)) {
      const codePage = codePageOfFontCharset(charset);
      if (codePage || charset === "ANSI_CHARSET" || charset === "0")
        votes.set(codePage, (votes.get(codePage) ?? 0) + 1);
    }
  }
  // Fonts without the local script are stored as ANSI too, so a Western vote counts for less.
  votes.set(undefined, (votes.get(undefined) ?? 0) / 4);
  return [...votes].sort(([, left], [, right]) => right - left)[0]?.[0];
}
