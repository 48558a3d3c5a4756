import type { Location } from "@screens/model";
import { type Picture, parsePicture } from "./picture.ts";
import { Cursor, cutAt, type Token } from "./tokens.ts";
import { WORDS } from "./words.ts";

export interface Item {
  /** As written; empty for a filler. */
  name: string;
  level: number;
  at: Location;
  section: string;
  parent: Item | undefined;
  children: Item[];
  /** All that follows its name. */
  clauses: Token[];
  /** What follows VALUE. */
  value: Token[] | undefined;
  picture: Picture | undefined;
  redefines: Item | undefined;
  occurs: number | undefined;
  flags: ReadonlySet<string>;
  /** Its storage: the number of a record, and the place of its first occurrence there. */
  record: number;
  offset: number;
  size: number;
}

/** A longer table keeps only its first entries: the rest are unknown. */
const TABLE_BYTES = 8192;
const FEWEST_ENTRIES = 12;
const LARGEST_RECORD = 1_000_000;

export class DataDivision {
  readonly records: Item[] = [];
  /** The records of each file. */
  readonly files = new Map<string, Item[]>();
  readonly #byName = new Map<string, Item[]>();
  readonly #constants = new Map<string, string>();

  constructor(
    tokens: readonly Token[],
    readonly point: string,
  ) {
    let section = "";
    let file: Item[] = [];
    let last: Item | undefined;
    for (const entry of cutAt(tokens, ".").flatMap(atMissingPeriods)) {
      const [first, second] = entry;
      if (second?.key === "SECTION") [section, file] = [first?.key ?? "", []];
      else if (first?.key === "FD" || first?.key === "SD")
        this.files.set(second?.key ?? "", (file = []));
      else if (first?.kind === "number") {
        const item = this.#add(first, entry.slice(1), section, last);
        if (item.level !== 88 && item.level !== 78) last = item;
        if (item.parent || section !== "FILE") continue;
        item.redefines ??= file[0];
        file.push(item);
      }
    }
    for (const [index, record] of this.records.entries())
      layOut(record, record.redefines?.record ?? index, 0);
  }

  /** The item that `A OF B OF C` names. */
  find(key: string, qualifiers: readonly string[] = []): Item | undefined {
    const namesakes = this.#byName.get(key) ?? [];
    const isUnder = (item: Item | undefined, name: string): boolean =>
      item !== undefined && (item.name.toUpperCase() === name || isUnder(item.parent, name));
    if (namesakes.length < 2) return namesakes[0];
    return (
      namesakes.find((item) => qualifiers.every((name) => isUnder(item, name))) ?? namesakes[0]
    );
  }

  #add(head: Token, rest: Token[], section: string, last: Item | undefined): Item {
    const [named] = rest;
    const isClause = (key: string): boolean =>
      WORDS.clauses.has(key) || (section === "SCREEN" && WORDS.screenClauses.has(key));
    const hasName = named?.kind === "word" && !isClause(named.key);
    const clauses = hasName ? rest.slice(1) : rest;
    const keys = clauses.map(({ key }) => key);
    const after = (...words: string[]): Token[] | undefined => {
      const at = keys.findIndex((key) => words.includes(key));
      const cursor = new Cursor(clauses.slice(at + 1));
      cursor.skip("IS", "ARE", "AS", "GLOBAL", "BY");
      return at < 0 ? undefined : cursor.until(() => false);
    };
    const level = keys.includes("CONSTANT") ? 78 : Number(head.key);
    let parent = [1, 66, 77, 78].includes(level) ? undefined : last;
    while (parent && level !== 88 && parent.level >= level) parent = parent.parent;
    const constant = (key: string): string => this.#constants.get(key) ?? key;
    const picture =
      clauses.find(({ kind }) => kind === "picture")?.key.replace(/(?<=\()[^)]+/g, constant) ??
      keys.map((key) => WORDS.usages.get(key)).find((usage) => usage);
    const [least, to, most] = after("OCCURS") ?? [];
    const count = to?.key === "TO" ? most : least;
    const bare = section === "SCREEN" && clauses.findIndex(({ kind }) => kind === "string");
    const redefined = after("REDEFINES", "RENAMES")?.[0]?.key ?? "";
    const item: Item = {
      name: hasName && named.key !== "FILLER" ? named.text : "",
      level,
      at: head.at,
      section,
      parent,
      children: [],
      clauses,
      value: after("VALUE", "VALUES", "CONSTANT") ?? (bare === 0 ? clauses : undefined),
      picture: picture ? parsePicture(picture, this.point) : undefined,
      redefines: this.#byName.get(redefined)?.at(-1),
      occurs: count && (Math.max(0, Math.trunc(Number(constant(count.key)))) || FEWEST_ENTRIES),
      flags: new Set(keys),
      record: 0,
      offset: 0,
      size: 0,
    };
    const key = item.name.toUpperCase();
    if (level === 78) this.#constants.set(key, item.value?.[0]?.key ?? "");
    else if (level !== 88) (parent?.children ?? this.records).push(item);
    if (key) this.#byName.getOrInsert(key, []).push(item);
    for (const index of after("INDEXED") ?? []) {
      if (isClause(index.key)) break;
      const usage = { ...index, key: "INDEX" };
      this.#add({ ...head, key: "77" }, [index, usage], "WORKING-STORAGE", undefined);
    }
    return item;
  }
}

/** Code that does not compile: an entry without its period ends where a line starts with a level. */
function atMissingPeriods(entry: Token[]): Token[][] {
  const parts: Token[][] = [[]];
  for (const [index, token] of entry.entries()) {
    const [before, next] = [entry[index - 1], entry[index + 1]];
    const startsLine = before && before.at !== token.at && next?.at === token.at;
    const isBreak = next?.key === "SECTION" || ["END-EXEC", "SECTION"].includes(before?.key ?? "");
    const follows = before?.kind === "picture" || before?.kind === "string";
    if ((startsLine && follows && /^\d\d$/.test(token.key)) || isBreak) parts.push([]);
    parts.at(-1)?.push(token);
  }
  return parts;
}

function layOut(item: Item, record: number, offset: number): void {
  Object.assign(item, { record, offset });
  let end = offset + (item.children.length > 0 ? 0 : (item.picture?.symbols.length ?? 0));
  for (const child of item.children) {
    layOut(child, record, child.redefines?.offset ?? end);
    end = Math.max(end, child.offset + child.size * (child.occurs ?? 1));
  }
  item.size = Math.min(end - offset, LARGEST_RECORD);
  if (item.children.length > 0) item.picture = undefined;
  const fitting = Math.max(FEWEST_ENTRIES, Math.floor(TABLE_BYTES / item.size));
  item.occurs &&= Math.min(item.occurs, fitting, Math.ceil(LARGEST_RECORD / item.size));
}
