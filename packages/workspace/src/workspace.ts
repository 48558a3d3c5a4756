import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join, posix, resolve, win32 } from "node:path";
import * as z from "zod";
import { badInput } from "./refusal.ts";

export interface Workspace {
  /** The legacy project, as a real, absolute path. */
  root: string;
  /** Reversa's output folder, relative to the root. */
  folder: string;
}

/** Paths inside the output folder. */
export const FILES = {
  state: "migration/.state.json",
  decision: "migration/screen_modernization_decision.md",
  targetScreens: "migration/target_screens.md",
  log: "migration/screen_deviation_log.md",
  inventory: "screens/inventory.json",
  generation: "screens/generation.json",
  config: "screens/config.yaml",
  specs: "screens/specs",
  reviews: "screens/reviews",
  prose: "screens/prose",
  golden: "screens/golden",
  manifest: "screens/golden/manifest.yaml",
  cache: "screens/.cache",
  results: "screens/.cache/verify",
  derivedTokens: "design-system/tokens-derived.md",
} as const;

const REVERSA_STATE = ".reversa/state.json";
const ReversaState = z.object({ output_folder: z.string().nullish() });

function outputFolder(root: string): string {
  const path = join(root, REVERSA_STATE);
  if (!existsSync(path)) return "_reversa_sdd";
  let named: string | null | undefined;
  try {
    named = ReversaState.parse(
      JSON.parse(new TextDecoder().decode(readFileSync(path))),
    ).output_folder;
  } catch (error) {
    throw badInput(`${REVERSA_STATE} cannot be read, so the output folder is unknown: ${error}`);
  }
  const folder = posix.join((named || "_reversa_sdd").replaceAll("\\", "/"), ".");
  if (folder === "." || folder.split("/")[0] === ".." || win32.isAbsolute(folder)) {
    throw badInput(
      `output_folder in ${REVERSA_STATE} is "${named}". It must be a relative path to a folder inside the project.`,
    );
  }
  return folder;
}

export function openWorkspace(directory: string): Workspace {
  if (!statSync(directory, { throwIfNoEntry: false })?.isDirectory()) {
    throw badInput(`${resolve(directory)} is not a folder. Name the root of the legacy project.`);
  }
  const root = realpathSync(directory);
  return { root, folder: outputFolder(root) };
}

export function pathOf(workspace: Workspace, file: string): string {
  return join(workspace.root, workspace.folder, file);
}

/** A workspace file as a person would name it, from the project's root. */
export function shown(workspace: Workspace, file: string): string {
  return `${workspace.folder}/${file}`;
}
