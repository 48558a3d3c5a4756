import type { Trail } from "../dialogue/flow.ts";
import { isKnown } from "../dialogue/holes.ts";
import { and, answered, not, or, type Path, type Truth, UNDECIDED } from "../dialogue/paths.ts";
import { Operands } from "./operands.ts";
import { type Datum, fitted, type Storage } from "./storage.ts";
import { type Token, withoutFillers } from "./tokens.ts";

const RELATIONS = new Map(
  Object.entries({ EQUAL: "=", EQUALS: "=", GREATER: ">", LESS: "<" }).concat(
    ["=", ">", "<", ">=", "<=", "<>"].map((symbol) => [symbol, symbol]),
  ),
);
const CLASSES = new Map(
  Object.entries({
    NUMERIC: /^\d+[p-y]?$/,
    ALPHABETIC: /^[A-Za-z ]*$/,
    "ALPHABETIC-UPPER": /^[A-Z ]*$/,
    "ALPHABETIC-LOWER": /^[a-z ]*$/,
  }),
);
const SIGNS = new Map(
  Object.entries({ POSITIVE: ">", NEGATIVE: "<", ZERO: "=", ZEROS: "=", ZEROES: "=" }),
);
const ZERO: Datum = { bytes: "0", number: 0 };
const LONGEST_RANGE = 20;

export class Conditions extends Operands {
  readonly #trail: Trail;
  /** What `A = 1 OR 2` leaves out of its second half. */
  #implied: { subject: Datum; relation: string; isNegated: boolean } | undefined;

  constructor(tokens: readonly Token[], storage: Storage, path: Path<string>) {
    super(tokens, storage, path.memory);
    this.#trail = path;
  }

  compare(left: Datum, relation: string, right: Datum): Truth {
    const [mine, theirs] = isKnown(left.bytes) ? [right, left] : [left, right];
    if (!isKnown(mine.bytes)) {
      const hole = this.storage.holes.whole(mine.bytes);
      const isBlank = theirs.number === undefined && !theirs.bytes.trim();
      if (!hole?.wait || !isKnown(theirs.bytes) || isBlank || !["=", "<>"].includes(relation))
        return UNDECIDED;
      const value = theirs.number?.toString() ?? withoutFillers(theirs.bytes).trimEnd();
      const truth = answered(this.#trail, { wait: hole.wait, values: [value] });
      return relation === "=" ? truth : not(truth);
    }
    const size = Math.max(left.bytes.length, right.bytes.length);
    const [one, other] =
      left.number !== undefined && right.number !== undefined
        ? [left.number, right.number]
        : [fitted(left, size), fitted(right, size)];
    return relation.includes(one === other ? "=" : one < other ? "<" : ">");
  }

  /** Whether a subject is the value, or in the range, that is next. */
  matches(subject: Datum): Truth {
    const least = this.arithmetic();
    if (!this.accept("THRU", "THROUGH")) return this.compare(subject, "=", least);
    const most = this.arithmetic();
    const [from = NaN, to = NaN] = [least, most].map(({ bytes }) => Number(bytes));
    if (isKnown(subject.bytes) || !(to - from < LONGEST_RANGE) || subject.picture?.scale)
      return and(this.compare(subject, ">=", least), this.compare(subject, "<=", most));
    let truth: Truth = false;
    for (let number = from; number <= to; number++)
      truth = or(truth, this.compare(subject, "=", { bytes: `${number}`, number }));
    return truth;
  }

  /** What follows WHEN, for a subject that is a value. */
  selects(subject: Datum): Truth {
    if (this.accept("ANY")) return true;
    const ahead = this.peek(this.peek() === "NOT" ? 1 : 0);
    if (RELATIONS.has(ahead) || CLASSES.has(ahead)) {
      this.#implied = { subject, relation: "=", isNegated: false };
      return this.condition();
    }
    let truth = this.accept("NOT") ? not(this.matches(subject)) : this.matches(subject);
    while (this.accept("OR")) truth = or(truth, this.matches(subject));
    return truth;
  }

  condition(): Truth {
    let truth = this.#conjunction();
    while (this.accept("OR")) truth = or(truth, this.#conjunction());
    return truth;
  }

  #conjunction(): Truth {
    let truth = this.#simple();
    while (this.accept("AND")) truth = and(truth, this.#simple());
    return truth;
  }

  /** Whether the bracket that is next holds a condition, and not arithmetic. */
  #groups(): boolean {
    let ahead = 1;
    for (let depth = 1; depth > 0 && this.index + ahead < this.tokens.length; ahead++)
      depth += this.peek(ahead) === "(" ? 1 : this.peek(ahead) === ")" ? -1 : 0;
    return ["", "AND", "OR", ")"].includes(this.peek(ahead));
  }

  #named(): Truth {
    const item = this.item();
    if (!item?.parent) return UNDECIDED;
    const subject = this.storage.load(this.memory, this.locate(item.parent));
    const values = new Conditions(item.value ?? [], this.storage, {
      ...this.#trail,
      memory: this.memory,
    });
    let truth: Truth = false;
    while (values.hasOperand) truth = or(truth, values.matches(subject));
    return truth;
  }

  #relation(): string | undefined {
    let relation = RELATIONS.get(this.peek());
    if (!relation) return undefined;
    this.next();
    this.skip("THAN", "TO");
    if (this.peek() === "OR" && this.peek(1).startsWith("EQUAL")) {
      this.index += 2;
      this.skip("TO");
      relation += "=";
    }
    return relation;
  }

  #simple(): Truth {
    this.descend();
    const truth = this.#unnested();
    this.nesting--;
    return truth;
  }

  #unnested(): Truth {
    if (!RELATIONS.has(this.peek(1)) && this.accept("NOT")) return not(this.#simple());
    if (this.peek() === "(" && this.#groups() && this.accept("(")) {
      const inner = this.condition();
      this.accept(")");
      return inner;
    }
    if (this.accept("TRUE", "FALSE", "EXIT")) return this.peek(-1) === "TRUE";
    if (this.storage.data.find(this.peek())?.level === 88) return this.#named();
    const lacksSubject =
      ["NOT", "IS"].includes(this.peek()) || RELATIONS.has(this.peek()) || CLASSES.has(this.peek());
    const subject = (lacksSubject && this.#implied?.subject) || this.arithmetic();
    this.skip("IS");
    const isNegated = this.accept("NOT");
    const [pattern, sign] = [CLASSES.get(this.peek()), SIGNS.get(this.peek())];
    let truth = UNDECIDED;
    if (pattern || sign) {
      this.next();
      if (sign) truth = this.compare(subject, sign, ZERO);
      else if (pattern && isKnown(subject.bytes)) truth = pattern.test(subject.bytes);
      return isNegated ? not(truth) : truth;
    }
    const relation = this.#relation();
    if (relation) this.#implied = { subject, relation, isNegated };
    const implied = this.#implied;
    if (!implied) return UNDECIDED;
    // `A = (1 OR 2)`
    if (relation && this.peek() === "(" && this.peek(2) === "OR") return this.#simple();
    truth = this.compare(implied.subject, implied.relation, relation ? this.arithmetic() : subject);
    return implied.isNegated ? not(truth) : truth;
  }
}
