import { LIMITS } from "../../source/limits.ts";
import type { Dialect, Opener, StringForm } from "./dialect.ts";
import type { Span } from "./tree.ts";

export interface Token extends Span {
  kind: "name" | "number" | "string" | "symbol" | "end";
  /** A name's key or a symbol's text; empty for the rest, so that no literal passes for a word. */
  key: string;
  /** A name or a number as it is written; otherwise the key. */
  name: string;
  startsLine: boolean;
  /** A string's pieces: decoded text, and the places of the expressions inside it. */
  pieces: (string | Span)[] | undefined;
  character: boolean;
}

export interface Lexed {
  tokens: Token[];
  /** Preprocessor lines, from after the `#`. */
  directives: Span[];
  /** Each name, by its spelling. */
  words: Map<string, { name: string; key: string }>;
}

const NUMBER = /\d[\d_]*(?:\.\d+)?(?:[eE][-+]?\d+)?\w*/y;
const CHARACTER_CODE = /#(?:\$([\da-f]+)|(\d+))/iy;
const ESCAPE =
  /\\(?:x([\da-fA-F]{1,4})|u\{([\da-fA-F]{1,5})\}|u([\da-fA-F]{4})|([0-7]{1,3})|([^]))/y;
const ESCAPES = new Map(
  Object.entries({
    n: "\n",
    t: "\t",
    r: "\r",
    a: "\x07",
    b: "\b",
    f: "\f",
    v: "\v",
    e: "\x1b",
    "\n": "",
  }),
);
const BASIC_HEX = /&h[\da-f]+\b/iy;
const DIRECTIVE = /#(?:\\\n|.)*/y;
const CONDITIONAL_DIRECTIVE = /^[ \t]*#[ \t]*(if|else|elif|end ?if)/gim;

function isNamePart(code: number): boolean {
  return (
    (code >= 97 && code <= 122) ||
    (code >= 65 && code <= 90) ||
    (code >= 48 && code <= 57) ||
    code === 95 ||
    (code > 160 && code !== 0xfeff)
  );
}

function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

function nameEnd(text: string, from: number): number {
  let at = from;
  while (isNamePart(text.charCodeAt(at))) at++;
  return at;
}

function holeEnd(text: string, from: number, [open, close]: [string, string]): number {
  let depth = 1;
  let at = from;
  for (; at < text.length && text[at] !== "\n"; at++) {
    if (text[at] === open.at(-1)) depth++;
    else if (text[at] === close && --depth === 0) break;
  }
  return at;
}

/** Adds the string's pieces and returns where it ends. An unclosed one ends with its line. */
function scanString(
  text: string,
  from: number,
  form: StringForm,
  pieces: (string | Span)[],
): number {
  const { close, hole, nameHole } = form;
  let value = "";
  let run = from;
  let at = from;
  const take = (decoded: string, next: number): void => {
    value += text.slice(run, at) + decoded;
    run = at = next;
  };
  const cut = (start: number, end: number, next: number): void => {
    take("", next);
    pieces.push(value, { start, end });
    value = "";
  };
  while (at < text.length && (form.multiline || text[at] !== "\n")) {
    if (text.startsWith(close, at)) {
      if (form.escape !== "doubled" || text[at + 1] !== close) {
        take("", at + close.length);
        break;
      }
      take(close, at + 2);
    } else if (hole?.[0] === "{" && (text.startsWith("{{", at) || text.startsWith("}}", at))) {
      take(text.charAt(at), at + 2);
    } else if (hole && text.startsWith(hole[0], at)) {
      const end = holeEnd(text, at + hole[0].length, hole);
      cut(at + hole[0].length, end, end + 1);
    } else if (text[at] === nameHole && /[a-z_]/i.test(text.charAt(at + 1))) {
      cut(at + 1, nameEnd(text, at + 1), nameEnd(text, at + 1));
    } else if (form.escape === "backslash" && text[at] === "\\") {
      const [whole = "\\", hex, braced, unit, octal, letter = ""] = matchAt(ESCAPE, text, at) ?? [];
      const digits = hex ?? braced ?? unit ?? octal;
      take(
        digits
          ? String.fromCodePoint(Math.min(Number.parseInt(digits, octal ? 8 : 16), 0x10ffff))
          : (ESCAPES.get(letter) ?? letter),
        at + whole.length,
      );
    } else at++;
  }
  pieces.push(value + text.slice(run, at));
  return at;
}

