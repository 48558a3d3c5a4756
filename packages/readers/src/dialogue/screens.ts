import {
  kebabCase,
  type LegacyScreen,
  legacyScreen,
  type Message,
  type Transition,
  type Unresolved,
  type Validation,
} from "@screens/model";
import { paint, scriptOfScreen, withoutEscapes } from "@screens/terminal";
import { isPast } from "../source/limits.ts";
import { type Flow, type Frame, type Happening, isInside } from "./flow.ts";
import { type Naming, namePages } from "./naming.ts";
import { type Page, splitIntoPages } from "./split.ts";
import { Placeholders, stepsOf } from "./steps.ts";
import { hasWords, severityOf, WORDING } from "./wording.ts";

function linesIn(text: string): string[] {
  return withoutEscapes(text)
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => hasWords(line) || line.includes("{{"));
}

function ruleOf(when: string): Validation["rule"] {
  if (/=\s*(SPACES?|""|" "|' ')\s*$/i.test(when) && !/\bNOT\b|!=/i.test(when)) return "required";
  if (/NUMERIC|ALPHABETIC/i.test(when)) return "pattern";
  return /[<>]|GREATER|LESS/i.test(when) ? "range" : "custom";
}

class Screens {
  readonly #namings: Map<Page, Naming>;
  /** By line: the screens whose head it draws. */
  readonly #heads = new Set<string>();
  readonly #drawers = new Set<Frame["routine"]>();

  constructor(readonly pages: Page[]) {
    this.#namings = namePages(pages);
    for (const { head } of pages) for (const happening of head) this.#heads.add(siteOf(happening));
    for (const { frame } of this.#namings.values()) this.#drawers.add(frame.routine);
  }

  #keyOf(page: Page): string {
    const naming = this.#namings.get(page);
    return `${naming?.frame.routine.sources[0]}#${naming?.name}`;
  }

  /** Where one key loop serves several screens, what another's routine does is not this one's. */
  #isForeign({ frame }: Happening, page: Page, own: Frame): boolean {
    const wait = page.main.findLast(({ prompt }) => prompt);
    if (!wait || isInside(wait.frame, own) || !page.head.some(({ isPlaced }) => isPlaced))
      return false;
    let outermost: Frame | undefined;
    for (let each: Frame | undefined = frame; each; each = each.caller) {
      if (isInside(wait.frame, each)) break;
      if (this.#drawers.has(each.routine)) outermost = each;
    }
    const sharesWait = (other: Page): boolean =>
      other.main.includes(wait) && this.#namings.get(other)?.frame.routine === outermost?.routine;
    return outermost?.routine !== own.routine && this.pages.some(sharesWait);
  }

  #transitionsOf(page: Page, own: Frame): Transition[] {
    const prompts = page.main.filter(({ prompt }) => prompt);
    const found = new Map<string, Transition>();
    for (const { to, via, choice, when } of page.ways) {
      if (this.#isForeign(via, page, own)) continue;
      const index = prompts.findIndex(({ at }) => at === choice?.wait.at);
      const key = to && this.#keyOf(to);
      const old = found.get(`${key} ${index}`);
      const values = [...new Set([...(old?.answer?.values ?? []), ...(choice?.values ?? [])])];
      found.set(`${key} ${index}`, {
        ...(old ?? { kind: to ? "replace" : "exit", to: key, when, at: via.at }),
        ...(index >= 0 && { answer: { prompt: index, values } }),
      });
    }
    return [...found.values()];
  }

