// One row of twelve columns.
import type { Alignment, SpecNode, Widget } from "@screens/model";

const COLUMNS = 12;

/** A child of a container, already translated. A merged panel brings several nodes. */
export interface Block {
  widget: Widget;
  nodes: SpecNode[];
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

function isBoxedField({ component, input, options }: SpecNode): boolean {
  const isTick = input === "checkbox" || input === "switch" || (input === "radio" && !options);
  return component === "FormField" && !isTick;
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

const LETTER_WIDTH = 7;
const NARROW_PANE = 220;

/** The pixels that a node needs on a modern page before its words break or its box is useless. */
function leastWidth(node: SpecNode): number {
  const { component, variant, input, label, text, children = [] } = node;
  const words = Math.min((label ?? text ?? "").trim().length, 20) * LETTER_WIDTH;
  switch (component) {
    case "FormField":
      if (!isBoxedField(node)) return words + 32;
      return Math.max(words + 8, input === "text" || input === "number" ? 64 : 104);
    case "Button":
      return variant === "icon" ? 40 : words + 32;
    case "ButtonRow":
    case "Toolbar":
      return Math.min(
        children.reduce((sum, child) => sum + leastWidth(child), 0),
        400,
      );
    case "Text":
    case "Link":
      return words + 8;
    case "Image":
    case "Divider":
      return 32;
    default:
      return 160;
  }
}

/** `width` is the row's, in the legacy's pixels. A modern page gives it somewhat more. */
function sized({ nodes, share }: Cell, width: number): Sized {
  const node = asOne(nodes);
  const column = Math.max(width * 1.15, NARROW_PANE) / COLUMNS;
  // Any two things may share a row, except in a narrow pane.
  const most = width < NARROW_PANE ? COLUMNS : COLUMNS / 2;
  const least = Math.min(Math.ceil(leastWidth(node) / column), most) || 1;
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
    if (narrowest) narrowest.span++;
  }
}

/** Lays cells side by side. Those that do not fit go on in a further row. */
export function row(cells: Cell[], width: number, align?: Alignment): SpecNode[] {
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
  for (const cell of joined.map((each) => sized(each, width))) {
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
