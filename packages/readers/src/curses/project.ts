import { parseBraces } from "../code/syntax/braces.ts";
import { dialectNamed } from "../code/syntax/dialect.ts";
import { Preprocessor } from "../code/syntax/preprocessor.ts";
import type { CodeUnit, Routine } from "../code/syntax/tree.ts";
import { nearest } from "../source/nearest.ts";
import type { Source } from "../source/source.ts";
import { LIBRARY } from "./library.ts";

const PREDEFINED = { __linux__: "1", __unix__: "1", __GNUC__: "10", NCURSES_VERSION: "6" };
const STRUCTURE = /\bstruct\s*(?:(\w+)\s*)?\{([^{}]*)\}\s*(\w*)/g;
const FIELD_NAME = /\b(\w+)\s*(?:\)\s*\([^)]*\)\s*|(?:\[[^\][]*\]\s*)*)[,;]/g;

/** The C files of a project, preprocessed and parsed. */
export class Project {
  readonly units: CodeUnit[] = [];
  /** The names of each structure's fields, by its tag and by its typedef. */
  readonly structures = new Map<string, string[]>();
  readonly #routines: Map<string, Routine[]>;

  constructor(source: Source, files: readonly string[]) {
    const parsed = new Set<string>();
    for (const main of files) {
      const included = new Set<string>();
      const read = (file: string): void => {
        included.add(file);
        const text = preprocessor.run(source.text(file), file);
        if (parsed.has(file)) return;
        parsed.add(file);
        this.units.push(parseBraces(file, text, dialectNamed("c")));
        for (const [, tag, body = "", alias] of text.matchAll(STRUCTURE)) {
          const fields = [...body.matchAll(FIELD_NAME)].map(([, name = ""]) => name);
          for (const name of [tag, alias]) if (name) this.structures.set(name, fields);
        }
      };
      const preprocessor = new Preprocessor({
        predefined: PREDEFINED,
        expands: (name) => !LIBRARY.translators.has(name),
        include(name) {
          const file = name.endsWith("curses.h") ? undefined : source.search(name, main);
          if (file && !included.has(file)) read(file);
        },
      });
      read(main);
    }
    this.#routines = Map.groupBy(
      this.units.flatMap(({ routines }) => routines),
      ({ name }) => name,
    );
  }

  all(name: string): readonly Routine[] {
    return this.#routines.get(name) ?? [];
  }

  /** Of functions with one name, that in the same file or nearest to it. */
  find(name: string, from: CodeUnit): Routine | undefined {
    const namesakes = this.all(name);
    if (namesakes.length < 2) return namesakes[0];
    const file = nearest(
      namesakes.map(({ unit }) => unit.file),
      from.file,
    );
    return namesakes.find(({ unit }) => unit.file === file);
  }
}
