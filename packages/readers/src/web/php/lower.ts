// php-parser's tree, in the form that all languages share.
import { dialectNamed } from "../../code/syntax/dialect.ts";
import {
  type CodeClass,
  CodeUnit,
  type Expression,
  type Statement,
} from "../../code/syntax/tree.ts";
import { callOf, printOf, statementOf } from "../templates/nodes.ts";
import { nodeIn, PhpExpressions, spanOf, wordOf } from "./expressions.ts";
import { type PhpNode, parsePhp } from "./syntax.ts";

class Lowering extends PhpExpressions {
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
        return this.all(node.expressions).map(printOf);
      case "expressionstatement":
        return run(this.expression(node.expression));
      case "if":
        return {
          kind: "if",
          test: this.expression(node.test),
          body: this.statements(node.body),
          otherwise: this.statements(node.alternate),
          ...span,
        };
      case "switch": {
        const cases = (
          nodeIn(Array.isArray(node.body) ? undefined : node.body)?.children ?? []
        ).map(({ test, body }) => ({
          tests: test ? [this.expression(test)] : [],
          body: this.statements(body),
        }));
        return {
          kind: "switch",
          subject: this.expression(node.test),
          cases,
          fallsThrough: true,
          ...span,
        };
      }
      case "while":
      case "do":
        return {
          kind: "loop",
          test: this.expression(node.test),
          head: node.kind === "do" ? spanOf(node.test) : head,
          body: this.statements(node.body),
          ...span,
        };
      case "for": {
        const [test] = this.all(Array.isArray(node.test) ? node.test : []);
        return {
          kind: "loop",
          setup: this.all(node.init).map(run),
          test,
          step: this.all(node.increment),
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
          value: node.key ? this.expression(node.key) : undefined,
        };
        return {
          kind: "loop",
          each: { variable, collection: this.expression(node.source) },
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
          value: node.expr ? this.expression(node.expr) : undefined,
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
              [{ kind: "string", value: wordOf(name), ...span }, this.expression(nodeIn(value))],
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
      parameters: this.parameters(node),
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
          value: nodeIn(field.value) && this.expression(nodeIn(field.value)),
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
