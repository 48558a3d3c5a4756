import { isTick, resolveCatalog, type SpecNode } from "@screens/model";

const PAGE = { phone: 390, narrowest: 580, widest: 880 };
const LETTER = 7;
const GAP = 12;
const TICK = 24;

type Catalog = ReadonlyMap<string, string>;

/** Wide enough for the busiest row, and no wider, so that the drawing is shrunk as little as can be. */
export function suitableWidth(root: SpecNode, phone: boolean, catalog: Catalog): number {
  if (phone) return PAGE.phone;
  return Math.min(PAGE.widest, Math.max(PAGE.narrowest, Math.ceil(neededBy(root, catalog))));
}

function neededBy(node: SpecNode, catalog: Catalog): number {
  const { children = [], label = "" } = node;
  const letters = resolveCatalog(label, (key) => catalog.get(key)).length;
  const needs = children.map((child) => neededBy(child, catalog));
  switch (node.component) {
    case "Row":
      return Math.max(
        0,
        ...needs.map((need, at) => (need + GAP) * (12 / (children[at]?.span ?? 12))),
      );
    case "Button":
      return letters * LETTER + GAP;
    case "ButtonRow":
      return Math.min(
        needs.reduce((sum, need) => sum + need + 2 * GAP, -GAP),
        400,
      );
    case "FormField":
      if (isTick(node)) return Math.min(letters, 20) * LETTER + TICK;
      return Math.max(72, Math.min(letters, 18) * LETTER);
    case "Text":
    case "Link": {
      const words = resolveCatalog(node.text ?? label, (key) => catalog.get(key)).split(
        /\s+|\{\{.*?\}\}/,
      );
      return (
        Math.min(
          words.reduce((most, { length }) => Math.max(most, length), 3),
          12,
        ) *
        (LETTER + 1)
      );
    }
    case "DataTable":
      return Math.min(node.columns?.length ?? 2, 9) * 70;
    case "PageLayout":
    case "Section":
      return Math.max(0, ...needs) + (node.variant === "plain" && !node.style ? 0 : 3 * GAP);
    case "Menu":
      return node.variant === "context" ? 0 : children.length * 90;
    default:
      return Math.max(24, ...needs);
  }
}
