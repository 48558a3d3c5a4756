import { type Deviation, type DeviationGroup, groupBy, type ReviewQueue } from "@screens/model";

export interface Card {
  group: DeviationGroup;
  /** Retired ones come last. */
  deviations: Deviation[];
  pending: Deviation[];
}

/** Where the reviewer is: on a whole group, or on one of its entries. */
export interface Place {
  card: Card;
  entry?: Deviation;
}

export function isPending({ approval, retired }: Deviation): boolean {
  return approval === "pending" && !retired;
}

export function cardsOf({ groups, deviations }: ReviewQueue): Card[] {
  const byGroup = groupBy(deviations, ({ group }) => group);
  return groups.flatMap((group) => {
    const own = byGroup.get(group.id)?.toSorted((a, b) => Number(a.retired) - Number(b.retired));
    return own ? [{ group, deviations: own, pending: own.filter(isPending) }] : [];
  });
}

/** A group that is approved singly is never taken whole. */
export function enter(card: Card): Place {
  return { card, entry: card.group.singly ? (card.pending[0] ?? card.deviations[0]) : undefined };
}

export function locate(
  cards: Card[],
  group: string | undefined,
  id: string | undefined,
): Place | undefined {
  for (const card of cards) {
    const entry = card.deviations.find((deviation) => deviation.id === id);
    if (entry) return { card, entry };
  }
  const card =
    cards.find((each) => each.group.id === group) ??
    cards.find(({ pending }) => pending.length > 0) ??
    cards[0];
  return card && enter(card);
}

/** The places in order, going by entry within the current group once the reviewer has picked one. */
function routeOf(cards: Card[], here: Place): { places: Place[]; index: number } {
  const places = cards.flatMap((card): Place[] =>
    card.group.singly || (card === here.card && here.entry)
      ? card.deviations.map((entry) => ({ card, entry }))
      : [{ card }],
  );
  return {
    places,
    index: places.findIndex(({ card, entry }) => card === here.card && entry === here.entry),
  };
}

export function neighbour(cards: Card[], here: Place, by: number): Place | undefined {
  const { places, index } = routeOf(cards, here);
  return places[index + by];
}

/** The next place that waits for a verdict, wrapping round at the end. */
export function nextPending(cards: Card[], here: Place): Place | undefined {
  const { places, index } = routeOf(cards, here);
  return [...places.slice(index + 1), ...places.slice(0, index)].find(({ card, entry }) =>
    entry ? isPending(entry) : card.pending.length > 0,
  );
}
