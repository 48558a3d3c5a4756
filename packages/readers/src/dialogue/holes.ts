// An unknown value is kept inside ordinary strings, as a run of one private-use character. Moving,
// cutting and joining strings then carries it along with no further work.
import type { Interpolation } from "@screens/model";
import type { Happening } from "./flow.ts";

export interface Hole extends Interpolation {
  name: string;
  /** The constants that it is known to hold on some path. */
  options: readonly string[];
  /** It may also hold what the source does not say. */
  isOpen: boolean;
  /** The prompt that it is the answer to. */
  wait?: Happening | undefined;
}

export interface Wording {
  /** With `{{name}}` for each hole. */
  text: string;
  holes: Hole[];
  /** The texts that its holes are known to hold. */
  options: Wording[];
}

const FIRST_MARK = 0xe000;
const MOST_HOLES = 0x1900;
const MOST_OPTIONS = 48;
const MARK = /[\ue000-\uf8ff]/;
const RUN = /([\ue000-\uf8ff])\1*/g;
const ANY_VALUE: Hole = { name: "value", type: "string", options: [], isOpen: true };

export function isKnown(text: string): boolean {
  return !MARK.test(text);
}

/** What is known of two values, as that of one. */
export function either<Value>(left: readonly Value[], right: readonly Value[]): Value[] {
  return [...new Set([...left, ...right])].slice(0, MOST_OPTIONS);
}

export class Holes {
  readonly #all: Hole[] = [ANY_VALUE];
  readonly #marks = new Map<string, string>();

  /** The character that stands for a hole. Equal holes share one. */
  mark(hole: Hole): string {
    const key = [hole.name, hole.width, hole.isOpen, hole.wait?.id, ...hole.options].join("\0");
    let mark = this.#marks.get(key);
    if (mark === undefined) {
      const index = this.#all.length < MOST_HOLES ? this.#all.push(hole) - 1 : 0;
      mark = String.fromCharCode(FIRST_MARK + index);
      this.#marks.set(key, mark);
    }
    return mark;
  }

  /** The hole that a text consists of, apart from blanks after it. */
  whole(text: string): Hole | undefined {
    const hole = this.#all[text.charCodeAt(0) - FIRST_MARK];
    return hole && /^(.)\1* *$/.test(text) ? hole : undefined;
  }

  /** `measures` when a run is as long as the value that it stands for. */
  word(marked: string, measures: boolean, depth = 0): Wording {
    const holes: Hole[] = [];
    const text = marked.replace(RUN, (run) => {
      const hole = this.#all[run.charCodeAt(0) - FIRST_MARK] ?? ANY_VALUE;
      holes.push(measures ? { ...hole, width: run.length } : hole);
      return `{{${hole.name}}}`;
    });
    const options = (depth < 2 ? holes : [])
      .flatMap((hole) => hole.options)
      .map((option) => this.word(option, measures, depth + 1))
      .flatMap((option) => [option, ...option.options]);
    return { text, holes, options };
  }
}
