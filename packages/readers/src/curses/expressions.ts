import { operate } from "../code/syntax/arithmetic.ts";
import type { CodeUnit, Expression, Variable } from "../code/syntax/tree.ts";
import { isKnown } from "../dialogue/holes.ts";
import { and, answered, not, or, type Path, type Truth, UNDECIDED } from "../dialogue/paths.ts";
import { STANDARD_SCREEN } from "./curses-calls.ts";
import { constantNamed, keyName } from "./library.ts";
import type { Project } from "./project.ts";
import {
  addressIn,
  covering,
  isUnknown,
  numberIn,
  pointerTo,
  type Store,
  unknown,
  type Value,
} from "./values.ts";

export type Way = Path<Value>;
export type CallExpression = Extract<Expression, { kind: "call" }>;

/** The function at hand: its file, and the addresses of its own variables. */
export interface Scope {
  unit: CodeUnit;
  locals: Map<string, string>;
  /** The arguments that its `...` took. */
  rest?: Value[];
}

export const FUNCTION = "function ";
const WHOLE_TYPES = /^(int|long|short|char|unsigned|signed|bool|size_t|u?int\d+_t)$/;
/** The size of whatever is not an array: only the ratio of two sizes is ever shown. */
const SIZE_OF_ANY = 1;

export abstract class Expressions {
  protected abstract scope: Scope;
  readonly #globals = new Map<string, string>();
  readonly #initialised = new Set<string>();
  readonly #lengths = new Map<string, number>();
  readonly #fractional = new Set<string>();

  constructor(
    readonly project: Project,
    readonly store: Store,
  ) {}

  protected abstract call(node: CallExpression, way: Way): Value;

  /** A static is its own file's; any other global is known everywhere. */
  protected declareGlobal(variable: Variable, way: Way): void {
    const { file } = this.scope.unit;
    const shared = this.#globals.get(variable.name);
    const isTaken =
      shared !== undefined && variable.value !== undefined && this.#initialised.has(shared);
    const address = isTaken
      ? `${this.#globals.size}:${variable.name}`
      : (shared ?? `:${variable.name}`);
    this.#globals.set(`${file} ${variable.name}`, address);
    if (!shared) this.#globals.set(variable.name, address);
    if (variable.value) this.#initialised.add(address);
    if (variable.value || !shared) this.declare(variable, address, way, true);
  }

  protected declare(variable: Variable, address: string, way: Way, isStatic = false): void {
    const { value, dimensions, type = "" } = variable;
    if (type === "float" || type === "double") this.#fractional.add(address);
    if (dimensions) {
      const cells = `${address}*`;
      const length = dimensions[0] && numberIn(this.valueOf(dimensions[0], way));
      this.store.release(way.memory, address);
      this.store.write(way.memory, address, pointerTo(cells));
      if (value) this.#fill(cells, value, type, Math.max(1, dimensions.length), way);
      if (length) this.#lengths.set(cells, length);
    } else if (value) this.#fill(address, value, type, 0, way);
    else if (isStatic && WHOLE_TYPES.test(type)) this.store.write(way.memory, address, 0);
    else this.store.release(way.memory, address);
  }

