// Branches and loops, for any language: a condition that the source does not decide is taken both
// ways, and the paths are merged again as late as possible.
import type { Location } from "@screens/model";
import type { Choice, Context, Flow, Guard, Tail, Trail } from "./flow.ts";
import { either } from "./holes.ts";
import type { Memory } from "./memory.ts";

export interface Path<Value> extends Trail {
  memory: Memory<Value>;
}

/** Decided, or else undecided with the answers to a prompt that its true or false side implies. */
export type Truth = boolean | { ifTrue?: Choice | undefined; ifFalse?: Choice | undefined };

export const UNDECIDED: Truth = {};
export const MOST_ROUNDS = 256;
export const MOST_PASSES = 4;
/** A loop that meets more undecided conditions than this draws data, and is not unrolled further. */
const MOST_DOUBTS = 100;
const MOST_PATHS = 64;
/** More loose ends than this meet at a mark. Otherwise each optional output would lead to all after it. */
const MOST_TAILS = 64;

export function not(truth: Truth): Truth {
  return typeof truth === "boolean" ? !truth : { ifTrue: truth.ifFalse, ifFalse: truth.ifTrue };
}

function union(left: Choice | undefined, right: Choice | undefined): Choice | undefined {
  if (!left || left.wait !== right?.wait) return undefined;
  return { wait: left.wait, values: either(left.values, right.values) };
}

export function or(left: Truth, right: Truth): Truth {
  if (left === true || right === false) return left;
  if (right === true || left === false) return right;
  return { ifTrue: union(left.ifTrue, right.ifTrue), ifFalse: left.ifFalse ?? right.ifFalse };
}

export function and(left: Truth, right: Truth): Truth {
  return not(or(not(left), not(right)));
}

/** Whether a prompt was answered with one of these values, which are thereby valid answers. */
export function answered({ chosen }: Trail, choice: Choice): Truth {
  for (const value of choice.values) choice.wait.valid?.add(value);
  const taken = chosen.get(choice.wait);
  const values = taken?.filter((value) => choice.values.includes(value));
  if (!taken || !values) return { ifTrue: choice };
  return values.length > 0 && (values.length === taken.length || { ifTrue: { ...choice, values } });
}

function sharedGuard(left: Guard | undefined, right: Guard | undefined): Guard | undefined {
  let [one, other] = [left, right];
  while (one && other && one !== other) {
    if (one.depth > other.depth) one = one.outer;
    else other = other.outer;
  }
  return other && one;
}

function distinct(tails: Tail[]): Tail[] {
  const byKey = new Map<string, Tail>();
  for (const tail of tails) {
    const key = `${tail.from.id} ${tail.choice?.wait.id} ${tail.choice?.values.join()}`;
    if (!byKey.get(key)?.isFirst) byKey.set(key, tail);
  }
  return [...byKey.values()];
}

export interface Loop<Value> {
  site: unknown;
  at: Location;
  testsLast: boolean;
  /** The paths that go round, and those that leave. */
  test: (paths: Path<Value>[]) => [Path<Value>[], Path<Value>[]];
  /** One round: the paths that reach its end, and those that break out. */
  body: (path: Path<Value>) => [Path<Value>[], Path<Value>[]];
}

export class Paths<Value> {
  readonly #settled = new Map<Context, Memory<Value>>();

  /** `join` gives the value that covers two, and returns its first if that one does. */
  constructor(
    readonly flow: Flow,
    readonly join: (key: string, left: Value | undefined, right: Value | undefined) => Value,
  ) {}

  /** Widens a memory to cover another, and says whether it had to. */
  widen(memory: Memory<Value>, other: Memory<Value>): boolean {
    let changed = false;
    for (const key of memory.differences(other)) {
      const left = memory.get(key);
      const joined = this.join(key, left, other.get(key));
      changed ||= joined !== left;
      memory.set(key, joined);
    }
    return changed;
  }

