import { expect, test } from "vitest";
import { parseUiFlow } from "./ui-flow.ts";

test.each([
  ["A --> B --> C", ["A B", "B C"]],
  ["A --> B & C", ["A B", "A C"]],
  ["A & B -->|F2| C --> D", ["A C F2", "B C F2", "C D"]],
  ["A --> B; C --> D;", ["A B", "C D"]],
  ['A["Fish & chips; tea"] --> B', ["Fish & chips; tea B"]],
])("reads the arrows of %s", (line, expected) => {
  const { value } = parseUiFlow(`graph TD\n  ${line}\n`, "flow.md");
  expect(value.map(({ from, to, label }) => [from, to, label].join(" ").trim())).toEqual(expected);
});
