// Prints a component tree as declarative code. All that differs by language is in its table.
import type { Component, Spec, SpecNode } from "@screens/model";
import type { Draft } from "../../tree/draft.ts";
import { nameFor } from "../../tree/names.ts";
import type { States } from "../states.ts";
import { Expressions } from "./expressions.ts";
import { type Language, type Slots, ValueType } from "./language.ts";
import { typeName, ViewModel } from "./view-model.ts";

type Printed = Pick<
  Extract<Spec, { "spec.kind": "composable" }>,
  "spec.name" | "spec.language" | "spec.composable" | "spec.viewmodel"
>;

/** Their templates have no place for a caption, so it is printed as their first child. */
const CAPTION_INSIDE: ReadonlySet<Component> = new Set([
  "Section",
  "Form",
  "Toolbar",
  "StatusBar",
  "Canvas",
  "Custom",
]);
/** Theirs is printed above them. */
const CAPTION_ABOVE: ReadonlySet<Component> = new Set([
  "DataTable",
  "List",
  "Tree",
  "Image",
  "Progress",
  "Divider",
]);

export function printComposable(
  root: SpecNode,
  states: States,
  language: Language,
  draft: Draft,
): Printed {
  const { name, isPart } = draft.context;
  const viewModel = new ViewModel(language, draft.screen);
  const values = new Expressions(language, viewModel, draft.screen);
  const className = typeName(name, isPart ? "Part" : "Screen");
  const viewModelName = typeName(name, "ViewModel");
  const printed = new Printer(language, viewModel, values, root, states).print(root);
  const code = language.fill("file", { className, viewModel: viewModelName, root: printed });
  return {
    "spec.name": className,
    "spec.language": language.name,
    "spec.composable": `${code}\n`,
    "spec.viewmodel": viewModel.declaration(viewModelName),
  };
}

function captionOf({ title, label, text }: SpecNode): string | undefined {
  return title ?? label ?? text;
}

function captionNodes(node: SpecNode): SpecNode[] {
  const text = captionOf(node);
  return text ? [{ component: "Text", variant: node.text ? undefined : "heading", text }] : [];
}

class Printer {
  readonly #language: Language;
  readonly #viewModel: ViewModel;
  readonly #values: Expressions;
  readonly #root: SpecNode;
  readonly #states: States;

  constructor(
    language: Language,
    viewModel: ViewModel,
    values: Expressions,
    root: SpecNode,
    states: States,
  ) {
    this.#language = language;
    this.#viewModel = viewModel;
    this.#values = values;
    this.#root = root;
    this.#states = states;
  }

  print(node: SpecNode): string {
    const { component, geometry, span, hint, repeat, visible_when, events } = node;
    let child = this.#language.fill(this.#templateOf(node), this.#slotsOf(node));
    const wrap = (wrapper: string, slots: Record<string, string | number | undefined>): void => {
      child = this.#language.fill(`wrap.${wrapper}`, { ...slots, child });
    };
    const above = CAPTION_ABOVE.has(component) ? captionNodes(node) : [];
    if (above.length > 0) child = this.#column([...above.map((text) => this.print(text)), child]);
    if (events?.click && !node.action && component !== "FormField") {
      wrap("tap", { callback: this.#values.callback(node) });
    }
    if (hint) wrap("hint", { hint: this.#values.text(hint) });
    if (repeat) wrap("repeat", { items: this.#field(node, "rows", "items") });
    if (visible_when) wrap("condition", { visible: this.#field(node, "boolean", "visible") });
    if (span) wrap("span", { span });
    if (geometry && node !== this.#root) wrap("position", geometry);
    return child;
  }

  #templateOf(node: SpecNode): string {
    const { component, input, variant, children, options } = node;
    if (component === "MenuItem" && children) return "MenuItem.parent";
    if (input === "radio" && options) return "FormField.radios";
    if (component === "Text" && (node.style || node.align)) return "Text.styled";
    if (component === "DataTable" && (children || !node.columns)) return "List";
    const specific = `${component}.${input ?? variant}`;
    return this.#language.has(specific) ? specific : component;
  }

  #field(node: SpecNode, type: ValueType, suffix = ""): string {
    const { name, control = "", legacy_origin } = node;
    const base = name ?? nameFor({ id: control, role: "custom" });
    return this.#viewModel.field(`${base} ${suffix}`, type, legacy_origin);
  }

  #column(children: string[]): string {
    const [first] = children;
    if (children.length < 2) return first ?? this.#language.fill("nothing");
    return this.#language.fill("Column", {
      children,
      gap: this.#values.token(this.#root.style?.gap),
    });
  }

  #childrenOf(node: SpecNode): SpecNode[] {
    const own = CAPTION_INSIDE.has(node.component) ? captionNodes(node) : [];
    const columns = node.component === "StatusBar" ? (node.columns ?? []) : [];
    const panels = columns.map(({ title }): SpecNode => ({ component: "Text", text: title }));
    const children = node.children?.filter(({ component }) => component !== "Header") ?? [];
    return [...own, ...panels, ...children];
  }

  /** The children as one widget: a column, or a stack where they have positions. */
  #body(node: SpecNode): string {
    const nodes = this.#childrenOf(node);
    const children = nodes.map((child) => this.print(child));
    if (!nodes.some(({ geometry }) => geometry)) return this.#column(children);
    const child = this.#language.fill("Stack", { children });
    return this.#language.fill("wrap.size", { ...node.geometry, child });
  }

  #stateViews(): string[] {
    return this.#states["spec.states"].flatMap((state) => {
      if (state === "idle") return [];
      const known = this.#states["spec.state_messages"]?.[state] ?? undefined;
      const message = this.#values.text(known ?? "");
      const hasOwn = this.#language.has(`state.${state}`);
      const views = hasOwn ? [this.#language.fill(`state.${state}`)] : [];
      return hasOwn && !known
        ? views
        : [...views, this.#language.fill("state", { state, message })];
    });
  }

  #enabled(node: SpecNode): string | undefined {
    if (!node.disabled && !node.enabled_when) return undefined;
    return this.#values.member(this.#field(node, "boolean", "enabled"));
  }

