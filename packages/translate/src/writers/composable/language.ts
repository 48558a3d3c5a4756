import { Alignment } from "@screens/model";
import dart from "@screens/references/languages/dart.json";
import kotlin from "@screens/references/languages/kotlin.json";
import swift from "@screens/references/languages/swift.json";
import * as z from "zod";

export const ValueType = z.enum([
  "string",
  "boolean",
  "number",
  "date",
  "choice",
  "index",
  "rows",
  "tableRows",
  "options",
  "painter",
  "menu",
  "state",
  "message",
]);
export type ValueType = z.infer<typeof ValueType>;

const Table = z.object({
  /** What stands for each character that a string literal cannot hold. */
  escapes: z.record(z.string(), z.string()),
  /** Follows each item of a list of children. */
  itemEnd: z.string(),
  alignments: z.record(Alignment, z.string()),
  reserved: z.array(z.string()),
  types: z.record(ValueType, z.string()),
  /** Lines with `«slot»` marks. A line is left out when one of its slots has no value. */
  templates: z.record(z.string(), z.union([z.string(), z.array(z.string())])),
});

type Value = string | number | string[] | undefined;
/** Gives a slot's value. It is asked only for the slots that the template has. */
export type Slots = (slot: string) => Value;

const SLOT = /«(\w+)»/;
/** Controls, invisible formatting and halves of surrogate pairs would corrupt or disguise the code. */
const UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/u;

/** A target language, as its table in `references/languages` describes it. */
export class Language {
  readonly name: "dart" | "kotlin" | "swift";
  readonly table: z.infer<typeof Table>;
  /** Each line is split into text and slot names, which alternate. */
  readonly #templates: Map<string, string[][]>;

  constructor(name: Language["name"], table: unknown) {
    this.name = name;
    this.table = Table.parse(table);
    this.#templates = new Map(
      Object.entries(this.table.templates).map(([key, lines]) => [
        key,
        [lines].flat().map((line) => line.split(SLOT)),
      ]),
    );
  }

  has(template: string): boolean {
    return this.#templates.has(template);
  }

  fill(template: string, slots: Slots | Record<string, Value> = {}): string {
    const lines = this.#templates.get(template);
    if (!lines) throw new Error(`The ${this.name} table has no template ${template}.`);
    const valueOf: Slots = typeof slots === "function" ? slots : (slot) => slots[slot];
    return lines.flatMap((pieces) => this.#fillLine(pieces, valueOf) ?? []).join("\n");
  }

  #fillLine(pieces: string[], valueOf: Slots): string | undefined {
    let line = "";
    for (const [index, piece] of pieces.entries()) {
      const value = index % 2 === 0 ? piece : valueOf(piece);
      if (value === undefined || (Array.isArray(value) && value.length === 0)) return undefined;
      const text = Array.isArray(value)
        ? value.map((item) => item + this.table.itemEnd).join("\n")
        : String(value);
      line += text.includes("\n")
        ? text.replaceAll("\n", `\n${/^ */.exec(pieces[0] ?? "")?.[0]}`)
        : text;
    }
    return line;
  }

  escape(text: string): string {
    return Array.from(text, (character) => {
      const hex = UNPRINTABLE.test(character) ? character.codePointAt(0)?.toString(16) : undefined;
      return this.table.escapes[character] ?? (hex ? this.fill("codePoint", { hex }) : character);
    }).join("");
  }

  string(text: string): string {
    return this.fill("string", { content: this.escape(text) });
  }
}

const LANGUAGES = [
  new Language("dart", dart),
  new Language("kotlin", kotlin),
  new Language("swift", swift),
];

export function findLanguage(name: string | undefined): Language | undefined {
  return LANGUAGES.find((language) => language.name === name);
}
