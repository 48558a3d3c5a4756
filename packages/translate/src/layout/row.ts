// One row of twelve columns.
import type { Alignment, SpecNode, Widget } from "@screens/model";
import type { Labels } from "../labels/labels.ts";
import { isBoxedField, type Ruler } from "./ruler.ts";

const COLUMNS = 12;

/** A child of a container, already translated. A merged panel brings several nodes. */
export interface Block {
  widget: Widget;
  nodes: SpecNode[];
}

/** What is known of the whole screen while one container is laid out. */
export interface Setting {
  labels: Labels;
  ruler: Ruler;
}

/** Nodes that go one below the other, and the share of the row's width that they had. */
export interface Cell {
  nodes: SpecNode[];
  share: number;
  /** A wide gap parts it from the cell before. */
  isApart?: boolean;
}

function isCommand({ component }: SpecNode): boolean {
  return component === "Button" || component === "ButtonRow";
}

export function isCommands({ nodes }: { nodes: SpecNode[] }): boolean {
  return nodes.every(isCommand);
}

export function buttonRow(nodes: SpecNode[], align?: Alignment): SpecNode {
  const children = nodes.flatMap((node) =>
    node.component === "ButtonRow" ? (node.children ?? []) : node,
  );
  return { component: "ButtonRow", align, children };
}

export function asOne(nodes: SpecNode[]): SpecNode {
  const [first] = nodes;
  if (first && nodes.length === 1) return first;
  return { component: "Column", grow: nodes.some(({ grow }) => grow), children: nodes };
}

/** Neighbouring buttons share one cell. Those that stood apart at the end keep to the far edge. */
function joinButtons(cells: Cell[]): Cell[] {
  const isButtons = (cell?: Cell): boolean => cell?.nodes.length === 1 && isCommands(cell);
  const runs: Cell[][] = [];
  cells.forEach((cell, index) => {
    if (!isButtons(cell) || !isButtons(cells[index - 1]) || cell.isApart) runs.push([]);
    runs.at(-1)?.push(cell);
  });
  return runs.map((run, index) => {
    const nodes = run.flatMap((cell) => cell.nodes);
    const share = run.reduce((sum, cell) => sum + cell.share, 0);
    const align = run[0]?.isApart && index === runs.length - 1 ? "end" : undefined;
    // A lone button would be stretched across a wide cell.
    const isWrapped = run.length > 1 || (runs.length > 1 && (align || share > 0.3));
    return { nodes: isButtons(run[0]) && isWrapped ? [buttonRow(nodes, align)] : nodes, share };
  });
}

interface Sized {
  node: SpecNode;
  wanted: number;
  least: number;
  span: number;
}

const NARROW_PANE = 250;

function sized({ nodes, share }: Cell, room: number, ruler: Ruler): Sized {
  const node = asOne(nodes);
  const column = Math.max(room, NARROW_PANE) / COLUMNS;
  // Any two things may share a row, except in a narrow pane.
  const most = room < NARROW_PANE ? COLUMNS : COLUMNS / 2;
  const least = Math.min(Math.ceil(ruler.leastWidthOf(node) / column), most) || 1;
  const wanted = share * COLUMNS;
  return { node, wanted, least, span: Math.min(COLUMNS, Math.max(least, Math.round(wanted))) };
}

/** Brings the spans to twelve at most, and to twelve exactly where the legacy filled the row. */
function balance(cells: Sized[]): void {
  const total = (key: "span" | "wanted"): number => cells.reduce((sum, cell) => sum + cell[key], 0);
  const byExcess = (): Sized[] => cells.toSorted((a, b) => b.span - b.wanted - (a.span - a.wanted));
  for (let over = total("span") - COLUMNS; over > 0; over--) {
    const widest = byExcess().find(({ span, least }) => span > least);
    if (widest) widest.span--;
  }
  if (total("wanted") < COLUMNS - 1.5) return;
  for (let under = COLUMNS - total("span"); under > 0; under--) {
    const narrowest = byExcess().at(-1);
    // What no cell is owed goes to the last, so that the others stay in line with the next row's.
    const taker = total("wanted") > total("span") + 0.5 ? narrowest : cells.at(-1);
    if (taker) taker.span++;
  }
}

/** Lays cells side by side, in what was `width` pixels. Those that do not fit go on in a further row. */
export function row(cells: Cell[], width: number, ruler: Ruler, align?: Alignment): SpecNode[] {
  const joined = joinButtons(cells);
  const [first] = joined;
  if (!first) return [];
  if (joined.length === 1) {
    const [node] = first.nodes;
    if (!node || first.nodes.length > 1) return first.nodes;
    if (isCommand(node)) return [buttonRow([node], align ?? node.align)];
    if (!isBoxedField(node) || first.share > 0.7) return [node];
  }

  const lines: Sized[][] = [];
  let taken = COLUMNS;
  for (const cell of joined.map((each) => sized(each, ruler.roomFor(width), ruler))) {
    if (taken + cell.least > COLUMNS) {
      lines.push([]);
      taken = 0;
    }
    lines.at(-1)?.push(cell);
    taken += cell.least;
  }
  return lines.map((line) => {
    balance(line);
    const children = line.map(({ node, span }) => ({ ...node, span }));
    return { component: "Row", grow: children.some(({ grow }) => grow), children };
  });
}
