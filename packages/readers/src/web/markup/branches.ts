// Takes the branches out of what a page prints. What is left is one HTML text, and a list of where
// each stretch of it was written and under which conditions.
import type { Location } from "@screens/model";
import { isPast } from "../../source/limits.ts";
import { type Condition, ELSE, END, EXIT, ANY_MARK, type Marks } from "../printing/marks.ts";
import { imbalanceOf, Modes } from "./modes.ts";

export type Region =
  /** `hidden` when a first visit does not show it. */
  | { kind: "branch"; condition: Condition; holds: boolean; hidden: boolean }
  | { kind: "part"; file: string };

/** The regions around a place, innermost first. Undefined is the page itself. */
export interface Context {
  region: Region;
  outer: Context | undefined;
  depth: number;
}

export interface Stretch {
  offset: number;
  context: Context | undefined;
  /** The last place that was marked, and where in the text that was. */
  place: { at: Location; counts: boolean; offset: number };
}

interface Side {
  chunks: Chunk[];
  /** Its literal text, with every branch. */
  flat: string;
  exits: boolean;
}

type Chunk =
  | string
  | { kind: "place"; at: Location; counts: boolean }
  | { kind: "if"; condition: Condition; sides: Side[] }
  | { kind: "part" | "own"; file: string; sides: Side[] };

