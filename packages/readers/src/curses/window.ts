import type { Location } from "@screens/model";
import {
  CLEAR_SCREEN,
  cursorTo,
  lineDrawing,
  MOST_COLUMNS,
  type Pen,
  PLAIN_PEN,
  renditionOf,
  widthOfCharacter,
} from "@screens/terminal";
import type { Flow } from "../dialogue/flow.ts";
import { isKnown } from "../dialogue/holes.ts";
import type { Path } from "../dialogue/paths.ts";
import { ALTERNATE_SET } from "./library.ts";
import { isUnknown, numberIn, type Store, type Value, WINDOW_STATE } from "./values.ts";

export interface Rectangle {
  top: number;
  left: number;
  rows: number;
  columns: number;
}

/** What all the windows of one run share. */
export interface Display {
  flow: Flow;
  store: Store;
  pairs: Map<number, Pen>;
  /** The texts that went through gettext. */
  translated: Set<string>;
}

export const SCREEN: Rectangle = { top: 0, left: 0, rows: 24, columns: 80 };
export const PAIR_BITS = 0xff00;
const ATTRIBUTES = [
  "reverse",
  "underline",
  "reverse",
  "blink",
  "dim",
  "bold",
  undefined,
  "hidden",
] as const;

/** A window, for the length of one call on one path. Its output goes straight to the screen. */
export class Window {
  #count = 0;

  constructor(
    readonly name: string,
    readonly area: Rectangle,
    readonly display: Display,
    readonly path: Path<Value>,
    readonly at: Location,
  ) {}

  get(part: "row" | "column" | "pen" | "ground"): number {
    return numberIn(this.path.memory.get(`${WINDOW_STATE}${this.name} ${part}`)) ?? 0;
  }

  set(part: "row" | "column" | "pen" | "ground", value: number): void {
    this.path.memory.set(`${WINDOW_STATE}${this.name} ${part}`, value);
  }

  move(row: number, column: number): void {
    this.set("row", Math.trunc(row));
    this.set("column", Math.trunc(column));
  }

  get cursor(): string {
    return this.#addressOf(this.get("row"), this.get("column"));
  }

  #addressOf(row: number, column: number): string {
    return cursorTo(Math.max(0, this.area.top + row), Math.max(0, this.area.left + column));
  }

  #inkOf(attributes: number): string {
    const ground = this.get("ground");
    const pen: Pen = {
      ...this.display.pairs.get((attributes & PAIR_BITS || ground & PAIR_BITS) >> 8),
    };
    for (const [bit, flag] of ATTRIBUTES.entries())
      if (flag && (attributes | ground) & (1 << (16 + bit))) pen[flag] = true;
    return renditionOf(pen);
  }

  #emit(before: string, marked: string, attributes: number): void {
    const { flow, store, translated } = this.display;
    const ink = this.#inkOf(attributes);
    const catalog = [...translated].filter((text) => marked.includes(text));
    const details = { before: before + ink, after: ink && PLAIN_PEN, isPlaced: true, catalog };
    flow.write(this.path, this.#count++, this.at, store.holes.word(marked, false), details);
  }

  /** Writes at a place, and leaves the cursor alone. */
  put(row: number, column: number, text: string, attributes = this.get("pen")): void {
    if (text) this.#emit(this.#addressOf(row, column), text, attributes);
  }

  /** Writes at the cursor, and wraps at the window's edge. */
  add(text: string, attributes = this.get("pen")): void {
    const { rows, columns } = this.area;
    // Text placed past the 80th column was written for a wider terminal, and nothing is clipped.
    const edge = this.get("column") >= columns ? MOST_COLUMNS : columns;
    let [row, start, column, run] = [this.get("row"), this.get("column"), this.get("column"), ""];
    const breakLine = (): void => {
      this.put(row, start, run, attributes);
      [row, start, column, run] = [row + 1, 0, 0, ""];
    };
    for (const character of text.replace(/\0[^]*/, "")) {
      const piece = character === "\t" ? " ".repeat(8 - (column % 8)) : character;
      const width = !isKnown(piece) || character === "\t" ? piece.length : widthOfCharacter(piece);
      if (character === "\n" || column + width > edge) breakLine();
      if (width > 0 || character >= " ") run += piece;
      column += width;
    }
    if (column === edge && row + 1 < rows) breakLine();
    this.put(row, start, run, attributes);
    this.move(row, column);
  }

  /** A `chtype`: its character, and the attributes that it is drawn with. */
  glyph(value: Value | undefined, otherwise = " "): [string, number] {
    const code = numberIn(value);
    if (code === undefined && isUnknown(value))
      return [this.display.store.mark(value, "string", 1), this.get("pen")];
    const letter = String.fromCharCode((code ?? 0) & 255);
    const text = code ? (code & ALTERNATE_SET ? lineDrawing(letter) : letter) : otherwise;
    const own = (code ?? 0) & ~255;
    return [text, own | (this.get("pen") & (own & PAIR_BITS ? ~PAIR_BITS : -1))];
  }

  /** Several short runs as one output, such as the sides of a box. */
  scatter(runs: [row: number, column: number, text: string][], attributes: number): void {
    this.#emit(
      "",
      runs.map(([row, column, text]) => this.#addressOf(row, column) + text).join(""),
      attributes,
    );
  }

  border(sides: (Value | undefined)[]): void {
    const [last, end] = [this.area.rows - 1, this.area.columns - 1];
    const [left, right, top = "", bottom = "", ...corners] = [..."││──┌┐└┘"].map(
      (plain, index) => this.glyph(sides[index], plain)[0],
    );
    const across = (line: string, from: number): string =>
      corners[from] + line.repeat(Math.max(0, end - 1)) + corners[from + 1];
    const runs: [number, number, string][] = [[0, 0, across(top, 0)]];
    for (let row = 1; row < last; row++) runs.push([row, 0, left ?? ""], [row, end, right ?? ""]);
    this.scatter([...runs, [last, 0, across(bottom, 2)]], this.glyph(sides[0])[1]);
  }

  /** Blanks from a place to the end of its row, and this many rows below it. */
  blank(row: number, column: number, below: number): void {
    const { columns } = this.area;
    const rest = Array.from(
      { length: Math.max(0, below) },
      (_, index): [number, number, string] => [row + 1 + index, 0, `\x1b[${columns}X`],
    );
    this.scatter([[row, column, `\x1b[${Math.max(1, columns - column)}X`], ...rest], 0);
  }

  erase(): void {
    const { rows, columns } = this.area;
    this.move(0, 0);
    if (rows < SCREEN.rows || columns < SCREEN.columns) return this.blank(0, 0, rows - 1);
    const ink = this.#inkOf(0);
    const text = ink + CLEAR_SCREEN + (ink && PLAIN_PEN);
    this.display.flow.emit(this.path, this.#count++, "clear", this.at, { text, isPlaced: true });
  }
}