/** Where the code that `#if 0` switches off ends. */
function disabledEnd(text: string, from: number): number {
  let depth = 1;
  for (
    let found = matchAt(CONDITIONAL_DIRECTIVE, text, from);
    found;
    found = CONDITIONAL_DIRECTIVE.exec(text)
  ) {
    if (found[1]?.toLowerCase() === "if") depth++;
    else if (depth === 1 || (/^end/i.test(found[1] ?? "") && --depth === 0)) return found.index;
  }
  return text.length;
}

function openerAt(text: string, offset: number, openers: Opener[] | undefined): Opener | undefined {
  if (openers)
    for (const opener of openers) if (text.startsWith(opener.open, offset)) return opener;
  return undefined;
}

export function lex(
  text: string,
  dialect: Dialect,
  range: Span = { start: 0, end: text.length },
): Lexed {
  const tokens: Token[] = [];
  const directives: Span[] = [];
  // All uses of a name share its strings, so the tree is smaller and a key is hashed once.
  const words: Lexed["words"] = new Map();
  let startsLine = range.start === 0;
  for (let at = range.start; at < range.end && tokens.length <= LIMITS.tokens.most;) {
    const start = at;
    const code = text.charCodeAt(at);
    if (code <= 32 || code === 160) {
      startsLine ||= code === 10;
      at++;
      continue;
    }
    let opener = openerAt(text, at, dialect.openers[code]);
    // `"a"&Hello` joins two values, and `&HE110` is a number.
    if (opener?.kind === "hex" && code === 38 && !matchAt(BASIC_HEX, text, at)) opener = undefined;
    let kind: Token["kind"] = "symbol";
    let key = "";
    let name: string | undefined;
    let pieces: Token["pieces"];
    if (opener?.kind === "comment") {
      const end = text.indexOf(opener.close, at + opener.open.length);
      at = end < 0 ? text.length : opener.close === "\n" ? end : end + opener.close.length;
      continue;
    }
    if (opener?.kind === "string") {
      kind = "string";
      pieces = [];
      at = scanString(text, at + opener.open.length, opener.form, pieces);
    } else if (opener?.kind === "hex") {
      kind = "number";
      at = nameEnd(text, at + opener.open.length);
    } else if (opener) {
      key = opener.open;
      at += key.length;
    } else if (code >= 48 && code <= 57) {
      kind = "number";
      at += matchAt(NUMBER, text, at)?.[0].length ?? 1;
    } else if (isNamePart(code)) {
      kind = "name";
      at = nameEnd(text, at);
      name = text.slice(start, at);
      let word = words.get(name);
      if (!word)
        words.set(name, (word = { name, key: dialect.ignoreCase ? name.toLowerCase() : name }));
      ({ name, key } = word);
    } else if (code === 35 && dialect.preprocessor && startsLine) {
      const line = matchAt(DIRECTIVE, text, at)?.[0] ?? "#";
      at += line.length;
      directives.push({ start: start + 1, end: at });
      if (/^#\s*if\s+(0|false)\b/i.test(line)) at = disabledEnd(text, at);
      continue;
    } else {
      const [whole, hex, decimal] =
        (code === 35 && dialect.characterCodes && matchAt(CHARACTER_CODE, text, at)) || [];
      at += whole?.length ?? 1;
      if (whole) {
        kind = "string";
        pieces = [String.fromCharCode(hex ? Number.parseInt(hex, 16) : Number(decimal))];
      } else key = text.charAt(start);
    }
    if (key === (dialect.continuation ?? (dialect.preprocessor ? "\\" : undefined))) {
      at = text.indexOf("\n", at) + 1 || text.length;
      continue;
    }
    if (key === dialect.remark && text[start - 1] !== ".") {
      const end = text.indexOf("\n", at);
      at = end < 0 ? text.length : end;
      continue;
    }
    const end = at;
    if (dialect.typeSuffixes && (kind === "name" || kind === "number")) {
      const follows = text.charCodeAt(at + 1);
      const joins = isNamePart(follows) || follows === 34 || follows === 91 || follows === 61;
      if (!joins && dialect.typeSuffixes.includes(text[at] ?? " ")) at++;
    }
    const character = opener?.kind === "string" && opener.form.character;
    name ??= kind === "number" ? text.slice(start, end) : key;
    tokens.push({ kind, key, name, start, end, startsLine, pieces, character });
    startsLine = false;
  }
  return { tokens, directives, words };
}
