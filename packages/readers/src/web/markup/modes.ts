// Just enough of HTML's syntax to know where a branch of server code falls.

export const VOID = new Set(
  "area base br col embed frame hr img input link meta param source track wbr".split(" "),
);
const TAG = /<(\/?)([a-z][\w-]*)(?![\w-])[^<>]*>/gi;
const RAW = /^<(script|style|textarea|title)\b/i;

/** The elements that a stretch of markup leaves open. */
export function imbalanceOf(markup: string): string[] {
  const open: string[] = [];
  for (const [, slash, written = ""] of markup.matchAll(TAG)) {
    const name = written.toLowerCase();
    const at = slash ? open.lastIndexOf(name) : -1;
    if (at >= 0) open.length = at;
    else if (!slash && !VOID.has(name)) open.push(name);
  }
  return open;
}

/** Follows a text piece by piece. */
export class Modes {
  mode: "text" | "tag" | "script" | "raw" = "text";
  /** What has been read of the tag that is open. */
  openTag = "";
  #quote = "";
  #closer = "";

  read(piece: string): void {
    for (let at = 0; at < piece.length;)
      at =
        this.mode === "text"
          ? this.#text(piece, at)
          : this.mode === "tag"
            ? this.#tag(piece, at)
            : this.#raw(piece, at);
  }

  #text(piece: string, from: number): number {
    const at = piece.indexOf("<", from);
    if (at < 0) return piece.length;
    if (piece.startsWith("<!--", at)) [this.mode, this.#closer] = ["raw", "-->"];
    else if (/[a-z]/i.test(piece[at + 1] ?? "")) [this.mode, this.openTag] = ["tag", "<"];
    return at + 1;
  }

  #tag(piece: string, from: number): number {
    let at = from;
    for (; at < piece.length && (this.#quote || piece[at] !== ">"); at++) {
      const character = piece[at];
      if (character === this.#quote) this.#quote = "";
      else if (
        !this.#quote &&
        (character === '"' || character === "'") &&
        (at > from ? piece[at - 1] : this.openTag.at(-1)) === "="
      )
        this.#quote = character;
    }
    this.openTag += piece.slice(from, at);
    if (at === piece.length) return at;
    const raw = RAW.exec(this.openTag)?.[1]?.toLowerCase();
    [this.mode, this.#closer] = [raw === "script" ? raw : raw ? "raw" : "text", `</${raw}`];
    return at + 1;
  }

  #raw(piece: string, from: number): number {
    const closer = new RegExp(this.#closer, "gi");
    closer.lastIndex = from;
    if (!closer.test(piece)) return piece.length;
    this.mode = "text";
    return closer.lastIndex;
  }
}
