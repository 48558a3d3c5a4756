// Reversa's files come in English and Portuguese, in any letter case, with or without accents.
import { fold } from "@screens/model";
import vocabulary from "@screens/references/vocabulary.json";

export type Term = keyof typeof vocabulary;

/** Folded words, one space apart, without punctuation or emoji. */
export function wordsOf(text: string): string {
  return (fold(text).match(/[\p{L}\p{N}]+/gu) ?? []).join(" ");
}

/** Whether a label, such as a column's header, starts with a word for the term. */
export function means(label: string, term: Term): boolean {
  const words = `${wordsOf(label).replace(/^(\d+ )+/, "")} `;
  return vocabulary[term].some((word) => words.startsWith(`${word} `));
}

/** How many words come before the term's first mention; -1 when there is none. */
export function positionOf(text: string, term: Term): number {
  const words = ` ${wordsOf(text)} `;
  const found = vocabulary[term].map((word) => words.indexOf(` ${word} `)).filter((at) => at >= 0);
  return found.length > 0 ? words.slice(0, Math.min(...found)).split(" ").length - 1 : -1;
}

export function mentions(text: string, term: Term): boolean {
  return positionOf(text, term) >= 0;
}

/** The term that a text mentions first: what follows it is commentary. */
export function firstMentioned<Found extends Term>(
  text: string,
  terms: readonly Found[],
): Found | undefined {
  return terms
    .filter((term) => mentions(text, term))
    .sort((left, right) => positionOf(text, left) - positionOf(text, right))[0];
}
