import type { SpecNode, Widget } from "@screens/model";
import type { Labels } from "../labels/labels.ts";
import { wholeIdOf } from "../labels/spread-labels.ts";
import type { Styles } from "../tokens/styles.ts";
import type { Draft } from "./draft.ts";
import { nodeOf, sharedNode } from "./node.ts";

/** Every control of a container, where the legacy put it. Labels stay separate texts. */
export function literalContent(
  container: Widget,
  draft: Draft,
  styles: Styles,
  labels: Labels,
): SpecNode[] {
  const nodes = (container.children ?? []).map((widget): SpecNode => {
    const shared = sharedNode(widget, draft);
    if (shared) return { ...shared, geometry: widget.bounds };
    const label = labels.of(widget);
    return {
      ...nodeOf(widget, container, draft),
      geometry: widget.bounds,
      label_edge: widget.labelEdge,
      label_control: label && wholeIdOf(label),
      style: styles.literal(widget),
      children: literalContent(widget, draft, styles, labels),
    };
  });
  const { layout } = container;
  if (!layout || nodes.every(({ geometry }) => geometry)) return nodes;

  const inline = (children: SpecNode[]): SpecNode => ({
    component: "Row",
    variant: "inline",
    children,
  });
  if (layout.kind === "stack") return layout.direction === "row" ? [inline(nodes)] : nodes;
  if (layout.kind === "dock") return nodes;
  const rows: SpecNode[][] = [];
  nodes.forEach((node, index) => {
    (rows[container.children?.[index]?.cell?.row ?? 0] ??= []).push(node);
  });
  return rows.flatMap(inline);
}
