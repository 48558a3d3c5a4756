import { type Dirent, lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { type Config, compareText, type Diagnostic, type LeftOut } from "@screens/model";
import rules from "@screens/references/left-out.json";
import ignore from "ignore";
import { causeOf } from "./limits.ts";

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
const DEFAULT_RULES = rules.groups.map(({ reason, names }) => ({
  reason,
  names: ignore().add(names),
}));
const ANY_DEFAULT_RULE = ignore().add(rules.groups.flatMap(({ names }) => names));

/** People write `.\old\forms`. A backslash stays an escape before what a name on Windows can hold. */
function asPattern(written: string): string {
  return written.replace(/\\(?![[\]#! ])/g, "/").replace(/^(!?)\.\//, "$1/");
}

function defaultReason(folder: string, name: string): string | undefined {
  if (!ANY_DEFAULT_RULE.ignores(name)) return undefined;
  // Under a source root, `backup` or `samples` is the name of a package.
  if (rules.sourceRoots.some((root) => `/${folder}`.includes(`/${root}`))) return undefined;
  return DEFAULT_RULES.find(({ names }) => names.ignores(name))?.reason;
}

/** The listing with its sample folders brought back; undefined when it has none. */
export function withSamples(listing: Listing): Listing | undefined {
  const samples = listing.leftOut.filter(({ reason }) => reason === "samples");
  if (samples.length === 0) return undefined;
  const isSample = (file: string): boolean => samples.some(({ path }) => file.startsWith(path));
  return {
    ...listing,
    files: [...listing.files, ...listing.setAside.filter(isSample)],
    setAside: listing.setAside.filter((file) => !isSample(file)),
    leftOut: listing.leftOut.filter((entry) => !samples.includes(entry)),
  };
}

/** Lists the legacy tree. Symbolic links are not followed, so nothing outside it is read. */
export function walk(root: string, scope: Scope): Listing {
  const listing: Listing = { files: [], setAside: [], leftOut: [], diagnostics: [] };
  const outputFolder = scope.outputFolder.toLowerCase();
  const included = ignore().add(scope.include.map(asPattern));
  const excluded = ignore().add(scope.exclude.map(asPattern));

  const reasonToLeaveOut = (
    folder: string,
    name: string,
    inherited?: string,
  ): string | undefined => {
    if (scope.exclude.length > 0 && excluded.ignores(folder + name))
      return "excluded in config.yaml";
    const reason = inherited ?? defaultReason(folder, name);
    return reason && included.ignores(folder + name) ? undefined : reason;
  };

  const entriesOf = (folder: string): Dirent[] => {
    try {
      const entries = readdirSync(join(root, folder), { withFileTypes: true });
      return entries.sort((left, right) => compareText(left.name, right.name));
    } catch (error) {
      const message = `The folder cannot be listed: ${causeOf(error)}`;
      listing.diagnostics.push({ code: "unreadable", file: folder, line: null, message });
      return [];
    }
  };

  const visit = (folder: string, inherited?: string): void => {
    for (const entry of entriesOf(folder)) {
      if (entry.name.startsWith(".") || NEVER_ENTERED.has(entry.name)) continue;
      if ((folder + entry.name).toLowerCase() === outputFolder) continue;
      // Windows lists every reparse point as a link, a file that OneDrive keeps among them.
      const kind =
        (entry.isSymbolicLink() &&
          lstatSync(join(root, folder, entry.name), { throwIfNoEntry: false })) ||
        entry;
      const name = kind.isDirectory() ? `${entry.name}/` : entry.name;
      const path = folder + name;
      const reason = kind.isSymbolicLink()
        ? "symbolic link"
        : reasonToLeaveOut(folder, name, inherited);
      if (reason && !inherited) listing.leftOut.push({ path, reason });
      if (kind.isDirectory()) visit(path, reason);
      else if (kind.isFile()) (reason ? listing.setAside : listing.files).push(path);
    }
  };

  visit("");
  return listing;
}
