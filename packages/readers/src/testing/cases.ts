import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { type LegacyScreen, resolveCatalog } from "@screens/model";

/** Each case of a fixtures folder: its name, its files and its answer. */
export function casesIn(folder: string) {
  return readdirSync(folder).map((name) => {
    const root = join(folder, name);
    const paths = readdirSync(root, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name));
    const { "expect.json": answer, ...files } = Object.fromEntries(
      paths.map((path) => [relative(root, path), readFileSync(path, "utf8")]),
    );
    return { name, files, want: JSON.parse(answer) };
  });
}

/** A screen with its catalog references replaced by their text. */
export function worded(screen: LegacyScreen): LegacyScreen {
  const resolve = (_: string, value: unknown) =>
    typeof value === "string" ? resolveCatalog(value, (key) => screen.catalog[key]?.text) : value;
  return JSON.parse(JSON.stringify({ ...screen, catalog: {} }, resolve));
}
