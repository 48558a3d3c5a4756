import type { Widget } from "@screens/model";
import type { Site } from "../site/site.ts";
import type { Element } from "./tree.ts";

/** The size that the markup gives a picture, or else that of its PNG or GIF file. */
export function pictureSize({ attributes, at }: Element, site: Site, page: string): Widget["size"] {
  const [width, height] = ["width", "height"].map(
    (key) => Number(attributes.get(key)) || undefined,
  );
  if (width) return { width, height: height ?? width };
  const file = site.findFile(site.marks.plain(attributes.get("src") ?? ""), [at.file, page]);
  const bytes = file && /\.(png|gif)$/i.test(file) ? site.bytes(file) : undefined;
  if (!bytes || bytes.length < 24) return undefined;
  const magic = bytes.toString("latin1", 0, 4);
  if (magic === "GIF8") return { width: bytes.readUInt16LE(6), height: bytes.readUInt16LE(8) };
  return magic === "\x89PNG"
    ? { width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20) }
    : undefined;
}
