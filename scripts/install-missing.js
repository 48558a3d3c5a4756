// Lets `npm start` and `npm test` run on a fresh clone. Uses nothing but Node itself.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";
import { findChromium } from "../packages/golden/src/page/chromium.js";

/**
 * @param {string} path
 * @returns {number}
 */
function modifiedAt(path) {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

if (modifiedAt("node_modules/.package-lock.json") < modifiedAt("package-lock.json")) {
  execSync("npm ci --ignore-scripts --include=dev --no-audit --no-fund", { stdio: "inherit" });
}
if (process.argv.includes("--browser") && !findChromium()) {
  execSync("npx playwright install chromium", { stdio: "inherit" });
}
