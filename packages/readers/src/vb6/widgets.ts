import { type Font, flatten, type Role, type Widget } from "@screens/model";
import type { ClassRow } from "../desktop/class-table.ts";
import { captionLabel, nest } from "../desktop/nesting.ts";
import { refusePast } from "../source/limits.ts";
import type { Values } from "./binary-file.ts";
import {
  type Built,
  fillStrip,
  pagesOf,
  statusPanels,
  stripPages,
  toolButtons,
} from "./composites.ts";
import { addContent } from "./content.ts";
import type { Block } from "./form-file.ts";
import type { Form, Project } from "./project.ts";
import { boundsOf, fontOf, pixels, styleOf } from "./style.ts";

/** By the value of `Align`. */
const DOCKS: readonly Widget["dock"][] = [undefined, "top", "bottom", "left", "right"];
const TELLING_PROPERTIES: readonly (readonly [string, Role])[] = [
  ["tabcaption(0)", "tabs"],
  ["list", "choice"],
  ["maxlength", "textField"],
  ["mask", "textField"],
  ["text", "textField"],
];

/** Where a block is being built: its own form, or a host that embeds its user control. */
interface Place {
  form: Form;
  prefix: string;
  /** The forms and controls around it. A control that holds itself is drawn once. */
  hosts: Form[];
  font: Font;
}

export class WidgetBuilder {
  /** The form's own controls, whose events its code handles. */
  readonly built = new Map<Block, Widget>();

  constructor(
    readonly form: Form,
    readonly project: Project,
    readonly values: Values,
  ) {}

  window(): Widget {
    const { form, values } = this;
    const { root } = form;
    const window: Widget = {
      id: root.name,
      role: "window",
      legacyClass: root.type,
      at: root.at,
      bounds: {
        x: 0,
        y: 0,
        width: pixels(root.number("clientwidth") ?? 4800),
        height: pixels(root.number("clientheight") ?? 3600),
      },
      style: styleOf(root, "window", {}),
    };
    addContent(window, root, values);
    const place = { form, prefix: "", hosts: [], font: window.style?.font ?? {} };
    const picture = values.picture(root);
    const backdrop: Widget[] = picture
      ? [
          {
            ...window,
            id: `${root.name}.Picture`,
            role: "image",
            text: undefined,
            style: undefined,
            image: values.reading.picture(root.name, picture),
          },
        ]
      : [];
    const controls = this.#children(root, place).flatMap(({ widgets }) => widgets);
    return {
      ...window,
      children: [...this.#menus(root), ...backdrop, ...this.#withStrips(controls)],
    };
  }

  /** A top menu that is hidden, and has items, is there to be popped up. */
  #menus(root: Block): Widget[] {
    const item = (block: Block): Widget => {
      const role = block.quoted("caption") === "-" ? "separator" : "menuItem";
      const widget = this.#widget(block, role, "");
      if (role === "menuItem") addContent(widget, block, this.values);
      return block.children.length > 0
        ? Object.assign(widget, { children: block.children.map(item) })
        : widget;
    };
    const tops = root.children.filter(({ type }) => type === "VB.Menu").map(item);
    const popups = tops.filter(({ hidden, children }) => hidden && children);
    for (const popup of popups) Object.assign(popup, { role: "contextMenu", hidden: undefined });
    const children = tops.filter(({ role }) => role !== "contextMenu");
    const [first] = children;
    if (!first) return popups;
    return [
      { id: `${root.name}.Menu`, role: "menuBar", legacyClass: "VB.Menu", at: first.at, children },
      ...popups,
    ];
  }

