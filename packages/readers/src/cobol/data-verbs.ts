// The statements that change data and do nothing else.
import { isKnown } from "../dialogue/holes.ts";
import { numeric, squeezed } from "./functions.ts";
import { Operands } from "./operands.ts";
import { type Datum, fieldsOf, type Place, placeOf } from "./storage.ts";

type Verb = (operands: Operands) => void;

function valuesAt(operands: Operands): Datum[] {
  const values: Datum[] = [];
  while (operands.hasOperand) values.push(operands.operand());
  return values;
}

function assign({ storage, memory, tokens }: Operands, place: Place, datum: Datum): void {
  const { number } = datum;
  if (number === undefined)
    return storage.forget(memory, place, storage.holes.whole(datum.bytes)?.wait);
  const unit = 10 ** (place.picture?.scale ?? 0);
  const rounded = (Math.sign(number) * Math.round(Math.abs(number) * unit + 1e-9)) / unit;
  const rounds = tokens.some(({ key }) => key === "ROUNDED");
  storage.move(memory, numeric(rounds ? rounded : number), place);
}

export function add(operands: Operands, place: Place, amount: Datum): void {
  const old = operands.storage.load(operands.memory, place);
  assign(
    operands,
    place,
    operands.calculate((left, right) => left + right, old, amount),
  );
}

/** `apply` takes the operand after TO, FROM, BY or INTO, then the sum of those before it. */
function arithmetic(apply: (second: number, first: number, word: string) => number): Verb {
  return (operands) => {
    const { storage, memory } = operands;
    const first = valuesAt(operands).reduce(
      (sum, value) => operands.calculate((left, right) => left + right, sum, value),
      numeric(0),
    );
    const word = operands.accept("TO", "FROM", "BY", "INTO") ? operands.peek(-1) : "";
    const result = (second: Datum): Datum =>
      operands.calculate((left, right) => apply(left, right, word), second, first);
    if (!operands.tokens.some(({ key }) => key === "GIVING")) {
      for (const place of operands.places())
        assign(operands, place, result(storage.load(memory, place)));
      return;
    }
    const second = word ? operands.operand() : numeric(0);
    for (const place of operands.places("REMAINDER")) assign(operands, place, result(second));
    const [dividend, divisor] = word === "BY" ? [first, second] : [second, first];
    for (const place of operands.places())
      assign(
        operands,
        place,
        operands.calculate((left, right) => left % right, dividend, divisor),
      );
  };
}

function move(operands: Operands): void {
  const { storage, memory } = operands;
  if (operands.accept("CORR", "CORRESPONDING")) {
    const [from, ...targets] = operands.places();
    const fields = from ? fieldsOf(from.item, from.offset) : [];
    const sources = new Map(fields.map((field) => [field.item.name.toUpperCase(), field]));
    for (const field of targets.flatMap(({ item, offset }) => fieldsOf(item, offset))) {
      const source = field.item.name && sources.get(field.item.name.toUpperCase());
      if (source) storage.move(memory, storage.load(memory, source), field);
    }
    return;
  }
  const datum = operands.operand();
  const isForeign = storage.holes.whole(datum.bytes) && !datum.picture;
  for (const place of operands.places()) {
    // An unknown value takes the names of the fields that it lands in.
    if (isForeign && !place.picture) storage.forget(memory, place);
    else storage.move(memory, datum, place);
  }
}

function initialize(operands: Operands): void {
  const { storage, memory } = operands;
  for (const { item, offset } of operands.places("REPLACING")) {
    if (offset === undefined) continue;
    let bytes = storage.load(memory, placeOf(item, offset)).bytes;
    let result = "";
    for (const field of fieldsOf(item, 0)) {
      const blank = field.picture?.kind === "text" ? { bytes: "" } : numeric(0);
      if (field.item.name)
        result += bytes.slice(result.length, field.offset) + storage.convert(blank, field);
    }
    bytes = result + bytes.slice(result.length);
    storage.store(memory, placeOf(item, offset), bytes);
  }
}

function set(operands: Operands): void {
  const { storage, memory } = operands;
  if (operands.peek() === "ENVIRONMENT" || operands.peek() === "ADDRESS") return;
  const targets: [Place, Operands | undefined][] = [];
  while (operands.hasOperand) {
    const item = operands.item();
    const values = item?.level === 88 ? new Operands(item.value ?? [], storage, memory) : undefined;
    if (item) targets.push([operands.locate((values && item.parent) || item), values]);
  }
  const word = operands.next()?.key;
  operands.skip("BY");
  const isFalse = operands.peek() === "FALSE";
  const amount = operands.operand();
  for (const [place, values] of targets) {
    if (isFalse) values?.until(() => values.peek() === "FALSE");
    values?.skip("FALSE", "IS");
    if (values?.hasOperand) storage.move(memory, values.operand(), place);
    else if (word === "TO") assign(operands, place, amount);
    else
      add(
        operands,
        place,
        word === "UP" ? amount : operands.calculate((zero, by) => zero - by, numeric(0), amount),
      );
  }
}

