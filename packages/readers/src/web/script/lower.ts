// acorn's tree, in the form that all languages share. It serves browser code and ASP's JScript.
import type { AnyNode, Function as FunctionNode } from "acorn";
import type { CodeUnit, Expression, Routine, Statement, Variable } from "../../code/syntax/tree.ts";
import { nameOf, statementOf } from "../templates/nodes.ts";

function parse(text: string): AnyNode {
  const options = { ecmaVersion: "latest", allowReturnOutsideFunction: true } as const;
  try {
    const strict: typeof import("acorn") = require("acorn");
    return strict.parse(text, options);
  } catch {
    const loose: typeof import("acorn-loose") = require("acorn-loose");
    return loose.parse(text, options);
  }
}

function wordOf(node: AnyNode | null | undefined): string {
  if (node?.type === "Identifier") return node.name;
  if (node?.type === "Literal") return String(node.value);
  return node?.type === "MemberExpression" ? wordOf(node.property) : "";
}

class Lowering {
  /** Every function, in the order in which they end, with the name that the code gives it. */
  readonly functions: Routine[] = [];
  #enclosing = "";

  constructor(readonly unit: CodeUnit) {}

  #function(node: FunctionNode, given: string): Routine {
    const outer = this.#enclosing;
    const name = node.id?.name || given || outer;
    this.#enclosing = name;
    const { start, end } = node;
    const parameters = node.params.map(
      (each): Variable => ({ name: wordOf(each), key: wordOf(each) }),
    );
    const body: Statement[] =
      node.body.type === "BlockStatement"
        ? this.statements(node.body)
        : [{ kind: "jump", to: "return", value: this.#expression(node.body), start, end }];
    this.#enclosing = outer;
    const routine = {
      name,
      key: name,
      owner: undefined,
      parameters,
      body,
      unit: this.unit,
      start,
      end,
    };
    this.functions.push(routine);
    return routine;
  }

  #expression(node: AnyNode | null | undefined, name = ""): Expression {
    const span = { start: node?.start ?? 0, end: node?.end ?? 0 };
    const lower = (inner: AnyNode | null | undefined): Expression => this.#expression(inner);
    switch (node?.type) {
      case "Literal":
        if (typeof node.value === "string") return { kind: "string", value: node.value, ...span };
        if (typeof node.value === "number") return { kind: "number", value: node.value, ...span };
        return node.regex ? { kind: "unknown", ...span } : nameOf(String(node.value), span);
      case "TemplateLiteral": {
        const parts = node.quasis.flatMap(({ value, start, end }, index): Expression[] => [
          { kind: "string", value: value.cooked ?? "", start, end },
          ...node.expressions.slice(index, index + 1).map(lower),
        ]);
        return { kind: "template", parts, ...span };
      }
      case "Identifier":
        return nameOf(node.name, span);
      case "ThisExpression":
        return nameOf("this", span);
      case "MemberExpression":
        if (node.computed)
          return {
            kind: "index",
            object: lower(node.object),
            indexes: [lower(node.property)],
            ...span,
          };
        return {
          kind: "member",
          object: lower(node.object),
          name: wordOf(node),
          key: wordOf(node),
          ...span,
        };
      case "CallExpression":
        return {
          kind: "call",
          callee: lower(node.callee),
          args: node.arguments.map(lower),
          ...span,
        };
      case "NewExpression":
        return {
          kind: "new",
          type: wordOf(node.callee),
          args: node.arguments.map(lower),
          initializers: [lower(node.callee)],
          ...span,
        };
      case "BinaryExpression":
      case "LogicalExpression":
        return {
          kind: "binary",
          operator: node.operator,
          left: lower(node.left),
          right: lower(node.right),
          ...span,
        };
      case "UnaryExpression":
      case "UpdateExpression":
        return {
          kind: "unary",
          operator: node.operator,
          operand: lower(node.argument),
          postfix: !node.prefix,
          ...span,
        };
      case "AssignmentExpression":
        return {
          kind: "assign",
          operator: node.operator,
          target: lower(node.left),
          value: this.#expression(node.right, wordOf(node.left)),
          ...span,
        };
      case "ConditionalExpression":
        return {
          kind: "conditional",
          test: lower(node.test),
          whenTrue: lower(node.consequent),
          whenFalse: lower(node.alternate),
          ...span,
        };
      case "ArrayExpression":
        return { kind: "list", items: node.elements.map(lower), ...span };
      case "SequenceExpression":
        return { kind: "list", items: node.expressions.map(lower), ...span };
      case "ObjectExpression":
        return { kind: "list", items: node.properties.map(lower), ...span };
      case "Property": {
        const key = wordOf(node.key);
        // A callback such as `success` speaks under the name of the function that sets it up.
        return {
          kind: "binary",
          operator: "=>",
          left: { kind: "string", value: key, ...span },
          right: this.#expression(node.value, this.#enclosing ? "" : key),
          ...span,
        };
      }
      case "FunctionExpression":
      case "ArrowFunctionExpression": {
        const { parameters, body } = this.#function(node, name);
        return { kind: "function", parameters, body, ...span };
      }
      case "ChainExpression":
        return lower(node.expression);
      case "AwaitExpression":
        return lower(node.argument);
      default:
        return { kind: "unknown", ...span };
    }
  }