  #widget(block: Block, role: Role, prefix: string): Widget {
    const widget: Widget = { id: prefix + block.id, role, legacyClass: block.type, at: block.at };
    if (prefix) return widget;
    this.built.set(block, widget);
    this.values.reading.name(block.id.replace(/\((\d+)\)$/, "[$1]"), widget);
    return widget;
  }

  #rowOf(block: Block, { form, hosts }: Place): ClassRow & { part?: Form } {
    this.values.reading.countControl();
    const { exact, likely } = this.project.classify(block.className);
    const own = block.type.startsWith("VB.")
      ? undefined
      : this.project.formNamed(block.className, form.unit);
    if (
      own?.root.flag("invisibleatruntime") ||
      (!exact && !block.has("width") && !block.has("caption") && !own)
    )
      return { role: "none", reason: "not a visual component" };
    const known = exact ?? likely;
    if (known) return known;
    if (
      own?.isControl &&
      own.root.children.length > 0 &&
      ![form, ...hosts].includes(own) &&
      block.children.length === 0
    )
      return { role: "panel", part: own };
    const telling = TELLING_PROPERTIES.find(([key]) => block.has(key));
    if (telling) return { role: telling[1] };
    if (block.children.some((child) => child.has("width")))
      return { role: block.has("caption") ? "group" : "panel" };
    const handles = (event: string): boolean =>
      form.unit.names.has(`${block.name}_${event}`.toLowerCase());
    if (handles("click") && (block.has("caption") || /button/i.test(block.className)))
      return { role: "button" };
    return { role: own ? "canvas" : "custom" };
  }

  /** The first control of the file is the one in front. */
  #children(parent: Block, place: Place): Built[] {
    return parent.children
      .filter(({ type }) => type !== "VB.Menu")
      .reverse()
      .map((block) => ({ block, widgets: this.#control(block, parent, place) }));
  }

  #withStrips(siblings: Widget[]): Widget[] {
    return siblings
      .filter(({ role, legacyClass }) => role === "tabs" && legacyClass.endsWith("TabStrip"))
      .reduce((rest, strip) => fillStrip(strip, rest), siblings);
  }

  #roleOf(block: Block, role: Role, { form }: Place): Role {
    // Sheridan's panel is a gauge once it is flooded.
    if (role === "panel" && block.number("floodtype") && block.children.length === 0)
      return "progress";
    if (role === "group" && block.number("borderstyle") === 0) return "panel";
    if (block.className !== "PictureBox" || block.children.length > 0) return role;
    const { names, text } = form.unit;
    const draws = new RegExp(
      `\\b${block.name.replace(/\W/g, ".")}(\\(\\w+\\))?\\.(Line|Circle|PSet|Print|PaintPicture|hDC)\\b`,
    );
    if (names.has(`${block.name.toLowerCase()}_paint`) || draws.test(text)) return "canvas";
    return "image";
  }

  #embed(widget: Widget, part: Form, place: Place): Widget[] {
    const hosts = [...place.hosts, place.form];
    refusePast("includeDepth", hosts.length);
    const inner = { ...place, form: part, prefix: `${widget.id}.`, hosts };
    this.values.reading.uses.add(part.file);
    this.values.reading.sources.add(part.file);
    if (widget.text) Object.assign(widget, { role: "group", inheritedFrom: part.file });
    else widget.embeds = part.file;
    return this.#children(part.root, inner).flatMap(({ widgets }) => widgets);
  }

  #control(block: Block, parent: Block, place: Place): Widget[] {
    const { values } = this;
    const { reading } = values;
    const row = this.#rowOf(block, place);
    if (row.role === "none") {
      if (!place.prefix) reading.exclude(block, row.reason ?? "not on the screen");
      return [];
    }
    const widget = this.#widget(block, this.#roleOf(block, row.role, place), place.prefix);
    const picture = values.picture(block, block.flag("usemaskcolor"));
    Object.assign(widget, {
      input: row.input,
      bounds: boundsOf(block, parent),
      dock: DOCKS[block.number("align") ?? 0],
      style: styleOf(block, widget.role, place.font),
      image: picture
        ? {
            ...reading.picture(widget.id, picture),
            fit: block.flag("stretch") ? "stretch" : "none",
          }
        : undefined,
    } satisfies Partial<Widget>);
    addContent(widget, block, values);
    if (widget.role === "button" && picture && !widget.text) widget.iconOnly = true;
    // A frame without a border draws no caption either.
    if (row.role === "group" && widget.role === "panel") widget.text = undefined;
    if (widget.role === "custom")
      reading.leaveOpen(widget, `${block.type} is a control of unknown kind`);

    const within = { ...place, font: fontOf(block) };
    if (row.part) return nest(widget, this.#embed(widget, row.part, within));
    const holds = ["panel", "group", "tabs", "toolbar"].includes(widget.role);
    const built = this.#children(block, holds ? within : place);
    const children = this.#withStrips(built.flatMap(({ widgets }) => widgets));
    if (widget.role === "tabs")
      return nest(
        widget,
        block.group("Tabs") ? stripPages(widget, block) : pagesOf(widget, block, built, values),
      );
    if (widget.role === "toolbar")
      children.unshift(...toolButtons(widget, block, flatten(place.form.root), values));
    if (widget.role === "statusBar") children.unshift(...statusPanels(widget, block, values));
    return nest(widget, [...captionLabel(widget), ...children]);
  }
}
