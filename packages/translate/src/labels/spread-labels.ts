// One label may hold the names of several fields, spaced out to stand by each: "From        To".
import { isField, type Widget } from "@screens/model";
import { type Boxed, bottom, LINE, placedAmong, right, TopIndex } from "../layout/geometry.ts";
import { isInLine } from "./by-geometry.ts";
import { isCaption, needsLabel } from "./captions.ts";

const SPACING = /(?<=\S) {3,}(?=\S)/;
const PIECE_MARK = "#piece";
const LETTER_WIDTH = 6;

/** The id that the source knows a label by, though it was cut into pieces. */
export function wholeIdOf({ id }: Widget): string {
  return id.split(PIECE_MARK, 1)[0] ?? id;
}

function isSpread({ role, text = "", bounds, textChanges }: Widget): boolean {
  return role === "label" && bounds !== undefined && !textChanges && SPACING.test(text);
}

/** Cuts each such label into pieces, where there is one field or value for every piece. */
export function cutSpreadLabels(siblings: Widget[]): Widget[] {
  if (!siblings.some(isSpread)) return siblings;
  const named = siblings.filter(
    (widget) =>
      !widget.hidden && (needsLabel(widget) || (widget.role === "label" && !isCaption(widget))),
  );
  const index = new TopIndex(placedAmong(named));
  return siblings.flatMap((widget) =>
    widget.bounds && isSpread(widget) ? piecesOf({ widget, box: widget.bounds }, index) : widget,
  );
}

function piecesOf({ widget: label, box }: Boxed, index: TopIndex<Boxed>): Widget[] {
  const texts = label.text?.trim().split(SPACING) ?? [];
  const near = index.between(box.y - LINE, bottom(box) + 16).sort((a, b) => a.box.x - b.box.x);
  const level = near.filter(
    (other) => isInLine(box, other.box) && other.box.x > box.x && other.box.x <= right(box) + LINE,
  );
  const under = near.filter(
    (other) =>
      other.box.y >= bottom(box) - 8 && other.box.x >= box.x - 8 && other.box.x < right(box),
  );
  const served = level.length > 0 ? level : under;
  if (served.length !== texts.length || !served.some(({ widget }) => isField(widget.role)))
    return [label];
  return served.map(({ box: field }, at) => {
    const text = texts[at] ?? "";
    const before = served[at - 1];
    const room = served === level ? field.x - (before ? right(before.box) : box.x) : field.width;
    const width = Math.min(text.length * LETTER_WIDTH, Math.max(room, 8));
    const bounds = { ...box, x: served === level ? field.x - width : field.x, width };
    if (at === 0) return { ...label, text, bounds };
    const { role, legacyClass, style, hidden, visibleWhen } = label;
    const id = `${label.id}${PIECE_MARK}${at + 1}`;
    return { id, role, legacyClass, at: label.at, text, bounds, style, hidden, visibleWhen };
  });
}
