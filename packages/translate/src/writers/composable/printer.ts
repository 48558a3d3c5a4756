// Prints a component tree as declarative code. All that differs by language is in its table.
import type { Component, Spec, SpecNode } from "@screens/model";
import type { Draft } from "../../tree/draft.ts";

import type { States } from "../states.ts";
import { Expressions } from "./expressions.ts";
import type { Language, Slots } from "./language.ts";
import { captionOf, ownSlots } from "./slots.ts";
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
    // Brackets whose every line was left out close up.
    "spec.composable": `${code.replace(/\(\n *\)/g, "()")}\n`,
    "spec.viewmodel": viewModel.declaration(viewModelName),
  };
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
    const description = node.accessibility?.contentDescription ?? node.accessibility?.label;
    if (description) wrap("described", { description: this.#values.text(description) });
    if (hint) wrap("hint", { hint: this.#values.text(hint) });
    if (repeat) wrap("repeat", { items: this.#values.field(node, "rows", "items") });
    if (visible_when)
      wrap("condition", { visible: this.#values.field(node, "boolean", "visible") });
    if (span) wrap("span", { span });
    if (geometry && node !== this.#root) wrap("position", geometry);
    return child;
  }

  #templateOf(node: SpecNode): string {
    const { component, input, variant, children, options } = node;
    if (component === "MenuItem" && children) return "MenuItem.parent";
    if (input === "radio" && options) return "FormField.radios";
    if (input === "radio" && variant === "group") return "FormField.select";
    if (component === "Text" && (node.style || node.align)) return "Text.styled";
    if (component === "DataTable" && (children || !node.columns)) return "List";
    const specific = `${component}.${input ?? variant}`;
    return this.#language.has(specific) ? specific : component;
  }

  #column(children: string[]): string {
    const [first] = children;
    if (children.length < 2) return first ?? this.#language.fill("nothing");
    return this.#language.fill("Column", {
      children,
      gap: this.#values.token(this.#root.style?.gap) ?? this.#language.fill("zero"),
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
        : [
            ...views,
            this.#language.fill("state", { state, stateName: typeName(state, ""), message }),
          ];
    });
  }

  /** A position means something only inside a stack, which `#body` makes. */
  #unplaced(node: SpecNode): string {
    return this.print({ ...node, geometry: undefined });
  }

  /** What a button shows: its words, its children, or else its picture. */
  #face({ label, children = [], image, control }: SpecNode): string {
    const parts = [...children, ...captionNodes({ component: "Text", text: label })];
    if (parts.length > 1)
      return this.print({ component: "Row", variant: "inline", children: parts });
    return this.#unplaced(parts[0] ?? { component: "Image", image: image ?? control });
  }

  #slotsOf(node: SpecNode): Slots {
    const own = ownSlots(node, this.#language, this.#values, this.#viewModel);
    return (slot) => {
      switch (slot) {
        case "body":
          return this.#body(node);
        case "children":
          return this.#childrenOf(node).map((child) => this.#unplaced(child));
        case "rowBody":
          return node.children ? this.#body(node) : this.#language.fill("row", own);
        case "face":
          return this.#face(node);
        case "tabs":
          return node.children?.map((tab) => this.#language.fill("tab", this.#slotsOf(tab)));
        case "states":
          return this.#stateViews();
        case "gap":
          return (
            this.#values.token(node.style?.gap ?? this.#root.style?.gap) ??
            this.#language.fill("zero")
          );
        default:
          return own(slot);
      }
    };
  }
}
