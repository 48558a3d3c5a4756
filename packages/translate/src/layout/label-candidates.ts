// Which label could belong to which field, among the children of one container.
import { type Bounds, isField, type Widget } from "@screens/model";
import { bottom, isTall, LINE, right, shifted, TopIndex } from "./geometry.ts";
import { hasText } from "./regroup.ts";

export interface Candidate {
  field: Widget;
  label: Widget;
  /** The label also serves the fields that take turns with this one in its cell. */
  shared?: boolean;
  /** Lower is likelier. */
  cost: number;
}

/** A child, or the one label or field that a child wraps. */
interface Subject {
  widget: Widget;
  box: Bounds;
}

const LONGEST_LABEL = 60;
const CAPTION_ROLES = new Set(["label", "panel", "heading"]);
/** What a pairing costs that holds only where no likelier one does. */
const LAST_RESORT = 40;
/** Captions that say nothing of the field beside them. */
const BARE_SWITCH = /^(all|none|enabled?|active|tod[oa]s|ativ[oa])$/i;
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
  if (!CAPTION_ROLES.has(role) || children?.length || binding) return false;
  if (!text || (text === id && /.[A-Z\d]/.test(id))) return false;
  return /\p{L}/u.test(text.replace(/\{\{(?!i18n\.)[^{}]+\}\}/g, ""));
}

