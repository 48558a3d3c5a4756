// Form files store the place of aligned controls too, but it is stale on pages that the designer did
// not show and in inherited forms. So alignment is worked out again, as the frameworks do it.
import type { Bounds, Edge, Insets, Widget } from "@screens/model";
import { docked, inset, roomLeft, textWidth } from "../desktop/docking.ts";
import type { ClassTraits } from "./classes.ts";
import type { Properties } from "./component.ts";
import type { Control } from "./inheritance.ts";

export interface Size {
  width: number;
  height: number;
}

export interface Placed {
  control: Control;
  traits: ClassTraits;
  bounds: Bounds;
  /** `Align`, in lower case and without the VCL's `al`. */
  align: string;
}

const SIDES = ["Top", "Right", "Bottom", "Left"];
const ALIGN_ORDER = [
  "mosttop",
  "mostbottom",
  "mostleft",
  "mostright",
  "top",
  "bottom",
  "left",
  "right",
  "client",
  "contents",
  "center",
  "vertcenter",
  "horzcenter",
  "horizontal",
  "vertical",
];
const EDGES: readonly Edge[] = ["top", "right", "bottom", "left"];
const FIREMONKEY_SIZES = new Map<string, readonly [number, number]>([
  ["label", [120, 17]],
  ["button", [80, 22]],
  ["textField", [100, 22]],
  ["toolbar", [100, 40]],
]);

export function dockOf(align: string): Widget["dock"] {
  if (align === "client" || align === "contents") return "fill";
  return EDGES.find((edge) => align === edge || align === `most${edge}`);
}

function insetsOf(properties: Properties, name: string, otherwise: number): Insets {
  const [top = 0, right = 0, bottom = 0, left = 0] = SIDES.map(
    (side) => properties.number(`${name}.${side}`) ?? otherwise,
  );
  return [top, right, bottom, left];
}

function marginsOf({ properties, declaredIn }: Control): Insets {
  if (declaredIn.fireMonkey) return insetsOf(properties, "Margins", 0);
  return properties.flag("AlignWithMargins") ? insetsOf(properties, "Margins", 3) : [0, 0, 0, 0];
}

export function stored(control: Control, traits: ClassTraits): Placed {
  const { properties, declaredIn } = control;
  const usual = declaredIn.fireMonkey ? FIREMONKEY_SIZES.get(traits.role) : undefined;
  const [width, height] = usual ?? traits.size ?? [121, 21];
  const caption = traits.role === "label" ? properties.text("Caption") : undefined;
  const align =
    properties.name("Align")?.replace(/^al/, "").toLowerCase() ?? traits.align ?? "none";
  const bounds = {
    x: properties.number("Position.X", "Left") ?? 0,
    y: properties.number("Position.Y", "Top") ?? 0,
    width: properties.number("Size.Width", "Width") ?? (caption ? textWidth(caption) : width),
    height: properties.number("Size.Height", "Height") ?? height,
  };
  return { control, traits, bounds, align };
}

/** The part of a container in which its children align. */
export function clientArea({ control, traits }: Placed, size: Size, lineHeight: number): Bounds {
  const { properties, declaredIn } = control;
  const area = inset({ ...size, x: 0, y: 0 }, insetsOf(properties, "Padding", 0));
  if (declaredIn.fireMonkey) return area;
  if (traits.role === "group") return inset(area, [lineHeight + 2, 2, 2, 2]);
  if (traits.border !== "raised") return area;
  const bevels = [properties.name("BevelOuter"), properties.name("BevelInner") ?? "bvNone"];
  const edge =
    bevels.filter((bevel) => bevel !== "bvNone").length * (properties.number("BevelWidth") ?? 1) +
    (properties.number("BorderWidth") ?? 0);
  return inset(area, [edge, edge, edge, edge]);
}

/** Among controls with one alignment, the one stored nearest to that edge comes first. */
function distanceFromEdge({ align, bounds }: Placed): number {
  const edge = dockOf(align);
  if (edge === "bottom") return -(bounds.y + bounds.height);
  if (edge === "right") return -(bounds.x + bounds.width);
  return edge === "left" ? bounds.x : bounds.y;
}

