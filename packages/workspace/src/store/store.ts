// The only module that changes files.
import { randomUUID } from "node:crypto";
import {
  cpSync,
  lstatSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { badInput } from "../refusal.ts";
import { FILES, pathOf, shown, type Workspace } from "../workspace.ts";
import { acquireLock } from "./lock.ts";
import { onceFree } from "./patience.ts";
import { exists } from "./read.ts";

const WRITE_FAILURES: Readonly<Record<string, string>> = {
  ENOSPC: "the disk is full. Free some space",
  EDQUOT: "the disk quota is used up. Free some space",
  EFBIG: "the file is larger than this system allows. Raise the limit",
  EROFS: "the folder is read-only. Make it writable",
  EACCES: "permission is denied. Make the folder writable",
  EPERM: "permission is denied. Make the folder writable",
  EBUSY: "another program has it open, or it is read-only. Close it or make it writable",
  ENAMETOOLONG: "its path is too long for this system. Move the project to a shorter one",
  ENOTDIR: "a file stands where a folder must be. Move it away",
  EEXIST: "a file stands where a folder must be. Move it away",
  EISDIR: "a folder stands where the file must be. Move it away",
};

function writeFailure(name: string, error: unknown): unknown {
  const cause = error instanceof Error && "code" in error && WRITE_FAILURES[String(error.code)];
  if (!cause) return error;
  return badInput(
    `${name} cannot be written: ${cause}, then try again. Nothing that was already saved is lost.`,
    "cannot-write",
  );
}

/**
 * A reader sees the old file or the new one, never a part. write-file-atomic would not do: on a disk
 * that fills up it takes a short write for a whole one, and puts the stump in the file's place.
 */
function replaceFile(path: string, content: string | Buffer, flush: boolean): void {
  const draft = join(dirname(path), `.${randomUUID()}.tmp`);
  try {
    writeFileSync(draft, content, { flush, flag: "wx" });
    onceFree(() => renameSync(draft, path));
  } catch (error) {
    onceFree(() => rmSync(draft, { force: true }));
    throw error;
  }
}

function isWritable(file: string): boolean {
  return /^(migration|screens)\//.test(file) || file === FILES.derivedTokens;
}

/** Where a path really leads, though its last parts may not exist yet. */
function destination(path: string): string {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return stats ? realpathSync(path) : join(destination(dirname(path)), basename(path));
}

/** Writes to a workspace. One exists only while its lock is held: see `withStore`. */
class Store {
  /** The time of this operation, for all that it writes. */
  readonly now = new Date().toISOString().replace(/\.\d+/, "");
  #backupFolder: string | undefined;

  constructor(readonly workspace: Workspace) {}

  /** Refuses a path outside our folders, and one that a symbolic link leads out of them. */
  check(file: string): string {
    const path = pathOf(this.workspace, file);
    let real: string;
    try {
      real = relative(pathOf(this.workspace, ""), destination(path)).replaceAll(sep, "/");
    } catch (error) {
      if (!(error instanceof Error && "code" in error)) throw error;
      if (error.code !== "ENOENT" && error.code !== "ELOOP") throw this.#failure(file, error);
      real = "..";
    }
    if (isWritable(real)) return path;
    throw badInput(
      `${shown(this.workspace, file)} leads outside the folders that we write to, through a symbolic link. Replace the link with a real folder or file.`,
      "symlink",
    );
  }

  /** `durable` waits for the disk: it is for what cannot be made again. */
  write(file: string, content: string | Buffer, { durable = false } = {}): void {
    this.change(file, (path) => replaceFile(path, content, durable));
  }

  remove(file: string): void {
    this.change(file, (path) => onceFree(() => rmSync(path, { force: true })));
  }

  /** Keeps a copy of a file, and says where. */
  backUp(file: string): string {
    return this.#toBackup(file, cpSync);
  }

  /** Moves a file or folder into the backup, and says where. */
  discard(file: string): string {
    return this.#toBackup(file, (from, to) => onceFree(() => renameSync(from, to)));
  }

  change<Result>(file: string, act: (path: string) => Result): Result {
    const path = this.check(file);
    try {
      mkdirSync(dirname(path), { recursive: true });
      return act(path);
    } catch (error) {
      throw this.#failure(file, error);
    }
  }

  #toBackup(file: string, transfer: (from: string, to: string) => void): string {
    const stem = `screens/.backup-${this.now.replace(/[-:]/g, "")}`;
    for (let count = 1; this.#backupFolder === undefined; count++) {
      const folder = count === 1 ? stem : `${stem}-${count}`;
      if (!exists(this.workspace, folder)) this.#backupFolder = folder;
    }
    const from = this.check(file);
    const copy = `${this.#backupFolder}/${file}`;
    // The first copy is the one that holds a person's work.
    if (exists(this.workspace, copy)) this.change(`${copy}.later`, (to) => transfer(from, to));
    else this.change(copy, (to) => transfer(from, to));
    return shown(this.workspace, this.#backupFolder);
  }

  #failure(file: string, error: unknown): unknown {
    return writeFailure(shown(this.workspace, file), error);
  }
}

export type { Store };

const open = new Map<string, Store>();

/** Runs `work` while no other process or thread writes to the workspace. Calls may nest. */
export function withStore<Result>(workspace: Workspace, work: (store: Store) => Result): Result {
  const held = open.get(workspace.root);
  if (held) return work(held);
  const store = new Store(workspace);
  const release = store.change(`${FILES.cache}/locks`, acquireLock);
  open.set(workspace.root, store);
  try {
    const gitignore = `${FILES.cache}/.gitignore`;
    if (!exists(workspace, gitignore)) store.write(gitignore, "*\n");
    return work(store);
  } finally {
    open.delete(workspace.root);
    release();
  }
}

/** The one write outside the workspace: a file that a person named on the command line. */
export function writeReport(path: string, content: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    replaceFile(path, content, false);
  } catch (error) {
    throw writeFailure(path, error);
  }
}
