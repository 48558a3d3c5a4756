// Addresses: the route that a page gets, and the page that a link means.
import { posix } from "node:path";
import { kebabCase } from "@screens/model";
import { perSource } from "../source/source.ts";
import type { Inventory } from "./inventory.ts";
import { HOLE } from "./printing/marks.ts";
import { remembered } from "./printing/remembered.ts";
import { likeliest, PATHS, sharedStart, stemOf } from "./site/paths.ts";

const LINKED_BY_NAME = /\.(php|asp)$/i;
const NAMED_ROUTE = /MapPageRoute\(\s*"([^"]*)"\s*,\s*"([^"]*)"\s*,\s*"([^"]*)"/g;
const QUERY_PARAMETER =
  /\$_(?:GET|REQUEST)\[\s*['"](\w+)|QueryString\s*[([]\s*"(\w+)|get\w*Parameter\(\s*(?:request\s*,\s*)?"(\w+)|\bparam\.(\w+)/gi;

export class Routes {
  /** The folder that the server serves, as a number of segments. */
  readonly #depth: number;
  readonly #byStem: Map<string, string[]>;
  readonly #named = new Map<string, { pattern: string; file: string }>();
  readonly #patterns = new Map<string, string>();
  /** For each file name in the site's code, the files that mention it. */
  readonly #mentions = new Map<string, Set<string>>();
  readonly entry: string | undefined;

  constructor(readonly inventory: Inventory) {
    const { pages, handlers, site } = inventory;
    const files = [...pages.keys()];
    this.#depth = files.reduce(
      (least, file) =>
        Math.min(least, sharedStart(file, files[0] ?? ""), file.split("/").length - 1),
      Infinity,
    );
    this.#byStem = Map.groupBy([...files, ...handlers.keys()], (file) =>
      stemOf(file).toLowerCase(),
    );
    for (const config of site.source
      .files(".cs", ".vb")
      .filter((file) => /route|global\.asax/i.test(file))) {
      for (const [, name = "", pattern = "", path = ""] of site
        .text(config)
        .matchAll(NAMED_ROUTE)) {
        const file = site.findFile(path, [config]);
        if (!file) continue;
        this.#named.set(name, { pattern, file });
        this.#patterns.set(
          file,
          this.#patterns.get(file) ?? `/${pattern.replace(/\{\*?(\w+)\}/g, ":$1")}`,
        );
      }
    }
    const isLinkedByName = files.some((file) => LINKED_BY_NAME.test(file));
    for (const file of isLinkedByName
      ? site.source.files(".php", ".asp", ".inc", ".js", ".htm", ".html")
      : []) {
      if (site.isLibrary(file)) continue;
      const markup = pages.get(file)?.markup ?? "";
      for (const name of new Set(
        `${markup} ${site.text(file)}`.match(/(?<![\w-])[\w-]+\.(?:php|aspx?|jsp|html?)\b/gi),
      ))
        this.#mentions.set(
          name.toLowerCase(),
          (this.#mentions.get(name.toLowerCase()) ?? new Set<string>()).add(file),
        );
    }
    const entries = files.filter((file) => PATHS.entry.test(posix.basename(file)));
    const rank = (file: string): number =>
      2 * this.nameOf(file).split("/").length +
      (/^(index|default)/i.test(posix.basename(file)) ? 0 : 1);
    this.entry = entries.sort((left, right) => rank(left) - rank(right))[0];
  }

  /** Its path from the site's root, without the extension. */
  nameOf(file: string): string {
    const served = file.replace(PATHS.webRoot, "");
    const path = served === file ? file.split("/").slice(this.#depth).join("/") : served;
    return path.replace(/^WEB-INF\/(?:(?:jsps?|views?|pages)\/)?/i, "").replace(/\.\w+$/, "");
  }

  readonly isLoadedBySeveral = remembered((script): boolean => {
    const name = posix.basename(script).toLowerCase();
    let count = 0;
    for (const { markup } of this.inventory.pages.values())
      if (markup.toLowerCase().includes(name) && ++count > 1) return true;
    return false;
  });

  /** Only where pages are reached by their file names can one be known to have no link. */
  isUnreferenced(file: string): boolean {
    const mentions = [...(this.#mentions.get(posix.basename(file).toLowerCase()) ?? [])];
    return (
      LINKED_BY_NAME.test(file) &&
      !PATHS.entry.test(posix.basename(file)) &&
      mentions.every((each) => each === file)
    );
  }

  /** `/orders/edit?id=:id`. `posted` are the page's own fields, which are not part of its address. */
  routeOf(file: string, posted: ReadonlySet<string>): string {
    const { site } = this.inventory;
    const code = [file, site.source.resolve(`${file}.cs`), site.source.resolve(`${file}.vb`)]
      .map((each) => (each ? site.text(each) : ""))
      .join("");
    const names = [...code.matchAll(QUERY_PARAMETER)].map(
      (match) => match.slice(1).find(Boolean) ?? "",
    );
    const query = [...new Set(names)]
      .filter((name) => !posted.has(name))
      .map((name) => `${name}=:${name}`)
      .join("&");
    const path =
      `/${this.nameOf(file).split("/").map(kebabCase).join("/")}`.replace(
        /\/(index|default)$/,
        "",
      ) || "/";
    return (this.#patterns.get(file) ?? path) + (query && `?${query}`);
  }

  /** The page or handler at an address. */
  fileAt(address: string, from: string[]): string | undefined {
    const { site, pages, handlers } = this.inventory;
    const path = address.replace(/[?#].*/s, "");
    const page = from.at(-1) ?? "";
    if (path === "" || path === HOLE)
      return address.includes("?") || address === "" ? page : undefined;
    const named = this.#named.get(path)?.file;
    if (named) return named;
    const isKnown = (file: string | undefined): boolean =>
      file !== undefined && (pages.has(file) || handlers.has(file));
    const extension = posix.extname(page);
    const spellings = posix.extname(path)
      ? [path]
      : [
          path + extension,
          `${path.replace(/\/$/, "")}/index${extension}`,
          `${path.replace(/\/$/, "")}/default${extension}`,
        ];
    const found = spellings.map((each) => site.findFile(each, from)).find(isKnown);
    // A controller's address often ends in the name of its view.
    return (
      found ??
      (/^[a-z]+:|^\/\//i.test(path) || /\.(?!do$|action$)\w+$/.test(path)
        ? undefined
        : likeliest(this.#byStem.get(stemOf(path).toLowerCase()) ?? [], page))
    );
  }
}

export const routesOf = perSource((_, inventory: Inventory) => new Routes(inventory));
