import { refusePast } from "../source/limits.ts";
import { decimalIn } from "../source/numbers.ts";
import { type Component, Properties, type Value } from "./component.ts";

const WORD = /[\w.$\u0080-\uffff-]+(?:(?<=\d[eE])\+\d+)?/y;
const CHARACTER_CODE = /#(?:\$([\da-f]+)|(\d+))/iy;
const STARTS_NUMBER = /^-?[\d$]/;

class FormParser {
  #offset = 0;
  #line = 1;
  #depth = 0;

  constructor(
    readonly file: string,
    readonly text: string,
  ) {}

  root(): Component {
    const keyword = this.#word();
    return this.#component(keyword);
  }

  #fail(expected: string): never {
    const found = this.#peek() === "" ? "the end of the file" : `"${this.#peek()}"`;
    throw new Error(`Expected ${expected} on line ${this.#line}, but found ${found}`);
  }

  #peek(): string {
    for (let code = this.text.charCodeAt(this.#offset); code <= 32;) {
      if (code === 10) this.#line++;
      code = this.text.charCodeAt(++this.#offset);
    }
    return this.text.charAt(this.#offset);
  }

  #accept(character: string): boolean {
    if (this.#peek() !== character) return false;
    this.#offset++;
    return true;
  }

  #word(): string {
    this.#peek();
    const start = this.#offset;
    WORD.lastIndex = start;
    if (!WORD.test(this.text)) this.#fail('a name or "end"');
    this.#offset = WORD.lastIndex;
    return this.text.slice(start, this.#offset);
  }

  #position(): number | undefined {
    if (!this.#accept("[")) return undefined;
    const position = Number(this.#word());
    return this.#accept("]") ? position : this.#fail('"]"');
  }

  #component(word: string): Component {
    const keyword = word.toLowerCase();
    if (keyword !== "object" && keyword !== "inherited" && keyword !== "inline") {
      this.#fail(`"=" after ${word}, or a component`);
    }
    const at = { file: this.file, line: this.#line };
    const first = this.#word();
    const [name, className] = this.#accept(":") ? [first, this.#word()] : ["", first];
    const position = this.#position();
    const children: Component[] = [];
    return { keyword, name, className, position, properties: this.#body(children), children, at };
  }

  #body(children: Component[]): Properties {
    this.#enter();
    const properties = new Properties();
    for (;;) {
      const word = this.#word();
      if (this.#accept("=")) properties.set(word, this.#value());
      else if (word.toLowerCase() === "end") break;
      else children.push(this.#component(word));
    }
    this.#depth--;
    return properties;
  }

  #enter(): void {
    refusePast("nesting", ++this.#depth);
  }

  #value(): Value {
    const character = this.#peek();
    if (character === "'" || character === "#") return this.#string();
    if (this.#accept("(")) return this.#list(")");
    if (this.#accept("[")) return this.#list("]");
    if (this.#accept("<")) return this.#collection();
    if (this.#accept("{")) return this.#blob();
    const word = this.#word();
    if (!STARTS_NUMBER.test(word)) return { kind: "name", name: word };
    return word.includes("$") ? Number.parseInt(word.replace("$", ""), 16) : decimalIn(word);
  }

  #list(closer: string): Value {
    this.#enter();
    const values: Value[] = [];
    while (!this.#accept(closer)) {
      values.push(this.#value());
      this.#accept(",");
    }
    this.#depth--;
    return { kind: "list", values };
  }

  #collection(): Value {
    const items: Properties[] = [];
    while (!this.#accept(">")) {
      this.#word();
      this.#position();
      items.push(this.#body([]));
    }
    return { kind: "collection", items };
  }

  #blob(): Value {
    const end = this.text.indexOf("}", this.#offset);
    if (end < 0) throw new Error(`The data that starts on line ${this.#line} is never closed`);
    const hex = this.text.slice(this.#offset, end);
    for (let at = hex.indexOf("\n"); at >= 0; at = hex.indexOf("\n", at + 1)) this.#line++;
    this.#offset = end + 1;
    return { kind: "blob", hex };
  }

  /** Pieces that touch are one string. So are pieces joined by `+`, which may cut a word. */
  #string(): string {
    let text = "";
    for (;;) {
      CHARACTER_CODE.lastIndex = this.#offset;
      if (this.text[this.#offset] === "'") {
        const end = this.text.indexOf("'", this.#offset + 1);
        const piece = this.text.slice(this.#offset + 1, end);
        if (end < 0 || piece.includes("\n")) {
          throw new Error(`The text on line ${this.#line} is never closed`);
        }
        text += this.text[end + 1] === "'" ? `${piece}'` : piece;
        this.#offset = end + 1;
      } else if (this.text[this.#offset] === "#") {
        const [, hex, decimal] = CHARACTER_CODE.exec(this.text) ?? this.#fail("a character code");
        text += String.fromCharCode(hex ? Number.parseInt(hex, 16) : Number(decimal));
        this.#offset = CHARACTER_CODE.lastIndex;
      } else if (this.#accept("+")) this.#peek();
      else return text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
    }
  }
}

/** Parses a `.dfm` or `.fmx` in text form. Throws, naming the line, on a broken one. */
export function parseForm(file: string, text: string): Component {
  return new FormParser(file, text).root();
}