  #fill(address: string, node: Expression, type: string, depth: number, way: Way): void {
    if (node.kind !== "list") {
      const value = this.valueOf(node, way);
      if (typeof value === "string" && depth > 0)
        this.#lengths.set(address, Buffer.byteLength(value) + 1);
      return this.store.write(
        way.memory,
        address,
        WHOLE_TYPES.test(type) && typeof value === "number" ? Math.trunc(value) : value,
      );
    }
    const fields = depth > 0 ? undefined : this.project.structures.get(type);
    this.#lengths.set(address, node.items.length);
    for (const [index, item] of node.items.entries())
      this.#fill(
        fields ? `${address}.${fields[index]}` : `${address}[${index}]`,
        item,
        fields ? "" : type,
        depth - 1,
        way,
      );
  }

  #variable(name: string): string | undefined {
    const { locals, unit } = this.scope;
    return locals.get(name) ?? this.#globals.get(`${unit.file} ${name}`) ?? this.#globals.get(name);
  }

  #element(base: Value, index: Value): string | undefined {
    const address = addressIn(base);
    const offset = typeof base === "object" && base.kind === "pointer" ? base.offset : 0;
    return address && `${address}[${typeof index === "number" ? offset + index : "?"}]`;
  }

  protected addressOf(node: Expression | undefined, way: Way): string | undefined {
    if (node?.kind === "name") return this.#variable(node.name);
    if (node?.kind === "index")
      return this.#element(this.valueOf(node.object, way), this.valueOf(node.indexes[0], way));
    if (node?.kind === "member") {
      const base = addressIn(this.valueOf(node.object, way));
      return base && `${base}.${node.name}`;
    }
    return node?.kind === "unary" && node.operator === "*"
      ? addressIn(this.valueOf(node.operand, way))
      : undefined;
  }

  protected assign(target: Expression | undefined, value: Value, way: Way): Value {
    const address = this.addressOf(target, way);
    if (!address) return value;
    // One character of a string: the string is cut there, or else no longer known.
    const [, array = "", index] = /^(.*)\[(\d+|\?)\]$/.exec(address) ?? [];
    const text = array && this.store.read(way.memory, array);
    if (array && typeof text === "string")
      this.store.write(
        way.memory,
        array,
        value === 0 && index !== "?" ? text.slice(0, Number(index)) : unknown("value"),
      );
    else
      this.store.write(
        way.memory,
        address,
        typeof value === "number" && !this.#fractional.has(address) && target?.kind === "name"
          ? Math.trunc(value)
          : value,
      );
    const { prompt } = (isUnknown(value) && value.wait) || {};
    if (prompt && target?.kind === "name") prompt.captures ??= target.name;
    return value;
  }

  protected sizeOf(node: Expression | undefined, way: Way): number {
    const address = addressIn(this.valueOf(node, way)) ?? "";
    const sizeAt = (at: string): number => {
      const length =
        at.endsWith("*") || this.#lengths.has(`${at}[0]`) || !at.endsWith("]")
          ? this.#lengths.get(at)
          : undefined;
      return length === undefined ? SIZE_OF_ANY : length * sizeAt(`${at}[0]`);
    };
    return sizeAt(address);
  }

  #isFractional(node: Expression): boolean {
    if (node.kind === "cast") return node.type === "float" || node.type === "double";
    if (node.kind === "binary")
      return this.#isFractional(node.left) || this.#isFractional(node.right);
    if (node.kind === "number") return this.scope.unit.quote(node).includes(".");
    return node.kind === "name" && this.#fractional.has(this.#variable(node.name) ?? "");
  }

  #operate(operator: string, left: Value, right: Value, isFractional = false): Value {
    if (typeof right === "number" && (operator === "+" || operator === "-")) {
      if (typeof left === "string" && operator === "+")
        return isKnown(left) ? left.slice(right) : left;
      if (typeof left === "object" && left.kind === "pointer")
        return pointerTo(left.address, left.offset + (operator === "+" ? right : -right));
    }
    const [one, other] = [numberIn(left), numberIn(right)];
    if (one === undefined || other === undefined) return unknown("value");
    const sample =
      operator === "/" && isFractional ? one / (other || 1) : operate(operator, one, other);
    if (typeof left === "number" && typeof right === "number") return sample ?? unknown("value");
    return unknown("value", { sample });
  }

  valueOf(node: Expression | undefined, way: Way): Value {
    switch (node?.kind) {
      case "number":
        return /^0\d/.test(this.scope.unit.text.slice(node.start, node.start + 2))
          ? Number.parseInt(`${node.value}`, 8)
          : node.value;
      case "string":
        return node.character ? (node.value.codePointAt(0) ?? 0) : node.value;
      case "name": {
        const address = this.#variable(node.name);
        if (address) return this.store.read(way.memory, address);
        if (node.name === STANDARD_SCREEN) return pointerTo(STANDARD_SCREEN);
        if (this.project.all(node.name).length > 0) return pointerTo(FUNCTION + node.name);
        return constantNamed(node.name) ?? unknown(node.name);
      }
      case "index":
        return this.#indexed(
          this.valueOf(node.object, way),
          this.valueOf(node.indexes[0], way),
          way,
        );
      case "member": {
        const address = this.addressOf(node, way);
        return address ? this.store.read(way.memory, address) : unknown(node.name);
      }
      case "cast": {
        const value = this.valueOf(node.operand, way);
        return typeof value === "number" && WHOLE_TYPES.test(node.type) ? Math.trunc(value) : value;
      }
      case "call":
        return this.call(node, way);
      case "new":
        return node.args.length === 1 ? this.valueOf(node.args[0], way) : unknown("value");
      case "assign": {
        const value = this.valueOf(node.value, way);
        if (node.operator === "=") return this.assign(node.target, value, way);
        return this.assign(
          node.target,
          this.#operate(node.operator.slice(0, -1), this.valueOf(node.target, way), value),
          way,
        );
      }
      case "conditional": {
        const truth = this.truthOf(node.test, way);
        if (typeof truth === "boolean")
          return this.valueOf(truth ? node.whenTrue : node.whenFalse, way);
        return covering(
          "value",
          this.valueOf(node.whenFalse, way),
          this.valueOf(node.whenTrue, way),
        );
      }
      case "unary":
        return this.#unary(node, way);
      case "binary":
        if (["&&", "||", "==", "!="].includes(node.operator))
          return asValue(this.truthOf(node, way));
        return this.#operate(
          node.operator,
          this.valueOf(node.left, way),
          this.valueOf(node.right, way),
          node.operator === "/" && this.#isFractional(node),
        );
      default:
        return unknown("value");
    }
  }

  #indexed(base: Value, index: Value, way: Way): Value {
    const address = addressIn(base);
    const stored =
      typeof base === "string" || !address ? base : this.store.read(way.memory, address);
    if (isUnknown(stored) && stored.wait && index === 0) return stored;
    if (typeof stored !== "string") {
      const element = this.#element(base, index);
      return element ? this.store.read(way.memory, element) : unknown("value");
    }
    const text = this.store.textOf(way.memory, base);
    return typeof index === "number" && isKnown(text)
      ? text.charCodeAt(index) || 0
      : unknown("value");
  }

  #unary(node: Extract<Expression, { kind: "unary" }>, way: Way): Value {
    const { operator, operand } = node;
    if (operator === "!") return asValue(this.truthOf(node, way));
    if (operator === "&") {
      const address = this.addressOf(operand, way);
      const array = address && this.store.read(way.memory, address);
      if (addressIn(array) === `${address}*`) return array ?? 0;
      return address ? pointerTo(address) : this.valueOf(operand, way);
    }
    const value = this.valueOf(operand, way);
    if (operator === "*") {
      const address = addressIn(value);
      const isCell = address && !address.endsWith("*") && !address.startsWith(FUNCTION);
      return isCell
        ? this.store.read(way.memory, address)
        : address?.startsWith(FUNCTION)
          ? value
          : this.#indexed(value, 0, way);
    }
    if (operator.length === 1)
      return operator === "~" ? this.#operate("^", value, -1) : this.#operate(operator, 0, value);
    const changed = this.assign(operand, this.#operate(operator.charAt(0), value, 1), way);
    return node.postfix ? value : changed;
  }

  protected equals(left: Value, right: Value, way: Way): Truth {
    const [open, other] = isUnknown(left) ? [left, right] : [right, left];
    if (!isUnknown(open))
      return typeof open === "object" && typeof other === "object"
        ? addressIn(open) === addressIn(other)
        : open === other;
    if (
      !open.wait ||
      typeof other !== "number" ||
      (other <= 0 && open.wait.prompt?.waitsFor === "key")
    )
      return UNDECIDED;
    const value = open.wait.prompt?.input === "number" ? `${other}` : keyName(other);
    return answered(way, { wait: open.wait, values: [value] });
  }

  truthOf(node: Expression, way: Way): Truth {
    if (node.kind === "unary" && node.operator === "!") return not(this.truthOf(node.operand, way));
    if (node.kind === "binary" && (node.operator === "&&" || node.operator === "||")) {
      const left = this.truthOf(node.left, way);
      if (left === (node.operator === "||")) return left;
      return (node.operator === "||" ? or : and)(left, this.truthOf(node.right, way));
    }
    if (node.kind === "binary" && (node.operator === "==" || node.operator === "!=")) {
      const truth = this.equals(this.valueOf(node.left, way), this.valueOf(node.right, way), way);
      return node.operator === "==" ? truth : not(truth);
    }
    const value = this.valueOf(node, way);
    return isUnknown(value) ? UNDECIDED : value !== 0;
  }
}

function asValue(truth: Truth): Value {
  return typeof truth === "boolean" ? Number(truth) : unknown("value");
}
