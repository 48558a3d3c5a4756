import type { Edge, Widget } from "@screens/model";
import { stripTabs } from "./composites.ts";
import { type Placed, pageArea } from "./geometry.ts";
import type { ReadingContext } from "./reading-context.ts";

export function tabStripOf({ control, traits }: Placed): Edge | "none" {
  const position = control.properties.name("TabPosition")?.replace(/^tp/, "").toLowerCase();
  const { children } = control;
  const concealed =
    children.length > 0 &&
    children.every(({ properties }) => properties.flag("TabVisible") === false);
  if (
    concealed ||
    position === "none" ||
    position === "dots" ||
    control.properties.flag("Properties.HideTabs")
  )
    return "none";
  return position === "bottom" || position === "left" || position === "right"
    ? position
    : (traits.tabStrip ?? "top");
}

/** The children of a tab control, with the page on view marked. A bare strip gets pages made. */
export function withPages(
  widget: Widget,
  placed: Placed,
  children: Widget[],
  context: ReadingContext,
): Widget[] {
  const { control } = placed;
  const tabs = children.filter(({ role }) => role === "tab");
  if (tabs.length === 0) {
    const page = pageArea(placed, widget.tabStrip ?? "top", context.lineHeight);
    const strip = stripTabs(control, page, children);
    if (strip.length > 0) return strip;
    Object.assign(widget, { role: "panel", tabStrip: undefined });
    return children;
  }
  const active = context.follow(
    context.link(control),
    "ActivePage",
    "ActiveCard",
    "Properties.ActivePage",
  );
  const index = control.properties.number("TabIndex", "PageIndex") ?? 0;
  const shown = tabs.find(({ id }) => id === active?.control.id) ?? tabs[index];
  for (const tab of tabs) {
    tab.checked = tab === shown || undefined;
    const stored = context.design.controls.get(tab.id.toLowerCase())?.properties;
    tab.hidden =
      (widget.tabStrip !== "none" &&
        stored?.flag("TabVisible", context.form.fireMonkey ? "Visible" : "") === false) ||
      undefined;
  }
  return children;
}
