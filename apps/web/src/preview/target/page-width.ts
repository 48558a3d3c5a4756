import type { SpecNode } from "@screens/model";

const PAGE = { phone: 390, narrowest: 580, widest: 880 };
const LETTER = 7;
const GAP = 12;

/** Wide enough for the busiest row, and no wider, so that the drawing is shrunk as little as can be. */
export function suitableWidth(root: SpecNode, phone: boolean): number {
  return phone
    ? PAGE.phone
    : Math.min(PAGE.widest, Math.max(PAGE.narrowest, Math.ceil(neededBy(root))));
}

function neededBy(node: SpecNode): number {
  const { children = [], label = "" } = node;
  switch (node.component) {
    case "Row":
      return Math.max(
        0,
        ...children.map((child) => (neededBy(child) + GAP) * (12 / (child.span ?? 12))),
      );
    case "Button":
      return label.length * LETTER + GAP;
    case "FormField":
      return Math.max(72, Math.min(label.length, 18) * LETTER);
    case "DataTable":
      return Math.min(node.columns?.length ?? 2, 9) * 70;
    case "PageLayout":
    case "Section":
      return (
        Math.max(0, ...children.map(neededBy)) +
        (node.variant === "plain" && !node.style ? 0 : 3 * GAP)
      );
    case "Menu":
      return node.variant === "context" ? 0 : children.length * 90;
    default:
      return Math.max(24, ...children.map(neededBy));
  }
}
