import type { Family } from "../family.ts";
import { navigationOf } from "./navigation.ts";
import { iosProject } from "./project.ts";
import { readScreen } from "./read-screen.ts";

export const ios: Family = {
  discover(source, config) {
    if (source.files(".storyboard", ".xib", ".swift", ".m").length === 0) return { screens: [] };
    const { screens, leftOut, diagnostics } = iosProject(source, config);
    const found = [...screens.values()].map(
      ({ key, origin, name, className, at, scenes: [scene] }) => {
        const evidence = scene && {
          ...at,
          signature: `${scene.controller.name} ${className ?? name}`,
        };
        return { key, origin, name, kind: "view-controller", at, evidence } as const;
      },
    );
    return { screens: found, leftOut, diagnostics };
  },

  read({ key }, source, config) {
    const project = iosProject(source, config);
    const screen = project.screens.get(key);
    if (!screen) throw new Error(`${key} is not an iOS screen`);
    return { screen: readScreen(screen, project, navigationOf(source, project)), parts: [] };
  },
};
