import { expect, test } from "vitest";
import { cardsOf, locate, neighbour, nextPending } from "./queue.ts";

const entry = (id, group, approval = "pending", retired = false) => ({
  id,
  group,
  approval,
  retired,
});
const cards = cardsOf({
  groups: [{ id: "wording", singly: true }, { id: "empty" }, { id: "layout" }, { id: "colour" }],
  deviations: [
    entry("W1", "wording", "approved"),
    entry("W2", "wording"),
    entry("L1", "layout", "pending", true),
    entry("C1", "colour"),
    entry("C2", "colour"),
  ],
});
const name = (place) => place && (place.entry?.id ?? place.card.group.id);

test("a group that is approved singly is entered at its first pending entry", () => {
  expect(name(locate(cards, undefined, undefined))).toBe("W2");
  expect(name(neighbour(cards, locate(cards, "layout", undefined), -1))).toBe("W2");
});

test("other groups are one stop, until an entry is picked", () => {
  expect(name(neighbour(cards, locate(cards, "layout", undefined), 1))).toBe("colour");
  expect(name(neighbour(cards, locate(cards, undefined, "C1"), 1))).toBe("C2");
});

test("a verdict moves on past what is settled or retired, and wraps round", () => {
  expect(name(nextPending(cards, locate(cards, undefined, "W2")))).toBe("colour");
  expect(name(nextPending(cards, locate(cards, "colour", undefined)))).toBe("W2");
});
