import { type Font, type Role, type Widget } from "@screens/model";
import type { ClassRow } from "../desktop/class-table.ts";
import { isMenu, nest } from "../desktop/nesting.ts";
import type { DesktopReading } from "../desktop/reading.ts";
import { refusePast } from "../source/limits.ts";
import { Content } from "./content.ts";
import type { Component, Design } from "./design.ts";
import type { Form, Forms } from "./forms.ts";
import { anchorsOf, arrange, dockOf, grownAround, type Placed, storedBounds } from "./geometry.ts";
import { fontOf, styleOf } from "./style.ts";

const USUAL_DOCKS = new Map<Role, Widget["dock"]>([
  ["toolbar", "top"],
  ["statusBar", "bottom"],
  ["splitter", "left"],
]);
const TELLING_PROPERTIES: readonly (readonly [string, Role])[] = [
  ["Checked", "checkBox"],
  ["DropDownStyle", "choice"],
  ["MaxLength", "textField"],
  ["DialogResult", "button"],
  ["UseVisualStyleBackColor", "button"],
  ["Image", "image"],
];

interface Described extends Placed {
  /** The user control that it is. */
  part: Form | undefined;
}

/** Turns one design into widgets. A user control inside it gets a builder of its own. */
export class WidgetBuilder {
  readonly #content: Content;
  readonly #widgets = new Map<Component, Widget>();
  /** The controls that have a `Paint` handler with something in it. */
  readonly #painted = new Set<string | undefined>();
  readonly #popups: Widget[] = [];

  constructor(
    readonly design: Design,
    readonly forms: Forms,
    readonly reading: DesktopReading,
    /** The user controls around, outermost first, each with the form that it stands in. */
    readonly hosts: { id: string; within: Form }[] = [],
  ) {
    this.#content = new Content(design, forms.effects.names, reading);
    for (const { name, body } of design.root.declaredIn.whole.routines)
      if (body.length > 0) this.#painted.add(/^(.*)_Paint$/.exec(name)?.[1]?.toLowerCase());
  }

  window(): Widget {
    const { root } = this.design;
    const bounds = { ...storedBounds(root, [300, 300]), x: 0, y: 0 };
    const style = styleOf(root, "window", {});
    const widget: Widget = {
      id: root.id,
      role: "window",
      legacyClass: root.className,
      at: root.at,
      bounds,
      style,
    };
    this.#content.add(widget, root);
    const { image } = widget;
    widget.image = undefined;
    const children = this.contents(widget, style?.font ?? {});
    const backdrop: Widget[] =
      image && !widget.layout
        ? [
            {
              id: `${root.id}.BackgroundImage`,
              role: "image",
              legacyClass: root.className,
              at: root.at,
              bounds,
              image,
            },
          ]
        : [];
    return Object.assign(widget, { children: [...backdrop, ...children] });
  }

  /** The design's controls and menus, laid out inside this widget. */
  contents(widget: Widget, font: Font): Widget[] {
    const { root, all } = this.design;
    const controls = this.#children({ component: root, widget }, font);
    const loose = all.filter((component) => !component.parent && !component.local);
    for (const component of loose) {
      const row = this.#rowOf(component);
      if (row.role === "contextMenu" || row.role === "menuBar")
        this.#popups.push(...this.#build(this.#describe(component, font, false), font));
      else if (this.hosts.length === 0)
        this.reading.exclude(component, row.reason ?? "never added to the form");
    }
    for (const component of [root, ...all]) this.#link(component, widget);
    return [...this.#popups, ...controls];
  }

  /** Properties that name another component. */
  #link(component: Component, top: Widget): void {
    const widget = component === this.design.root ? top : this.#widgets.get(component);
    const other = (...names: string[]): Widget | undefined => {
      const found = this.design.find(component.get(...names));
      return found && this.#widgets.get(found);
    };
    const menu = other("ContextMenuStrip", "ContextMenu", "Menu", "DropDown");
    if (widget && menu?.role === "contextMenu") (menu.attachedTo ??= []).push(widget.id);
    for (const intent of ["accept", "cancel"] as const)
      Object.assign(other(`${intent}Button`) ?? {}, { intent });
    // A layout control keeps each field's label in an item of its own.
    const field = component.flag("TextVisible") === false ? undefined : other("Control");
    if (field) field.label ??= this.#content.text(component, "Text");
    const result = component.word("DialogResult");
    if (widget && result && result !== "None")
      this.reading.transitions.push({ kind: "back", control: widget.id, at: widget.at });
  }

