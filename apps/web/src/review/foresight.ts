// What the page knows of its own verdicts before the queue has been fetched again. Each holds only
// for the version that it was given on, so it lapses as soon as the server says anything newer.
import {
  type Card,
  cardVersion,
  hasVerdict,
  isPending,
  type QueueView,
  type Ruled,
} from "@screens/model";
import type { Entry } from "./queue.ts";

export interface Foresight {
  /** By the version that each had. */
  rows: ReadonlyMap<string, Pick<Ruled[number], "version" | "approval" | "reopened">>;
  /** The version of a card in which nothing is pending any more. */
  settledCard?: string | undefined;
}

export function foreseenRow(row: Entry, known: readonly Foresight[]): Entry {
  return known.reduce((now, { rows }) => ({ ...now, ...rows.get(now.version) }), row);
}

function foreseenCard(card: Card, known: readonly Foresight[]): Card {
  const rows = card.rows.map((row) => foreseenRow(row, known));
  const gained = (holds: (row: Entry) => boolean): number =>
    rows.filter(holds).length - card.rows.filter(holds).length;
  // A verdict of our own, given a moment ago, must not make the next one on this card stale.
  const version = cardVersion(rows, card.rows, card.version);
  const isSettled = known.some(
    ({ settledCard }) => settledCard === card.version || settledCard === version,
  );
  const pending = isSettled ? 0 : card.pending + gained(isPending);
  return {
    ...card,
    rows,
    version,
    pending,
    ruled: card.ruled + (isSettled ? card.pending : gained(hasVerdict)),
  };
}

export function foreseen(view: QueueView, known: readonly Foresight[]): QueueView {
  const cards = view.cards.map((card) => foreseenCard(card, known));
  const pendingIn = (all: Card[]): number => all.reduce((sum, { pending }) => sum + pending, 0);
  const pending = view.counts.pending + pendingIn(cards) - pendingIn(view.cards);
  return { cards, counts: { ...view.counts, pending } };
}