const STATE_ONLY = /\b(checked|selected|disabled|readonly|active|hidden|error|none)\b/i;
const MESSAGE_BOX =
  /^\s*(?:<[^<>]*>\s*){0,4}?<[^<>]*(?:error|alert|success|warning|message|notice|danger|color=["']?red)/i;

function chunksOf(markup: string, marks: Marks): Side {
  const newSide = (): Side => ({ chunks: [], flat: "", exits: false });
  const root = newSide();
  const open: Side[][] = [[root]];
  let from = 0;
  const addText = (end: number): Side => {
    const side = open.at(-1)?.at(-1) ?? root;
    const text = markup.slice(from, end);
    if (text) side.chunks.push(text);
    side.flat += text;
    return side;
  };
  for (const { 0: whole, 1: id, index } of markup.matchAll(ANY_MARK)) {
    const mark = marks.get(id);
    if (mark?.kind === "value" || mark?.kind === "catalog") continue;
    const side = addText(index);
    from = index + whole.length;
    if (mark?.kind === "place") side.chunks.push(mark);
    else if (mark) {
      const sides = [newSide()];
      side.chunks.push(
        mark.kind === "if"
          ? { ...mark, sides }
          : { kind: mark.kind, file: mark.kind === "part" ? mark.file : "", sides },
      );
      open.push(sides);
    } else if (whole === EXIT) side.exits = true;
    else if (whole === ELSE && open.length > 1) open.at(-1)?.push(newSide());
    else if (whole === END && open.length > 1) {
      const closed = open.pop() ?? [];
      (open.at(-1)?.at(-1) ?? root).flat += closed.map(({ flat }) => flat).join("");
    }
  }
  addText(markup.length);
  return root;
}

function showsNothing({ flat }: Side): boolean {
  return (
    !/<(input|select|textarea|img|button|script|frame|link)/i.test(flat) &&
    !/\S/.test(flat.replace(/<[^<>]*>|&nbsp;/g, ""))
  );
}

class Flattening {
  text = "";
  readonly stretches: Stretch[] = [];
  readonly #modes = new Modes();
  #context: Context | undefined;
  #place: Stretch["place"];

  constructor(
    readonly file: string,
    readonly whole: number,
  ) {
    this.#place = { at: { file, line: 1 }, counts: true, offset: 0 };
    this.#note();
  }

  #note(): void {
    if (this.stretches.at(-1)?.offset === this.text.length) this.stretches.pop();
    this.stretches.push({ offset: this.text.length, context: this.#context, place: this.#place });
  }

  #inside(region: Region | undefined, side: Side, closing = ""): void {
    const outer = this.#context;
    if (!isPast("nesting", (outer?.depth ?? 0) + 1, this.file))
      this.#context = region && { region, outer, depth: (outer?.depth ?? 0) + 1 };
    this.#note();
    this.add(side.chunks);
    this.add([closing]);
    this.#context = outer;
    this.#note();
  }

  add(chunks: Chunk[]): void {
    for (const chunk of chunks) {
      if (typeof chunk === "string") {
        this.#modes.read(chunk);
        this.text += chunk;
      } else if (chunk.kind === "place") {
        this.#place = { ...chunk, offset: this.text.length };
        this.#note();
      } else if (chunk.kind === "if") this.#branch(chunk.condition, chunk.sides);
      else
        for (const side of chunk.sides)
          this.#inside(
            chunk.kind === "part" ? { kind: "part", file: chunk.file } : undefined,
            side,
          );
    }
  }

  /** The side that a first visit shows. */
  #shown({ usual, repeats }: Condition, first: Side, second: Side): Side {
    if (repeats) return usual === false ? second : first;
    const isMain = (side: Side, other: Side): boolean =>
      side.flat.length > 0.55 * this.whole &&
      side.flat.length > 3 * other.flat.length &&
      !/<form/i.test(other.flat);
    if (isMain(first, second) || isMain(second, first))
      return first.flat.length > second.flat.length ? first : second;
    const isAside = (side: Side): boolean =>
      !/<form/i.test(side.flat) &&
      (side.exits || (side.flat.length < 1500 && MESSAGE_BOX.test(side.flat)));
    if (isAside(first) !== isAside(second)) return isAside(first) ? second : first;
    if (usual !== undefined) return usual ? first : second;
    return first.flat.length >= second.flat.length ? first : second;
  }

  #branch(condition: Condition, [first, second]: Side[]): void {
    if (!first || !second) return this.add(first?.chunks ?? []);
    const shown = this.#shown(condition, first, second);
    const other = shown === first ? second : first;
    const { mode } = this.#modes;
    if (mode === "script")
      return this.add([...shown.chunks, ...(/[;}]\s*$/.test(other.flat) ? other.chunks : [])]);
    if (
      (mode !== "text" && showsNothing({ ...other, flat: `<${other.flat}>` })) ||
      mode === "raw"
    ) {
      // Inside a tag there is room for one side only, and a state such as `selected` is not the usual one.
      const [filled, empty] =
        other.flat.trim() === ""
          ? [shown, true]
          : shown.flat.trim() === ""
            ? [other, true]
            : [shown, false];
      return this.add(
        empty && STATE_ONLY.test(filled.flat) && !filled.flat.includes(">") ? [] : filled.chunks,
      );
    }
    const endsInTag = ({ flat }: Side): boolean => /<[a-z][^<>]*$/i.test(flat);
    if (showsNothing(first) && showsNothing(second))
      return this.add((shown.flat.trim() ? shown : other).chunks);
    if (
      endsInTag(first) &&
      endsInTag(second) &&
      showsNothing({ ...other, flat: `${other.flat}>`.replace(/<input/i, "<i") })
    )
      return this.add(shown.chunks);

    // Two sides that open the same elements must not end up one inside the other.
    const [opened, alike] = [first, second].map(({ flat }) => imbalanceOf(flat));
    const closers = (names: string[] = []): string =>
      names
        .map((name) => `</${name}>`)
        .reverse()
        .join("");
    const closesFirst =
      first.exits || condition.repeats || (second.flat.trim() !== "" && alike?.length !== 0);
    const start = this.#modes.openTag;
    this.#inside(
      { kind: "branch", condition, holds: true, hidden: first !== shown },
      first,
      (endsInTag(first) && second.flat ? ">" : "") + (closesFirst ? closers(opened) : ""),
    );
    if (mode === "tag" && this.#modes.mode === "text") this.add([start]);
    this.#inside(
      { kind: "branch", condition, holds: false, hidden: second !== shown },
      second,
      second.exits ? closers(alike) : "",
    );
  }
}

export function flattenBranches(
  markup: string,
  marks: Marks,
  file: string,
): { text: string; stretches: Stretch[] } {
  const root = chunksOf(markup, marks);
  const own = (side: Side): number =>
    side.chunks.reduce(
      (sum, chunk) =>
        sum +
        (typeof chunk === "string"
          ? chunk.length
          : chunk.kind === "if"
            ? chunk.sides.reduce((inner, each) => inner + own(each), 0)
            : 0),
      0,
    );
  const flattening = new Flattening(file, own(root) > 200 ? own(root) : root.flat.length);
  flattening.add(root.chunks);
  return flattening;
}
