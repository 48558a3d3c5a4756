import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { toYaml } from "./yaml.ts";

const AWKWARD = [
  "No",
  "on",
  "12:30",
  "2020-01-02",
  "010",
  "1e3",
  "E5",
  "Null",
  "a: b",
  "a:",
  "a #b",
  "~",
  "=",
  "<<",
  " ",
  "\t",
  " a\nb",
  "\n",
  "a\n",
  "a \nb",
  "\x1b[2J",
  "\\u001b",
  "\x7f\x85\x9b",
  "\u2028",
  "\ufeff",
  "```",
  "a\n---\nb",
  "# x",
  "😀",
];

test.each(["1.1", "1.2"] as const)(
  "any text reads back the same under YAML %s",
  async (version) => {
    const text = fc.oneof(
      fc.constantFrom(...AWKWARD),
      fc.string({ unit: "binary" }),
      fc.string({ unit: fc.constantFrom(..." \n\t#:-'\"\\|>a1") }),
    );
    await fc.assert(
      fc.property(text, (value) => {
        const document = { key: value, list: [value], nested: { [`k${value}`]: 1 } };
        expect(parse(toYaml(document), { version })).toEqual(document);
      }),
      { seed: 1, numRuns: 2000, examples: AWKWARD.map((value) => [value]) },
    );
  },
);

test("control characters are escaped, so that strict parsers accept the file", () => {
  expect(toYaml({ bytes: "\x1b[0m\x85\n" })).toBe('bytes: "\\x1b[0m\\u0085\\n"\n');
});

test.each(["1.1", "1.2"] as const)(
  "any JSON reads back the same under YAML %s",
  async (version) => {
    const examples = [[[[], {}, [[1]], 1e-7, 1e21]], [{ ["k".repeat(2000)]: { a: ["b\nc\n"] } }]];
    await fc.assert(
      fc.property(fc.jsonValue(), (value) => {
        const document = JSON.parse(JSON.stringify({ value }));
        expect(parse(toYaml(document), { version })).toEqual(document);
      }),
      { seed: 1, numRuns: 1000, examples },
    );
  },
);

test("collections are printed as indented blocks, without what is undefined", () => {
  expect(toYaml({ a: [{ b: "two\nlines", c: undefined, d: [] }, [1, 2]], e: {} })).toBe(
    "a:\n  - b: |-\n      two\n      lines\n    d: []\n  - - 1\n    - 2\ne: {}\n",
  );
});
