// `.strings` and `.xcstrings` tables, in the default language (EC-05).
import { posix } from "node:path";
import * as z from "zod";
import type { CatalogEntry } from "../code/names.ts";
import { dialectNamed } from "../code/syntax/dialect.ts";
import { lex } from "../code/syntax/lexer.ts";
import type { Source } from "../source/source.ts";

const Unit = z.object({ stringUnit: z.object({ value: z.string() }).optional() });
const StringCatalog = z.object({
  sourceLanguage: z.string(),
  strings: z.record(z.string(), z.object({ localizations: z.record(z.string(), Unit).optional() })),
});

/** Whether a file is in the project's own language, and not in a translation's folder. */
export function isDefaultLanguage(file: string): boolean {
  const language = /([^/]+)\.lproj\/[^/]+$/.exec(file)?.[1];
  return language === undefined || /^(Base|en|English)$/.test(language);
}

function pairsOf(file: string, source: Source): [string, string][] {
  const text = source.text(file);
  if (/\.xcstrings$/i.test(file)) {
    const { sourceLanguage, strings } = StringCatalog.parse(JSON.parse(text));
    return Object.entries(strings).map(([key, { localizations }]) => [
      key,
      localizations?.[sourceLanguage]?.stringUnit?.value ?? key,
    ]);
  }
  const { tokens } = lex(text.replace(/\\U(?=[\da-f]{4})/gi, "\\u"), dialectNamed("objective-c"));
  const said = tokens.map(
    ({ key, pieces }) => pieces?.filter((piece) => typeof piece === "string").join("") ?? key,
  );
  return tokens.flatMap(({ key }, at): [string, string][] =>
    key === "=" ? [[said[at - 1] ?? "", said[at + 1] ?? ""]] : [],
  );
}

export class Catalogs {
  readonly #files: string[];
  readonly #tables = new Map<string, Map<string, CatalogEntry>>();

  constructor(readonly source: Source) {
    this.#files = source.files(".strings", ".xcstrings");
  }

  #entries(files: readonly string[]): Map<string, CatalogEntry> {
    const name = files.join("\n");
    return this.#tables.getOrInsertComputed(
      name,
      () =>
        new Map(
          files
            .toReversed()
            .flatMap((file) =>
              pairsOf(file, this.source).map(([key, text]) => [key, { key, text, file }]),
            ),
        ),
    );
  }

  /** What `NSLocalizedString` gives: the table's text, or else the key itself. */
  localized(key: string, from: string): CatalogEntry {
    const files = this.#files.filter(
      (file) => isDefaultLanguage(file) && posix.parse(file).name === "Localizable",
    );
    return this.#entries(files).get(key) ?? { key, text: key, file: from };
  }

  /** The table of a storyboard or xib, by `objectID.property`. Undefined when it is not translated. */
  tableOf(file: string): ReadonlyMap<string, CatalogEntry> | undefined {
    const { dir, name } = posix.parse(file);
    const beside = this.#files.filter(
      (table) =>
        posix.parse(table).name === name && posix.join(table, "../..") === posix.join(dir, ".."),
    );
    return beside.length > 0
      ? this.#entries(
          beside.filter((table) => isDefaultLanguage(table) || /\.xcstrings$/i.test(table)),
        )
      : undefined;
  }
}
