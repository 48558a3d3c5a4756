import { posix } from "node:path";
import table from "@screens/references/web-files.json";
import * as z from "zod";

const Pattern = z.string().transform((source) => new RegExp(source, "i"));

/** What a path says of a file: `references/web-files.json`. */
export const PATHS = z
  .object({
    library: Pattern,
    fragments: Pattern,
    documents: Pattern,
    language: Pattern,
    english: Pattern,
    webRoot: Pattern,
    entry: Pattern,
  })
  .parse(table);

export function sharedStart(left: string, right: string): number {
  const [first, second] = [left.split("/"), right.split("/")];
  const differs = first.findIndex((segment, index) => segment !== second[index]);
  return differs < 0 ? first.length : differs;
}

export function best<Item>(
  items: readonly Item[],
  score: (item: Item) => number,
): Item | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(scores.reduce((most, each) => Math.max(most, each), -Infinity))];
}

/** How near a file is to another: a folder in common counts, and so does a word of its folder. */
export function nearness(file: string, from: string): number {
  const folders = posix.dirname(from).toLowerCase().split("/");
  const own = posix.dirname(file).toLowerCase().split("/");
  const strays = own.filter(
    (folder) => /^(admin|install|setup)/.test(folder) && !folders.includes(folder),
  ).length;
  return (
    4 * sharedStart(file, from) +
    2 * own.filter((folder) => folders.includes(folder)).length -
    3 * strays -
    own.length / 100
  );
}

export function likeliest(files: readonly string[], from: string): string | undefined {
  return best(files, (file) => nearness(file, from));
}

export function stemOf(file: string): string {
  return posix.parse(file).name;
}
