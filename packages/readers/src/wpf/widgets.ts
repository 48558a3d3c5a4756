import { flatten, type Role, tally, type Widget } from "@screens/model";
import type { ClassRow } from "../desktop/class-table.ts";
import { unlessEmpty } from "../desktop/compact.ts";
import { isMenu } from "../desktop/nesting.ts";
import type { DesktopReading } from "../desktop/reading.ts";
import type { XmlElement } from "../source/xml.ts";
import { refusePast } from "../source/limits.ts";
import { addContent, bindingOf, columnElements, itemsOf } from "./content.ts";
import { arrange, type Placed, zipColumns } from "./layout.ts";
import { localName, propertyElement } from "./markup.ts";
import { Properties } from "./properties.ts";
import { styleOf } from "./style.ts";
import type { View, Views } from "./views.ts";

const HOLDERS = new Set<Role>(["window", "panel", "group", "tabs", "tab", "toolbar", "statusBar"]);
const PANELS = /^(Grid|UniformGrid|Canvas|\w*(Stack|Dock|Wrap)Panel)$/;
/** A window's `Width` and `Height` include its frame. */
const FRAME = { width: 16, height: 39 };

/** Turns one view into widgets. A user control inside it gets a builder of its own. */
export class WidgetBuilder {
  /** The widget that each element is, or is a part of. */
  readonly widgets = new Map<XmlElement, Widget>();
  readonly properties: Properties;
  readonly #popups: Widget[] = [];
  readonly #counts = new Map<string, number>();
  /** The resources that are being drawn, so that none draws itself. */
  readonly #open = new Set<XmlElement>();

  constructor(
    readonly view: View,
    readonly views: Views,
    readonly reading: DesktopReading,
    /** The user controls around, outermost first, each with the view that it stands in. */
    readonly hosts: { id: string; within: View }[] = [],
  ) {
    this.properties = new Properties(view.file, views, reading);
  }

  window(): Widget {
    const { properties } = this;
    const { root, name, at, kind } = this.view;
    const frame = kind === "window" ? FRAME : { width: 0, height: 0 };
    const sizes = properties.plain(root, "SizeToContent") ?? "";
    const width =
      (properties.number(root, "Width", "d:DesignWidth", "MinWidth") ?? 640) - frame.width;
    const height = /Height/.test(sizes)
      ? undefined
      : properties.number(root, "Height", "d:DesignHeight");
    const widget: Widget = { id: name, role: "window", legacyClass: localName(root.name), at };
    if (height) widget.bounds = { x: 0, y: 0, width, height: height - frame.height };
    else widget.size = { width };
    const placed = { element: root, widget };
    addContent(placed, properties);
    widget.style = {
      background: "Canvas",
      ...styleOf(placed.element, placed.widget.role, properties),
    };
    this.fill(widget, widget.bounds);
    return widget;
  }

  /** Puts the view's content into this widget. */
  fill(widget: Widget, room?: Widget["bounds"]): void {
    const { root } = this.view;
    this.widgets.set(root, widget);
    this.#nest({ element: root, widget }, itemsOf(root), room);
    this.#addMenu(root, widget);
    if (this.#popups.length > 0) widget.children = [...(widget.children ?? []), ...this.#popups];
  }

  #lineageOf(element: XmlElement): string[] {
    const from = this.view.code?.parts[0].unit;
    return this.views.solution.program
      .ancestry(localName(element.name), from)
      .map(({ key }) => key);
  }

