import { flatten, type Role, type Widget } from "@screens/model";
import { shortcutText } from "../desktop/keys.ts";
import { isMenu, nest } from "../desktop/nesting.ts";
import {
  captionAsLabel,
  foldIntoButton,
  foldUpDown,
  navigatorButtons,
  partOf,
  statusPanels,
} from "./composites.ts";
import { addContent, withAction } from "./content.ts";
import { isColumn } from "./data-binding.ts";
import { hookUp, noteAnimation } from "./events.ts";
import {
  alignChildren,
  anchorsOf,
  clientArea,
  clientSize,
  dockOf,
  type Placed,
  pageArea,
  sizeToolButtons,
  stored,
} from "./geometry.ts";
import type { Control, Linked } from "./inheritance.ts";
import type { Form } from "./project.ts";
import type { ReadingContext } from "./reading-context.ts";
import { styleOf, type TextStyle, textStyleOf } from "./style.ts";
import { tabStripOf, withPages } from "./tabs.ts";

/** What a control takes from those around it. */
interface Surroundings {
  text: TextStyle;
  images: Linked | undefined;
  /** The innermost frame, whose code handles its controls' events. */
  frame: Form | undefined;
  parent: Placed | undefined;
}

const EXPANDER_HEADER = 25;

function roleOf(
  { control: { properties, children }, traits }: Placed,
  context: ReadingContext,
): Role {
  const holdsControls = (control: Control): boolean =>
    control.children.some((child) => context.classify(child).role !== "none");
  if (traits.role === "none") return "custom";
  if (/^tbs(Separator|Divider)$/.test(properties.name("Style") ?? "")) return "separator";
  if (traits.role === "menuItem" && properties.text("Caption", "Text") === "-") return "separator";
  if (traits.role === "bevel" && properties.name("Shape")?.endsWith("Line")) return "separator";
  if (properties.has("OnPaint") && traits.role === "custom") return "canvas";
  // FireMonkey builds settings pages from lists whose items hold controls.
  if (traits.role === "listBox" && children.some(holdsControls)) return "panel";
  const holds = children.some((child) => context.classify(child).role !== "none");
  return holds && (traits.item || traits.shape) ? "panel" : traits.role;
}

class WidgetBuilder {
  readonly #clicks = new Set<string>();
  readonly #usedActions = new Set<Control>();
  readonly #popups: { owner: string; menu: string }[] = [];
  readonly #upDowns: Control[] = [];
  readonly #offScreen: Control[] = [];
  /** Menus belong to the window, wherever they are declared. */
  readonly #menus: Widget[] = [];

  constructor(readonly context: ReadingContext) {}

