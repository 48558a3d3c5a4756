import { ESCAPE_SEQUENCE } from "@screens/terminal";
import { diffArrays } from "diff";

export interface Line {
  kind: "same" | "removed" | "added";
  text: string;
}

export interface Piece {
  text: string;
  isEscape: boolean;
  isChanged: boolean;
}

/** After a line feed, and before a move of the cursor to another place. */
const LINE_START = /(?<=\n)|(?=\x1b\[[\d;]*[Hfd])/;
const TOKEN = new RegExp(`${ESCAPE_SEQUENCE.source}|[^]`, "gu");
const CONTROL = /[\x00-\x1f\x7f-\x9f]/g;
const CONTROL_NAMES = new Map(Object.entries({ "\x1b": "e", "\n": "n", "\r": "r", "\t": "t" }));
/** Beyond this many changed lines, the two sides are shown one after the other. */
const MOST_EDITS = 2000;

/** A terminal's bytes as lines. With one side only, nothing is marked. */
export function byteLines(golden: string | null, actual: string | null): Line[] {
  const [before = [], after = []] = [golden ?? actual, actual ?? golden].map((bytes) =>
    bytes ? bytes.split(LINE_START) : [],
  );
  const parts = diffArrays(before, after, { maxEditLength: MOST_EDITS }) ?? [
    { value: before, removed: true, added: false },
    { value: after, removed: false, added: true },
  ];
  return parts.flatMap(({ value, added, removed }) =>
    value.map((text): Line => ({ kind: added ? "added" : removed ? "removed" : "same", text })),
  );
}

/** For each changed line, by index, the text that it replaces or is replaced by. */
export function counterparts(lines: Line[]): Map<number, string> {
  const found = new Map<number, string>();
  let waiting: { index: number; text: string }[] = [];
  let taken = 0;
  lines.forEach(({ kind, text }, index) => {
    if (kind === "same") [waiting, taken] = [[], 0];
    if (kind === "removed") waiting.push({ index, text });
    const removed = kind === "added" && waiting[taken];
    if (!removed) return;
    taken++;
    found.set(index, removed.text).set(removed.index, text);
  });
  return found;
}

function spelled(control: string): string {
  const code = control.charCodeAt(0).toString(16).padStart(2, "0");
  return `\\${CONTROL_NAMES.get(control) ?? `x${code}`}`;
}

/** A line with its escapes spelled out, and the stretch marked in which its counterpart differs. */
export function piecesOf(text: string, counterpart = text): Piece[] {
  const [own = [], other = []] = [text, counterpart].map((line) => [...(line.match(TOKEN) ?? [])]);
  const shortest = Math.min(own.length, other.length);
  let [head, tail] = [0, 0];
  while (head < shortest && own[head] === other[head]) head++;
  while (head + tail < shortest && own.at(-1 - tail) === other.at(-1 - tail)) tail++;

  const pieces: Piece[] = [];
  own.forEach((token, index) => {
    const shown = token.replace(CONTROL, spelled);
    const [isEscape, isChanged] = [shown !== token, index >= head && index < own.length - tail];
    const last = pieces.at(-1);
    if (last?.isEscape === isEscape && last.isChanged === isChanged) last.text += shown;
    else pieces.push({ text: shown, isEscape, isChanged });
  });
  return pieces;
}
