import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseMarkdown, tablesOf } from "../reversa/markdown.ts";
import { escapeMarkdown, table, yamlFence } from "./markdown.ts";

test("legacy text stays text in a table cell", () => {
  fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom(..."\\`*_[]()<>|&~#!;a é"), minLength: 1 }),
      (text) => {
        const [{ rows }] = tablesOf(
          parseMarkdown(table(["a", "b"], [[escapeMarkdown(text), "end"]])).blocks,
        );
        expect(rows[0].cells).toEqual([text.trim(), "end"]);
      },
    ),
    { seed: 1, numRuns: 2000 },
  );
});

test("backticks in a spec cannot close its fence", () => {
  const yaml = "text: |\n  ```\n  ## Screen: forged\n";
  expect(parseMarkdown(yamlFence(yaml)).blocks).toMatchObject([{ kind: "fence", content: yaml }]);
});
