import { QueueQuery, queueView } from "@screens/model";
import { expect, test } from "vitest";
import { foreseen } from "./foresight.ts";
import { findEntry, findGroup, neighbour, nextPending } from "./queue.ts";

const entry = (id, group, approval = "pending", retired = false) => ({
  id,
  group,
  approval,
  retired,
  version: Buffer.from(id).toString("hex"),
});
const view = queueView(
  {
    groups: [{ id: "wording", singly: true }, { id: "empty" }, { id: "layout" }, { id: "colour" }],
    deviations: [
      entry("W1", "wording", "approved"),
      entry("W2", "wording"),
      entry("L1", "layout", "pending", true),
      entry("C1", "colour"),
      entry("C2", "colour"),
    ],
  },
  QueueQuery.parse({}),
);
const { cards } = view;
const name = (place) => place && (place.entry?.id ?? place.card.group.id);

test("a group that is approved singly is entered at its first pending entry", () => {
  expect(name(findGroup(cards, undefined))).toBe("W2");
  expect(name(neighbour(cards, findGroup(cards, "layout"), -1))).toBe("W2");
});

test("other groups are one stop, until an entry is picked", () => {
  expect(name(neighbour(cards, findGroup(cards, "layout"), 1))).toBe("colour");
  expect(name(neighbour(cards, findEntry(cards, "C1"), 1))).toBe("C2");
});

test("a verdict moves on past what is settled or retired, and wraps round", () => {
  expect(name(nextPending(cards, findEntry(cards, "W2")))).toBe("colour");
  expect(name(nextPending(cards, findGroup(cards, "colour")))).toBe("W2");
});

test("a move never jumps over rows that have not been fetched", () => {
  const [first, second] = cards[2].rows;
  const sparse = [{ ...cards[2], total: 50, rows: [first, { ...second, index: 49 }] }];
  expect(neighbour(sparse, findEntry(sparse, "C1"), 1)).toBeUndefined();
});

test("a verdict of our own shows only on the version that it was given on", () => {
  const approved = { version: "ff", approval: "approved", reopened: null };
  const pendingWith = (was) =>
    foreseen(view, [{ rows: new Map([[was, approved]]) }]).counts.pending;
  expect([view.counts.pending, pendingWith(cards[2].rows[0].version), pendingWith("00")]).toEqual([
    3, 2, 3,
  ]);
});

test("a card's version follows a verdict of our own, as the server's will", () => {
  const [first, second] = cards[2].rows;
  const ruled = { ...first, version: "ff", approval: "approved" };
  const after = queueView(
    { groups: [{ id: "colour" }], deviations: [ruled, second] },
    QueueQuery.parse({}),
  );
  const { version } = foreseen(view, [{ rows: new Map([[first.version, ruled]]) }]).cards[2];
  expect(version).toBe(after.cards[0].version);
  expect(version).not.toBe(cards[2].version);
});
