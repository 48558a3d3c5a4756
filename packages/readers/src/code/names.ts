// What a name or a call in a routine refers to.
import type { Call, Platform } from "./platform.ts";
import type { Ancestor, Declared, Program } from "./program.ts";
import { type CallSite, flowOf, reaching } from "./sites.ts";
import { type Expression, lastNameOf, type Routine } from "./syntax/tree.ts";

/** A routine as one call runs it: its parameters stand for that call's arguments. */
export interface Scope {
  routine: Routine;
  caller?: { args: Expression[]; scope: Scope } | undefined;
}

/** An expression, with the scope that its names belong to. */
export interface Bound {
  node: Expression;
  scope: Scope;
}

/** `Grid.Columns[2].Title` is the keys `grid`, `columns`, `[]`, `title`. */
export interface Path {
  keys: string[];
  indexes: Expression[];
  /** The `new` that the path starts from, where it does. */
  created?: (Expression & { kind: "new" }) | undefined;
}

export interface CatalogEntry {
  key: string;
  /** In the default language. */
  text: string;
  file: string;
}

const MAX_HOPS = 12;

export function parameterIndex(routine: Routine, key: string): number {
  return routine.parameters.findIndex((parameter) => parameter.key === key);
}

/** What the caller passed for a parameter, or else its default. */
export function argumentFor(key: string, scope: Scope): Bound | undefined {
  const index = parameterIndex(scope.routine, key);
  if (index < 0 || !scope.caller) return undefined;
  const given = scope.caller.args[index];
  const fallback = scope.routine.parameters[index]?.value;
  return given
    ? { node: given, scope: scope.caller.scope }
    : fallback && { node: fallback, scope: { routine: scope.routine } };
}

export class Names {
  constructor(
    readonly program: Program,
    readonly platform: Platform,
    /** The catalog entries that an expression names, such as `R.string.save` (EC-05). */
    readonly catalog: (node: Expression, routine: Routine) => CatalogEntry[] = () => [],
  ) {}

  ancestryOf({ owner, unit }: Routine): Ancestor[] {
    return owner === undefined ? [] : this.program.ancestry(owner, unit);
  }

  /** The row of the platform's table for a call or a property, with what it operates on. */
  meaningOf(
    node: Expression,
  ): { call: Call; operand: Expression | undefined; args: Expression[] } | undefined {
    const callee = node.kind === "call" ? node.callee : node;
    if (callee.kind !== "member" && (callee.kind !== "name" || callee === node)) return undefined;
    const receiver = callee.kind === "member" ? callee.object : undefined;
    const call = this.platform.call(callee.name, receiver && lastNameOf(receiver)?.name);
    const args = node.kind === "call" ? node.args : [];
    const onReceiver =
      receiver && call?.does === "value" && callee.key.toLowerCase().startsWith("to");
    return (
      call && {
        call,
        args,
        operand: onReceiver ? receiver : (args[(call.target ?? 1) - 1] ?? receiver),
      }
    );
  }

  declarationOf(node: Expression, routine: Routine): Declared | undefined {
    const { unit } = routine;
    if (node.kind === "member") {
      const owner = this.classOf({ node: node.object, scope: { routine } });
      // What is not a class before the dot may be a unit or a namespace.
      if (owner) return this.program.field(this.program.ancestry(owner, unit), node.key);
      const qualifies = node.object.kind === "name" && !this.declarationOf(node.object, routine);
      return qualifies ? this.program.global(node.key, unit) : undefined;
    }
    if (node.kind !== "name") return undefined;
    for (let inner: Routine | undefined = routine; inner; inner = inner.outer) {
      const variable =
        flowOf(inner).locals.get(node.key) ?? inner.parameters[parameterIndex(inner, node.key)];
      if (variable) return { variable, unit };
    }
    return (
      this.program.field(this.ancestryOf(routine), node.key) ?? this.program.global(node.key, unit)
    );
  }

  /** The key of the class that an expression is, or is an instance of. */
  classOf({ node, scope }: Bound, hops = 0): string | undefined {
    const { routine } = scope;
    const { unit } = routine;
    const via = (inner: Expression | undefined): string | undefined =>
      inner && hops < MAX_HOPS ? this.classOf({ node: inner, scope }, hops + 1) : undefined;
    if (node.kind === "new" || node.kind === "cast") {
      const key = unit.keyOf(node.type);
      // The class may itself be a parameter: `FormClass.Create(nil)`.
      const passed = argumentFor(key, scope);
      return passed ? this.classOf(passed, hops + 1) : key;
    }
    if (node.kind === "unary") return via(node.operand);
    if (node.kind === "call") {
      const callee = lastNameOf(node.callee)?.key;
      return callee && this.program.classNamed(callee, unit) ? callee : undefined;
    }
    if (node.kind === "name") {
      if (node.key === unit.dialect.self) return routine.owner;
      const [assigned] = reaching(routine, node.key, node);
      const passed = argumentFor(node.key, scope);
      const flowing = via(assigned?.value) ?? (passed && this.classOf(passed, hops + 1));
      if (flowing) return flowing;
    } else if (node.kind !== "member") return undefined;
    const type = this.declarationOf(node, routine)?.variable.type;
    return type ? unit.keyOf(type) : this.program.classNamed(node.key, unit)?.key;
  }

