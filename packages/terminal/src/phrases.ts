// Reads a painted screen as a person does: phrases, frames, and places to type.
import { kebabCase, tally } from "@screens/model";
import type { Cell, Grid, Pen } from "./cell.ts";
import { type Painting, paint, type Script, scriptOfScreen } from "./script.ts";

export interface Patch {
  /** Unique on its screen, and made of its words, so that it outlives moved lines. */
  id: string;
  kind: "phrase" | "field" | "frame";
  row: number;
  column: number;
  rows: number;
  columns: number;
  /** With `{{name}}` for each placeholder. */
  text: string;
  pen: Pen;
  /** The step that wrote it, or that waits in it. */
  step: number;
  /** It is painted later, over a part of an earlier patch. */
  covers: boolean;
}

type Found = Omit<Patch, "id" | "covers">;

const LINE = /[\u2500-\u257f|]/;
const ORNAMENT = /^[\s=*#~_+-]{2,}|^[*#] |[\s=*#~_+-]{2,}$| [*#]$/g;
const WORD = /[\p{L}\p{N}]/u;
/** This many blanks part two phrases. */
const GAP = 3;

function framesIn(grid: Grid, { strokes }: Painting): Found[] {
  const is = (row: number, column: number, corners: string): boolean =>
    corners.includes(grid[row]?.[column]?.text || " ");
  return grid.flatMap((cells, row) =>
    cells.flatMap(({ pen, tag = 0 }, column) => {
      if (!is(row, column, "┌╔╭┏+") || !is(row, column + 1, "─═━-= ")) return [];
      const right = cells.findIndex((_, at) => at > column && is(row, at, "┐╗╮┓+"));
      let bottom = row + 1;
      while (is(bottom, column, "│║┃|├╠╟")) bottom++;
      if (right < 0 || bottom === row + 1 || !is(bottom, column, "└╚╰┗+")) return [];
      const size = { rows: bottom - row + 1, columns: right - column + 1 };
      return { kind: "frame", row, column, ...size, text: "", pen, step: strokes[tag]?.step ?? 0 };
    }),
  );
}

function phrasesIn(
  cells: readonly Cell[],
  row: number,
  { strokes }: Painting,
  since: number,
): Found[] {
  const found: Found[] = [];
  let open: Found | undefined;
  let blanks = 0;
  for (const [column, { text, pen, tag }] of cells.entries()) {
    // Most of a screen was never written to.
    if (tag === undefined && text === " ") {
      blanks++;
      continue;
    }
    const { step = -1, placeholder } = strokes[tag ?? -1] ?? {};
    const isBlank = step < since || (!placeholder && text === " ");
    if (!placeholder && LINE.test(text)) open = undefined;
    else if (isBlank) blanks++;
    else {
      const startsElsewhere = blanks > 1 && step !== open?.step;
      if (!open || blanks >= GAP || startsElsewhere) {
        open = { kind: "phrase", row, column, rows: 1, columns: 0, text: "", pen, step };
        found.push(open);
      } else open.text += " ".repeat(blanks);
      if (!placeholder) open.text += text;
      else if (cells[column - 1]?.tag !== tag) open.text += `{{${placeholder}}}`;
      open.columns = column - open.column + 1;
      blanks = 0;
    }
  }
  return found
    .map((phrase) => ({ ...phrase, text: phrase.text.replace(ORNAMENT, "").trim() }))
    .filter(({ text }) => WORD.test(text));
}

/** `lengthOf` gives the cells that the answer to a prompt takes. */
function patchesOf(script: Script, lengthOf: (step: number) => number): Patch[] {
  const patches: Patch[] = [];
  const counts = new Map<string, number>();
  const byRow = new Map<number, Patch[]>();
  const add = (found: Found, since: number): void => {
    const { kind, row, column, columns, text } = found;
    const neighbours = byRow.get(row) ?? [];
    const under = neighbours.filter(
      (old) =>
        old.kind === kind && old.column < column + columns && column < old.column + old.columns,
    );
    if (under.some((old) => old.text === text && old.column === column)) return;
    const name = (kind === "phrase" && kebabCase(text).split("-").slice(0, 5).join("-")) || kind;
    const count = tally(counts, name);
    const patch = {
      ...found,
      id: count > 1 ? `${name}#${count}` : name,
      covers: since > 0 && under.length > 0,
    };
    patches.push(patch);
    byRow.set(row, [...neighbours, patch]);
  };
  let since = 0;
  const read = (painting: Painting, until: number): boolean => {
    const { grid, topWritten } = painting;
    if (
      script.steps
        .slice(since, until)
        .some((step) => "bytes" in step && !/^\x1b\[[\d;]*H$/.test(step.bytes))
    ) {
      const written = grid.slice(topWritten);
      if (
        written.some((cells) =>
          cells.some(({ text }) => text === "+" || (text !== " " && LINE.test(text))),
        )
      )
        for (const frame of framesIn(grid, painting)) add(frame, since);
      for (const [index, cells] of written.entries())
        for (const phrase of phrasesIn(cells, topWritten + index, painting, since))
          add(phrase, since);
    }
    const columns = lengthOf(until);
    if (columns > 0)
      add(
        { kind: "field", ...painting.cursor, rows: 1, columns, text: "", pen: {}, step: until },
        since,
      );
    since = until;
    return true;
  };
  read(paint(script, read), script.steps.length);
  return patches;
}

const USUAL_ANSWER = 12;

/** The patches of a screen as a reader found it. A pause has no field. */
export function patchesOfScreen(
  ...[body, interpolations]: Parameters<typeof scriptOfScreen>
): Patch[] {
  return patchesOf(scriptOfScreen(body, interpolations), (index) => {
    const step = body.steps[index];
    if (step?.kind !== "prompt" || step.waitsFor !== "line" || !step.captures) return 0;
    return step.constraints?.maxLength ?? USUAL_ANSWER;
  });
}
