// Which of a page's elements share a line: inline ones, and blocks that a stylesheet sets side by side.
import type { Cascade } from "../styles/cascade.ts";
import { UNSEEN } from "./controls.ts";
import { type Element, isText, type Node } from "./tree.ts";

export const INLINE =
  /^(a|abbr|b|big|cite|code|del|em|font|i|ins|kbd|label|mark|nobr|s|small|span|strike|strong|sub|sup|tt|u|time|acronym)$/;
/** Inline elements that are one control, whatever they hold. */
export const ATOMS =
  /^(input|select|textarea|button|img|canvas|progress|iframe|frame|object|embed|applet|video|audio|x-custom)$/;
const FLOATABLE = /^(div|li|ul|ol|dl|nav|aside|section|form|fieldset|p|h[1-6])$/;
/** The columns of a CSS grid float too, but their classes say more. */
export const GRID_COLUMN = /(^|\s)(col-|span\d)/;

export function isInline(node: Node): boolean {
  if (isText(node) || ATOMS.test(node.name) || UNSEEN.test(node.name)) return true;
  return (INLINE.test(node.name) || node.name === "#region") && node.children.every(isInline);
}

function isBlank(node: Node): boolean {
  return isText(node) ? !/\S/.test(node.text) : UNSEEN.test(node.name);
}

function floats(node: Node, cascade: Cascade): node is Element {
  if (isText(node)) return false;
  if (node.region) {
    const shown = node.children.filter((child) => !isBlank(child));
    return shown.length > 0 && shown.every((child) => floats(child, cascade));
  }
  if (!FLOATABLE.test(node.name) || GRID_COLUMN.test(node.attributes.get("class") ?? ""))
    return false;
  const { float, display } = cascade.placementOf(node);
  return /^(left|right)/.test(float) || /^inline(-block)?\b(?!-)/.test(display);
}

/** The nodes, with each run of blocks that stand side by side gathered in a list, from the left. */
export function floatedRuns(nodes: Node[], cascade: Cascade): (Node | Element[])[] {
  const members: (Node | Element[])[] = [];
  let run: Element[] | undefined;
  let taken = 0;
  for (const node of nodes) {
    if (!floats(node, cascade)) {
      if (!run || !isBlank(node)) members.push(node);
      if (!isBlank(node)) run = undefined;
      continue;
    }
    const { clear, width } = cascade.placementOf(node);
    const percent = width.includes("%") ? Number.parseFloat(width) || 0 : 0;
    if (!run || /^(left|right|both)/.test(clear) || taken === 100 || taken + percent > 100) {
      run = [];
      taken = 0;
      members.push(run);
    }
    run.push(node);
    taken += percent;
  }
  return members.flatMap((member): typeof members | Node =>
    Array.isArray(member) && member.length > 1 ? [fromLeft(member, cascade)] : member,
  );
}

/** Of those that float right, the first is the outermost. */
function fromLeft(run: Element[], cascade: Cascade): Element[] {
  const { left = [], right = [] } = Object.groupBy(run, (element) =>
    cascade.placementOf(element).float.startsWith("right") ? "right" : "left",
  );
  return [...left, ...right.toReversed()];
}
