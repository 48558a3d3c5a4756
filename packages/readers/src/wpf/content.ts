// What a control shows and enforces, from its properties.
import { type Column, flatten, isField, type Widget } from "@screens/model";
import { compact, unlessEmpty } from "../desktop/compact.ts";
import { isCaptionedField } from "../desktop/nesting.ts";
import type { XmlElement } from "../source/xml.ts";
import type { Placed } from "./layout.ts";
import { argumentOf, extensionOf, isProperty, localName, propertyElement } from "./markup.ts";
import type { Properties } from "./properties.ts";

const BOUND_VALUES = [
  "Text",
  "IsChecked",
  "SelectedValue",
  "SelectedItem",
  "SelectedIndex",
  "SelectedDate",
  "Value",
  "SelectedColor",
];
const PLACEHOLDER = /(^|\.)(Watermark|Placeholder(Text)?|Hint|NullText)$/;

export function bindingOf(element: XmlElement, properties: Properties): string | undefined {
  return properties.bound(element, ...BOUND_VALUES)?.path;
}

export function itemsOf(element: XmlElement): XmlElement[] {
  const holder =
    propertyElement(element, "Items") ??
    propertyElement(element, "Content") ??
    propertyElement(element, "Child") ??
    element;
  return holder.children.filter((child) => !isProperty(child));
}

function optionsOf(element: XmlElement, properties: Properties): Widget["options"] {
  const listed = properties.get(element, "ItemsSource");
  const array = typeof listed === "object" ? listed : properties.resource(listed, element)?.element;
  const items = array?.name.endsWith("Array") ? array.children : itemsOf(element);
  const options = items.flatMap((item) => {
    const label =
      properties.content(item, false, ["Content", "Header", "Text", "Title", "DisplayName"]).text ??
      properties.text(item, "NameKey", "Name");
    return label ? compact({ label, value: properties.plain(item, "Tag") }) : [];
  });
  return options.length > 0 ? options : undefined;
}

export function columnElements(element: XmlElement): XmlElement[] {
  const view = propertyElement(element, "View")?.children[0];
  const holder = propertyElement(view ?? element, "Columns") ?? view;
  return holder?.children.filter((child) => !isProperty(child)) ?? [];
}

function columnOf(column: XmlElement, properties: Properties): Column {
  const cells = flatten(column).map((each) =>
    properties.bound(each, "Binding", "DisplayMemberBinding", ...BOUND_VALUES),
  );
  const header = propertyElement(column, "HeaderTemplate")?.children[0];
  const width = properties.plain(column, "Width");
  return compact({
    title:
      properties.text(column, "Header") ??
      properties.caption(header ?? itemsOf(column)[0], column).text ??
      "",
    binding: cells.find(Boolean)?.path,
    width: width?.endsWith("*") ? undefined : properties.number(column, "Width"),
    hidden: /Hidden|Collapsed/.test(properties.plain(column, "Visibility") ?? "") || undefined,
  });
}

function imageOf({ element, widget }: Placed, properties: Properties): Widget["image"] {
  const inner =
    widget.role === "button" ? flatten(element).find(({ name }) => name === "Image") : undefined;
  const holder = inner ?? element;
  const value =
    widget.role === "image" || inner
      ? properties.get(holder, "Source")
      : properties.get(element, "Icon");
  const extension = extensionOf(value);
  const stored = typeof value === "object" ? value : properties.resource(value, holder)?.element;
  const address =
    stored?.attribute("UriSource") ??
    stored?.attribute("Source") ??
    (extension || stored ? undefined : value);
  if (typeof address !== "string" || widget.role === "window")
    return extension && widget.role !== "window" ? { name: argumentOf(extension) } : undefined;
  const { dictionaries, solution } = properties.views;
  const picture = solution.resources.pictureFile(dictionaries.fileAt(address, properties.file));
  return {
    ...properties.reading.picture(address.split(/[\\/]/).at(-1) ?? address, picture),
    fit: "contain",
  };
}

