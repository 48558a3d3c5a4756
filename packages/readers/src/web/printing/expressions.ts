import type { Expression, Routine, Statement } from "../../code/syntax/tree.ts";
import { isPast } from "../../source/limits.ts";
import { isLanguageFile } from "../site/catalog.ts";
import { CONVENTIONS, constantNamed, isInputCollection } from "./conventions.ts";
import { noteAssignment } from "./effects.ts";
import { isMarked } from "./marks.ts";
import { binary, not } from "./operators.ts";
import { remembered } from "./remembered.ts";
import { State } from "./state.ts";
import {
  either,
  fieldOf,
  isEither,
  isKnown,
  isUnknown,
  Table,
  truthOf,
  type Unknown,
  usualOf,
  type Value,
} from "./values.ts";

const FIELD_CONTENT = /^(value|text|selectedvalue|selectedindex|checked)$/i;

/** The name for the placeholder of `row['unit_price']` or `$('#price')`. */
export const nameFrom = remembered((text): string => {
  return (
    /[\p{L}_][\p{L}\p{N}_-]*(?=[^\p{L}]*$)/u.exec(text.slice(-60))?.[0].replaceAll("-", "_") ??
    "value"
  );
});

export abstract class Expressions extends State {
  protected abstract call(node: Expression & { kind: "call" | "new" }): Value;
  /** A name that stands alone may still be a call, in Basic. */
  protected abstract bareCall(
    node: Expression & { kind: "name" | "member" },
    receiver?: Value,
  ): Value | undefined;
  protected abstract classConstant(owner: string, key: string): Value | undefined;

  evaluate(node: Expression): Value {
    this.steps++;
    switch (node.kind) {
      case "string":
        return this.site.literal(node, this.frame);
      case "number":
        return node.value;
      case "template":
        return node.parts.length === 1 && node.parts[0]
          ? this.evaluate(node.parts[0])
          : node.parts.map((part) => this.text(this.evaluate(part))).join("");
      case "name":
        return this.#name(node);
      case "member": {
        const constant =
          node.object.kind === "name" ? this.classConstant(node.object.key, node.key) : undefined;
        if (constant !== undefined) return constant;
        const object = this.evaluate(node.object);
        return (
          this.bareCall(node, object) ??
          this.entry(object, node.key, this.unknown(node, nameFrom(node.name)))
        );
      }
      case "index": {
        const object = this.evaluate(node.object);
        return this.entry(
          object,
          node.indexes[0] ? this.evaluate(node.indexes[0]) : null,
          this.unknown(node, isUnknown(object) ? object.name : "value"),
        );
      }
      case "call":
      case "new":
        return this.call(node);
      case "cast":
        return this.evaluate(node.operand);
      case "unary":
        return this.#unary(node);
      case "binary":
        return this.#binary(node);
      case "conditional": {
        const test = this.evaluate(node.test);
        const truth = truthOf(test);
        if (truth !== undefined) return this.evaluate(truth ? node.whenTrue : node.whenFalse);
        return this.choose(
          this.conditionOf(node.test, test),
          () => this.evaluate(node.whenTrue),
          () => this.evaluate(node.whenFalse),
        );
      }
      case "assign": {
        const given = this.evaluate(node.value);
        const operator = node.operator.slice(0, -1);
        const value = operator
          ? this.#combine(operator, this.evaluate(node.target), given, node)
          : given;
        noteAssignment(this, node, given);
        this.assign(node.target, value);
        return value;
      }
      case "list":
        return this.#list(node.items);
      case "function":
        return { kind: "closure", routine: this.#routineOf(node), scopes: this.frame.scopes };
      case "unknown":
        return this.unknown(node);
    }
  }

  #routineOf(node: Expression & { kind: "function"; body: Statement[] }): Routine {
    return { ...node, name: "", key: "", owner: this.frame.routine?.owner, unit: this.frame.unit };
  }

