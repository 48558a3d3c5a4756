import { applyRendition, type Cell, type Pen, widthOfCharacter } from "./cell.ts";
import { ESCAPE_SEQUENCE } from "./escapes.ts";

export interface TerminalOptions {
  columns?: number;
  rows?: number;
  /** It gains rows and columns where a real one would scroll, wrap or clip. */
  grows?: boolean;
  /** A line feed keeps its column, as in what a pty hands over. Otherwise it also returns. */
  raw?: boolean;
}

/** A terminal that grows stops here, and then scrolls and wraps like any other. */
export const MOST_ROWS = 1000;
export const MOST_COLUMNS = 400;

const SEQUENCE_HERE = new RegExp(ESCAPE_SEQUENCE.source, "y");
const UNFINISHED = /^\x1b(?:\[[ -?]*|\][^\x07]*|[ -/]*)$/;
const LONGEST_SEQUENCE = 256;
/** What the line-drawing character set shows for the characters from `_` to `~`. */
const LINE_DRAWING = " ◆▒␉␌␍␊°±␤␋┘┐┌└┼⎺⎻─⎼⎽├┤┴┬│≤≥π≠£·";
const ARROWS = new Map(Object.entries({ "+": "→", ",": "←", "-": "↑", ".": "↓", 0: "█" }));

/** The character that a letter of the line-drawing set stands for. */
export function lineDrawing(letter: string): string {
  return ARROWS.get(letter) ?? LINE_DRAWING[letter.charCodeAt(0) - 95] ?? letter;
}

function clamp(value: number, most: number): number {
  return Math.max(0, Math.min(value, most));
}

/** The cells of a Linux console or an xterm, after what was written to it. */
export class Terminal {
  readonly grid: Cell[][] = [];
  columns: number;
  row = 0;
  /** Equals `columns` after the last cell of a row was written, until the next character wraps. */
  column = 0;
  /** Goes on each cell that is written, so that a caller can tell who wrote what. */
  tag: number | undefined;
  /** Nothing was written above this row since a caller last set it to infinity. */
  topWritten = 0;
  #pen: Pen = {};
  /** The pen that last erased everything, which rows that are gained later take. */
  #ground: Pen = {};
  #saved = { row: 0, column: 0, pen: this.#pen };
  #region: [top: number, bottom: number] | undefined;
  #drawingSets = [false, true];
  #activeSet = 0;
  #wraps = true;
  #inserts = false;
  #last = " ";
  #unfinished = "";

  constructor(readonly options: TerminalOptions = {}) {
    this.columns = options.columns ?? 80;
    while (this.grid.length < (options.rows ?? 24)) this.grid.push(this.#blanks(this.columns));
  }

  /** A sequence may be cut between two writes. */
  write(more: string): this {
    const bytes = this.#unfinished + more;
    this.#unfinished = "";
    for (let at = 0; at < bytes.length;) {
      const code = bytes.codePointAt(at) ?? 0;
      SEQUENCE_HERE.lastIndex = at;
      const sequence = code === 27 && SEQUENCE_HERE.exec(bytes);
      const whole = sequence ? sequence[0] : String.fromCodePoint(code);
      if (sequence && sequence[2]) this.#command(sequence[2], sequence[1] ?? "");
      else if (sequence) this.#escape(whole.slice(1));
      else if (code >= 32 && code !== 127) this.#print(whole);
      else if (bytes.length - at < LONGEST_SEQUENCE && UNFINISHED.test(bytes.slice(at))) {
        this.#unfinished = bytes.slice(at);
        break;
      } else this.#control(whole);
      at += whole.length;
    }
    return this;
  }

  #blanks(count: number, { background } = this.#pen): Cell[] {
    const blank = { text: " ", pen: { background } };
    return Array<Cell>(Math.max(0, count)).fill(blank);
  }

  #reach(row: number, column: number): void {
    if (!this.options.grows) return;
    const columns = Math.min(column + 1, MOST_COLUMNS);
    if (columns > this.columns) {
      for (const cells of this.grid) {
        const pen = { background: cells.at(-1)?.pen.background };
        while (cells.length < columns) cells.push({ text: " ", pen });
      }
      this.columns = columns;
    }
    while (this.grid.length <= Math.min(row, MOST_ROWS - 1))
      this.grid.push(this.#blanks(this.columns, this.#ground));
  }

