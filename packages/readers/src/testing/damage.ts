// The ways in which a file goes wrong: a broken transfer, a bad merge, a slip of the hand.
import * as fc from "fast-check";

const MARKS = [..."(){}[]<>\"'%#=.,;:&$@?!-+|\\/*\n \0é9e"];
const WORDS = ["constructor", "__proto__", "end", "begin", "this", "NULL", ""];
const NUMBERS = ["0", "-1", "999999999", "1e999", "0.5"];

type Change = (text: string) => string;

/** In thousandths of the file, so that one seed serves files of any length. */
const place = fc.nat(1000);
const offsetIn = (text: string, thousandths: number): number =>
  Math.floor((text.length * thousandths) / 1000);

function splicing(at: number, lost: number, put: (text: string, from: number) => string): Change {
  return (text) => {
    const from = offsetIn(text, at);
    return text.slice(0, from) + put(text, from) + text.slice(from + lost);
  };
}

/** Changes one match of a pattern, and is given all of them. */
function replacing(
  pattern: RegExp,
  at: number,
  put: (own: string, all: string[]) => string,
): Change {
  return (text) => {
    const matches = [...text.matchAll(pattern)];
    const match = matches[Math.floor((matches.length * at) / 1001)];
    if (!match) return text;
    const all = matches.map(([each]) => each);
    return (
      text.slice(0, match.index) + put(match[0], all) + text.slice(match.index + match[0].length)
    );
  };
}

const another = (at: number) => (_: string, all: string[]) =>
  all[Math.floor((all.length * at) / 1001)] ?? "";

const change: fc.Arbitrary<Change> = fc.oneof(
  place.map((at) => splicing(at, Infinity, () => "")),
  fc
    .tuple(place, fc.nat(40), fc.string({ unit: fc.constantFrom(...MARKS), maxLength: 4 }))
    .map(([at, lost, marks]) => splicing(at, lost, () => marks)),
  fc
    .tuple(place, fc.integer({ min: 1, max: 40 }), fc.constantFrom(2, 3000))
    .map(([at, length, times]) =>
      splicing(at, 0, (text, from) => text.slice(from, from + length).repeat(times)),
    ),
  fc
    .tuple(place, fc.constantFrom(...NUMBERS))
    .map(([at, number]) => replacing(/\b\d+\b/g, at, () => number)),
  fc
    .tuple(place, fc.constantFrom(...WORDS))
    .map(([at, word]) => replacing(/[\w-]+/g, at, () => word)),
  fc.tuple(place, place).map(([at, from]) => replacing(/[\w-]+/g, at, another(from))),
  fc.tuple(place, place).map(([at, from]) => replacing(/^.*\n/gm, at, another(from))),
);

/** Damaged copies of a file's bytes. */
export function damaged(bytes: Buffer): fc.Arbitrary<Buffer> {
  return fc
    .array(fc.noBias(change), { minLength: 1, maxLength: 3 })
    .map((changes) => changes.reduce((text, apply) => apply(text), bytes.toString("latin1")))
    .map((text) => Buffer.from(text, "latin1"));
}
