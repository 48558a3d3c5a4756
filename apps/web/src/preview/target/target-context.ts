import { flatten, type Spec, type SpecNode, treeOf } from "@screens/model";
import { type CSSProperties, createContext, use } from "react";
import { inkOn } from "../ink.ts";
import { SelectionContext } from "../selection.ts";
import { fontStack } from "../typeface.ts";

interface Target {
  shared: ReadonlyMap<string, Spec>;
  /** CSS values by token name. */
  tokens: ReadonlyMap<string, string>;
  /** The Shared nodes that are being drawn around this one, outermost first. */
  embedding: SpecNode[];
  /** Controls that start hidden, which both previews leave out until asked. */
  hidden: ReadonlySet<string>;
}

export const TargetContext = createContext<Target>({
  shared: new Map(),
  tokens: new Map(),
  embedding: [],
  hidden: new Set(),
});

/** A shared part's controls go by the id of the instance, a dot, then their own. */
function prefixOf(embedding: SpecNode[]): string {
  return embedding.map(({ control }) => (control ? `${control}.` : "")).join("");
}

export function partOf(node: SpecNode, { shared, embedding }: Target): SpecNode | undefined {
  const spec = shared.get(node.part ?? "");
  return spec && !embedding.some(({ part }) => part === node.part) ? treeOf(spec) : undefined;
}

/** Whether it draws its label. In a literal tree, one that was a control is a Text node of its own. */
export function hasOwnLabel({ label, label_hidden, geometry, label_control }: SpecNode): boolean {
  return Boolean(label) && !label_hidden && !(geometry && label_control);
}

export interface Drawing {
  valueOf(token: string | undefined): string | undefined;
  /** The attributes by which the stage finds a node and the stylesheet shows its state. */
  marksOf(node: SpecNode): Record<string, string | boolean | undefined>;
  styleOf(node: SpecNode): CSSProperties;
  holdsSelection(node: SpecNode): boolean;
  isShown(node: SpecNode): boolean;
}

export function useDrawing(): Drawing {
  const { control, showHidden = false } = use(SelectionContext);
  const { tokens, embedding, hidden } = use(TargetContext);
  const prefix = prefixOf(embedding);
  const chosen = control?.startsWith(prefix) ? control.slice(prefix.length) : undefined;
  const isChosen = (node: SpecNode): boolean =>
    chosen !== undefined &&
    (node.control === chosen || (hasOwnLabel(node) && node.label_control === chosen));
  const embedsChosen = (node: SpecNode): boolean =>
    node.component === "Shared" && chosen?.startsWith(`${node.control}.`) === true;
  const valueOf = (token: string | undefined): string | undefined => tokens.get(token ?? "");
  const holdsSelection = (node: SpecNode): boolean =>
    chosen !== undefined && flatten(node).some((each) => isChosen(each) || embedsChosen(each));
  const startsHidden = (node: SpecNode): boolean =>
    node.visible_when !== undefined && hidden.has(prefix + node.control);
  return {
    valueOf,
    marksOf: (node) => ({
      "data-control": node.control && prefix + node.control,
      "data-lit": isChosen(node) ? "chosen" : undefined,
      "data-hidden": startsHidden(node) || undefined,
      "aria-disabled": node.disabled,
      title:
        [node.hint, node.visible_when && `Visible when ${node.visible_when}`]
          .filter(Boolean)
          .join("\n") || undefined,
    }),
    styleOf: ({ style = {} }) => ({
      color: valueOf(style.color) ?? inkOn(valueOf(style.background)),
      backgroundColor: valueOf(style.background),
      borderColor: valueOf(style.border),
      "--gap": valueOf(style.gap),
      "--padding": valueOf(style.padding),
      ...fontOf(valueOf(style.font)),
    }),
    holdsSelection,
    isShown: (node) => showHidden || !startsHidden(node) || holdsSelection(node),
  };
}

const FONT_SIZE = /[\d.]+(?:px|pt|rem|em)\b(?:\/\S+)?/;

/** A typography token: a `font` shorthand, or only a size, a weight or a family. */
export function fontOf(value: string | undefined): CSSProperties {
  if (!value) return {};
  const size = FONT_SIZE.exec(value);
  const modifiers = size ? value.slice(0, size.index) : value;
  const family = (size ? value.slice(size.index + size[0].length) : value)
    .split(",")[0]
    ?.replace(/["']/g, "")
    .replace(/^(\s*(bold|italic|\d{3})\b)+/, "")
    .trim();
  return {
    fontSize: size?.[0].split("/")[0],
    fontWeight: /\b(bold|\d00)\b/.exec(modifiers)?.[0] ?? (size && family ? "normal" : undefined),
    fontStyle: modifiers.includes("italic") ? "italic" : undefined,
    fontFamily: family ? fontStack(family) : undefined,
  };
}