  /** The project's routine that a call runs. `running` is the class of the running object, if known. */
  calleeOf(
    site: Pick<CallSite, "key" | "receiver" | "args" | "subjects">,
    routine: Routine,
    running?: Ancestor[],
  ): Routine | undefined {
    const { key, receiver, args, subjects } = site;
    const { unit } = routine;
    const { program } = this;
    const { self, base } = unit.dialect;
    if (key !== base && !program.declaresRoutine(key)) return undefined;
    const own = running ?? this.ancestryOf(routine);
    const methodsOf = (node: Expression): Routine[] | undefined => {
      const owner = this.classOf({ node, scope: { routine } });
      return owner === undefined ? undefined : program.methods(program.ancestry(owner, unit), key);
    };
    const head = receiver?.kind === "name" ? receiver.key : undefined;
    let found: Routine[];
    if (head === base || key === base)
      found = program.methods(this.ancestryOf(routine).slice(1), key === base ? routine.key : key);
    else if (head === self) found = program.methods(own, key);
    else if (receiver)
      found =
        methodsOf(receiver) ??
        (head && !this.declarationOf(receiver, routine) && program.hasUnit(head)
          ? program.functions(key, routine)
          : []);
    else if (flowOf(routine).locals.has(key) || parameterIndex(routine, key) >= 0) found = [];
    else
      found = [
        ...subjects.flatMap((subject) => methodsOf(subject) ?? []),
        ...program.methods(own, key),
        ...program.functions(key, routine),
      ];
    const fits = ({ parameters }: Routine): boolean =>
      args.length <= parameters.length && parameters.slice(args.length).every(({ value }) => value);
    return (
      found.find(({ parameters }) => parameters.length === args.length) ??
      found.find(fits) ??
      (key === base ? found[0] : undefined)
    );
  }

  /** A variable that was just given a control, or a new one, stands for it. */
  pathOf(node: Expression, routine: Routine, hops = 0): Path | undefined {
    const inner = (next: Expression): Path | undefined => this.pathOf(next, routine, hops);
    switch (node.kind) {
      case "new":
        return { keys: [], indexes: [], created: node };
      case "cast":
        return inner(node.operand);
      case "call": {
        const { callee: object, args: indexes, start, end } = node;
        const indexed = routine.unit.dialect.roundIndexes && indexes.length > 0;
        return inner(indexed ? { kind: "index", object, indexes, start, end } : object);
      }
      case "member": {
        const path = inner(node.object);
        return (
          path && { keys: [...path.keys, node.key], indexes: path.indexes, created: path.created }
        );
      }
      case "index": {
        const path = inner(node.object);
        return (
          path && {
            keys: [...path.keys, "[]"],
            indexes: [...path.indexes, ...node.indexes],
            created: path.created,
          }
        );
      }
      case "name": {
        if (node.key === routine.unit.dialect.self) return { keys: [], indexes: [] };
        const [assigned, other] = hops < MAX_HOPS ? reaching(routine, node.key, node) : [];
        const aliases =
          assigned &&
          !other &&
          (assigned.value.kind === "new" || flowOf(routine).locals.has(node.key));
        return (
          (aliases && this.pathOf(assigned.value, routine, hops + 1)) || {
            keys: [node.key],
            indexes: [],
          }
        );
      }
      default:
        return undefined;
    }
  }

  /** Inside `with`, a name may belong to any of the subjects. Innermost first, then on its own. */
  pathsOf(node: Expression, subjects: readonly Expression[], routine: Routine): Path[] {
    const own = this.pathOf(node, routine, node.kind === "name" ? MAX_HOPS : 0);
    if (!own) return [];
    const [subject, ...outer] = subjects.slice(0, 4);
    if (!subject || own.created) return [own];
    const prefixes =
      subject.kind === "name"
        ? [this.pathOf(subject, routine), ...this.pathsOf(subject, outer, routine)]
        : this.pathsOf(subject, outer, routine);
    const within = prefixes.flatMap((prefix) =>
      prefix
        ? {
            created: prefix.created,
            keys: [...prefix.keys, ...own.keys],
            indexes: [...prefix.indexes, ...own.indexes],
          }
        : [],
    );
    return [...within, ...this.pathsOf(node, outer, routine)];
  }
}
