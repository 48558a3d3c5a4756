import { isUtf8 } from "node:buffer";
import {
  closeSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
  statSync,
} from "node:fs";
import { join, posix, sep } from "node:path";
import { compareText } from "@screens/model";
import { stampOf } from "@screens/readers";
import { badInput } from "../refusal.ts";
import { pathOf, shown, type Workspace } from "../workspace.ts";

const UTF8 = new TextDecoder();
const MAX_TEXT_BYTES = 256 * 1024 * 1024;

export function exists(workspace: Workspace, file: string): boolean {
  return stampOf(pathOf(workspace, file)) !== "missing";
}

function readBytes(workspace: Workspace, file: string): Buffer | undefined {
  const path = pathOf(workspace, file);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return undefined;
  if (!stats.isFile() || stats.size > MAX_TEXT_BYTES) {
    throw badInput(`${shown(workspace, file)} must be an ordinary file of at most 256 MB.`);
  }
  return readFileSync(path);
}

function textOf(bytes: Buffer | undefined): string | undefined {
  return bytes && UTF8.decode(bytes).replace(/\r\n?/g, "\n");
}

/** A file's text with `\n` line ends and no byte order mark, or undefined when it is absent. */
export function readText(workspace: Workspace, file: string): string | undefined {
  return textOf(readBytes(workspace, file));
}

/** For a file that people write in and we write back, where a misread accent would be lost. */
export function readIntact(workspace: Workspace, file: string): string | undefined {
  const bytes = readBytes(workspace, file);
  if (bytes && (!isUtf8(bytes) || bytes.includes(0)))
    throw badInput(`${shown(workspace, file)} is not UTF-8. Save it as UTF-8.`, "not-utf-8");
  return textOf(bytes);
}

/** The start of a file that may be very long. */
export function readHead(workspace: Workspace, file: string, length: number): string | undefined {
  const path = pathOf(workspace, file);
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return undefined;
  const [descriptor, head] = [openSync(path, "r"), Buffer.alloc(length)];
  try {
    return head.toString("utf8", 0, readSync(descriptor, head));
  } finally {
    closeSync(descriptor);
  }
}

/** The names in a folder, sorted; none when it is absent. */
export function list(workspace: Workspace, folder: string): string[] {
  const path = pathOf(workspace, folder);
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
  return isFolder ? readdirSync(path).sort(compareText) : [];
}

/** The file that a path names when letter case does not count. */
export function find(workspace: Workspace, file: string): string | undefined {
  if (exists(workspace, file)) return file;
  const folder = posix.dirname(file) === "." ? "" : find(workspace, posix.dirname(file));
  if (folder === undefined) return undefined;
  const wanted = posix.basename(file).toLowerCase();
  const name = list(workspace, folder).find((entry) => entry.toLowerCase() === wanted);
  return name && posix.join(folder, name);
}

/** Whether a path is inside the project once every symbolic link is followed. */
export function staysInside(workspace: Workspace, path: string): boolean {
  // `join`, because the root of a drive, such as `X:\`, already ends in a separator.
  return stampOf(path) !== "missing" && realpathSync(path).startsWith(join(workspace.root, sep));
}

interface Remembered<Value> {
  (workspace: Workspace, file: string): Value | undefined;
  /** Spares the reading of a file that we have just written. */
  learn(workspace: Workspace, file: string, value: Value): void;
}

/** Makes a reader that parses a file once for as long as the file stays the same. */
export function remembered<Value>(
  parse: (text: string, file: string) => Value,
  load = readText,
): Remembered<Value> {
  const known = new Map<string, { stamp: string; value: Value | undefined }>();
  const learn: Remembered<Value>["learn"] = (workspace, file, value) => {
    const path = pathOf(workspace, file);
    known.set(path, { stamp: stampOf(path), value });
  };
  const read = (workspace: Workspace, file: string): Value | undefined => {
    const path = pathOf(workspace, file);
    const stamp = stampOf(path);
    const entry = known.get(path);
    if (entry?.stamp === stamp) return entry.value;
    const text = load(workspace, file);
    const value = text === undefined ? undefined : parse(text, shown(workspace, file));
    known.set(path, { stamp, value });
    return value;
  };
  return Object.assign(read, { learn });
}
