import { posix } from "node:path";
import { isPast } from "../source/limits.ts";
import { dialectNamed } from "./syntax/dialect.ts";
import type { CodeClass, CodeUnit, Routine, Variable } from "./syntax/tree.ts";

export interface Declared {
  variable: Variable;
  unit: CodeUnit;
}

/** A class by its key, with its declaration where the project has one. */
export interface Ancestor {
  key: string;
  declared: CodeClass | undefined;
}

/** By an item's key, then by its owner's. The owner of a free routine or a global is empty. */
type Members<Item> = Map<string, Map<string, Item[]>>;

function enter<Item>(members: Members<Item>, key: string, owner: string, item: Item): void {
  members
    .getOrInsertComputed(key, () => new Map())
    .getOrInsertComputed(owner, () => [])
    .push(item);
}

/** What a project's source files declare. Where names repeat, the one that the asker can see wins. */
export class Program {
  readonly #classes: Map<string, CodeClass[]>;
  readonly #routines: Members<Routine> = new Map();
  readonly #methods: Map<string | undefined, Routine[]>;
  readonly #variables: Members<Declared> = new Map();
  readonly #unitKeys: Set<string>;
  readonly #stems = new Map<CodeUnit, string>();
  readonly #lineages = new Map<CodeClass, Ancestor[]>();

  constructor(readonly units: readonly CodeUnit[]) {
    const classes = units.flatMap((unit) => unit.classes);
    const routines = units.flatMap((unit) => unit.routines);
    this.#classes = Map.groupBy(classes, ({ key }) => key);
    this.#methods = Map.groupBy(routines, ({ owner }) => owner);
    for (const routine of routines)
      enter(this.#routines, routine.key, routine.outer ? "" : (routine.owner ?? ""), routine);
    for (const unit of units)
      for (const variable of unit.variables)
        enter(this.#variables, variable.key, "", { variable, unit });
    for (const { key, fields, unit } of classes)
      for (const variable of fields) enter(this.#variables, variable.key, key, { variable, unit });
    for (const unit of units)
      this.#stems.set(unit, unit.keyOf(posix.parse(unit.file).name.split(".").at(-1) ?? ""));
    this.#unitKeys = new Set([...this.#stems.values(), ...units.flatMap((unit) => unit.modules)]);
  }

  /** Those of the best unit: the asker's own, one that it names, or one in its folder. */
  #nearest<Item extends { unit: CodeUnit }>(
    items: Item[] | undefined,
    from: CodeUnit | undefined,
  ): Item[] {
    if (!items || items.length < 2 || !from) return items ?? [];
    const folder = posix.dirname(from.file);
    const rank = ({ unit }: Item): number =>
      unit === from
        ? 4
        : (from.names.has(this.#stems.get(unit) ?? "") ? 2 : 0) +
          (posix.dirname(unit.file) === folder ? 1 : 0);
    const ranks = items.map(rank);
    const best = ranks.reduce((left, right) => Math.max(left, right));
    return items.filter((_, index) => ranks[index] === best);
  }

  /** A quick test before a call is resolved. */
  declaresRoutine(key: string): boolean {
    return this.#routines.has(key);
  }

  hasUnit(key: string): boolean {
    return this.#unitKeys.has(key);
  }

  classNamed(key: string, from: CodeUnit | undefined): CodeClass | undefined {
    const classes = this.#nearest(this.#classes.get(key), from);
    // A partial class names its base in one of its files only.
    return classes.find(({ bases }) => bases.length > 0) ?? classes[0];
  }

  /** The class, then its ancestors, up to the first that the project does not declare. */
  ancestry(key: string, from: CodeUnit | undefined): Ancestor[] {
    const first = this.classNamed(key, from);
    const known = first && this.#lineages.get(first);
    if (known) return known;
    const chain: Ancestor[] = [{ key, declared: first }];
    for (let declared = first; declared?.bases[0] !== undefined;) {
      const [base] = declared.bases;
      if (chain.some((link) => link.key === base)) break;
      if (isPast("includeDepth", chain.length - 1, first?.unit.file ?? "")) break;
      declared = this.classNamed(base, declared.unit);
      chain.push({ key: base, declared });
    }
    if (first) this.#lineages.set(first, chain);
    // In C++ the later bases have code too. Elsewhere they are interfaces.
    const others = first?.unit.dialect === dialectNamed("c") ? first.bases.slice(1) : [];
    for (const base of others)
      chain.push(
        ...this.ancestry(base, first?.unit).filter(
          (link) => !chain.some((known) => known.key === link.key),
        ),
      );
    return chain;
  }

  /** The routines of one class, without those that it inherits. */
  routinesOf({ key, unit }: CodeClass): Routine[] {
    const namesakes = this.#classes.get(key) ?? [];
    const routines = this.#methods.get(key) ?? [];
    const rivals = namesakes.filter((other) => other.unit !== unit && other.bases.length > 0);
    return routines.filter(
      (routine) =>
        !rivals.some((rival) => this.#nearest([{ unit }, rival], routine.unit)[0] === rival),
    );
  }

  #inherited<Item extends { unit: CodeUnit }>(
    byOwner: Map<string, Item[]> | undefined,
    ancestry: readonly Ancestor[],
  ): Item[] {
    if (!byOwner) return [];
    const first = ancestry.find(({ key }) => byOwner.has(key));
    return first ? this.#nearest(byOwner.get(first.key), first.declared?.unit) : [];
  }

  /** A method's overloads, from the first of these classes that has it. */
  methods(ancestry: readonly Ancestor[], key: string): Routine[] {
    return this.#inherited(this.#routines.get(key), ancestry);
  }

  /** Routines outside any class, and those nested in the asker. */
  functions(key: string, from: Routine): Routine[] {
    const visible = this.#routines
      .get(key)
      ?.get("")
      ?.filter(({ outer }) => !outer || outer === from || outer === from.outer);
    return this.#nearest(visible, from.unit);
  }

  field(ancestry: readonly Ancestor[], key: string): Declared | undefined {
    return this.#inherited(this.#variables.get(key), ancestry)[0];
  }

  global(key: string, from: CodeUnit): Declared | undefined {
    return this.#nearest(this.#variables.get(key)?.get(""), from)[0];
  }
}
