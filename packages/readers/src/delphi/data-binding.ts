import { type Column, flatten, type InputKind, type Widget } from "@screens/model";
import { readCaption } from "../code/caption.ts";
import { DELPHI } from "./classes.ts";
import type { Properties } from "./component.ts";
import { compact } from "../desktop/compact.ts";
import { textWidth } from "../desktop/docking.ts";
import type { Control, Linked } from "./inheritance.ts";
import type { ReadingContext } from "./reading-context.ts";
import { alignmentOf } from "./style.ts";

const DATA_SOURCE = ["DataSource", "DataBinding.DataSource", "DataController.DataSource"];
const LOOKUP_SOURCE = ["ListSource", "LookupSource", "LookupTable", "Properties.ListSource"];
const FIELD_NAME = ["DataField", "DataBinding.DataField", "FieldName", "DataBinding.FieldName"];
const COLUMN_TITLE = ["Title.Caption", "Caption", "Header", "Text", "WideText", "Caption.Text"];

function datasetOf(control: Control, context: ReadingContext): Linked | undefined {
  return context.follow(context.follow(context.link(control), ...DATA_SOURCE), "DataSet");
}

const fieldIndexes = new WeakMap<Control, Map<string, Control>>();

function fieldOf(dataset: Linked | undefined, name: string | undefined): Control | undefined {
  if (!dataset || !name) return undefined;
  const { control } = dataset;
  const fields = fieldIndexes.getOrInsertComputed(
    control,
    () =>
      new Map(
        control.children.map((field) => [
          field.properties.text("FieldName")?.toLowerCase() ?? "",
          field,
        ]),
      ),
  );
  return fields.get(name.toLowerCase());
}

/** What a user types is checked where the dataset lives, which is often a data module. */
function hookUpDataModule(
  control: Control,
  dataset: Linked,
  field: Control | undefined,
  context: ReadingContext,
): void {
  const form = dataset.design.root.declaredIn;
  if (
    form.kind !== "dataModule" ||
    control.properties.flag("ReadOnly") ||
    context.classify(control).role === "label"
  )
    return;
  const validates = field?.properties.name("OnValidate");
  if (field && validates)
    context.hookups.push({
      control: control.id,
      trigger: "validate",
      handler: validates,
      at: field.at,
      form,
    });
  const { id, properties, at } = dataset.control;
  const handler = properties.name("BeforePost");
  if (!handler || context.editedDatasets.has(dataset.control)) return;
  context.editedDatasets.add(dataset.control);
  context.hookups.push({ trigger: `${id} before-post`, handler, at, form });
}

export interface DataBinding {
  binding: string | undefined;
  dataSource: string | undefined;
  /** The persistent field, whose `Required`, `EditMask` and `Size` apply to the control. */
  field: Control | undefined;
  input: InputKind | undefined;
}

export function dataBindingOf(control: Control, context: ReadingContext): DataBinding {
  const { properties } = control;
  const name = properties.text(...FIELD_NAME);
  const dataset = datasetOf(control, context);
  const field = fieldOf(dataset, name);
  if (dataset) hookUpDataModule(control, dataset, field, context);
  const table = dataset?.control.id ?? properties.name(...DATA_SOURCE);
  const lookup = context.follow(context.link(control), ...LOOKUP_SOURCE);
  const list = context.follow(lookup, "DataSet")?.control.id ?? properties.name(...LOOKUP_SOURCE);
  const shown =
    properties.text("ListField", "LookupDisplay", "Properties.ListFieldNames") ??
    properties.strings("Selected.Strings")[0]?.split("\t")[0];
  const input =
    field && [...DELPHI.fieldInputs].find(([suffix]) => field.className.endsWith(suffix))?.[1];
  return {
    binding: name && (table ? `${table}.${name}` : name),
    dataSource: list ? [list, shown].filter(Boolean).join(".") : name ? undefined : table,
    field,
    input: field?.properties.flag("currency") ? "currency" : input,
  };
}

function declaredColumn(
  properties: Properties,
  dataset: Linked | undefined,
  scale: number,
): Column {
  const binding = properties.text(...FIELD_NAME);
  const field = fieldOf(dataset, binding)?.properties;
  const width = properties.number("Width", "Size.Width");
  const hidden =
    properties.flag("Visible") === false ||
    properties.names("Options")?.includes("coVisible") === false;
  return compact({
    title: properties.text(...COLUMN_TITLE) ?? field?.text("DisplayLabel") ?? binding ?? "",
    binding,
    width: width !== undefined && width > 0 ? Math.round(width * scale) : undefined,
    align: alignmentOf(properties.name("Alignment")),
    hidden: hidden || undefined,
  });
}

function fieldColumn(binding: string, characters: number | undefined, title = binding): Column {
  const width = characters ? textWidth("0") * Math.min(characters, 80) + 8 : undefined;
  return compact({ title, binding, width });
}

/** A grid's own columns or, as Delphi does when it has none, those of its dataset. */
export function columnsOf(
  control: Control,
  context: ReadingContext,
): Pick<Widget, "columns" | "dataSource"> {
  const { properties } = control;
  // DevExpress grids hold a view, which holds the data source and the columns.
  const parts = flatten(control);
  const view = parts.find((part) => part.properties.name(...DATA_SOURCE)) ?? control;
  const dataset = datasetOf(view, context);
  if (dataset) hookUpDataModule(control, dataset, undefined, context);
  const dataSource = dataset?.control.id ?? view.properties.name(...DATA_SOURCE);
  const declared = [
    ...properties.items("Columns", "Header.Columns", "Sections"),
    ...parts.filter(isColumn).map((part) => part.properties),
  ].map((column) => declaredColumn(column, dataset, context.scale));
  // InfoPower lists "field, width, title", and breaks a title's lines with a tilde.
  const selected = properties.strings("Selected.Strings").map((line) => {
    const [binding = "", width, title] = line.split("\t");
    return fieldColumn(binding, Number(width), title?.replaceAll("~", "\n"));
  });
  const titled = properties
    .strings("TitleCaptions.Strings", "ColumnHeaders.Strings")
    .map((title) => ({ title: readCaption(title).text }));
  const persistent = (dataset?.control.children ?? []).flatMap(({ properties: field }) => {
    const name = field.text("FieldName");
    if (!name || field.flag("Visible") === false) return [];
    return fieldColumn(name, field.number("DisplayWidth", "Size"), field.text("DisplayLabel"));
  });
  const columns = [declared, selected, titled, persistent].find((found) => found.length > 0);
  if (!columns && dataSource) {
    context.leaveOpen(control, `The columns are those that ${dataSource} returns at run time`);
  }
  return { columns, dataSource };
}

export function isColumn({ className }: Control): boolean {
  return className.endsWith("Column");
}
