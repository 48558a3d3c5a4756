// The C preprocessor. Every line stays where it is, so that locations hold in its output.
import { isPast } from "../../source/limits.ts";
import { decimalIn } from "../../source/numbers.ts";
import { numberOf } from "./arithmetic.ts";
import { BraceParser } from "./braces.ts";
import { dialectNamed } from "./dialect.ts";
import { CodeUnit } from "./tree.ts";

export interface Macro {
  /** Absent for a macro without brackets. A last `...` is called `__VA_ARGS__`. */
  parameters?: string[] | undefined;
  body: string;
}

export interface PreprocessorOptions {
  predefined?: Record<string, string>;
  /** Called at each live `#include`. To take in the file's macros, `run` its text from here. */
  include?: (name: string) => void;
  /** False for a macro whose name is to stay in the output. Conditions still see its value. */
  expands?: (name: string, macro: Macro) => boolean;
}

const STRING = String.raw`"(?:[^"\\\n]|\\[^])*"|'(?:[^'\\\n]|\\.){1,8}'`;
const STRING_OR_COMMENT = new RegExp(String.raw`${STRING}|//.*|/\*[^]*?(?:\*/|$)`, "g");
const STRING_OR_WORD = new RegExp(String.raw`${STRING}|\w+`, "g");
const STRING_OR_PUNCTUATION = new RegExp(`${STRING}|[(),]`, "g");
const SUBSTITUTED = new RegExp(String.raw`${STRING}|(\s*##\s*)|(#\s*)?(\w+)`, "g");
const DIRECTIVE = /^[ \t]*#[ \t]*(\w*)((?:\\\n|.)*)/gm;
const DEFINITION = /^(\w+)(?:\(([^)]*)\))?([^]*)/;
const DEFINED = /\bdefined\s*(?:\(\s*(\w+)\s*\)|(\w+))/g;
const LONGEST_ARGUMENTS = 100_000;
/** What an expansion counts for beside its text, so that empty ones are limited too. */
const EXPANSION_COST = 20;

function lineEndsOf(text: string): string {
  return text.replace(/[^\n]+/g, "");
}

/** The arguments of a call whose bracket is the next thing after `from`, and where the call ends. */
function argumentsAt(text: string, from: number): { values: string[]; end: number } | undefined {
  let start = from;
  while (/\s/.test(text.charAt(start))) start++;
  if (text[start++] !== "(") return undefined;
  const values: string[] = [];
  let [depth, taken] = [1, 0];
  for (const { 0: mark, index } of text
    .slice(start, start + LONGEST_ARGUMENTS)
    .matchAll(STRING_OR_PUNCTUATION)) {
    depth += mark === "(" ? 1 : mark === ")" ? -1 : 0;
    if (depth > 1 || (depth === 1 && mark !== ",")) continue;
    values.push(text.slice(start + taken, start + index));
    taken = index + 1;
    if (depth === 0) return { values, end: start + index + 1 };
  }
  return undefined;
}

export class Preprocessor {
  readonly macros = new Map<string, Macro>();
  /** The outermost file of the latest run, which answers for what it includes. */
  #file = "";
  #nesting = 0;
  #expanded = 0;

  constructor(readonly options: PreprocessorOptions = {}) {
    for (const [name, body] of Object.entries(options.predefined ?? {}))
      this.macros.set(name, { body });
  }

