import type { LegacyScreen, ScreenKind } from "@screens/model";
import { withParts } from "../desktop/parts.ts";
import { DesktopReading } from "../desktop/reading.ts";
import { hookUpCode } from "../dotnet/hookups.ts";
import { systemDialog } from "../dotnet/solution.ts";
import type { Family } from "../family.ts";
import { type View, type Views, viewsOf, xamlFiles } from "./views.ts";
import { WidgetBuilder } from "./widgets.ts";
import { animationsOf, hookUpView } from "./wiring.ts";

const ORIGIN = "csharp-wpf";
const KINDS: Record<View["kind"], ScreenKind> = {
  window: "form",
  page: "page",
  control: "fragment",
};
const read = new WeakMap<View, LegacyScreen>();

function readView(view: View, views: Views): LegacyScreen {
  const known = read.get(view);
  if (known) return known;
  const { solution } = views;
  const { file, name, at, code, model } = view;
  const reading = new DesktopReading();
  const builder = new WidgetBuilder(view, views, reading);
  const root = builder.window();
  const classes = [code, model].flatMap((whole) => whole ?? []);
  const lineage = [...new Set(classes.flatMap((whole) => solution.lineageOf(whole)))];
  const routines = lineage.flatMap((whole) => whole.routines);
  for (const { unit } of lineage.flatMap(({ parts }) => parts)) reading.sources.add(unit.file);
  hookUpView(builder, routines);
  hookUpCode(routines, reading);
  const entry = view === views.entry;
  const screen = reading.finish(
    {
      key: file,
      origin: ORIGIN,
      name,
      kind: KINDS[view.kind],
      at,
      entry: entry || undefined,
      unreferenced: (!entry && !views.isMentioned(view)) || undefined,
      animations: animationsOf(builder),
    },
    {
      root,
      entry,
      routines,
      ancestry: classes.flatMap(({ key, parts }) => solution.program.ancestry(key, parts[0].unit)),
      // A view model tests the properties that fields are bound to.
      namesAreValues: model !== undefined,
      destinationOf(classKey, from) {
        const target = views.shownFor(classKey, from);
        return target
          ? { to: target.file, external: !views.screens.includes(target) }
          : systemDialog(classKey);
      },
      roleOf(className, from) {
        if (views.named(className, from.file)?.kind === "control") return "custom";
        return solution.roleOfCreated(className, from, views.classify);
      },
    },
    views.effects,
  );
  screen.variants = solution.resources.translationsOf(screen);
  read.set(view, screen);
  return screen;
}

export const wpf: Family = {
  discover(source, config) {
    if (!xamlFiles(source).has("view")) return { screens: [] };
    const views = viewsOf(source, config);
    const screens = views.screens.map(({ file, name, at, kind, root }) => {
      const evidence = { ...at, signature: `<${root.name}> in WPF's namespace` };
      return { key: file, origin: ORIGIN, name, kind: KINDS[kind], at, evidence };
    });
    return {
      screens,
      diagnostics: [...views.diagnostics, ...views.solution.diagnostics.splice(0)],
    };
  },

  read({ key }, source, config) {
    const views = viewsOf(source, config);
    const readFile = (file: string): LegacyScreen => {
      const view = views.byFile.get(file);
      if (!view) throw new Error(`${file} is not a WPF view`);
      return readView(view, views);
    };
    return withParts(readFile(key), readFile);
  },
};
