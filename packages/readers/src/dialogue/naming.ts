import { kebabCase, tally } from "@screens/model";
import { menuOptionIn } from "@screens/terminal";
import type { Frame, Happening, Routine } from "./flow.ts";
import type { Page } from "./split.ts";
import { hasWords } from "./wording.ts";

export interface Naming {
  name: string;
  title: string | undefined;
  /** Its first output that is not a helper's. */
  own: Happening;
  frame: Frame;
}

const UNDECORATED = /[^\s=*#|+~_<>\u2500-\u259f-](?:[^]*[^\s=*#|+~_<>\u2500-\u259f-])?/;
const NAME_WORDS = 5;

function headingsOf({ head, main }: Page): string[] {
  const cleared = main.findLastIndex(({ kind }) => kind === "clear");
  const standing = new Set(main.slice(cleared + 1));
  const lines = head.filter((each) => standing.has(each)).flatMap(({ shown }) => shown.split("\n"));
  return lines
    .filter((line) => hasWords(line) && !menuOptionIn(line))
    .flatMap((line) => line.split(/\s{3,}/))
    .map((line) => UNDECORATED.exec(line)?.[0] ?? "")
    .filter(hasWords);
}

function framesOf({ frame }: Happening): Frame[] {
  const frames: Frame[] = [];
  for (let each: Frame | undefined = frame; each; each = each.caller) frames.push(each);
  return frames;
}

function listsHolding<Key>(lists: Key[][]): Map<Key, number> {
  const counts = new Map<Key, number>();
  for (const key of lists.flatMap((list) => [...new Set(list)])) tally(counts, key);
  return counts;
}

/**
 * A screen is named after the routine that draws it and no other screen, or after its program if it
 * is that program's first. Failing both, it is named after its heading.
 */
export function namePages(pages: readonly Page[]): Map<Page, Naming> {
  const drawn = ({ main, head }: Page): Happening[] => [
    ...head.filter(({ shown }) => hasWords(shown)),
    ...main.filter(({ prompt }) => prompt).slice(0, 1),
  ];
  const users = listsHolding<Routine>(
    pages.map((page) => drawn(page).map(({ frame }) => frame.routine)),
  );
  const lines = listsHolding(pages.map((page) => drawn(page).map(({ at }) => at)));
  const headings = listsHolding(pages.map(headingsOf));
  const programs = new Set<string | undefined>([undefined]);
  const namings = new Map<Page, Naming>();
  for (const page of pages) {
    const happenings = drawn(page);
    const unique = happenings.find(({ frame }) => users.get(frame.routine) === 1);
    const own = unique ?? happenings.at(-1) ?? page.main[0];
    if (!own) continue;
    // A routine that only draws a banner is named for that, so its caller's words come first.
    const callers = framesOf(own).slice(1);
    const isBanner = !page.main.some(({ frame, prompt }) => prompt && frame === own.frame);
    const inCaller = happenings.find(
      ({ frame, shown }) => shown && callers.includes(frame) && users.get(frame.routine) === 1,
    );
    const { frame } = (isBanner && inCaller) || own;
    const all = headingsOf(page);
    const isCommon = (line: string): boolean =>
      (headings.get(line) ?? 0) > Math.max(2, pages.length / 3);
    const title = all.find((line) => !isCommon(line) && !/[:?>]$|\{\{/.test(line)) ?? all[0];
    const words = kebabCase(title?.replace(/\{\{.*?\}\}/g, "") ?? "").split("-");
    const { name, program } = frame.routine;
    const local = (unique && name) || words.slice(0, NAME_WORDS).join("-") || name;
    const isFirst = !programs.has(program);
    programs.add(program);
    const first =
      happenings.find((each) => each.frame === frame && lines.get(each.at) === 1) ?? own;
    namings.set(page, { name: isFirst && program ? program : local, title, own: first, frame });
  }
  for (const same of Map.groupBy(namings.values(), ({ name }) => name.toLowerCase()).values()) {
    const counts = new Map<string, number>();
    for (const naming of same.length > 1 ? same : []) {
      const { program } = naming.frame.routine;
      const name = program && program !== naming.name ? `${program}-${naming.name}` : naming.name;
      const count = tally(counts, name);
      naming.name = count > 1 ? `${name}-${count}` : name;
    }
  }
  return namings;
}
