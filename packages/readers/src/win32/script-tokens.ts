// A cursor over a resource script, after its preprocessor.
import type { Location } from "@screens/model";
import { refusePast } from "../source/limits.ts";
import { lineFinder } from "../source/lines.ts";

export interface Token {
  /** A word in upper case, or a mark. Empty for a string. */
  key: string;
  /** As written. A string's is decoded. */
  text: string;
  offset: number;
}

/** One of a statement's values: a string, a name, or arithmetic. */
export type Value = Token[];

const TOKEN = /(L?)"((?:[^"\\]|""|\\"(?!\s*(?:,|$))|\\[^"]|\\(?="))*)"|\w+|\S/gm;
const ESCAPES = new Map(
  Object.entries({ n: "\n", r: "\r", t: "\t", a: "\t", "\\": "\\", '"': '"', "\n": "" }),
);
const NARROW_ESCAPE = /""|\\(?:x([\da-f]{1,2})|([0-7]{1,3})|([^]))/gi;
const WIDE_ESCAPE = /""|\\(?:x([\da-f]{1,4})|([0-7]{1,6})|([^]))/gi;

function decoded(written: string, wide: boolean): string {
  return written.replace(
    wide ? WIDE_ESCAPE : NARROW_ESCAPE,
    (whole, hex?: string, octal?: string, letter?: string) => {
      const digits = hex ?? octal;
      if (digits) return String.fromCharCode(Number.parseInt(digits, hex ? 16 : 8));
      return letter === undefined ? '"' : (ESCAPES.get(letter) ?? whole);
    },
  );
}

export function textOf(value: Value | undefined): string {
  return value?.map(({ text }) => text).join("") ?? "";
}

export function isString(value: Value | undefined): boolean {
  return value?.[0]?.key === "";
}

export class Cursor {
  readonly #tokens: Token[] = [];
  readonly #lineOf: (offset: number) => number;
  #index = 0;

  constructor(
    readonly file: string,
    text: string,
  ) {
    this.#lineOf = lineFinder(text);
    for (const { 0: whole, 1: wide, 2: inside, index } of text.matchAll(TOKEN)) {
      refusePast("tokens", this.#tokens.length + 1);
      const key = whole === "{" ? "BEGIN" : whole === "}" ? "END" : whole.toUpperCase();
      this.#tokens.push(
        inside === undefined
          ? { key, text: whole, offset: index }
          : { key: "", text: decoded(inside, wide === "L"), offset: index },
      );
    }
  }

  peek(ahead = 0): Token | undefined {
    return this.#tokens[this.#index + ahead];
  }

  /** Throws at the end, since only what is cut short asks for more. */
  next(): Token {
    const token = this.#tokens[this.#index++];
    if (!token) throw new Error("it ends inside a resource");
    return token;
  }

  accept(key: string): boolean {
    const found = this.peek()?.key === key;
    if (found) this.#index++;
    return found;
  }

  locate({ offset }: Token): Location {
    return { file: this.file, line: this.#lineOf(offset) };
  }

  /** The values up to the next word that starts a statement or a block. */
  values(starts: (key: string) => boolean): Value[] {
    const values: Value[] = [[]];
    for (
      let key = this.peek()?.key ?? "END";
      key !== "BEGIN" && key !== "END" && !starts(key);
      key = this.peek()?.key ?? "END"
    ) {
      const token = this.next();
      const last = values.at(-1) ?? [];
      // The comma beside a string may be left out.
      if (key === ",") values.push([]);
      else if (last.length > 0 && isString(last) !== (key === "")) values.push([token]);
      else last.push(token);
    }
    return values;
  }

  /** Moves past the rest of a block whose `BEGIN` has been read. */
  skipBlock(): void {
    for (let depth = 1; depth > 0;) {
      const { key } = this.next();
      depth += key === "BEGIN" ? 1 : key === "END" ? -1 : 0;
    }
  }
}
