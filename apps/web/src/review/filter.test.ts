import { expect, test } from "vitest";
import { matching } from "./filter.ts";

const entry = (id, more) => ({
  id,
  group: "color",
  description: "",
  screens: [],
  approval: "pending",
  reopened: null,
  comments: 0,
  ...more,
});
const queue = {
  groups: [{ id: "color", title: "Colours" }],
  deviations: [
    entry("DEV-001", { description: "Endereço is red", screens: ["till"] }),
    entry("DEV-002", { screens: ["stock", "till"], approval: "approved", by: "Rui", comments: 1 }),
    entry("DEV-003", { group: "font", retired: true }),
    entry("DEV-004", { group: "font", reopened: "grown" }),
  ],
};

test.each([
  ["ENDERECO", "", [1]],
  ["colours till", "", [1, 2]],
  ["till", "pending", [1]],
  ["rui", "", [2]],
  ["", "pending", [1, 4]],
  ["", "reopened", [4]],
  ["", "commented", [2]],
  ["", "constructor", [1, 2, 3, 4]],
  ["null", "", []],
])("the text %j and the standing %j", (text, standing, numbers) => {
  expect(matching(queue, { text, standing })).toEqual(numbers.map((n) => `DEV-00${n}`));
});
