// The `res/` folders of every module of a project.
import { posix } from "node:path";
import type { CatalogEntry } from "../code/names.ts";
import { causeOf, fallShort } from "../source/limits.ts";
import type { Source } from "../source/source.ts";
import { readXml, XmlElement } from "../source/xml.ts";

const RESOURCE_FILE = /(?:^|\/)res[\w-]*\/([a-z]+)(?:-([^/]+))?\/([^/.]+)\.[^/]+$/i;
const REFERENCE = /^[@?]\+?(?:(\w+):)?(?:(\w+)\/)?([\w.]+)$/;
const MAX_ALIASES = 8;
const PLATFORM_VALUES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    "string/ok": "OK",
    "string/yes": "OK",
    "string/cancel": "Cancel",
    "string/no": "Cancel",
    "string/copy": "Copy",
    "string/paste": "Paste",
    "string/search_go": "Search",
    "color/white": "#ffffff",
    "color/black": "#000000",
    "color/darker_gray": "#aaaaaa",
  }),
);

export interface ResourceFile {
  file: string;
  type: string;
  name: string;
  /** Such as `land` or `sw600dp`. */
  qualifier: string | undefined;
}

export interface Value {
  file: string;
  element: XmlElement;
}

export function resourceFile(file: string): ResourceFile | undefined {
  const [, type, qualifier, name] = RESOURCE_FILE.exec(file) ?? [];
  return type && name ? { file, type: type.toLowerCase(), name, qualifier } : undefined;
}

export function referenceIn(
  text: string,
): { platform: boolean; type: string; name: string } | undefined {
  const [, owner, type = "attr", name] = REFERENCE.exec(text.trim()) ?? [];
  return name === undefined ? undefined : { platform: owner === "android", type, name };
}

/** Android's own quoting, on top of XML's: white space collapses except between double quotes. */
export function unescapeString(raw: string): string {
  let quoted = false;
  return raw
    .trim()
    .replace(/\\u([\da-f]{4})|\\([^])|"|[ \t\n]+/gi, (whole, hex?: string, escaped?: string) => {
      if (hex) return String.fromCharCode(Number.parseInt(hex, 16));
      if (escaped) return escaped === "n" ? "\n" : escaped === "t" ? "\t" : escaped;
      if (whole !== '"') return quoted ? whole : " ";
      quoted = !quoted;
      return "";
    });
}

function lettersInCommon(left: string, right: string): number {
  let length = 0;
  while (length < left.length && left[length] === right[length]) length++;
  return length;
}

/** Where modules or flavours define one name, the asker's own module wins, and `main` within it. */
function prevailing<Item extends { file: string }>(
  items: readonly Item[] | undefined,
  from: string,
): Item | undefined {
  if (!items || items.length < 2) return items?.[0];
  const rank = ({ file }: Item): number =>
    lettersInCommon(posix.dirname(file), from) * 2 + Number(file.includes("/main/"));
  return items.reduce((best, item) => (rank(item) > rank(best) ? item : best));
}

export class Resources {
  readonly #files: Map<string, ResourceFile[]>;
  readonly #parsed = new Map<string, XmlElement>();
  #values: Map<string, Value[]> | undefined;

  constructor(
    readonly source: Source,
    files: readonly ResourceFile[],
  ) {
    this.#files = Map.groupBy(files, ({ type, name }) =>
      type === "values" ? type : `${type}/${name}`,
    );
  }

  #read(file: string): XmlElement {
    try {
      return readXml(file, this.source);
    } catch (error) {
      fallShort("unreadable", file, causeOf(error));
      return new XmlElement("merge", new Map(), 1, undefined);
    }
  }

  /** Many screens share a file, so one that cannot be read is reported, and is empty. */
  xml(file: string): XmlElement {
    return this.#parsed.getOrInsertComputed(file, () => this.#read(file));
  }

  /** Every version of a file resource, with or without a qualifier. */
  versions(type: string, name: string): ResourceFile[] {
    return this.#files.get(`${type}/${name}`) ?? [];
  }

  file(type: string, name: string, from: string): string | undefined {
    const versions = this.versions(type, name);
    const plain = versions.filter(({ qualifier }) => !qualifier);
    return prevailing(plain.length > 0 ? plain : versions, from)?.file;
  }

  #readValues(): Map<string, Value[]> {
    const files = (this.#files.get("values") ?? []).filter(
      ({ file, qualifier }) => !qualifier && /\.xml$/i.test(file),
    );
    const values = files.flatMap(({ file }) =>
      (this.source.text(file).includes("<") ? this.xml(file).children : []).map((element) => ({
        file,
        element,
      })),
    );
    return Map.groupBy(
      values,
      ({ element }) =>
        `${element.attribute("type") ?? element.name.replace(/^\w+-/, "")}/${element.attribute("name")?.replaceAll(".", "_")}`,
    );
  }

  /** An entry of a `values` folder, in the default language. */
  value(type: string, name: string, from: string): Value | undefined {
    this.#values ??= this.#readValues();
    return prevailing(this.#values.get(`${type}/${name.replaceAll(".", "_")}`), from);
  }

  /** What a value comes to once its aliases are followed. Undefined when one leads out of the project. */
  resolve(text: string, from: string): { text: string; file: string } | undefined {
    let found = { text, file: from };
    for (let hops = 0; hops < MAX_ALIASES; hops++) {
      const reference = referenceIn(found.text);
      if (!reference) return found;
      const { platform, type, name } = reference;
      const known = platform ? PLATFORM_VALUES.get(`${type}/${name}`) : undefined;
      if (known) return { text: known, file: from };
      const value = platform ? undefined : this.value(type, name, from);
      if (!value) return undefined;
      found = { text: value.element.text, file: value.file };
    }
    return undefined;
  }

  /** A string, each quantity of a plural, or each item of an array. */
  entries(reference: string, from: string): CatalogEntry[] {
    const { platform = false, type = "", name = "" } = referenceIn(reference) ?? {};
    const entry = (key: string, text: string, file: string): CatalogEntry[] => {
      const found = this.resolve(text, file);
      return found ? [{ key, text: unescapeString(found.text), file: found.file }] : [];
    };
    if (type === "string") return entry(platform ? `android.${name}` : name, reference, from);
    const { file = from, element } = this.value(type, name, from) ?? {};
    return (element?.children ?? []).flatMap((item, index) =>
      entry(
        referenceIn(item.text)?.name ?? `${name}.${item.attribute("quantity") ?? index}`,
        item.text,
        file,
      ),
    );
  }

  /** A style's items over those of its parents. A dotted name implies its parent. */
  style(name: string, from: string, depth = 0): ReadonlyMap<string, string> {
    const { element } = this.value("style", name, from) ?? {};
    if (!element || depth > MAX_ALIASES) return new Map();
    const parent =
      element.attribute("parent")?.replace(/^@?(style\/)?/, "") ??
      element.attribute("name")?.replace(/\.?\w+$/, "");
    const own = element.children.map(
      (item) => [item.attribute("name")?.replace(/^\w+:/, "") ?? "", item.text.trim()] as const,
    );
    return new Map([...(parent ? this.style(parent, from, depth + 1) : []), ...own]);
  }
}
