// What one control shows and accepts, apart from its place and its children.
import {
  type Constraints,
  Edge,
  flatten,
  type InputKind,
  isField,
  type Option,
  type Role,
  type Widget,
} from "@screens/model";
import { compact, unlessEmpty } from "../desktop/compact.ts";
import { shortcutText } from "../desktop/keys.ts";
import { readCaption } from "../code/caption.ts";
import { type ClassTraits, DELPHI } from "./classes.ts";
import { Properties } from "./component.ts";
import { columnsOf, dataBindingOf } from "./data-binding.ts";
import type { Control, Linked } from "./inheritance.ts";
import { listedPicture, ownPicture } from "./pictures.ts";
import type { ReadingContext } from "./reading-context.ts";

const FROM_ACTION = [
  "Caption",
  "Text",
  "Hint",
  "ShortCut",
  "ImageIndex",
  "Enabled",
  "Visible",
  "Checked",
];
const EMBEDDED_LABEL = [
  "EditLabel.Caption",
  "ControlLabel.Caption",
  "BoundLabel.Caption",
  "LabelCaption",
  "Label.Caption",
];
const LABEL_EDGES = new Map<string, Edge>([
  ["lpLeft", "left"],
  ["lpRight", "right"],
  ["lpBelow", "bottom"],
]);
const UNCAPTIONED: ReadonlySet<Role> = new Set<Role>([
  ...(["textField", "textArea", "choice", "listBox", "slider", "toolbar", "statusBar"] as const),
  ...(["grid", "list", "tree", "separator", "tabs", "menuBar", "contextMenu"] as const),
]);

/** A control stores only what differs from its action. */
export function withAction(control: Control, action: Linked | undefined): Properties {
  if (!action) return control.properties;
  const given = [...action.control.properties].filter(([key]) => FROM_ACTION.includes(key));
  return new Properties([...given, ...control.properties]);
}

/** A masked edit stores its empty mask as its text, and a new edit stores its own name. */
function valueOf(properties: Properties, id: string): string | undefined {
  const lines = properties.strings("Lines.Strings").join("\n");
  const value = properties.text("Text") ?? (lines || properties.number("Value")?.toString());
  return value && /[\p{L}\p{N}]/u.test(value) && !isOwnName(value, id) ? value : undefined;
}

export function isOwnName(text: string, id: string): boolean {
  return text.trim().toLowerCase() === id.slice(id.lastIndexOf(".") + 1).toLowerCase();
}

function captionOf(
  properties: Properties,
  control: Control,
  role: Role,
): Pick<Widget, "text" | "accessKey"> {
  const words = properties
    .items("Words")
    .map((word) => word.text("Text") ?? "")
    .join("");
  const standard = DELPHI.buttonKinds.get(properties.name("Kind") ?? "")?.caption;
  const raw = properties.text("Caption", "Text") ?? (words || standard);
  if (!raw?.trim() || UNCAPTIONED.has(role) || properties.flag("ShowCaption") === false) return {};
  if (role === "link") return { text: raw.replace(/<\/?a\b[^>]*>/gi, "") };
  const literal =
    role === "window" ||
    properties.flag("ShowAccelChar") === false ||
    properties.name("PrefixStyle", "TextSettings.PrefixStyle") === "NoPrefix" ||
    control.className === "TText";
  return literal
    ? { text: raw }
    : readCaption(role === "menuItem" ? (raw.split("\t")[0] ?? raw) : raw);
}

function optionsOf(control: Control, role: Role, context: ReadingContext): Option[] {
  const { properties } = control;
  const values = properties.strings("Values.Strings");
  const listed = properties
    .strings("Items.Strings", "Properties.Items.Strings")
    .map((item, index) => {
      // InfoPower puts the stored value after a tab.
      const [label = "", mapped] = properties.has("MapList") ? item.split("\t") : [item];
      return compact({
        label: role === "radioGroup" ? readCaption(label).text : label,
        value: mapped ?? values[index],
      });
    });
  const children = flatten(control).filter(
    (child) => child !== control && context.classify(child).item,
  );
  const collected = [
    ...properties.items("ItemsEx", "Properties.Items"),
    ...children.map((child) => child.properties),
  ];
  return [
    ...listed,
    ...collected.map((item) => ({
      label: item.text("Caption", "Description") ?? readCaption(item.text("Text") ?? "").text,
    })),
  ];
}

function constraintsOf(
  properties: Properties,
  field: Control | undefined,
): Constraints | undefined {
  const declared = field?.properties ?? new Properties();
  const size = field?.className.endsWith("StringField")
    ? (declared.number("Size") ?? 20)
    : undefined;
  const letterCase = properties.name("CharCase", "Properties.CharCase") ?? "";
  return unlessEmpty<Constraints>({
    required: declared.flag("Required") || undefined,
    maxLength: properties.number("MaxLength", "Properties.MaxLength") || size,
    min: properties.number("Min", "MinValue") ?? declared.number("MinValue"),
    max: properties.number("Max", "MaxValue") || declared.number("MaxValue"),
    mask:
      properties.text("EditMask", "Properties.EditMask", "Picture.PictureMask") ||
      declared.text("EditMask"),
    letterCase: letterCase.includes("Upper")
      ? "upper"
      : letterCase.includes("Lower")
        ? "lower"
        : undefined,
  });
}