  /** A control that holds itself is drawn once. */
  #isInside(part: Form): boolean {
    refusePast("includeDepth", this.hosts.length);
    return part === this.design.root.declaredIn || this.hosts.some(({ within }) => within === part);
  }

  #rowOf(component: Component): ClassRow & { part?: Form } {
    this.reading.countControl();
    const { className, declaredIn, children } = component;
    const [{ unit }] = declaredIn.whole.parts;
    const { exact, likely } = this.forms.classify(className, unit);
    const part = this.forms.named(className, unit);
    if (exact?.reason) return exact;
    if (part && !this.#isInside(part)) return { role: "panel", part };
    const known = exact ?? likely;
    if (known && (known.role !== "none" || !component.parent || !component.get("Size")))
      return known;
    if (!component.parent && !component.get("Size", "Location"))
      return { role: "none", reason: "not a visual component" };
    const telling = TELLING_PROPERTIES.find(([name]) => component.get(name));
    if (children.length > 0) return { role: "panel" };
    if (telling) return { role: telling[1] };
    const own = this.forms.solution.classNamed(className, unit);
    const paints =
      own &&
      this.forms.solution
        .lineageOf(own)
        .some(({ routines }) => routines.some(({ name }) => name === "OnPaint"));
    return { role: paints ? "canvas" : "custom" };
  }

  #roleOf(component: Component, { role }: ClassRow, inMenu: boolean): Role {
    if (component.get("Text")?.strings[0] === "-" && role === "menuItem") return "separator";
    if (role === "none") return "custom";
    if (inMenu && (role === "button" || role === "label" || role === "custom")) return "menuItem";
    if (role === "menuItem" && !inMenu) return "button";
    const empty = (role === "panel" || role === "image") && component.children.length === 0;
    return empty && this.#painted.has(component.id.toLowerCase()) ? "canvas" : role;
  }

  #describe(component: Component, font: Font, inMenu: boolean): Described {
    const row = this.#rowOf(component);
    const role = row.part ? "panel" : this.#roleOf(component, row, inMenu);
    const { id, className, at, declaredIn } = component;
    const widget: Widget = {
      id: [...this.hosts.map((host) => host.id), id].join("."),
      role,
      legacyClass: className,
      at,
    };
    if (!inMenu && !isMenu(role)) {
      Object.assign(widget, {
        bounds: storedBounds(component, row.size),
        dock: component.get("Dock") ? dockOf(component) : USUAL_DOCKS.get(role),
        anchors: anchorsOf(component),
        style: styleOf(component, role, font),
      } satisfies Partial<Widget>);
    } else if (role === "menuBar" && component.get("Size"))
      Object.assign(widget, { bounds: storedBounds(component), dock: "top" });
    widget.input = row.input;
    if (declaredIn !== this.design.root.declaredIn && this.hosts.length === 0)
      widget.inheritedFrom = declaredIn.key;
    this.#content.add(widget, component);
    if (role === "custom")
      this.reading.leaveOpen(widget, `${className} is a control of unknown kind`);
    this.#widgets.set(component, widget);
    this.reading.name(widget.id, widget);
    return { component, widget, part: row.part };
  }

  #children(parent: Placed, font: Font, inMenu = isMenu(parent.widget.role)): Widget[] {
    const { role } = parent.widget;
    const described = parent.component.children.map((child) => this.#describe(child, font, inMenu));
    if (!inMenu) arrange(parent, described);
    const { layout } = parent.widget;
    const built = described.map((child) => this.#build(child, font));
    if (layout)
      for (const widget of built.flat())
        Object.assign(widget, { bounds: undefined, dock: undefined, anchors: undefined });
    // The first control that is added is the one in front.
    return (inMenu || layout || role === "tabs" ? built : built.reverse()).flat();
  }

  #build(described: Described, inherited: Font): Widget[] {
    const { component, widget, part } = described;
    const font = fontOf(component, inherited);
    if (part) {
      const design = this.forms.designOf(part);
      const inner = new WidgetBuilder(design, this.forms, this.reading, [
        ...this.hosts,
        { id: component.id, within: this.design.root.declaredIn },
      ]);
      const own = inner.contents(widget, fontOf(design.root, font));
      const added = this.#children(described, font);
      widget[added.length > 0 ? "inheritedFrom" : "embeds"] = part.key;
      this.reading.uses.add(part.key);
      return nest(widget, [...own, ...added]);
    }
    if (
      widget.role === "button" &&
      component.children.length > 0 &&
      !component.children[0]?.get("Location")
    ) {
      const { id, legacyClass, at } = widget;
      const children = this.#children(described, font, true);
      this.#popups.push({
        id: `${id}.DropDown`,
        role: "contextMenu",
        legacyClass,
        at,
        attachedTo: [id],
        children,
      });
      return [widget];
    }
    const children = this.#children(described, font);
    if (widget.bounds && !widget.dock && !component.get("Size"))
      widget.bounds = grownAround(widget.bounds, children);
    if (widget.role === "tabs") {
      const pages = children.filter(({ role }) => role === "tab");
      const side = component.word("Alignment")?.toLowerCase();
      const strip = side === "bottom" || side === "left" || side === "right" ? side : "top";
      if (pages.length === 0) widget.role = "panel";
      else widget.tabStrip = /tabless/i.test(widget.legacyClass) ? "none" : strip;
      Object.assign(pages[component.number("SelectedIndex") ?? 0] ?? {}, { checked: true });
    } else for (const stray of children) if (stray.role === "tab") stray.role = "group";
    return nest(widget, children);
  }
}
