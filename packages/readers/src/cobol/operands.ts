// Reads the operands of a statement, and works out their values on one path as it goes.
import { isKnown } from "../dialogue/holes.ts";
import type { Memory } from "../dialogue/memory.ts";
import { isPast } from "../source/limits.ts";
import type { Item } from "./data-division.ts";
import { intrinsic, numeric } from "./functions.ts";
import { type Datum, type Place, placeOf, type Storage } from "./storage.ts";
import { Cursor, type Token } from "./tokens.ts";
import { WORDS } from "./words.ts";

const UNKNOWN_WIDTH = 8;
const DATE_WIDTH = 21;
const OPERATORS: ReadonlyMap<string, (left: number, right: number) => number>[] = [
  new Map([
    ["+", (left, right) => left + right],
    ["-", (left, right) => left - right],
  ]),
  new Map([
    ["*", (left, right) => left * right],
    ["/", (left, right) => left / right],
  ]),
  new Map([["**", (left, right) => left ** right]]),
];

export class Operands extends Cursor {
  constructor(
    tokens: readonly Token[],
    readonly storage: Storage,
    readonly memory: Memory<string>,
    protected nesting = 0,
  ) {
    super(tokens);
  }

  /** Whether a literal, a function or a declared name is next. */
  get hasOperand(): boolean {
    const { token } = this;
    if (token?.kind !== "word") return token?.kind === "string" || token?.kind === "number";
    const isKeyword = ["FUNCTION", "ALL", "LENGTH"].includes(token.key);
    return isKeyword || WORDS.figuratives.has(token.key) || !!this.storage.data.find(token.key);
  }

  unknown(name = "value", size = UNKNOWN_WIDTH): Datum {
    return this.storage.foreign(name, size);
  }

  /** The values inside the brackets that follow, and whether a colon parts them. */
  #bracketed(): { values: Datum[]; isRange: boolean; edge: string } {
    const result = { values: new Array<Datum>(), isRange: false, edge: "" };
    if (!this.accept("(")) return result;
    while (this.token && !this.accept(")")) {
      if (this.accept(":")) result.isRange = true;
      else if (this.accept("LEADING", "TRAILING")) result.edge = this.peek(-1);
      else result.values.push(this.arithmetic());
    }
    return result;
  }

  /** The item that is named next, with its qualifiers. */
  item(): Item | undefined {
    const key = this.next()?.key ?? "";
    const qualifiers: string[] = [];
    while (this.accept("OF", "IN")) qualifiers.push(this.next()?.key ?? "");
    return this.storage.data.find(key, qualifiers);
  }

  /** Applies the subscripts and the reference modification that follow a name. */
  locate(item: Item): Place {
    const place = placeOf(item);
    while (this.peek() === "(") {
      const { values, isRange } = this.#bracketed();
      const numbers = values.map(({ number }) => number);
      const move = (index: number | undefined, most: number, stride: number): void => {
        const isValid = index !== undefined && index >= 1 && index <= most;
        place.offset =
          isValid && place.offset !== undefined ? place.offset + (index - 1) * stride : undefined;
      };
      if (isRange) {
        const [start, length] = numbers;
        const rest = place.size - (start ?? 1) + 1;
        move(start, place.size, 1);
        // Of an unknown length, the whole rest stands for any part of it.
        Object.assign(place, {
          size: Math.max(0, Math.min(length ?? rest, rest)),
          picture: undefined,
        });
      }
      for (let table: Item | undefined = item; table && !isRange; table = table.parent)
        if (table.occurs) move(numbers.pop(), table.occurs, table.size);
    }
    return place;
  }

  place(): Place | undefined {
    const item = this.item();
    if (item) return this.locate(item);
    while (this.peek() === "(") this.#bracketed();
    return undefined;
  }

  /** Each declared name from here to the end, or to one of these words. */
  places(...stops: string[]): Place[] {
    const places: Place[] = [];
    while (this.token && !stops.includes(this.peek())) {
      const place = this.place();
      if (place && place.item.level !== 78) places.push(place);
    }
    return places;
  }

  #call(): Datum {
    const name = this.next()?.key ?? "";
    const first = this.#bracketed();
    const range = first.isRange ? first : this.#bracketed();
    const size = name === "CURRENT-DATE" ? DATE_WIDTH : undefined;
    const result = intrinsic(name, first.values, first.edge) ?? this.unknown(name, size);
    if (!range.isRange) return result;
    const [start = 1, length = Infinity] = range.values.map(({ number }) => number);
    return { bytes: result.bytes.slice(start - 1, start - 1 + length) };
  }

  #primary(): Datum {
    const { token } = this;
    if (this.accept("(")) {
      const inner = this.arithmetic();
      this.accept(")");
      return inner;
    }
    if (this.accept("FUNCTION")) return this.#call();
    if (this.accept("ALL")) return { ...this.operand(), fills: true };
    if (this.accept("+", "-")) {
      const { number } = this.operand();
      return number === undefined ? this.unknown() : numeric(token?.key === "-" ? -number : number);
    }
    if (this.peek(1) === "OF" && this.accept("LENGTH") && this.accept("OF"))
      return numeric(this.operand().bytes.length);
    const bytes = WORDS.figuratives.get(this.peek());
    if (token?.kind !== "word" || bytes) {
      this.next();
      if (bytes) return { bytes, fills: true, number: bytes === "0" ? 0 : undefined };
      if (token?.kind === "string") return { bytes: token.text };
      if (token?.kind !== "number") return this.unknown();
      return { bytes: token.text, number: Number(token.text.replace(",", ".")) };
    }
    const place = this.place();
    if (place?.item.level === 78) {
      const { storage, memory, nesting } = this;
      return new Operands(place.item.value ?? [], storage, memory, nesting).arithmetic();
    }
    if (place) return this.storage.load(this.memory, place);
    const color = WORDS.colors.indexOf(token.key.replace("COB-COLOR-", ""));
    return color < 0 ? this.unknown(token.text) : numeric(color);
  }

  /** Enters an operand or a bracket. Past the limit, the rest is passed over. */
  protected descend(): void {
    if (isPast("codeNesting", ++this.nesting, this.tokens[0]?.at.file ?? ""))
      this.index = this.tokens.length;
  }

  operand(): Datum {
    this.descend();
    let datum = this.#primary();
    while (this.accept("&")) datum = { bytes: datum.bytes + this.#primary().bytes };
    this.nesting--;
    return datum;
  }

  arithmetic(level = 0): Datum {
    const operators = OPERATORS[level];
    if (!operators) return this.operand();
    let left = this.arithmetic(level + 1);
    for (let apply = operators.get(this.peek()); apply; apply = operators.get(this.peek())) {
      this.next();
      left = this.calculate(apply, left, this.arithmetic(level + 1));
    }
    return left;
  }

  calculate(apply: (left: number, right: number) => number, ...operands: [Datum, Datum]): Datum {
    const [left = NaN, right = NaN] = operands.map(({ bytes, number }) =>
      isKnown(bytes) ? (number ?? Number(bytes)) : undefined,
    );
    const result = apply(left, right);
    return Number.isFinite(result) ? numeric(result) : { ...this.unknown(), isTrimmed: true };
  }
}
