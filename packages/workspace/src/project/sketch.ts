// A first look at the screens of some edited files, for the pages to show while all are read again.
// The readers are given the tree without the files of the other screens, so a sketch can lack what
// those would add. It is never stored, and nothing is written or decided from it.
import type { LegacyScreen } from "@screens/model";
import { type Listing, surveyProject, walk } from "@screens/readers";
import { digestOf } from "../digest.ts";
import { lastResult } from "../memo.ts";
import type { Workspace } from "../workspace.ts";
import { readConfig } from "./config.ts";
import { partsUsedBy } from "./plan.ts";
import type { Project } from "./project.ts";
import type { Summary } from "./summary.ts";
import { cachedSurvey, type Survey } from "./survey.ts";

/** With more, as after a checkout, the full reading is not much slower. */
const MOST_SKETCHED = 50;

export interface Sketch {
  screen: LegacyScreen;
  digest: string;
}

const lastListing = lastResult<Listing>();

function filesOf({ sources, catalog }: Summary): string[] {
  return catalog ? [...sources, catalog.file] : sources;
}

/** What only the other screens can tell stays as it was read. */
function sketchOf(survey: Survey, summary: Summary, found: LegacyScreen): Sketch {
  const { entry, unreferenced, transitions, uses } = survey.load(summary);
  const screen = { ...found, entry, unreferenced, transitions, uses };
  return { screen, digest: digestOf(screen) };
}

export function sketchScreens(workspace: Workspace, files: readonly string[]): Sketch[] {
  const survey = cachedSurvey(workspace);
  if (!survey) return [];
  const config = readConfig(workspace);
  const listing = lastListing([survey.key], () =>
    walk(workspace.root, { ...config, outputFolder: workspace.folder }),
  );
  const all = [...survey.screens, ...survey.parts];
  const edited = new Set(files);
  const touched = all.filter((summary) => filesOf(summary).some((file) => edited.has(file)));
  if (touched.length === 0 || touched.length > MOST_SKETCHED) return [];

  const parts = new Map(survey.parts.map((part) => [part.key, part]));
  // A part is read only through a screen that shows it.
  const hosts = touched.flatMap((summary) =>
    parts.has(summary.key)
      ? (survey.screens.find((screen) => partsUsedBy(screen, parts).includes(summary)) ?? summary)
      : summary,
  );
  const needed = hosts.flatMap((host) => [host, ...partsUsedBy(host, parts)]);
  const others = new Set(all.flatMap(({ sources }) => sources));
  for (const file of needed.flatMap(filesOf)) others.delete(file);
  const found = surveyProject(workspace.root, config, {
    listing: {
      ...listing,
      files: listing.files.filter((file) => !others.has(file)),
      setAside: [...listing.setAside, ...listing.files.filter((file) => others.has(file))],
    },
  });
  const byKey = new Map([...found.parts, ...found.screens].map((screen) => [screen.key, screen]));
  return touched.flatMap((summary) => {
    const screen = byKey.get(summary.key);
    return screen ? sketchOf(survey, summary, screen) : [];
  });
}

let isPrepared = false;

/** Loads what a sketch needs and, the first time, runs the readers, so that an edit need not wait. */
export function prepareSketches(workspace: Workspace): void {
  const files = isPrepared ? [] : cachedSurvey(workspace)?.screens[0]?.sources.slice(0, 1);
  sketchScreens(workspace, files ?? []);
  isPrepared = files !== undefined;
}

/** The project as its pages show it meanwhile. Its roster and plans are still those of the survey. */
export function withSketches(project: Project, sketches: ReadonlyMap<string, Sketch>): Project {
  const { survey } = project;
  if (!survey || sketches.size === 0) return project;
  const load = (summary: Summary): LegacyScreen =>
    sketches.get(summary.key)?.screen ?? survey.load(summary);
  return { ...project, sketches, survey: { ...survey, load } };
}
