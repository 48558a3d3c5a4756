import { isUtf8 } from "node:buffer";
import type { Location } from "@screens/model";
import { refusePast } from "../source/limits.ts";
import { asBytes, type CodeLine, FILLER } from "./reference-format.ts";

export interface Token {
  kind: "word" | "number" | "string" | "picture" | "symbol";
  /** A word in upper case, or a symbol. Empty for a string, so that none passes for a word. */
  key: string;
  /** As written; of a string, its value. */
  text: string;
  at: Location;
}

const LETTER = String.raw`[\w\u00c0-\uffff]|:[\w-]+:`;
const TOKEN = new RegExp(
  [
    String.raw`\*>.*`,
    String.raw`(NX|[XNZH])?(?:"((?:[^"]|"")*)"?|'((?:[^']|'')*)'?)`,
    String.raw`((?:(?<![\w)])[-+])?(?:\d*[.,]\d+|\d+)(?![\w-]*[A-Z]|-\d))`,
    `((?:${LETTER})(?:-*(?:${LETTER}))*-?(?<!-(?!==)))`,
    String.raw`==|\*\*|[<>]=|<>|[^\s,;]`,
  ].join("|"),
  "gi",
);
const PICTURE = /\s*(?:IS\s+)?((?:(?!==)[^\s(]|\s*\([^)]*\))+)/iy;

function fromHex(digits: string): string {
  const bytes = Buffer.from(digits, "hex");
  return isUtf8(bytes) ? asBytes(bytes.toString()) : bytes.toString("latin1");
}

export function tokensOf(lines: CodeLine[], file: string): Token[] {
  const tokens: Token[] = [];
  for (const { code, line } of lines) {
    const at = { file, line };
    const add = (kind: Token["kind"], text: string): void => {
      refusePast("tokens", tokens.length + 1);
      const last = tokens.at(-2);
      if (kind === "string" && tokens.at(-1)?.key === "&" && last?.kind === "string") {
        last.text += text;
        tokens.pop();
      } else tokens.push({ kind, key: kind === "string" ? "" : text.toUpperCase(), text, at });
    };
    TOKEN.lastIndex = 0;
    for (;;) {
      PICTURE.lastIndex = TOKEN.lastIndex;
      const last = tokens.at(-1)?.key;
      const picture = (last === "PIC" || last === "PICTURE") && PICTURE.exec(code);
      if (picture) {
        const closing = /[.,;]$/.test(picture[0]) ? 1 : 0;
        add("picture", (picture[1] ?? "").replace(/\s|[.,;]$/g, ""));
        TOKEN.lastIndex = PICTURE.lastIndex - closing;
      }
      const match = TOKEN.exec(code);
      if (!match || match[0].startsWith("*>")) break;
      const [whole, prefix = "", doubled, single, number, word] = match;
      const value = doubled?.replaceAll('""', '"') ?? single?.replaceAll("''", "'");
      if (value === undefined) add(number ? "number" : word ? "word" : "symbol", whole);
      else if (/^h$/i.test(prefix)) add("number", String(Number.parseInt(value, 16)));
      else add("string", /x/i.test(prefix) ? fromHex(value) : value);
    }
  }
  return tokens;
}

export function withoutFillers(text: string): string {
  return text.replaceAll(FILLER, "");
}

/** Code as a person would write it, on one line. */
export function quote(tokens: readonly Token[]): string {
  const words = tokens.map(({ kind, text }) => (kind === "string" ? `"${text}"` : text));
  return withoutFillers(words.join(" ").replace(/(?<=\() | (?=\))/g, ""));
}

export class Cursor {
  index = 0;

  constructor(readonly tokens: readonly Token[]) {}

  get token(): Token | undefined {
    return this.tokens[this.index];
  }

  /** The key of the token that far ahead. */
  peek(ahead = 0): string {
    return this.tokens[this.index + ahead]?.key ?? "";
  }

  next(): Token | undefined {
    return this.tokens[this.index++];
  }

  accept(...keys: string[]): boolean {
    const matches = keys.includes(this.peek());
    if (matches) this.index++;
    return matches;
  }

  /** Passes over any of these words. */
  skip(...keys: string[]): void {
    while (this.accept(...keys));
  }

  /** The tokens up to where `stops` holds. */
  until(stops: () => boolean): Token[] {
    const from = this.index;
    while (this.token && !stops()) this.index++;
    return this.tokens.slice(from, this.index);
  }
}

/** Cuts at each token with this key, and leaves those out. */
export function cutAt(tokens: readonly Token[], key: string): Token[][] {
  const parts: Token[][] = [[]];
  for (const token of tokens) {
    if (token.key === key) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return parts;
}
