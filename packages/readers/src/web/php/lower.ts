// php-parser's tree, in the form that all languages share.
import { posix } from "node:path";
import { dialectNamed } from "../../code/syntax/dialect.ts";
import {
  type CodeClass,
  CodeUnit,
  type Expression,
  type Span,
  type Statement,
  type Variable,
} from "../../code/syntax/tree.ts";
import { callOf, nameOf, printOf, statementOf } from "../templates/nodes.ts";
import { type PhpNode, parsePhp } from "./syntax.ts";

const SPELLINGS = new Map(Object.entries({ and: "&&", or: "||", "<>": "!=" }));

function spanOf(node: PhpNode | null | undefined): Span {
  return { start: node?.loc?.start.offset ?? 0, end: node?.loc?.end.offset ?? 0 };
}

function nodeIn(value: PhpNode["name" | "value"]): PhpNode | undefined {
  return typeof value === "object" ? (value ?? undefined) : undefined;
}

/** Without its namespace. */
function wordOf(name: PhpNode["name"] | null): string {
  return typeof name === "string"
    ? name.slice(name.lastIndexOf("\\") + 1)
    : name
      ? wordOf(name.name ?? name.raw)
      : "";
}

class Lowering {
  constructor(readonly unit: CodeUnit) {}

  #all(nodes: (PhpNode | null)[] | undefined): Expression[] {
    return (nodes ?? []).map((node) => this.#expression(node));
  }

  #parameters(node: PhpNode): Variable[] {
    return (node.arguments ?? []).map(({ name, value }) => {
      const key = `$${wordOf(name)}`;
      return { name: key, key, value: nodeIn(value) && this.#expression(nodeIn(value)) };
    });
  }

