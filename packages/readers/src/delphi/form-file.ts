import { type Declaration, codePageOfFontCharset } from "../source/code-page.ts";
import { perSource, type Source } from "../source/source.ts";
import { binaryFormAsText, isBinaryForm } from "./form-binary.ts";

export const FORM_EXTENSIONS = [".dfm", ".fmx"];
const FONT_CHARSET = /Charset(?: = |\x07[^])([A-Z\d]+_CHARSET)/g;

/**
 * A font's charset is all that a Delphi project says about its code page. Forms keep the charset of
 * the machine that made them, so one borrowed form must not outvote the Western ones around it.
 */
const projectCodePage = perSource((source): { name: string | undefined } => {
  const votes = new Map<string | undefined, number>();
  for (const file of source.files(".dfm")) {
    const charsets = [...latin1Of(source, file).matchAll(FONT_CHARSET)].map(
      ([, name = ""]) => name,
    );
    for (const charset of new Set(charsets)) {
      const codePage = codePageOfFontCharset(charset);
      if (codePage || charset === "ANSI_CHARSET")
        votes.set(codePage, (votes.get(codePage) ?? 0) + 1);
    }
  }
  // Fonts without the local script are stored as ANSI too, so a Western vote counts for less.
  votes.set(undefined, (votes.get(undefined) ?? 0) / 4);
  return { name: [...votes].sort(([, left], [, right]) => right - left)[0]?.[0] };
});

function latin1Of(source: Source, file: string): string {
  try {
    return source.bytes(file).toString("latin1");
  } catch {
    // Reported when the file is read as a form.
    return "";
  }
}

export function declaredCodePage(source: Source): Declaration {
  return () => projectCodePage(source).name;
}

/** The text of a form file, whether it is stored as text or as a binary resource. */
export function formText(source: Source, file: string): string {
  const bytes = source.bytes(file);
  const decode = (part: Buffer): string => source.decode(file, part, declaredCodePage(source));
  if (isBinaryForm(bytes)) return binaryFormAsText(bytes, decode);
  const text = decode(bytes);
  return text.includes("\n") ? text.replaceAll("\r\n", "\n") : text.replaceAll("\r", "\n");
}
