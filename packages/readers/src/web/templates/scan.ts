// Splits an ASP, Web Forms or JSP file into markup, code and server tags. The server's syntax comes
// first: it sits inside attributes, and holds quotes and `>` of its own.
import type { Span } from "../../code/syntax/tree.ts";

export type Piece = Span &
  (
    | { kind: "text" | "code" | "declarations" }
    /** `sigil` is `=`, `#`, `:` or `$` after `<%`, or `{` for JSP's expression language. */
    | { kind: "value"; sigil: string }
    | { kind: "open"; name: string; attributes: Map<string, Piece[]>; closed: boolean }
    | { kind: "close"; name: string }
  );

export interface Grammar {
  /** Whether a tag of this name is the server's. Directives are named `@page`, and `#include` so. */
  isServerTag(name: string): boolean;
  hasExpressionLanguage?: boolean;
}

const SPECIAL =
  /<%|[$#]\{|<!--\s*#\s*include\b|<script\b[^<>]*runat\s*=\s*["']?server[^<>]*>|<(\/?)([a-z][\w.-]*(?::[\w.-]+)?)/gi;
const ATTRIBUTE = /\s*(?:([\w:.-]+)\s*(?:=\s*(["']?))?|(\/?>|%>|-->|$)|.)/sy;

function after(text: string, closer: string, from: number): number {
  const at = text.indexOf(closer, from);
  return at < 0 ? text.length : at;
}

/** The `}` that ends an expression, which may hold strings. */
function expressionEnd(text: string, from: number): number {
  const body = /(?:[^}'"\n]|\n|'[^'\n]*'|"[^"\n]*"){0,2000}\}/y;
  body.lastIndex = from;
  return body.test(text) ? body.lastIndex - 1 : after(text, "}", from);
}

function embedded(text: string, at: number): { piece: Piece; next: number } {
  if (text[at] !== "<") {
    const end = expressionEnd(text, at + 2);
    return { piece: { kind: "value", sigil: "{", start: at + 2, end }, next: end + 1 };
  }
  const end = after(text, "%>", at + 2);
  const [head = "", sigil = ""] =
    /^(?:\s*(?==)|)([=#:$!]?):?/.exec(text.slice(at + 2, at + 40)) ?? [];
  const span = { start: at + 2 + head.length, end };
  return {
    piece:
      sigil === "!"
        ? { kind: "declarations", ...span }
        : sigil
          ? { kind: "value", sigil, ...span }
          : { kind: "code", ...span },
    next: end + 2,
  };
}

function tagAt(text: string, name: string, start: number, from: number, grammar: Grammar): Piece {
  const attributes = new Map<string, Piece[]>();
  for (let at = from; ;) {
    ATTRIBUTE.lastIndex = at;
    const [whole = "", key, quote, closer] = ATTRIBUTE.exec(text) ?? [];
    at += whole.length;
    if (closer !== undefined || !whole)
      return {
        kind: "open",
        name,
        attributes,
        closed: closer !== ">" || /^[#@]/.test(name),
        start,
        end: at,
      };
    if (!key || quote === undefined) continue;
    const pieces: Piece[] = [];
    const stop = new RegExp(
      `<%|${grammar.hasExpressionLanguage ? "[$#]\\{|" : ""}${quote || "\\s|/?>|%>|-->"}|$`,
      "g",
    );
    for (;;) {
      stop.lastIndex = at;
      const { 0: found = "", index = text.length } = stop.exec(text) ?? {};
      if (index > at) pieces.push({ kind: "text", start: at, end: index });
      at = index + (found === quote ? quote.length : 0);
      if (found !== "<%" && !found.endsWith("{")) break;
      const inner = embedded(text, index);
      pieces.push(inner.piece);
      at = Math.min(inner.next, text.length);
    }
    attributes.set(key.toLowerCase(), pieces);
  }
}

export function scan(text: string, grammar: Grammar): Piece[] {
  const pieces: Piece[] = [];
  const special = new RegExp(SPECIAL);
  let from = 0;
  for (let match = special.exec(text); match; match = special.exec(text)) {
    const [found, slash, name] = match;
    const { index } = match;
    if (name ? !grammar.isServerTag(name) : found.endsWith("{") && !grammar.hasExpressionLanguage)
      continue;
    if (index > from) pieces.push({ kind: "text", start: from, end: index });
    const inside = index + found.length;
    const directive =
      found === "<%" ? /^\s*@\s*(\w+(?!\w*\s*=))?/.exec(text.slice(inside, inside + 60)) : null;
    let piece: Piece | undefined;
    if (text.startsWith("<%--", index)) from = after(text, "--%>", inside) + 4;
    else if (directive)
      piece = tagAt(
        text,
        `@${directive[1] ?? "page"}`,
        index,
        inside + directive[0].length,
        grammar,
      );
    else if (name && slash)
      piece = { kind: "close", name, start: index, end: after(text, ">", inside) + 1 };
    else if (name || found.startsWith("<!--"))
      piece = tagAt(text, name ?? "#include", index, inside, grammar);
    else if (/^<script/i.test(found)) {
      const length = text.slice(inside).search(/<\/script|$/i);
      pieces.push({ kind: "declarations", start: inside, end: inside + length });
      from = after(text, ">", inside + length) + 1;
    } else {
      const inner = embedded(text, index);
      pieces.push(inner.piece);
      from = inner.next;
    }
    if (piece) {
      pieces.push(piece);
      from = piece.end;
    }
    if (
      piece?.kind === "open" &&
      !piece.closed &&
      /^jsp:(scriptlet|declaration|expression)$/.test(piece.name)
    ) {
      const span = { start: from, end: after(text, `</${piece.name}`, from) };
      pieces.splice(
        -1,
        1,
        piece.name.endsWith("expression")
          ? { kind: "value", sigil: "=", ...span }
          : { kind: piece.name.endsWith("let") ? "code" : "declarations", ...span },
      );
      from = after(text, ">", span.end) + 1;
    }
    special.lastIndex = from;
  }
  if (from < text.length) pieces.push({ kind: "text", start: from, end: text.length });
  return pieces;
}
