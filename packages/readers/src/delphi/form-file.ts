import { votedCodePage } from "../desktop/font-charsets.ts";
import type { Declaration } from "../source/code-page.ts";
import { perSource, type Source } from "../source/source.ts";
import { binaryFormAsText, isBinaryForm } from "./form-binary.ts";

export const FORM_EXTENSIONS = [".dfm", ".fmx"];
const FONT_CHARSET = /Charset(?: = |\x07[^])([A-Z\d]+_CHARSET)/g;

const projectCodePage = perSource((source) => ({
  name: votedCodePage(source, source.files(".dfm"), FONT_CHARSET),
}));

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
