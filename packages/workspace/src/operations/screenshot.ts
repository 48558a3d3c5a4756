import { readFileSync } from "node:fs";
import { requirePicture } from "../golden/files.ts";
import { requireScreen } from "../project/lookup.ts";
import type { Project } from "../project/project.ts";
import { screenshotFinder } from "../project/screenshots.ts";
import { missing } from "../refusal.ts";
import { pathOf } from "../workspace.ts";

export function screenshotOf(
  project: Project,
  name: string,
  fileOf = screenshotFinder(project),
): { type: string; bytes: Buffer } {
  const file = fileOf(requireScreen(project, name));
  if (!file) throw missing(`There is no screenshot of ${name}.`);
  const bytes = readFileSync(pathOf(project.workspace, file));
  return { type: requirePicture(bytes).type, bytes };
}
