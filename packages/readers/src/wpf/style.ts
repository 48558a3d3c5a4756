import type { Alignment, Insets, Role, Style } from "@screens/model";
import { colorNamed } from "../desktop/colors.ts";
import { unlessEmpty } from "../desktop/compact.ts";
import type { XmlElement } from "../source/xml.ts";
import { argumentOf, extensionOf } from "./markup.ts";
import type { Properties } from "./properties.ts";

export const ALIGNMENTS = new Map<string | undefined, Alignment>([
  ["Left", "start"],
  ["Top", "start"],
  ["Center", "center"],
  ["Right", "end"],
  ["Bottom", "end"],
]);
export const LABEL_PADDING = 5;

function insetsOf(written: string | undefined): Insets | undefined {
  const [left, top = left, right = left, bottom = top] =
    written
      ?.trim()
      .split(/[\s,]+/)
      .map(Number) ?? [];
  const insets: Insets = [top ?? 0, right ?? 0, bottom ?? 0, left ?? 0];
  return insets.every(Number.isFinite) && insets.some(Boolean) ? insets : undefined;
}

function colorOf(
  element: XmlElement,
  properties: Properties,
  ...names: string[]
): string | undefined {
  const written = properties.plain(element, ...names)?.toLowerCase();
  const extension = extensionOf(properties.get(element, ...names));
  const system = extension && /SystemColors\.(\w+?)(Brush|Color)/.exec(argumentOf(extension))?.[1];
  if (!written?.startsWith("#")) return colorNamed(written ?? system ?? "");
  const digits = written.length <= 5 ? written.slice(1).replace(/./g, "$&$&") : written.slice(1);
  const alpha = digits.slice(0, -6);
  return /^([\da-f]{2}){3,4}$/.test(digits)
    ? `#${digits.slice(-6)}${alpha === "ff" ? "" : alpha}`
    : undefined;
}

export function styleOf(
  element: XmlElement,
  role: Role,
  properties: Properties,
): Style | undefined {
  const plain = (...names: string[]): string | undefined => properties.plain(element, ...names);
  const outlined = insetsOf(plain("BorderThickness", "StrokeThickness"));
  const background = colorOf(element, properties, "Background", "Fill");
  return unlessEmpty({
    color: colorOf(element, properties, "Foreground"),
    background: background?.length === 9 && background.endsWith("00") ? undefined : background,
    font: unlessEmpty({
      family: plain("FontFamily") ?? (role === "window" ? "Segoe UI" : undefined),
      size: properties.number(element, "FontSize") ?? (role === "window" ? 12 : undefined),
      bold: /bold|black/i.test(plain("FontWeight") ?? "") || undefined,
      italic: plain("FontStyle") === "Italic" || undefined,
    }),
    align:
      role === "label" || role === "textField"
        ? ALIGNMENTS.get(
            plain("TextAlignment", "HorizontalContentAlignment", "HorizontalAlignment"),
          )
        : undefined,
    wrap: plain("TextWrapping")?.startsWith("Wrap") || undefined,
    border:
      outlined && (role === "panel" || role === "bevel")
        ? "line"
        : role === "bevel"
          ? "none"
          : undefined,
    borderColor: outlined && colorOf(element, properties, "BorderBrush", "Stroke"),
    radius: properties.number(element, "CornerRadius"),
    margin: insetsOf(plain("Margin")),
    padding:
      insetsOf(plain("Padding")) ??
      (element.name === "Label" ? insetsOf(String(LABEL_PADDING)) : undefined),
  });
}
