const CONFLICT =
  /^<{7}(?: .*)?\n([\s\S]*?)(?:^\|{7}(?: .*)?\n[\s\S]*?)?^={7}\n([\s\S]*?)^>{7}(?: .*)?(?:\n|$)/gm;

export function hasConflict(text: string): boolean {
  return text.includes("<<<<<<<") && text.search(CONFLICT) >= 0;
}

/** A file that holds git conflict markers, as each branch had it, and with both branches' lines. */
export function sidesOf(text: string): { ours: string; theirs: string; both: string } {
  return {
    ours: text.replace(CONFLICT, "$1"),
    theirs: text.replace(CONFLICT, "$2"),
    both: text.replace(CONFLICT, (_, ours: string, theirs: string) => {
      const known = new Set(ours.split("\n"));
      const added = theirs.split("\n").filter((line) => line !== "" && !known.has(line));
      return ours + added.map((line) => `${line}\n`).join("");
    }),
  };
}
