import { BraceParser } from "./braces.ts";
import { dialectNamed } from "./dialect.ts";
import type { Parser } from "./parser.ts";
import { callAt, memberAt, nameAt } from "./rewrite.ts";
import {
  type CodeClass,
  CodeUnit,
  type Expression,
  lastNameOf,
  type Routine,
  type Span,
  type Variable,
} from "./tree.ts";

/**
 * Adds classes, methods, messages and blocks to C. A message is a call that is named by the first
 * part of its selector and labelled by the rest, and `[[X alloc] initWithY:…]` is `X(y: …)`, as in Swift.
 */
class ObjectiveCParser extends BraceParser {
  #owner: CodeClass | undefined;

  protected override within(range: Span): Parser {
    return new ObjectiveCParser(this.unit, range);
  }

  protected override member(owner: CodeClass | undefined, routines: Routine[]): void {
    if ((this.is("-") || this.is("+")) && this.token.startsLine) return this.#method(routines);
    if (this.is("{")) return this.skip();
    if (!this.accept("@")) return super.member(owner, routines);
    const { key } = this.next();
    if (key === "end") this.#owner = undefined;
    if (key !== "interface" && key !== "implementation") return undefined;
    const named = this.named(this.next());
    const bases = this.accept(":") ? [this.next().key] : [];
    this.#owner = { ...named, bases, fields: [], unit: this.unit };
    this.unit.classes.push(this.#owner);
    return undefined;
  }

  #type(): string | undefined {
    const type = this.is("(") ? this.peek().key : undefined;
    if (type !== undefined) this.skip();
    return type;
  }

  #method(routines: Routine[]): void {
    const { start } = this.next();
    this.#type();
    const named = this.named(this.next());
    const parameters: Variable[] = [];
    while (this.accept(":")) {
      const type = this.#type();
      parameters.push({ ...this.named(this.next()), type });
      if (this.peek().key === ":") this.next();
    }
    this.accept(";");
    if (!this.accept("{")) return;
    const body = this.block();
    routines.push({
      ...named,
      owner: this.#owner?.key,
      parameters,
      body,
      unit: this.unit,
      start,
      end: this.end,
    });
  }

  #message(start: number): Expression {
    const receiver = this.binary(1);
    const selector = this.next().name;
    const args: Expression[] = [];
    const labels: (string | undefined)[] = [];
    let label = /With(\w+)$/.exec(selector)?.[1]?.replace(/^./, (first) => first.toLowerCase());
    this.until(
      () => this.is("]") || this.is(";") || this.is("}"),
      () => {
        if (!this.accept(":") && !this.accept(",")) label = this.next().key;
        else {
          labels.push(label);
          args.push(this.expression());
        }
      },
    );
    this.accept("]");
    const span = { start, end: this.end };
    if (/^(autorelease|retain|copy)$/.test(selector)) return receiver;
    const allocated =
      receiver.kind === "call" &&
      receiver.callee.kind === "member" &&
      receiver.callee.name === "alloc"
        ? receiver.callee.object
        : undefined;
    const made =
      selector === "new" ? receiver : selector.startsWith("init") ? allocated : undefined;
    const callee = made
      ? nameAt(made, lastNameOf(made)?.name ?? "")
      : memberAt(span, receiver, selector);
    return { ...callAt(span, callee, args), labels };
  }

  protected override ownOperand(): Expression | undefined {
    const { start } = this.token;
    if (this.accept("[")) return this.#message(start);
    if (this.accept("^")) {
      if (this.token.kind === "name") this.next();
      const parameters = this.accept("(") ? this.parameters() : [];
      return {
        kind: "function",
        parameters,
        body: this.accept("{") ? this.block() : [],
        start,
        end: this.end,
      };
    }
    if (this.is("new")) return nameAt(this.next(), "new");
    if (
      this.is("(") &&
      this.peek().kind === "name" &&
      this.peek(2).key === "*" &&
      this.peek(3).key === ")"
    ) {
      const { key: type } = this.peek();
      this.skip();
      return { kind: "cast", type, operand: this.unary(), start, end: this.end };
    }
    if (!this.accept("@")) return super.ownOperand();
    if (!this.accept("selector")) return undefined;
    const { key } = this.peek();
    this.skip();
    return callAt({ start, end: this.end }, nameAt({ start, end: start }, "selector"), [
      nameAt({ start, end: this.end }, key),
    ]);
  }
}

export function parseObjectiveC(file: string, text: string): CodeUnit {
  return new ObjectiveCParser(new CodeUnit(file, text, dialectNamed("objective-c"))).read();
}
