// Which label could belong to which field, among the children of one container.
import { type Bounds, isField, type Widget } from "@screens/model";
import { bottom, LINE, right, shifted, TopIndex } from "./geometry.ts";
import { hasText } from "./regroup.ts";

export interface Candidate {
  field: Widget;
  label: Widget;
  /** Lower is likelier. */
  cost: number;
}

/** A child, or the one label or field that a child wraps. */
interface Subject {
  widget: Widget;
  box: Bounds;
}

const LONGEST_LABEL = 60;
const TICKED_ROLES = new Set(["checkBox", "radio", "switch"]);

export function isTicked({ role }: Widget): boolean {
  return TICKED_ROLES.has(role);
}

/** A field's own label, or the caption of a check box or radio group. */
export function ownLabel(field: Widget): string | undefined {
  if (hasText(field.label)) return field.label;
  const isCaptioned = isTicked(field) || field.role === "radioGroup";
  return isCaptioned && hasText(field.text) ? field.text : undefined;
}

export function needsLabel(widget: Widget): boolean {
  return isField(widget.role) && widget.input !== "hidden" && ownLabel(widget) === undefined;
}

/** Words, and not a value or the control's own name, which a designer leaves as a stand-in. */
function isCaption({ id, role, text, binding, children }: Widget): boolean {
  if ((role !== "label" && role !== "panel") || children?.length || binding) return false;
  if (!text || (text === id && /.[A-Z\d]/.test(id))) return false;
  return /\p{L}/u.test(text.replace(/\{\{(?!i18n\.)[^{}]+\}\}/g, ""));
}