function alignedIn(room: Bounds, { align, bounds }: Placed): Bounds {
  const { width, height } = bounds;
  const x = room.x + (room.width - width) / 2;
  const y = room.y + (room.height - height) / 2;
  switch (align) {
    case "center":
      return { x, y, width, height };
    case "vertcenter":
      return { ...room, y, height };
    case "horzcenter":
      return { ...room, x, width };
    case "horizontal":
      return { ...room, y: bounds.y, height };
    case "vertical":
      return { ...room, x: bounds.x, width };
    default:
      return docked(room, dockOf(align), bounds);
  }
}

export function alignChildren(children: Placed[], area: Bounds, whole: Size): void {
  const rank = ({ align }: Placed): number => ALIGN_ORDER.indexOf(align);
  const aligned = children
    .filter((child) => rank(child) >= 0)
    .sort(
      (left, right) => rank(left) - rank(right) || distanceFromEdge(left) - distanceFromEdge(right),
    );
  let free = area;
  for (const child of aligned) {
    const margins = marginsOf(child.control);
    const room = child.align === "contents" ? { ...whole, x: 0, y: 0 } : free;
    child.bounds = alignedIn(inset(room, margins), child);
    const across = child.bounds.width + margins[1] + margins[3];
    const down = child.bounds.height + margins[0] + margins[2];
    free = roomLeft(free, dockOf(child.align), { width: across, height: down });
  }
}

/** A tool button stores where it starts; the bar decides its size. */
export function sizeToolButtons(bar: Control, children: Placed[]): void {
  const inOrder = children.toSorted(
    (left, right) => left.bounds.y - right.bounds.y || left.bounds.x - right.bounds.x,
  );
  for (const [index, { control, bounds }] of inOrder.entries()) {
    const { properties } = control;
    if (properties.has("Height")) continue;
    bounds.height = bar.properties.number("ButtonHeight") ?? 22;
    if (properties.has("Width")) continue;
    const usual = bar.properties.number("ButtonWidth") ?? 23;
    const next = inOrder[index + 1]?.bounds;
    const gap = next?.y === bounds.y ? next.x - bounds.x : 0;
    bounds.width = gap > 0 && gap <= usual + 24 ? gap : usual;
  }
}

function extentOf(children: Placed[], across: "x" | "y", docks: string[]): number | undefined {
  const ends = children
    .filter(({ align }) => docks.includes(align))
    .map(({ bounds }) => bounds[across] + (across === "x" ? bounds.width : bounds.height));
  return ends.length > 0 ? Math.max(...ends) : undefined;
}

/** Old sizeable forms store their outer size, with the frame of whichever Windows saved them. */
export function clientSize({ properties, declaredIn }: Control, children: Placed[]): Size {
  const [designWidth, designHeight] = properties.list("DesignSize")?.map(Number) ?? [];
  const width = properties.number("Size.Width", "Width") ?? 640;
  const height = properties.number("Size.Height", "Height") ?? 480;
  if (declaredIn.kind === "frame") return { width, height };
  const caption = properties.has("Menu") ? 54 : 34;
  return {
    width:
      properties.number("ClientWidth") ??
      designWidth ??
      extentOf(children, "x", ["top", "bottom", "right", "client"]) ??
      width - 8,
    height:
      properties.number("ClientHeight") ??
      designHeight ??
      extentOf(children, "y", ["left", "bottom", "right", "client"]) ??
      height - caption,
  };
}

/** Where the pages of a tab control lie inside it. */
export function pageArea(
  { control, traits, bounds }: Placed,
  strip: Edge | "none",
  lineHeight: number,
): Bounds {
  const { properties, declaredIn } = control;
  const framed = !declaredIn.fireMonkey && traits.tabStrip === undefined;
  const border = framed ? 4 : 0;
  const given = properties.number("TabHeight");
  const thickness = declaredIn.fireMonkey ? given || 26 : given ? given + 6 : lineHeight + 11;
  const side = (edge: Edge): number => (edge === strip ? thickness : border);
  return inset({ ...bounds, x: 0, y: 0 }, [
    side("top"),
    side("right"),
    side("bottom"),
    side("left"),
  ]);
}

export function anchorsOf(properties: Properties): Edge[] | undefined {
  const names = properties.names("Anchors")?.map((name) => name.slice(2).toLowerCase());
  return names && EDGES.filter((edge) => names.includes(edge));
}
