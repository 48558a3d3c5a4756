import { type Config, Edge, InputKind, type Role } from "@screens/model";
import table from "@screens/references/delphi-widgets.json";
import * as z from "zod";
import { classLookUp } from "../desktop/class-lookup.ts";
import { ClassRow, ClassTable } from "../desktop/class-table.ts";
import type { Control } from "./inheritance.ts";
import type { Project } from "./project.ts";

const ClassTraits = ClassRow.extend({
  align: Edge.optional(),
  shape: z.enum(["square", "round"]).optional(),
  /** Its children's stored places hold, whatever their `Align`. */
  placesChildren: z.boolean().optional(),
  scrolls: z.boolean().optional(),
  /** An entry of a FireMonkey list, which may hold controls. */
  item: z.boolean().optional(),
  report: z.boolean().optional(),
});
export type ClassTraits = z.infer<typeof ClassTraits>;

function mapOf<Entry>(entry: z.ZodType<Entry>): z.ZodType<Map<string, Entry>> {
  return z.record(z.string(), entry).transform((record) => new Map(Object.entries(record)));
}

export const DELPHI = z
  .object({
    rows: z.array(ClassTraits),
    fieldInputs: mapOf(InputKind),
    keyboardInputs: mapOf(InputKind),
    buttonKinds: mapOf(z.object({ caption: z.string(), result: z.number() })),
    navigatorButtons: z.array(z.object({ name: z.string(), hint: z.string(), path: z.string() })),
    colors: mapOf(z.string()),
  })
  .parse(table);

const CLASSES = new ClassTable(DELPHI.rows);
const NOT_VISUAL: ClassTraits = { role: "none", reason: "not a visual component" };
const GEOMETRY = ["Width", "Height", "Size.Width", "Position.X", "Position.Y", "Align", "TabOrder"];
const SIZELESS_ROLES = new Set(["none", "tab", "menuBar", "contextMenu", "menuItem"]);
/** The properties that give away what a class of unknown name is, most telling first. */
const TELLING_PROPERTIES: readonly (readonly [string, Role])[] = [
  ["ActivePage", "tabs"],
  ["Lines.Strings", "textArea"],
  ["Items.Strings", "choice"],
  ["EditLabel.Caption", "textField"],
  ["EditMask", "textField"],
  ["MaxLength", "textField"],
  ["Checked", "checkBox"],
  ["ModalResult", "button"],
  ["Glyph.Data", "button"],
  ["Picture.Data", "image"],
  ["DataField", "textField"],
];

function isVisual({ properties }: Control): boolean {
  // A component that is not visual stores Left and Top too: where its icon lies in the designer.
  return (
    GEOMETRY.some((key) => properties.has(key)) ||
    (properties.has("Left") && properties.has("Caption"))
  );
}

function byProperties(control: Control): ClassTraits {
  const { properties, children } = control;
  const telling = TELLING_PROPERTIES.find(([key]) => properties.has(key));
  if (telling) return { role: telling[1] };
  if (children.some(isVisual)) return { role: "panel" };
  return { role: properties.has("Caption") && properties.has("OnClick") ? "button" : "custom" };
}

export type Classify = (control: Control) => ClassTraits;

export function classifier(project: Project, config: Config): Classify {
  const lookUp = classLookUp(CLASSES, config, project.program);

  return (control) => {
    if (control.frame) return { role: "panel" };
    const { exact, likely } = lookUp(control.className.toLowerCase(), control.declaredIn.unit);
    if (exact) return exact;
    if (likely && SIZELESS_ROLES.has(likely.role)) return likely;
    return isVisual(control) ? (likely ?? byProperties(control)) : NOT_VISUAL;
  };
}
