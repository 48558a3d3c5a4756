// A screen's golden, and whether the source has moved on since it was taken.
import { join } from "node:path";
import type { GoldenState } from "@screens/model";
import { digestOf } from "../digest.ts";
import type { Screen } from "../history/roster.ts";
import { byKeyIn } from "../project/lookup.ts";
import { partsUsedBy } from "../project/plan.ts";
import type { Project } from "../project/project.ts";
import type { Summary } from "../project/summary.ts";
import { fileHasher, type GoldenRecord, goldenFinder, goldenHash, lastRecord } from "./files.ts";

export interface Golden {
  file: string;
  sha256: string;
  /** Undefined until the file has been noticed. */
  record: GoldenRecord | undefined;
  state: Extract<GoldenState, "present" | "stale">;
}

const hashOfSource = fileHasher((bytes) => bytes.toString("latin1").replaceAll("\r\n", "\n"));
const looks = new Map<string, string>();

/** A digest of what a screen shows. Its line numbers and its behaviour do not count. */
function lookOf({ survey }: Project, summary: Summary): string {
  return looks.getOrInsertComputed(summary.digest, () => {
    const { title, body, catalog, assets, document } = survey?.load(summary) ?? {};
    const shown = [title, body, catalog, assets, document];
    return digestOf(JSON.stringify(shown, (key, value) => (key === "at" ? undefined : value)));
  });
}

/** Gives the digests that say what a screen's golden was taken of. */
export function basisFinder(
  project: Project,
): (screen: Screen) => { sources: string; look: () => string } {
  const { parts } = byKeyIn(project.roster);
  return (screen) => {
    const all = [screen, ...partsUsedBy(screen, parts)];
    const files = all.flatMap(({ sources }) => sources);
    return {
      sources: digestOf(files.map((file) => hashOfSource(join(project.workspace.root, file)))),
      look: () => digestOf(all.map((summary) => lookOf(project, summary))),
    };
  };
}

export function goldensOf(project: Project): (screen: Screen) => Golden | undefined {
  const [fileOf, basisOf] = [goldenFinder(project), basisFinder(project)];
  // Many screens may share a file, and a newer reader may see more in the same source: both must change.
  const isStale = (screen: Screen, record: GoldenRecord): boolean => {
    const { sources, look } = basisOf(screen);
    return sources !== record.sources && look() !== record.look;
  };
  return (screen) => {
    const file = fileOf(screen);
    if (file === undefined) return undefined;
    const sha256 = goldenHash(project.workspace, file);
    const last = lastRecord(project.workspace, screen);
    const record = last?.sha256 === sha256 ? last : undefined;
    return { file, sha256, record, state: record && isStale(screen, record) ? "stale" : "present" };
  };
}
