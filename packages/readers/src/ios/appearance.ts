import {
  type Alignment,
  type Bounds,
  type Edge,
  InputKind,
  perObject,
  type Style,
} from "@screens/model";
import { hexColor } from "../phone/window.ts";
import { decimalIn } from "../source/numbers.ts";
import type { XmlElement } from "../source/xml.ts";
import { keyed } from "./scenes.ts";

const ALIGNMENTS: ReadonlyMap<string | undefined, Alignment> = new Map([
  ["center", "center"],
  ["right", "end"],
]);
const KEYBOARDS: readonly (readonly [RegExp, InputKind])[] = [
  [/^(number|decimal)/, "number"],
  [/^phone/, "phone"],
  [/^email/, "email"],
  [/^URL/, "url"],
];
const EDGES: readonly (readonly [RegExp, Edge])[] = [
  [/^top/, "top"],
  [/^(trailing|right)/, "right"],
  [/^bottom/, "bottom"],
  [/^(leading|left)/, "left"],
];

export function numberIn(element: XmlElement | undefined, name: string): number | undefined {
  const value = decimalIn(element?.attribute(name) ?? "");
  return Number.isFinite(value) ? value : undefined;
}

/** Interface Builder saves the frame that the constraints give at the design size. */
export function frameOf(view: XmlElement | undefined): Bounds | undefined {
  const rect = keyed(view, "frame");
  const [x = 0, y = 0, width, height] = ["x", "y", "width", "height"].map((name) =>
    numberIn(rect, name),
  );
  return width === undefined || height === undefined
    ? undefined
    : { x: Math.round(x), y: Math.round(y), width: Math.round(width), height: Math.round(height) };
}

interface Pin {
  id: string | undefined;
  attribute: string;
}

/** By view: the attributes that constraints tie to something other than a sibling. */
const pinnedIn = perObject((subviews: XmlElement) => {
  const siblings = new Set(subviews.children.map((child) => child.attribute("id")));
  const pins = (subviews.parent?.child("constraints")?.children ?? []).flatMap((constraint) => {
    const pin = (own: string, other: string): Pin[] => {
      const [id, attribute = ""] = ["Item", "Attribute"].map((part) =>
        constraint.attribute(own + part),
      );
      return siblings.has(constraint.attribute(`${other}Item`)) ? [] : [{ id, attribute }];
    };
    return [...pin("first", "second"), ...pin("second", "first")];
  });
  return Map.groupBy(pins, ({ id }) => id);
});

/** The edges that constraints pin to the superview or its safe area, and so keep as the screen grows. */
export function anchorsOf(view: XmlElement): Edge[] | undefined {
  const pinned = (view.parent && pinnedIn(view.parent).get(view.attribute("id"))) ?? [];
  const edges = EDGES.filter(([pattern]) =>
    pinned.some(({ attribute }) => pattern.test(attribute)),
  ).map(([, edge]) => edge);
  return edges.length > 0 ? edges : undefined;
}

/** System colours follow the theme, and are left to it. */
function colorOf(color: XmlElement | undefined): string | undefined {
  const [white, alpha = 1] = [numberIn(color, "white"), numberIn(color, "alpha")];
  const [red = white, green = white, blue = white] = ["red", "green", "blue"].map((name) =>
    numberIn(color, name),
  );
  if (red === undefined || green === undefined || blue === undefined || alpha === 0)
    return undefined;
  return hexColor([red, green, blue, alpha]);
}

export function styleOf(view: XmlElement): Style {
  const font = view.child("fontDescription");
  const face = `${font?.attribute("name")} ${font?.attribute("type")} ${font?.attribute("weight")}`;
  return {
    background: colorOf(keyed(view, "backgroundColor")),
    color: colorOf(keyed(view, "textColor") ?? keyed(keyed(view, "normal"), "titleColor")),
    font: font && {
      family: font.attribute("family"),
      size: numberIn(font, "pointSize"),
      bold: /bold|heavy|black/i.test(face) || undefined,
    },
    align: ALIGNMENTS.get(view.attribute("textAlignment")),
    ...(view.name === "label"
      ? { verticalAlign: "center", wrap: (view.attribute("numberOfLines") ?? "1") !== "1" }
      : {}),
    ...(view.name === "textView" ? { wrap: true } : {}),
  };
}

export function inputOf(view: XmlElement): InputKind | undefined {
  const traits = view.child("textInputTraits");
  if (traits?.attribute("secureTextEntry") === "YES") return "password";
  if (view.name === "datePicker")
    return InputKind.safeParse(view.attribute("datePickerMode")).data ?? "datetime";
  return view.name === "searchBar"
    ? "search"
    : KEYBOARDS.find(([pattern]) => pattern.test(traits?.attribute("keyboardType") ?? ""))?.[1];
}
