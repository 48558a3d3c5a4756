// One routine often serves many controls: a window procedure, or the handler of a control array.
// Each of its cases becomes a routine of its own, so that it can be the handler of one control.
import type { Expression, Routine, Statement } from "./syntax/tree.ts";

export interface Dispatched {
  routine: Routine;
  /** What the case is for: control ids, indexes or messages. */
  keys: string[];
}

/** Names what `subject == value` selects, or gives undefined where it is an ordinary test. */
export type Selector = (subject: Expression, value: Expression) => string | undefined;

function keysIn(test: Expression, select: Selector): (string | undefined)[] {
  if (test.kind !== "binary") return [undefined];
  if (test.operator === "||")
    return [test.left, test.right].flatMap((side) => keysIn(side, select));
  return [test.operator === "==" ? select(test.left, test.right) : undefined];
}

/** A case that only sets a variable leaves its work to the code after the choice. */
function prepares(body: Statement[]): boolean {
  return body.every(
    (node) =>
      node.kind === "jump" ||
      (node.kind === "expression" &&
        node.expression.kind === "assign" &&
        node.expression.target.kind === "name"),
  );
}

/** Moves the selected cases out of the routine, and adds them to its unit. */
export function splitDispatch(whole: Routine, select: Selector): Dispatched[] {
  const found: Dispatched[] = [];
  const taken = (body: Statement[], selected: (string | undefined)[]): boolean => {
    const keys = selected.filter((key) => key !== undefined);
    const [first] = body;
    const moves = first && keys.length > 0 && keys.length === selected.length && !prepares(body);
    if (moves) {
      const name = `${whole.name}(${keys.slice(0, 3).join(", ")}${keys.length > 3 ? ", ..." : ""})`;
      const span = { start: first.start, end: body.at(-1)?.end ?? first.end };
      const routine = { ...whole, ...span, name, key: name, body, outer: whole };
      whole.unit.routines.push(routine);
      found.push({ routine, keys });
    }
    visit(body);
    return moves === true;
  };
  const visit = (statements: Statement[]): void => {
    for (const node of statements) {
      if (node.kind === "try") visit(node.body);
      else if (node.kind === "if") {
        if (taken(node.body, keysIn(node.test, select))) node.body = [];
        visit(node.otherwise);
      } else if (node.kind === "switch") {
        let keys: (string | undefined)[] = [];
        for (const each of node.cases) {
          keys.push(...each.tests.map((test) => select(node.subject, test)));
          if (node.fallsThrough && each.body.length === 0) continue;
          if (taken(each.body, keys)) each.body = [];
          keys = [];
        }
      }
    }
  };
  visit(whole.body);
  return found;
}