  /** The first path takes in the others. */
  merge(paths: readonly Path<Value>[]): Path<Value> | undefined {
    const [merged, ...others] = paths;
    if (!merged || others.length === 0) return merged;
    for (const { memory, guard, chosen } of others) {
      this.widen(merged.memory, memory);
      merged.guard = sharedGuard(merged.guard, guard);
      if (merged.chosen === chosen) continue;
      const shared = [...merged.chosen].filter(([wait]) => chosen.has(wait));
      merged.chosen = new Map(
        shared.map(([wait, values]) => [wait, either(values, chosen.get(wait) ?? [])]),
      );
    }
    merged.tails = distinct(paths.flatMap(({ tails }) => tails));
    const crowded = merged.tails[MOST_TAILS];
    if (crowded) this.flow.emit(merged, merged.tails, "mark", crowded.from.at);
    return merged;
  }

  /** Sorts paths by a condition. `when` is asked for its words, and for those of its opposite. */
  split(
    paths: readonly Path<Value>[],
    truthOn: (path: Path<Value>) => Truth | undefined,
    when: (holds: boolean) => string,
  ): [Path<Value>[], Path<Value>[]] {
    const sides: [Path<Value>[], Path<Value>[]] = [[], []];
    const few = paths.length > MOST_PATHS ? [this.merge(paths)].flatMap((one) => one ?? []) : paths;
    for (const path of few) {
      const truth = truthOn(path);
      if (typeof truth === "boolean") sides[truth ? 0 : 1].push(path);
      else if (truth) {
        this.flow.counts.forks++;
        const other = { ...path, memory: path.memory.copy() };
        sides[0].push(this.#take(path, when(true), truth.ifTrue));
        sides[1].push(this.#take(other, when(false), truth.ifFalse));
      }
    }
    return sides;
  }

  #take(path: Path<Value>, when: string, choice: Choice | undefined): Path<Value> {
    path.guard = { when, outer: path.guard, depth: (path.guard?.depth ?? 0) + 1 };
    if (choice) {
      path.tails = path.tails.map((tail) => ({ ...tail, choice }));
      path.chosen = new Map(path.chosen).set(choice.wait, choice.values);
    }
    return path;
  }

  /**
   * Unrolls a loop while the source decides its rounds. From the round that waits, or that may be
   * the last, it is evaluated in place, with the values that it changes taken as unknown.
   */
  loop(entering: Path<Value>[], { site, at, testsLast, test, body }: Loop<Value>): Path<Value>[] {
    const { flow } = this;
    const { counts } = flow;
    const forksBefore = counts.forks;
    const [staying, leaving] = testsLast ? [entering, []] : test(entering);
    let isDecided = counts.forks === forksBefore;
    let head = this.merge(staying);
    let hasLeft = false;
    for (let round = 0, passes = 0; head && passes < MOST_PASSES;) {
      const context = flow.context.at(site).at(round);
      const settled = this.#settled.get(context);
      if (settled) {
        // Evaluated before, or going round again: cover every earlier visit.
        const changed = this.widen(settled, head.memory);
        head.memory = settled.copy();
        const [stays, leaves] = testsLast && passes === 0 ? [[head], []] : test([head]);
        // The merged path has forgotten which way each of its parts came, so theirs are the better exits.
        if (!hasLeft) leaving.push(...leaves);
        head = this.merge(stays);
        if (!head) break;
        if (passes > 0 && !changed) passes = MOST_PASSES;
        passes++;
      }
      const [start, memory, before] = [head, head.memory.copy(), { ...counts }];
      const [ended, broken] = flow.within(site, undefined, () =>
        flow.within(round, undefined, () => body(start)),
      );
      const [stays, leaves] = test(ended);
      leaving.push(...broken, ...leaves);
      hasLeft ||= leaves.length > 0;
      head = this.merge(stays);
      if (settled || !head) continue;
      const wrote = counts.writes > before.writes;
      isDecided &&=
        counts.waits === before.waits &&
        broken.length + leaves.length === 0 &&
        counts.forks - (wrote ? forksBefore + MOST_DOUBTS : before.forks) <= 0 &&
        this.widen(memory.copy(), head.memory);
      if (isDecided && round + 1 < MOST_ROUNDS) round++;
      else {
        if (isDecided && wrote)
          flow.unresolved(head, site, at, `This loop goes on past ${MOST_ROUNDS} rounds`);
        this.#settled.set(context, memory);
      }
    }
    return leaving;
  }
}