function inputOf(properties: Properties): InputKind | undefined {
  const hides = properties.flag("Password") || (properties.text("PasswordChar") ?? "\0") !== "\0";
  if (hides || properties.name("Properties.EchoMode") === "eemPassword") return "password";
  if (properties.name("Kind") === "dtkTime") return "time";
  if (properties.flag("NumbersOnly")) return "number";
  return DELPHI.keyboardInputs.get(properties.name("KeyboardType") ?? "");
}

function fieldContent(
  widget: Widget,
  control: Control,
  traits: ClassTraits,
  context: ReadingContext,
): Partial<Widget> {
  const { properties } = control;
  const { binding, dataSource, field, input } = dataBindingOf(control, context);
  if (field) context.name(field.id, widget);
  if (binding) context.name(`'${binding.split(".").at(-1)}'`, widget);
  const options = optionsOf(control, widget.role, context);
  const label = readCaption(properties.text(...EMBEDDED_LABEL) ?? "");
  const typed = widget.role === "textField" || widget.role === "textArea";
  const across = widget.role === "radioGroup" ? Math.min(properties.number("Columns") ?? 1, 16) : 1;
  const captioned = !UNCAPTIONED.has(widget.role);
  return {
    ...(label.text.trim() && {
      label: label.text,
      accessKey: label.accessKey,
      labelEdge: LABEL_EDGES.get(properties.name("LabelPosition") ?? "") ?? "top",
    }),
    value:
      options[properties.number("ItemIndex") ?? -1]?.label ??
      (captioned ? undefined : valueOf(properties, control.id)),
    placeholder: properties.text("TextHint", "TextPrompt", "EmptyText") || undefined,
    input: inputOf(properties) ?? traits.input ?? (typed ? input : undefined),
    options: options.length > 0 ? options : undefined,
    binding,
    dataSource,
    constraints: constraintsOf(
      properties,
      typed || field?.properties.flag("Required") ? field : undefined,
    ),
    readOnly:
      properties.flag("ReadOnly", "Properties.ReadOnly") ||
      field?.properties.flag("ReadOnly") ||
      undefined,
    layout:
      across > 1
        ? { kind: "grid", columns: Array.from({ length: across }, () => ({ share: 1 })), rows: [] }
        : undefined,
  };
}

function imageOf(
  control: Control,
  properties: Properties,
  images: Linked | undefined,
  context: ReadingContext,
): Widget["image"] {
  const index = properties.number("ImageIndex") ?? -1;
  const own = ownPicture(properties);
  const listed =
    !own && images && index >= 0 ? listedPicture(images, index, context.project) : undefined;
  const address = own ?? listed?.address;
  const name =
    listed?.name ?? properties.items("MultiResBitmap")[0]?.text("FileName")?.split(/[\\/]/).at(-1);
  if (!address && !name) return undefined;
  const asset = address && (listed?.name ?? control.id);
  if (asset && address) context.assets.set(asset, address);
  const stretches = properties.flag("Stretch") || properties.name("WrapMode") === "Stretch";
  const contains = properties.flag("Proportional") || (control.declaredIn.fireMonkey && !stretches);
  const edge = Edge.safeParse(properties.name("Layout")?.replace("blGlyph", "").toLowerCase()).data;
  return compact({
    name: name || undefined,
    asset,
    fit: contains ? "contain" : stretches ? "stretch" : undefined,
    edge,
  });
}

function intentOf(properties: Properties): Widget["intent"] {
  const kind = properties.name("Kind");
  if (properties.flag("Default") ?? (kind === "bkOK" || kind === "bkYes")) return "accept";
  return (properties.flag("Cancel") ?? (kind === "bkCancel" || kind === "bkNo"))
    ? "cancel"
    : undefined;
}

export interface Described {
  control: Control;
  traits: ClassTraits;
  /** The control's own, over those of its action. */
  properties: Properties;
  images: Linked | undefined;
}

export function addContent(widget: Widget, described: Described, context: ReadingContext): void {
  const { control, traits, properties, images } = described;
  const { role } = widget;
  const ticked =
    properties.flag("Checked", "IsChecked", "Down") || properties.name("State") === "tssOn";
  Object.assign(widget, captionOf(properties, control, role), {
    // What follows a bar is the long hint, for a status bar.
    hint:
      properties
        .text("Hint")
        ?.split("|")
        .filter((part) => part.trim())
        .join("\n") || undefined,
    shortcut: shortcutText(properties.number("ShortCut")),
    labelFor: context.follow(context.link(control), "FocusControl")?.control.id,
    image: imageOf(control, properties, images, context),
    tabOrder:
      properties.flag("TabStop") === false || role === "label"
        ? undefined
        : properties.number("TabOrder"),
    hidden: properties.flag("Visible") === false || undefined,
    disabled: properties.flag("Enabled") === false || undefined,
    checked: ticked || undefined,
    intent: role === "button" ? intentOf(properties) : undefined,
  } satisfies Partial<Widget>);

  if (isField(role)) Object.assign(widget, fieldContent(widget, control, traits, context));
  else if (role === "grid" || role === "list" || role === "tree") {
    Object.assign(widget, columnsOf(control, context));
    const options = optionsOf(control, role, context);
    if (options.length > 0) widget.options = options;
    if (widget.columns) widget.role = "grid";
    if (properties.blob("Items.NodeData", "Items.Data", "Items.ItemData")) {
      context.leaveOpen(control, "The items are stored in a binary format");
    }
  } else if (properties.has("DataField")) widget.binding = dataBindingOf(control, context).binding;

  const result =
    properties.number("ModalResult") ??
    DELPHI.buttonKinds.get(properties.name("Kind") ?? "")?.result;
  if (role === "button" && result) context.closers.push(control);
}