  window(): Widget {
    const { context } = this;
    const { root } = context.design;
    const size = clientSize(
      root,
      root.children.map((child) => stored(child, context.classify(child))),
    );
    const placed: Placed = {
      control: root,
      traits: { role: "window" },
      bounds: { x: 0, y: 0, ...size },
      align: "none",
    };
    const text = { font: {}, color: "CanvasText" };
    const [window] = this.#widgets(placed, {
      text,
      images: undefined,
      frame: undefined,
      parent: undefined,
    });
    if (!window) throw new Error("The form has no window");
    window.children = [...this.#menus, ...(window.children ?? [])];
    delete window.hidden;

    for (const upDown of this.#upDowns) foldUpDown(upDown, context);
    for (const { owner, menu } of this.#popups) {
      for (const widget of context.widgetsByName.get(menu.toLowerCase()) ?? []) {
        (widget.attachedTo ??= []).push(context.foldedInto.get(owner) ?? owner);
      }
    }
    for (const control of this.#offScreen.flatMap(flatten)) this.#hookUpOffScreen(control);
    for (const hookup of context.hookups)
      hookup.control &&= context.foldedInto.get(hookup.control) ?? hookup.control;
    for (const widget of flatten(window)) {
      if (!widget.bounds) continue;
      const { x, y, width, height } = widget.bounds;
      const scaled = (length: number): number => Math.round(length * context.scale);
      widget.bounds = { x: scaled(x), y: scaled(y), width: scaled(width), height: scaled(height) };
    }
    return window;
  }

  #hookUpOffScreen(control: Control): void {
    if (this.#usedActions.has(control)) return;
    const shortcut = shortcutText(control.properties.number("ShortCut"));
    const [widget] = this.context.widgetsByName.get(control.id.toLowerCase()) ?? [];
    hookUp(
      control,
      { control: widget?.id, prefix: widget ? "" : `${shortcut ?? control.id} ` },
      this.context,
    );
  }

  #placeChildren(placed: Placed, widget: Widget): Placed[] {
    const { context } = this;
    const { control, traits, bounds } = placed;
    const children = control.children.flatMap((child) => {
      const childTraits = context.classify(child);
      // Columns and plain items are already the content of their owner.
      if (
        (widget.columns && flatten(child).some(isColumn)) ||
        (widget.options && childTraits.item)
      ) {
        for (const part of flatten(child))
          hookUp(part, { control: control.id, prefix: `${part.id} ` }, context);
        return [];
      }
      if (child.properties.name("Associate")) this.#upDowns.push(child);
      else if (childTraits.role !== "none") return stored(child, childTraits);
      else {
        context.exclude(child, childTraits.reason ?? "not on the screen");
        noteAnimation(child, widget.role === "window" ? undefined : control.id, context);
        if (!childTraits.report) this.#offScreen.push(child);
      }
      return [];
    });
    const visible = children.filter((child) => !isMenu(child.traits.role));
    if (widget.tabStrip) {
      const page = pageArea(placed, widget.tabStrip, context.lineHeight);
      alignChildren(visible, page, bounds);
      for (const child of visible) if (child.traits.role === "tab") child.bounds = { ...page };
    } else if (widget.role === "toolbar" && !context.form.fireMonkey)
      sizeToolButtons(control, visible);
    else if (!traits.placesChildren) {
      const header = control.className === "TExpander" ? EXPANDER_HEADER : 0;
      const size = { width: bounds.width, height: bounds.height - header };
      alignChildren(visible, clientArea(placed, size, context.lineHeight), size);
      for (const child of visible) child.bounds.y += header;
    }
    return children;
  }

  #describe(placed: Placed, around: Surroundings): { widget: Widget; inner: Surroundings } {
    const { context } = this;
    const { control, traits } = placed;
    const role = roleOf(placed, context);
    const inMenu = isMenu(traits.role);
    const link = context.link(control);
    const action = context.follow(link, "Action");
    const properties = withAction(control, action);
    const images =
      context.follow(link, "Images", "SubMenuImages") ??
      (inMenu || role === "button" ? around.images : undefined);
    const text = textStyleOf(properties, around.text, context.scale);
    const inherited = control.declaredIn !== context.form && !control.id.includes(".");
    const widget: Widget = { id: control.id, role, legacyClass: control.className, at: control.at };
    addContent(widget, { control, traits, properties, images }, context);
    Object.assign(widget, {
      bounds: inMenu ? undefined : placed.bounds,
      dock: inMenu || around.parent?.traits.placesChildren ? undefined : dockOf(placed.align),
      anchors: anchorsOf(properties),
      style: inMenu ? undefined : styleOf(placed, text, around.text),
      tabStrip: role === "tabs" ? tabStripOf(placed) : undefined,
      embeds: control.overridden ? undefined : control.frame?.file,
      inheritedFrom: inherited
        ? control.declaredIn.file
        : control.overridden
          ? control.frame?.file
          : undefined,
    } satisfies Partial<Widget>);
    if (control.className.endsWith("ToolButton") && role === "button") {
      const bar = around.parent?.control.properties;
      if (!bar?.flag("ShowCaptions") && properties.name("Style") !== "tbsTextButton")
        widget.iconOnly = true;
      else if (widget.image && !bar?.flag("List")) widget.image.edge = "top";
    }

    context.name(control.id, widget);
    const target = role === "window" ? undefined : control.id;
    hookUp(control, { control: target, form: around.frame }, context);
    if (action) {
      this.#usedActions.add(action.control);
      context.name(action.control.id, widget);
      const owner = action.design === context.design ? around.frame : action.control.declaredIn;
      if (!control.properties.has("OnClick"))
        hookUp(action.control, { control: target, form: owner }, context);
    } else if (properties.name("Action"))
      context.leaveOpen(control, `The action ${properties.name("Action")} is not in the project`);
    if (properties.name("OnClick", "OnTap")) this.#clicks.add(control.id);
    const menu = context.follow(link, "PopupMenu", "DropdownMenu", "DropDownMenu");
    if (menu?.design === context.design)
      this.#popups.push({ owner: control.id, menu: menu.control.id });
    if (control.orphan)
      context.leaveOpen(
        control,
        `${control.className} inherits from a form or frame that is not in the project`,
      );
    return {
      widget,
      inner: { text, images, frame: control.frame ?? around.frame, parent: placed },
    };
  }

  /** The control's widget, then those of any children that its role cannot hold. */
  #widgets(placed: Placed, around: Surroundings): Widget[] {
    const { context } = this;
    const { control, bounds } = placed;
    const { widget, inner } = this.#describe(placed, around);
    let children = this.#placeChildren(placed, widget).flatMap((child) =>
      this.#widgets(child, inner),
    );

    if (widget.role === "tabs") children = withPages(widget, placed, children, context);
    else if (widget.role === "statusBar") children.unshift(...statusPanels(placed, context));
    else if (
      widget.role === "toolbar" &&
      children.length === 0 &&
      control.className.endsWith("Navigator")
    ) {
      children = navigatorButtons(placed, context);
    } else if (widget.role === "panel") {
      const caption = captionAsLabel(widget, placed, children);
      for (const label of caption) context.name(`${control.id}.Caption`, label);
      children.unshift(...caption);
    } else if (widget.role === "custom") {
      context.leaveOpen(control, `${control.className} is a control of unknown kind`);
    }
    const detail = control.properties.text("ItemData.Detail");
    if (detail) {
      const place = { ...bounds, x: 0, y: 0 };
      children.push(
        partOf(control, "Detail", {
          role: "label",
          text: detail,
          bounds: place,
          style: { align: "end", verticalAlign: "center" },
        }),
      );
    }

    const widgets = nest(widget, children);
    if (context.form.fireMonkey && ["panel", "bevel", "image"].includes(widget.role))
      foldIntoButton(widget, this.#clicks, context);
    if (widget.role === "menuBar" || widget.role === "contextMenu") {
      this.#menus.push(widget);
      return [];
    }
    return widgets;
  }
}

export function buildWindow(context: ReadingContext): Widget {
  return new WidgetBuilder(context).window();
}
