// Makes one program of a template. Its code is parsed as a whole, with a stand-in where each stretch
// of markup was, since one block opens what another closes. The markup then takes the stand-ins' place.
import { CodeUnit, type Expression, type Span, type Statement } from "../../code/syntax/tree.ts";
import { isPast } from "../../source/limits.ts";
import type { Host } from "./hosts.ts";
import { callOf, printOf, statementOf } from "./nodes.ts";
import { type Grammar, type Piece, scan } from "./scan.ts";

/** A server tag with its content. */
export interface TagNode extends Span {
  name: string;
  attributes: Map<string, Expression>;
  body: Statement[];
}

export interface Template extends Grammar {
  host: Host;
  /** The value of `${…}` or `<%$ … %>`, which is not in the host's language. */
  special?(piece: Piece & { kind: "value" }, unit: CodeUnit): Expression;
  /** Tags that are statements, such as conditions. The rest become calls that the language expands. */
  lower?(tag: TagNode): Statement[] | undefined;
}

type Item = Statement | Piece;

export function tagCall({ name, attributes, body, start, end }: TagNode): Statement {
  const content: Expression = { kind: "function", parameters: [], body, start, end };
  return statementOf({
    ...callOf(`<${name}`, [...attributes.values(), content], { start, end }),
    labels: [...attributes.keys()],
  });
}

class Assembly {
  readonly #markup = new Map<number, Piece[]>();
  readonly #values = new Map<Piece, Expression>();

  constructor(
    readonly unit: CodeUnit,
    readonly template: Template,
  ) {}

  read(): void {
    const { unit, template } = this;
    const { text } = unit;
    const { terminator } = template.host;
    const pieces = scan(text, template);
    const first: Piece[] = [];
    let [code, stretch] = ["", first];
    const blocks = pieces.filter(({ kind }) => kind === "code");
    const isBlank = ({ kind, start, end }: Piece): boolean =>
      kind === "text" && !/\S/.test(text.slice(start, end));
    const close = (): void => {
      if (stretch === first || stretch.length === 0) return;
      // White space between `}` and `else` is no statement.
      if (stretch.every(isBlank)) return;
      this.#markup.set(code.length, stretch);
      code += `Z${terminator}`;
    };
    for (const piece of pieces) {
      if (piece.kind === "code") {
        close();
        code = `${code.padEnd(piece.start)}${text.slice(piece.start, piece.end)}\n`;
        stretch = [];
      } else if (piece.kind !== "declarations") stretch.push(piece);
    }
    close();
    this.#parseValues(
      pieces.flatMap((piece) =>
        piece.kind === "open" ? [...piece.attributes.values()].flat() : piece,
      ),
    );
    const declarations = pieces.filter(({ kind }) => kind === "declarations");
    const statements =
      blocks.length + declarations.length > 0
        ? template.host.statements(unit, code.padEnd(text.length), declarations)
        : [];
    for (const routine of unit.routines) routine.body = this.#fold(routine.body);
    const main = [...first, ...statements.flatMap((statement) => this.#restored(statement))];
    // Markup whose stand-in was lost in code that could not be parsed is still on the page.
    for (const statement of this.#nested([...main, ...[...this.#markup.values()].flat()]))
      unit.main.push(statement);
  }

  /** All of the file's `<%= %>` at once, each as the value of an assignment at its own offset. */
  #parseValues(pieces: Piece[]): void {
    const { unit, template } = this;
    const values = pieces.filter((piece) => piece.kind === "value" && !"{$".includes(piece.sigil));
    let code = "";
    for (const { start, end } of values)
      code = `${code.padEnd(start - 2)}Z=${unit.text.slice(start, end).replace(/\n/g, " ")}\n${template.host.terminator}`;
    const parsed =
      values.length > 0
        ? template.host.statements(new CodeUnit(unit.file, unit.text, unit.dialect), code, [])
        : [];
    const byStart = new Map(
      parsed.flatMap((statement) =>
        statement.kind === "expression" && statement.expression.kind === "assign"
          ? [[statement.start + 2, statement.expression.value]]
          : [],
      ),
    );
    for (const piece of values)
      this.#values.set(piece, byStart.get(piece.start) ?? { ...piece, kind: "unknown" });
  }

  #restored(node: Statement): Item[] {
    const markup = node.kind === "expression" ? this.#markup.get(node.start) : undefined;
    if (markup) this.#markup.delete(node.start);
    if (node.kind === "if") node.otherwise = this.#fold(node.otherwise);
    if (node.kind === "switch") for (const each of node.cases) each.body = this.#fold(each.body);
    if (node.kind === "try")
      [node.handlers, node.cleanup] = [this.#fold(node.handlers), this.#fold(node.cleanup)];
    if ("body" in node) node.body = this.#fold(node.body);
    return markup ?? [node];
  }

  #fold(body: Statement[]): Statement[] {
    return this.#nested(body.flatMap((statement) => this.#restored(statement)));
  }

  #expression(piece: Piece): Expression {
    const { start, end } = piece;
    if (piece.kind !== "value")
      return {
        kind: "string",
        value: piece.kind === "text" ? this.unit.text.slice(start, end) : "",
        start,
        end,
      };
    return (
      this.#values.get(piece) ??
      this.template.special?.(piece, this.unit) ?? { kind: "unknown", start, end }
    );
  }

  /** Puts what lies between a server tag and its end inside it. */
  #nested(items: Item[]): Statement[] {
    const top: Statement[] = [];
    const open: TagNode[] = [];
    const add = (statements: Statement[]): void => {
      for (const statement of statements) (open.at(-1)?.body ?? top).push(statement);
    };
    const finish = (tag: TagNode | undefined): void =>
      tag && add(this.template.lower?.(tag) ?? [tagCall(tag)]);
    for (const item of items) {
      if (item.kind === "open") {
        const attributes = new Map(
          [...item.attributes].map(([key, pieces]): [string, Expression] => {
            const parts = pieces.map((piece) => this.#expression(piece));
            const [only] = parts;
            return [
              key,
              only && parts.length === 1
                ? only
                : { kind: "template", parts, start: item.start, end: item.end },
            ];
          }),
        );
        const tag = { name: item.name, attributes, body: [], start: item.start, end: item.end };
        if (item.closed || isPast("nesting", open.length + 1, this.unit.file)) finish(tag);
        else open.push(tag);
      } else if (item.kind === "close") {
        const at = open.findLastIndex(({ name }) => name.toLowerCase() === item.name.toLowerCase());
        while (at >= 0 && open.length > at) finish(open.pop());
      } else if (item.kind === "text" || item.kind === "value")
        add([printOf(this.#expression(item))]);
      else if (!isPiece(item)) add([item]);
    }
    while (open.length > 0) finish(open.pop());
    return top;
  }
}

function isPiece(item: Item): item is Piece {
  return ["text", "code", "declarations", "value", "open", "close"].includes(item.kind);
}

export function parseTemplate(file: string, text: string, template: Template): CodeUnit {
  const unit = new CodeUnit(file, text, template.host.dialect);
  new Assembly(unit, template).read();
  return unit;
}

/** `<!-- #include file="a" -->`, and any directive or tag that does the same. */
export function includeOf(tag: TagNode): Statement[] {
  const path = ["file", "virtual", "page", "url", "value"]
    .map((key) => tag.attributes.get(key))
    .find(Boolean);
  return path ? [statementOf(callOf("#include", [path], tag))] : [];
}
