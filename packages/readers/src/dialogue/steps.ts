import type { Interpolation, TerminalStep } from "@screens/model";
import { CLEAR_SCREEN } from "@screens/terminal";
import type { Happening } from "./flow.ts";
import type { Hole, Wording } from "./holes.ts";
import type { Page } from "./split.ts";
import { hasWords, WORDING } from "./wording.ts";

const LONGEST_REMARK = 2;

type Written = Pick<Wording, "text" | "holes">;

/** The placeholders of one screen. One name has one width. */
export class Placeholders {
  readonly found = new Map<string, Interpolation>();

  textOf({ text, holes }: Written): string {
    let index = 0;
    return text.replace(/\{\{([^{}]+)\}\}/g, (whole, name: string) => {
      const at = holes.findIndex((hole, position) => position >= index && hole.name === name);
      const hole = holes[at];
      index = Math.max(index, at + 1);
      return hole ? `{{${this.#nameOf(hole)}}}` : whole;
    });
  }

  #nameOf({ name, type, width, source }: Hole): string {
    const isTaken = this.found.has(name) && this.found.get(name)?.width !== width;
    const own = isTaken ? `${name}_${width ?? "text"}` : name;
    this.found.getOrInsert(own, { type, width, source });
    return own;
  }
}

/** The output that only some answers lead to, where it is a remark and no part of the screen. */
function outcomesIn(main: Happening[]): Set<Happening> {
  const outcomes = new Set<Happening>();
  const last = main.findLast(({ prompt }) => prompt);
  let run: Happening[] | undefined;
  const close = (wait: Happening | undefined): void => {
    // A pause that ends the screen, and that only some answers lead to, goes with its remark.
    const words = run?.findLast(({ shown }) => hasWords(shown))?.shown ?? "";
    const isAside = wait === last && !wait?.valid?.size && WORDING.pause.test(words);
    const remarks = (run ?? []).filter(({ when }) => when && (isAside || when !== wait?.when));
    const lines = remarks.filter(({ shown }) => hasWords(shown));
    if (lines.length <= LONGEST_REMARK && lines.every(({ holes }) => !wait || holes.length === 0))
      for (const each of isAside && wait?.when ? [...remarks, wait] : lines) outcomes.add(each);
    run = [];
  };
  for (const happening of main) {
    if (happening.prompt) close(happening);
    else run?.push(happening);
  }
  close(undefined);
  return outcomes;
}

export function stepsOf(page: Page, isPlaced: boolean, placeholders: Placeholders): TerminalStep[] {
  const outcomes = outcomesIn(page.main);
  const all = [...page.backdrop, ...page.main.filter((each) => !outcomes.has(each))];
  const cleared = isPlaced ? all.findLastIndex(({ kind }) => kind === "clear") : -1;
  const steps: TerminalStep[] = [];
  const painted = new Set<string>();
  let isExact = page.isEntry;
  for (const happening of all.slice(Math.max(0, cleared))) {
    const { at, before, after, prompt, valid, later } = happening;
    // What is written before the program's first wait is known to the byte.
    const bytes = before + placeholders.textOf((!isExact && later) || happening) + after;
    const place = `${at.file}:${at.line}:${before}`;
    if (isPlaced && cleared < 0 && steps.length === 0)
      steps.push({ kind: "output", bytes: CLEAR_SCREEN, at });
    if (bytes && !(happening.repaints && painted.has(place)))
      steps.push({ kind: "output", bytes, at });
    painted.add(place);
    if (!prompt) continue;
    isExact = false;
    steps.push({ kind: "prompt", ...prompt, ...(valid?.size && { valid: [...valid] }), at });
  }
  return steps;
}
