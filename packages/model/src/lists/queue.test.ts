import { expect, test } from "vitest";
import { deviationsMeant, QueueQuery, queueView } from "./queue.ts";

const entry = (id, more) => ({
  id,
  group: "color",
  description: "",
  screens: [],
  approval: "pending",
  reopened: null,
  comments: 0,
  retired: false,
  version: id.replace(/\D/g, "").padEnd(16, "a"),
  ...more,
});
const queue = {
  groups: [
    { id: "color", title: "Colours" },
    { id: "font", title: "Fonts" },
  ],
  deviations: [
    entry("DEV-001", { description: "Endereço is red", screens: ["till"] }),
    entry("DEV-002", { screens: ["stock", "till"], approval: "approved", by: "Rui", comments: 1 }),
    entry("DEV-003", { group: "font", retired: true }),
    entry("DEV-004", { group: "font", reopened: "grown" }),
  ],
};

const cardsOf = (whole, query) => queueView(whole, QueueQuery.parse(query)).cards;
const idsOf = (whole, query) =>
  cardsOf(whole, query).flatMap(({ rows }) => rows.map(({ id }) => id));
const withVerdict = (whole, id) => ({
  ...whole,
  deviations: whole.deviations.map((each) =>
    each.id === id ? { ...each, approval: "approved", version: "f".repeat(16) } : each,
  ),
});

test.each([
  ["ENDERECO", "", [1]],
  ["colours till", "", [1, 2]],
  ["till", "pending", [1]],
  ["rui", "", [2]],
  ["", "pending", [1, 4]],
  ["", "reopened", [4]],
  ["", "commented", [2]],
  ["", "constructor", [1, 2, 4, 3]],
  ["null", "", []],
])("the text %j and the standing %j", (text, standing, numbers) => {
  expect(idsOf(queue, { q: text, standing })).toEqual(numbers.map((n) => `DEV-00${n}`));
});

test("what has matched stays listed in its view, and in no other", () => {
  const filter = { standing: "pending", view: "mine" };
  expect(idsOf(queue, filter)).toEqual(["DEV-001", "DEV-004"]);
  const later = withVerdict(queue, "DEV-001");
  expect(idsOf(later, filter)).toEqual(["DEV-001", "DEV-004"]);
  expect(idsOf(later, { ...filter, view: "another" })).toEqual(["DEV-004"]);
});

const long = {
  groups: queue.groups,
  deviations: Array.from({ length: 1000 }, (_, at) =>
    entry(`DEV-${1000 + at}`, {
      screens: [at % 2 ? "odd" : "even"],
      approval: at < 900 ? "approved" : "pending",
    }),
  ),
};

test("a card holds the rows around the chosen one, its ends and the next pending ones", () => {
  const [card] = cardsOf(long, { around: "DEV-1500", limit: 4 });
  expect(card).toMatchObject({ total: 1000, pending: 100, ruled: 900 });
  const pending = Array.from({ length: 10 }, (_, at) => 900 + at);
  expect(card.rows.map(({ index }) => index)).toEqual([0, 498, 499, 500, 501, ...pending, 999]);
});

test("a verdict on a card takes all that the filter lets through, unless any of it has changed", () => {
  const filter = { q: "odd", standing: "" };
  const card = { ...filter, group: "color", version: cardsOf(long, filter)[0].version };
  const odd = Array.from({ length: 50 }, (_, at) => `DEV-${1901 + 2 * at}`);
  expect(deviationsMeant(long, "approve", card).map(({ id }) => id)).toEqual(odd);
  expect(deviationsMeant(long, "undo", card)).toHaveLength(450);
  expect(deviationsMeant(withVerdict(long, "DEV-1950"), "approve", card)).toHaveLength(50);
  expect(deviationsMeant(withVerdict(long, "DEV-1951"), "approve", card)).toBeUndefined();
});
