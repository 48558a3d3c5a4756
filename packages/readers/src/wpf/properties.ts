// The values of one view's elements: attributes, property elements, styles, resources and bindings.
import type { Widget } from "@screens/model";
import { readCaption } from "../code/caption.ts";
import type { CatalogEntry } from "../code/names.ts";
import type { DesktopReading } from "../desktop/reading.ts";
import { decimalIn } from "../source/numbers.ts";
import type { XmlElement } from "../source/xml.ts";
import { implicitKey, type Resource, stringOf } from "./dictionaries.ts";
import {
  argumentOf,
  type Extension,
  extensionIn,
  extensionOf,
  isProperty,
  localName,
  propertyElement,
  unescaped,
} from "./markup.ts";
import type { Views } from "./views.ts";

export type Value = string | XmlElement;
type Caption = Pick<Widget, "text" | "accessKey">;

const FORMAT_ITEM = /\{(\d+)(?:[,:][^}]*)?\}/g;
const TEXT_PROPERTIES = ["Text", "Content", "Header"];
const INLINES = /^(Run|Span|Bold|Italic|Underline|Hyperlink)$/;
const CATALOG_CLASSES = ["Resources", "Strings", "Resource"];
const LONGEST_STYLE_CHAIN = 12;

export class Properties {
  readonly #setters = new Map<XmlElement, Map<string, Value>>();

  constructor(
    readonly file: string,
    readonly views: Views,
    readonly reading: DesktopReading,
  ) {}

  /** What `{StaticResource Key}` refers to. */
  resource(value: Value | undefined, from: XmlElement, file = this.file): Resource | undefined {
    const extension = extensionOf(value);
    if (!extension?.name.endsWith("Resource")) return undefined;
    const key = argumentOf(extension);
    return this.views.dictionaries.find(key.startsWith("{") ? implicitKey(key) : key, file, from);
  }

