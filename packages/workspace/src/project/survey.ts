// What the readers found, kept in one cache file: an index on the first line, the screens' texts on
// the second, then a line for each screen. A cold run reads its screens back from the same bytes, so
// a warm run cannot differ from it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Config, type Detection, type LegacyScreen, stage } from "@screens/model";
import { stampOf, surveyProject, walk } from "@screens/readers";
import { digestOf, sha256 } from "../digest.ts";
import { Refusal } from "../refusal.ts";
import { find, readText } from "../store/read.ts";
import { withStore } from "../store/store.ts";
import { FILES, pathOf, shown, type Workspace } from "../workspace.ts";
import { readConfig } from "./config.ts";
import { type Summary, summarise, textsOf } from "./summary.ts";

const CACHE = `${FILES.cache}/survey.jsonl`;
const NEWLINE = 10;

interface Index {
  /** Of the listing and the settings that the readers saw. */
  key: string;
  stamps: [string, string][];
  detection: Detection;
  screens: Summary[];
  parts: Summary[];
}

export interface Survey extends Index {
  load(summary: Summary): LegacyScreen;
  /** What each screen shows, in the order of `screens`. */
  texts(): string[][];
}

/** Marks a cache as this build's, of this folder: one that came with the project is never opened. */
function sealOf(workspace: Workspace): string {
  return `${sha256(`${BUILD_ID}\n${workspace.root}`)}\n`;
}

function open(workspace: Workspace, cache: Buffer): Survey | undefined {
  const seal = sealOf(workspace);
  if (cache.toString("latin1", Math.max(0, cache.length - seal.length)) !== seal) return undefined;
  const starts = [0];
  for (let at = cache.indexOf(NEWLINE); at >= 0; at = cache.indexOf(NEWLINE, at + 1))
    starts.push(at + 1);
  const line = (number: number): string =>
    cache.toString("utf8", starts[number], starts[number + 1]);
  const index: Index = JSON.parse(line(0));
  const lines = new Map(
    [...index.screens, ...index.parts].map(({ digest }, at) => [digest, at + 2]),
  );
  let texts: string[][] | undefined;
  return {
    ...index,
    load: ({ digest, key }) => {
      const number = lines.get(digest);
      if (number === undefined) throw new Error(`${key} is not in this survey`);
      return JSON.parse(line(number));
    },
    texts: () => (texts ??= JSON.parse(line(1))) ?? [],
  };
}

let lastOpened: { stamp: string; survey: Survey | undefined } | undefined;

/** The last survey, without looking at the legacy again. */
export function cachedSurvey(workspace: Workspace): Survey | undefined {
  const path = pathOf(workspace, CACHE);
  const stamp = stampOf(path);
  if (stamp === "missing") return undefined;
  if (lastOpened?.stamp !== stamp)
    lastOpened = { stamp, survey: open(workspace, readFileSync(path)) };
  return lastOpened.survey;
}

/** The survey of the legacy as it is now. Readers run only if something that they saw has changed. */
export function freshSurvey(workspace: Workspace, config: Config = readConfig(workspace)): Survey {
  const { root } = workspace;
  const listing = walk(root, { ...config, outputFolder: workspace.folder });
  const hint = find(workspace, "inventory.md");
  const inventory = hint
    ? { file: shown(workspace, hint), text: readText(workspace, hint) ?? "" }
    : undefined;
  const key = digestOf([
    listing,
    inventory,
    config.origin,
    config.codePage,
    config.widgets,
    config.helpers,
  ]);
  const cached = cachedSurvey(workspace);
  if (
    cached?.key === key &&
    cached.stamps.every(([file, stamp]) => stampOf(join(root, file)) === stamp)
  ) {
    return cached;
  }

  const found = surveyProject(root, config, { listing, inventory });
  const bodies: Buffer[] = [];
  const step = stage(found.screens.length, "screens indexed");
  const pack = (screen: LegacyScreen): Summary => {
    step();
    const body = Buffer.from(`${JSON.stringify(screen)}\n`);
    bodies.push(body);
    return summarise(screen, sha256(body).slice(0, 16));
  };
  const index: Index = {
    key,
    stamps: [...found.stamps],
    detection: found.detection,
    screens: found.screens.map(pack),
    parts: found.parts.map(pack),
  };
  const head = Buffer.from(
    `${JSON.stringify(index)}\n${JSON.stringify(found.screens.map(textsOf))}\n`,
  );
  const cache = Buffer.concat([head, ...bodies, Buffer.from(sealOf(workspace))]);
  const survey = open(workspace, cache);
  if (!survey) throw new Error("the survey was not sealed");
  try {
    withStore(workspace, (store) => store.write(CACHE, cache));
    lastOpened = { stamp: stampOf(pathOf(workspace, CACHE)), survey };
  } catch (error) {
    // `status` and `check` work in a folder that cannot be written; the others refuse at their own writes.
    if (!(error instanceof Refusal)) throw error;
  }
  return survey;
}
