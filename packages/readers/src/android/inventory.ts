// Screens are Activities, Fragments and dialogs. A layout alone may as well be a row or an include.
import type { Config, Evidence, LeftOut, Location, ScreenKind } from "@screens/model";
import type { Ancestor } from "../code/program.ts";
import type { CodeClass } from "../code/syntax/tree.ts";
import { perSource } from "../source/source.ts";
import type { ResourceUse } from "./idioms.ts";
import { type AndroidProject, androidProject } from "./project.ts";

const KINDS: readonly (readonly [RegExp, ScreenKind])[] = [
  [/Dialog(Fragment)?(Compat)?\b|BottomSheet/, "dialog"],
  [/Fragment(Compat)?\b(?!.*Activity\b)/, "fragment"],
  [/Activity\b/, "activity"],
];
const CONTENT_ROUTINE = /^(onCreateView|onCreateDialog|get\w*(Layout|ContentView)\w*)$/;
const PREFERENCES = /PreferencesFromResource|loadHeaders/;

export interface AndroidScreen {
  key: string;
  declared: CodeClass;
  ancestry: Ancestor[];
  kind: ScreenKind;
  at: Location;
  /** The layout that fills it. */
  content: string | undefined;
  /** Every resource that it and its base classes name, its own first. */
  uses: ResourceUse[];
  evidence: Evidence | undefined;
}

export interface AndroidInventory {
  project: AndroidProject;
  screens: Map<string, AndroidScreen>;
  byClass: Map<CodeClass, AndroidScreen>;
  leftOut: LeftOut[];
}

/** From the start of the line of `class Name` to its opening brace. */
const HEADER = /^([ \t\w]*?)\b(?:class|object)\s+(\w+)(?=([^{]*))/gm;

function headerOf({ name, unit }: CodeClass): { text: string; start: number; abstract: boolean } {
  const match = unit.text.matchAll(HEADER).find(([, , declared]) => declared === name);
  const [lead = "", modifiers = "", , rest = ""] = match ?? [];
  return { text: lead + rest, start: match?.index ?? 0, abstract: /\babstract\b/.test(modifiers) };
}

/** The surest sign comes first, and of equal signs that of the class nearest to the screen. */
function contentOf(ancestry: readonly Ancestor[], project: AndroidProject): string | undefined {
  const signs = ancestry.flatMap(({ declared }, distance) => {
    const given = declared && /\bR\.layout\.(\w+)/.exec(headerOf(declared).text)?.[1];
    const ranked = project
      .usesOf(declared)
      .filter(({ type }) => type === "layout")
      .map(({ name, callee = "", routine }) => {
        const sure = /^(setContentView|super)$/.test(callee) || CONTENT_ROUTINE.test(routine.name);
        const likely = callee === "inflate" && /^(|onCreate|init|.*Dialog)$/.test(routine.name);
        return {
          name,
          rank: sure ? 0 : likely ? 1 : callee === "inflate" || callee === "setView" ? 3 : 4,
        };
      });
    return [...(given ? [{ name: given, rank: 0 }] : []), ...ranked].map((sign) => ({
      ...sign,
      rank: Math.floor(sign.rank / 2) * 100 + distance * 2 + (sign.rank % 2),
    }));
  });
  const [best] = signs.sort((left, right) => left.rank - right.rank);
  const isDialog = /Dialog/.test(ancestry.map(({ key }) => key).join(" "));
  return best && best.rank < (isDialog ? 200 : 100) ? best.name : undefined;
}

export const androidInventory = perSource((source, config: Config): AndroidInventory => {
  const project = androidProject(source, config);
  const { program, manifest, resources } = project;
  const classes = program.units.flatMap((unit) => unit.classes);
  const bases = new Set(
    classes.flatMap((declared) =>
      program
        .ancestry(declared.key, declared.unit)
        .slice(1)
        .map((link) => link.declared),
    ),
  );
  const inventory: AndroidInventory = {
    project,
    screens: new Map(),
    byClass: new Map(),
    leftOut: [],
  };

  for (const declared of classes) {
    const { name, unit } = declared;
    const ancestry = program.ancestry(declared.key, unit);
    // A Kotlin dialog is often a plain class that builds one.
    const lineage = ancestry
      .slice(name.endsWith("Dialog") ? 0 : 1)
      .map(({ key }) => key)
      .join(" ");
    const kind = KINDS.find(([pattern]) => pattern.test(lineage))?.[1];
    if (!kind || ancestry[0]?.declared !== declared) continue;
    const header = headerOf(declared);
    const isBase =
      bases.has(declared) &&
      !manifest.declarations.has(name) &&
      (header.abstract || /Base|Abstract/.test(name));
    if (isBase) continue;

    const uses = ancestry.flatMap((link) => project.usesOf(link.declared));
    const named = contentOf(ancestry, project);
    const content = named && resources.file("layout", named, unit.file);
    const shows =
      content ||
      /List(Activity|Fragment)\b/.test(lineage) ||
      uses.some(({ callee = "" }) => PREFERENCES.test(callee));
    const at = unit.locate({ start: header.start, end: header.start });
    if (!shows) {
      const composed = /\bsetContent\s*\{/.test(unit.text);
      if (kind !== "dialog" && !composed)
        inventory.leftOut.push({ path: unit.file, reason: `${name} has no layout in this tree` });
      continue;
    }
    const evidence = content ? { ...at, signature: `${name} shows R.layout.${named}` } : undefined;
    const screen = {
      key: `${unit.file}#${name}`,
      declared,
      ancestry,
      kind,
      at,
      content,
      uses,
      evidence,
    };
    inventory.screens.set(screen.key, screen);
    inventory.byClass.set(declared, screen);
    project.screenClasses.add(declared.key);
  }
  return inventory;
});
