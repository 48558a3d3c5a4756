import type { Alignment, Bounds, Font, Role, Style } from "@screens/model";
import { colorOfNumber } from "../desktop/colors.ts";
import { unlessEmpty } from "../desktop/compact.ts";
import { textWidth } from "../desktop/docking.ts";
import { fontChange, pixelsOfPoints } from "../desktop/font.ts";
import type { Block } from "./form-file.ts";

const TWIPS_PER_PIXEL = 15;
const PIXEL_SCALE = 3;
/** A tab control parks the controls of the pages that it does not show this far to the left. */
const PARKING_DISTANCE = 75_000;
const BOLD_WEIGHT = 600;
export const DEFAULT_FONT: Font = { family: "MS Sans Serif", size: 11 };
export const ALIGNMENTS: readonly Alignment[] = ["start", "end", "center"];

export function pixels(twips: number): number {
  return Math.round(twips / TWIPS_PER_PIXEL);
}

export function isParked(block: Block): boolean {
  return (block.number("left") ?? block.number("x1") ?? 0) < -PARKING_DISTANCE / 2;
}

export function boundsOf(block: Block, parent: Block): Bounds {
  const shift = isParked(block) ? PARKING_DISTANCE : 0;
  if (block.has("x1")) {
    // A line alone is stored in the scale of its container.
    const scale = parent.number("scalemode") === PIXEL_SCALE ? TWIPS_PER_PIXEL : 1;
    const [x1 = 0, x2 = 0, y1 = 0, y2 = 0] = ["x1", "x2", "y1", "y2"].map(
      (key) => (block.number(key) ?? 0) * scale,
    );
    return {
      x: pixels(Math.min(x1, x2) + shift),
      y: pixels(Math.min(y1, y2)),
      width: Math.max(2, pixels(Math.abs(x2 - x1))),
      height: Math.max(2, pixels(Math.abs(y2 - y1))),
    };
  }
  const usual = Math.max(81, textWidth(block.quoted("caption") ?? "") + 20) * TWIPS_PER_PIXEL;
  return {
    x: pixels((block.number("left") ?? 0) + shift),
    y: pixels(block.number("top") ?? 0),
    width: pixels(block.number("width") ?? usual),
    height: pixels(block.number("height") ?? 315),
  };
}

/** A control takes no font from its container: without one of its own, it has the default. */
export function fontOf(block: Block): Font {
  const font = block.group("Font");
  const points = font?.number("size") ?? block.number("fontsize");
  return {
    family: font?.quoted("name") ?? DEFAULT_FONT.family,
    size: points ? pixelsOfPoints(points) : DEFAULT_FONT.size,
    bold: (font?.number("weight") ?? 0) >= BOLD_WEIGHT || block.flag("fontbold"),
    italic: font?.flag("italic"),
    underline: font?.flag("underline"),
  };
}

function colorOf(block: Block, key: string): string | undefined {
  const value = block.number(key);
  return value === undefined ? undefined : colorOfNumber(value);
}

function borderOf(block: Block, role: Role): Style["border"] {
  const style = block.number("borderstyle");
  if (role === "bevel") return style === 0 ? "none" : "line";
  if (role === "window" || role === "separator") return undefined;
  const framed = block.number("appearance") === 0 ? "line" : "sunken";
  if (block.className === "PictureBox") return style === 0 ? undefined : framed;
  if (role === "label" || role === "image") return style === 1 ? framed : undefined;
  return style === 0 && role === "textField" ? "none" : undefined;
}

export function styleOf(block: Block, role: Role, inherited: Font): Style | undefined {
  const clear = block.number("backstyle") === 0 || (role === "bevel" && !block.flag("backstyle"));
  const plainButton = role === "button" && block.type.startsWith("VB.") && !block.flag("style");
  const filled = role === "bevel" && block.number("fillstyle") === 0;
  const background = filled
    ? (colorOf(block, "fillcolor") ?? "#000000")
    : clear || plainButton
      ? undefined
      : colorOf(block, "backcolor");
  const color = role === "window" ? undefined : colorOf(block, "forecolor");
  const aligns = role === "label" || role === "textField" || role === "textArea";
  const alignment = aligns ? block.number("alignment") : undefined;
  const usual = role === "label" || role === "group" || role === "window" ? "ButtonFace" : "Canvas";
  return unlessEmpty({
    color: color === "CanvasText" || color === "ButtonText" ? undefined : color,
    background: background === usual ? undefined : background,
    font: fontChange(role === "window" ? DEFAULT_FONT : fontOf(block), inherited),
    align: alignment ? ALIGNMENTS[alignment] : undefined,
    wrap:
      (role === "label" && !block.flag("autosize") && (block.number("height") ?? 0) > 380) ||
      undefined,
    border: borderOf(block, role),
    borderColor: role === "bevel" ? colorOf(block, "bordercolor") : undefined,
  });
}
