// Flattens a routine into the places where it does something, each with what surrounds it.
import {
  type Expression,
  operandsOf,
  type Routine,
  type Span,
  type Statement,
  type Variable,
} from "./syntax/tree.ts";

export type Condition =
  | { kind: "test"; test: Expression; holds: boolean; chained: boolean }
  /** `entered`: the case before it may run on into it. */
  | { kind: "case"; subject: Expression; tests: Expression[]; entered: boolean }
  | { kind: "failure" }
  | { kind: "loop"; head: Span };

/** One branch of a statement, and the branches around it. */
export interface Branch {
  condition: Condition;
  span: Span;
  statement: Span;
  outer: Branch | undefined;
  /** What happens directly in it. */
  sites: Site[];
}

export interface Surroundings {
  branch: Branch | undefined;
  /** The subjects of `with`, innermost first. */
  subjects: readonly Expression[];
}

export type Site = Surroundings & { node: Span } & (
    | {
        kind: "call";
        callee: Expression;
        args: Expression[];
        name: string;
        key: string;
        receiver: Expression | undefined;
      }
    | { kind: "assign"; target: Expression; operator: string; value: Expression }
    | { kind: "throw"; value: Expression | undefined }
    | { kind: "return"; value: Expression | undefined }
  );
export type CallSite = Site & { kind: "call" };
export type Assignment = Site & { kind: "assign" };

export interface Flow {
  /** In the order in which they run. */
  sites: Site[];
  locals: Map<string, Variable>;
  /** To a plain name, by its key. */
  assignments: Map<string, Assignment[]>;
}