  /** A control that holds itself is drawn once. */
  #isInside(part: View): boolean {
    refusePast("includeDepth", this.hosts.length);
    return part === this.view || this.hosts.some(({ within }) => within === part);
  }

  #rowOf(element: XmlElement): ClassRow & { part?: View } {
    this.reading.countControl();
    const name = localName(element.name);
    const { exact, likely } = this.views.classify(name, this.view.code?.parts[0].unit);
    const part = element.name.includes(":") ? this.views.named(name, this.view.file) : undefined;
    if (part && !exact?.reason && !this.#isInside(part)) return { role: "panel", part };
    const own = this.views.solution.classNamed(name, this.view.code?.parts[0].unit);
    // A control that extends `Control` or a bare panel is what its name says.
    const known =
      own && likely && exact?.role === "panel" && itemsOf(element).length === 0
        ? likely
        : (exact ?? likely);
    if (known) return known;
    if (itemsOf(element).length > 0)
      return { role: element.attributes.has("Header") ? "group" : "panel" };
    if (element.attributes.has("Command") || element.attributes.has("Click"))
      return { role: "button" };
    return {
      role: own?.routines.some((routine) => routine.name === "OnRender") ? "canvas" : "custom",
    };
  }

  #idOf(element: XmlElement): string {
    const named = element.attribute("x:Name") ?? element.attribute("Name");
    const bound =
      bindingOf(element, this.properties) ??
      this.properties.bound(element, "Command", "ItemsSource")?.path;
    const stem = named ?? bound?.match(/[\p{L}\p{N}_]+/gu)?.at(-1) ?? localName(element.name);
    const count = tally(this.#counts, stem);
    return [
      ...this.hosts.map((host) => host.id),
      count === 1 && (named ?? bound) ? stem : `${stem}#${count}`,
    ].join(".");
  }

  #roleOf(element: XmlElement, role: Role, parent: Widget): Role {
    const items = itemsOf(element);
    if (role === "tab" && parent.role !== "tabs") return "panel";
    if (parent.role === "tabs") return "tab";
    if (isMenu(parent.role) && role === "button") return "menuItem";
    if (element.name === "Canvas" && items.length === 0) return "canvas";
    if (role === "label" && element.name === "Label" && items.some(({ name }) => PANELS.test(name)))
      return "panel";
    const links = items.filter(({ name }) => name === "Hyperlink");
    const alone = element.content.every(
      (part) => part === links[0] || (typeof part === "string" && !part.trim()),
    );
    if (role === "label" && links.length === 1 && alone) return "link";
    const drawsRows =
      this.properties.get(element, "ItemTemplate") ||
      items.some((item) => itemsOf(item).length > 0);
    return role === "listBox" && drawsRows ? "list" : role;
  }

  #addMenu(element: XmlElement, owner: Widget): void {
    const value = this.properties.get(element, "ContextMenu");
    const menu =
      typeof value === "object" ? value : this.properties.resource(value, element)?.element;
    if (!menu || this.#open.has(menu)) return;
    const known = this.widgets.get(menu);
    if (known) return void known.attachedTo?.push(owner.id);
    this.#open.add(menu);
    for (const { widget } of this.#build(menu, owner))
      this.#popups.push(Object.assign(widget, { attachedTo: [owner.id] }));
    this.#open.delete(menu);
  }

  #nest(parent: Placed, elements: XmlElement[], room?: Widget["bounds"]): void {
    const { element, widget } = parent;
    const whole =
      elements.length === 1 && !propertyElement(element, "RowDefinitions") ? room : undefined;
    const children = elements.flatMap((child) => this.#build(child, widget, whole));
    if (children.length === 0) return;
    widget.children = children.map((child) => child.widget);
    if (isMenu(widget.role) || widget.role === "tabs") return;
    const lineage = this.#lineageOf(element);
    arrange(
      parent,
      lineage.find((name) => PANELS.test(name)) ?? lineage.at(-1) ?? "",
      children,
      this.properties,
      room,
    );
    zipColumns(widget);
  }

  /** The template of a row: a list's own, or the cells of a grid that hold commands. */
  #rowTemplate({ element, widget }: Placed): XmlElement[] {
    const cells = columnElements(element).flatMap((column) =>
      flatten(column).filter(({ name }) => name.endsWith("Button")),
    );
    const value = this.properties.get(element, "ItemTemplate");
    const stored = this.properties.resource(value, element);
    const template =
      typeof value === "object"
        ? value
        : stored?.file === this.view.file
          ? stored.element
          : undefined;
    if (widget.columns || !template || this.#open.has(template)) return cells;
    this.#open.add(template);
    return itemsOf(template);
  }

  #build(element: XmlElement, parent: Widget, room?: Widget["bounds"]): Placed[] {
    const { properties, reading, view } = this;
    const row = this.#rowOf(element);
    const legacyClass = localName(element.name);
    const [id, at] = [this.#idOf(element), { file: view.file, line: element.line }];
    if (row.role === "none" || element.name.startsWith("d:")) {
      reading.exclude({ id, at, className: legacyClass }, row.reason ?? "for the designer only");
      return [];
    }
    const role = this.#roleOf(element, row.role, parent);
    const widget: Widget = { id, role, legacyClass, at, input: row.input };
    const placed = { element, widget };
    this.widgets.set(element, widget);
    addContent(placed, properties);
    if (!isMenu(role) && role !== "tab") {
      widget.style = styleOf(placed.element, placed.widget.role, properties);
      widget.size = unlessEmpty({
        width: properties.number(element, "Width", "MinWidth"),
        height: properties.number(element, "Height"),
      });
    }
    reading.name(id, widget);
    if (widget.binding && widget.binding !== id) reading.name(widget.binding, widget);
    this.#addMenu(element, widget);

    const items = itemsOf(element);
    if (row.part && role === "panel") {
      new WidgetBuilder(row.part, this.views, reading, [
        ...this.hosts,
        { id: id.slice(id.lastIndexOf(".") + 1), within: this.view },
      ]).fill(widget);
      widget.embeds = row.part.file;
      reading.uses.add(row.part.file);
    } else if (
      role === "list" &&
      items.some((item) => itemsOf(item).length > 0) &&
      !widget.columns
    ) {
      Object.assign(widget, { role: "panel", options: undefined });
      this.#nest(placed, items);
    } else if (["list", "grid", "tree"].includes(widget.role))
      this.#nest(placed, this.#rowTemplate(placed));
    else if (HOLDERS.has(role) || isMenu(role)) this.#nest(placed, items, room);
    if (widget.columns && widget.children)
      widget.layout = { kind: "stack", direction: "row", align: "end" };
    if (role === "tabs") this.#finishTabs(placed);
    if (role === "menuBar" && this.hosts.length === 0) {
      this.#popups.push(widget);
      return [];
    }
    const shows = properties.bound(element, "Content", "Source");
    if (role === "panel" && shows && !widget.children) {
      widget.role = "custom";
      reading.leaveOpen(widget, `This region shows the view that ${shows.path} holds at run time`);
    } else if (role === "custom")
      reading.leaveOpen(widget, `${legacyClass} is a control of unknown kind`);
    return [placed];
  }

  #finishTabs({ element, widget }: Placed): void {
    const side = this.properties.plain(element, "TabStripPlacement")?.toLowerCase();
    widget.tabStrip = side === "left" || side === "right" || side === "bottom" ? side : "top";
    const pages = widget.children ?? [];
    const active =
      pages.find(({ checked }) => checked) ??
      pages[this.properties.number(element, "SelectedIndex") ?? 0] ??
      pages[0];
    if (active) active.checked = true;
  }
}
