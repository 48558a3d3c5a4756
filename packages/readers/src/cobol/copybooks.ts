import type { Unresolved } from "@screens/model";
import { refusePast } from "../source/limits.ts";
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
const AFTER_NAME = [".", "OF", "IN", "SUPPRESS", "REPLACING"];
const tokenCache = perSource(() => new Map<string, Token[]>());

function tokensIn(file: string, source: Source): Token[] {
  return tokenCache(source).getOrInsertComputed(file, () => {
    const text = source.text(file);
    return tokensOf(codeLines(source.codePages.has(file) ? text : asBytes(text)), file);
  });
}

function findCopybook(name: string, from: string, source: Source): string | undefined {
  return EXTENSIONS.values()
    .map((extension) => source.search(name + extension, from))
    .find(Boolean);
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
        const extension = cursor.peek(1).toLowerCase() || "?";
        // `COPY A. COPY B.` is two statements.
        const isVerb = extension === "copy" && !AFTER_NAME.includes(cursor.peek(2));
        if (isOneWord && cursor.peek() === "." && EXTENSIONS.includes(`.${extension}`) && !isVerb)
          name += `${cursor.next()?.text}${cursor.next()?.text}`;
        const library = cursor.accept("OF", "IN") ? `${cursor.next()?.text}/` : "";
        cursor.skip("SUPPRESS", "PRINTING", "END-EXEC");
        const own = cursor.accept("REPLACING") ? replacementsAt(cursor) : [];
        const found = findCopybook(library + name, book, source);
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
