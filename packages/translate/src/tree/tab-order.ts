import { flatten, isField, type SpecNode, type Widget } from "@screens/model";

/** The ids of the fields and buttons that declare a place, as the Tab key visits them. */
function tabSequence(widget: Widget): string[] {
  const { id, role, tabOrder, children = [] } = widget;
  const order = (child: Widget): number => child.tabOrder ?? Number.MAX_SAFE_INTEGER;
  const inside = children.toSorted((a, b) => order(a) - order(b)).flatMap(tabSequence);
  const takesFocus = tabOrder !== undefined && (isField(role) || role === "button");
  return takesFocus ? [id, ...inside] : inside;
}

/** Numbers the nodes, unless the Tab key already visits the fields in reading order. */
export function markTabOrder(root: Widget, tree: SpecNode): void {
  const places = new Map(tabSequence(root).map((id, index) => [id, index]));
  const placeOf = ({ control = "" }: SpecNode): number => places.get(control) ?? -1;
  const nodes = flatten(tree).filter((node) => placeOf(node) >= 0);
  const fields = nodes.filter(({ component }) => component === "FormField").map(placeOf);
  if (fields.every((place, index) => place > (fields[index - 1] ?? -1))) return;
  nodes
    .sort((a, b) => placeOf(a) - placeOf(b))
    .forEach((node, index) => {
      node.tab_order = index + 1;
    });
}
