import {
  compareText,
  type Config,
  type Detection,
  type Diagnostic,
  type LegacyScreen,
  legacyScreen,
  stage,
} from "@screens/model";
import { detect } from "./detect/detect.ts";
import { FAMILIES } from "./families.ts";
import type { FoundScreen, Reading } from "./family.ts";
import { ORIGINS } from "./origins.ts";
import { causeOf, refusePast, withShortfalls } from "./source/limits.ts";
import { Source } from "./source/source.ts";
import { type Listing, walk, withSamples } from "./source/walk.ts";

export interface Survey {
  detection: Detection;
  /** The entry screen first, then by key. */
  screens: LegacyScreen[];
  parts: LegacyScreen[];
  /** The stamp of each file that was read. */
  stamps: Map<string, string>;
}

export interface SurveyOptions {
  /** The tree, where the caller has already walked it. */
  listing?: Listing;
  /** Reversa's `inventory.md`, which names the platform when the source is absent (GAP). */
  inventory?: { file: string; text: string } | undefined;
}

function unread(found: FoundScreen): Reading {
  const { key, origin, name, kind, at } = found;
  const surface = ORIGINS.get(origin)?.surface ?? "page";
  const screen = legacyScreen({ key, origin, name, kind, at, surface, body: { kind: "unread" } });
  return { screen, parts: [] };
}

/** What comes after the readers walks a screen's tree by recursion. */
function refuseOversized({ body }: LegacyScreen): void {
  let level = body.kind === "widgets" ? (body.root.children ?? []) : [];
  for (let depth = 1, count = 0; level.length > 0; depth++) {
    refusePast("nesting", depth);
    refusePast("controls", (count += level.length));
    level = level.flatMap(({ children }) => children ?? []);
  }
}

function withCodePages(screen: LegacyScreen, source: Source): LegacyScreen {
  const codePages = screen.sources.flatMap((file) => {
    const codePage = source.codePages.get(file);
    return codePage ? [[file, codePage] as const] : [];
  });
  return { ...screen, codePages: Object.fromEntries(codePages) };
}

/** Says in each screen what was not read of its files, and in the diagnostics why. */
function reporting(survey: Survey, shortfalls: Diagnostic[]): Survey {
  const byFile = Map.groupBy(shortfalls, ({ file }) => file);
  const noted = (screen: LegacyScreen): LegacyScreen => {
    const unresolved = [...new Set([screen.at.file, ...screen.sources])]
      .flatMap((file) => byFile.get(file) ?? [])
      .map(({ file, message }) => ({ what: message, at: { file, line: 1 } }));
    return { ...screen, unresolved: [...screen.unresolved, ...unresolved] };
  };
  // What a reader says of a file that it got empty is beside the point.
  const others = survey.detection.diagnostics.filter(
    ({ file }) => !byFile.get(file)?.some(({ code }) => code === "unreadable"),
  );
  return {
    ...survey,
    detection: { ...survey.detection, diagnostics: [...shortfalls, ...others] },
    screens: survey.screens.map(noted),
    parts: survey.parts.map(noted),
  };
}

/** Finds every screen of a legacy tree, decides its origin, and reads what we can read. */
export function surveyProject(root: string, config: Config, options: SurveyOptions = {}): Survey {
  const [survey, shortfalls] = withShortfalls(() => readProject(root, config, options));
  return shortfalls.length > 0 ? reporting(survey, shortfalls) : survey;
}

function readProject(root: string, config: Config, options: SurveyOptions): Survey {
  const listing = options.listing ?? walk(root, { ...config, outputFolder: "_reversa_sdd" });
  const source = new Source(root, listing, config.codePage);
  const { verdict, discovered, diagnostics, leftOut } = detect(source, config, options.inventory);
  // An application may itself live in a folder called `demo`, and must not pass for one with no interface.
  const wider = discovered.length === 0 ? withSamples(listing) : undefined;
  if (wider) return readProject(root, config, { ...options, listing: wider });

  const step = stage(discovered.length, "screens read");
  const readings = discovered.flatMap((found) => {
    step();
    try {
      const reading = found.family.read?.(found, source, config) ?? unread(found);
      refuseOversized(reading.screen);
      return reading;
    } catch (error) {
      diagnostics.push({ code: "unreadable", ...found.at, message: causeOf(error) });
      return [];
    }
  });
  const rank = ({ entry, origin }: LegacyScreen): number =>
    (origin === verdict.origin ? 0 : 2) + (entry ? 0 : 1);
  const screens = readings
    .map(({ screen }) => withCodePages(screen, source))
    .sort((left, right) => rank(left) - rank(right) || compareText(left.key, right.key));
  const partsByKey = new Map(
    readings.flatMap(({ parts }) => parts.map((part) => [part.key, part])),
  );
  const parts = [...partsByKey.values()]
    .map((part) => withCodePages(part, source))
    .sort((left, right) => compareText(left.key, right.key));

  const detection = { ...verdict, screens: screens.length, diagnostics, leftOut };
  return { detection, screens, parts, stamps: source.stamps };
}

/** A source file as its line numbers mean it, for a person to read. */
export function sourceText(root: string, file: string, codePage: string | undefined): string {
  const listing = { files: [file], setAside: [], leftOut: [], diagnostics: [] };
  const source = new Source(root, listing, codePage);
  for (const family of FAMILIES) {
    const text = family.sourceText?.(file, source);
    if (text !== undefined) return text;
  }
  return source.text(file);
}