/** A paragraph labels a field only if it leads up to it. */
function canLabel(widget: Widget): boolean {
  const { text = "" } = widget;
  const isBrief = text.length <= LONGEST_LABEL || /^[^.]{1,40}: \(|^\{\{i18n[^{}]+\}\}$/.test(text);
  return isCaption(widget) && (isBrief || endsInColon(text));
}

function endsInColon(text = ""): boolean {
  return /[:：?][\s*]*$/.test(text);
}

/** "[x] Starts at: [field]": the caption of the box names the field too. */
function leadsIn(widget: Widget): boolean {
  return isTicked(widget) && /[:：]\s*$/.test(widget.text ?? "");
}

const DEEPEST_WRAPPING = 3;

/** Looks through untitled wrappers that hold one field, or one label, and no other of either. */
function unwrap(widget: Widget, depth = 0): Widget {
  const { role, text, children, bounds, embeds } = widget;
  const isWrapper = (role === "panel" || role === "bevel") && !hasText(text) && !embeds;
  if (!isWrapper || !children || depth === DEEPEST_WRAPPING) return widget;
  const content = children
    .map((child) => unwrap(child, depth + 1))
    .filter((child) => isField(child.role) || canLabel(child) || child.children?.length);
  const [only] = content;
  if (!only || content.length > 1 || only.children?.length) return widget;
  if (!isField(only.role) && children.length > 1) return widget;
  const inner = bounds && only.bounds && shifted(only.bounds, bounds.x, bounds.y);
  // A frame drawn closely around a field is what the label lines up with.
  const isSnug =
    bounds && inner && bounds.height <= inner.height + LINE && inner.x - bounds.x <= 48;
  const box = isSnug && isField(only.role) ? bounds : (inner ?? bounds);
  return { ...only, bounds: box, cell: widget.cell, hidden: widget.hidden || only.hidden };
}

export function candidatesIn({ layout, children = [] }: Widget): Candidate[] {
  const subjects = children.map((child) => unwrap(child));
  if (layout?.kind === "grid") return inCells(subjects);
  const placed = subjects.flatMap((widget) =>
    widget.bounds ? { widget, box: widget.bounds } : [],
  );
  return layout?.kind === "stack" || placed.length === 0
    ? inSequence(subjects)
    : byGeometry(placed);
}

function inSequence(siblings: Widget[]): Candidate[] {
  return siblings.flatMap((field, index) => {
    if (!needsLabel(field)) return [];
    const found: Candidate[] = [];
    const [before, after] = [siblings[index - 1], siblings[index + 1]];
    if (before && canLabel(before)) found.push({ field, label: before, cost: 2 });
    // The words of a check box follow it, unless the run starts with words and so alternates.
    if (after && isTicked(field) && canLabel(after) && !endsInColon(after.text)) {
      const next = siblings[index + 2];
      const last = siblings.at(-1);
      const leadsNext = next && needsLabel(next) && (!isTicked(next) || (last && isTicked(last)));
      found.push({ field, label: after, cost: leadsNext ? 3 : 1 });
    }
    return found;
  });
}

function inCells(siblings: Widget[]): Candidate[] {
  const labels = new Map<string, Widget[]>();
  const note = (place: string, label: Widget): unknown =>
    labels.get(place)?.push(label) ?? labels.set(place, [label]);
  for (const label of siblings.filter(canLabel)) {
    const { row = 0, column = 0, columnSpan = 1 } = label.cell ?? {};
    note(`left of ${row},${column + columnSpan}`, label);
    note(`above ${row + 1},${column}`, label);
  }
  return siblings.filter(needsLabel).flatMap((field) =>
    ["left of", "above"].flatMap((side, cost) => {
      const inCell = labels.get(`${side} ${field.cell?.row ?? 0},${field.cell?.column ?? 0}`);
      // Labels that share a cell take turns, and a field's own is the one that is shown with it.
      const label =
        inCell?.findLast(({ visibleWhen }) => visibleWhen === field.visibleWhen) ??
        (inCell?.length === 1 ? inCell[0] : undefined);
      return label ? { field, label, cost } : [];
    }),
  );
}

function byGeometry(subjects: Subject[]): Candidate[] {
  const index = new TopIndex(subjects);
  return subjects.flatMap((field) => {
    if (!needsLabel(field.widget)) return [];
    const near = index.between(field.box.y - 3 * LINE, field.box.y + LINE);
    const line = near.filter((other) => other !== field && isInLine(other.box, field.box));
    return near.flatMap((label) => {
      const cost = costOf(label, field, line);
      if (cost === undefined || (label.widget.hidden && !field.widget.hidden)) return [];
      // A hidden field often lies under a shown one, which has the better claim.
      const isUnder = field.widget.hidden && !label.widget.hidden;
      return { field: field.widget, label: label.widget, cost: cost + (isUnder ? 15 : 0) };
    });
  });
}

/** How far the middles of two boxes are apart, or the middles of their first lines if nearer. */
function offLine(first: Bounds, second: Bounds): number {
  const middle = ({ y, height }: Bounds, most: number): number => y + Math.min(height, most) / 2;
  const apart = (most: number): number => Math.abs(middle(first, most) - middle(second, most));
  return Math.min(apart(LINE), apart(2.5 * LINE));
}

function isInLine(first: Bounds, second: Bounds): boolean {
  return offLine(first, second) <= 8;
}

function costOf(label: Subject, field: Subject, line: Subject[]): number | undefined {
  const { widget } = label;
  if (!line.includes(label)) return canLabel(widget) ? costAbove(label, field) : undefined;
  if (label.box.x >= field.box.x - 4) {
    const gap = Math.abs(label.box.x - right(field.box));
    return isTicked(field.widget) && isCaption(widget) && gap <= 12 ? gap / 12 : undefined;
  }
  if (canLabel(widget)) return costBefore(label, field, line);
  const cost =
    leadsIn(widget) && !isTicked(field.widget) ? costBefore(label, field, line) : undefined;
  return cost === undefined ? undefined : cost + 30;
}

function costAbove({ box: label }: Subject, { box: field }: Subject): number | undefined {
  const gap = field.y - bottom(label);
  const indent = Math.abs(label.x - field.x);
  if (gap < -8 || gap > 14 || label.y > field.y - 8) return undefined;
  if (indent <= 8) return Math.abs(gap) + indent;
  const isWithin = label.x > field.x && right(label) <= right(field) + 4;
  // Amounts have their labels at the right, and some forms centre or indent theirs.
  const outdent = right(field) - right(label);
  const offset = Math.min(indent - LINE + 8, outdent, Math.abs(indent - outdent));
  return isWithin && offset <= 8 && gap <= 8 ? 20 + Math.abs(gap) : undefined;
}

function costBefore(label: Subject, field: Subject, line: Subject[]): number | undefined {
  const gap = field.box.x - right(label.box);
  const hasColon = endsInColon(label.widget.text);
  if (gap > (hasColon ? 260 : 120)) return undefined;
  const others = line.filter(
    ({ widget }) => widget !== label.widget && !widget.hidden && widget.role !== "bevel",
  );
  if (others.some(({ box }) => box.x > label.box.x && right(box) <= field.box.x + 4)) {
    return undefined;
  }
  // "30 [seconds]    [next field]": words that hug the field before them are its unit.
  const isUnit = others.some(({ widget, box }) => {
    const before = label.box.x - right(box);
    return isField(widget.role) && before >= -2 && before <= 12 && gap > before + 12;
  });
  if (isUnit && !hasColon) return undefined;
  return offLine(label.box, field.box) + Math.abs(gap) / 12 + (hasColon ? 0 : 4);
}
