// Labels where controls only follow one another: in a stack, or on a page.
import { isField, type Widget } from "@screens/model";
import {
  type Candidate,
  canLabel,
  endsInColon,
  holdsValue,
  isCaption,
  isHeading,
  isName,
  isTicked,
  isValueText,
  LAST_RESORT,
  leadsUp,
  needsLabel,
} from "./captions.ts";
import { isOneRow, isWrapper } from "./wrappers.ts";

const COSTS = { afterBox: 1, inRowAbove: 1.5, before: 2, leadingIn: 2.5, doubtfulAfterBox: 3 };

/** `subjects` are the container's children, each without its wrappers. */
export function inSequence(container: Widget, subjects: Widget[]): Candidate[] {
  const { children = [] } = container;
  const isRow = isOneRow(container);
  const found = subjects.flatMap((subject, index): Candidate[] => {
    if (needsLabel(subject)) return besideField(subject, subjects, index, isRow);
    if (canLabel(subject)) return ledBy(subject, children, index + 1, isRow);
    const next = children[index + 1];
    return next && !isRow ? inRowAbove(subject, next) : [];
  });
  return container.layout && !isRow ? [...found, ...inPair(subjects)] : found;
}

function besideField(
  field: Widget,
  siblings: Widget[],
  index: number,
  isRow: boolean,
): Candidate[] {
  const [before, after, next] = [siblings[index - 1], siblings[index + 1], siblings[index + 2]];
  const found = before && canLabel(before) ? [{ field, label: before, cost: COSTS.before }] : [];
  if (!after || !isTicked(field) || endsInColon(after.text)) return found;
  if (!isCaption(after)) {
    const isOwn = isRow && !before && !after.grow && isValueText(after);
    return isOwn ? [{ field, label: after, cost: COSTS.afterBox }] : found;
  }
  // The words of a check box follow it, unless the run starts with words and so alternates.
  const last = siblings.at(-1);
  const leadsNext = next && needsLabel(next) && (!isTicked(next) || (last && isTicked(last)));
  // A question or a sentence is the box's own only where the two stand by themselves.
  const isPlain = canLabel(after) && !leadsUp(after.text);
  if (!isPlain && (before || next || after.role !== "label")) return found;
  return [
    ...found,
    { field, label: after, cost: leadsNext ? COSTS.doubtfulAfterBox : COSTS.afterBox },
  ];
}

/** A column of two: a heading over one field, or a field with its name underneath. */
function inPair([first, second, more]: Widget[]): Candidate[] {
  if (!first || !second || more) return [];
  const isHeaded = isHeading(first);
  const [field, label] = isHeaded ? [second, first] : [first, second];
  const isPair = needsLabel(field) && !isTicked(field) && (isHeaded || isName(label));
  return isPair ? [{ field, label, cost: LAST_RESORT }] : [];
}

/** A row of words names the row of fields under it, one for one. */
function inRowAbove(upper: Widget, lower: Widget): Candidate[] {
  if (![upper, lower].every((row) => isOneRow(row) && isWrapper(row))) return [];
  const [labels = [], cells = []] = [upper.children, lower.children];
  if (!labels.every(({ role }) => role === "label") || cells.some(isCaption)) return [];
  // Buttons and signs may stand between the fields.
  const fields = labels.length === cells.length ? cells : cells.filter(({ role }) => isField(role));
  if (fields.length !== labels.length || (fields !== cells && fields[0] !== cells[0])) return [];
  return labels.flatMap((label, index) => {
    const field = fields[index];
    return field && needsLabel(field) && canLabel(label)
      ? { field, label, cost: COSTS.inRowAbove }
      : [];
  });
}

/** Words name the field that starts what follows them, and those that may show in its place. */
function ledBy(label: Widget, siblings: Widget[], from: number, isRow: boolean): Candidate[] {
  const next = siblings[from];
  // Words over a column are the title of it all, and words that fill the page are a notice.
  if (!next || (!isRow && (!isOneRow(next) || label.grow))) return [];
  if (holdsValue(label) && !leadsUp(label.text)) return [];
  const found = isRow ? firstFields(siblings, from) : firstFields([next], 0);
  const turns = found.filter(({ hidden }) => !hidden).length > 1 ? found.slice(0, 1) : found;
  return turns
    .filter((field) => needsLabel(field) && !isTicked(field))
    .map((field) => ({ field, label, turns, cost: COSTS.leadingIn }));
}

/** More branches than this are a list of things that each may show, and not a choice among them. */
const MOST_BRANCHES = 4;

/** The fields that may come first: that of the first widget, or of each in a run of conditional ones. */
function firstFields(siblings: Widget[], from: number): Widget[] {
  const run = siblings.slice(from, from + MOST_BRANCHES);
  const end = run.findIndex(({ visibleWhen }) => visibleWhen === undefined);
  const branches = end < 0 ? run : run.slice(0, Math.max(end, 1));
  const worded = branches.findIndex(isCaption);
  return (worded < 0 ? branches : branches.slice(0, worded)).flatMap((widget) => {
    if (isField(widget.role)) return widget;
    const inside = isWrapper(widget) && widget.layout ? firstFields(widget.children ?? [], 0) : [];
    return widget.hidden ? inside.map((field) => ({ ...field, hidden: true })) : inside;
  });
}
