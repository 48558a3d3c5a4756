// Relative and constraint layouts. Their sizes depend on text that is known only at run time, so we
// solve them with estimates, and keep only what the estimates agree on: which views share a row.
import type { Widget } from "@screens/model";
import { COLUMN, PHONE, ROW } from "../phone/window.ts";
import type { Attributes } from "./attributes.ts";

export interface Placed {
  widget: Widget;
  attributes: Attributes;
}

type Range = [start: number, end: number];
type Axis = 0 | 1;
/** A sibling's id, or the parent, and which end of it. */
type Anchor = { to: string; end: boolean } | undefined;

const PARENT = "parent";
const LINE = 20;
const TALL = 4000;
const AXES = [
  {
    size: "width",
    starts: ["Start", "Left"],
    ends: ["End", "Right"],
    after: ["toEndOf", "toRightOf"],
    before: ["toStartOf", "toLeftOf"],
    centred: "centerHorizontal",
  },
  {
    size: "height",
    starts: ["Top", "Baseline"],
    ends: ["Bottom"],
    after: ["below"],
    before: ["above"],
    centred: "centerVertical",
  },
] as const;

function anchorsOf(attributes: Attributes, axis: Axis): [Anchor, Anchor] {
  const { starts, ends, after, before, centred } = AXES[axis];
  const isCentred = attributes.is(`layout_${centred}`) || attributes.is("layout_centerInParent");
  const anchor = (own: readonly string[], beyond: readonly string[], isEnd: boolean): Anchor => {
    const target = (...names: string[]): string | undefined =>
      attributes.name(...names) ?? (attributes.get(...names) === PARENT ? PARENT : undefined);
    const constrained = (theirs: readonly string[]): string[] =>
      own.flatMap((edge) => theirs.map((other) => `layout_constraint${edge}_to${other}Of`));
    // Android applies the rules that align a view last, so they win over those that put it beside another.
    const level = target(...own.map((edge) => `layout_align${edge}`), ...constrained(own));
    if (level || own.some((edge) => attributes.is(`layout_alignParent${edge}`)))
      return { to: level ?? PARENT, end: isEnd };
    const beside = target(
      ...beyond.map((name) => `layout_${name}`),
      ...constrained(isEnd ? starts : ends),
    );
    return beside ? { to: beside, end: !isEnd } : undefined;
  };
  const [start, end] = [anchor(starts, after, false), anchor(ends, before, true)];
  return isCentred && !start && !end
    ? [
        { to: PARENT, end: false },
        { to: PARENT, end: true },
      ]
    : [start, end];
}

function estimate(widget: Widget, axis: Axis): number {
  const { size, children = [], layout } = widget;
  const asked = axis === 0 ? size?.width : size?.height;
  if (asked) return Math.min(asked, axis === 0 ? 100 : asked);
  const sizes = children.map((child) => estimate(child, axis));
  const along = layout?.kind === "stack" && (layout.direction === "column") === (axis === 1);
  const content = along ? sizes.reduce((sum, each) => sum + each, 0) : Math.max(0, ...sizes);
  return axis === 0 ? 2 * LINE : Math.max(content, widget.role === "label" ? LINE : 2 * LINE);
}

function stretches({ attributes }: Placed, axis: Axis, [start, end]: [Anchor, Anchor]): boolean {
  const { size } = AXES[axis];
  const isRelative = !/Constraint/.test(attributes.element.parent?.name ?? "");
  const centred =
    attributes.is(`layout_${AXES[axis].centred}`) || attributes.is("layout_centerInParent");
  return (
    attributes.fills(size) ||
    attributes.number(`layout_${size}`) === 0 ||
    (isRelative && !centred && start !== undefined && end !== undefined)
  );
}

