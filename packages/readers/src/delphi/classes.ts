import { type Config, Edge, InputKind, Role, Style } from "@screens/model";
import table from "@screens/references/delphi-widgets.json";
import * as z from "zod";
import type { Control } from "./inheritance.ts";
import type { Project } from "./project.ts";

const ClassTraits = z.object({
  role: z.enum([...Role.options, "none"]),
  classes: z.array(z.string()).optional(),
  suffixes: z.array(z.string()).optional(),
  input: InputKind.optional(),
  size: z.tuple([z.number(), z.number()]).optional(),
  align: Edge.optional(),
  border: Style.shape.border,
  tabStrip: z.enum([...Edge.options, "none"]).optional(),
  shape: z.enum(["square", "round"]).optional(),
  /** Its children's stored places hold, whatever their `Align`. */
  placesChildren: z.boolean().optional(),
  scrolls: z.boolean().optional(),
  /** An entry of a FireMonkey list, which may hold controls. */
  item: z.boolean().optional(),
  report: z.boolean().optional(),
  /** Why it is not on the screen. */
  reason: z.string().optional(),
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

const BY_CLASS = new Map(
  DELPHI.rows.flatMap((row) => (row.classes ?? []).map((name) => [name.toLowerCase(), row])),
);
const BY_SUFFIX = DELPHI.rows
  .flatMap((row) => (row.suffixes ?? []).map((suffix) => ({ suffix: suffix.toLowerCase(), row })))
  .sort((left, right) => right.suffix.length - left.suffix.length);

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
  const configured = new Map(
    Object.entries(config.widgets).map(([name, role]): [string, ClassTraits] => [
      name.toLowerCase(),
      { role, reason: "left out in config.yaml" },
    ]),
  );
  const known = new Map<
    string,
    { exact: ClassTraits | undefined; likely: ClassTraits | undefined }
  >();

  return (control) => {
    if (control.frame) return { role: "panel" };
    let match = known.get(control.className);
    if (!match) {
      const names = project.program
        .ancestry(control.className.toLowerCase(), control.declaredIn.unit)
        .map(({ key }) => key);
      // A project's own `TFancyGrid` may be anything, so its ancestor's name is asked first.
      const suffixed = names
        .toReversed()
        .map((name) => BY_SUFFIX.find(({ suffix }) => name.endsWith(suffix)));
      match = {
        exact: names.map((name) => configured.get(name) ?? BY_CLASS.get(name)).find(Boolean),
        likely: suffixed.find(Boolean)?.row,
      };
      known.set(control.className, match);
    }
    const { exact, likely } = match;
    if (exact) return exact;
    if (likely && SIZELESS_ROLES.has(likely.role)) return likely;
    return isVisual(control) ? (likely ?? byProperties(control)) : NOT_VISUAL;
  };
}
