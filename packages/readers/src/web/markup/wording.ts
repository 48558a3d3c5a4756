// Marked text as a spec writes it.
import type { LegacyScreen } from "@screens/model";
import { Placeholders } from "../../code/wording.ts";
import type { Marks } from "../printing/marks.ts";
import { ICON_GLYPHS, wordsOfEntry } from "./document.ts";

export class Wording {
  readonly #placeholders = new Placeholders();

  constructor(readonly marks: Marks) {}

  #written(text: string): string {
    return this.marks.flat(text, (mark) => {
      if (mark.kind === "value")
        return this.#placeholders.write([{ name: mark.name, type: "string", source: mark.source }]);
      const words = this.#written(wordsOfEntry(mark.text)).trim();
      // One key has one text on a screen. Filled in with other values, it is written out.
      const taken = this.#placeholders.catalog.get(mark.key);
      return !words || (taken && taken.text !== words)
        ? words
        : this.#placeholders.cite({ ...mark, text: words });
    });
  }

  /** On one line, as a browser shows it. */
  write(text: string | undefined): string | undefined {
    return (
      (text && this.#written(text).replace(ICON_GLYPHS, "").replace(/\s+/g, " ").trim()) ||
      undefined
    );
  }

  /** A message made in code, which may hold tags. */
  message(text: string): string {
    return this.write(wordsOfEntry(text)) ?? "";
  }

  /** The placeholders and catalog entries that something refers to. */
  usedBy(content: unknown): Pick<LegacyScreen, "interpolations" | "catalog"> {
    const namesIn = (text: string): string[] =>
      [...text.matchAll(/\{\{([^{}"]+)\}\}/g)].map(([, name = ""]) => name);
    const used = new Set(namesIn(JSON.stringify(content)));
    const { declared, catalog } = this.#placeholders;
    const cited = [...catalog].filter(([key]) => used.has(`i18n.${key}`));
    for (const [, { text }] of cited) for (const name of namesIn(text)) used.add(name);
    return {
      interpolations: Object.fromEntries([...declared].filter(([name]) => used.has(name))),
      catalog: Object.fromEntries(cited),
    };
  }
}
