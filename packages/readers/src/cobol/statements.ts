// The shape of a procedure division. A statement keeps its own tokens, which are read when it runs.
import { type Location } from "@screens/model";
import { isPast } from "../source/limits.ts";
import { Cursor, type Token } from "./tokens.ts";
import { WORDS } from "./words.ts";

export interface Branch {
  /** Each WHEN that leads to it, or the words of a phrase such as NOT AT END. */
  tests: Token[][];
  body: Statement[];
}

export interface Statement {
  verb: string;
  tokens: Token[];
  at: Location;
  /** Of an IF, or of an inline PERFORM. */
  body?: Statement[];
  otherwise?: Statement[];
  whens: Branch[];
  phrases: Branch[];
}

export interface Paragraph {
  name: string;
  at: Location;
  isSection: boolean;
  sentences: Statement[][];
}

const STARTS_INLINE = new Set(["UNTIL", "VARYING", "WITH", "TEST", "FOREVER"]);

class StatementParser extends Cursor {
  #nesting = 0;

  /** The length of the words that open a conditional phrase here, and the one that names it. */
  #phrase(): [length: number, word: string] | undefined {
    let ahead = this.peek() === "NOT" ? 1 : 0;
    if (this.peek(ahead) === "AT" || this.peek(ahead) === "ON") ahead++;
    const [word, following] = [this.peek(ahead), this.peek(ahead + 1)];
    if (!WORDS.phrases.has(word) || this.peek(-1) === "FROM") return undefined;
    if (word === "SIZE" && following !== "ERROR") return undefined;
    return [ahead + (following === "KEY" || following === "ERROR" ? 2 : 1), word];
  }

  #atVerb(): boolean {
    return WORDS.verbs.has(this.peek()) || (this.peek() === "NEXT" && this.peek(1) === "SENTENCE");
  }

  #atEnd(): boolean {
    const key = this.peek();
    if (key === "." || key === "ELSE" || key === "WHEN") return true;
    return (key.startsWith("END-") && WORDS.verbs.has(key.slice(4))) || !!this.#phrase();
  }

  #operands(): Token[] {
    return this.until(() => this.#atVerb() || this.#atEnd() || this.peek() === "THEN");
  }

  #block(): Statement[] {
    const body: Statement[] = [];
    this.#nesting++;
    while (this.token && !this.#atEnd()) {
      const isVerb = this.#atVerb() && !isPast("codeNesting", this.#nesting, this.token.at.file);
      const token = this.next();
      if (token && isVerb) body.push(this.#statement(token));
    }
    this.#nesting--;
    return body;
  }

  #statement({ key: verb, at }: Token): Statement {
    const statement: Statement = { verb, at, tokens: [], whens: [], phrases: [] };
    if (verb === "EXEC") statement.tokens = this.until(() => this.peek() === "END-EXEC");
    else if (verb === "EXIT" && this.peek() === "PERFORM" && this.token?.at === at) {
      statement.tokens = [this.next(), ...this.#operands()].flatMap((token) => token ?? []);
    } else statement.tokens = this.#operands();
    const [first, second] = statement.tokens.map(({ key }) => key);
    if (verb === "IF") {
      statement.body = this.#block();
      statement.otherwise = this.accept("ELSE") ? this.#block() : [];
    } else if (verb === "PERFORM") {
      if (first && !STARTS_INLINE.has(first) && second !== "TIMES" && second !== "(")
        return statement;
      statement.body = this.#block();
    }
    for (let phrase = this.#phrase(); phrase; phrase = this.#phrase()) {
      if (!WORDS.phrases.get(phrase[1])?.has(verb) || statement.phrases.length > 1) break;
      const words = this.tokens.slice(this.index, (this.index += phrase[0]));
      statement.phrases.push({ tests: [words], body: this.#block() });
    }
    while ((verb === "EVALUATE" || verb === "SEARCH") && this.peek() === "WHEN") {
      const tests: Token[][] = [];
      while (this.accept("WHEN")) tests.push(this.#operands());
      statement.whens.push({ tests, body: this.#block() });
    }
    this.accept(`END-${verb}`);
    return statement;
  }

  paragraphs(at: Location): Paragraph[] {
    let paragraphs: Paragraph[] = [{ name: "", at, isSection: false, sentences: [] }];
    for (let token = this.token; token; token = this.token) {
      const isSection = this.peek(1) === "SECTION";
      const isName = /^[\w-]/.test(token.key) && !this.#atVerb() && !this.#atEnd();
      if (this.peek() === "END" && this.peek(1) === "DECLARATIVES") paragraphs = [];
      if (isName && (isSection || this.peek(1) === ".") && token.key !== "DECLARATIVES") {
        paragraphs.push({ name: token.text, at: token.at, isSection, sentences: [] });
        this.until(() => this.peek() === ".");
      }
      const sentence: Statement[] = [];
      // An END-IF or an ELSE that belongs to nothing is passed over.
      do sentence.push(...this.#block());
      while (this.token && this.next()?.key !== ".");
      if (sentence.length > 0) paragraphs.at(-1)?.sentences.push(sentence);
    }
    return paragraphs;
  }
}

export function paragraphsOf(tokens: readonly Token[], at: Location): Paragraph[] {
  return new StatementParser(tokens).paragraphs(at);
}

/** The statements with this verb, however deep. */
export function everyOf(wanted: string, statements: Statement[]): Statement[] {
  return statements.flatMap((statement) => {
    const { verb, body = [], otherwise = [], whens, phrases } = statement;
    const inner = [...body, ...otherwise, ...[...whens, ...phrases].flatMap((each) => each.body)];
    return [...(verb === wanted ? [statement] : []), ...everyOf(wanted, inner)];
  });
}

/** The paragraphs that may come to perform themselves, given those that each one performs. */
export function inCycles(performs: number[][]): Set<number> {
  // Peel off what performs nothing, then what performs only that, and so on.
  const left = new Set(performs.keys());
  const open = performs.map((targets) => targets.length);
  const calls = performs.flatMap((targets, from) => targets.map((to) => ({ from, to })));
  const callsTo = Map.groupBy(calls, ({ to }) => to);
  const peeled = [...left].filter((index) => open[index] === 0);
  for (const index of peeled) {
    left.delete(index);
    for (const { from } of callsTo.get(index) ?? [])
      if ((open[from] = (open[from] ?? 0) - 1) === 0) peeled.push(from);
  }
  return left;
}
