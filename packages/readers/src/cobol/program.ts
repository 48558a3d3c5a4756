import type { Location, Unresolved } from "@screens/model";
import type { Routine } from "../dialogue/flow.ts";
import type { Expansion } from "./copybooks.ts";
import { DataDivision } from "./data-division.ts";
import { type Paragraph, paragraphsOf } from "./statements.ts";
import { cutAt, type Token } from "./tokens.ts";

/** One PROGRAM-ID. Its divisions are parsed when it first runs. */
export class Program {
  readonly name: string;
  readonly at: Location;
  readonly sources: string[];
  readonly #header: Token[];
  readonly #procedure: Token[];
  #parsed: Divisions | undefined;

  constructor(
    tokens: Token[],
    readonly file: string,
    readonly unresolved: Unresolved[],
    readonly point: string,
  ) {
    const named = tokens.find(({ key }) => key !== ".");
    const start = tokens.findIndex(({ key }) => key === "PROCEDURE");
    this.name = named?.text ?? file;
    this.at = { file, line: named?.at.file === file ? named.at.line : 1 };
    this.sources = [...new Set([file, ...tokens.map(({ at }) => at.file)])];
    this.#header = start < 0 ? tokens : tokens.slice(0, start);
    this.#procedure = start < 0 ? [] : tokens.slice(start);
  }

  uses(...verbs: string[]): boolean {
    return this.#procedure.some(({ key }) => verbs.includes(key));
  }

  /** The tokens that follow each of a verb. */
  after(verb: string): Token[] {
    return this.#procedure.filter((_, index) => this.#procedure[index - 1]?.key === verb);
  }

  get divisions(): Divisions {
    this.#parsed ??= this.#parse();
    return this.#parsed;
  }

  #parse(): Divisions {
    const period = this.#procedure.findIndex(({ key }) => key === ".");
    const data = new DataDivision(this.#header, this.point);
    const paragraphs = paragraphsOf(this.#procedure.slice(period + 1), this.at);
    const indexes = new Map<string, number>();
    const sectionEnds = paragraphs.map((_, index) => index);
    let end = paragraphs.length - 1;
    for (const [index, { name, isSection }] of [...paragraphs.entries()].reverse()) {
      sectionEnds[index] = end;
      indexes.set(name.toUpperCase(), index).set(`${name.toUpperCase()} ${end}`, index);
      if (isSection) end = index - 1;
    }
    const { sources, name: program } = this;
    return {
      data,
      paragraphs,
      indexes,
      sectionEnds,
      routines: paragraphs.map(({ name }) => ({ name, sources, program })),
      parameters: this.#procedure.slice(0, period).filter(({ key }) => data.find(key)),
      statuses: cutAt(this.#header, "STATUS")
        .slice(1)
        .flatMap((tokens) => tokens.find(({ key }) => key !== "IS") ?? []),
    };
  }
}

export interface Divisions {
  data: DataDivision;
  paragraphs: Paragraph[];
  /** The first paragraph of each name, and that of each `NAME end`, where `end` is its section's. */
  indexes: Map<string, number>;
  /** By paragraph: the last one of its section. */
  sectionEnds: number[];
  routines: Routine[];
  parameters: Token[];
  /** The names of the file and CRT status fields. */
  statuses: Token[];
}

export function programsIn(file: string, { tokens, unresolved }: Expansion): Program[] {
  const point = tokens.some(({ key }) => key === "DECIMAL-POINT") ? "," : ".";
  return cutAt(tokens, "PROGRAM-ID")
    .slice(1)
    .map((own) => {
      const end = own.findIndex(
        ({ key }, index) =>
          (key === "END" && own[index + 1]?.key === "PROGRAM") ||
          ((key === "IDENTIFICATION" || key === "ID") && own[index + 1]?.key === "DIVISION"),
      );
      return new Program(end < 0 ? own : own.slice(0, end), file, unresolved, point);
    });
}
