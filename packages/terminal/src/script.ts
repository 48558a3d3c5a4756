import type { Spec, TerminalStep } from "@screens/model";
import { type Grid, widthOf } from "./cell.ts";
import { MOST_COLUMNS, Terminal } from "./terminal.ts";

/** What a screen writes and waits for, whether a reader found it or a spec says it. */
export interface Script {
  steps: readonly (
    | { kind: "output"; bytes: string }
    | Pick<Extract<TerminalStep, { kind: "prompt" }>, "kind" | "waitsFor">
  )[];
  /** Enter moves to a new line only where the screen scrolls. */
  parity: "bytes" | "cells";
  /** The cells that each placeholder takes, where that is known. */
  widths: ReadonlyMap<string, number | undefined>;
}

/** What the `tag` of a cell is an index of. */
export interface Stroke {
  step: number;
  placeholder?: string;
}

export interface Painting {
  grid: Grid;
  strokes: Stroke[];
  cursor: { row: number; column: number };
  /** Nothing was written above this row since the last wait. */
  topWritten: number;
}

/**
 * Paints a script on a grid of 80×24 or more. A placeholder shows as its name, cut or filled to its
 * width. `atPrompt` sees the grid at each wait, and stops the painting by returning false.
 */
export function paint(
  { steps, parity, widths }: Script,
  atPrompt?: (painting: Painting, step: number) => boolean,
): Painting {
  const terminal = new Terminal({ grows: true });
  const strokes: Stroke[] = [];
  const now = (): Painting => {
    const { grid, row, column, topWritten } = terminal;
    return { grid, strokes, cursor: { row, column }, topWritten };
  };
  for (const [step, action] of steps.entries()) {
    if (action.kind === "prompt") {
      if (atPrompt?.(now(), step) === false) break;
      terminal.topWritten = Infinity;
      if (parity === "bytes" && action.waitsFor === "line") terminal.write("\n");
      continue;
    }
    for (const [index, piece] of action.bytes.split(/\{\{([^{}]+)\}\}/).entries()) {
      const isPlaceholder = index % 2 === 1 && widths.has(piece);
      terminal.tag = strokes.push(isPlaceholder ? { step, placeholder: piece } : { step }) - 1;
      const width = Math.min(widths.get(piece) ?? widthOf(piece), MOST_COLUMNS);
      if (isPlaceholder) terminal.write(piece.padEnd(width, "·").slice(0, width));
      else terminal.write(index % 2 === 1 ? `{{${piece}}}` : piece);
    }
  }
  return now();
}

/** The lines, then each prompt's bytes and its wait. */
export function scriptOfSpec(spec: Extract<Spec, { "spec.kind": "ansi-byte-stream" }>): Script {
  const interpolations = Object.entries(spec["spec.interpolations"] ?? {});
  return {
    parity: spec["spec.parity"],
    widths: new Map(interpolations.map(([name, { max_width }]) => [name, max_width])),
    steps: [
      ...spec["spec.lines"].map(({ bytes }) => ({ kind: "output", bytes }) as const),
      ...(spec["spec.input_prompts"] ?? []).flatMap(({ prompt_bytes, kind }) => [
        { kind: "output", bytes: prompt_bytes } as const,
        { kind: "prompt", waitsFor: kind } as const,
      ]),
      ...(spec["spec.closing_lines"] ?? []).map(
        ({ bytes }) => ({ kind: "output", bytes }) as const,
      ),
    ],
  };
}

export function scriptOfScreen(
  { steps, parity }: { steps: TerminalStep[]; parity: Script["parity"] },
  interpolations: Record<string, { width?: number | undefined }>,
): Script {
  const widths = new Map(Object.entries(interpolations).map(([name, { width }]) => [name, width]));
  return { steps, parity, widths };
}