  #expression(node: PhpNode | null | undefined): Expression {
    const span = spanOf(node);
    const lower = (inner: PhpNode | null | undefined): Expression => this.#expression(inner);
    switch (node?.kind) {
      case "string":
      case "nowdoc":
        return { kind: "string", value: String(node.value), ...span };
      case "number":
        return { kind: "number", value: Number(node.value), ...span };
      case "boolean":
        return nameOf(String(node.value), span);
      case "nullkeyword":
        return nameOf("null", span);
      case "magic": {
        const file = `/${this.unit.file}`;
        return {
          kind: "string",
          value: /dir/i.test(node.raw ?? "") ? `${posix.join(file, "../")}.` : file,
          ...span,
        };
      }
      case "encapsed":
        return {
          kind: "template",
          parts: (Array.isArray(node.value) ? node.value : []).map((part: PhpNode) =>
            lower(part.expression),
          ),
          ...span,
        };
      case "variable":
        return typeof node.name === "string"
          ? nameOf(`$${node.name}`, span)
          : { kind: "unknown", ...span };
      case "name":
      case "identifier":
      case "selfreference":
      case "staticreference":
      case "parentreference":
        return nameOf(wordOf(node), span);
      case "propertylookup":
      case "nullsafepropertylookup":
      case "staticlookup": {
        const name = wordOf(node.offset || null);
        return { kind: "member", object: lower(node.what), name, key: name, ...span };
      }
      case "offsetlookup": {
        const { offset } = node;
        const isBare = offset && offset.kind === "identifier";
        const indexes: Expression[] = !offset
          ? []
          : isBare
            ? [{ kind: "string", value: wordOf(offset), ...span }]
            : [lower(offset)];
        return { kind: "index", object: lower(node.what), indexes, ...span };
      }
      case "call": {
        const callee = lower(node.what);
        if ("key" in callee && !callee.key.startsWith("$")) callee.key = callee.key.toLowerCase();
        return { kind: "call", callee, args: this.#all(node.arguments), ...span };
      }
      case "new":
        return {
          kind: "new",
          type: wordOf(node.what ?? null),
          args: this.#all(node.arguments),
          initializers: [],
          ...span,
        };
      case "bin": {
        const [left, right] = [lower(node.left), lower(node.right)];
        const operator = SPELLINGS.get(node.type ?? "") ?? node.type ?? "";
        // A long concatenation is one flat list, so that following it takes no stack.
        if (operator === ".")
          return {
            kind: "template",
            parts: [...(left.kind === "template" ? left.parts : [left]), right],
            start: left.start,
            end: right.end,
          };
        return {
          kind: "binary",
          operator,
          left,
          right,
          start: Math.min(span.start, left.start),
          end: Math.max(span.end, right.end),
        };
      }
      case "unary":
        return { kind: "unary", operator: node.type ?? "", operand: lower(node.what), ...span };
      case "pre":
      case "post":
        return {
          kind: "unary",
          operator: (node.type ?? "").repeat(2),
          operand: lower(node.what),
          postfix: node.kind === "post",
          ...span,
        };
      case "assign":
      case "assignref":
        return {
          kind: "assign",
          operator: node.operator ?? "=",
          target: lower(node.left),
          value: lower(node.right),
          ...span,
        };
      case "retif": {
        const test = lower(node.test);
        return {
          kind: "conditional",
          test,
          whenTrue: node.trueExpr ? lower(node.trueExpr) : test,
          whenFalse: lower(node.falseExpr),
          ...span,
        };
      }
      case "array":
      case "list":
        return { kind: "list", items: this.#all(node.items), ...span };
      case "entry": {
        const right = lower(nodeIn(node.value));
        return node.key
          ? { kind: "binary", operator: "=>", left: lower(node.key), right, ...span }
          : right;
      }
      case "cast":
      case "silent":
        return lower(node.expr);
      case "namedargument":
        return lower(nodeIn(node.value));
      case "isset":
        return this.#all(node.variables)
          .map((each): Expression => callOf("isset", [each], span))
          .reduce((left, right) => ({ kind: "binary", operator: "&&", left, right, ...span }));
      case "empty":
      case "print":
      case "exit":
        return callOf(node.kind, node.expression ? [lower(node.expression)] : [], span);
      case "include":
        return callOf(node.once ? "include_once" : "include", [lower(node.target)], span);
      case "closure":
        return {
          kind: "function",
          parameters: this.#parameters(node),
          body: this.statements(node.body),
          ...span,
        };
      default:
        return { kind: "unknown", ...span };
    }
  }

  statements(block: PhpNode | PhpNode[] | null | undefined): Statement[] {
    const nodes = Array.isArray(block) ? block : block ? [block] : [];
    return nodes.flatMap((node) => (node ? this.#statement(node) : []));
  }

  #statement(node: PhpNode): Statement | Statement[] {
    const span = spanOf(node);
    const run = (expression: Expression): Statement => ({
      kind: "expression",
      expression,
      ...span,
    });
    const head = {
      start: span.start,
      end: Math.min(
        span.end,
        this.unit.text.indexOf(
          ")",
          spanOf(nodeIn(node.value) ?? node.increment?.at?.(-1) ?? node.test).end,
        ) + 1,
      ),
    };
    switch (node.kind) {
      case "program":
      case "block":
      case "namespace":
      case "declare":
        return this.statements(node.children);
      case "inline": {
        const value = String(node.value);
        return printOf({
          kind: "string",
          value,
          start: Math.max(span.start, span.end - value.length),
          end: span.end,
        });
      }
      case "echo":
        return this.#all(node.expressions).map(printOf);
      case "expressionstatement":
        return run(this.#expression(node.expression));
      case "if":
        return {
          kind: "if",
          test: this.#expression(node.test),
          body: this.statements(node.body),
          otherwise: this.statements(node.alternate),
          ...span,
        };
      case "switch": {
        const cases = (
          nodeIn(Array.isArray(node.body) ? undefined : node.body)?.children ?? []
        ).map(({ test, body }) => ({
          tests: test ? [this.#expression(test)] : [],
          body: this.statements(body),
        }));
        return {
          kind: "switch",
          subject: this.#expression(node.test),
          cases,
          fallsThrough: true,
          ...span,
        };
      }
      case "while":
      case "do":
        return {
          kind: "loop",
          test: this.#expression(node.test),
          head: node.kind === "do" ? spanOf(node.test) : head,
          body: this.statements(node.body),
          ...span,
        };
      case "for": {
        const [test] = this.#all(Array.isArray(node.test) ? node.test : []);
        return {
          kind: "loop",
          setup: this.#all(node.init).map(run),
          test,
          step: this.#all(node.increment),
          head,
          body: this.statements(node.body),
          ...span,
        };
      }
      case "foreach": {
        const key = `$${wordOf(nodeIn(node.value) ?? null)}`;
        const variable = {
          name: key,
          key,
          value: node.key ? this.#expression(node.key) : undefined,
        };
        return {
          kind: "loop",
          each: { variable, collection: this.#expression(node.source) },
          head,
          body: this.statements(node.body),
          ...span,
        };
      }
      case "try":
        return {
          kind: "try",
          body: this.statements(node.body),
          handlers: (node.catches ?? []).flatMap(({ body }) => this.statements(body)),
          cleanup: this.statements(node.always),
          ...span,
        };
      case "return":
      case "break":
      case "continue":
        return {
          kind: "jump",
          to: node.kind,
          value: node.expr ? this.#expression(node.expr) : undefined,
          ...span,
        };
      case "throw":
        return { kind: "throw", value: undefined, ...span };
      case "global":
        return run(
          callOf(
            "#global",
            (node.items ?? []).map((item) => ({
              kind: "string",
              value: `$${wordOf(item)}`,
              ...span,
            })),
            span,
          ),
        );
      case "constantstatement":
        return (node.constants ?? []).map(({ name, value }) =>
          run(
            callOf(
              "define",
              [{ kind: "string", value: wordOf(name), ...span }, this.#expression(nodeIn(value))],
              span,
            ),
          ),
        );
      case "function":
        return this.#routine(node, undefined);
      case "class":
      case "trait":
        return this.#class(node);
      default:
        return [];
    }
  }

  #routine(node: PhpNode, owner: string | undefined): [] {
    const name = wordOf(node.name);
    const { unit } = this;
    unit.routines.push({
      name,
      key: name.toLowerCase(),
      owner,
      parameters: this.#parameters(node),
      body: this.statements(node.body),
      unit,
      ...spanOf(node),
    });
    return [];
  }

  #class(node: PhpNode): [] {
    const name = wordOf(node.name);
    const type: CodeClass = {
      name,
      key: name.toLowerCase(),
      bases: node.extends ? [wordOf(node.extends).toLowerCase()] : [],
      fields: [],
      unit: this.unit,
    };
    this.unit.classes.push(type);
    for (const member of Array.isArray(node.body) ? node.body : []) {
      if (member.kind === "method") this.#routine(member, type.key);
      for (const field of member.properties ?? member.constants ?? []) {
        const key = wordOf(field.name);
        type.fields.push({
          name: key,
          key,
          value: nodeIn(field.value) && this.#expression(nodeIn(field.value)),
          constant: member.constants !== undefined,
        });
      }
    }
    return [];
  }
}

export function lowerPhp(file: string, text: string): CodeUnit {
  const unit = new CodeUnit(file, text, dialectNamed("php"));
  const program = parsePhp(file, text);
  const [error] = program.errors ?? [];
  if (error) unit.main.push(statementOf(callOf("#unread", [], spanOf(error))));
  for (const statement of new Lowering(unit).statements(program)) unit.main.push(statement);
  return unit;
}
