// Of all the ways through a screen, the one that a user takes when nothing goes wrong.
import { menuOptionIn } from "@screens/terminal";
import type { Edge, Flow, Happening } from "./flow.ts";
import { hasWords, WORDING } from "./wording.ts";

/** The output from one happening to the next wait, along the main line. */
export interface Lead {
  lines: number;
  options: number;
  wait: Happening | undefined;
}

const WEIGHTS = {
  question: 10,
  pause: 1,
  clear: 0.5,
  back: 0.25,
  data: 1,
  aside: -0.01,
  error: -15,
};
const LONGEST_LEAD = 400;

export class MainLine {
  readonly #next = new Map<Happening, Happening>();
  readonly #answers = new Map<Happening, number>();
  readonly #pauses = new Set<Happening>();
  /** By wait: where its answers lead. */
  readonly #dispatches = new Map<Happening, Set<Happening>>();
  /** Where the line from a happening ends; false if it waits first. */
  readonly #ends = new Map<Happening, Happening | false | undefined>();
  readonly #optionsBefore = new Map<Happening, number>();

  constructor({ happenings }: Flow) {
    const lastText = new Map<Happening, string>();
    for (const happening of happenings) {
      const { kind, shown, edges, valid, prompt } = happening;
      if (valid)
        this.#answers.set(happening, new Set([...valid].map((value) => value.toUpperCase())).size);
      const text = hasWords(shown) ? shown : (lastText.get(happening) ?? "");
      const isPause = !prompt?.captures || WORDING.pause.test(text);
      if (prompt && isPause && (valid?.size ?? 0) < 2) this.#pauses.add(happening);
      const options = (this.#optionsBefore.get(happening) ?? 0) + optionsIn(happening);
      for (const { to, choice } of edges) {
        const wait = choice?.wait ?? (prompt && !WORDING.error.test(to.shown) && happening);
        if (wait) this.#dispatches.getOrInsert(wait, new Set()).add(to);
      }
      for (const { to } of kind === "wait" ? [] : edges) {
        if (to.id <= happening.id) continue;
        lastText.getOrInsert(to, text);
        this.#optionsBefore.set(to, Math.max(options, this.#optionsBefore.get(to) ?? 0));
      }
    }
    const scores: number[] = [];
    for (const happening of happenings.toReversed()) {
      let best: Edge | undefined;
      const scoreOf = ({ to }: Edge): number => scores[to.id] ?? 0;
      for (const edge of happening.edges)
        if (edge.isFirst && edge.to.id > happening.id && (!best || scoreOf(edge) > scoreOf(best)))
          best = edge;
      // A page of a key loop goes back to a wait that came before it.
      const back = happening.edges.find(({ to }) => to.prompt && to.id < happening.id);
      const returns = back && !happening.prompt && (!best || scoreOf(best) <= 0);
      if (returns) best = back;
      const score = this.#weightOf(happening) + (returns ? WEIGHTS.back : best ? scoreOf(best) : 0);
      scores[happening.id] = happening.kind === "clear" ? Math.min(score, WEIGHTS.clear) : score;
      // With no first way forward, take the one that leaves a loop soonest.
      const others = best
        ? []
        : happening.edges.toSorted((left, right) => left.to.id - right.to.id);
      const next = best ?? others.findLast(({ to }) => to.id > happening.id) ?? others[0];
      if (next) this.#next.set(happening, next.to);
      const goesOn = next && next.to.id > happening.id;
      this.#ends.set(happening, goesOn ? !next.to.prompt && this.#ends.get(next.to) : happening);
    }
  }

  #weightOf(happening: Happening): number {
    const { kind, when, shown, holes } = happening;
    if (kind === "wait") return this.#pauses.has(happening) ? WEIGHTS.pause : WEIGHTS.question;
    if (!when || !shown) return 0;
    if (WORDING.error.test(shown)) return WEIGHTS.error;
    return holes.length > 0 ? WEIGHTS.data : WEIGHTS.aside;
  }

  after(happening: Happening): Happening | undefined {
    return this.#next.get(happening);
  }

  /** A wait whose answer is used. */
  asks(wait: Happening | undefined): boolean {
    return wait?.kind === "wait" && !this.#pauses.has(wait);
  }

  /** A wait whose answers lead different ways, and that is more than a yes or no. */
  isMenu(wait: Happening | undefined): boolean {
    if (!wait?.valid) return false;
    const answers = this.#answers.get(wait) ?? 0;
    const options = this.#optionsBefore.get(wait) ?? 0;
    if (answers < 3 && options < 2) return false;
    return (this.#dispatches.get(wait)?.size ?? 0) >= (answers > 0 ? 2 : 3);
  }

  /** A farewell is a message, however long. */
  endsProgram(first: Happening): boolean {
    const last = this.#ends.get(first);
    return last ? last.kind === "exit" && last.frame === first.frame : false;
  }

  leadFrom(first: Happening): Lead {
    const lead: Lead = { lines: 0, options: 0, wait: undefined };
    let each: Happening | undefined = first;
    for (let length = 0; each && each.kind !== "clear" && length < LONGEST_LEAD; length++) {
      if (each.kind === "wait") return { ...lead, wait: each };
      if (each.shown) lead.lines++;
      lead.options += optionsIn(each);
      const next = this.after(each);
      each = next && (next.id > each.id || next.kind === "wait") ? next : undefined;
    }
    return lead;
  }
}

function optionsIn({ shown }: Happening): number {
  return shown ? shown.split("\n").filter(menuOptionIn).length : 0;
}
