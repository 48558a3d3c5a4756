import { OPAQUE, readBitmap, writeBitmap } from "../desktop/bitmap.ts";
import { dataAddress, MAX_PICTURE_BYTES, pictureAddress } from "../desktop/pictures.ts";
import { type Blob, bytesOf, type Properties } from "./component.ts";
import { follow, type Linked } from "./inheritance.ts";
import type { Project } from "./project.ts";

const IMAGE_LIST_HEADER = 28;

const decoded = new WeakMap<Blob, Buffer>();

function bytesOnce(blob: Blob): Buffer {
  return decoded.getOrInsertComputed(blob, () => bytesOf(blob));
}

export function drawnGlyph(path: string): string {
  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16"><path d="${path}"/></svg>`;
  return dataAddress("image/svg+xml", Buffer.from(drawing));
}

function pictureIn(blob: Blob | undefined, states = 0): string | undefined {
  if (!blob || blob.hex.length > MAX_PICTURE_BYTES * 3) return undefined;
  return pictureAddress(bytesOnce(blob), states);
}

export function ownPicture(properties: Properties): string | undefined {
  const glyph = properties.blob("Glyph.Data", "Bitmap.Data", "OptionsImage.Glyph.Data");
  if (glyph) return pictureIn(glyph, properties.number("NumGlyphs") ?? 1);
  const scaled = properties.items("MultiResBitmap").find((item) => item.has("PNG"));
  const picture = properties.blob(
    "Picture.Data",
    "PngImage.Data",
    "Bitmap.PNG",
    "Fill.Bitmap.Bitmap.PNG",
  );
  return pictureIn(picture ?? scaled?.blob("PNG"), properties.flag("Transparent") ? 1 : 0);
}

/** A `TImageList` stores one bitmap of tiles, then a mask of the same size. */
function tileOf(blob: Blob, index: number): string | undefined {
  const whole = bytesOnce(blob);
  const start = whole.subarray(0, 16).indexOf("IL");
  const tiles = start < 0 ? undefined : readBitmap(whole.subarray(start + IMAGE_LIST_HEADER));
  if (!tiles) return undefined;
  const mask = readBitmap(whole.subarray(start + IMAGE_LIST_HEADER + tiles.length));
  const width = whole.readUInt16LE(start + 10);
  const height = whole.readUInt16LE(start + 12);
  const across = Math.floor(tiles.width / width);
  const area = {
    x: (index % across) * width,
    y: Math.floor(index / across) * height,
    width,
    height,
  };
  const fits =
    width > 0 &&
    height > 0 &&
    area.y + height <= Math.min(tiles.height, mask?.height ?? tiles.height);
  if (!fits || (mask && mask.width < tiles.width)) return undefined;
  const tile = writeBitmap(area, (x, y) => {
    const pixel = tiles.pixel(x, y);
    if (pixel >>> 24) return pixel;
    return mask?.pixel(x, y) ? 0 : pixel | OPAQUE;
  });
  return dataAddress("image/bmp", tile);
}

export interface ListedPicture {
  name: string;
  address: string | undefined;
}

export function listedPicture(list: Linked, index: number, project: Project): ListedPicture {
  const { properties, id } = list.control;
  const entry = properties.items("Images", "PngImages", "ImageInfo", "Destination")[index];
  const name = entry?.text("Name", "CollectionName") ?? `${id}[${index}]`;
  const tiles = properties.blob("Bitmap");
  const collection = follow(list, properties.name("ImageCollection"), project)?.control;
  const collected =
    collection?.properties.items("Images")[entry?.number("CollectionIndex") ?? index];
  const layer = entry?.items("Layers")[0]?.text("Name");
  const layered = layer && properties.items("Source").find((item) => item.text("Name") === layer);
  const holder = collected?.items("SourceImages")[0] ?? entry;
  const address =
    (layered && ownPicture(layered)) ||
    pictureIn(holder?.blob("Image.Data", "PngImage.Data")) ||
    (tiles && tileOf(tiles, index));
  return { name, address };
}
