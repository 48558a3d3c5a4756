import { posix } from "node:path";
import type { Source } from "../source/source.ts";
import { readXml } from "../source/xml.ts";

export interface ResxEntry {
  /** As it is stored. Binary data is base64. */
  value: string;
  /** The last name of its .NET type, such as `Size` or `ResXFileRef`; absent for text. */
  type: string | undefined;
  line: number;
}

const CULTURE = /\.([a-z]{2,3}(?:-[a-z\d]{2,8})*)\.resx$/i;
/** `Page.aspx.resx` is neutral, whatever its name looks like. */
const NOT_A_CULTURE = /^(cs|vb|asp)$/i;

/** The `<data>` rows of a .resx file by name, without the designer's own `>>` rows. */
export function readResx(source: Source, file: string): Map<string, ResxEntry> {
  const entries = new Map<string, ResxEntry>();
  for (const row of readXml(file, source).children) {
    const name = row.attribute("name");
    if (row.name !== "data" || !name || name.startsWith(">>")) continue;
    const type = row.attribute("type")?.split(",")[0]?.split(".").at(-1);
    entries.set(name, {
      value: (row.child("value") ?? row).text,
      type: type === "String" ? undefined : (type ?? (row.attribute("mimetype") && "Object")),
      line: row.line,
    });
  }
  return entries;
}

/** `Form.pt-BR.resx` is the `pt-BR` translation of `Form.resx`. */
export function cultureOf(file: string): { culture: string; neutral: string } | undefined {
  const found = CULTURE.exec(posix.basename(file));
  if (!found?.[1] || NOT_A_CULTURE.test(found[1])) return undefined;
  return { culture: found[1], neutral: `${file.slice(0, -found[0].length)}.resx` };
}
