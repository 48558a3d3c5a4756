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

const WEIGHTS = { question: 10, pause: 1, clear: 0.5, data: 1, aside: -0.01, error: -15 };
const LONGEST_LEAD = 400;

export class MainLine {
  readonly #next = new Map<Happening, Happening>();
  readonly #pauses = new Set<Happening>();
  readonly #optionsBefore = new Map<Happening, number>();

  constructor({ happenings }: Flow) {
    const lastText = new Map<Happening, string>();
    for (const happening of happenings) {
      const { kind, shown, edges, valid, prompt } = happening;
      const text = hasWords(shown) ? shown : (lastText.get(happening) ?? "");
      const isPause = !prompt?.captures || WORDING.pause.test(text);
      if (prompt && isPause && (valid?.size ?? 0) < 2) this.#pauses.add(happening);
      const options = (this.#optionsBefore.get(happening) ?? 0) + optionsIn(happening);
      for (const { to } of kind === "wait" ? [] : edges) {
        if (to.id <= happening.id) continue;
        if (!lastText.has(to)) lastText.set(to, text);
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
      const score = this.#weightOf(happening) + (best ? scoreOf(best) : 0);
      scores[happening.id] = happening.kind === "clear" ? Math.min(score, WEIGHTS.clear) : score;
      const next = best ?? happening.edges[0];
      if (next) this.#next.set(happening, next.to);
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
    const answers = new Set([...wait.valid].map((value) => value.toUpperCase())).size;
    const options = this.#optionsBefore.get(wait) ?? 0;
    if (answers < (options >= 2 ? 1 : 3)) return false;
    const ways = wait.edges.filter(({ to, choice }) => choice || !WORDING.error.test(to.shown));
    return new Set(ways.map(({ to }) => to)).size >= 2;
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
