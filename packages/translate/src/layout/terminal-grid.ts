// Lowers a terminal screen to widgets at coordinates, which the layout code treats like any form's.
import {
  catalogReference,
  type LegacyScreen,
  type TerminalBody,
  type Transition,
  type Widget,
} from "@screens/model";
import { menuOptionIn, type Patch, patchesOfScreen } from "@screens/terminal";
import { answersAcrossBlankRows, withoutFieldContents } from "./terminal-prompts.ts";

/** The pixels of a cell. A row is as high as a field, with room between two. */
const CELL = { width: 9, height: 28, filled: 22 };
const WIDEST_FIELD = 40;
const PAUSE = /^(dummy|.*-dummy.*|.*(pause|enter|continue|wait).*)$/i;

function encloses(frame: Patch, { row, column }: Patch): boolean {
  const [down, across] = [row - frame.row, column - frame.column];
  return down >= 0 && down < frame.rows && across > 0 && across < frame.columns;
}

/** Gives the later patches that cover others rows of their own, under everything else. */
function uncovered(patches: Patch[]): Patch[] {
  let next = Math.max(0, ...patches.map(({ row, rows }) => row + rows));
  return patches.map((patch) => (patch.covers ? { ...patch, row: next++ } : patch));
}

class Lowering {
  readonly transitions: Transition[];
  readonly ids = new Map<string, string>();
  readonly #patches: Patch[];
  readonly #rows: Map<number, Patch[]>;
  readonly #answers: Map<Patch, Patch>;
  readonly #keys: Map<string, string>;
  /** The options of menus, each with its key and the step that takes it. */
  readonly #options = new Map<Patch, { key: string; step: number }>();

  constructor(
    readonly screen: LegacyScreen,
    readonly body: TerminalBody,
  ) {
    this.#patches = withoutFieldContents(uncovered(patchesOfScreen(body, screen.interpolations)));
    this.#rows = Map.groupBy(this.#patches, ({ row }) => row);
    this.#answers = answersAcrossBlankRows(this.#rows);
    this.#keys = new Map(Object.entries(screen.catalog).map(([key, { text }]) => [text, key]));
    this.transitions = [...screen.transitions];
    const prompts = [...body.steps.entries()].filter(([, { kind }]) => kind === "prompt");
    for (const [prompt, [step]] of prompts.entries())
      this.#findMenu(prompt, prompts[prompt - 1]?.[0] ?? -1, step);
  }

