import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const PROGRAMS = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

/**
 * The Chromium that `REVERSA_SCREENS_CHROMIUM` names, else the first one on PATH.
 * @returns {string | undefined}
 */
export function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = PROGRAMS.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.REVERSA_SCREENS_CHROMIUM || candidates.find((path) => existsSync(path));
}
