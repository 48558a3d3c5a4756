import { readFileSync } from "node:fs";

/**
 * The values of the constants that `globals.d.ts` declares.
 * @returns {Record<string, string>}
 */
export function buildConstants() {
  const { version } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
  return {
    PACKAGE_VERSION: JSON.stringify(version),
    BUILD_ID: JSON.stringify(Date.now().toString(36)),
  };
}
