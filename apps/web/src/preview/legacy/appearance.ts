import type { Alignment, Insets, Layout, Style, Track, Widget } from "@screens/model";
import type { CSSProperties } from "react";
import { inkOn } from "../ink.ts";
import { fontStack } from "../typeface.ts";

/** CSS system colours in the classic Windows scheme. The browser's own follow its theme. */
const CLASSIC_PALETTE = new Map(
  Object.entries({
    "#d4d0c8": [
      "buttonface",
      "threedface",
      "menu",
      "scrollbar",
      "activeborder",
      "inactiveborder",
      "threedlightshadow",
      "inactivecaptiontext",
    ],
    "#ffffff": [
      "canvas",
      "field",
      "window",
      "highlighttext",
      "selecteditemtext",
      "captiontext",
      "buttonhighlight",
      "threedhighlight",
      "accentcolortext",
    ],
    "#000000": [
      "canvastext",
      "fieldtext",
      "windowtext",
      "buttontext",
      "menutext",
      "infotext",
      "windowframe",
    ],
    "#808080": [
      "graytext",
      "buttonshadow",
      "buttonborder",
      "threedshadow",
      "inactivecaption",
      "appworkspace",
    ],
    "#0a246a": ["highlight", "selecteditem", "activecaption", "accentcolor"],
    "#404040": ["threeddarkshadow"],
    "#ffffe1": ["infobackground", "mark"],
    "#3a6ea5": ["background"],
    "#0000cc": ["linktext"],
  }).flatMap(([value, names]) => names.map((name) => [name, value])),
);

function paint(color: string | undefined): string | undefined {
  return color && (CLASSIC_PALETTE.get(color.toLowerCase()) ?? color);
}

function pixels(insets: Insets | undefined): string | undefined {
  return insets?.map((inset) => `${inset}px`).join(" ");
}

function either(flag: boolean | undefined, yes: string, no: string): string | undefined {
  return flag === undefined ? undefined : flag ? yes : no;
}

/** Colours, font and alignment. What a widget leaves unset passes down from its parent. */
export function appearanceOf(style: Style = {}): CSSProperties {
  const { font = {} } = style;
  return {
    "--own-ink": paint(style.color),
    "--theme-ink": inkOn(paint(style.background)),
    backgroundColor: paint(style.background),
    borderColor: paint(style.borderColor),
    borderRadius: style.radius,
    fontFamily: font.family && fontStack(font.family),
    fontSize: font.size,
    fontWeight: either(font.bold, "bold", "normal"),
    fontStyle: either(font.italic, "italic", "normal"),
    textDecoration: either(font.underline, "underline", "none"),
  };
}

export function textPlacementOf({ align, verticalAlign, wrap }: Style = {}): CSSProperties {
  return {
    textAlign: align,
    alignContent: verticalAlign && safely(verticalAlign),
    whiteSpace: either(wrap, "pre-wrap", "pre"),
  };
}

function safely(alignment: Alignment): string {
  return `safe ${alignment}`;
}

function track(size: Track): string {
  if (typeof size === "number") return `${size}px`;
  return size === "auto" ? size : `minmax(0, ${size.share}fr)`;
}

/** How a container lays its children out. Docking needs nested boxes, so it is not here. */
export function arrangementOf({ layout, style }: Widget): CSSProperties {
  const padding = pixels(style?.padding);
  switch (layout?.kind) {
    case "stack":
      return {
        display: "flex",
        flexDirection: layout.direction,
        flexWrap: layout.wrap ? "wrap" : undefined,
        gap: layout.gap,
        alignItems: layout.align,
        padding,
      };
    case "grid":
      return {
        display: "grid",
        gridTemplateColumns: layout.columns.map(track).join(" ") || "minmax(0, 1fr)",
        gridTemplateRows: layout.rows.map(track).join(" ") || "minmax(0, 1fr)",
        padding,
      };
    case "dock":
      return { display: "flex", padding };
    case undefined:
      return {};
  }
}

/** Where a widget sits in a parent that has the given layout. */
export function placementOf(widget: Widget, parent: Layout | undefined): CSSProperties {
  const { bounds, size, cell, grow, style } = widget;
  if (!parent && bounds) {
    return {
      position: "absolute",
      left: bounds.x,
      top: bounds.y,
      width: bounds.width,
      height: bounds.height,
    };
  }
  const fills = parent?.kind === "dock" && (widget.dock ?? "fill") === "fill";
  return {
    width: size?.width,
    height: size?.height,
    alignSelf: widget.alignSelf,
    margin: pixels(style?.margin),
    "--padding": pixels(style?.padding) ?? "0",
    flex: grow || fills ? `${grow ?? 1} 1 0` : "none",
    gridArea:
      parent?.kind === "grid"
        ? `${(cell?.row ?? 0) + 1} / ${(cell?.column ?? 0) + 1} / span ${cell?.rowSpan ?? 1} / span ${cell?.columnSpan ?? 1}`
        : undefined,
  };
}
