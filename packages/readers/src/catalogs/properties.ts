import { parseLines } from "dot-properties";

/** The entries of a Java `.properties` file, or of any file of `key = value` lines. */
export function parseProperties(text: string): Map<string, string> {
  return new Map(
    parseLines(text).flatMap((line) =>
      Array.isArray(line) ? [[line[0] ?? "", line[1] ?? ""]] : [],
    ),
  );
}
