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

function asOne(nodes: SpecNode[]): SpecNode {
  const [first] = nodes;
  if (first && nodes.length === 1) return first;
  return { component: "Column", grow: nodes.some(({ grow }) => grow), children: nodes };
}

function isBoxedField({ component, input, options }: SpecNode): boolean {
  const isTick = input === "checkbox" || input === "switch" || (input === "radio" && !options);
  return component === "FormField" && !isTick;
}

/** Neighbouring buttons share one cell. */
function joinButtons(cells: Cell[]): Cell[] {
  const joined: Cell[] = [];
  for (const cell of cells) {
    const last = joined.at(-1);
    const [before, node] = [last?.nodes[0], cell.nodes[0]];
    const isOneLine = cell.nodes.length === 1 && last?.nodes.length === 1;
    if (last && before && node && isOneLine && isCommand(before) && isCommand(node)) {
      last.nodes = [buttonRow([before, node])];
      last.share += cell.share;
    } else joined.push({ ...cell });
  }
  return joined;
}

interface Sized {
  node: SpecNode;
  wanted: number;
  least: number;
  span: number;
}

/** `width` is the row's, in the legacy's pixels: it says how many columns a label needs. */
function sized({ nodes, share }: Cell, width: number): Sized {
  const node = asOne(nodes);
  const caption = node.component === "FormField" || node.component === "Button" ? node.label : "";
  const room = Math.ceil((Math.min(caption?.length ?? 0, 24) * 5 * COLUMNS) / Math.max(width, 320));
  const least = Math.max(isBoxedField(node) && width < 900 ? 2 : 1, Math.min(room, 4));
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
