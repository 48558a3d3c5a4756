import type { Alignment, Font, Role, Style } from "@screens/model";
import { colorNamed, colorOfChannels } from "../desktop/colors.ts";
import { unlessEmpty } from "../desktop/compact.ts";
import { fontChange, pixelsOfPoints } from "../desktop/font.ts";
import type { Component } from "./design.ts";

export const DEFAULT_FONT: Font = { family: "Microsoft Sans Serif", size: 11 };
const BORDERS = new Map<string | undefined, Style["border"]>([
  ["None", "none"],
  ["FixedSingle", "line"],
  ["Fixed3D", "sunken"],
]);

function colorOf(component: Component, ...names: string[]): string | undefined {
  const { numbers = [], words = [] } = component.get(...names) ?? {};
  return numbers.length >= 3 ? colorOfChannels(numbers.slice(0, 4)) : colorNamed(words[0] ?? "");
}

export function fontOf(component: Component, inherited: Font): Font {
  const font = component.get("Font", "Appearance.Font");
  const [size] = font?.numbers ?? [];
  if (!font || !size) return inherited;
  const has = (word: string): boolean => font.words.includes(word);
  return {
    family: font.strings[0] ?? inherited.family,
    size: has("Pixel") ? Math.round(size) : pixelsOfPoints(size),
    bold: has("Bold"),
    italic: has("Italic"),
    underline: has("Underline"),
  };
}

/** `MiddleRight`, or one of its halves. */
export function alignmentOf(word: string | undefined): Alignment | undefined {
  return word?.endsWith("Center") ? "center" : word?.endsWith("Right") ? "end" : undefined;
}

export function styleOf(component: Component, role: Role, inherited: Font): Style | undefined {
  const place = component.word("TextAlign");
  const color = colorOf(component, "ForeColor");
  const background = colorOf(component, "FillColor", "BackColor");
  const themed =
    component.flag("UseVisualStyleBackColor") && component.word("FlatStyle") !== "Flat";
  const flat = component.word("FlatStyle") === "Flat" || component.get("FillColor") !== undefined;
  const outlined =
    component.number("FlatAppearance.BorderSize") !== 0 && !component.get("FillColor");
  const isText = role === "label" || role === "link";
  return unlessEmpty({
    color: color === "ButtonText" ? undefined : color,
    background:
      themed || (background?.length === 9 && background.endsWith("00") && role !== "button")
        ? undefined
        : background,
    font: fontChange(fontOf(component, role === "window" ? DEFAULT_FONT : inherited), inherited),
    align: isText || role === "textField" ? alignmentOf(place) : undefined,
    verticalAlign: !isText
      ? undefined
      : place?.startsWith("Middle")
        ? "center"
        : place?.startsWith("Bottom")
          ? "end"
          : undefined,
    wrap:
      (isText && !component.flag("AutoSize") && (component.get("Size")?.numbers[1] ?? 0) > 25) ||
      undefined,
    border:
      role === "button" && flat
        ? outlined
          ? "line"
          : "none"
        : BORDERS.get(component.word("BorderStyle")),
    radius: component.number("BorderRadius") || undefined,
  });
}
