import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { type Project, requireScreen } from "../project/project.ts";
import { screenshotFinder } from "../project/screenshots.ts";
import { cachedSurvey } from "../project/survey.ts";
import { badInput, missing } from "../refusal.ts";
import { PICTURE } from "../reversa/ui-inventory.ts";
import { list } from "../store/read.ts";
import { FILES, pathOf, type Workspace } from "../workspace.ts";
import { changeProject } from "./change.ts";

const SIGNATURES = [
  { extension: "png", type: "image/png", start: /^\x89PNG/ },
  { extension: "jpg", type: "image/jpeg", start: /^\xff\xd8\xff/ },
  { extension: "webp", type: "image/webp", start: /^RIFF[\s\S]{4}WEBP/ },
] as const;

function formatOf(bytes: Buffer): (typeof SIGNATURES)[number] {
  const format = SIGNATURES.find(({ start }) => start.test(bytes.toString("latin1", 0, 12)));
  if (!format) throw badInput("A screenshot must be a PNG, JPEG or WebP picture.");
  return format;
}

export function screenshotOf(project: Project, name: string): { type: string; bytes: Buffer } {
  const file = screenshotFinder(project)(requireScreen(project, name));
  if (!file) throw missing(`There is no screenshot of ${name}.`);
  const bytes = readFileSync(pathOf(project.workspace, file));
  return { type: formatOf(bytes).type, bytes };
}

/** Keeps a real screenshot as the screen's golden. One that it replaces goes to the backup. */
export function saveScreenshot(workspace: Workspace, name: string, picture: Uint8Array): void {
  const bytes = Buffer.from(picture);
  const { extension } = formatOf(bytes);
  changeProject(workspace, cachedSurvey(workspace), (store, load) => {
    const { canonicalName } = requireScreen(load(), name);
    for (const file of list(workspace, FILES.golden)) {
      if (PICTURE.test(file) && posix.parse(file).name.toLowerCase() === canonicalName)
        store.discard(`${FILES.golden}/${file}`);
    }
    store.write(`${FILES.golden}/${canonicalName}.${extension}`, bytes, { durable: true });
  });
}
