// Labels among controls at fixed coordinates.
import { type Bounds, isField, type Widget } from "@screens/model";
import { type Boxed, bottom, isTall, LINE, right, TopIndex } from "../layout/geometry.ts";
import {
  type Candidate,
  canLabel,
  endsInColon,
  hasText,
  isCaption,
  isHeading,
  isTicked,
  isUnit,
  LAST_RESORT,
  leadsUp,
  needsLabel,
} from "./captions.ts";

/** Captions that say nothing of the field beside them. */
const BARE_SWITCH = /^(all|none|enabled?|active|tod[oa]s|ativ[oa])$/i;

const NAME_AFTER_PREFIX = /^(?:lbl|label)_?(\p{L}\w{2,})$/iu;

export function byGeometry(subjects: Boxed[]): Candidate[] {
  const index = new TopIndex(subjects);
  return subjects.flatMap((field) => {
    if (!needsLabel(field.widget)) return [];
    const near = index.between(field.box.y - (isLarge(field) ? 4 : 3) * LINE, field.box.y + LINE);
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
      const doubt = (isUnder ? 15 : 0) - (areNamesakes(label.widget, field.widget) ? 3 : 0);
      return { field: field.widget, label: label.widget, cost: cost + doubt };
    });
  });
}

/** `lblRate` and `txtRate`. Numbers alone are the designer's, and mean nothing. */
function areNamesakes(label: Widget, field: Widget): boolean {
  const stem = NAME_AFTER_PREFIX.exec(label.id)?.[1];
  return stem !== undefined && field.id.endsWith(stem);
}

/** How far the middles of two boxes are apart, or the middles of their first lines if nearer. */
function offLine(first: Bounds, second: Bounds): number {
  const middle = ({ y, height }: Bounds, most: number): number => y + Math.min(height, most) / 2;
  const apart = (most: number): number => Math.abs(middle(first, most) - middle(second, most));
  return Math.min(apart(LINE), apart(2.5 * LINE));
}

export function isInLine(first: Bounds, second: Bounds): boolean {
  // Beside a tall field, a label is often level with its top edge.
  return (
    offLine(first, second) <= 8 || (second.height > 1.5 * LINE && Math.abs(first.y - second.y) <= 4)
  );
}

function costOf(label: Boxed, field: Boxed, line: Boxed[]): number | undefined {
  const { widget } = label;
  if (isHeading(widget)) {
    const cost =
      Math.abs(label.box.width - field.box.width) <= 12 ? costAbove(label, field) : undefined;
    return cost === undefined ? undefined : cost + LAST_RESORT;
  }
  if (!line.includes(label)) {
    if (isTicked(widget)) {
      const cost =
        endsInColon(widget.text) && !isTicked(field.widget) ? costAbove(label, field) : undefined;
      return cost === undefined ? undefined : cost + LAST_RESORT;
    }
    // One letter may be a name too, as K is in CMYK.
    const isMeasure = isUnit(widget) && widget.text?.length !== 1;
    return canLabel(widget) && !isMeasure ? costAbove(label, field) : undefined;
  }
  if (label.box.x >= field.box.x - 4) {
    const gap = Math.abs(label.box.x - right(field.box));
    if (gap > 12 || !isCaption(widget)) return undefined;
    if (isTicked(field.widget)) return gap / 12;
    return namesListBefore(label, field, line) ? LAST_RESORT + gap : undefined;
  }
  if (canLabel(widget)) return costBefore(label, field, line);
  const cost = leadsIn(label, field) ? costBefore(label, field, line) : undefined;
  return cost === undefined ? undefined : cost + 30;
}

/** "[Minimize to] system tray": a list and the words after it have the line to themselves. */
function namesListBefore({ widget }: Boxed, field: Boxed, line: Boxed[]): boolean {
  const isAlone = line.every(
    (other) =>
      other.widget === widget || (other.box.x > field.box.x && !isField(other.widget.role)),
  );
  const isName = canLabel(widget) && !leadsUp(widget.text) && !isUnit(widget);
  return field.widget.role === "choice" && isAlone && isName;
}

/** A field of one line that is drawn at twice the usual size, as on a tablet or a kiosk. */
function isLarge({ widget, box }: Boxed): boolean {
  return widget.role === "textField" && box.height >= 1.75 * LINE;
}

function costAbove({ box: label }: Boxed, subject: Boxed): number | undefined {
  const field = subject.box;
  const gap = field.y - bottom(label);
  const indent = Math.abs(label.x - field.x);
  // Large type has larger gaps.
  if (gap > 16 && gap <= label.height && label.height > LINE && indent <= 8 && isLarge(subject))
    return LAST_RESORT + gap;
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

function costBefore(label: Boxed, field: Boxed, line: Boxed[]): number | undefined {
  const gap = field.box.x - right(label.box);
  const hasColon = leadsUp(label.widget.text);
  const isFar = !hasColon && gap > 120;
  if (gap > 260) return undefined;
  const others = line.filter(
    ({ widget }) => widget !== label.widget && !widget.hidden && widget.role !== "bevel",
  );
  if (others.some(({ box }) => box.x > label.box.x + 4 && right(box) <= field.box.x + 4)) {
    return undefined;
  }
  // Far off, only words that start the line can be its label.
  if (isFar && others.some(({ box }) => box.x < label.box.x)) return undefined;
  // "30 [seconds]    [next field]": words that hug the field before them are its unit.
  // The x of "[640] x [480]" joins the two, whichever it is nearer to.
  const leeway = label.widget.text?.trim() === "x" ? -Infinity : isUnit(label.widget) ? 0 : 12;
  const hugsOther = others.some(({ widget, box }) => {
    const before = label.box.x - right(box);
    return isField(widget.role) && before >= -2 && before <= 12 && gap > before + leeway;
  });
  if (hugsOther && !hasColon) return undefined;
  const cost = offLine(label.box, field.box) + Math.abs(gap) / 12 + (hasColon ? 0 : 4);
  // Words that all but touch a field are its own, though another field lies under them.
  return isFar ? cost + LAST_RESORT : Math.abs(gap) <= 12 && !isTall(field.box) ? cost / 2 : cost;
}

/** "[x] Starts at: [field]": the caption of the box names the field too. */
function leadsIn({ widget, box }: Boxed, field: Boxed): boolean {
  if (!isTicked(widget) || !hasText(widget.text) || isTicked(field.widget)) return false;
  // Without a colon it must be close, and the field a whole value of one line.
  const isValue = field.widget.role !== "textArea" && !isTall(field.box) && field.box.width > LINE;
  const isClose = isValue && field.box.x - right(box) <= 2.5 * LINE;
  return (
    endsInColon(widget.text) ||
    (isClose && !field.widget.hidden && !BARE_SWITCH.test(widget.text ?? ""))
  );
}
