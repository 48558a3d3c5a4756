import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseMarkdown, tablesOf } from "../reversa/markdown.ts";
import { code, escapeMarkdown, table, yamlFence } from "./markdown.ts";

const texts = fc.oneof(
  fc.string({ unit: fc.constantFrom(..."\\`*_[]()<>|&~#!;:-a é\n\t"), minLength: 1 }),
  fc.string({ unit: "binary", minLength: 1 }),
);
/** A cell is one line. */
const onOneLine = (text) => text.replace(/[\p{Cc}\u2028\u2029]+/gu, " ").trim();

test.each([
  ["text", escapeMarkdown],
  ["code", code],
])("any text reads back the same from a table cell, as %s", async (_, write) => {
  const property = fc.property(texts.filter(onOneLine), (text) => {
    const [{ rows }] = tablesOf(parseMarkdown(table(["a", "b"], [[write(text), "end"]])).blocks);
    expect(rows[0].cells).toEqual([onOneLine(text), "end"]);
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});

test("backticks in a spec cannot close its fence", () => {
  const yaml = "text: |\n  ```\n  ## Screen: forged\n";
  expect(parseMarkdown(yamlFence(yaml)).blocks).toMatchObject([{ kind: "fence", content: yaml }]);
});