export function encloses(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

class Flattening implements Flow {
  readonly sites: Site[] = [];
  readonly locals = new Map<string, Variable>();
  readonly assignments = new Map<string, Assignment[]>();

  constructor(readonly bareCalls: boolean) {}

  #add(site: Site): void {
    this.sites.push(site);
    site.branch?.sites.push(site);
    if (site.kind !== "assign" || site.target.kind !== "name") return;
    // In `new Box { Title = … }`, the name is the new object's.
    const [made] = site.subjects;
    if (made?.kind === "new" && encloses(made, site.node)) return;
    this.assignments.getOrInsert(site.target.key, []).push(site);
  }

  #call(
    node: Expression,
    callee: Expression,
    args: Expression[],
    { branch, subjects }: Surroundings,
  ): void {
    if (callee.kind !== "name" && callee.kind !== "member") return;
    const receiver = callee.kind === "member" ? callee.object : undefined;
    this.#add({
      kind: "call",
      node,
      callee,
      args,
      name: callee.name,
      key: callee.key,
      receiver,
      branch,
      subjects,
    });
  }

  #inside(node: Expression, around: Surroundings): void {
    if (node.kind === "name") return;
    if (node.kind === "member") this.#inside(node.object, around);
    else this.#expression(node, around);
  }

  #expression(node: Expression, around: Surroundings): void {
    if (node.kind === "call") {
      this.#inside(node.callee, around);
      for (const argument of node.args) this.#expression(argument, around);
      this.#call(node, node.callee, node.args, around);
    } else if (node.kind === "assign") {
      this.#inside(node.target, around);
      this.#expression(node.value, around);
      const { target, operator, value } = node;
      this.#add({
        kind: "assign",
        node,
        target,
        operator,
        value,
        branch: around.branch,
        subjects: around.subjects,
      });
    } else if (node.kind === "name" || node.kind === "member") {
      this.#inside(node, around);
      if (this.bareCalls && !(node.kind === "name" && this.locals.has(node.key)))
        this.#call(node, node, [], around);
    } else if (node.kind === "function") this.statements(node.body, around);
    else {
      const inner =
        node.kind === "new" && node.initializers.length > 0
          ? { ...around, subjects: [node, ...around.subjects] }
          : around;
      for (const operand of operandsOf(node)) this.#expression(operand, inner);
    }
  }

  #branch(
    body: Statement[],
    condition: Condition,
    statement: Statement,
    around: Surroundings,
  ): void {
    const [first] = body;
    if (!first) return;
    const span = { start: first.start, end: body.at(-1)?.end ?? first.end };
    this.statements(body, {
      branch: { condition, span, statement, outer: around.branch, sites: [] },
      subjects: around.subjects,
    });
  }

  statements(body: Statement[], around: Surroundings): void {
    for (const node of body) this.#statement(node, around);
  }

  #statement(node: Statement, around: Surroundings): void {
    switch (node.kind) {
      case "expression":
        return this.#expression(node.expression, around);
      case "declare": {
        const { name, key, value } = node.variable;
        const { start, end } = node;
        this.locals.set(key, node.variable);
        const target: Expression = { kind: "name", name, key, start, end: start };
        return (
          value &&
          this.#expression({ kind: "assign", operator: "=", target, value, start, end }, around)
        );
      }
      case "if": {
        const { test, body, otherwise } = node;
        const chained = otherwise.length === 1 && otherwise[0]?.kind === "if";
        this.#expression(test, around);
        this.#branch(body, { kind: "test", test, holds: true, chained: false }, node, around);
        return this.#branch(otherwise, { kind: "test", test, holds: false, chained }, node, around);
      }
      case "switch":
        this.#expression(node.subject, around);
        for (const [index, { tests, body }] of node.cases.entries()) {
          const before = node.cases[index - 1];
          const entered =
            node.fallsThrough && before !== undefined && before.body.at(-1)?.kind !== "jump";
          this.#branch(body, { kind: "case", subject: node.subject, tests, entered }, node, around);
        }
        return undefined;
      case "loop":
        if (node.each) this.locals.getOrInsert(node.each.variable.key, node.each.variable);
        this.statements(node.setup ?? [], around);
        if (node.test) this.#expression(node.test, around);
        return this.#branch(node.body, { kind: "loop", head: node.head }, node, around);
      case "try":
        this.statements(node.body, around);
        this.#branch(node.handlers, { kind: "failure" }, node, around);
        return this.statements(node.cleanup, around);
      case "with":
        this.#inside(node.subject, around);
        return this.statements(node.body, {
          ...around,
          subjects: [node.subject, ...around.subjects],
        });
      case "jump":
      case "throw":
        if (node.value) this.#expression(node.value, around);
        if (node.kind === "jump" && (node.to === "break" || node.to === "continue"))
          return undefined;
        return this.#add({
          kind: node.kind === "throw" ? "throw" : "return",
          node,
          value: node.value,
          branch: around.branch,
          subjects: around.subjects,
        });
      case "label":
        return undefined;
    }
  }
}

function flatten({ unit, body }: Routine): Flow {
  const flow = new Flattening(unit.dialect.bareCalls);
  flow.statements(body, { branch: undefined, subjects: [] });
  return flow;
}

const flows = new WeakMap<Routine, Flow>();

export function flowOf(routine: Routine): Flow {
  return flows.getOrInsertComputed(routine, flatten);
}

/** The next `flowOf` makes new sites, so nothing that is kept may still point at these. */
export function forgetFlow(routine: Routine): void {
  flows.delete(routine);
}

/** From the innermost outwards. */
export function branchesAround({ branch }: Surroundings): Branch[] {
  const branches: Branch[] = [];
  for (let current = branch; current; current = current.outer) branches.push(current);
  return branches;
}

function excludes({ span, statement, condition }: Branch, use: Span): boolean {
  return (
    condition.kind !== "loop" &&
    condition.kind !== "failure" &&
    encloses(statement, use) &&
    !encloses(span, use)
  );
}

/** The assignments whose value a name may hold where it is used, latest first. */
export function reaching(routine: Routine, key: string, use: Span): Assignment[] {
  const found: Assignment[] = [];
  const all = flowOf(routine).assignments.get(key) ?? [];
  for (let index = all.length - 1; index >= 0; index--) {
    const site = all[index];
    if (
      !site ||
      site.node.end > use.start ||
      branchesAround(site).some((branch) => excludes(branch, use))
    )
      continue;
    found.push(site);
    if (!site.branch || encloses(site.branch.span, use)) break;
  }
  return found;
}
