// What a control shows and enforces, from its properties.
import { type Column, type InputKind, isField, type Widget } from "@screens/model";
import { readCaption } from "../code/caption.ts";
import { compact, unlessEmpty } from "../desktop/compact.ts";
import { isCaptionedField, labelAbove } from "../desktop/nesting.ts";
import type { Values } from "./binary-file.ts";
import type { Block } from "./form-file.ts";
import { ALIGNMENTS, pixels } from "./style.ts";

const SHORTCUT = /^([+^%]*)\{?(\w+)\}?/;
const MODIFIERS = [
  ["^", "Ctrl"],
  ["+", "Shift"],
  ["%", "Alt"],
] as const;
const COLUMN_SETTING = /^"Column\((\d+)\)\.(Width|Visible)=(\d+)/;
/** `SubFormatType` of a `DataFormat`. */
const FORMATS: readonly (InputKind | undefined)[] = [
  undefined,
  "number",
  "currency",
  "date",
  "time",
];
const MAX_COLUMNS = 500;

function shortcutOf(block: Block): string | undefined {
  const [, held = "", key] = SHORTCUT.exec(block.properties.get("shortcut") ?? "") ?? [];
  const names = MODIFIERS.flatMap(([mark, name]) => (held.includes(mark) ? name : []));
  return key && [...names, key].join("+");
}

/** True DBGrid writes `Columns(0).Caption`, and its widths in strings of their own. */
function indexedColumns(block: Block, values: Values): Column[] {
  const count = Math.min(block.number("columns.count") ?? 0, MAX_COLUMNS);
  const columns = Array.from(
    { length: count },
    (_, index): Column => ({
      title: values.text(block, `columns(${index}).caption`) ?? "",
      binding: block.quoted(`columns(${index}).datafield`) || undefined,
    }),
  );
  for (const written of count > 0 ? block.properties.values() : []) {
    const [, index, setting, value] = COLUMN_SETTING.exec(written) ?? [];
    const column = columns[Number(index)];
    if (column && setting === "Width") column.width = pixels(Number(value));
    else if (column && value === "0") column.hidden = true;
  }
  return columns;
}

function columnsOf(block: Block, values: Values): Column[] {
  const format = values.text(block, "formatstring")?.split(";")[0];
  if (format)
    return format.split("|").map((title) => ({ title: title.replace(/^[<^>]/, "").trim() }));
  const grouped = block.groups
    .filter(({ name }) => /^Column(Header\(\d+\)|\d+)$/.test(name))
    .map((group): Column => {
      const width = group.number("width");
      return {
        title: group.quoted("text") ?? group.quoted("caption") ?? "",
        binding: group.quoted("datafield") || undefined,
        width: width ? pixels(width) : undefined,
        align: group.number("alignment") ? ALIGNMENTS[group.number("alignment") ?? 0] : undefined,
        hidden: width === 0 || undefined,
      };
    });
  const columns = [...grouped, ...indexedColumns(block, values)].map(compact);
  return columns.some(({ title, binding }) => title || binding) ? columns : [];
}

function addField(widget: Widget, block: Block, values: Values): void {
  const items = values.list(block, "list");
  const data = items.length > 0 ? values.list(block, "itemdata") : [];
  const stores = data.some((value) => value !== "0");
  const text = values.text(block, "text");
  // A format applies only to what a data source gives.
  const format = widget.binding ? block.group("DataFormat") : undefined;
  const ranged = widget.role === "slider" || widget.input === "number";
  const listed = [block.quoted("rowmember"), block.quoted("listfield")].filter(Boolean);
  if (widget.role === "textField" && block.flag("multiline") && (widget.bounds?.height ?? 0) > 30)
    widget.role = "textArea";
  Object.assign(widget, {
    // A designer fills a new field with its own name.
    value: text && text !== block.name && !/^[A-Za-z]+\d+$/.test(text) ? text : undefined,
    options:
      items.length > 0
        ? items.map((label, index) => compact({ label, value: stores ? data[index] : undefined }))
        : undefined,
    dataSource: listed.join(".") || undefined,
    input: block.quoted("passwordchar")
      ? "password"
      : (widget.input ?? FORMATS[format?.number("subformattype") ?? 0]),
    readOnly: block.flag("locked") || undefined,
    checked: (isCaptionedField(widget.role) && block.flag("value")) || undefined,
    constraints: unlessEmpty({
      maxLength: block.number("maxlength") || undefined,
      mask: block.quoted("mask") || undefined,
      min: ranged ? block.number("min") : undefined,
      max: ranged ? block.number("max") : undefined,
    }),
  } satisfies Partial<Widget>);
}

export function addContent(widget: Widget, block: Block, values: Values): void {
  const { role } = widget;
  const caption = values.text(block, "caption");
  const literal = role === "window" || block.flag("usemnemonic") === false;
  if (caption?.trim()) Object.assign(widget, literal ? { text: caption } : readCaption(caption));
  const stops =
    block.flag("tabstop") !== false && (isField(role) || role === "button" || role === "grid");
  Object.assign(widget, {
    hint: values.text(block, "tooltiptext") || undefined,
    shortcut: shortcutOf(block),
    binding: block.quoted("datafield") || undefined,
    tabOrder: stops ? block.number("tabindex") : undefined,
    hidden: (role !== "window" && block.flag("visible") === false) || undefined,
    disabled: block.flag("enabled") === false || undefined,
    checked: block.flag("checked") || undefined,
    intent:
      role !== "button"
        ? undefined
        : block.flag("default")
          ? "accept"
          : block.flag("cancel")
            ? "cancel"
            : undefined,
  } satisfies Partial<Widget>);

  if (isField(role)) {
    addField(widget, block, values);
    labelAbove(widget);
  } else if (role === "grid" || role === "list") {
    const columns = columnsOf(block, values);
    if (columns.length > 0) Object.assign(widget, { role: "grid", columns });
    else if (role === "grid")
      values.reading.leaveOpen(
        { id: widget.id, at: block.at },
        "The grid's columns are set at run time",
      );
  }
}
