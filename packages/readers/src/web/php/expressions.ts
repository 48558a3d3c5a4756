import { posix } from "node:path";
import {
  CodeUnit,
  type Expression,
  type Span,
  type Statement,
  type Variable,
} from "../../code/syntax/tree.ts";
import { callOf, nameOf } from "../templates/nodes.ts";
import { type PhpNode } from "./syntax.ts";

const SPELLINGS = new Map(Object.entries({ and: "&&", or: "||", "<>": "!=" }));

export function spanOf(node: PhpNode | null | undefined): Span {
  return { start: node?.loc?.start.offset ?? 0, end: node?.loc?.end.offset ?? 0 };
}

export function nodeIn(value: PhpNode["name" | "value"]): PhpNode | undefined {
  return typeof value === "object" ? (value ?? undefined) : undefined;
}

/** Without its namespace. */
export function wordOf(name: PhpNode["name"] | null): string {
  return typeof name === "string"
    ? name.slice(name.lastIndexOf("\\") + 1)
    : name
      ? wordOf(name.name ?? name.raw)
      : "";
}

export abstract class PhpExpressions {
  constructor(readonly unit: CodeUnit) {}

  protected all(nodes: (PhpNode | null)[] | undefined): Expression[] {
    return (nodes ?? []).map((node) => this.expression(node));
  }

  protected parameters(node: PhpNode): Variable[] {
    return (node.arguments ?? []).map(({ name, value }) => {
      const key = `$${wordOf(name)}`;
      return { name: key, key, value: nodeIn(value) && this.expression(nodeIn(value)) };
    });
  }

  protected expression(node: PhpNode | null | undefined): Expression {
    const span = spanOf(node);
    const lower = (inner: PhpNode | null | undefined): Expression => this.expression(inner);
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
        return { kind: "call", callee, args: this.all(node.arguments), ...span };
      }
      case "new":
        return {
          kind: "new",
          type: wordOf(node.what ?? null),
          args: this.all(node.arguments),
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
        return { kind: "list", items: this.all(node.items), ...span };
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
        return this.all(node.variables)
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
          parameters: this.parameters(node),
          body: this.statements(node.body),
          ...span,
        };
      default:
        return { kind: "unknown", ...span };
    }
  }

  abstract statements(block: PhpNode["body"]): Statement[];
}
