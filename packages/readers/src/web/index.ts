import type { Family } from "../family.ts";
import { inventoryOf } from "./inventory.ts";
import { PHP_EXTENSIONS } from "./php/index.ts";
import { readPage } from "./read-page.ts";
import { stemOf } from "./site/paths.ts";

const EXTENSIONS = [...PHP_EXTENSIONS, ".asp", ".aspx", ".jsp", ".jspx", ".html", ".htm"];

export const web: Family = {
  discover(source, config) {
    if (source.files(...EXTENSIONS).length === 0) return { screens: [] };
    const { pages, leftOut, diagnostics } = inventoryOf(source, config);
    const screens = [...pages.values()].map(({ file, origin, evidence }) => ({
      key: file,
      origin,
      name: stemOf(file),
      kind: "page" as const,
      at: { file, line: 1 },
      evidence,
    }));
    return { screens, leftOut, diagnostics };
  },

  read({ key }, source, config) {
    const inventory = inventoryOf(source, config);
    const page = inventory.pages.get(key);
    if (!page) throw new Error(`${key} is not a page`);
    return readPage(page, inventory);
  },
};