  #moveTo(row: number, column: number): void {
    this.#reach(row, column);
    this.row = clamp(row, this.grid.length - 1);
    this.column = clamp(column, this.columns - 1);
  }

  /** Moves the rows from `top` to the end of the scrolling region up, or down if negative. */
  #scroll(count: number, top = this.#region?.[0] ?? 0): void {
    const bottom = this.#region?.[1] ?? this.grid.length - 1;
    this.topWritten = Math.max(0, this.topWritten - Math.max(0, count));
    for (let left = Math.min(Math.abs(count), bottom - top + 1); left > 0; left--) {
      this.grid.splice(count > 0 ? top : bottom, 1);
      this.grid.splice(count > 0 ? bottom : top, 0, this.#blanks(this.columns));
    }
  }

  #feed(column: number): void {
    this.#reach(this.row + 1, 0);
    const isLast = this.row === (this.#region?.[1] ?? this.grid.length - 1);
    if (isLast) this.#scroll(1);
    this.#moveTo(isLast ? this.row : this.row + 1, column);
  }

  #print(character: string): void {
    const text = this.#drawingSets[this.#activeSet] ? lineDrawing(character) : character;
    const width = widthOfCharacter(text);
    this.#reach(this.row, this.column + width - 1);
    if (this.column + width > this.columns) {
      if (this.#wraps) this.#feed(0);
      else this.column = this.columns - width;
    }
    const { column, tag } = this;
    this.topWritten = Math.min(this.topWritten, this.row);
    const cells = this.grid[this.row] ?? [];
    if (width === 0) {
      const at = column - (cells[column - 1]?.text === "" ? 2 : 1);
      const base = cells[at];
      if (base) cells[at] = { ...base, text: base.text + text };
      return;
    }
    if (this.#inserts) this.#shift(width);
    // Half of a wide character cannot stay.
    const pen = this.#pen;
    if (cells[column]?.text === "") cells[column - 1] = { text: " ", pen };
    if (cells[column + width]?.text === "") cells[column + width] = { text: " ", pen };
    cells[column] = { text, pen, tag };
    if (width === 2) cells[column + 1] = { text: "", pen, tag };
    this.column += width;
    this.#last = character;
  }

  #control(character: string): void {
    if (character === "\r") this.column = 0;
    else if ("\n\v\f".includes(character)) this.#feed(this.options.raw ? this.column : 0);
    else if (character === "\b") this.#moveTo(this.row, this.column - 1);
    else if (character === "\t") this.#moveTo(this.row, (this.column | 7) + 1);
    else if (character === "\x0e") this.#activeSet = 1;
    else if (character === "\x0f") this.#activeSet = 0;
  }

  #escape(name: string): void {
    const { row, column } = this;
    if (name === "7") this.#saved = { row, column, pen: this.#pen };
    else if (name === "8") {
      this.#moveTo(this.#saved.row, this.#saved.column);
      this.#pen = this.#saved.pen;
    } else if (name === "D" || name === "E") this.#feed(name === "D" ? column : 0);
    else if (name === "M" && row === (this.#region?.[0] ?? 0)) this.#scroll(-1);
    else if (name === "M") this.#moveTo(row - 1, column);
    else if (name === "c") this.write("\x1b[m\x1b[r\x1b[2J\x0f");
    else if (name[0] === "(" || name[0] === ")")
      this.#drawingSets[name[0] === "(" ? 0 : 1] = name[1] === "0";
  }

  #erase(row: number, from: number, to: number): void {
    const blanks = this.#blanks(Math.min(to, this.columns) - from);
    this.grid[row]?.splice(from, blanks.length, ...blanks);
  }

  /** Moves the rest of the row to the right, or to the left if negative. */
  #shift(count: number): void {
    const cells = this.grid[this.row] ?? [];
    const blanks = this.#blanks(Math.min(Math.abs(count), this.columns - this.column));
    cells.splice(count > 0 ? this.columns - blanks.length : this.column, blanks.length);
    cells.splice(count > 0 ? this.column : cells.length, 0, ...blanks);
  }

  #command(letter: string, parameters: string): void {
    const { row, column, columns } = this;
    if (/^[<-?]/.test(parameters)) {
      if (parameters === "?7") this.#wraps = letter === "h";
      return;
    }
    const numbers = parameters.split(/[;:]/).map((number) => Number(number) || 0);
    const [first = 0, second = 0] = numbers;
    const count = first || 1;
    switch (letter) {
      case "m":
        this.#pen = applyRendition(this.#pen, numbers);
        return;
      case "H":
      case "f":
        return this.#moveTo(count - 1, (second || 1) - 1);
      case "A":
      case "F":
        return this.#moveTo(row - count, letter === "A" ? column : 0);
      case "B":
      case "E":
        return this.#moveTo(row + count, letter === "B" ? column : 0);
      case "C":
      case "D":
        return this.#moveTo(row, column + (letter === "C" ? count : -count));
      case "G":
      case "`":
        return this.#moveTo(row, count - 1);
      case "d":
        return this.#moveTo(count - 1, column);
      case "J":
      case "K":
        // 3 erases only what has scrolled away.
        if (first > 2) return;
        if (letter === "J" && first === 2) this.#ground = this.#pen;
        this.#erase(row, first === 0 ? column : 0, first === 1 ? column + 1 : columns);
        for (let other = 0; letter === "J" && other < this.grid.length; other++)
          if (first === 2 || (first === 0 ? other > row : other < row))
            this.#erase(other, 0, columns);
        return;
      case "X":
        return this.#erase(row, column, column + count);
      case "@":
      case "P":
        return this.#shift(letter === "@" ? count : -count);
      case "L":
      case "M":
        return this.#scroll(letter === "M" ? count : -count, row);
      case "S":
      case "T":
        return this.#scroll(letter === "S" ? count : -count);
      case "b":
        for (let left = Math.min(count, MOST_COLUMNS); left > 0; left--) this.#print(this.#last);
        return;
      case "r": {
        const bottom = Math.min(second || Infinity, this.grid.length) - 1;
        const isPart = count <= bottom && (count > 1 || bottom < this.grid.length - 1);
        this.#region = isPart ? [count - 1, bottom] : undefined;
        return this.#moveTo(0, 0);
      }
      case "s":
      case "u":
        return this.#escape(letter === "s" ? "7" : "8");
      case "h":
      case "l":
        if (first === 4) this.#inserts = letter === "h";
    }
  }
}
