// Moves through the queue. A card holds only some of its rows: those that a next key can lead to.
import { type Card, isPending, type Placed, type QueueRow } from "@screens/model";

export type Entry = Placed<QueueRow>;

/** Where the reviewer is: on a whole group, or on one of its entries. */
export interface Place {
  card: Card;
  entry?: Entry;
}

/** The entry that stands for a whole group. */
export function firstOpen({ rows }: Card): Entry | undefined {
  return rows.find(isPending) ?? rows[0];
}

/** A group that is approved singly is never taken whole. */
export function enter(card: Card): Place {
  return { card, entry: card.group.singly ? firstOpen(card) : undefined };
}

export function findEntry(cards: Card[], id: string | undefined): Place | undefined {
  return cards.flatMap((card) =>
    card.rows.filter((row) => row.id === id).map((entry) => ({ card, entry })),
  )[0];
}

export function findGroup(cards: Card[], group: string | undefined): Place | undefined {
  const card =
    cards.find((each) => each.group.id === group) ??
    cards.find(({ pending }) => pending > 0) ??
    cards[0];
  return card && enter(card);
}

/** The places in order, going by entry within the current group once the reviewer has picked one. */
function routeOf(cards: Card[], here: Place): { places: Place[]; index: number } {
  const places = cards.flatMap((card): Place[] =>
    card.group.singly || (card === here.card && here.entry)
      ? card.rows.map((entry) => ({ card, entry }))
      : [{ card }],
  );
  return {
    places,
    index: places.findIndex(({ card, entry }) => card === here.card && entry === here.entry),
  };
}

/** Undefined at either end, and where the next row has not been fetched: none is ever skipped. */
export function neighbour(cards: Card[], here: Place, by: 1 | -1): Place | undefined {
  const { places, index } = routeOf(cards, here);
  const next = places[index + by];
  const skips =
    here.entry && next?.card === here.card && next.entry?.index !== here.entry.index + by;
  return skips ? undefined : next;
}

/** The next place that waits for a verdict, wrapping round at the end. */
export function nextPending(cards: Card[], here: Place): Place | undefined {
  const { places, index } = routeOf(cards, here);
  return [...places.slice(index + 1), ...places.slice(0, index)].find(({ card, entry }) =>
    entry ? isPending(entry) : card.pending > 0,
  );
}