  #slotsOf(node: SpecNode): Slots {
    const [language, values] = [this.#language, this.#values];
    const { style, validation, legacy_origin } = node;
    // A position means something only inside a stack, which `body` makes.
    const unplaced = (child: SpecNode): string => this.print({ ...child, geometry: undefined });
    return (slot) => {
      switch (slot) {
        case "label":
        case "placeholder":
          return values.text(node[slot]);
        case "caption":
          return values.text(captionOf(node) ?? "");
        case "text":
          if (node.component !== "Text" || !node.name)
            return values.text(node.text ?? (node.component === "Text" ? "" : undefined));
          return node.text && !node.text_changes
            ? values.text(node.text)
            : values.member(this.#field(node, "string"));
        case "header":
          return values.text(node.children?.find(({ component }) => component === "Header")?.title);
        case "value":
          return language.string(node.value ?? node.control ?? "");
        case "image":
          return language.string(node.image ?? node.control ?? "");
        case "legacyClass":
          return language.string(node.legacy_class ?? "");
        case "body":
          return this.#body(node);
        case "children":
          return this.#childrenOf(node).map(unplaced);
        case "rowBody":
          return node.children
            ? this.#body(node)
            : language.fill("row", { rows: this.#field(node, "rows") });
        case "face": {
          const [text] = captionNodes({ component: "Text", text: node.label });
          const parts = [...(node.children ?? []), ...(text ? [text] : [])];
          const picture: SpecNode = { component: "Image", image: node.image ?? node.control };
          return parts.length > 1
            ? this.print({ component: "Row", variant: "inline", children: parts })
            : unplaced(parts[0] ?? picture);
        }
        case "count":
          return node.children?.length ?? 0;
        case "tabs":
          return node.children?.map((tab) => language.fill("tab", this.#slotsOf(tab)));
        case "states":
          return this.#stateViews();
        case "options":
          return node.options?.map(({ label, value = label }) =>
            language.fill(node.input === "radio" ? "option.radio" : "option", {
              label: values.text(label),
              value: language.string(value),
            }),
          );
        case "optionSource":
          return node.options ? undefined : this.#field(node, "options", "options");
        case "columns":
          return node.columns?.map(({ title }) =>
            language.fill("column", { title: values.text(title) }),
          );
        case "freeColumns":
          return (
            12 - (node.children ?? []).reduce((sum, { span = 0 }) => sum + span, 0) || undefined
          );
        case "gap":
        case "inset":
          return values.token(style?.gap ?? this.#root.style?.gap) ?? 0;
        case "padding":
        case "background":
          return values.token(style?.[slot]);
        case "labelColor":
          return values.token(style?.label_color);
        case "textStyle":
          return values.textStyle(node);
        case "align":
          return node.align;
        case "maxLength":
          return validation?.max_length;
        case "min":
        case "max":
          return validation?.[slot];
        case "readOnly":
          return node.read_only ? language.fill("true") : undefined;
        case "enabled":
          return this.#enabled(node);
        case "validator":
          return validation && this.#viewModel.method(`validate ${node.name}`, legacy_origin);
        case "action": {
          const [callback, enabled] = [values.callback(node), this.#enabled(node)];
          return enabled ? language.fill("action.guarded", { callback, enabled }) : callback;
        }
        case "partClass":
          return typeName(node.part ?? "", "Part");
        case "part": {
          const type = typeName(node.part ?? "", "ViewModel");
          return this.#viewModel.fieldOfClass(node.control ?? "", type, legacy_origin);
        }
        default:
          // Any other slot names a type: it is the field of the view model that the node shows.
          return this.#field(node, ValueType.parse(slot));
      }
    };
  }
}
