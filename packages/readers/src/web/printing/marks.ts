// What a page prints is one string. All that is not literal markup stands in it as a mark: a number
// between two of Unicode's noncharacters, which no legacy text holds. So marked text can be joined,
// trimmed and formatted like any other.
import type { Location, Validation } from "@screens/model";

/** A test of what the user typed. Without `failsWhen`, either outcome may be the failure. */
export interface Check {
  field: string;
  rule: Validation["rule"];
  failsWhen?: boolean | undefined;
}

export interface Condition {
  text: string;
  negation: string;
  /** How it comes out on a first visit, with nothing posted. */
  usual?: boolean | undefined;
  checks?: Check[] | undefined;
  /** It is the head of a loop. */
  repeats?: boolean;
}

export type Mark =
  | { kind: "value"; name: string; source: string }
  | { kind: "catalog"; key: string; text: string; file: string }
  /** What follows was written here. `counts` when its line ends are the source's own. */
  | { kind: "place"; at: Location; counts: boolean }
  // These three last until END.
  | { kind: "if"; condition: Condition }
  | { kind: "part"; file: string }
  /** The page's own content, inside its layout. */
  | { kind: "own" };

export const OPEN = "\ufdd0";
export const ELSE = "\ufdd2";
export const END = "\ufdd3";
/** Ends a branch after which nothing more is printed. */
export const EXIT = "\ufdd4";
export const ANY_MARK = /\ufdd0(\d+)\ufdd1|[\ufdd2-\ufdd4]/g;
/** Stands for an unknown value in a path or an address. */
export const HOLE = "\ufdd5";

export function isMarked(text: string): boolean {
  return text.includes(OPEN);
}

export class Marks {
  readonly #marks: Mark[] = [];
  readonly #interned = new Map<string, string>();

  add(mark: Mark): string {
    return `${OPEN}${this.#marks.push(mark) - 1}\ufdd1`;
  }

  #intern(identity: string, mark: Mark): string {
    return this.#interned.getOrInsertComputed(identity, () => this.add(mark));
  }

  get(id: string | undefined): Mark | undefined {
    return id === undefined ? undefined : this.#marks[Number(id)];
  }

  value(name: string, source: string): string {
    return this.#intern(`v${name}\n${source}`, { kind: "value", name, source });
  }

  catalog(key: string, text: string, file: string): string {
    // An entry that holds controls or blocks is markup, and is read as such.
    if (/<(a|input|select|button|table|ul|ol|form|h\d)\b/i.test(text)) return text;
    const cited = key.replace(/[{}]/g, "");
    return text && this.#intern(`c${key}\n${text}`, { kind: "catalog", key: cited, text, file });
  }

  place(at: Location, counts: boolean): string {
    return this.add({ kind: "place", at, counts });
  }

  branch(condition: Condition, first: string, second: string): string {
    if (first === second && !condition.repeats) return first;
    return first || second ? this.add({ kind: "if", condition }) + first + ELSE + second + END : "";
  }

  /** The text with only the first branch that has any, and each value and entry as `write` gives it. */
  flat(text: string, write: (mark: Mark & { kind: "value" | "catalog" }) => string): string {
    if (!isMarked(text)) return text;
    const starts: number[] = [];
    let [result, from, skipping] = ["", 0, 0];
    for (const match of text.matchAll(ANY_MARK)) {
      if (skipping === 0) result += text.slice(from, match.index);
      from = match.index + match[0].length;
      const mark = this.get(match[1]);
      if (mark?.kind === "value" || mark?.kind === "catalog") result += skipping ? "" : write(mark);
      else if (mark && mark.kind !== "place") starts.push(result.length);
      else if (match[0] === ELSE && !skipping && result.length > (starts.at(-1) ?? 0))
        skipping = starts.length;
      else if (match[0] === END) {
        if (skipping === starts.length) skipping = 0;
        starts.pop();
      }
    }
    return result + text.slice(from);
  }

  /** The words themselves, with a HOLE for each value. */
  plain(text: string): string {
    return this.flat(text, (mark) => (mark.kind === "value" ? HOLE : this.plain(mark.text)));
  }
}
