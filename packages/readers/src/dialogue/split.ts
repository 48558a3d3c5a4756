// Cuts a flow into screens. docs/origins/cobol.md states the rules.
import { type Choice, type Flow, type Frame, type Happening, isInside } from "./flow.ts";
import { MainLine } from "./main-line.ts";
import { hasWords, severityOf } from "./wording.ts";

export interface Way {
  /** Undefined for the end of the program. */
  to: Page | undefined;
  /** The first thing that happens on it. */
  via: Happening;
  choice: Choice | undefined;
  when: string | undefined;
}

/** A screen, while it is still happenings. */
export interface Page {
  /** What is on the terminal when its own output begins: a clear, or the screen under it. */
  backdrop: Happening[];
  main: Happening[];
  /** Its visible output before the first wait. */
  head: Happening[];
  /** All else that can happen on it, each with the wait that came before. */
  asides: Map<Happening, Happening | undefined>;
  ways: Way[];
  isMenu: boolean;
  isEntry: boolean;
}

/** A run of invisible happenings, from its end. Ways that part share what came before. */
interface Silence {
  last: Happening;
  before: Silence | undefined;
  /** How many happenings have followed its last clear. */
  sinceClear: number;
}

/** How a happening was reached. */
interface Approach {
  /** The last visible output, or wait. */
  previous?: Happening | undefined;
  wait?: Happening | undefined;
  choice?: Choice | undefined;
  /** The invisible happenings since then. */
  silence?: Silence | undefined;
}

/** Fewer lines than this, with nothing to answer, are a message. */
const FEWEST_LINES = 3;
const LONGEST_SILENCE = 200;
/** What all the answers of a long menu pass through is followed for this many of them. */
const MOST_APPROACHES = 128;

function isClear({ kind }: Happening): boolean {
  return kind === "clear";
}

function lengthened(before: Silence | undefined, last: Happening): Silence {
  return { last, before, sinceClear: isClear(last) ? 0 : (before?.sinceClear ?? Infinity) + 1 };
}

function hasCleared({ silence }: Approach): boolean {
  return silence !== undefined && silence.sinceClear <= LONGEST_SILENCE;
}

/** The latest invisible happenings, in order. */
function silentIn({ silence }: Approach): Happening[] {
  const silent: Happening[] = [];
  for (let each = silence; each && silent.length <= LONGEST_SILENCE; each = each.before)
    silent.push(each.last);
  return silent.reverse();
}

function programFrame(frame: Frame): Frame {
  let top = frame;
  while (top.caller && top.caller.routine.program === frame.routine.program) top = top.caller;
  return top;
}

/** A queue's items, those added meanwhile too. It lets go of each batch once that is done. */
function* draining<Item>(queue: Item[]): Generator<Item> {
  while (queue.length > 0) yield* queue.splice(0);
}

class Splitter {
  readonly pages: Page[] = [];
  readonly #line: MainLine;
  readonly #owners = new Map<Happening, Page>();
  readonly #bySignature = new Map<string, Page>();
  readonly #refused = new Set<Happening>();
  readonly #queue: { page: Page; main: Happening[] }[] = [];

  constructor(flow: Flow) {
    this.#line = new MainLine(flow);
    const [start] = flow.happenings;
    if (start) this.#open(this.#mainFrom(start, true), [], true);
    for (const { page, main } of this.#queue) this.#explore(page, main);
  }

  /** Whether output starts a screen although nothing was cleared. */
  #startsScreen(first: Happening, { previous, wait, choice }: Approach): boolean {
    const line = this.#line;
    if (!wait || !previous || (previous !== wait && previous.frame === first.frame)) return false;
    if (!["info", "question"].includes(severityOf(first.shown)) && first.when) return false;
    const lead = line.leadFrom(first);
    if (lead.wait === wait) return false;
    const hasSubstance = line.asks(lead.wait) || lead.lines >= FEWEST_LINES;
    const waitsElsewhere = lead.wait !== undefined && !isInside(wait.frame, lead.wait.frame);
    const wasChosen = previous === wait && line.isMenu(wait);
    if (!isInside(wait.frame, programFrame(first.frame)))
      return wasChosen || (hasSubstance && isInside(lead.wait?.frame, programFrame(first.frame)));
    if (wasChosen && first.isPlaced) return hasSubstance && waitsElsewhere;
    if (wasChosen && (choice || (waitsElsewhere && first.frame !== wait.frame)))
      return hasSubstance && !line.endsProgram(first);
    return lead.options >= 2 && line.isMenu(lead.wait) && lead.wait?.frame !== wait.frame;
  }

