import type { Alignment, Font, Style } from "@screens/model";
import { colorNamed, colorOfNumber } from "../desktop/colors.ts";
import { unlessEmpty } from "../desktop/compact.ts";
import { fontChange } from "../desktop/font.ts";
import { DELPHI } from "./classes.ts";
import { bytesOf, type Properties } from "./component.ts";
import type { Placed } from "./geometry.ts";

/** The font and text colour that a control passes down. */
export interface TextStyle {
  font: Font;
  color: string | undefined;
}

const BORDERS = new Map<string, Style["border"]>([
  ["bvNone", "none"],
  ["bvLowered", "sunken"],
  ["bvRaised", "raised"],
  ["bsRaised", "raised"],
  ["bsFrame", "etched"],
  ["bsSpacer", "none"],
]);
/** `TFontWeight.Semibold`. */
const FIRST_BOLD_WEIGHT = 6;

/** The VCL stores `clName` or a number in BGR order; FireMonkey stores `claName` or `xAARRGGBB`. */
export function colorOf(properties: Properties, ...keys: string[]): string | undefined {
  const bgr = properties.number(...keys);
  if (bgr !== undefined) return colorOfNumber(bgr);
  const name = properties.name(...keys);
  if (!name) return undefined;
  const [, alpha, rgb] = /^x([\da-f]{2})([\da-f]{6})$/.exec(name.toLowerCase()) ?? [];
  if (rgb) return `#${rgb}${alpha === "ff" ? "" : alpha}`;
  return DELPHI.colors.get(name) ?? colorNamed(name.replace(/^cl(a|Web)?(?=[A-Z])/, ""));
}

export function alignmentOf(name: string | undefined): Alignment | undefined {
  if (!name) return undefined;
  if (name.includes("Center")) return "center";
  return /Right|Trailing|Bottom/.test(name) ? "end" : "start";
}

function fontOf(properties: Properties, inherited: Font, scale: number): Font {
  const keys = (name: string): string[] => [
    `Font.${name}`,
    `TextSettings.Font.${name}`,
    `Style.Font.${name}`,
  ];
  const height = properties.number(...keys("Height"));
  const styles = keys("Style")
    .map((key) => properties.names(key))
    .find(Boolean);
  // FireMonkey packs the style set, the weight and the slant into one blob.
  const packed = properties.blob(...keys("StyleExt"));
  const [, weight = 0, , , , slant = 0] = packed ? bytesOf(packed) : [];
  const has = (style: string, otherwise: boolean | undefined): boolean =>
    styles?.includes(style) ?? otherwise ?? false;
  return {
    family: properties.text(...keys("Name"), ...keys("Family")) ?? inherited.family,
    // A negative height is the size of the characters; a positive one is that of the line.
    size: height
      ? Math.round((height < 0 ? -height : height * 0.82) * scale)
      : (properties.number(...keys("Size")) ?? inherited.size),
    bold: has("fsBold", packed ? weight >= FIRST_BOLD_WEIGHT : inherited.bold),
    italic: has("fsItalic", packed ? slant > 0 : inherited.italic),
    underline: has("fsUnderline", inherited.underline),
  };
}

export function textStyleOf(
  properties: Properties,
  inherited: TextStyle,
  scale: number,
): TextStyle {
  return {
    font: fontOf(properties, inherited.font, scale),
    color:
      colorOf(
        properties,
        "Font.Color",
        "TextSettings.FontColor",
        "FontColor",
        "Style.Font.Color",
      ) ?? inherited.color,
  };
}

function shapeStyle({ control, traits, bounds }: Placed): Style {
  const { properties, declaredIn } = control;
  const clear =
    properties.name("Fill.Kind") === "None" || properties.name("Brush.Style") === "bsClear";
  const sides = properties.names("Sides")?.length ?? 4;
  const outlined =
    properties.name("Stroke.Kind") !== "None" &&
    properties.name("Pen.Style") !== "psClear" &&
    sides > 0 &&
    properties.number("Stroke.Thickness") !== 0;
  const round = traits.shape === "round" || /Circle|Ellipse/.test(properties.name("Shape") ?? "");
  const [gradientStart] = properties.items("Fill.Gradient.Points");
  const fill =
    colorOf(properties, "Fill.Color", "Brush.Color") ??
    (gradientStart && colorOf(gradientStart, "Color"));
  return {
    background: clear ? undefined : (fill ?? (declaredIn.fireMonkey ? "#e0e0e0" : "#ffffff")),
    border: outlined ? "line" : "none",
    borderColor: outlined
      ? (colorOf(properties, "Stroke.Color", "Pen.Color") ?? "#000000")
      : undefined,
    radius: round
      ? Math.round(Math.min(bounds.width, bounds.height) / 2)
      : properties.number("XRadius"),
  };
}

function borderOf({ control: { properties, declaredIn }, traits }: Placed): Style["border"] {
  if (traits.role === "window") return undefined;
  if (!traits.border)
    return properties.name("BorderStyle") === "bsNone" || properties.flag("Flat")
      ? "none"
      : undefined;
  if (declaredIn.fireMonkey) return "line";
  const inner = properties.name("BevelInner") ?? "bvNone";
  const outer = properties.name("BevelOuter", "Shape", "Style") ?? "";
  if (inner !== "bvNone")
    return outer === "bvNone" || outer === inner ? BORDERS.get(inner) : "etched";
  if (outer === "bvNone" && properties.name("BorderStyle") === "bsSingle") return "sunken";
  return BORDERS.get(outer) ?? traits.border;
}

/** What a control sets itself, leaving out what it would inherit anyway. */
export function styleOf(placed: Placed, own: TextStyle, inherited: TextStyle): Style | undefined {
  const { properties, declaredIn, className } = placed.control;
  const { role, shape } = placed.traits;
  const opaque = !properties.flag("Transparent") && !properties.flag("ParentBackground");
  const fireMonkeyLabel = declaredIn.fireMonkey && role === "label";
  const aligns = role !== "checkBox" && role !== "radio";
  const align = properties.name(
    "Alignment",
    "TextSettings.HorzAlign",
    "TextAlign",
    "Properties.Alignment.Horz",
  );
  const vertical =
    role === "label" ? properties.name("Layout", "TextSettings.VertAlign") : undefined;
  return unlessEmpty({
    color: own.color === inherited.color ? undefined : own.color,
    background:
      opaque && role !== "button" ? colorOf(properties, "Color", "Fill.Color") : undefined,
    font: fontChange(own.font, inherited.font),
    align: aligns
      ? alignmentOf(align ?? (className === "TText" ? "Center" : undefined))
      : undefined,
    verticalAlign: alignmentOf(vertical ?? (fireMonkeyLabel ? "Center" : undefined)),
    wrap: (properties.flag("WordWrap", "TextSettings.WordWrap") ?? fireMonkeyLabel) || undefined,
    border: borderOf(placed),
    ...(shape && shapeStyle(placed)),
  });
}
