import { posix } from "node:path";
import { groupBy } from "@screens/model";
import { perSource, type Source } from "../source/source.ts";
import { declaredCodePage } from "./form-file.ts";

const COMMENT_OR_STRING = /'[^'\n]*'|\/\/.*|\{[^}]*\}|\(\*[^]*?\*\)/g;
const CLASS =
  /([\w\u0080-\uffff]+)\s*=\s*class\s*(?:abstract\s*)?\(\s*(?:\w+\.)*([\w\u0080-\uffff]+)/g;

/** Names are lower case throughout, as Pascal ignores case. */
export interface Unit {
  file: string;
  code: string;
  bases: Map<string, string>;
  words: Set<string>;
}

export class Units {
  readonly all: Unit[];
  readonly #byClass: Map<string, { name: string; unit: Unit }[]>;

  constructor(source: Source) {
    this.all = source.files(".pas", ".dpr").map((file) => {
      const code = source
        .text(file, declaredCodePage(source))
        .replace(COMMENT_OR_STRING, " ")
        .toLowerCase();
      const bases = new Map(
        [...code.matchAll(CLASS)].map(([, name = "", base = ""]) => [name, base]),
      );
      return { file, code, bases, words: new Set(code.match(/[\w\u0080-\uffff]+/g)) };
    });
    this.#byClass = groupBy(
      this.all.flatMap((unit) => [...unit.bases.keys()].map((name) => ({ name, unit }))),
      ({ name }) => name,
    );
  }

  declaring(name: string, from: Unit | undefined): Unit | undefined {
    const units = (this.#byClass.get(name) ?? []).map(({ unit }) => unit);
    return (
      units.find((unit) => unit === from) ??
      units.find((unit) => from?.words.has(posix.parse(unit.file).name.toLowerCase())) ??
      units[0]
    );
  }

  /** The class, then its ancestors as far as the project declares them. */
  ancestry(className: string, from: Unit | undefined): { name: string; unit: Unit | undefined }[] {
    const chain: { name: string; unit: Unit | undefined }[] = [];
    let name: string | undefined = className.toLowerCase();
    let unit = from;
    while (name && !chain.some((link) => link.name === name)) {
      unit = this.declaring(name, unit);
      chain.push({ name, unit });
      name = unit?.bases.get(name);
    }
    return chain;
  }
}

export const unitsOf = perSource((source) => new Units(source));