  #mainFrom(first: Happening, isEntry: boolean): Happening[] {
    const main = new Set([first]);
    const asked = new Set<Happening["at"]>();
    const approach: Approach = { previous: first };
    for (let last = first, each = this.#line.after(first); each; each = this.#line.after(each)) {
      const isOpening = isEntry && !approach.wait;
      if (main.has(each) || this.#owners.has(each) || (isClear(each) && !isOpening)) break;
      if (approach.wait && each.id < last.id) break;
      // A form that is accepted a second time is being corrected.
      if (each.isField && asked.has(each.at)) break;
      if (each.prompt) asked.add(each.at);
      if (each.shown && this.#startsScreen(each, approach)) break;
      main.add(each);
      last = each;
      if (this.#line.isMenu(each) && !this.#line.after(each)?.prompt) break;
      if (each.kind === "wait") approach.wait = each;
      if (each.kind === "wait" || each.shown) approach.previous = each;
    }
    // Escapes and blanks after the last words belong to whatever comes next.
    const all = [...main];
    return all.slice(0, Math.max(1, all.findLastIndex(({ shown, prompt }) => shown || prompt) + 1));
  }

  #open(main: Happening[], backdrop: Happening[], isEntry: boolean): Page {
    const firstWait = main.findIndex(({ prompt }) => prompt);
    const head = (firstWait < 0 ? main : main.slice(0, firstWait)).filter(({ shown }) => shown);
    // One statement is one screen, whoever calls it, unless the caller gives it other words.
    const signature = head
      .filter(({ shown }) => hasWords(shown))
      .map(({ at, shown }) => `${at.file}${at.line}${shown.replace(/\{\{.*?\}\}|\P{L}/gu, "")}`)
      .join();
    const isMenu = this.#line.isMenu(main.at(-1));
    let page = this.#bySignature.get(signature);
    if (!page) {
      page = { backdrop, main, head, asides: new Map(), ways: [], isMenu, isEntry };
      this.pages.push(page);
      this.#bySignature.set(signature, page);
    }
    // Full screens may share what is drawn after their opening, such as a footer.
    const owned = head[0]?.isPlaced ? head.slice(0, 1) : isMenu ? main : head;
    for (const each of owned) if (each.shown) this.#owners.set(each, page);
    if (!backdrop.some(({ shown }) => shown) && page.backdrop.some(({ shown }) => shown))
      page.backdrop = backdrop;
    this.#queue.push({ page, main });
    return page;
  }

  /** The screen that begins with this output, if one does. */
  #pageAt(first: Happening, approach: Approach, from: Page): Page | undefined {
    const { wait } = approach;
    const cleared = hasCleared(approach);
    if (this.#refused.has(first)) return undefined;
    if (!cleared && !this.#startsScreen(first, approach)) return undefined;
    const main = this.#mainFrom(first, false);
    const isReport = wait !== undefined && !isInside(wait.frame, programFrame(first.frame));
    const stays = !cleared || isReport || main.some(({ prompt }) => prompt);
    if (!stays || !main.some(({ shown }) => hasWords(shown))) {
      this.#refused.add(first);
      return undefined;
    }
    const under = !cleared && first.isPlaced ? [...from.backdrop, ...from.main] : [];
    const backdrop = [...under, ...silentIn(approach)].filter(({ prompt }) => !prompt);
    return this.#open(main, backdrop, false);
  }

  #explore(page: Page, main: Happening[]): void {
    const onMain = new Map(main.map((happening, index) => [happening, index]));
    const seen = new Map<Happening, Set<string>>();
    const pending: [Happening, Approach][] = [];
    const leave = (happening: Happening, approach: Approach): Approach => {
      const isWait = happening.kind === "wait";
      // A rule that closes a menu is written before the choice is looked at.
      const isRule =
        !approach.choice && happening.frame === approach.wait?.frame && !hasWords(happening.shown);
      const onward: Approach = isWait
        ? { previous: happening, wait: happening }
        : happening.shown
          ? { ...approach, previous: isRule ? approach.previous : happening, silence: undefined }
          : { ...approach, silence: lengthened(approach.silence, happening) };
      const index = onMain.get(happening);
      for (const { to, choice } of happening.edges)
        if (index === undefined || to !== main[index + 1])
          pending.push([to, { ...onward, choice: choice ?? onward.choice }]);
      const taken = happening.edges.find(({ to }) => to === main[(index ?? -2) + 1])?.choice;
      return { ...onward, choice: taken ?? onward.choice };
    };
    let along: Approach = {};
    for (const happening of main) {
      if (page.main !== main) page.asides.set(happening, along.wait);
      along = leave(happening, along);
    }
    const opening = main.find(({ shown }) => shown);
    for (const [via, approach] of draining(pending)) {
      const { choice, wait } = approach;
      const approaches = seen.getOrInsertComputed(via, () => new Set());
      if (approaches.size >= MOST_APPROACHES) continue;
      const key = `${hasCleared(approach)} ${choice?.wait.id} ${choice?.values.join()}`;
      if (approaches.has(key)) continue;
      approaches.add(key);
      const owner = this.#owners.get(via);
      if (onMain.has(via) && (via.shown || via.prompt) && via !== opening) continue;
      const to = owner ?? (via.shown ? this.#pageAt(via, approach, page) : undefined);
      if (to || via.kind === "exit") {
        const when =
          silentIn(approach).find((each) => each.when)?.when ?? approach.previous?.when ?? via.when;
        if (wait) page.ways.push({ to, via, choice, when });
        continue;
      }
      if (!onMain.has(via)) page.asides.getOrInsert(via, wait);
      // A pause keeps the choice that led to it.
      const count = pending.length;
      leave(via, approach);
      if (via.prompt && !this.#line.asks(via))
        for (const [, onward] of pending.slice(count)) onward.choice ??= choice;
    }
  }
}

/** The entry screen first. None when the program never waits for a person. */
export function splitIntoPages(flow: Flow): Page[] {
  return flow.counts.waits > 0 ? new Splitter(flow).pages : [];
}
