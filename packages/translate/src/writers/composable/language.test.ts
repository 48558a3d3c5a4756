import * as fc from "fast-check";
import { expect, test } from "vitest";
import { findLanguage } from "./language.ts";

/** A string literal that names no variable, from each language's grammar. */
const LITERALS = {
  dart: /^'((?:[^'\\$\r\n]|\\[\\'$nrt]|\\u\{[\da-f]{1,6}\})*)'$/u,
  kotlin: /^"((?:[^"\\$\r\n]|\\[\\"$nrt]|\$\{String\(Character\.toChars\(0x[\da-f]+\)\)\})*)"$/u,
  // Swift refuses control characters, and has no escape for half of a surrogate pair.
  swift: /^"((?:[^"\\\p{Cc}]|\\[\\"nrt]|\\u\{(?!d[89a-f]..\})[\da-f]{1,6}\})*)"$/u,
};
const CONTROLS = { n: "\n", r: "\r", t: "\t" };

const unescaped = (content) =>
  content.replace(/\\u\{(\w+)\}|\$\{.*?0x(\w+)\)\)\}|\\(.)/g, (_, escaped, computed, mark) =>
    mark
      ? (CONTROLS[mark] ?? mark)
      : String.fromCodePoint(Number.parseInt(escaped ?? computed, 16)),
  );

test.each(Object.entries(LITERALS))(
  "any text reads back the same from %s",
  async (name, literal) => {
    const awkward = [..."\\'\"${}()«»un\n\r\t\0\x1b\u2028\u202e🧊\u{e0041}", "«content»"];
    const texts = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.string({ unit: fc.constantFrom(...awkward) }),
    );
    const property = fc.property(texts, (text) => {
      const printed = findLanguage(name).string(text);
      expect(printed).toMatch(literal);
      expect(unescaped(literal.exec(printed)[1])).toBe(text);
    });
    await fc.assert(property, { seed: 1, numRuns: 1000 });
  },
);
