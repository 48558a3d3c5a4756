import type { Font } from "@screens/model";
import { unlessEmpty } from "./compact.ts";

export function pixelsOfPoints(points: number): number {
  return Math.round((points * 96) / 72);
}

/** What a control's font adds to the one that it would inherit. */
export function fontChange(own: Font, inherited: Font): Font | undefined {
  const changed = <Key extends keyof Font>(key: Key): Font[Key] | undefined =>
    (own[key] || false) === (inherited[key] || false) ? undefined : own[key];
  return unlessEmpty({
    family: changed("family"),
    size: changed("size"),
    bold: changed("bold"),
    italic: changed("italic"),
    underline: changed("underline"),
  });
}
