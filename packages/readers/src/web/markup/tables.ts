// A table of data stays a table. One that only lays a page out is left to become rows.
import type { Column, Widget } from "@screens/model";
import { loopOf } from "./controls.ts";
import type { Flow } from "./flow.ts";
import { type Element, elementsIn, isText } from "./tree.ts";

interface Row {
  element: Element;
  cells: Element[];
  loop: string | undefined;
  /** The child of the table, or of its head or body, that holds it. */
  holder: Element;
}

function below(parent: Element, names: RegExp): Element[] {
  return parent.children.flatMap((child) =>
    isText(child) || child.name === "table"
      ? []
      : names.test(child.name)
        ? child
        : below(child, names),
  );
}

/** What the table holds, without the elements that only group rows. */
function holdersOf(parent: Element): Element["children"] {
  return parent.children.flatMap((child) =>
    !isText(child) && /^t(head|body|foot)$/.test(child.name) ? holdersOf(child) : child,
  );
}

function rowsOf(holder: Element): Row[] {
  const visit = (element: Element, loop: string | undefined): Row[] => {
    if (element.name === "tr") return [{ element, cells: below(element, /^t[dh]$/), loop, holder }];
    return element.name === "table"
      ? []
      : element.children.flatMap((child) =>
          isText(child) ? [] : visit(child, loopOf(element) ?? loop),
        );
  };
  return visit(holder, undefined);
}

function isHeader({ cells, element, holder }: Row): boolean {
  return (
    cells.length > 1 &&
    holder === element &&
    !elementsIn(element).some(
      ({ name, attributes }) =>
        /^(select|textarea|table|button)$/.test(name) ||
        (name === "input" && attributes.get("type") !== "checkbox"),
    )
  );
}

export function dataTableOf(table: Element, flow: Flow): Widget[] | undefined {
  const { controls } = flow;
  const holders = holdersOf(table);
  const rows = holders.flatMap((holder) => (isText(holder) ? [] : rowsOf(holder)));
  const repeated = rows.findIndex(({ loop, cells }) => loop !== undefined && cells.length > 1);
  const header =
    repeated >= 0
      ? rows.slice(0, repeated).findLast(isHeader)
      : rows
          .slice(0, 2)
          .find(
            (row) =>
              isHeader(row) &&
              (row.element.parent?.name === "thead" ||
                row.cells.every(({ name }) => name === "th")),
          );
  if (!header) return undefined;
  const from = holders.indexOf(header.holder);
  const last = repeated >= 0 ? rows.findLast(({ loop }) => loop !== undefined) : rows.at(-1);
  const to = holders.indexOf(last?.holder ?? header.holder) + 1;

  for (const { element } of rows.slice(rows.indexOf(header) + 1, last ? rows.indexOf(last) + 1 : 0))
    flow.dataRows.add(element);
  const before = flow.content(table, holders.slice(0, from));
  const columns = header.cells.map(
    (cell): Column => ({ title: controls.wording.write(controls.textIn(cell)) ?? "" }),
  );
  const children = flow.content(table, holders.slice(from + 1, to));
  const grid = controls.make(table, "grid", {
    columns,
    dataSource: rows[repeated]?.loop,
    layout: { kind: "stack", direction: "column" },
    children: children.length > 0 ? children : undefined,
  });
  return [...before, grid, ...flow.content(table, holders.slice(to))];
}