  /** The live code, with macros expanded and without comments or directives. */
  run(source: string, file = ""): string {
    if (isPast("includeDepth", this.#nesting, this.#file)) return "";
    if (this.#nesting++ === 0) [this.#file, this.#expanded] = [file, 0];
    const text = source.replace(STRING_OR_COMMENT, (found) =>
      found.startsWith("/") ? ` ${lineEndsOf(found)}` : found,
    );
    const open: ("live" | "waiting" | "over")[] = [];
    const isLive = (): boolean => (open.at(-1) ?? "live") === "live";
    let output = "";
    let from = 0;
    const copy = (to: number): void => {
      const code = text.slice(from, to);
      output += isLive() ? this.#expand(code, [], this.options.expands) : lineEndsOf(code);
    };
    for (const { 0: whole, 1: word = "", 2: written = "", index } of text.matchAll(DIRECTIVE)) {
      copy(index);
      output += lineEndsOf(whole);
      from = index + whole.length;
      const rest = written.replaceAll("\\\n", " ").trim();
      if (word.startsWith("if"))
        open.push(isLive() ? (this.#holds(word, rest) ? "live" : "waiting") : "over");
      else if (word === "endif") open.pop();
      else if (word === "else" || word === "elif") {
        const state = open.pop();
        const starts = state === "waiting" && (word === "else" || this.#holds(word, rest));
        if (state) open.push(starts ? "live" : state === "waiting" ? state : "over");
      } else if (isLive()) this.#obey(word, rest);
    }
    copy(text.length);
    this.#nesting--;
    return output;
  }

  /** The number that an expression of macros comes to, if all of its names are known. */
  valueOf(expression: string, unknown?: number): number | undefined {
    const text = this.#expand(expression, []);
    if (/^\d+$/.test(text)) return decimalIn(text);
    const parser = new BraceParser(new CodeUnit(this.#file, text, dialectNamed("c")));
    return numberOf(parser.expression(), () => unknown);
  }

  #obey(word: string, rest: string): void {
    if (word === "undef") this.macros.delete(rest);
    else if (word === "include") this.options.include?.(/["<]([^">]*)/.exec(rest)?.[1] ?? rest);
    else if (word === "define") {
      const [, name, list, body = ""] = DEFINITION.exec(rest) ?? [];
      const parameters = list
        ?.split(",")
        .map((part) => part.trim().replace(/^\.\.\./, "__VA_ARGS__"));
      if (name) this.macros.set(name, { parameters, body: body.trim() });
    }
  }

  #holds(word: string, rest: string): boolean {
    if (word.endsWith("def")) return this.macros.has(rest) === (word === "ifdef");
    const test = rest.replace(DEFINED, (_, bracketed?: string, bare?: string) =>
      this.macros.has(bracketed ?? bare ?? "") ? "1" : "0",
    );
    return Boolean(this.valueOf(test, 0));
  }

  /** Past the limit, names stay as they are. */
  #affords(characters: number): boolean {
    this.#expanded += characters;
    return !isPast("macroText", this.#expanded, this.#file);
  }

  #expand(text: string, active: string[], expands?: PreprocessorOptions["expands"]): string {
    if (isPast("includeDepth", active.length, this.#file)) return text;
    let output = "";
    let from = 0;
    for (const { 0: name, index } of text.matchAll(STRING_OR_WORD)) {
      const macro = index < from ? undefined : this.macros.get(name);
      if (!macro || active.includes(name) || expands?.(name, macro) === false) continue;
      if (!this.#affords(macro.body.length + EXPANSION_COST)) break;
      const after = index + name.length;
      const call = macro.parameters ? argumentsAt(text, after) : { values: [], end: after };
      if (!call) continue;
      const body = this.#substituted(macro, call.values, (value) =>
        this.#expand(value, [...active, ""], expands),
      );
      output += text.slice(from, index) + this.#expand(body, [...active, name], expands);
      output += lineEndsOf(text.slice(index, call.end));
      from = call.end;
    }
    return output + text.slice(from);
  }

  #substituted(
    { parameters, body }: Macro,
    values: string[],
    expand: (value: string) => string,
  ): string {
    if (!parameters) return body;
    const pastes = body.includes("##");
    return body.replace(SUBSTITUTED, (whole, paste?: string, quotes?: string, name?: string) => {
      const position = parameters.indexOf(name ?? "\0");
      if (position < 0) return paste ? "" : whole;
      const given = name === "__VA_ARGS__" ? values.slice(position).join() : values[position];
      const value = (given ?? "").replaceAll("\n", " ").trim();
      if (!this.#affords(value.length)) return "";
      return quotes ? JSON.stringify(value) : pastes ? value : expand(value);
    });
  }
}
