// The graph of what a program writes and waits for, as an evaluator finds it. A statement has one
// node for each chain of calls and each unrolled round that reaches it.
import type { Location, TerminalStep } from "@screens/model";
import { withoutEscapes } from "@screens/terminal";
import { isPast } from "../source/limits.ts";
import type { Hole, Wording } from "./holes.ts";

export type Prompt = Omit<Extract<TerminalStep, { kind: "prompt" }>, "kind" | "at" | "valid">;

export interface Routine {
  name: string;
  /** The files that it was read from, its own first. */
  sources: readonly string[];
  /** The separately compiled program that it is in, where the language has those. */
  program?: string | undefined;
}

export interface Frame {
  routine: Routine;
  caller: Frame | undefined;
}

/** The answers to a prompt that a path has taken. */
export interface Choice {
  wait: Happening;
  values: readonly string[];
}

export interface Edge {
  to: Happening;
  /** It was taken the first time that its start was reached. */
  isFirst: boolean;
  choice: Choice | undefined;
}

export interface Happening {
  id: number;
  kind: "text" | "clear" | "wait" | "mark" | "exit";
  at: Location;
  frame: Frame;
  /** The innermost undecided condition, since the last wait, that leads here. */
  when: string | undefined;
  edges: Edge[];
  /** The escapes around the text that place and colour it. */
  before: string;
  after: string;
  text: string;
  holes: Hole[];
  /** What a person reads in it; empty for blanks and escapes. */
  shown: string;
  /** How it reads on a later visit, once input has changed the values in it. */
  later?: Wording;
  /** Other texts that it writes, by their words. */
  others?: Map<string, Wording>;
  /** It is at an address, so cells matter and bytes do not. */
  isPlaced?: boolean;
  /** It paints again what an earlier statement may have painted. */
  repaints?: boolean;
  /** It is an input field, which is shown as it first appears. */
  isField?: boolean;
  /** The catalog entries in its text. */
  catalog?: readonly string[];
  prompt?: Prompt;
  valid?: Set<string>;
  /** Of a mark: what could not be evaluated here. */
  problem?: string;
}

export interface Tail {
  from: Happening;
  isFirst: boolean;
  choice?: Choice | undefined;
}

export interface Guard {
  when: string;
  outer: Guard | undefined;
  depth: number;
}

/** Where one way through the program has got to. */
export interface Trail {
  tails: readonly Tail[];
  guard: Guard | undefined;
  chosen: ReadonlyMap<Happening, readonly string[]>;
}

/** A statement, under the calls and loop rounds that lead to it. */
export class Context {
  happening: Happening | undefined;
  frame: Frame | undefined;
  #inner: Map<unknown, Context> | undefined;

  at(site: unknown): Context {
    this.#inner ??= new Map();
    return this.#inner.getOrInsertComputed(site, () => new Context());
  }
}

const CLEARS = /^[^]*(?:\x1b\[2J|\x1b\[(?:[01]?;[01]?)?[Hf]\x1b\[0?J|\x1bc)(?:\x1b\[[\d;]*[HJf])*/;

export type Details = Partial<Omit<Happening, "id" | "kind" | "at" | "frame" | "edges">>;

export class Flow {
  readonly happenings: Happening[] = [];
  readonly start: Trail;
  context = new Context();
  frame: Frame;
  depth = 0;
  /** Counts of what was evaluated, by which a loop tells what its last round did. */
  readonly counts = { steps: 0, writes: 0, waits: 0, forks: 0 };

  readonly #file: string;

  constructor(routine: Routine, at: Location) {
    this.#file = at.file;
    this.frame = { routine, caller: undefined };
    this.start = { tails: [], guard: undefined, chosen: new Map() };
    this.emit(this.start, this, "mark", at);
  }

  /** False once the limit is reached: every path then ends. */
  step(): boolean {
    return !isPast("programSteps", ++this.counts.steps, this.#file);
  }

  /** Whether a call from here is to be passed over. */
  isTooDeep(): boolean {
    return isPast("callDepth", this.depth, this.#file);
  }

  /** Evaluates under a call site or loop round, and in a routine if one is given. */
  within<Result>(site: unknown, routine: Routine | undefined, evaluate: () => Result): Result {
    const { context, frame, depth } = this;
    this.context = context.at(site);
    if (routine) {
      this.frame = this.context.frame ??= { routine, caller: frame };
      this.depth++;
    }
    const result = evaluate();
    Object.assign(this, { context, frame, depth });
    return result;
  }

  link(trail: Trail, to: Happening, isNew = false): void {
    for (const { from, isFirst, choice } of trail.tails) {
      // Only this call can have led to a new happening, so a long menu's other edges are not searched.
      const edges = isNew ? from.edges.slice(-trail.tails.length) : from.edges;
      const edge = edges.find((old) => old.to === to && old.choice?.wait === choice?.wait);
      if (!edge) from.edges.push({ to, isFirst, choice });
      else if (edge.choice && choice) {
        const values = [...new Set([...edge.choice.values, ...choice.values])];
        edge.choice = { wait: choice.wait, values };
      }
    }
  }

  emit(
    trail: Trail,
    site: unknown,
    kind: Happening["kind"],
    at: Location,
    details: Details = {},
  ): Happening {
    const context = this.context.at(site).at(kind);
    const isFirst = !context.happening;
    if (!context.happening) {
      context.happening = {
        id: this.happenings.length,
        kind,
        at,
        frame: this.frame,
        when: trail.guard?.when,
        edges: [],
        before: "",
        after: "",
        text: "",
        holes: [],
        shown: kind === "text" ? withoutEscapes(details.text ?? "").trim() : "",
        ...details,
      };
      this.happenings.push(context.happening);
    }
    const from = context.happening;
    this.link(trail, from, isFirst);
    trail.tails = [{ from, isFirst }];
    return from;
  }

  /** Output. A sequence in it that erases the screen is a happening of its own. */
  write(trail: Trail, site: unknown, at: Location, wording: Wording, details: Details = {}): void {
    this.counts.writes++;
    const { holes, options } = wording;
    const [erasing = ""] = (wording.text.includes("\x1b") && CLEARS.exec(wording.text)) || [];
    if (erasing) this.emit(trail, site, "clear", at, { text: erasing, holes });
    const text = wording.text.slice(erasing.length);
    const written = this.emit(trail, site, "text", at, { ...details, text, holes });
    const isOther = text !== written.text;
    const isOpen = holes.some((hole) => hole.isOpen);
    if (written.isField) return;
    if (isOther && isOpen) written.later ??= { text, holes, options };
    for (const other of isOther && holes.length === 0 ? [wording] : options)
      (written.others ??= new Map()).set(other.text, other);
  }

  wait(trail: Trail, site: unknown, at: Location, prompt: Prompt, before = ""): Happening {
    const wait = this.emit(trail, site, "wait", at, { prompt, before, valid: new Set() });
    if (prompt.waitsFor === "time") return wait;
    this.counts.waits++;
    trail.guard = undefined;
    if (trail.chosen.has(wait))
      trail.chosen = new Map([...trail.chosen].filter(([other]) => other !== wait));
    return wait;
  }

  unresolved(trail: Trail, site: unknown, at: Location, problem: string): void {
    this.within(site, undefined, () => this.emit(trail, problem, "mark", at, { problem }));
  }
}

export function isInside(frame: Frame | undefined, outer: Frame): boolean {
  for (let each = frame; each; each = each.caller) if (each === outer) return true;
  return false;
}