  /** The keyed lines before a prompt are navigation where some of them lead to other screens. */
  #findMenu(prompt: number, from: number, step: number): void {
    const options = this.#patches.flatMap((patch) => {
      const key =
        patch.kind === "phrase" &&
        patch.step > from &&
        patch.step < step &&
        menuOptionIn(patch.text);
      return key ? { patch, key } : [];
    });
    const ways = this.screen.transitions.filter(
      ({ answer, to }) => answer?.prompt === prompt && to !== this.screen.key,
    );
    if (options.length < 2 || (ways.length < 2 && this.screen.kind !== "menu")) return;
    for (const { patch, key } of options) {
      this.#options.set(patch, { key, step });
      const isKey = (value: string): boolean =>
        value.toUpperCase() === key.toUpperCase() || Number(value) === Number(key);
      const taken = ways.filter(({ answer }) => answer?.values.some(isKey));
      const way = taken.find(({ kind }) => kind !== "exit") ?? taken[0];
      if (!way) continue;
      const index = this.transitions.indexOf(way);
      this.transitions.splice(index, index < 0 ? 0 : 1, {
        ...way,
        control: patch.id,
        when: undefined,
      });
    }
  }

  #worded(text: string): string {
    const key = this.#keys.get(text);
    return key ? catalogReference(key) : text;
  }

  #widgetOf(patch: Patch, origin: Patch | undefined): Widget[] {
    const { id, kind, row, column, rows, columns, text } = patch;
    const step = this.body.steps[patch.step];
    const neighbours = this.#rows.get(row) ?? [];
    // The cells of a table reach to the next one, so that the columns of its rows agree.
    const [next] = neighbours
      .filter((each) => each.column > column)
      .sort((a, b) => a.column - b.column);
    const isCell = kind === "phrase" && next?.kind === "phrase";
    const across = isCell ? next.column - column - 1 : columns;
    const bounds = {
      x: (column - (origin?.column ?? 0)) * CELL.width,
      y: (row - (origin?.row ?? 0)) * CELL.height,
      width: (kind === "field" ? Math.min(columns, WIDEST_FIELD) : across) * CELL.width,
      height: (rows - 1) * CELL.height + CELL.filled,
    };
    const common = { id, legacyClass: kind, at: step?.at ?? this.screen.at, bounds };
    if (kind === "frame") {
      const inside = this.#patches.filter((each) => this.#frameOf(each) === patch);
      const caption = inside.find((each) => each.row === row && each.kind === "phrase");
      const children = inside
        .filter((each) => each !== caption)
        .flatMap((each) => this.#widgetOf(each, patch));
      return [{ ...common, role: "group", text: caption && this.#worded(caption.text), children }];
    }
    if (step?.kind === "prompt") {
      const { captures = "", input, constraints, valid } = step;
      const isMenu = [...this.#options.values()].some((option) => option.step === patch.step);
      if (isMenu || (PAUSE.test(captures) && !valid)) return [];
      this.ids.set(captures, id);
      return [
        {
          ...common,
          role: "textField",
          binding: captures,
          input,
          constraints,
          tabOrder: patch.step,
        },
      ];
    }
    const option = this.#options.get(patch);
    if (option)
      return [{ ...common, role: "button", text: this.#worded(text), shortcut: option.key }];
    if (this.#isTitle(patch)) return [];
    const labelFor = this.#answers.get(patch)?.id;
    return [{ ...common, role: "label", text: this.#worded(text), labelFor }];
  }

  #isTitle(patch: Patch): boolean {
    const asks =
      this.#answers.has(patch) || this.#rows.get(patch.row)?.some(({ kind }) => kind === "field");
    return patch.text === this.screen.title && !asks;
  }

  #drawnFrames: Patch[] | undefined;
  readonly #frames = new Map<Patch, Patch | undefined>();

  #frameOf(patch: Patch): Patch | undefined {
    const frames = (this.#drawnFrames ??= this.#patches.filter(({ kind }) => kind === "frame"));
    return this.#frames.getOrInsertComputed(patch, () =>
      frames.findLast((frame) => frame !== patch && encloses(frame, patch)),
    );
  }

  root(): Widget {
    const { screen, body } = this;
    const children = this.#patches
      .filter((patch) => !this.#frameOf(patch))
      .flatMap((patch) => this.#widgetOf(patch, undefined));
    const isShown = this.#patches.some((patch) => this.#isTitle(patch));
    const height = Math.max(0, ...this.#patches.map(({ row, rows }) => row + rows)) * CELL.height;
    const bounds = { x: 0, y: 0, width: body.columns * CELL.width, height };
    const text = isShown && screen.title ? this.#worded(screen.title) : undefined;
    return {
      id: "#screen",
      role: "window",
      legacyClass: "terminal",
      at: screen.at,
      text,
      bounds,
      children,
    };
  }
}

/** A terminal screen with widgets for a body. Any other screen is returned as it is. */
export function lowerTerminal(screen: LegacyScreen): LegacyScreen {
  if (screen.body.kind !== "terminal") return screen;
  const lowering = new Lowering(screen, screen.body);
  const root = lowering.root();
  return {
    ...screen,
    title: root.text,
    body: { kind: "widgets", root },
    transitions: lowering.transitions,
    validations: screen.validations.map((check) => ({
      ...check,
      field: lowering.ids.get(check.field ?? "") ?? check.field,
    })),
  };
}
