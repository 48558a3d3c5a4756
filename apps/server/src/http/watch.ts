import { relative, sep } from "node:path";
import { FILES, type Workspace } from "@screens/workspace";
import { watch } from "chokidar";

/** A save or a `git pull` touches many files, and counts as one change. */
const QUIET_MS = 40;
const READERS_INPUTS = [FILES.config, "inventory.md"];
const REVIEW_FILES = [FILES.log, `${FILES.reviews}/verdict-`, `${FILES.reviews}/comment-`];

export interface Change {
  /** The listing or the settings that the readers see may have changed. */
  legacy: boolean;
  /** The legacy's files that were written or replaced. */
  edited: string[];
  /** Nothing has changed but verdicts, comments and the log that shows them. */
  reviewOnly: boolean;
  /** How often a spec file has changed; undefined unless every file is watched. */
  specChanges: number | undefined;
}

/** Watches the legacy and the output folder, which need not exist yet. Gives the way to stop. */
export function watchProject(
  { root, folder }: Workspace,
  onChange: (change: Change) => void,
): () => Promise<void> {
  const fromRoot = (path: string): string => relative(root, path).replaceAll(sep, "/");
  const ignored = (path: string): boolean => {
    const file = fromRoot(path);
    const inside = file.startsWith(`${folder}/`) ? file.slice(folder.length + 1) : file;
    if (`${folder}/`.startsWith(`${file}/`) || inside === FILES.state) return false;
    if (inside === FILES.cache) return false;
    return /(^|\/)(\.|node_modules$)/.test(inside.replace(FILES.results, "results"));
  };

  let legacy = false;
  let edited = new Set<string>();
  let reviewOnly = true;
  let specChanges = 0;
  let [ready, failed] = [false, false];
  let timer: NodeJS.Timeout | undefined;
  const note = (touchesLegacy: boolean, isReview = false): void => {
    reviewOnly &&= isReview;
    legacy ||= touchesLegacy;
    clearTimeout(timer);
    timer = setTimeout(() => {
      onChange({
        legacy,
        edited: [...edited],
        reviewOnly,
        specChanges: ready && !failed ? specChanges : undefined,
      });
      [legacy, edited, reviewOnly] = [false, new Set(), true];
    }, QUIET_MS);
  };
  const watcher = watch(root, {
    ignored,
    ignoreInitial: true,
    followSymlinks: false,
    ignorePermissionErrors: true,
  })
    .on("all", (event, path) => {
      const file = fromRoot(path);
      if (file.startsWith(`${folder}/${FILES.specs}`)) specChanges++;
      const isLegacy = !`${file}/`.startsWith(`${folder}/`);
      if (isLegacy && (event === "change" || event === "add")) edited.add(file);
      note(
        (isLegacy && event !== "change") ||
          READERS_INPUTS.some((input) => file === `${folder}/${input}`),
        REVIEW_FILES.some((start) => file.startsWith(`${folder}/${start}`)),
      );
    })
    // Whatever changed while the watches were being set up has raised no event.
    .once("ready", () => {
      ready = true;
      note(true);
    })
    .once("error", (error) =>
      console.error(`Some files cannot be watched, so scan again after changing them: ${error}`),
    )
    .on("error", () => {
      failed = true;
      note(false);
    });
  return () => {
    clearTimeout(timer);
    return watcher.close();
  };
}
