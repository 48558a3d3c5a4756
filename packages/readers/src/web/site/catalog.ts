// The default-language text of a site, whichever way it is kept (EC-05).
import { posix } from "node:path";
import type { Diagnostic } from "@screens/model";
import { parseGettext } from "../../catalogs/gettext.ts";
import { parseProperties } from "../../catalogs/properties.ts";
import { cultureOf, readResx } from "../../catalogs/resx.ts";
import type { Source } from "../../source/source.ts";
import type { Marks } from "../printing/marks.ts";
import { remembered } from "../printing/remembered.ts";
import { best, nearness, PATHS, stemOf } from "./paths.ts";

type Entries = Iterable<[string, string]>;

const LOCALE_SUFFIX = /_[a-z]{2}(_[A-Za-z]{2,4})?\.properties$/;
const NOT_WORDS =
  /(^|\/)(log4j|gradle|maven|build|pom|application|config|db|jdbc|hibernate)[^/]*$/i;
const BLOCK = /^([\w.-]+)\s*=[ \t]*(.*(?:\n(?![\w.-]+\s*=|#).*)*)/gm;

export const isLanguageFile = remembered((file) => PATHS.language.test(file));

/** English where the site has it, and else all there is. */
function inDefaultLanguage(files: string[]): string[] {
  const english = files.filter((file) => PATHS.english.test(file));
  return english.length > 0 ? english : files;
}

export class Catalog {
  #entries: Map<string, { text: string; file: string }[]> | undefined;
  readonly #local = new Map<string, Map<string, [string, string]>>();

  constructor(
    readonly source: Source,
    readonly marks: Marks,
    readonly diagnostics: Diagnostic[],
    /** What a language file written in code defines. */
    readonly defined: (file: string) => Entries,
  ) {}

  #load(): Map<string, { text: string; file: string }[]> {
    const { source } = this;
    const entries = new Map<string, { text: string; file: string }[]>();
    this.#entries = entries;
    const add = (files: string[], read: (file: string) => Entries): void => {
      for (const file of files) {
        try {
          for (const [key, text] of read(file)) entries.getOrInsert(key, []).push({ text, file });
        } catch (error) {
          this.diagnostics.push({ code: "warning", file, line: null, message: String(error) });
        }
      }
    };
    const bundles = source.files(".properties").filter((file) => !NOT_WORDS.test(file));
    const defaults = bundles.filter(
      (file) => !LOCALE_SUFFIX.test(file) || PATHS.english.test(posix.basename(file)),
    );
    add(defaults.length > 0 ? defaults : bundles, (file) => parseProperties(source.text(file)));
    add(
      source.files(".po", ".mo").filter((file) => PATHS.english.test(file)),
      (file) => parseGettext(file, source.bytes(file)),
    );
    const written = inDefaultLanguage(
      source.files(".txt", ".ini", ".lang", ".php", ".inc").filter(isLanguageFile),
    );
    add(written, (file) =>
      source.text(file).includes("<?")
        ? this.defined(file)
        : [...source.text(file).matchAll(BLOCK)].map(([, key = "", text = ""]) => [
            key,
            text.trim().replace(/^"(.*)"$/s, "$1"),
          ]),
    );
    add(
      source.files(".resx").filter((file) => /App_GlobalResources/i.test(file) && !cultureOf(file)),
      (file) =>
        [...readResx(source, file)].flatMap(([key, { value }]): [string, string][] => [
          [`${stemOf(file)}.${key}`, value],
          [key, value],
        ]),
    );
    return entries;
  }

  /** An entry of the resources beside a page or a control. */
  local(key: string, owner: string): string | undefined {
    const name = posix.basename(owner).replace(/\.(cs|vb)$/i, "");
    const file = this.source.resolve(`App_LocalResources/${name}.resx`, owner);
    if (!file) return undefined;
    const entries = this.#local.getOrInsertComputed(
      file,
      () =>
        new Map(
          [...readResx(this.source, file)].map(([each, { value }]) => [
            each.toLowerCase(),
            [each, value],
          ]),
        ),
    );
    const entry = entries.get(key.toLowerCase());
    return entry && this.marks.catalog(`${stemOf(name)}.${entry[0]}`, entry[1], file);
  }

  /** One key may mean different things on different pages: the page's own file wins, then a general one. */
  cite(key: string, page: string, owner = page): string | undefined {
    const local = /\.(as[pc]x|master)/i.test(owner) ? this.local(key, owner) : undefined;
    if (local !== undefined) return local;
    const rank = ({ file }: { file: string }): number =>
      nearness(file, page) +
      (stemOf(file) === stemOf(page)
        ? 3
        : /^(main|common|general|english|messages)$/.test(stemOf(file))
          ? 1
          : 0) +
      (PATHS.english.test(posix.basename(file)) ? 0.5 : 0);
    const entry = best((this.#entries ?? this.#load()).get(key) ?? [], rank);
    return entry && this.marks.catalog(key, entry.text, entry.file);
  }
}
