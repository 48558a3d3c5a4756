import { legacyScreen } from "@screens/model";
import type { Family } from "../family.ts";
import { inventoryOf } from "./inventory.ts";
import { readWindow } from "./read-window.ts";

export const win32: Family = {
  discover(source, config) {
    const { scripts, inventory } = inventoryOf(source, config);
    const screens = [...(inventory?.windows.values() ?? [])].map(
      ({ key, origin, name, kind, at, signature }) => {
        return { key, origin, name, kind, at, evidence: { ...at, signature } };
      },
    );
    return {
      screens,
      leftOut: scripts.leftOut,
      diagnostics: [...scripts.diagnostics, ...(inventory?.code.diagnostics ?? [])],
    };
  },

  read({ key, origin, name, kind, at }, source, config) {
    const { inventory } = inventoryOf(source, config);
    const window = inventory?.windows.get(key);
    if (!inventory || !window) throw new Error(`${key} is not a dialog or a window`);
    // A whole application on a canvas has no controls to read (EC-01).
    const screen =
      origin === "unknown"
        ? legacyScreen({
            key,
            origin,
            name,
            kind,
            at,
            surface: "desktop",
            body: { kind: "unread" },
          })
        : readWindow(window, inventory);
    return { screen, parts: [] };
  },
};
