// What a view is, and what its attributes say, apart from its children and its place.
import {
  type Alignment,
  type Config,
  InputKind,
  isField,
  Role,
  type Style,
  type Widget,
} from "@screens/model";
import table from "@screens/references/android-views.json";
import * as z from "zod";
import type { Program } from "../code/program.ts";
import type { Attributes } from "./attributes.ts";
import { backgroundOf } from "./drawables.ts";
import type { Inflation } from "./inflation.ts";

const Kind = z.enum([...Role.options, "none", "appBar", "inputLayout"]);
export type Kind = z.infer<typeof Kind>;

const { classes, inputs } = z
  .object({
    classes: z.partialRecord(Kind, z.array(z.string())),
    inputs: z.partialRecord(InputKind, z.array(z.string())),
  })
  .parse(table);
/** The longest ending decides, so a `RadioButton` is no `Button`. */
const ENDINGS = Kind.options
  .flatMap((kind) =>
    (classes[kind] ?? []).map((ending) => ({ ending: ending.toLowerCase(), kind })),
  )
  .sort((left, right) => right.ending.length - left.ending.length);
const ICON = 24;
const ACCESSIBILITY = [
  "contentDescription",
  "importantForAccessibility",
  "accessibilityHeading",
  "accessibilityLiveRegion",
];

/** By the config, the end of its name or of an ancestor's, or else by whether it paints itself. */
export function kindOf(className: string, program: Program, widgets: Config["widgets"]): Kind {
  if (Object.hasOwn(widgets, className)) return widgets[className] ?? "custom";
  const ancestry = program.ancestry(className, undefined);
  if (ancestry.at(-1)?.key === "View" && program.methods(ancestry, "onDraw").length > 0)
    return "canvas";
  const known = ancestry
    .toReversed()
    .map(({ key }) => ENDINGS.find(({ ending }) => key.toLowerCase().endsWith(ending)));
  return known.find((found) => found !== undefined)?.kind ?? "custom";
}

export function alignmentIn(
  gravity: string | undefined,
  axis: "horizontal" | "vertical",
): Alignment | undefined {
  const flags = gravity?.split("|") ?? [];
  const has = (...names: string[]): boolean => names.some((name) => flags.includes(name));
  if (has("center", `center_${axis}`)) return "center";
  if (axis === "horizontal" ? has("end", "right") : has("bottom")) return "end";
  return (axis === "horizontal" ? has("start", "left") : has("top")) ? "start" : undefined;
}

function styleOf(attributes: Attributes, role: Role): Style {
  const textStyle = attributes.get("textStyle") ?? "";
  const font = {
    size: attributes.number("textSize"),
    bold: textStyle.includes("bold") || undefined,
    italic: textStyle.includes("italic") || undefined,
  };
  return {
    ...backgroundOf(attributes),
    color: attributes.color("textColor"),
    font: font.size || font.bold || font.italic ? font : undefined,
    align:
      role === "label" || isField(role)
        ? alignmentIn(attributes.get("gravity"), "horizontal")
        : undefined,
    wrap: role === "label" || undefined,
    padding: attributes.insets("padding"),
    margin: attributes.insets("layout_margin"),
  };
}

function inputOf(attributes: Attributes, className: string): InputKind | undefined {
  const said = [attributes.get("inputType"), attributes.is("password") ? "password" : "", className]
    .join(" ")
    .toLowerCase();
  return InputKind.options.find((kind) => inputs[kind]?.some((word) => said.includes(word)));
}

export function viewOf(attributes: Attributes, given: Role, inflation: Inflation): Widget {
  const identity = inflation.identify(attributes);
  const multiline =
    /MultiLine/.test(attributes.get("inputType") ?? "") ||
    (attributes.number("lines", "minLines") ?? 1) > 1;
  const role = given === "textField" && multiline ? "textArea" : given;
  const typed = role === "textField" || role === "textArea";
  const text = inflation.text(attributes, "text", "textOn", "title");
  const described = ACCESSIBILITY.flatMap((name) => {
    const value = inflation.text(attributes, name);
    return value ? [[name, value] as const] : [];
  });
  const image = inflation.image(attributes, "srcCompat", "src", "icon");
  const handler = attributes.get("onClick");
  if (handler)
    inflation.events.push({
      control: identity.id,
      trigger: "click",
      handler: /\w+(?=\W*$)/.exec(handler.replace(/\([^()]*\)\W*$/, ""))?.[0] ?? handler,
      at: identity.at,
    });
  const visibility = attributes.get("visibility") ?? "visible";
  const isIcon = role === "image" && /^ic(on)?_/.test(image?.name ?? "");
  const sizeOf = (dimension: "width" | "height"): number | undefined =>
    attributes.number(`layout_${dimension}`) ||
    (isIcon && !attributes.fills(dimension) ? ICON : undefined);
  const [maxLength, max] = [attributes.number("maxLength"), attributes.number("max", "valueTo")];
  return {
    ...identity,
    role,
    ...(typed ? { value: text } : { text }),
    placeholder: inflation.text(attributes, "hint", "queryHint", "prompt"),
    hint: inflation.text(attributes, "tooltipText"),
    labelFor: attributes.name("labelFor"),
    input: role === "textField" ? inputOf(attributes, identity.legacyClass) : undefined,
    options: inflation.options(attributes),
    constraints:
      maxLength || max ? { maxLength, max, min: attributes.number("min", "valueFrom") } : undefined,
    image,
    iconOnly:
      (role === "button" && !text && /Image|Action/.test(identity.legacyClass)) || undefined,
    size: { width: sizeOf("width"), height: sizeOf("height") },
    style: styleOf(attributes, role),
    hidden: /^(gone|invisible)$/.test(visibility) || undefined,
    visibleWhen: /^@\{(.*)\}$/s.exec(visibility)?.[1],
    disabled: attributes.is("enabled", "false") || undefined,
    checked: attributes.is("checked") || undefined,
    accessibility: described.length > 0 ? Object.fromEntries(described) : undefined,
  };
}
