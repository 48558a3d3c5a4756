import type { Config } from "@screens/model";
import shared from "@screens/references/desktop-widgets.json";
import * as z from "zod";
import type { Program } from "../code/program.ts";
import type { CodeUnit } from "../code/syntax/tree.ts";
import { ClassRow, ClassTable } from "./class-table.ts";

const Table = z.object({ rows: z.array(ClassRow) });
const SHARED_ROWS = Table.parse(shared).rows;

/** A platform's own table, over the name endings that all desktop platforms share. */
export function classTableOf(json: unknown): ClassTable<ClassRow> {
  return new ClassTable([...SHARED_ROWS, ...Table.parse(json).rows]);
}

export interface ClassMatch<Row = ClassRow> {
  exact: Row | ClassRow | undefined;
  likely: Row | undefined;
}

/** Remembers each class's row. Without one, the caller judges the control by its properties. */
export function classLookUp<Row extends ClassRow>(
  table: ClassTable<Row>,
  config: Config,
  program?: Program,
): (className: string, from?: CodeUnit) => ClassMatch<Row> {
  const known = new Map<string, ClassMatch<Row>>();
  return (className, from) => {
    let match = known.get(className);
    if (!match) {
      const ancestry = program?.ancestry(from?.keyOf(className) ?? className, from);
      const lineage = ancestry?.map(({ key }) => key) ?? [className];
      match = { exact: table.exact(lineage, config), likely: table.likely(lineage) };
      known.set(className, match);
    }
    return match;
  };
}
