// The template of a table's rows: one cell under each title.
import { flatten, type SpecNode, type Widget } from "@screens/model";
import { hasText } from "../labels/captions.ts";
import { isOneRow } from "../labels/wrappers.ts";
import { asOne, type Block } from "../layout/row.ts";

/** The widgets under a table that share their width equally among their children. */
export function rowsIn({ children = [] }: Widget): Widget[] {
  return children.flatMap((child) => {
    const cells = child.children ?? [];
    const isRow = isOneRow(child) && cells.length > 1 && cells.every(({ grow }) => grow === 1);
    return isRow ? child : rowsIn(child);
  });
}

/** Where a row has a cell for every column, the title of a column names the one field under it. */
export function rowOfCells(blocks: Block[], { columns = [] }: Widget): SpecNode {
  const children = blocks.map(({ nodes }) => asOne(nodes));
  for (const [index, cell] of children.length === columns.length ? children.entries() : []) {
    const title = columns[index]?.title;
    const [field, other] = flatten(cell).filter(
      ({ component, input }) => component === "FormField" && input !== "hidden",
    );
    if (field && !other && !field.label && hasText(title) && /\p{L}{2}/u.test(title))
      Object.assign(field, { label: title, label_hidden: true });
  }
  return { component: "Row", variant: "cells", children };
}
