import { posix } from "node:path";
import {
  catalogReference,
  flatten,
  type LegacyScreen,
  type ScreenEvent,
  type Unresolved,
  type Widget,
} from "@screens/model";
import { dataAddress } from "../desktop/pictures.ts";
import type { CatalogEntry } from "../code/names.ts";
import { WidgetIds } from "../phone/window.ts";
import type { XmlElement } from "../source/xml.ts";
import type { IosProject } from "./project.ts";
import { connectionsOf, type Document, keyed } from "./scenes.ts";

const MAX_PICTURE_BYTES = 96 * 1024;

/** All that is gathered while the views of one scene are read. */
export class SceneReading {
  readonly ids = new WidgetIds();
  /** By the outlet that code knows them by. */
  readonly byOutlet = new Map<string, Widget[]>();
  readonly catalog = new Map<string, LegacyScreen["catalog"][string]>();
  readonly assets = new Map<string, string>();
  readonly events: ScreenEvent[] = [];
  readonly segues: { segue: XmlElement; control: string | undefined }[] = [];
  readonly unresolved: Unresolved[] = [];
  readonly #outlets: Map<string | undefined, XmlElement[]>;
  readonly #table: ReadonlyMap<string, CatalogEntry> | undefined;

  constructor(
    readonly project: IosProject,
    readonly document: Document,
    /** The controller and its view, whose outlets name the widgets. */
    holders: readonly XmlElement[],
  ) {
    const outlets = holders.flatMap(flatten).flatMap((element) => connectionsOf(element, "outlet"));
    this.#outlets = Map.groupBy(
      outlets.filter(
        (outlet) => !/^(delegate|dataSource)$/.test(outlet.attribute("property") ?? ""),
      ),
      (outlet) => outlet.attribute("destination"),
    );
    this.#table = project.catalogs.tableOf(document.file);
  }

  /** Text is an attribute, a child string, or the fragments of an attributed one. */
  text(
    element: XmlElement | undefined,
    property: string,
    catalogKey = `${element?.attribute("id")}.${property}`,
  ): string | undefined {
    const attributed = keyed(
      element,
      `attributed${property.replace(/^./, (first) => first.toUpperCase())}`,
    );
    const fragments = attributed?.children
      .map((fragment) => fragment.attribute("content") ?? keyed(fragment, "content")?.text ?? "")
      .join("");
    const text = element?.attribute(property) ?? keyed(element, property)?.text ?? fragments;
    if (!text || !this.#table) return text || undefined;
    const entry = this.#table.get(catalogKey) ?? { text, file: this.document.file };
    this.catalog.set(catalogKey, { text: entry.text, file: entry.file });
    return catalogReference(catalogKey);
  }

  image(name: string | undefined): Widget["image"] {
    if (!name) return undefined;
    const { source } = this.project;
    const stem = name.replace(/\.(png|jpe?g)$/i, "");
    const inCatalog = source
      .files(".png")
      .find((file) => posix.dirname(file).endsWith(`/${stem}.imageset`));
    const file =
      inCatalog ??
      [name, `${stem}.png`, `${stem}@2x.png`].flatMap((candidate) => source.named(candidate))[0];
    const bytes = file && /\.(png|jpe?g)$/i.test(file) ? source.bytes(file) : undefined;
    if (!bytes || bytes.length > MAX_PICTURE_BYTES) return { name };
    this.assets.set(
      name,
      dataAddress(/\.png$/i.test(file ?? "") ? "image/png" : "image/jpeg", bytes),
    );
    return { name, asset: name, fit: "contain" };
  }

  /** Completes a widget with its id, and notes its outlets, actions and segues. */
  widget(element: XmlElement, own: Omit<Widget, "id" | "legacyClass" | "at">): Widget {
    const outlets = (this.#outlets.get(element.attribute("id")) ?? []).flatMap(
      (outlet) => outlet.attribute("property") ?? [],
    );
    const id = this.ids.claim(
      outlets[0] ?? `${element.name}-${element.attribute("id") ?? element.attribute("key")}`,
    );
    const legacyClass =
      element.attribute("customClass") ??
      `UI${element.name.replace(/^./, (first) => first.toUpperCase())}`;
    const at = { file: this.document.file, line: element.line };
    const widget = { id, legacyClass, at, ...own };
    for (const outlet of outlets) this.byOutlet.getOrInsert(outlet, []).push(widget);
    for (const action of connectionsOf(element, "action")) {
      const event = action.attribute("eventType") ?? "touchUpInside";
      const trigger =
        event.startsWith("touch") || event.startsWith("primary")
          ? "click"
          : event.endsWith("Changed")
            ? "change"
            : event;
      this.events.push({
        control: id,
        trigger,
        handler: action.attribute("selector")?.replace(/(With[A-Z]\w*)?:.*/, "") ?? "",
        at: { ...at, line: action.line },
      });
    }
    for (const segue of connectionsOf(element, "segue")) this.segues.push({ segue, control: id });
    return widget;
  }
}
