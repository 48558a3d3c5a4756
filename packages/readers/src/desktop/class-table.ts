import { type Config, InputKind, Role, Style } from "@screens/model";
import * as z from "zod";

export const ClassRow = z.object({
  role: z.enum([...Role.options, "none"]),
  classes: z.array(z.string()).optional(),
  suffixes: z.array(z.string()).optional(),
  input: InputKind.optional(),
  /** What the framework uses where the design stores none. */
  size: z.tuple([z.number(), z.number()]).optional(),
  border: Style.shape.border,
  tabStrip: z.enum(["top", "right", "bottom", "left", "none"]).optional(),
  /** Why it is not on the screen. */
  reason: z.string().optional(),
});
export type ClassRow = z.infer<typeof ClassRow>;

/** What vendors add after the word that says what a control is. */
const DECORATION = /(?:\d|ex|extended|ctl|ctrl|control|od|mini|vertical|horizontal)+$/;

/** Gives a control class its row: by name, by its ancestors, then by how their names end. */
export class ClassTable<Row extends ClassRow> {
  readonly #byClass: Map<string, Row>;
  readonly #bySuffix: { suffix: string; row: Row }[];

  /** Where rows disagree, the last wins. */
  constructor(rows: Row[]) {
    this.#byClass = new Map(
      rows.flatMap((row) => (row.classes ?? []).map((name) => [name.toLowerCase(), row])),
    );
    this.#bySuffix = rows
      .toReversed()
      .flatMap((row) =>
        (row.suffixes ?? []).map((suffix) => ({ suffix: suffix.toLowerCase(), row })),
      )
      .sort((left, right) => right.suffix.length - left.suffix.length);
  }

  /** `lineage` is the class, then its ancestors. A person's setting comes before the table. */
  exact(lineage: string[], config: Config): Row | ClassRow | undefined {
    const configured = Object.entries(config.widgets);
    for (const name of lineage.map((each) => each.toLowerCase())) {
      const role = configured.find(([each]) => each.toLowerCase() === name)?.[1];
      const row = role ? { role, reason: "left out in config.yaml" } : this.#byClass.get(name);
      if (row) return row;
    }
    return undefined;
  }

  /** A project's own `FancyGrid` may be anything, so its ancestor's name is asked first. */
  likely(lineage: string[]): Row | undefined {
    for (const name of lineage.map((each) => each.toLowerCase()).reverse()) {
      for (const stem of [name, name.replace(DECORATION, "")]) {
        const found = this.#bySuffix.find(({ suffix }) => stem.endsWith(suffix));
        if (found) return found.row;
      }
    }
    return undefined;
  }
}
