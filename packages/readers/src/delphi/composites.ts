// Controls whose parts are properties rather than components, and components that make one control.
import { type Bounds, flatten, type Widget } from "@screens/model";
import { readCaption } from "../code/caption.ts";
import { TRANSPARENT } from "../desktop/colors.ts";
import { compact, unlessEmpty } from "../desktop/compact.ts";
import { moved } from "../desktop/docking.ts";
import { DELPHI } from "./classes.ts";
import { isOwnName } from "./content.ts";
import type { Placed } from "./geometry.ts";
import type { Control } from "./inheritance.ts";
import { drawnGlyph } from "./pictures.ts";
import type { ReadingContext } from "./reading-context.ts";
import { alignmentOf } from "./style.ts";

export function partOf(
  control: Control,
  name: string,
  part: Pick<Widget, "role"> & Partial<Widget>,
): Widget {
  return compact({
    id: `${control.id}.${name}`,
    legacyClass: control.className,
    at: control.at,
    ...part,
  });
}

export function statusPanels({ control, bounds }: Placed, context: ReadingContext): Widget[] {
  const { properties } = control;
  const panels = properties.items("Panels");
  const whole = { ...bounds, x: 0, y: 0 };
  const simple = properties.text("SimpleText");
  if (simple && (panels.length === 0 || properties.flag("SimplePanel"))) {
    return [partOf(control, "SimpleText", { role: "label", text: simple, bounds: whole })];
  }
  let x = 0;
  return panels.map((panel, index) => {
    const width =
      index === panels.length - 1 ? Math.max(0, bounds.width - x) : (panel.number("Width") ?? 50);
    const label = partOf(control, `Panels[${index}]`, {
      role: "label",
      text: panel.text("Text"),
      bounds: { ...whole, x: x + 4, width: Math.max(0, width - 8) },
      style: compact({ align: alignmentOf(panel.name("Alignment")), verticalAlign: "center" }),
    });
    x += width;
    context.name(label.id, label);
    return label;
  });
}

export function navigatorButtons({ control, bounds }: Placed, context: ReadingContext): Widget[] {
  const visible = control.properties.names("VisibleButtons");
  const hints = control.properties.strings("Hints.Strings");
  const buttons = DELPHI.navigatorButtons
    .map((button, index) => ({ ...button, hint: hints[index] || button.hint }))
    .filter(({ name }) => visible?.includes(name) ?? true);
  const width = bounds.width / buttons.length;
  return buttons.map(({ name, hint, path }, index) => {
    context.assets.set(name, drawnGlyph(path));
    const place = { x: index * width, y: 0, width, height: bounds.height };
    return partOf(control, name, {
      role: "button",
      hint,
      iconOnly: true,
      image: { name, asset: name },
      bounds: place,
    });
  });
}

/** A `TTabControl` has one set of children, which every tab shows. They are listed under one. */
export function stripTabs(control: Control, page: Bounds, content: Widget[]): Widget[] {
  const captions = control.properties.strings("Tabs.Strings");
  const active = Math.min(
    Math.max(control.properties.number("TabIndex") ?? 0, 0),
    captions.length - 1,
  );
  return captions.map((caption, index) =>
    partOf(control, `Tabs[${index}]`, {
      role: "tab",
      ...readCaption(caption),
      bounds: { ...page },
      ...(index === active && {
        checked: true,
        children: content.map((child) => moved(child, -page.x, -page.y)),
      }),
    }),
  );
}

/** A panel or list item draws its own caption behind its children. */
export function captionAsLabel(
  widget: Widget,
  { control, bounds, traits }: Placed,
  children: Widget[],
): Widget[] {
  const { text } = widget;
  delete widget.text;
  delete widget.accessKey;
  const covered = children.some((child) => child.dock === "fill" && !traits.item);
  if (!text || isOwnName(text, control.id) || covered) return [];
  const style = {
    align: widget.style?.align ?? (traits.item ? "start" : "center"),
    verticalAlign: "center",
  } as const;
  const beside = children.filter(
    ({ dock }) => traits.item && (dock === "right" || dock === "fill"),
  );
  const width = Math.min(bounds.width, ...beside.map((child) => child.bounds?.x || bounds.width));
  return [
    partOf(control, "Caption", {
      role: "label",
      text,
      bounds: { ...bounds, x: 0, y: 0, width },
      style,
    }),
  ];
}

/** Turns a shape or picture that is clicked, and holds at most a caption and an icon, into a button. */
export function foldIntoButton(
  widget: Widget,
  clicks: ReadonlySet<string>,
  context: ReadingContext,
): void {
  const inside = flatten(widget).slice(1);
  const labels = inside.filter(({ role }) => role === "label");
  const icons = inside.filter(({ image }) => image);
  const [label] = labels;
  const passive = inside.every(
    ({ role, iconOnly }) => ["label", "image", "panel", "bevel"].includes(role) || iconOnly,
  );
  const clicked = [widget, ...inside].filter(({ id }) => clicks.has(id));
  const handlers = new Set(
    clicked.map(({ id }) =>
      context.design.controls.get(id.toLowerCase())?.properties.name("OnClick", "OnTap"),
    ),
  );
  const small = (widget.bounds?.height ?? 0) <= 120;
  const whole =
    clicks.has(widget.id) ||
    (inside.length === 1 &&
      widget.style?.background !== undefined &&
      (label?.dock ?? inside[0]?.dock) === "fill");
  if (!passive || !small || !whole || handlers.size !== 1 || labels.length > 1 || icons.length > 1)
    return;
  if (!label && icons.length === 0 && !widget.image) return;

  Object.assign(widget, {
    role: "button",
    text: label?.text,
    hint: widget.hint ?? inside.find(({ hint }) => hint)?.hint,
    image: widget.image ?? icons[0]?.image,
    iconOnly: !label || undefined,
    style: unlessEmpty({
      background: TRANSPARENT,
      border: "none",
      ...widget.style,
      color: label?.style?.color,
      font: label?.style?.font,
    }),
    children: undefined,
  } satisfies Partial<Widget>);
  for (const part of inside) {
    context.widgetsByName.set(part.id.toLowerCase(), [widget]);
    context.foldedInto.set(part.id, widget.id);
    context.excluded.push({
      control: part.id,
      reason: `part of the button ${widget.id}`,
      at: part.at,
    });
  }
}

/** An up-down with an `Associate` is the spin buttons of that edit. */
export function foldUpDown(control: Control, context: ReadingContext): void {
  const associate = context.follow(context.link(control), "Associate")?.control.id ?? "";
  for (const edit of context.widgetsByName.get(associate.toLowerCase()) ?? []) {
    const { properties } = control;
    edit.input = "number";
    edit.constraints = {
      ...edit.constraints,
      min: properties.number("Min") ?? 0,
      max: properties.number("Max") ?? 100,
    };
    if (edit.bounds) edit.bounds.width += properties.number("Width") ?? 0;
    context.foldedInto.set(control.id, edit.id);
  }
  context.exclude(control, `the spin buttons of ${associate}`);
}
