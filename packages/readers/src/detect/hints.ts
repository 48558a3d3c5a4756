import { posix } from "node:path";
import type { Candidate, Evidence, LeftOut } from "@screens/model";
import type { FoundScreen } from "../family.ts";
import { ORIGINS } from "../origins.ts";
import type { Source } from "../source/source.ts";
import { HINTS, TIES } from "./signatures.ts";

/** The build file and the folder that speak for an origin. They support its screens, and break a tie. */
export function hintsFor(
  origin: string,
  screens: readonly FoundScreen[],
  source: Source,
): Evidence[] {
  const { buildFiles = [], folders = [] } = HINTS[origin] ?? {};
  const [build] = buildFiles.flatMap((name) =>
    name.startsWith(".") ? source.files(name) : source.named(name),
  );
  const inFolder = folders.flatMap((folder) => {
    const holds = (file: string): boolean => `/${file}`.toLowerCase().includes(`/${folder}/`);
    const file =
      screens.find(({ at }) => holds(at.file))?.at.file ??
      (folder.includes("/") ? source.listing.files.find(holds) : undefined);
    return file ? { file, line: 1, signature: `folder ${folder}/` } : [];
  });
  return [
    ...(build ? [{ file: build, line: 1, signature: "build file" }] : []),
    ...inFolder.slice(0, 1),
  ];
}

/** Generated shells around another origin's screens, such as Flutter's `ios/`. */
export function hostFolders(screens: readonly FoundScreen[], source: Source): LeftOut[] {
  return TIES.hosts
    .filter((host) => screens.some(({ origin }) => origin === host.origin))
    .flatMap(({ buildFile, folders, reason }) =>
      source.named(buildFile).flatMap((file) =>
        folders.map((folder) => ({
          path: `${posix.join(posix.dirname(file), folder)}/`,
          reason,
        })),
      ),
    )
    .filter(({ path }) => screens.some(({ at }) => at.file.startsWith(path)));
}

/** GAP: the origins that Reversa's `inventory.md` names, for a folder that holds none of their source. */
export function candidatesFromInventory({
  file,
  text,
}: {
  file: string;
  text: string;
}): Candidate[] {
  const lines = text.split("\n");
  const named = Object.entries(HINTS).flatMap(([origin, { words }]) => {
    const pattern = new RegExp(words, "i");
    const evidence = lines.flatMap((line, index) =>
      pattern.test(line) ? { file, line: index + 1, signature: line.trim().slice(0, 80) } : [],
    );
    const label = ORIGINS.get(origin)?.label ?? origin;
    return evidence.length > 0
      ? ({ origin, label, confidence: "gap", screens: 0, readable: false, evidence } as const)
      : [];
  });
  return named
    .sort((left, right) => right.evidence.length - left.evidence.length)
    .map((candidate) => ({ ...candidate, evidence: candidate.evidence.slice(0, 5) }));
}
