import type { Style } from "@screens/model";
import { dataAddress } from "../desktop/pictures.ts";
import type { XmlElement } from "../source/xml.ts";
import { Attributes } from "./attributes.ts";
import { referenceIn } from "./resources.ts";

const MAX_PICTURE_BYTES = 48 * 1024;
const ICON_GREY = "#5f6368";

function drawableOf(
  attributes: Attributes,
  names: string[],
): { name: string; file: string | undefined } | undefined {
  const reference = referenceIn(attributes.get(...names) ?? "");
  if (reference?.type !== "drawable" && reference?.type !== "mipmap") return undefined;
  return {
    name: reference.name,
    file: attributes.resources.file(reference.type, reference.name, attributes.file),
  };
}

function vectorAsSvg(vector: XmlElement, { resources, theme }: Attributes, file: string): string {
  const shapes = (element: XmlElement): string => {
    const own = new Attributes(element, file, resources, theme);
    const number = (name: string, otherwise = 0): number => own.number(name) ?? otherwise;
    const paint = (name: string): string =>
      own.has(name) && !/transparent|^#00.{6}$/.test(own.get(name) ?? "")
        ? (own.color(name) ?? ICON_GREY).replace(/^#ffffff$/, ICON_GREY)
        : "none";
    const inner = element.children.map(shapes).join("");
    if (element === vector)
      return `<svg xmlns="http://www.w3.org/2000/svg" width="${number("width", 24)}" height="${number("height", 24)}" viewBox="0 0 ${number("viewportWidth")} ${number("viewportHeight")}">${inner}</svg>`;
    if (element.name === "group")
      return `<g transform="translate(${number("translateX")} ${number("translateY")}) scale(${number("scaleX", 1)} ${number("scaleY", 1)})">${inner}</g>`;
    const data = own.resolved("pathData")?.replace(/[^\w\s,.+-]/g, "");
    return element.name === "path" && data
      ? `<path d="${data}" fill="${paint("fillColor")}" stroke="${paint("strokeColor")}" stroke-width="${number("strokeWidth")}"/>`
      : "";
  };
  return shapes(vector);
}

/** The picture that one of these attributes names, and its `data:` address where the project has it. */
export function pictureOf(
  attributes: Attributes,
  ...names: string[]
): { name: string; address?: string } | undefined {
  const { name, file } = drawableOf(attributes, names) ?? {};
  if (!name || !file) return name ? { name } : undefined;
  const { resources } = attributes;
  const type = /\.(png|webp|jpe?g|gif)$/i.exec(file)?.[1]?.toLowerCase();
  const root = type ? undefined : resources.xml(file);
  if (root && root.name !== "vector") return { name };
  const bytes = root
    ? Buffer.from(vectorAsSvg(root, attributes, file))
    : resources.source.bytes(file);
  return bytes.length > MAX_PICTURE_BYTES
    ? { name }
    : { name, address: dataAddress(`image/${type ?? "svg+xml"}`, bytes) };
}

/** A colour, or the fill and corners of a `<shape>`. */
export function backgroundOf(attributes: Attributes): Pick<Style, "background" | "radius"> {
  const { file } = drawableOf(attributes, ["background"]) ?? {};
  const shape = file && /\.xml$/i.test(file) ? attributes.resources.xml(file) : undefined;
  const part = (name: string): Attributes | undefined => {
    const element = shape?.name === "shape" ? shape.child(name) : undefined;
    return element && new Attributes(element, file ?? "", attributes.resources, attributes.theme);
  };
  return {
    background:
      attributes.color("backgroundTint", "cardBackgroundColor", "background") ??
      part("solid")?.color("color"),
    radius: attributes.number("cardCornerRadius") ?? part("corners")?.number("radius"),
  };
}
