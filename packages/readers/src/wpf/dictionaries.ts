// Resource dictionaries. An element's own come first, then its ancestors', then the application's.
import { type Diagnostic } from "@screens/model";
import { parseEach } from "../code/units.ts";
import { isPast } from "../source/limits.ts";
import { nearest } from "../source/nearest.ts";
import type { Source } from "../source/source.ts";
import { readXml, type XmlElement } from "../source/xml.ts";
import { argumentOf, extensionIn, localName, propertyElement } from "./markup.ts";

export interface Resource {
  element: XmlElement;
  file: string;
}

type Dictionary = Map<string, Resource>;

/** Where code merges the dictionaries, the one in English or in no language is the default. */
const OTHER_LANGUAGE = /[./_-](?!en\b)[a-z]{2}(-[a-z]+)?\.xaml$/i;

/** The key under which a style with none applies to every control of a class. */
export function implicitKey(type: string): string {
  const extension = extensionIn(type);
  return `{x:Type ${localName(extension ? argumentOf(extension) : type)}}`;
}

export class Dictionaries {
  readonly #roots = new Map<string, XmlElement | undefined>();
  readonly #read = new Map<XmlElement, Dictionary>();
  readonly #nearestApplication = new Map<string, string | undefined>();
  readonly #holders = new Map<XmlElement, XmlElement | undefined>();
  #loose: Map<string, [string, Resource][]> | undefined;

  constructor(
    readonly source: Source,
    readonly applications: string[],
    readonly looseFiles: string[],
    readonly diagnostics: Diagnostic[],
  ) {}

  rootOf(file: string): XmlElement | undefined {
    return this.#roots.getOrInsertComputed(
      file,
      () => parseEach([file], () => readXml(file, this.source), this.diagnostics)[0],
    );
  }

  /** A file by a relative address, or by one such as `pack://application:,,,/App;component/a.png`. */
  fileAt(address: string, from: string): string | undefined {
    const path = address
      .replaceAll("\\", "/")
      .replaceAll("%20", " ")
      .replace(/^.*(;component|,,,)/, "");
    const ending = `/${path.replace(/^[./]+/, "")}`.toLowerCase();
    const namesakes = this.source
      .named(path)
      .filter((file) => `/${file}`.toLowerCase().endsWith(ending));
    return this.source.resolve(path, from) ?? nearest(namesakes, from);
  }

  #entries(holder: XmlElement | undefined, file: string, depth = 0): Dictionary {
    const known = holder && this.#read.get(holder);
    if (known || !holder) return known ?? new Map();
    const entries: Dictionary = new Map();
    // Each merged file is two steps: its entry, then its root.
    if (isPast("includeDepth", depth / 2, file)) return entries;
    this.#read.set(holder, entries);
    const merge = (element: XmlElement | undefined, from: string): void => {
      for (const [key, resource] of this.#entries(element, from, depth + 1))
        entries.set(key, resource);
    };
    const address = holder.attribute("Source");
    const linked = address && this.fileAt(address, file);
    if (linked) merge(this.rootOf(linked), linked);
    for (const merged of propertyElement(holder, "MergedDictionaries")?.children ?? [])
      merge(merged, file);
    for (const element of holder.children) {
      const type = element.name === "Style" ? element.attribute("TargetType") : undefined;
      const key = element.attribute("x:Key") ?? (type && implicitKey(type));
      if (key) entries.set(key, { element, file });
      else if (element.name === "ResourceDictionary") merge(element, file);
    }
    return entries;
  }

  find(key: string, file: string, from?: XmlElement): Resource | undefined {
    for (let element = from; element; element = element.parent) {
      const own = element.name === "ResourceDictionary" ? element : this.#resourcesOf(element);
      const found = own && this.#entries(own, file).get(key);
      if (found) return found;
    }
    const application = this.#nearestApplication.getOrInsertComputed(file, () =>
      nearest(this.applications, file),
    );
    const root = application && this.rootOf(application);
    return (root && this.#entries(this.#resourcesOf(root), application).get(key)) || undefined;
  }

  /** Also looks in dictionaries that no file merges. */
  findText(key: string, file: string, from?: XmlElement): Resource | undefined {
    this.#loose ??= Map.groupBy(
      this.looseFiles
        .filter((each) => !OTHER_LANGUAGE.test(each))
        .flatMap((each) => [...this.#entries(this.rootOf(each), each)]),
      ([name]) => name,
    );
    const found = this.find(key, file, from) ?? this.#loose.get(key)?.[0]?.[1];
    return found && localName(found.element.name) === "String" ? found : undefined;
  }

  #resourcesOf(element: XmlElement): XmlElement | undefined {
    return this.#holders.getOrInsertComputed(element, () => propertyElement(element, "Resources"));
  }
}

/** XAML collapses white space unless it is told not to. */
export function stringOf(element: XmlElement): string {
  let holder: XmlElement | undefined = element;
  while (holder && !holder.attributes.has("xml:space")) holder = holder.parent;
  return holder?.attribute("xml:space") === "preserve"
    ? element.text.replaceAll("\r\n", "\n")
    : element.text.replace(/[ \t\r\n]+/g, " ").trim();
}
