import { readFileSync, statSync } from "node:fs";
import { join, posix, win32 } from "node:path";
import { stage } from "@screens/model";
import { chooseCodePage, type Declaration, decode, UTF8 } from "./code-page.ts";
import { causeOf, fallShort, refusePast } from "./limits.ts";
import { nearest } from "./nearest.ts";
import type { Listing } from "./walk.ts";

const PICTURE = /\.(png|jpe?g|gif|bmp|ico|svg|webp)$/i;
/** DOS editors, and `copy a+b`, end a text with Ctrl-Z. */
const END_OF_FILE_MARK = /(?<!\x1a)\x1a+$/;

/** Changes whenever the file does. */
export function stampOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats ? `${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}:${stats.ino}` : "missing";
}

function extensionOf(file: string): string {
  return posix.extname(file).toLowerCase();
}

/** Windows ignores letter case, and an archive made on a Mac has each accent apart from its letter. */
function folded(path: string): string {
  return path.normalize().toLowerCase();
}

/**
 * A reader's only way to the legacy tree. It records each file that it hands out: those stamps and
 * the listing decide whether a cached reading still holds.
 */
export class Source {
  readonly stamps = new Map<string, string>();
  /** The files that were decoded from something other than UTF-8. */
  readonly codePages = new Map<string, string>();
  readonly #texts = new Map<string, string>();
  readonly #byExtension: Map<string, string[]>;
  readonly #opened: () => void;
  readonly #byName: Map<string, string[]>;

  constructor(
    readonly root: string,
    readonly listing: Listing,
    readonly codePageSetting?: string,
  ) {
    this.#opened = stage(listing.files.length, "files opened");
    this.#byExtension = Map.groupBy(listing.files, extensionOf);
    this.#byName = Map.groupBy([...listing.files, ...listing.setAside], (file) =>
      folded(posix.basename(file)),
    );
  }

  /** The application's files with these extensions (lower case, with the dot), in any letter case. */
  files(...extensions: string[]): string[] {
    return extensions.flatMap((extension) => this.#byExtension.get(extension) ?? []);
  }

  /** Every file with the name that a path ends in, in any letter case. Those set aside come last. */
  named(path: string): readonly string[] {
    return this.#byName.get(folded(win32.basename(path))) ?? [];
  }

  /** Follows a reference from a file, or from the root, as Windows would: any case, either slash. */
  resolve(reference: string, from = ""): string | undefined {
    const path = posix.join(posix.dirname(from), reference.replaceAll("\\", "/"));
    const namesakes = this.named(path);
    if (namesakes.includes(path)) return path;
    return namesakes.find((file) => folded(file) === folded(path));
  }

  /**
   * Follows a reference as a compiler would, whose search path we do not know: to the other file of
   * that name that has most of the reference's folders, and among equals to the nearest.
   */
  search(reference: string, from: string): string | undefined {
    const direct = this.resolve(reference, from);
    if (direct && direct !== from) return direct;
    const namesakes = this.named(reference).filter((file) => file !== from);
    const segments = folded(reference).split(/[\\/]+/);
    for (const index of segments.keys()) {
      const ending = `/${segments.slice(index).join("/")}`;
      const fitting = namesakes.filter((file) => `/${folded(file)}`.endsWith(ending));
      if (fitting.length > 0) return nearest(fitting, from);
    }
    return undefined;
  }

  /** A file that is too large, locked or gone is reported, and is empty: it stops no other. */
  bytes(file: string): Buffer {
    const path = join(this.root, file);
    const stamp = stampOf(path);
    if (!this.stamps.has(file)) this.#opened();
    this.stamps.set(file, stamp);
    try {
      refusePast("fileSize", Number.parseInt(stamp, 10) / 2 ** 20);
      return readFileSync(path);
    } catch (error) {
      // Unlike a size, a lock or a permission can change while the stamp stays.
      if (error instanceof Error && "code" in error) this.stamps.set(file, "unreadable");
      const cause = causeOf(error).replace(path, file);
      fallShort(PICTURE.test(file) ? "warning" : "unreadable", file, cause);
      return Buffer.alloc(0);
    }
  }

  /** The file's text, with `\n` line ends and no byte order mark. */
  text(file: string, declared?: Declaration): string {
    return this.#texts.getOrInsertComputed(file, () => {
      const text = this.decode(file, this.bytes(file), declared).replace(/\r\n?/g, "\n");
      return text.endsWith("\x1a") ? text.replace(END_OF_FILE_MARK, "") : text;
    });
  }

  /** Decodes bytes of a file, such as one string inside a binary form. */
  decode(file: string, bytes: Buffer, declared?: Declaration): string {
    const codePage = chooseCodePage(bytes, this.codePageSetting, declared);
    if (codePage !== UTF8) this.codePages.set(file, codePage);
    return decode(bytes, codePage);
  }
}

/** Makes a project-wide index that is built on first use, once for each source. */
export function perSource<Rest extends unknown[], Index>(
  build: (source: Source, ...rest: Rest) => Index,
): (source: Source, ...rest: Rest) => Index {
  const built = new WeakMap<Source, Index>();
  return (source, ...rest) => built.getOrInsertComputed(source, () => build(source, ...rest));
}
