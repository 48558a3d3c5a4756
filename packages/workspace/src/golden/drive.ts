// What `capture` and `verify` share: which screens, from where, and how each is reached.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, posix, resolve } from "node:path";
import {
  attempt,
  CaptureFailure,
  entryOf,
  type KeyRoute,
  MissingTool,
  type Program,
  planKeys,
  type Scene,
  type Site,
  sceneOf,
} from "@screens/golden";
import { kebabCase } from "@screens/model";
import * as z from "zod";
import type { Screen } from "../history/roster.ts";
import { requireScreen } from "../project/lookup.ts";
import type { Project } from "../project/project.ts";
import { badInput } from "../refusal.ts";
import { rulesOf } from "../render/manifest.ts";
import { pathOf } from "../workspace.ts";
import { COMPANIONS, extensionsOf, namedFinder, PICTURES } from "./files.ts";

/** One of `run`, `url`, `folder` and `files`, as the person gave it. */
export interface DriveRequest {
  run?: string | undefined;
  url?: string | undefined;
  folder?: string | undefined;
  /** Chosen in a page, by name. They stand for a folder, and only their own screens are looked at. */
  files?: ReadonlyMap<string, Uint8Array> | undefined;
  /** The path of a saved login. */
  state?: string | undefined;
  only?: string[] | undefined;
}

/** Shows a person the keys or the route for each screen, and gives their answer. */
export type Confirm = (plan: { name: string; reachedBy: string }[]) => Promise<boolean>;

const SavedLogin = z.object({ cookies: z.array(z.unknown()) });

function screensNamedBy({ roster: { screens } }: Project, names: string[]): Screen[] {
  const filesOf = namedFinder(names);
  const named = screens.filter(
    (screen) => filesOf(screen, [...extensionsOf(screen.surface), ...PICTURES]).length > 0,
  );
  if (named.length > 0) return named;
  throw badInput(
    `None of these files is named after a screen, such as ${screens[0]?.canonicalName}.png. The inventory lists the names.`,
  );
}

/** The screens that were named, or else all but those that the decision or the config leaves out. */
export function chosenScreens(project: Project, { only, folder, files }: DriveRequest): Screen[] {
  if (files) return screensNamedBy(project, [...files.keys()]);
  if (only) return [...new Set(only.map((name) => requireScreen(project, name)))];
  const skipped = new Set(
    folder ? [] : project.config.capture.skip.map((name) => requireScreen(project, name)),
  );
  const excluded = new Set(
    project.generation?.specs
      .filter(({ isPart, hash }) => !isPart && !hash)
      .map(({ identity }) => identity),
  );
  return project.roster.screens.filter(
    (screen) => !skipped.has(screen) && !excluded.has(screen.identity),
  );
}

/** A setting of the config that is kept by screen. */
export function byScreen<Value>(
  project: Project,
  table: Record<string, Value>,
): Map<Screen, Value> {
  return new Map(
    Object.entries(table).map(([name, value]) => [requireScreen(project, name), value]),
  );
}

export async function needingTools<Result>(work: Promise<Result>): Promise<Result> {
  try {
    return await work;
  } catch (error) {
    throw error instanceof MissingTool ? badInput(error.message, "missing-tool") : error;
  }
}

export interface TerminalPlan {
  program: Program;
  scenes: Scene[];
  /** A route, or why there is none. */
  routeOf: (screen: Screen) => KeyRoute | string;
}

export async function planTerminal(project: Project, command: string): Promise<TerminalPlan> {
  const { workspace, roster, survey, config } = project;
  const scenes = roster.screens.flatMap((screen) => {
    const legacy = screen.surface === "terminal" ? survey?.load(screen) : undefined;
    if (legacy?.body.kind !== "terminal") return [];
    const { key, entry, canonicalName: name } = screen;
    return sceneOf({ key, name, entry, body: legacy.body, transitions: legacy.transitions });
  });
  if (scenes.length === 0)
    throw badInput("No terminal screen was read here, so --run has none to reach.");
  const program = {
    command,
    folder: workspace.root,
    leaveOut: [pathOf(workspace, "."), join(workspace.root, ".git")],
    rules: rulesOf(project),
    seconds: config.capture.seconds,
  };
  const entry = await attempt(entryOf(program, scenes));
  if (entry instanceof CaptureFailure) return { program, scenes, routeOf: () => entry.message };
  const keys = [...byScreen(project, config.capture.keys)];
  const routes = planKeys(scenes, entry, {
    answers: new Map(Object.entries(config.capture.answers)),
    keys: new Map(keys.map(([{ canonicalName }, typed]) => [canonicalName, typed])),
  });
  const byKey = new Map([...routes].map(([{ key }, route]) => [key, route]));
  return { program, scenes, routeOf: ({ key }) => byKey.get(key) ?? "No reader has read it." };
}

export function siteOf(project: Project, url: string, state: string | undefined): Site {
  const base = URL.canParse(url) ? new URL(url) : undefined;
  if (!base || !/^https?:$/.test(base.protocol))
    throw badInput(
      `--url needs an address such as http://localhost:8080, and "${url}" is not one.`,
    );
  try {
    if (state) SavedLogin.parse(JSON.parse(readFileSync(state, "utf8")));
  } catch {
    throw badInput(
      `${state} is not a saved login. Make one with \`npx playwright open --save-storage=FILE URL\`.`,
    );
  }
  const { seconds } = project.config.capture;
  return { base, login: state && resolve(state), rules: rulesOf(project), seconds };
}

/** A page's file below the site's root, which is as deep as its route. */
export function legacyPathOf({ survey }: Project, screen: Screen): string {
  const { file } = screen.at;
  const route = survey?.load(screen).route?.split("?")[0] ?? file;
  const steps = route.split("/").filter(Boolean);
  const stem = kebabCase(posix.parse(file).name);
  const isImplied = /^(index|default)$/.test(stem) && kebabCase(steps.at(-1) ?? "") !== stem;
  const depth = Math.max(1, steps.length + Number(isImplied));
  return `/${file.split("/").slice(-depth).map(encodeURIComponent).join("/")}`;
}

export interface FolderFile {
  name: string;
  bytes: Buffer;
  companions: Map<string, Buffer>;
}

function filesIn(folder: string): string[] {
  const isThere = (path: string, kind: "isFile" | "isDirectory"): boolean =>
    statSync(path, { throwIfNoEntry: false })?.[kind]() ?? false;
  if (!isThere(folder, "isDirectory")) throw badInput(`${resolve(folder)} is not a folder.`);
  return readdirSync(folder).filter((name) => isThere(join(folder, name), "isFile"));
}

/** Reads the files that a person named after screens. */
export function openFolder({ folder = ".", files }: DriveRequest): {
  names: string[];
  fileOf: (screen: Screen, extensions: readonly string[]) => FolderFile | undefined;
} {
  const names = files ? [...files.keys()] : filesIn(folder);
  const filesOf = namedFinder(names);
  const read = (name: string): Buffer =>
    files ? Buffer.from(files.get(name) ?? []) : readFileSync(join(folder, name));
  return {
    names,
    fileOf: (screen, extensions) => {
      const [name] = filesOf(screen, extensions);
      if (name === undefined) return undefined;
      const beside = screen.surface === "page" ? filesOf(screen, COMPANIONS) : [];
      const companions = new Map(
        beside.map((file) => [posix.extname(file).slice(1).toLowerCase(), read(file)]),
      );
      return { name, bytes: read(name), companions };
    },
  };
}