function addField({ element, widget }: Placed, properties: Properties): void {
  const { role } = widget;
  const ranged = role === "slider" || widget.input === "number";
  const casing = properties.plain(element, "CharacterCasing");
  const hint = [...element.attributes.keys()].find((name) => PLACEHOLDER.test(name));
  if (role === "textField" && properties.flag(element, "AcceptsReturn")) widget.role = "textArea";
  Object.assign(widget, {
    value:
      isCaptionedField(role) || widget.binding
        ? undefined
        : properties.text(element, "Text", "Value"),
    label: isCaptionedField(role) ? undefined : properties.text(element, "Header", "Label"),
    placeholder: hint && properties.text(element, hint),
    readOnly: properties.flag(element, "IsReadOnly") || undefined,
    constraints: unlessEmpty({
      maxLength: properties.number(element, "MaxLength") || undefined,
      mask: properties.plain(element, "Mask"),
      min: ranged ? properties.number(element, "Minimum") : undefined,
      max: ranged ? properties.number(element, "Maximum") : undefined,
      letterCase: casing === "Upper" ? "upper" : casing === "Lower" ? "lower" : undefined,
    }),
  } satisfies Partial<Widget>);
  for (const { name, parent, attributes, line } of flatten(element)) {
    if (!parent?.name.endsWith(".ValidationRules")) continue;
    const when = `${localName(name)}(${[...attributes].map((pair) => pair.join("=")).join(", ")}) fails`;
    properties.reading.validations.push({
      rule: "custom",
      field: widget.id,
      when,
      at: { file: properties.file, line },
    });
  }
}

function captionOf({ element, widget: { role } }: Placed, properties: Properties): Partial<Widget> {
  if (role === "window") return properties.caption(properties.get(element, "Title"), element);
  if (role === "group" || role === "tab" || role === "menuItem")
    return properties.caption(properties.get(element, "Header", "Text", "Title"), element, true);
  const captioned = ["button", "link", "label", "heading"].includes(role) || isCaptionedField(role);
  if (!captioned && role !== "custom") return {};
  if (role === "custom")
    return properties.caption(properties.get(element, "Text", "Header", "Title"), element);
  const marked =
    !element.attributes.has("Text") && !/TextBlock|Hyperlink|Paragraph/.test(element.name);
  return properties.content(element, marked || element.name === "AccessText");
}

export function addContent(placed: Placed, properties: Properties): void {
  const { element, widget } = placed;
  const { role } = widget;
  const caption = captionOf(placed, properties);
  const image = imageOf(placed, properties);
  const accessibility = [...element.attributes.keys()].flatMap((name) => {
    const text = name.startsWith("AutomationProperties.") && properties.text(element, name);
    return text ? [[name, text] as const] : [];
  });
  const lists = isField(role) || role === "grid" || role === "list" || role === "tree";
  Object.assign(widget, caption, {
    image,
    iconOnly:
      (role === "button" &&
        !caption.text &&
        (image !== undefined || itemsOf(element).length > 0)) ||
      undefined,
    hint: properties.text(element, "ToolTip", "ToolTipService.ToolTip"),
    shortcut: properties.plain(element, "InputGestureText"),
    labelFor: properties.bound(element, "Target")?.path,
    binding: isField(role) ? bindingOf(element, properties) : undefined,
    dataSource: properties.bound(element, "ItemsSource")?.path,
    options:
      lists && !isCaptionedField(role) && role !== "textField" && role !== "textArea"
        ? optionsOf(element, properties)
        : undefined,
    tabOrder: properties.number(element, "TabIndex"),
    hidden:
      (role !== "window" &&
        /Hidden|Collapsed/.test(properties.plain(element, "Visibility") ?? "")) ||
      undefined,
    disabled: properties.flag(element, "IsEnabled") === false || undefined,
    visibleWhen:
      role === "window" ? undefined : properties.bound(element, "Visibility", "IsOpen")?.full,
    enabledWhen: properties.bound(element, "IsEnabled")?.full,
    checked: properties.flag(element, role === "tab" ? "IsSelected" : "IsChecked") || undefined,
    intent: properties.flag(element, "IsDefault")
      ? "accept"
      : properties.flag(element, "IsCancel")
        ? "cancel"
        : undefined,
    accessibility: accessibility.length > 0 ? Object.fromEntries(accessibility) : undefined,
  } satisfies Partial<Widget>);
  if (isField(role)) addField(placed, properties);
  const columns = columnElements(element).map((column) => columnOf(column, properties));
  if (columns.length > 0) Object.assign(widget, { role: "grid", columns });
  else if (role === "grid")
    properties.reading.leaveOpen(widget, "The grid's columns are set at run time");
}