  statements(node: AnyNode | null | undefined): Statement[] {
    if (!node) return [];
    const span = { start: node.start, end: node.end };
    const all = (nodes: AnyNode[]): Statement[] => nodes.flatMap((each) => this.statements(each));
    switch (node.type) {
      case "Program":
      case "BlockStatement":
      case "ClassBody":
        return all(node.body);
      case "ExpressionStatement":
        return [statementOf(this.#expression(node.expression))];
      case "VariableDeclaration":
        return node.declarations.map(({ id, init }) => ({
          kind: "declare",
          variable: {
            name: wordOf(id),
            key: wordOf(id),
            value: init ? this.#expression(init, wordOf(id)) : undefined,
          },
          ...span,
        }));
      case "FunctionDeclaration":
        this.unit.routines.push(this.#function(node, ""));
        return [];
      case "MethodDefinition":
        this.#function(node.value, wordOf(node.key));
        return [];
      case "ClassDeclaration":
      case "LabeledStatement":
        return this.statements(node.body);
      case "IfStatement":
        return [
          {
            kind: "if",
            test: this.#expression(node.test),
            body: this.statements(node.consequent),
            otherwise: this.statements(node.alternate),
            ...span,
          },
        ];
      case "SwitchStatement": {
        const cases = node.cases.map(({ test, consequent }) => ({
          tests: test ? [this.#expression(test)] : [],
          body: all(consequent),
        }));
        return [
          {
            kind: "switch",
            subject: this.#expression(node.discriminant),
            cases,
            fallsThrough: true,
            ...span,
          },
        ];
      }
      case "ForStatement":
      case "WhileStatement":
      case "DoWhileStatement":
      case "ForInStatement":
      case "ForOfStatement": {
        const counts = node.type === "ForStatement";
        const setup = counts && node.init ? this.statements(node.init) : [];
        const step = counts && node.update ? [this.#expression(node.update)] : [];
        const test = "test" in node && node.test ? this.#expression(node.test) : undefined;
        return [
          {
            kind: "loop",
            setup,
            test,
            step,
            head: { start: span.start, end: node.body.start },
            body: this.statements(node.body),
            ...span,
          },
        ];
      }
      case "TryStatement":
        return [
          {
            kind: "try",
            body: this.statements(node.block),
            handlers: this.statements(node.handler?.body),
            cleanup: this.statements(node.finalizer),
            ...span,
          },
        ];
      case "WithStatement":
        return [
          {
            kind: "with",
            subject: this.#expression(node.object),
            body: this.statements(node.body),
            ...span,
          },
        ];
      case "ReturnStatement":
        return [
          {
            kind: "jump",
            to: "return",
            value: node.argument ? this.#expression(node.argument) : undefined,
            ...span,
          },
        ];
      case "BreakStatement":
      case "ContinueStatement":
        return [
          { kind: "jump", to: node.type === "BreakStatement" ? "break" : "continue", ...span },
        ];
      case "ThrowStatement":
        return [{ kind: "throw", value: undefined, ...span }];
      default:
        return node.type.endsWith("Expression") ? [statementOf(this.#expression(node))] : [];
    }
  }
}

/** Lowers `code`, whose offsets are those of the unit's text. */
export function lowerScript(
  unit: CodeUnit,
  code: string,
): { main: Statement[]; functions: Routine[] } {
  const lowering = new Lowering(unit);
  return { main: lowering.statements(parse(code)), functions: lowering.functions };
}
