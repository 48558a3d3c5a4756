// Writes goldens and their records, and keeps the manifest and the log in step with them.
import { readFileSync } from "node:fs";
import { type Bounds, counted, type Notice } from "@screens/model";
import { sha256 } from "../digest.ts";
import type { Recorded } from "../history/event.ts";
import { eventsOf, type History, headsOf, record } from "../history/history.ts";
import type { Screen } from "../history/roster.ts";
import type { Project } from "../project/project.ts";
import { badInput } from "../refusal.ts";
import { renderManifest } from "../render/manifest.ts";
import { ACCEPTED, setGoldenCause, VARYING } from "../review/golden-causes.ts";
import { writeLog } from "../review/sync-log.ts";
import { toJsonLines } from "../store/json.ts";
import { publish, type Rendered } from "../store/publish.ts";
import { exists, list, readText } from "../store/read.ts";
import { generatedAtOf, readStamp, recordedHash } from "../store/stamp.ts";
import type { Store } from "../store/store.ts";
import { FILES } from "../workspace.ts";
import {
  COMPANIONS,
  type GoldenRecord,
  goldenFinder,
  goldenPath,
  lastRecord,
  namedFinder,
  PICTURES,
  pictureFormat,
  recordPath,
  requirePicture,
} from "./files.ts";
import { basisFinder, goldensOf } from "./state.ts";

export interface Taken extends Pick<GoldenRecord, "reachedBy" | "varying" | "missingFonts"> {
  screen: Screen;
  bytes: Buffer;
  /** By extension. */
  companions?: ReadonlyMap<string, string | Buffer>;
}

export function extensionFor({ screen, bytes }: Taken): string {
  if (bytes.length === 0) throw badInput(`The file for ${screen.canonicalName} is empty.`);
  if (screen.surface !== "terminal") return requirePicture(bytes).extension;
  return pictureFormat(bytes)?.extension ?? "txt";
}

export function writeRecord(store: Store, screen: Screen, facts: GoldenRecord): void {
  const [file, text] = [recordPath(screen), toJsonLines(facts)];
  const before = readText(store.workspace, file);
  if (before === text) return;
  if (before !== undefined && !lastRecord(store.workspace, screen)) store.backUp(file);
  store.write(file, text);
}

function describeRegions(regions: readonly Bounds[]): string {
  const boxes = regions.map(({ x, y, width, height }) => `${width}×${height} at ${x},${y}`);
  return boxes.join("; ") || "bytes that paint no cell";
}

/** Gives the way to record what a golden was taken of, with the deviations that follow from it. */
function recorder(
  store: Store,
  project: Project,
): (taken: Omit<Taken, "bytes">, hash: string) => void {
  const basisOf = basisFinder(project);
  let history: History = project.history;
  return ({ screen, reachedBy, varying, missingFonts }, hash) => {
    const last = lastRecord(store.workspace, screen);
    const { sources, look } = basisOf(screen);
    writeRecord(store, screen, {
      version: 1,
      sha256: hash,
      sources,
      look: look(),
      reachedBy,
      varying,
      missingFonts: missingFonts?.length ? missingFonts : undefined,
      ignore: last?.ignore,
    });
    const cause = varying && {
      description: `${screen.canonicalName} is not the same on each run, so verify leaves out ${counted(varying.length, "region")} (RF-21).`,
      before: "compared whole",
      after: `leaves out ${describeRegions(varying)}`,
    };
    history = setGoldenCause(store, history, screen, VARYING, cause);
    if (last?.sha256 !== hash) history = setGoldenCause(store, history, screen, ACCEPTED);
  };
}

/** Whatever a golden replaces goes to the backup. */
export function saveGoldens(store: Store, project: Project, goldens: readonly Taken[]): Notice[] {
  const { workspace } = project;
  const filesOf = namedFinder(list(workspace, FILES.golden));
  const note = recorder(store, project);
  let backup: string | undefined;
  for (const taken of goldens) {
    const { screen, bytes, companions = [] } = taken;
    const extension = extensionFor(taken);
    const fresh = new Map<string, Buffer>();
    for (const [ending, content] of [[extension, bytes] as const, ...companions])
      fresh.set(`${screen.canonicalName}.${ending}`, Buffer.from(content));
    for (const name of filesOf(
      screen,
      extension === "txt" ? ["txt"] : [...PICTURES, ...COMPANIONS],
    )) {
      const content = fresh.get(name);
      if (content?.equals(readFileSync(store.check(goldenPath(name))))) fresh.delete(name);
      else backup = content ? store.backUp(goldenPath(name)) : store.discard(goldenPath(name));
    }
    for (const [name, content] of fresh) store.write(goldenPath(name), content, { durable: true });
    if (screen.surface !== "terminal" || extension === "txt") note(taken, sha256(bytes));
  }
  const attributes = goldenPath(".gitattributes");
  // git would otherwise change a golden's line ends on Windows.
  if (goldens.length > 0 && !exists(workspace, attributes))
    store.write(attributes, "*.txt -text\n");
  return backup ? [{ code: "replaced", message: `The replaced goldens are in ${backup}.` }] : [];
}

/** The goldens that a person put in the folder, or changed there, since we last looked. */
export function unnoticedGoldens(project: Project): { screen: Screen; hash: string }[] {
  const goldenOf = goldensOf(project);
  return project.roster.screens.flatMap((screen) => {
    const golden = goldenOf(screen);
    return golden && !golden.record ? { screen, hash: golden.sha256 } : [];
  });
}

/** The deviations whose screen is gone, or whose varying golden is. */
export function orphanedCauses(project: Project): Recorded<"golden">[] {
  const goldenOf = goldenFinder(project);
  const screens = new Map(project.roster.screens.map((screen) => [screen.identity, screen]));
  return (project.survey ? headsOf(eventsOf(project.history, "golden")) : []).filter((event) => {
    const screen = screens.get(event.screen.identity);
    return event.cause && (!screen || (event.cause.group === VARYING && !goldenOf(screen)));
  });
}

/** Records new goldens, retires the deviations of those that are gone, and says whether it did. */
export function noteGoldens(store: Store, project: Project): boolean {
  const [found, note] = [unnoticedGoldens(project), recorder(store, project)];
  for (const { screen, hash } of found) note({ screen }, hash);
  const orphans = orphanedCauses(project);
  for (const { id, fingerprint, screen } of orphans)
    record(store, { kind: "golden", fingerprint, screen, supersedes: [id] });
  return found.length + orphans.length > 0;
}

/** The manifest, if ours is behind. One that someone else wrote or edited waits for `generate`. */
export function newerManifest(project: Project): Rendered | undefined {
  const { workspace, decision, generation, survey } = project;
  const stamp = readStamp(workspace, FILES.manifest);
  if (!decision || !generation || !survey || stamp?.ownership !== "ours") return undefined;
  const manifest = renderManifest(project, decision, generation);
  const written = generatedAtOf(readText(workspace, FILES.manifest) ?? "") ?? "";
  return recordedHash(manifest.render(written)) === stamp.hash ? undefined : manifest;
}

export function publishGoldens(store: Store, project: Project): Notice[] {
  const manifest = newerManifest(project);
  const isOurLog = readStamp(project.workspace, FILES.log)?.ownership === "ours";
  return [
    ...publish(store, manifest ? [manifest] : []),
    ...(isOurLog ? writeLog(store, project) : []),
  ];
}