/** A paragraph labels a field only if it leads up to it. */
function canLabel(widget: Widget): boolean {
  const { text = "" } = widget;
  const isBrief = text.length <= LONGEST_LABEL || /^[^.]{1,40}: \(|^\{\{i18n[^{}]+\}\}$/.test(text);
  return isCaption(widget) && ((isBrief && widget.role !== "heading") || endsInColon(text));
}

/** Without a colon, a heading labels a field only where that field is all that it heads. */
function isHeading(widget: Widget): boolean {
  return (
    widget.role === "heading" && !endsInColon(widget.text) && canLabel({ ...widget, role: "label" })
  );
}

function endsInColon(text = ""): boolean {
  return /[:：?][\s*]*$/.test(text);
}

/** "[x] Starts at: [field]": the caption of the box names the field too. */
function leadsIn({ widget, box }: Subject, field: Subject): boolean {
  if (!isTicked(widget) || !hasText(widget.text) || isTicked(field.widget)) return false;
  // Without a colon it must be close, and the field a whole value of one line.
  const isValue = field.widget.role !== "textArea" && !isTall(field.box) && field.box.width > LINE;
  const isClose = isValue && field.box.x - right(box) <= 2.5 * LINE;
  return (
    /[:：]\s*$/.test(widget.text ?? "") ||
    (isClose && !field.widget.hidden && !BARE_SWITCH.test(widget.text ?? ""))
  );
}

const DEEPEST_WRAPPING = 3;

function isOneRow({ layout, children = [] }: Widget): boolean {
  if (layout?.kind === "stack") return layout.direction === "row";
  const [first] = children;
  return (
    layout?.kind === "grid" && !first?.cell?.column && children.every(({ cell }) => !cell?.row)
  );
}

/** Looks through untitled wrappers that hold one field, or one label, and no other of either. */
function unwrap(widget: Widget, depth = 0): Widget {
  const { role, text, children, bounds, embeds } = widget;
  const isWrapper = (role === "panel" || role === "bevel") && !hasText(text) && !embeds;
  if (!isWrapper || !children || depth === DEEPEST_WRAPPING) return widget;
  const content = children
    .map((child) => unwrap(child, depth + 1))
    .filter((child) => isField(child.role) || canLabel(child) || child.children?.length);
  const [only] = content;
  // "[30] seconds": the label outside such a row is that of the field that starts it.
  const startsRow =
    only &&
    isField(only.role) &&
    !isTicked(only) &&
    isOneRow(widget) &&
    content.every((each) => each === only || !needsLabel(each) || each.visibleWhen);
  if (!only || (content.length > 1 && !startsRow)) return widget;
  // A list's children are the template of its rows.
  if (only.children?.length && !isField(only.role)) return widget;
  if (!isField(only.role) && children.length > 1) return widget;
  const inner = bounds && only.bounds && shifted(only.bounds, bounds.x, bounds.y);
  // A frame drawn closely around a field is what the label lines up with.
  const isSnug =
    bounds && inner && bounds.height <= inner.height + LINE && inner.x - bounds.x <= 48;
  const box = isSnug && isField(only.role) ? bounds : (inner ?? bounds);
  return {
    ...only,
    bounds: box,
    cell: widget.cell,
    visibleWhen: widget.visibleWhen ?? only.visibleWhen,
    hidden: widget.hidden || only.hidden,
  };
}

export function candidatesIn({ layout, children = [] }: Widget): Candidate[] {
  const subjects = children.map((child) => unwrap(child));
  if (layout?.kind === "grid") return [...inCells(subjects), ...underHeadings(subjects)];
  const [field, caption, more] = subjects;
  // A column of a field and some words has its caption underneath.
  const isColumn = layout?.kind === "stack" && layout.direction === "column";
  if (
    isColumn &&
    field &&
    caption &&
    !more &&
    needsLabel(field) &&
    !isTicked(field) &&
    isName(caption)
  )
    return [{ field, label: caption, cost: LAST_RESORT }];
  const placed = subjects.flatMap((widget) =>
    widget.bounds ? { widget, box: widget.bounds } : [],
  );
  return layout?.kind === "stack" || placed.length === 0
    ? inSequence(subjects)
    : byGeometry(placed);
}

/** A word or two, and not a remark. */
function isName(widget: Widget): boolean {
  return canLabel(widget) && !widget.hidden && /^\p{Lu}\S*( \S+)?$/u.test(widget.text ?? "");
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

function follows({ visibleWhen }: Widget, other: Widget): boolean {
  return visibleWhen?.startsWith(`${other.id}.`) === true;
}

function inCells(siblings: Widget[]): Candidate[] {
  const labels = new Map<string, Widget[]>();
  const note = (place: string, label: Widget): unknown =>
    labels.get(place)?.push(label) ?? labels.set(place, [label]);
  for (const label of siblings.filter(canLabel)) {
    const { row = 0, column = 0, columnSpan = 1 } = label.cell ?? {};
    note(`left of ${row},${column + columnSpan}`, label);
    note(`above ${row + 1},${column}`, label);
    // "[3] Repeat count": where nothing comes before a field, its name may come after it.
    if (column === 1 && isName(label) && !endsInColon(label.text)) note(`right of ${row},0`, label);
  }
  for (const box of siblings.filter((each) => isTicked(each) && hasText(each.text))) {
    const { row = 0, column = 0, columnSpan = 1 } = box.cell ?? {};
    note(`led by ${row},${column + columnSpan}`, box);
  }
  const cells = Map.groupBy(
    siblings.filter(({ role }) => isField(role)),
    ({ cell }) => `${cell?.row ?? 0},${cell?.column ?? 0}`,
  );
  return siblings.filter(needsLabel).flatMap((field) =>
    ["left of", "above", "right of", ...(isTicked(field) ? [] : ["led by"])].flatMap(
      (side, cost) => {
        const place = `${field.cell?.row ?? 0},${field.cell?.column ?? 0}`;
        const inCell = labels.get(`${side} ${place}`);
        const turns = cells.get(place) ?? [];
        // Labels that share a cell take turns, and a field's own is the one that is shown with it.
        const label =
          inCell?.find((each) => follows(each, field) || follows(field, each)) ??
          inCell?.findLast(({ visibleWhen }) => visibleWhen === field.visibleWhen) ??
          (inCell?.length === 1 ? inCell[0] : undefined);
        const shared =
          inCell?.length === 1 &&
          turns.length > 1 &&
          label?.visibleWhen === undefined &&
          turns.every(({ visibleWhen, hidden }) => visibleWhen ?? hidden);
        return label ? { field, label, cost, shared } : [];
      },
    ),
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
      if (cost === undefined) return [];
      if (label.widget.hidden && !field.widget.hidden) {
        // A floating label appears above its field once typing has replaced the placeholder.
        const floats =
          !line.includes(label) &&
          cost < 20 &&
          (hasText(field.widget.placeholder) ||
            label.widget.visibleWhen?.includes(field.widget.id));
        return floats ? { field: field.widget, label: label.widget, cost: cost + LAST_RESORT } : [];
      }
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
  // Beside a tall field, a label is often level with its top edge.
  return (
    offLine(first, second) <= 8 || (second.height > 1.5 * LINE && Math.abs(first.y - second.y) <= 4)
  );
}

function costOf(label: Subject, field: Subject, line: Subject[]): number | undefined {
  const { widget } = label;
  if (isHeading(widget)) {
    const cost =
      Math.abs(label.box.width - field.box.width) <= 12 ? costAbove(label, field) : undefined;
    return cost === undefined ? undefined : cost + LAST_RESORT;
  }
  if (!line.includes(label)) return canLabel(widget) ? costAbove(label, field) : undefined;
  if (label.box.x >= field.box.x - 4) {
    const gap = Math.abs(label.box.x - right(field.box));
    return isTicked(field.widget) && isCaption(widget) && gap <= 12 ? gap / 12 : undefined;
  }
  if (canLabel(widget)) return costBefore(label, field, line);
  const cost = leadsIn(label, field) ? costBefore(label, field, line) : undefined;
  return cost === undefined ? undefined : cost + 30;
}

function costAbove({ box: label }: Subject, { box: field }: Subject): number | undefined {
  const gap = field.y - bottom(label);
  const indent = Math.abs(label.x - field.x);
  if (gap < -8 || gap > 16 || label.y > field.y - 8) return undefined;
  if (indent <= 8) return Math.abs(gap) + indent;
  // Some forms indent each field under a label that spans it.
  if (label.x < field.x && indent <= LINE && right(label) >= field.x + field.width / 2)
    return LAST_RESORT + Math.abs(gap);
  const isWithin = label.x > field.x && right(label) <= right(field) + 4;
  // Amounts have their labels at the right, and some forms centre or indent theirs.
  const outdent = right(field) - right(label);
  const offset = Math.min(indent - LINE + 8, outdent, Math.abs(indent - outdent));
  return isWithin && offset <= 8 && gap <= 8 ? 20 + Math.abs(gap) : undefined;
}

function costBefore(label: Subject, field: Subject, line: Subject[]): number | undefined {
  const gap = field.box.x - right(label.box);
  const hasColon = endsInColon(label.widget.text);
  const isFar = !hasColon && gap > 120;
  if (gap > 260) return undefined;
  const others = line.filter(
    ({ widget }) => widget !== label.widget && !widget.hidden && widget.role !== "bevel",
  );
  if (others.some(({ box }) => box.x > label.box.x && right(box) <= field.box.x + 4)) {
    return undefined;
  }
  // Far off, only words that start the line can be its label.
  if (isFar && others.some(({ box }) => box.x < label.box.x)) return undefined;
  // "30 [seconds]    [next field]": words that hug the field before them are its unit.
  const isUnit = others.some(({ widget, box }) => {
    const before = label.box.x - right(box);
    return isField(widget.role) && before >= -2 && before <= 12 && gap > before + 12;
  });
  if (isUnit && !hasColon) return undefined;
  const cost = offLine(label.box, field.box) + Math.abs(gap) / 12 + (hasColon ? 0 : 4);
  // Words that all but touch a field are its own, though another field lies under them.
  return isFar ? cost + LAST_RESORT : Math.abs(gap) <= 12 && !isTall(field.box) ? cost / 2 : cost;
}
