import type { Family } from "../family.ts";
import { androidInventory } from "./inventory.ts";
import { originOf, readScreen } from "./read-screen.ts";
import { resourceFile } from "./resources.ts";

export const android: Family = {
  discover(source, config) {
    const hasLayouts = source
      .files(".xml")
      .some((file) => /^(layout|xml)$/.test(resourceFile(file)?.type ?? ""));
    if (!hasLayouts || source.files(".java", ".kt").length === 0) return { screens: [] };
    const { screens, leftOut } = androidInventory(source, config);
    const found = [...screens.values()].map((screen) => {
      const { key, declared, kind, at, evidence } = screen;
      return { key, origin: originOf(screen), name: declared.name, kind, at, evidence };
    });
    return { screens: found, leftOut };
  },

  read({ key }, source, config) {
    const inventory = androidInventory(source, config);
    const screen = inventory.screens.get(key);
    if (!screen) throw new Error(`${key} is not an Android screen`);
    return readScreen(screen, inventory);
  },
};
