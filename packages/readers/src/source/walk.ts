import { type Dirent, readdirSync } from "node:fs";
import { join } from "node:path";
import { type Config, compareText, type Diagnostic, type LeftOut } from "@screens/model";
import rules from "@screens/references/left-out.json";
import ignore from "ignore";

export interface Listing {
  /** Sorted, relative, with `/`. */
  files: string[];
  /** Files that hold no screen of the application, though one may include them. */
  setAside: string[];
  leftOut: LeftOut[];
  diagnostics: Diagnostic[];
}

export type Scope = Pick<Config, "include" | "exclude"> & { outputFolder: string };

const NEVER_ENTERED = new Set(rules.neverEntered);
const DEFAULT_RULES = rules.groups.map(({ reason, patterns }) => ({
  reason,
  patterns: ignore().add(patterns),
}));
const ANY_DEFAULT_RULE = ignore().add(rules.groups.flatMap(({ patterns }) => patterns));

/** Lists the legacy tree. Symbolic links are not followed, so nothing outside it is read. */
export function walk(root: string, scope: Scope): Listing {
  const listing: Listing = { files: [], setAside: [], leftOut: [], diagnostics: [] };
  const included = ignore().add(scope.include);
  const excluded = ignore().add(scope.exclude);

  const reasonToLeaveOut = (path: string): string | undefined => {
    if (scope.exclude.length > 0 && excluded.ignores(path)) return "excluded in config.yaml";
    if (!ANY_DEFAULT_RULE.ignores(path) || included.ignores(path)) return undefined;
    return DEFAULT_RULES.find(({ patterns }) => patterns.ignores(path))?.reason;
  };

  const entriesOf = (folder: string): Dirent[] => {
    try {
      const entries = readdirSync(join(root, folder), { withFileTypes: true });
      return entries.sort((left, right) => compareText(left.name, right.name));
    } catch (error) {
      const message = `The folder cannot be listed: ${String(error)}`;
      listing.diagnostics.push({ code: "unreadable", file: folder, line: null, message });
      return [];
    }
  };

  const visit = (folder: string, insideLeftOut: boolean): void => {
    for (const entry of entriesOf(folder)) {
      const path = folder + entry.name;
      if (entry.name.startsWith(".") || NEVER_ENTERED.has(entry.name)) continue;
      if (path === scope.outputFolder) continue;
      const listed = entry.isDirectory() ? `${path}/` : path;
      const reason = entry.isSymbolicLink() ? "symbolic link" : reasonToLeaveOut(listed);
      if (reason && !insideLeftOut) listing.leftOut.push({ path: listed, reason });
      if (entry.isDirectory()) visit(listed, reason !== undefined);
      else if (entry.isFile()) (reason ? listing.setAside : listing.files).push(path);
    }
  };

  visit("", false);
  return listing;
}
