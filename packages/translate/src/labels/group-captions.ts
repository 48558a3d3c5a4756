import type { Bounds, Widget } from "@screens/model";
import { area, type Boxed, bottom, isTall, LINE, placedAmong, right } from "../layout/geometry.ts";
import { isTicked, needsLabel } from "./captions.ts";
import { isOneRow, isWrapper } from "./wrappers.ts";

/** The "–" or "to" between the two ends of a range. */
const JOINING_WORD = /^\s*[^\s\d]{1,3}:?\s*$/;

function isJoining({ role, text = "" }: Widget): boolean {
  return role === "label" && JOINING_WORD.test(text);
}

/** A button, a picture or an empty space has no claim to the caption. */
function isBystander(widget: Widget): boolean {
  const { role, children } = widget;
  return role === "button" || role === "image" || (isWrapper(widget) && !children?.length);
}

function isLevel({ bounds }: Widget, { bounds: first }: Widget): boolean {
  return (
    bounds !== undefined &&
    first !== undefined &&
    Math.abs(bounds.y - first.y) <= 4 &&
    !isTall(bounds)
  );
}

/**
 * The fields that make up the one value that a group box or a page holds, from the left.
 * There are none if it holds anything more.
 */
export function soleValueIn(container: Widget, isLookup: (field: Widget) => boolean): Widget[] {
  const held = (container.children ?? [])
    .filter((child) => !isLookup(child) && !isBystander(child))
    .sort((a, b) => (a.bounds?.x ?? 0) - (b.bounds?.x ?? 0));
  const [first, ...rest] = held;
  if (!first) return [];
  if (rest.length === 0 && isWrapper(first)) return soleValueIn(first, isLookup);
  const others = rest.filter((other) => !isJoining(other));
  // On a page any two fields may share a line, and only a word between them makes them one value.
  const areJoined = isOneRow(container) && rest.length >= 2 * others.length;
  const isPart = (other: Widget): boolean =>
    needsLabel(other) && !isTicked(other) && (areJoined || isLevel(other, first));
  return needsLabel(first) && others.every(isPart) ? [first, ...others] : [];
}

/** The least share of a group box that a field must cover to be what the group is about. */
const MAIN_SHARE = 0.4;

/**
 * The one field that a group's caption names, though the group holds more: that which comes first,
 * or fills it.
 */
export function mainFieldIn(group: Widget): Widget | undefined {
  const held = placedAmong(group.children ?? []).filter(
    ({ widget }) => !widget.hidden && !isBystander(widget),
  );
  const top = held.reduce((least, { box }) => Math.min(least, box.y), Infinity);
  const comesFirst = ({ box }: Boxed): boolean =>
    !isTall(box) &&
    held.every(
      ({ box: other }) =>
        other === box ||
        other.y >= bottom(box) - 4 ||
        (other.x >= right(box) - 4 && box.y - top <= LINE),
    );
  const fills = ({ box }: Boxed): boolean =>
    area(box) >= MAIN_SHARE * area(group.bounds ?? box) &&
    !held.some((other) => isTicked(other.widget) && standsOver(other.box, box));
  return held.find(
    (each) =>
      needsLabel(each.widget) && !isTicked(each.widget) && (comesFirst(each) || fills(each)),
  )?.widget;
}

function standsOver(upper: Bounds, lower: Bounds): boolean {
  return Math.abs(upper.x - lower.x) <= LINE && Math.abs(lower.y - bottom(upper)) <= LINE / 2;
}