  #list(items: Expression[]): Table {
    const table = new Table();
    for (const item of items) {
      const isKeyed = item.kind === "binary" && item.operator === "=>";
      const key = isKeyed ? this.evaluate(item.left) : table.entries.size;
      const value = this.evaluate(isKeyed ? item.right : item);
      table.entries.set(this.text(key), isKeyed ? this.worded(this.text(key), value) : value);
    }
    return table;
  }

  worded(key: string, value: Value): Value {
    const { file } = this.frame.unit;
    const isEntry =
      typeof value === "string" &&
      !this.frame.routine &&
      file !== this.page.file &&
      isLanguageFile(file);
    return isEntry ? this.marks.catalog(key, value, file) : value;
  }

  #scopeOf(key: string): Table | undefined {
    const { scopes, shared } = this.frame;
    if (shared.has(key)) return this.globals;
    const found = scopes.find(({ entries }) => entries.has(key));
    // A PHP function sees no global variable unless it asks for it.
    return (
      found ?? (!key.startsWith("$") && this.globals.entries.has(key) ? this.globals : undefined)
    );
  }

  #name(node: Expression & { kind: "name" }): Value {
    const { key, name } = node;
    const { self, unit, subjects } = this.frame;
    if (key === unit.dialect.self && self !== undefined) return self;
    if (key === "$GLOBALS") return this.globals;
    if (key === "") return subjects[0] ?? this.unknown(node);
    const held = this.#scopeOf(key)?.entries.get(key);
    // A value takes the name of the variable that holds it, which says more than how it was got.
    if (isUnknown(held))
      return held.name === "value" || held.field ? { ...held, name: nameFrom(name) } : held;
    if (held !== undefined) return this.settled(held);
    const constant = constantNamed(name);
    if (constant !== undefined) return constant;
    const isConstant = /^[A-Z][A-Z\d_]+$/.test(name);
    const known =
      this.bareCall(node) ??
      (isConstant ? this.site.catalog.cite(name, this.page.file) : undefined);
    if (known !== undefined) return known;
    return {
      ...this.unknown(node, nameFrom(name)),
      usual: CONVENTIONS.messageHolder.test(name) ? null : undefined,
    };
  }

  entry(object: Value, key: Value, unknown: Unknown): Value {
    if (isEither(object))
      return either(
        object.condition,
        this.entry(object.first, key, unknown),
        this.entry(object.second, key, unknown),
      );
    const name = isKnown(key) ? this.text(key) : undefined;
    const named = name && /\p{L}/u.test(name) ? { ...unknown, name: nameFrom(name) } : unknown;
    if (object instanceof Table) {
      if (name === undefined) return this.#anyEntry(object, key, unknown);
      const held = object.entries.get(object === this.globals ? `$${name}` : name);
      if (held !== undefined) return this.settled(held);
      if (name === "length")
        return object.open || truthOf(object) === undefined ? named : object.entries.size;
      return object.open || object.type || object === this.globals ? named : null;
    }
    if (name === "length" && isKnown(object)) return this.text(object).length;
    if (!isUnknown(object) || name === undefined)
      return object === null && this.frame.routine ? null : named;
    if (isInputCollection(object.name)) return { ...named, field: name, usual: null };
    if (/^request_method$/i.test(name)) return { ...named, usual: "GET" };
    if (/^length$/i.test(name))
      return { ...unknown, name: object.name, field: object.field, measures: true };
    if (FIELD_CONTENT.test(name))
      return {
        ...unknown,
        name: object.name,
        field: object.field ?? object.name,
        usual: object.usual,
      };
    const cited = CONVENTIONS.catalogHolder.test(object.name)
      ? this.site.catalog.cite(name, this.page.file)
      : undefined;
    return (
      cited ??
      (CONVENTIONS.messageHolder.test(name) || object.usual === null
        ? { ...named, usual: null }
        : named)
    );
  }

  /** A short list of wordings, picked from at run time, may show any of them. */
  #anyEntry(table: Table, key: Value, unknown: Unknown): Value {
    const entries = [...table.entries];
    if (
      entries.length > 12 ||
      !entries.every(
        ([, value]) => typeof value === "string" && (isMarked(value) || /\p{L} \p{L}/u.test(value)),
      )
    )
      return unknown;
    const subject = isUnknown(key) ? key.unit.quote(key.node) : this.frame.unit.quote(unknown.node);
    const usual = usualOf(key) === null ? false : undefined;
    return entries.reduceRight<Value>(
      (rest, [name, value]) =>
        either({ text: `${subject} == '${name}'`, negation: "", usual }, value, rest),
      entries.length > 0 ? null : unknown,
    );
  }

  assign(target: Expression, value: Value): void {
    if (target.kind === "name") {
      const scope = this.#scopeOf(target.key) ?? this.frame.scopes[0] ?? this.globals;
      const isNameless = isUnknown(value) && !value.field;
      this.set(
        scope,
        target.key,
        isNameless
          ? { ...value, name: nameFrom(target.name) }
          : this.worded(target.name.replace("$", ""), value),
      );
    } else if (target.kind === "list") {
      for (const [index, item] of target.items.entries())
        this.assign(item, this.entry(value, index, this.unknown(item)));
    } else if (target.kind === "member" || target.kind === "index") {
      const [index] = target.kind === "index" ? target.indexes : [];
      const key = target.kind === "member" ? target.key : index && this.evaluate(index);
      let object = this.evaluate(target.object);
      const isFresh =
        object === null ||
        (isUnknown(object) &&
          target.kind === "index" &&
          !isInputCollection(object.name) &&
          !/^_[A-Z]+$/.test(object.name));
      if (isFresh) {
        const made = new Table();
        made.open = object !== null && usualOf(object) !== null;
        this.assign(target.object, made);
        object = made;
      }
      this.spread(object, (table) => {
        if (!(table instanceof Table)) return null;
        if (key === undefined) this.append(table, value);
        else if (!isKnown(key)) table.open = true;
        else
          this.set(
            table,
            table === this.globals ? `$${key}` : this.text(key),
            this.worded(this.text(key), value),
          );
        return null;
      });
    }
  }

  #unary(node: Expression & { kind: "unary" }): Value {
    const value = this.evaluate(node.operand);
    const unknown = this.unknown(node, isUnknown(value) ? value.name : "value");
    if (node.operator === "!" || node.operator === "empty") return not(value, unknown);
    if (node.operator === "-") return binary("-", 0, value, unknown);
    if (node.operator !== "++" && node.operator !== "--")
      return node.operator === "typeof" ? unknown : value;
    const counted = binary(node.operator.slice(1), value, 1, unknown);
    this.assign(node.operand, counted);
    return node.postfix ? value : counted;
  }

  #binary(node: Expression & { kind: "binary" }): Value {
    const { operator } = node;
    const left = this.evaluate(node.left);
    if (operator === "??") {
      if (left === null) return this.evaluate(node.right);
      if (!isUnknown(left) || left.usual !== null) return left;
      return { ...left, usual: usualOf(this.evaluate(node.right)) };
    }
    if (operator !== "&&" && operator !== "||")
      return this.#combine(operator, left, this.evaluate(node.right), node);
    const truth = truthOf(left);
    if (truth === (operator === "||")) return left;
    if (truth !== undefined) return this.evaluate(node.right);
    if (node.right.kind !== "call" && node.right.kind !== "assign")
      return binary(operator, left, this.evaluate(node.right), this.unknown(node));
    // `connect() or die()`: the right side runs only sometimes.
    const sides: Value[] = [];
    const run = (): Value => sides.push(this.evaluate(node.right));
    const skip = (): Value => null;
    this.choose(
      this.conditionOf(node.left, left),
      operator === "&&" ? run : skip,
      operator === "&&" ? skip : run,
    );
    return binary(operator, left, sides[0] ?? null, this.unknown(node));
  }

  #combine(operator: string, left: Value, right: Value, node: Expression): Value {
    const isText = (side: Value): boolean =>
      typeof side === "string" || (isEither(side) && (isText(side.first) || isText(side.second)));
    const { ignoreCase, self } = this.frame.unit.dialect;
    const joins =
      operator === "." ||
      (operator === "&" && ignoreCase) ||
      (operator === "+" && !self.startsWith("$") && (isText(left) || isText(right)));
    if (!joins)
      return binary(
        operator,
        left,
        right,
        this.unknown(node, isUnknown(left) ? left.name : "value"),
      );
    // Basic's `value & ""` only makes a string of it.
    if (right === "" && fieldOf(left) !== undefined) return left;
    const text = this.joinTexts(this.text(left), this.text(right));
    return isPast("pageText", text.length, this.page.file) ? left : text;
  }
}