function solve(children: readonly Placed[], axis: Axis, extent: number): Map<Placed, Range> {
  const byId = new Map(children.map((child) => [child.attributes.name("id"), child]));
  const ranges = new Map<Placed, Range>();
  const solving = new Set<Placed>();
  const rangeOf = (child: Placed): Range => {
    const known = ranges.get(child);
    if (known) return known;
    solving.add(child);
    const anchors = anchorsOf(child.attributes, axis);
    const [start, end] = anchors.map((anchor, index) => {
      if (!anchor || anchor.to === PARENT) return anchor && (anchor.end ? extent : 0);
      const other = byId.get(anchor.to);
      // In a chain each view is tied to the next and back; it is followed from its start.
      const tiedBack =
        index === 1 &&
        other &&
        anchorsOf(other.attributes, axis)[0]?.to === child.attributes.name("id");
      return other && !tiedBack && !solving.has(other)
        ? rangeOf(other)[anchor.end ? 1 : 0]
        : undefined;
    });
    const size = estimate(child.widget, axis);
    const barrier = child.attributes
      .get("constraint_referenced_ids")
      ?.split(/\s*,\s*/)
      .flatMap((id) => byId.get(id) ?? [])
      .filter((other) => !solving.has(other));
    let from =
      start === undefined
        ? (end ?? size) - size
        : end === undefined
          ? start
          : Math.max(start, (start + end - size) / 2);
    let to = from + size;
    if (barrier) from = to = Math.max(0, ...barrier.map((other) => rangeOf(other)[1]));
    else if (child.attributes.element.name.endsWith("Guideline"))
      from = to =
        child.attributes.number("layout_constraintGuide_begin") ??
        extent * (child.attributes.number("layout_constraintGuide_percent") ?? 0.5);
    else if (stretches(child, axis, anchors) && (end !== undefined || !anchors[1]))
      [from, to] = [start ?? 0, Math.max(end ?? extent, (start ?? 0) + 1)];
    solving.delete(child);
    ranges.set(child, [from, to]);
    return [from, to];
  };
  children.forEach(rangeOf);
  return ranges;
}

/** Runs of views that overlap along an axis. */
function bands(children: readonly Placed[], ranges: ReadonlyMap<Placed, Range>): Placed[][] {
  const found: Placed[][] = [];
  let reach = Number.NEGATIVE_INFINITY;
  for (const child of children.toSorted(
    (left, right) => (ranges.get(left)?.[0] ?? 0) - (ranges.get(right)?.[0] ?? 0),
  )) {
    const [start, end] = ranges.get(child) ?? [0, 0];
    if (start >= reach) found.push([]);
    found.at(-1)?.push(child);
    reach = Math.max(reach, end);
  }
  return found;
}

/** Lays the container out as nested stacks. `isGuide` tells the children that only position others. */
export function stackConstrained(
  container: Widget,
  own: Attributes,
  children: readonly Placed[],
  isGuide: (child: Placed) => boolean,
  claimId: (wanted: string) => string,
): void {
  const views = children.filter((child) => !isGuide(child));
  const across = solve(children, 0, PHONE.width);
  const fromTop = [...solve(children, 1, TALL).values()]
    .filter(([, end]) => end < TALL / 4)
    .map(([, end]) => end);
  const down = solve(children, 1, own.fills("height") ? TALL : Math.max(2 * LINE, ...fromTop));

  const arrange = (members: readonly Placed[], into: Widget): void => {
    const rows = bands(members, down);
    const columns = rows.length > 1 ? [] : bands(members, across);
    const axis = columns.length > 1 ? 0 : 1;
    const parts = axis === 0 ? columns : rows.length > 1 ? rows : members.map((member) => [member]);
    into.layout = axis === 0 ? ROW : COLUMN;
    into.children = parts.map((part) => {
      const [first, second] = part;
      const widget: Widget =
        first && !second
          ? first.widget
          : {
              id: claimId(`${container.id}.group`),
              role: "panel",
              legacyClass: container.legacyClass,
              at: first?.widget.at ?? container.at,
            };
      if (second) arrange(part, widget);
      const grows = part.some(
        (member) =>
          stretches(member, axis, anchorsOf(member.attributes, axis)) &&
          (axis === 0 || own.fills("height")),
      );
      if (grows) widget.grow = 1;
      const [left = 0, right = 0] = (first && !second && axis === 1 && across.get(first)) || [
        0,
        PHONE.width,
      ];
      if (right - left < PHONE.width / 2 && left > 0 && into === container)
        widget.alignSelf =
          right >= PHONE.width
            ? "end"
            : Math.abs(left + right - PHONE.width) < 2
              ? "center"
              : "start";
      return widget;
    });
    // What is pinned to the far edge is pushed there by the view before it.
    const gap = parts.findIndex(
      (part, index) =>
        axis === 0 &&
        part.some(
          (member) =>
            (across.get(parts[index + 1]?.[0] ?? member)?.[0] ?? 0) -
              (across.get(member)?.[1] ?? 0) >
            3 * LINE,
        ),
    );
    const pusher = into.children[gap];
    if (pusher && !into.children.some(({ grow }) => grow)) pusher.grow = 1;
  };
  arrange(views, container);
}
