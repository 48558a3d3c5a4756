// One widget as one node, without its children, place or style. Both modes start from this.
import {
  type Component,
  type FieldInput,
  formatLocation,
  isField,
  type Role,
  type SpecNode,
  type Widget,
} from "@screens/model";
import { omitEmpty } from "../empty.ts";
import { customDrawing, unknownControl } from "../deviations/causes.ts";
import { REPLACEMENTS } from "../deviations/groups.ts";
import { hasText, ownLabel } from "../labels/captions.ts";
import type { Draft } from "./draft.ts";
import { nameFor } from "./names.ts";

/** The condition of a control that starts hidden, where the source does not say what shows it. */
export const SHOWN_BY_CODE = "shown by code";

const NODES: Record<Role, { component: Component; variant?: string; input?: FieldInput }> = {
  window: { component: "Section" },
  panel: { component: "Section", variant: "plain" },
  group: { component: "Section" },
  form: { component: "Form" },
  tabs: { component: "Tabs" },
  tab: { component: "Tab" },
  toolbar: { component: "Toolbar" },
  statusBar: { component: "StatusBar" },
  menuBar: { component: "Menu", variant: "bar" },
  contextMenu: { component: "Menu", variant: "context" },
  menuItem: { component: "MenuItem" },
  textField: { component: "FormField", input: "text" },
  textArea: { component: "FormField", input: "textarea" },
  choice: { component: "FormField", input: "select" },
  listBox: { component: "FormField", input: "listbox" },
  checkBox: { component: "FormField", input: "checkbox" },
  switch: { component: "FormField", input: "switch" },
  radio: { component: "FormField", input: "radio" },
  radioGroup: { component: "FormField", input: "radio" },
  slider: { component: "FormField", input: "range" },
  button: { component: "Button" },
  link: { component: "Link" },
  grid: { component: "DataTable" },
  list: { component: "List" },
  tree: { component: "Tree" },
  label: { component: "Text" },
  heading: { component: "Text", variant: "heading" },
  image: { component: "Image" },
  progress: { component: "Progress" },
  separator: { component: "Divider" },
  splitter: { component: "Divider", variant: "splitter" },
  bevel: { component: "Section" },
  canvas: { component: "Canvas" },
  custom: { component: "Custom" },
};

const TITLED: ReadonlySet<Component> = new Set(["Section", "Tab", "Form"]);
const LABELLED: ReadonlySet<Component> = new Set([
  "FormField",
  "Button",
  "Link",
  "MenuItem",
  "DataTable",
  "List",
  "Tree",
]);
/** Code reads or fills these, so the coder needs a name for them. */
const NAMED: ReadonlySet<Component> = new Set([
  "FormField",
  "DataTable",
  "List",
  "Tree",
  "Progress",
  "Canvas",
  "Custom",
]);

function conditionOf({ visibleWhen, hidden }: Widget): string | undefined {
  return visibleWhen ?? (hidden ? SHOWN_BY_CODE : undefined);
}

export function textChangesOf({ textChanges = [] }: Widget): NonNullable<SpecNode["text_changes"]> {
  return textChanges.map(({ text, when, at }) =>
    omitEmpty({ text, when, legacy_origin: formatLocation(at) }, "text"),
  );
}

/** A reference to the shared part that the widget is, if that part has a section of its own. */
export function sharedNode(widget: Widget, draft: Draft): SpecNode | undefined {
  const part = widget.embeds && draft.context.nameOf(widget.embeds);
  if (!part) return undefined;
  draft.parts.add(part);
  return {
    component: "Shared",
    part,
    visible_when: conditionOf(widget),
    repeat: widget.repeat,
    control: widget.id,
    legacy_origin: formatLocation(widget.at),
  };
}

/** `parent` names the group of a lone radio button. */
export function nodeOf(widget: Widget, parent: Widget, draft: Draft): SpecNode {
  const { role, inheritedFrom } = widget;
  const isUnknown = role === "custom" || role === "canvas";
  const component = isUnknown ? replacementFor(widget, draft) : NODES[role].component;
  const caption = hasText(widget.text) ? widget.text : undefined;
  const label = isField(role)
    ? ownLabel(widget)
    : (widget.label ?? (LABELLED.has(component) ? caption : undefined));
  const title = TITLED.has(component) ? caption : undefined;
  const isFilledByCode = component === "Text" && (!caption || widget.textChanges || widget.binding);
  return {
    component,
    variant: variantOf(widget),
    name: NAMED.has(component) || isFilledByCode ? nameOf(widget, parent, draft) : undefined,
    title,
    label,
    text: caption === label || caption === title ? undefined : caption,
    text_changes: textChangesOf(widget),
    input: component === "FormField" ? inputOf(widget) : undefined,
    value: widget.value,
    checked: widget.checked,
    placeholder: widget.placeholder,
    hint: widget.hint,
    options: widget.options?.map((option) => omitEmpty({ ...option }, "label")),
    columns: widget.columns?.map((column) => omitEmpty({ ...column }, "title")),
    binding: widget.binding,
    data_source: widget.dataSource,
    mask: widget.constraints?.mask,
    validation: draft.wiring.validationOf(widget),
    ...draft.wiring.behaviourOf(widget),
    access_key: widget.accessKey,
    shortcut: widget.shortcut,
    read_only: widget.readOnly,
    disabled: widget.disabled,
    visible_when: conditionOf(widget),
    enabled_when: widget.enabledWhen,
    selected_when: widget.selectedWhen,
    attached_to: widget.attachedTo,
    accessibility: widget.accessibility,
    repeat: widget.repeat,
    image: widget.image?.name,
    legacy_class: isUnknown ? widget.legacyClass : undefined,
    inherited_from: inheritedFrom && draft.context.nameOf(inheritedFrom),
    align:
      component === "Text" && widget.style?.align !== "start" ? widget.style?.align : undefined,
    control: widget.id,
    legacy_origin: formatLocation(widget.at),
  };
}

export function nameOf(widget: Widget, parent: Widget, { names }: Draft): string {
  if (widget.role !== "radio") return names.claim(widget.id, nameFor(widget));
  const group = widget.binding ?? `${parent.id} choice`;
  return names.claim(`radio group ${group}`, nameFor({ ...widget, id: group }));
}

function inputOf({ role, input }: Widget): FieldInput {
  return (role === "textField" ? input : undefined) ?? NODES[role].input ?? "text";
}

function variantOf({
  role,
  intent,
  text,
  iconOnly,
  options,
  tabStrip,
  bounds,
  size,
}: Widget): string | undefined {
  if (role === "button" && intent === "accept") return "primary";
  if (role === "button") return iconOnly || !/[\p{L}\p{N}]/u.test(text ?? "") ? "icon" : undefined;
  if (role === "radioGroup" && !options?.length) return "group";
  if (tabStrip === "none") return "pages";
  if (tabStrip === "left" || tabStrip === "right") return "vertical";
  if (role === "separator" && bounds && bounds.height > bounds.width) return "vertical";
  const { width = Number.POSITIVE_INFINITY, height = width } = bounds ?? size ?? {};
  if (role === "image" && Math.max(width, height) <= 48) return "icon";
  return role === "panel" && hasText(text) ? undefined : NODES[role].variant;
}

function replacementFor(widget: Widget, { ledger }: Draft): Component {
  const cause = (widget.role === "canvas" ? customDrawing : unknownControl)(widget.legacyClass);
  const rejection = ledger.rejectionOf(cause, widget);
  const named = REPLACEMENTS.find((component) => component === rejection?.alternative);
  if (rejection && !named) ledger.insist(cause, widget);
  return named ?? NODES[widget.role].component;
}