  screenOf(page: Page, origin: (isPlaced: boolean) => string): LegacyScreen[] {
    const naming = this.#namings.get(page);
    if (!naming) return [];
    const { name, title, own, frame } = naming;
    const placeholders = new Placeholders();
    const isPlaced = [...page.backdrop, ...page.main].some((each) => each.isPlaced);
    let rows = 0;
    // Past its last row the terminal would scroll, and the fields would lie on one another.
    const steps = stepsOf(page, isPlaced, placeholders).filter((step) => {
      if (!isPlaced) rows += "bytes" in step ? step.bytes.split("\n").length - 1 : 1;
      return !isPast("rows", rows, own.at.file);
    });
    // What follows the last wait is the outcome of the answers, and so also a message.
    const lastWait = steps.findLastIndex(({ kind }) => kind === "prompt");
    const said = new Set(
      steps
        .slice(0, lastWait < 0 ? undefined : lastWait)
        .flatMap((step) => ("bytes" in step ? linesIn(step.bytes) : [])),
    );
    const messages: Message[] = [];
    const validations: Validation[] = [];
    const unresolved = new Map<string, Unresolved>();
    const sources = new Set([own.at.file, ...frame.routine.sources]);
    const catalog = new Map<string, { text: string; file: string }>();

    const note = (happening: Happening, wait: Happening | undefined, isAside: boolean): void => {
      const { at, when, problem, others, later } = happening;
      if (problem) unresolved.set(`${problem}${at.file}${at.line}`, { what: problem, at });
      if (happening.kind !== "text") return;
      const isRedrawn = isAside && this.#heads.has(siteOf(happening));
      const texts = [...(isRedrawn ? [] : [later ?? happening]), ...(others?.values() ?? [])];
      for (const written of texts) {
        const isOption = written !== happening && written !== later;
        const words = linesIn(written.text).filter((line) => !isOption || /\p{L}{2}/u.test(line));
        if (words.every((line) => said.has(line))) continue;
        for (const text of linesIn(placeholders.textOf(written))) {
          if (said.has(text)) continue;
          said.add(text);
          const severity = severityOf(text);
          messages.push({ text, severity, handler: happening.frame.routine.name, when, at });
          const field = wait?.prompt?.captures;
          if (severity === "error" && field && when?.toLowerCase().includes(field.toLowerCase()))
            validations.push({ rule: ruleOf(when), field, message: text, when, at });
        }
      }
      if (isAside && (isRedrawn || !happening.shown)) return;
      for (const text of happening.catalog ?? [])
        catalog.set(kebabCase(text) || "text", { text, file: at.file });
      sources.add(at.file);
      for (let each: Frame | undefined = happening.frame; each; each = each.caller) {
        if (each !== happening.frame && isInside(frame.caller, each)) break;
        for (const file of each.routine.sources) sources.add(file);
      }
    };
    for (const happening of [...page.backdrop, ...page.main]) note(happening, undefined, false);
    for (const [happening, wait] of [...page.asides].sort(([a], [b]) => a.id - b.id))
      if (!this.#isForeign(happening, page, frame)) note(happening, wait, true);

    const interpolations = Object.fromEntries(placeholders.found);
    const parity = isPlaced ? "cells" : "bytes";
    const { grid } = paint(scriptOfScreen({ steps, parity }, interpolations));
    const prompts = steps.filter((step) => step.kind === "prompt");
    return [
      legacyScreen({
        key: this.#keyOf(page),
        origin: origin(isPlaced),
        name,
        title: title && !title.includes("{{") && !WORDING.pause.test(title) ? title : undefined,
        kind: page.isMenu && prompts.length === 1 ? "menu" : prompts[0] ? "tui-screen" : "report",
        surface: "terminal",
        at: own.at,
        sources: [...sources],
        body: { kind: "terminal", parity, columns: grid[0]?.length ?? 0, rows: grid.length, steps },
        transitions: this.#transitionsOf(page, frame),
        messages,
        validations,
        interpolations,
        catalog: Object.fromEntries(catalog),
        unresolved: [...unresolved.values()],
      }),
    ];
  }
}

function siteOf({ at, shown }: Happening): string {
  return `${at.file}:${at.line}:${shown}`;
}

/** The screens of one evaluated program, its entry screen first. */
export function screensOf(flow: Flow, origin: (isPlaced: boolean) => string): LegacyScreen[] {
  const pages = splitIntoPages(flow);
  const screens = new Screens(pages);
  return pages.flatMap((page) => screens.screenOf(page, origin));
}
