import type { SpecNode } from "@screens/model";
import type { Expressions } from "./expressions.ts";
import { type Language, type Slots, ValueType } from "./language.ts";
import { resourceName, typeName, type ViewModel } from "./view-model.ts";

export function captionOf({ title, label, text }: SpecNode): string | undefined {
  return title ?? label ?? text;
}

/** The slots of a template that a node fills without printing its children. */
export function ownSlots(
  node: SpecNode,
  language: Language,
  values: Expressions,
  viewModel: ViewModel,
): Slots {
  const { style, validation, legacy_origin, control = "", part = "", children = [] } = node;
  const enabled = (): string | undefined =>
    node.disabled || node.enabled_when
      ? values.member(values.field(node, "boolean", "enabled"))
      : undefined;

  return (slot) => {
    switch (slot) {
      case "label":
        return node.label_hidden ? undefined : values.text(node.label);
      case "placeholder":
        return values.text(node.placeholder);
      case "prompt":
        return values.text(node.placeholder ?? "");
      case "caption":
        return values.text(captionOf(node) ?? "");
      case "text":
        if (node.component !== "Text") return values.text(node.text);
        return node.name && (!node.text || node.text_changes)
          ? values.member(values.field(node, "string"))
          : values.text(node.text ?? "");
      case "header":
        return values.text(children.find(({ component }) => component === "Header")?.title);
      case "value":
        return language.string(node.value ?? control);
      case "image":
        return language.string(node.image ?? control);
      case "imageName":
        return resourceName(node.image ?? control, language);
      case "legacyClass":
        return language.string(node.legacy_class ?? "");
      case "count":
        return children.length;
      case "options":
        return node.options?.map(({ label, value = label }) =>
          language.fill(node.input === "radio" ? "option.radio" : "option", {
            label: values.text(label),
            // An option with no value of its own is known by its text, or by its catalog key.
            value: language.string(value.replace(/^\{\{i18n\.(.+)\}\}$/, "$1")),
          }),
        );
      case "optionSource":
        return node.options ? undefined : values.field(node, "options", "options");
      case "columns":
        return node.columns?.map(({ title }) =>
          language.fill("column", { title: values.text(title) }),
        );
      case "freeColumns":
        return 12 - children.reduce((sum, { span = 0 }) => sum + span, 0) || undefined;
      case "padding":
      case "background":
        return values.token(style?.[slot]);
      case "labelColor":
        return values.token(style?.label_color);
      case "textStyle":
        return values.textStyle(node);
      case "align":
        return node.align;
      case "alignName":
        return node.align && language.table.alignments[node.align];
      case "from":
        return validation?.min ?? 0;
      case "to":
        return validation?.max ?? 1;
      case "callback":
        return values.callback(node);
      case "maxLength":
        return validation?.max_length;
      case "min":
      case "max":
        return validation?.[slot];
      case "readOnly":
        return node.read_only ? language.fill("true") : undefined;
      case "enabled":
        return enabled();
      case "validator":
        return validation && viewModel.method(`validate ${node.name}`, legacy_origin);
      case "action": {
        const slots = { callback: values.callback(node), enabled: enabled() };
        return slots.enabled ? language.fill("action.guarded", slots) : slots.callback;
      }
      case "partClass":
        return typeName(part, "Part");
      case "part":
        return viewModel.fieldOfClass(control, typeName(part, "ViewModel"), legacy_origin);
      default:
        // Any other slot names a type: it is the field of the view model that the node shows.
        return values.field(node, ValueType.parse(slot));
    }
  };
}
