import { type Notice, stage } from "@screens/model";
import { createTwoFilesPatch } from "diff";
import { some, waiting } from "../refusal.ts";
import { shown } from "../workspace.ts";
import { readText } from "./read.ts";
import { generatedAtOf, type Ownership, ownershipOf, readStamp, recordedHash } from "./stamp.ts";
import type { Store } from "./store.ts";

const DIFFERENCE_LINES = 200;

/** A file that we generate. */
export interface Rendered {
  file: string;
  render: (generatedAt: string) => string;
}

/** With no `render`, it is a file of ours that must go. */
export type Publication = Pick<Rendered, "file"> & Partial<Rendered>;

interface Replacement {
  file: string;
  before: string | undefined;
  after: string | undefined;
  ownership: Ownership;
}

function replacementOf(store: Store, { file, render }: Publication): Replacement[] {
  const before = readText(store.workspace, file);
  // A file with nothing new keeps its timestamp, and so its bytes.
  const unchanged = before === undefined ? undefined : render?.(generatedAtOf(before) ?? store.now);
  if (unchanged === before && (before !== undefined || !render)) return [];
  store.check(file);
  const ownership = before === undefined ? "ours" : ownershipOf(before);
  if (!render && ownership === "foreign") return [];
  return [{ file, before, after: render?.(store.now), ownership }];
}

function difference(name: string, { before = "", after = "" }: Replacement): string {
  const patch = createTwoFilesPatch(name, name, before, after, "on disk", "ours", { timeout: 500 });
  const lines = (patch ?? `${name} differs throughout.`).split("\n");
  const rest = lines.length - DIFFERENCE_LINES;
  return [...lines.slice(0, DIFFERENCE_LINES), ...(rest > 0 ? [`… ${rest} more lines`] : [])].join(
    "\n",
  );
}

/**
 * Works out what must be written, and refuses if that would replace a person's or an agent's work.
 * Nothing changes until the returned function is called.
 */
export function preparePublication(
  store: Store,
  files: readonly Publication[],
  force = false,
): () => Notice[] {
  const step = stage(files.length, "files compared");
  const replacements = files.flatMap((file) => {
    step();
    return replacementOf(store, file);
  });
  const nameOf = ({ file }: Replacement): string => shown(store.workspace, file);
  const theirs = replacements.filter(
    ({ ownership }) => ownership === "edited" || ownership === "foreign",
  );
  if (theirs.length > 0 && !force) {
    const names = theirs.map(
      (file) =>
        `${nameOf(file)} (${file.ownership === "edited" ? "edited since we wrote it" : "not written by us"})`,
    );
    throw waiting({
      code: "edited",
      message: `This would replace ${some(names)}. To go on, run \`generate --force\` (\`decide --force\` for the decision): it keeps a backup.`,
      difference: theirs
        .slice(0, 3)
        .map((file) => difference(nameOf(file), file))
        .join("\n"),
    });
  }
  return () => {
    const written = stage(replacements.length, "files written");
    return replacements.flatMap((replacement): Notice[] => {
      written();
      const { file, after, ownership } = replacement;
      const backup = ownership === "ours" ? undefined : store.backUp(file);
      if (after === undefined) store.remove(file);
      else {
        store.write(file, after);
        readStamp.learn(store.workspace, file, { ownership: "ours", hash: recordedHash(after) });
      }
      if (!backup) return [];
      const [code, what] =
        ownership === "conflicted"
          ? ["rebuilt", "held git conflict markers, and was rebuilt from the history"]
          : ["replaced", "was replaced"];
      return [{ code, message: `${nameOf(replacement)} ${what}. A backup is in ${backup}.` }];
    });
  };
}

export function publish(store: Store, files: readonly Publication[], force = false): Notice[] {
  return preparePublication(store, files, force)();
}
