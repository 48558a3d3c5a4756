// The files of a web application, and how its addresses lead to them.
import { posix } from "node:path";
import type { Config, Diagnostic } from "@screens/model";
import type { CodeUnit, Expression } from "../../code/syntax/tree.ts";
import { fallShort, LIMITS, pastLimit } from "../../source/limits.ts";
import type { Source } from "../../source/source.ts";
import type { Language } from "../printing/language.ts";
import { HOLE, Marks } from "../printing/marks.ts";
import { remembered } from "../printing/remembered.ts";
import { Catalog, isLanguageFile } from "./catalog.ts";
import { best, nearness, PATHS } from "./paths.ts";

const DECLARED = /(?:charset|pageEncoding)\s*=\s*["']?([\w-]+)|codepage\s*=\s*"?(\d+)/i;

const isLibrary = remembered((file) => PATHS.library.test(file));

export class Site {
  readonly marks = new Marks();
  readonly catalog: Catalog;
  readonly diagnostics: Diagnostic[] = [];
  readonly #texts = new Map<string, string>();
  readonly #pictures = new Map<string, Buffer>();
  readonly #units = new Map<string, CodeUnit>();
  readonly #literals = new WeakMap<Expression, string>();
  readonly #found = new Map<string, string | undefined>();

  constructor(
    readonly source: Source,
    readonly config: Config,
    defined: (file: string, site: Site) => Iterable<[string, string]>,
  ) {
    this.catalog = new Catalog(source, this.marks, this.diagnostics, (file) => defined(file, this));
  }

  /** A file that cannot be read is reported once, and is empty. */
  text(file: string): string {
    let text = this.#texts.get(file);
    if (text !== undefined) return text;
    const declared = (): string | undefined => {
      const [, name, number] = DECLARED.exec(this.source.bytes(file).toString("latin1")) ?? [];
      return name ?? (number && `cp${number}`);
    };
    text = this.source.text(file, declared).replace(/[\ufdd0-\ufdef]/g, "\ufffd");
    if (text.length > LIMITS.pageText.most) {
      fallShort("unreadable", file, `It is ${pastLimit("pageText")}`);
      text = "";
    }
    this.#texts.set(file, text);
    return text;
  }

  /** A picture. One that cannot be read is left out of the preview. */
  bytes(file: string): Buffer | undefined {
    const bytes = this.#pictures.getOrInsertComputed(file, () => this.source.bytes(file));
    return bytes.length > 0 ? bytes : undefined;
  }

  unitOf(file: string, language: Language): CodeUnit {
    const key = `${language.origin}:${file}`;
    return this.#units.getOrInsertComputed(key, () => language.parse(file));
  }

  isLibrary(file: string): boolean {
    return isLibrary(file);
  }

  /** A literal that holds markup carries its place, unless a helper in another file prints it. */
  literal(
    node: Expression & { kind: "string" },
    { unit, site }: { unit: CodeUnit; site?: unknown },
  ): string {
    const { value } = node;
    if (site || value.length < 3 || !value.includes("<") || isLanguageFile(unit.file)) return value;
    let placed = this.#literals.get(node);
    if (placed === undefined) {
      placed =
        this.marks.place(unit.locate(node), unit.text.slice(node.start, node.end).includes("\n")) +
        value;
      this.#literals.set(node, placed);
    }
    return placed;
  }

  /**
   * The file that a path or an address means, from any of these files. The site's root is not known
   * and the start of a path is often computed, so failing all else the longest matching end wins.
   */
  findFile(address: string, from: string[], except = ""): string | undefined {
    const key = `${address}\n${except}\n${from.map((file) => posix.dirname(file)).join("\n")}`;
    return this.#found.getOrInsertComputed(key, () => {
      const path = address
        .trim()
        .replaceAll("\\", "/")
        .replace(/[?#].*/s, "")
        .replace(/^~/, "");
      return this.#search(path, from, except);
    });
  }

  #search(path: string, from: string[], except: string): string | undefined {
    if (!path || /^([a-z]+:|\/\/)/i.test(path)) return undefined;
    const page = from.at(-1) ?? "";
    if (!path.includes(HOLE)) {
      const bases = path.startsWith("/") ? [""] : from.toReversed();
      const direct = bases
        .map((base) => this.source.resolve(path.replace(/^\/+/, ""), base))
        .find(Boolean);
      if (direct) return direct;
    }
    const segments = posix
      .normalize(path)
      .toLowerCase()
      .split("/")
      .filter((segment) => !/^\.*$/.test(segment));
    const last = segments.at(-1) ?? "";
    const name = last.slice(last.lastIndexOf(HOLE) + 1);
    const rank = (file: string): number =>
      nearness(file, page) + (PATHS.english.test(file) ? 3 : 0);
    if (name.startsWith(".") || !name) {
      // `"lang/$language.php"` is the default language.
      const folder = segments.at(-2) ?? "";
      const files =
        /lang|locale/.test(path) && name ? this.source.files(posix.extname(`x${name}`)) : [];
      const inFolder = files.filter(
        (file) =>
          PATHS.language.test(file) &&
          (folder.includes(HOLE) || `/${posix.dirname(file).toLowerCase()}`.endsWith(folder)),
      );
      return best(inFolder, rank);
    }
    const matched = (file: string): number => {
      const own = file.toLowerCase().split("/");
      const differs = segments
        .toReversed()
        .findIndex((segment, index) => segment !== own.at(-1 - index));
      return differs < 0 ? segments.length : Math.max(differs, 1);
    };
    const least = segments.slice(-2).some((segment) => segment.includes(HOLE))
      ? 1
      : Math.min(2, segments.length);
    const namesakes = this.source
      .named(name)
      .filter((file) => file !== except && matched(file) >= least);
    const named = (file: string): number =>
      file
        .toLowerCase()
        .split("/")
        .filter((segment) => segments.includes(segment)).length;
    return best(namesakes, (file) => 100 * matched(file) + 5 * named(file) + rank(file));
  }
}
