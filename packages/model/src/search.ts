import type { SearchResult } from "./api.ts";
import { fold } from "./text.ts";

/** Every text that a screen shows. */
export interface ScreenTexts {
  id: string;
  texts: string[];
}

const foldedTexts = new WeakMap<string[], string[]>();

export function searchScreens(screens: readonly ScreenTexts[], query: string): SearchResult {
  const wanted = fold(query.trim());
  if (!wanted) return [];
  return screens.flatMap(({ id, texts }) => {
    const folded = foldedTexts.get(texts) ?? texts.map(fold);
    foldedTexts.set(texts, folded);
    const match = texts[folded.findIndex((text) => text.includes(wanted))];
    return match === undefined ? [] : { id, match };
  });
}
