import {
  type Animation,
  catalogReference,
  type LegacyScreen,
  type Location,
  type ScreenEvent,
  type Unresolved,
  type Widget,
} from "@screens/model";
import type { CatalogEntry } from "../code/names.ts";
import { WidgetIds } from "../phone/window.ts";
import type { XmlElement } from "../source/xml.ts";
import { Attributes } from "./attributes.ts";
import { pictureOf } from "./drawables.ts";
import type { AndroidProject } from "./project.ts";
import { referenceIn, unescapeString } from "./resources.ts";

/** All that is gathered while the resources of one screen are read. */
export class Inflation {
  readonly ids = new WidgetIds();
  /** By the `android:id`, or the preference key, that code knows them by. */
  readonly byId = new Map<string, Widget[]>();
  readonly sources = new Set<string>();
  /** Layouts that others include. */
  readonly parts = new Set<string>();
  readonly catalog = new Map<string, LegacyScreen["catalog"][string]>();
  readonly assets = new Map<string, string>();
  readonly interpolations = new Map<string, LegacyScreen["interpolations"][string]>();
  readonly events: ScreenEvent[] = [];
  readonly unresolved: Unresolved[] = [];
  readonly excluded: LegacyScreen["excluded"] = [];
  readonly animations: Animation[] = [];
  /** Classes that the resources name: a `<fragment>`, or a preference's target. */
  readonly links: { className: string; control: string; at: Location }[] = [];
  readonly menus: string[] = [];

  constructor(
    readonly project: AndroidProject,
    /** The window, which takes a toolbar's title. */
    readonly root: Widget,
  ) {
    this.ids.claim(root.id);
  }

  attributesOf(element: XmlElement, file: string): Attributes {
    return new Attributes(element, file, this.project.resources, this.project.theme);
  }

  know(id: string | undefined, widget: Widget): void {
    if (id) this.byId.getOrInsert(id, []).push(widget);
  }

  cite({ key, text, file }: CatalogEntry): string {
    this.catalog.set(key, { text, file });
    this.sources.add(file);
    return catalogReference(key);
  }

  /** The text of the first of these attributes: a catalog reference, a bound value, or a literal. */
  text(attributes: Attributes, ...names: string[]): string | undefined {
    const value = attributes.get(...names);
    if (!value) return undefined;
    const at = { file: attributes.file, line: attributes.element.line };
    const bound = /^@=?\{(.*)\}$/s.exec(value)?.[1];
    const reference = referenceIn(bound ?? value);
    if (bound && !reference) {
      const name = /\w+(?=\W*$)/.exec(bound)?.[0] ?? "value";
      this.interpolations.set(name, { type: "string", source: bound });
      return `{{${name}}}`;
    }
    if (!reference) return unescapeString(value);
    const [entry] = this.project.resources.entries(bound ?? value, attributes.file);
    if (entry) return this.cite(entry);
    const what = `The text of ${value} is in a library outside this tree.`;
    if (!this.unresolved.some((known) => known.what === what)) this.unresolved.push({ what, at });
    return catalogReference(reference.name);
  }

  options(attributes: Attributes): Widget["options"] {
    const entriesOf = (name: string): CatalogEntry[] =>
      this.project.resources.entries(attributes.get(name) ?? "", attributes.file);
    const values = entriesOf("entryValues");
    const options = entriesOf("entries").map((entry, index) => ({
      label: this.cite(entry),
      value: values[index]?.text,
    }));
    return options.length > 0 ? options : undefined;
  }

  image(attributes: Attributes, ...names: string[]): Widget["image"] {
    const picture = pictureOf(attributes, ...names);
    if (picture?.address) this.assets.set(picture.name, picture.address);
    return (
      picture && { name: picture.name, asset: picture.address && picture.name, fit: "contain" }
    );
  }

  /** What every widget has: an id that is unique in the screen, its class and its place. */
  identify(
    attributes: Attributes,
    id = attributes.name("id"),
  ): Pick<Widget, "id" | "legacyClass" | "at"> {
    const { element, file } = attributes;
    const legacyClass = (element.attribute("class") ?? element.name).replace(/^.*[.$]/, "");
    return { id: this.ids.claim(id ?? legacyClass), legacyClass, at: { file, line: element.line } };
  }
}
