import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join, relative } from "node:path";

const READERS = join(import.meta.dirname, "..");

function foldersIn(folder: string): string[] {
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => join(folder, name));
}

/** A project's own files, without the answer that a fixture has beside them. */
export function filesIn(root: string): [string, Buffer][] {
  return readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(root, join(entry.parentPath, entry.name)))
    .filter((file) => file !== "expect.json" && !file.startsWith("."))
    .map((file) => [file, readFileSync(join(root, file))]);
}

/** Every fixture of every family, and the examples. */
export function everyProject(): { name: string; files: [string, Buffer][] }[] {
  return [
    ...foldersIn(READERS).flatMap((family) => foldersIn(join(family, "fixtures"))),
    ...foldersIn(join(READERS, "../../../examples")),
  ]
    .flatMap((root) => (basename(root) === "recorded" ? foldersIn(root) : root))
    .map((root) => ({ name: basename(root), files: filesIn(root) }));
}