function string(operands: Operands): void {
  const { storage, memory } = operands;
  let text = "";
  while (operands.token && !operands.accept("INTO")) {
    const values = operands.hasOperand ? valuesAt(operands) : [operands.operand()];
    operands.skip("DELIMITED", "BY");
    const stop = operands.accept("SIZE") || !operands.hasOperand ? "" : operands.operand().bytes;
    for (const { bytes } of values) text += stop ? bytes.split(stop)[0] : bytes;
  }
  const [target, pointer] = operands.places();
  if (!target) return;
  const start = pointer ? storage.load(memory, pointer).number : 1;
  const old = storage.load(memory, target).bytes;
  const kept = start === undefined ? old.trimEnd() : old.slice(0, Math.max(0, start - 1));
  const whole = squeezed(kept + text, target.size);
  storage.store(memory, target, (whole + old.slice(whole.length)).slice(0, target.size));
  if (pointer) add(operands, pointer, isKnown(text) ? numeric(text.length) : operands.unknown());
}

function inspect(operands: Operands): void {
  const { storage, memory } = operands;
  const start = operands.index;
  const subject = operands.operand();
  const isSimple =
    isKnown(subject.bytes) &&
    !operands.tokens.some(({ key }) => key === "INITIAL" || key === "BEFORE" || key === "AFTER");
  if (operands.accept("TALLYING")) {
    const counter = operands.place();
    operands.skip("FOR");
    const scope = operands.next()?.key;
    const sought = operands.operand().bytes;
    const pieces = subject.bytes.split(sought || "\0");
    const leading = pieces.findIndex((piece) => piece !== "");
    const count = scope === "LEADING" && leading >= 0 ? leading : pieces.length - 1;
    const isCounted = isSimple && (scope === "ALL" || scope === "LEADING");
    if (counter) add(operands, counter, isCounted ? numeric(count) : operands.unknown());
    return;
  }
  const converts = operands.next()?.key === "CONVERTING";
  const scope = converts ? "ALL" : operands.next()?.key;
  const from = operands.operand().bytes;
  operands.skip("BY", "TO");
  const to = operands.operand().bytes.padEnd(from.length);
  const isWhole = isSimple && scope === "ALL" && !operands.token && from !== "";
  operands.index = start;
  const place = operands.place();
  if (!place || !isKnown(subject.bytes)) return;
  const converted = (character: string): string => to[from.indexOf(character)] ?? character;
  const bytes = converts
    ? subject.bytes.replace(/./g, converted)
    : subject.bytes.split(from).join(to.slice(0, from.length));
  if (isWhole) storage.store(memory, place, bytes);
  else storage.forget(memory, place);
}

/** Every field that is named after this word gets a value that is not known. */
export function forgetAfter(word: string): Verb {
  return (operands) => {
    operands.until(() => operands.peek() === word);
    for (const place of operands.places()) operands.storage.forget(operands.memory, place);
  };
}

export const DATA_VERBS = new Map<string, Verb>(
  Object.entries({
    MOVE: move,
    INITIALIZE: initialize,
    INITIALISE: initialize,
    SET: set,
    STRING: string,
    INSPECT: inspect,
    UNSTRING: forgetAfter("INTO"),
    READ: forgetAfter("INTO"),
    RETURN: forgetAfter("INTO"),
    ADD: arithmetic((second, first) => second + first),
    SUBTRACT: arithmetic((second, first) => second - first),
    MULTIPLY: arithmetic((second, first) => second * first),
    DIVIDE: arithmetic((second, first, word) => (word === "BY" ? first / second : second / first)),
    COMPUTE(operands: Operands) {
      const targets = operands.places("=", "EQUAL");
      operands.next();
      const result = operands.arithmetic();
      for (const place of targets) assign(operands, place, result);
    },
    EXEC(operands: Operands) {
      const hosts = operands.tokens.filter(
        ({ key }, index) => operands.tokens[index - 1]?.key === ":" || key === "SQL",
      );
      const into = operands.tokens.findIndex(({ key }) => key === "INTO");
      const names = [
        "SQLCA",
        "SQLCODE",
        "SQLSTATE",
        ...(into < 0 || operands.peek(1) === "INSERT" ? [] : hosts.map(({ key }) => key)),
      ];
      for (const item of names.flatMap((name) => operands.storage.data.find(name) ?? []))
        operands.storage.forget(operands.memory, placeOf(item));
    },
  }),
);
