// Labels in a grid.
import { isField, type Widget } from "@screens/model";
import {
  type Candidate,
  canLabel,
  hasText,
  isHeading,
  isName,
  isTicked,
  LAST_RESORT,
  leadsUp,
  needsLabel,
} from "./captions.ts";

/** Where a label may stand, the likeliest first. A check box or radio button leads into a field. */
const SIDES = ["left of", "above", "right of", "led by"] as const;
type Side = (typeof SIDES)[number];

export function inCells(siblings: Widget[]): Candidate[] {
  return [...besideFields(siblings), ...underHeadings(siblings)];
}

function placeOf({ cell }: Widget): string {
  return `${cell?.row ?? 0},${cell?.column ?? 0}`;
}

function follows({ visibleWhen }: Widget, other: Widget): boolean {
  return visibleWhen?.startsWith(`${other.id}.`) === true;
}

/** The labels on each side of each cell. */
function labelsAround(siblings: Widget[]): Map<`${Side} ${string}`, Widget[]> {
  const labels = new Map<`${Side} ${string}`, Widget[]>();
  for (const widget of siblings) {
    const { row = 0, column = 0, columnSpan = 1 } = widget.cell ?? {};
    const note = (side: Side, fieldRow: number, fieldColumn: number): unknown =>
      labels.getOrInsert(`${side} ${fieldRow},${fieldColumn}`, []).push(widget);
    if (isTicked(widget) && hasText(widget.text)) note("led by", row, column + columnSpan);
    if (!canLabel(widget)) continue;
    note("left of", row, column + columnSpan);
    note("above", row + 1, column);
    // "[3] Repeat count": where nothing comes before a field, its name may come after it.
    if (column === 1 && isName(widget) && !leadsUp(widget.text)) note("right of", row, 0);
  }
  return labels;
}

function besideFields(siblings: Widget[]): Candidate[] {
  const labels = labelsAround(siblings);
  const cells = Map.groupBy(
    siblings.filter(({ role }) => isField(role)),
    placeOf,
  );
  return siblings.filter(needsLabel).flatMap((field) => {
    const place = placeOf(field);
    const fellows = cells.get(place) ?? [];
    const takeTurns = fellows.every(({ visibleWhen, hidden }) => visibleWhen ?? hidden);
    return SIDES.flatMap((side, cost) => {
      const inCell = labels.get(`${side} ${place}`);
      if (!inCell || (side === "led by" && isTicked(field))) return [];
      const lone = inCell.length === 1 ? inCell[0] : undefined;
      // Labels that share a cell take turns, and a field's own is the one that is shown with it.
      const label =
        inCell.find((each) => follows(each, field) || follows(field, each)) ??
        inCell.findLast(({ visibleWhen }) => visibleWhen === field.visibleWhen) ??
        lone;
      const turns = takeTurns && lone && !lone.visibleWhen ? fellows : undefined;
      return label ? { field, label, cost, turns } : [];
    });
  });
}

function underHeadings(siblings: Widget[]): Candidate[] {
  const rows = Map.groupBy(siblings, ({ cell }) => cell?.row ?? 0);
  return siblings.filter(isHeading).flatMap((label) => {
    const { row = 0, column = 0 } = label.cell ?? {};
    // Headings side by side have a column each.
    const alone = rows.get(row)?.length === 1;
    const under = (down: number): Widget[] =>
      (rows.get(row + down) ?? []).filter(({ cell }) => alone || (cell?.column ?? 0) === column);
    const [field, other] = under(1);
    const ends = under(2).every(({ role }) => role !== "panel" && !isField(role));
    return field && !other && ends && needsLabel(field) ? { field, label, cost: LAST_RESORT } : [];
  });
}
