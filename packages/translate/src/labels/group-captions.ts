import type { Widget } from "@screens/model";
import { isTall } from "../layout/geometry.ts";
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
