// A project's resource scripts, each with the files that it includes.
import { compareText, type Diagnostic, type LeftOut } from "@screens/model";
import { Preprocessor } from "../code/syntax/preprocessor.ts";
import { parseEach } from "../code/units.ts";
import type { Declaration } from "../source/code-page.ts";
import { causeOf } from "../source/limits.ts";
import { nearest } from "../source/nearest.ts";
import type { Source } from "../source/source.ts";
import { type Resources, ScriptParser } from "./script.ts";
import { Cursor } from "./script-tokens.ts";
import { LANGUAGE_CODE_PAGES } from "./tables.ts";

export interface Script extends Resources {
  file: string;
  /** Itself and what it includes. Code that uses its ids lies near one of these. */
  files: string[];
  codePage: Declaration;
  /** The scripts that say the same in other languages. */
  translations: string[];
}

const PREDEFINED = { RC_INVOKED: "1", _WIN32: "1" };
/** Ids keep their names. Text and styles are filled in. */
const FILLED_IN = /"|\b[A-Z]{2,3}S_[A-Z]|^[A-Za-z_]\w*\(/;
const ENGLISH = /(^|[^a-z])(en|en-us|enu|eng|english)[^a-z]/i;
const SHARED_BY_TRANSLATIONS = 4;

function codePageOf(source: Source, file: string): string | undefined {
  const text = source.bytes(file).toString("latin1").replaceAll("\0", "");
  const declared = [...text.matchAll(/#\s*pragma\s+code_page\s*\(\s*(\d+)/g)].map(
    ([, number]) => `cp${number}`,
  );
  const languages = text.match(/^LANGUAGE .*/gm)?.join() ?? "";
  // A section in English fits any code page, so another section's decides.
  return (
    declared.find((name) => name !== "cp1252" && name !== "cp65001") ??
    LANGUAGE_CODE_PAGES.find(([language]) => languages.includes(language))?.[1]
  );
}

export class Scripts {
  readonly all: Script[] = [];
  readonly diagnostics: Diagnostic[] = [];
  readonly leftOut: LeftOut[] = [];
  /** What the scripts say of the code page holds for the C files too. */
  readonly codePage: Declaration;
  readonly #parsed = new Set<string>();

  constructor(readonly source: Source) {
    let pages: (string | undefined)[] | undefined;
    const read: Script[] = [];
    for (const file of source.files(".rc", ".rc2", ".dlg"))
      if (!this.#parsed.has(file)) read.push(this.#read(file));
    const rank = ({ file }: Script): number => (ENGLISH.test(file) ? 0 : file.split("/").length);
    for (const script of read.sort(
      (left, right) => rank(left) - rank(right) || compareText(left.file, right.file),
    )) {
      const ids = new Set(script.dialogs.map(({ id }) => id));
      const original =
        ids.size < SHARED_BY_TRANSLATIONS
          ? undefined
          : this.all.find(({ dialogs }) => {
              const shared = dialogs.filter(({ id }) => ids.has(id)).length;
              return shared >= SHARED_BY_TRANSLATIONS && shared * 2 > ids.size;
            });
      original?.translations.push(script.file);
      if (original)
        this.leftOut.push({ path: script.file, reason: `a translation of ${original.file}` });
      else this.all.push(script);
    }
    this.codePage = () =>
      (pages ??= parseEach(
        this.all.map(({ file }) => file),
        (file) => codePageOf(source, file),
        [],
      )).find(Boolean);
  }

  #read(main: string): Script {
    const { source } = this;
    let declared: [string | undefined] | undefined;
    const script: Script = {
      file: main,
      files: [],
      codePage: () => (declared ??= [codePageOf(source, main)])[0],
      translations: [],
      dialogs: [],
      menus: [],
      toolbars: [],
      strings: new Map(),
      accelerators: new Map(),
      items: new Map(),
      pictures: new Map(),
    };
    const open: string[] = [];
    const read = (file: string): void => {
      script.files.push(file);
      open.push(file);
      try {
        const isHeader = /\.h\w*$/i.test(file);
        const text = preprocessor.run(
          source.text(
            file,
            () => (isHeader ? undefined : codePageOf(source, file)) ?? script.codePage(),
          ),
          file,
        );
        if (isHeader || this.#parsed.has(file)) return;
        this.#parsed.add(file);
        new ScriptParser(new Cursor(file, text), script, (value) =>
          preprocessor.valueOf(value),
        ).read();
      } catch (error) {
        const message = `The resource script cannot be read: ${causeOf(error)}`;
        this.diagnostics.push({ code: "unreadable", file, line: null, message });
      } finally {
        open.pop();
      }
    };
    const preprocessor: Preprocessor = new Preprocessor({
      predefined: PREDEFINED,
      expands: (_, { body, parameters }) => parameters !== undefined || FILLED_IN.test(body),
      include(name) {
        const file = source.search(name, open.at(-1) ?? main);
        if (file && !script.files.includes(file)) read(file);
      },
    });
    read(main);
    return script;
  }

  /** Of the scripts that fit, the one that belongs to this file of code. */
  nearestTo(file: string, fits: (script: Script) => boolean): Script | undefined {
    const fitting = this.all.filter(fits);
    if (fitting.length < 2) return fitting[0];
    const best =
      nearest(
        fitting.flatMap(({ files }) => files),
        file,
      ) ?? "";
    return fitting.find(({ files }) => files.includes(best));
  }
}