  #written(element: XmlElement, name: string): Value | undefined {
    const attribute = element.attribute(name);
    const holder = attribute === undefined ? propertyElement(element, name) : undefined;
    return attribute ?? (holder && (holder.children[0] ?? `{}${stringOf(holder)}`));
  }

  #styled(element: XmlElement): Map<string, Value> {
    const known = this.#setters.get(element);
    if (known) return known;
    const setters = new Map<string, Value>();
    const given = this.#written(element, "Style");
    let style =
      typeof given === "object"
        ? { element: given, file: this.file }
        : given
          ? this.resource(given, element)
          : this.views.dictionaries.find(implicitKey(element.name), this.file, element);
    for (let depth = 0; style && depth < LONGEST_STYLE_CHAIN; depth++) {
      for (const setter of style.element.children) {
        const [name, value] = [setter.attribute("Property"), this.#written(setter, "Value")];
        if (name && value !== undefined) setters.getOrInsert(name, value);
      }
      style = this.resource(style.element.attribute("BasedOn"), style.element, style.file);
    }
    this.#setters.set(element, setters);
    return setters;
  }

  /** The first of these properties that the element or its style sets. */
  get(element: XmlElement, ...names: string[]): Value | undefined {
    for (const name of names) {
      const value = this.#written(element, name) ?? this.#styled(element).get(name);
      if (value !== undefined) return value;
    }
    return undefined;
  }

  /** A value that is known before the program runs. */
  plain(element: XmlElement, ...names: string[]): string | undefined {
    let value = this.get(element, ...names);
    for (let hops = 0; value !== undefined && hops < LONGEST_STYLE_CHAIN; hops++) {
      if (extensionOf(value)) value = this.resource(value, element)?.element;
      else if (typeof value === "string") return unescaped(value);
      else
        value =
          value.attribute("Color") ?? (value.children.length === 0 ? value.text.trim() : undefined);
    }
    return undefined;
  }

  number(element: XmlElement, ...names: string[]): number | undefined {
    const value = decimalIn(this.plain(element, ...names) ?? "");
    return Number.isFinite(value) ? value : undefined;
  }

  flag(element: XmlElement, name: string): boolean | undefined {
    const value = this.plain(element, name);
    return value === undefined ? undefined : value.toLowerCase() === "true";
  }

  /** The path that a property is bound to, with the element or converter that it goes through. */
  bound(element: XmlElement, ...names: string[]): { path: string; full: string } | undefined {
    const extension = names
      .map((name) => extensionOf(this.get(element, name)))
      .find((each) => each?.name === "Binding");
    if (!extension) return undefined;
    const path =
      [extension.values.get("ElementName"), argumentOf(extension)].filter(Boolean).join(".") ||
      "item";
    const converter = extensionIn(extension.values.get("Converter") ?? "");
    const parameter = extension.values.get("ConverterParameter");
    return {
      path,
      full: converter
        ? `${argumentOf(converter) || converter.name}(${[path, parameter].filter(Boolean).join(", ")})`
        : path,
    };
  }

  #entry(extension: Extension, from: XmlElement): CatalogEntry | undefined {
    const { dictionaries, solution } = this.views;
    const source = extensionIn(extension.values.get("Source") ?? "");
    const argument = argumentOf(extension);
    if (extension.name === "Binding" && !argument) return source && this.#entry(source, from);
    if (extension.name === "Binding" && !source) return undefined;
    const found = dictionaries.findText(argument, this.file, from);
    if (found) return { key: argument, text: stringOf(found.element), file: found.file };
    const [key = "", owner] = argument
      .replace(/[[\]]/g, ".")
      .split(/[.:]/)
      .filter(Boolean)
      .reverse();
    const classes = extension.name.endsWith("Resource") ? [] : [owner ?? "", ...CATALOG_CLASSES];
    return classes.map((name) => solution.resources.text(name, key, this.file)).find(Boolean);
  }

  #formatted(format: string, values: string[], from: XmlElement): string {
    const extension = extensionIn(format);
    const template = (extension && this.#entry(extension, from)?.text) ?? unescaped(format);
    // `StringFormat=C` says only how the value is written.
    if (!template.includes("{")) return values.join(" ");
    return template.replace(FORMAT_ITEM, (whole, index: string) => values[Number(index)] ?? whole);
  }

  /** Text with an access key where `marked`, and a placeholder for what is bound. */
  caption(value: Value | undefined, from: XmlElement, marked = false): Caption {
    if (value === undefined) return {};
    const { placeholders } = this.reading;
    // Only the first underscore marks a key. WPF draws the others.
    const read = (text: string): { text: string; accessKey?: string } => {
      const cut = marked ? text.search(/(?<!_)(?:__)*_[^_]/) : -1;
      if (!marked || cut < 0) return { text: marked ? text.replaceAll("__", "_") : text };
      const end = cut + (/^_+./s.exec(text.slice(cut))?.[0].length ?? 0);
      const head = readCaption(text.slice(0, end), "_");
      return { ...head, text: head.text + text.slice(end).replaceAll("__", "_") };
    };
    const extension = extensionOf(value);
    if (!extension) return typeof value === "string" ? read(unescaped(value)) : this.#within(value);
    if (extension.name === "Null") return {};
    const entry = this.#entry(extension, from);
    const caption = entry && read(entry.text);
    const path = argumentOf(extension);
    const held = entry ? undefined : this.resource(value, from)?.element;
    if (held)
      return held === from || !/Text|ToolTip|Panel/.test(held.name)
        ? {}
        : { text: held.attribute("Text") };
    const name = path.match(/[\p{L}\p{N}_]+/gu)?.at(-1) ?? "item";
    const text =
      entry && caption
        ? entry.file === this.file
          ? caption.text
          : placeholders.cite({ ...entry, text: caption.text })
        : placeholders.write([
            { name, type: "string", source: `{${extension.name} ${path}}`.replace(" }", "}") },
          ]);
    if (!entry && extension.name !== "Binding" && extension.name !== "TemplateBinding")
      this.reading.unresolved.push({
        what: `The text of {${extension.name} ${path}} is not in the source`,
        at: { file: this.file, line: from.line },
      });
    const format = extension.values.get("StringFormat");
    return { ...caption, text: format ? this.#formatted(format, [text], from) : text };
  }

  /** The text of an element that stands for text: a binding of several values, or a tree of blocks. */
  #within(element: XmlElement): Caption {
    const name = localName(element.name);
    if (name === "LineBreak") return { text: "\n" };
    if (name === "MultiBinding") {
      const values = element.children
        .filter((child) => !isProperty(child))
        .map((child) => this.caption(child, element).text ?? "");
      return { text: this.#formatted(element.attribute("StringFormat") ?? "", values, element) };
    }
    return this.content(element, name === "AccessText" || name === "Label");
  }

  /** What an element shows: a property that holds text, or else what is written inside it. */
  content(element: XmlElement, marked: boolean, names = TEXT_PROPERTIES): Caption {
    const own = this.get(element, ...names);
    if (own !== undefined) return this.caption(own, element, marked);
    const inline = /^(TextBlock|Paragraph)$/.test(element.name) || INLINES.test(element.name);
    const parts = element.content.flatMap((part): Caption | [] => {
      if (typeof part === "string") return { text: part.replace(/[ \t\r\n]+/g, " ") };
      return isProperty(part) ? [] : this.caption(part, part);
    });
    const joined = parts
      .map(({ text = "" }) => text)
      .join("")
      .replace(/(?<! ) *\n */g, "\n");
    const text =
      inline && element.name !== "TextBlock" ? joined : joined.replace(/ {2,}/g, " ").trim();
    if (!text.trim()) return {};
    if (marked && element.children.every(isProperty))
      return this.caption(`{}${text}`, element, true);
    return { text, accessKey: parts.find(({ accessKey }) => accessKey)?.accessKey };
  }

  text(element: XmlElement, ...names: string[]): string | undefined {
    return this.caption(this.get(element, ...names), element).text?.trim() || undefined;
  }
}
