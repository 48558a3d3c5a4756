import { posix } from "node:path";
import type { Unresolved } from "@screens/model";
import { refusePast } from "../source/limits.ts";
import { nearest } from "../source/nearest.ts";
import { perSource, type Source } from "../source/source.ts";
import { asBytes, codeLines } from "./reference-format.ts";
import { Cursor, type Token, tokensOf } from "./tokens.ts";

interface Replacement {
  from: Token[];
  to: Token[];
  /** `LEADING` or `TRAILING`, where it replaces a part of a word. */
  edge: string | undefined;
}

export interface Expansion {
  tokens: Token[];
  unresolved: Unresolved[];
}

const EXTENSIONS = ["", ".cpy", ".copy", ".cbl", ".cob", ".cpb", ".inc"];
const tokenCache = perSource(() => new Map<string, Token[]>());

function tokensIn(file: string, source: Source): Token[] {
  const cache = tokenCache(source);
  const known = cache.get(file);
  if (known) return known;
  const text = source.text(file);
  const tokens = tokensOf(codeLines(source.codePages.has(file) ? text : asBytes(text)), file);
  cache.set(file, tokens);
  return tokens;
}

function findCopybook(name: string, from: string, source: Source): string | undefined {
  const base = posix.basename(name.replaceAll("\\", "/"));
  for (const extension of EXTENSIONS) {
    const namesakes = source.named(base + extension).filter((file) => file !== from);
    const found = source.resolve(name + extension, from);
    if (namesakes.length > 0) return found && found !== from ? found : nearest(namesakes, from);
  }
  return undefined;
}

function replacementsAt(cursor: Cursor): Replacement[] {
  const operand = (): Token[] => {
    if (!cursor.accept("==")) return [cursor.next()].flatMap((token) => token ?? []);
    const tokens = cursor.until(() => cursor.peek() === "==");
    cursor.next();
    return tokens;
  };
  const replacements: Replacement[] = [];
  while (cursor.token && cursor.peek() !== "." && !cursor.accept("OFF")) {
    const edge = cursor.accept("LEADING", "TRAILING") ? cursor.peek(-1) : undefined;
    const from = operand();
    if (cursor.accept("BY") && from.length > 0) replacements.push({ from, to: operand(), edge });
  }
  return replacements;
}

function replaceInside(token: Token, { from, to, edge }: Replacement): Token {
  const [old = "", by] = [from[0]?.key, to.map(({ text }) => text).join("")];
  if (from.length > 1 || !old || !token.key.includes(old)) return token;
  let { key } = token;
  if (edge === "LEADING") key = key.startsWith(old) ? by + key.slice(old.length) : key;
  else if (edge) key = key.endsWith(old) ? key.slice(0, -old.length) + by : key;
  else if (old.startsWith(":")) key = key.split(old).join(by);
  else if (token.kind === "picture") key = key.split(`(${old})`).join(`(${by})`);
  return key === token.key ? token : { ...token, key: key.toUpperCase(), text: key };
}

function replace(tokens: Token[], replacements: Replacement[]): Token[] {
  if (replacements.length === 0) return tokens;
  const result: Token[] = [];
  let next = 0;
  for (const [index, token] of tokens.entries()) {
    if (index < next) continue;
    const matches = ({ key, text }: Token, offset: number): boolean =>
      tokens[index + offset]?.key === key && (key !== "" || tokens[index + offset]?.text === text);
    const whole = replacements.find(({ from }) => from.every(matches));
    next = index + (whole?.from.length ?? 1);
    if (whole) for (const each of whole.to) result.push({ ...each, at: token.at });
    else result.push(replacements.reduce(replaceInside, token));
    refusePast("tokens", result.length);
  }
  return result;
}

/** A file's tokens, after COPY, `EXEC SQL INCLUDE` and REPLACE. */
export function expand(file: string, source: Source): Expansion {
  const unresolved: Unresolved[] = [];
  let [length, includes] = [0, 0];
  const read = (book: string, open: string[]): Token[] => {
    const cursor = new Cursor(tokensIn(book, source));
    refusePast("tokens", (length += cursor.tokens.length));
    refusePast("includes", includes++);
    refusePast("includeDepth", open.length - 1);
    const parts: Token[][] = [];
    let standing: Replacement[] = [];
    const atInclude = (): boolean => cursor.peek() === "EXEC" && cursor.peek(2) === "INCLUDE";
    const directs = (): boolean =>
      cursor.peek() === "COPY" || cursor.peek() === "REPLACE" || atInclude();
    for (;;) {
      parts.push(replace(cursor.until(directs), standing));
      const isInclude = atInclude();
      const verb = cursor.next();
      if (!verb) return parts.flat();
      if (verb.key === "REPLACE") standing = replacementsAt(cursor);
      else {
        if (isInclude) cursor.index += 2;
        let name = cursor.next()?.text ?? "";
        const isOneWord = cursor.tokens[cursor.index + 1]?.at === verb.at && !name.includes(".");
        if (
          isOneWord &&
          cursor.peek() === "." &&
          EXTENSIONS.includes(`.${cursor.peek(1).toLowerCase() || "?"}`)
        )
          name += `${cursor.next()?.text}${cursor.next()?.text}`;
        if (cursor.accept("OF", "IN")) cursor.next();
        cursor.skip("SUPPRESS", "PRINTING", "END-EXEC");
        const own = cursor.accept("REPLACING") ? replacementsAt(cursor) : [];
        const found = findCopybook(name, book, source);
        if (found && !open.includes(found))
          parts.push(replace(replace(read(found, [...open, found]), own), standing));
        else if (!/^(sqlca|screenio)/i.test(name)) {
          const cause = found ? "copies itself" : "is not in the project";
          unresolved.push({ what: `The copybook ${name} ${cause}`, at: verb.at });
        }
      }
      cursor.accept(".");
    }
  };
  return { tokens: read(file, [file]), unresolved };
}
