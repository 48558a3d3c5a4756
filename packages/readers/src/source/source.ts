import { readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { stage } from "@screens/model";
import { chooseCodePage, type Declaration, decode, UTF8 } from "./code-page.ts";
import { causeOf, fallShort, refusePast } from "./limits.ts";
import type { Listing } from "./walk.ts";

const PICTURE = /\.(png|jpe?g|gif|bmp|ico|svg|webp)$/i;

/** Changes whenever the file does. */
export function stampOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats ? `${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}:${stats.ino}` : "missing";
}

function extensionOf(file: string): string {
  return posix.extname(file).toLowerCase();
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
      posix.basename(file).toLowerCase(),
    );
  }

  /** The application's files with these extensions (lower case, with the dot), in any letter case. */
  files(...extensions: string[]): string[] {
    return extensions.flatMap((extension) => this.#byExtension.get(extension) ?? []);
  }

  /** Every file of this name, in any letter case. Files that were set aside come last. */
  named(name: string): readonly string[] {
    return this.#byName.get(name.toLowerCase()) ?? [];
  }

  /** Follows a reference from a file, or from the root, as Windows would: any case, either slash. */
  resolve(reference: string, from = ""): string | undefined {
    const path = posix.join(posix.dirname(from), reference.replaceAll("\\", "/"));
    const namesakes = this.named(posix.basename(path));
    if (namesakes.includes(path)) return path;
    return namesakes.find((file) => file.toLowerCase() === path.toLowerCase());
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
    return this.#texts.getOrInsertComputed(file, () =>
      this.decode(file, this.bytes(file), declared).replace(/\r\n?/g, "\n"),
    );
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
