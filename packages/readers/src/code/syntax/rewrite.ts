// Lets a platform restate its idioms in the forms that the behaviour engine already knows.
import type { Expression, Span, Statement } from "./tree.ts";

export interface Rewriter {
  /** Sees each expression after its operands. Statements pushed on `after` follow the one in hand. */
  expression(node: Expression, after: Statement[]): Expression;
  /** Sees each statement after all that is inside it. */
  statement?(node: Statement): void;
}

function rewriteExpression(node: Expression, rewriter: Rewriter, after: Statement[]): Expression {
  const inner = (operand: Expression): Expression => rewriteExpression(operand, rewriter, after);
  switch (node.kind) {
    case "member":
      node.object = inner(node.object);
      break;
    case "call":
      node.callee = inner(node.callee);
      node.args = node.args.map(inner);
      break;
    case "index":
      node.object = inner(node.object);
      node.indexes = node.indexes.map(inner);
      break;
    case "unary":
    case "cast":
      node.operand = inner(node.operand);
      break;
    case "binary":
      [node.left, node.right] = [inner(node.left), inner(node.right)];
      break;
    case "assign":
      [node.target, node.value] = [inner(node.target), inner(node.value)];
      break;
    case "conditional":
      [node.test, node.whenTrue, node.whenFalse] = [
        inner(node.test),
        inner(node.whenTrue),
        inner(node.whenFalse),
      ];
      break;
    case "list":
      node.items = node.items.map(inner);
      break;
    case "template":
      node.parts = node.parts.map(inner);
      break;
    case "new":
      node.args = node.args.map(inner);
      node.initializers = node.initializers.map(inner);
      break;
    case "function":
      node.body = rewrite(node.body, rewriter);
      break;
    default:
  }
  return rewriter.expression(node, after);
}

function rewriteStatement(node: Statement, rewriter: Rewriter, after: Statement[]): void {
  const expression = (operand: Expression): Expression =>
    rewriteExpression(operand, rewriter, after);
  const block = (body: Statement[]): Statement[] => rewrite(body, rewriter);
  switch (node.kind) {
    case "expression":
      node.expression = expression(node.expression);
      break;
    case "declare":
      node.variable.value &&= expression(node.variable.value);
      break;
    case "if":
      [node.test, node.body, node.otherwise] = [
        expression(node.test),
        block(node.body),
        block(node.otherwise),
      ];
      break;
    case "switch":
      node.subject = expression(node.subject);
      for (const branch of node.cases) branch.body = block(branch.body);
      break;
    case "loop":
      node.body = block(node.body);
      break;
    case "try":
      [node.body, node.handlers, node.cleanup] = [
        block(node.body),
        block(node.handlers),
        block(node.cleanup),
      ];
      break;
    case "with":
      node.body = block(node.body);
      break;
    case "jump":
    case "throw":
      node.value &&= expression(node.value);
      break;
    case "label":
  }
  rewriter.statement?.(node);
}

/** Changes the statements in place, and gives them with those that were added. */
export function rewrite(body: readonly Statement[], rewriter: Rewriter): Statement[] {
  const rewritten: Statement[] = [];
  for (const node of body) {
    rewritten.push(node);
    rewriteStatement(node, rewriter, rewritten);
  }
  return rewritten;
}

// New nodes keep the place of what they stand for, so that conditions still quote the source.

export function nameAt({ start, end }: Span, name: string): Expression {
  return { kind: "name", name, key: name, start, end };
}

export function memberAt({ start, end }: Span, object: Expression, name: string): Expression {
  return { kind: "member", object, name, key: name, start, end };
}

export function callAt(
  { start, end }: Span,
  callee: Expression,
  args: Expression[] = [],
): Expression & { kind: "call" } {
  return { kind: "call", callee, args, start, end };
}

export function newAt({ start, end }: Span, type: string, args: Expression[] = []): Expression {
  return { kind: "new", type, args, initializers: [], start, end };
}

export function statementOf(expression: Expression): Statement {
  return { kind: "expression", expression, start: expression.start, end: expression.end };
}
