import * as z from "zod";
import { Location } from "./location.ts";

export const Role = z.enum([
  // Containers
  "window",
  "panel",
  "group",
  "form",
  "tabs",
  "tab",
  "toolbar",
  "statusBar",
  // Menus: an item with children is a submenu
  "menuBar",
  "contextMenu",
  "menuItem",
  // Fields
  "textField",
  "textArea",
  "choice",
  "listBox",
  "checkBox",
  "switch",
  "radio",
  "radioGroup",
  "slider",
  // Commands
  "button",
  "link",
  // Data: the children of a list or grid are the template of one row
  "grid",
  "list",
  "tree",
  // Display
  "label",
  "heading",
  "image",
  "progress",
  "separator",
  "splitter",
  /** A drawn frame or shape. It holds no children, but may enclose its siblings. */
  "bevel",
  /** A surface that code paints (EC-04). */
  "canvas",
  /** A control whose class says nothing that we know. */
  "custom",
]);
export type Role = z.infer<typeof Role>;

const FIELD_ROLES: ReadonlySet<Role> = new Set<Role>([
  "textField",
  "textArea",
  "choice",
  "listBox",
  "checkBox",
  "switch",
  "radio",
  "radioGroup",
  "slider",
]);

export function isField(role: Role): boolean {
  return FIELD_ROLES.has(role);
}

/** Pixels at 96 dpi (dp or points on phones), from the origin that the parent gives its children. */
export const Bounds = z.object({
  x: z.number(),
  y: z.number(),
  width: z.number(),
  height: z.number(),
});
export type Bounds = z.infer<typeof Bounds>;

export const Edge = z.enum(["top", "right", "bottom", "left"]);
export type Edge = z.infer<typeof Edge>;

/** Top, right, bottom, left. */
export const Insets = z.tuple([z.number(), z.number(), z.number(), z.number()]);
export type Insets = z.infer<typeof Insets>;

export const Alignment = z.enum(["start", "center", "end"]);
export type Alignment = z.infer<typeof Alignment>;

/** A grid track: pixels, the size of its content, or a share of what is left. */
export const Track = z.union([z.number(), z.literal("auto"), z.object({ share: z.number() })]);
export type Track = z.infer<typeof Track>;

/**
 * How a container places its children. Without one they sit at their `bounds`, which the reader has
 * already worked out for docked and anchored children at the design size.
 */
export const Layout = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("stack"),
    direction: z.enum(["row", "column"]),
    wrap: z.boolean().optional(),
    gap: z.number().optional(),
    align: Alignment.optional(),
  }),
  z.object({ kind: z.literal("grid"), columns: z.array(Track), rows: z.array(Track) }),
  /** Children take an edge each, in order, by their `dock`. */
  z.object({ kind: z.literal("dock") }),
]);
export type Layout = z.infer<typeof Layout>;

export const Font = z.object({
  family: z.string().optional(),
  /** Pixels. */
  size: z.number().optional(),
  bold: z.boolean().optional(),
  italic: z.boolean().optional(),
  underline: z.boolean().optional(),
});
export type Font = z.infer<typeof Font>;

/** `#rrggbb`, `#rrggbbaa`, or a CSS system colour such as `ButtonFace` for one that the theme gives. */
export const Color = z.string();

/** What the widget itself sets. Text colour and font pass down to children that set none. */
export const Style = z.object({
  color: Color.optional(),
  background: Color.optional(),
  font: Font.optional(),
  align: Alignment.optional(),
  verticalAlign: Alignment.optional(),
  wrap: z.boolean().optional(),
  border: z.enum(["none", "line", "raised", "sunken", "etched"]).optional(),
  borderColor: Color.optional(),
  radius: z.number().optional(),
  padding: Insets.optional(),
  margin: Insets.optional(),
});
export type Style = z.infer<typeof Style>;

export const InputKind = z.enum([
  "text",
  "password",
  "number",
  "currency",
  "date",
  "time",
  "datetime",
  "email",
  "phone",
  "url",
  "search",
  "color",
  "file",
  "hidden",
]);
export type InputKind = z.infer<typeof InputKind>;

export const Option = z.object({ label: z.string(), value: z.string().optional() });
export type Option = z.infer<typeof Option>;

export const Column = z.object({
  title: z.string(),
  binding: z.string().optional(),
  width: z.number().optional(),
  align: Alignment.optional(),
  hidden: z.boolean().optional(),
});
export type Column = z.infer<typeof Column>;

/** What a field's own declaration enforces. Checks made in code are the screen's validations. */
export const Constraints = z.object({
  required: z.boolean().optional(),
  minLength: z.number().optional(),
  maxLength: z.number().optional(),
  min: z.number().optional(),
  max: z.number().optional(),
  pattern: z.string().optional(),
  mask: z.string().optional(),
  letterCase: z.enum(["upper", "lower"]).optional(),
});
export type Constraints = z.infer<typeof Constraints>;

/**
 * One control. Every text is as the user sees it, with no access-key marker. It may hold `{{name}}`
 * for one of the screen's interpolations and `{{i18n.key}}` for an entry of its catalog.
 */
export const Widget = z.object({
  /** Unique in its screen, and unchanged when lines move: verdicts and fixes cite it. */
  id: z.string(),
  role: Role,
  legacyClass: z.string(),
  at: Location,

  /** The caption of a window, label, button, check box, group, tab or menu item. */
  text: z.string().optional(),
  /** Other captions that code gives it. */
  textChanges: z
    .array(z.object({ text: z.string(), when: z.string().optional(), at: Location }))
    .optional(),
  /** A field's own, embedded label. */
  label: z.string().optional(),
  labelEdge: Edge.optional(),
  /** On a label: the id of the field that the source links it to. */
  labelFor: z.string().optional(),
  /** A field's initial content. */
  value: z.string().optional(),
  placeholder: z.string().optional(),
  hint: z.string().optional(),
  accessKey: z.string().optional(),
  shortcut: z.string().optional(),

  input: InputKind.optional(),
  options: z.array(Option).optional(),
  /** Where options or rows come from at run time. */
  dataSource: z.string().optional(),
  columns: z.array(Column).optional(),
  /** The data field or variable that it shows, or the name that a form posts it under. */
  binding: z.string().optional(),
  constraints: Constraints.optional(),
  /** `asset` is a key of the screen's `assets`; `name` is what the source calls the picture. */
  image: z
    .object({
      name: z.string().optional(),
      asset: z.string().optional(),
      fit: z.enum(["none", "contain", "stretch"]).optional(),
      /** On a button: the side of the caption that it is on, where not the left. */
      edge: Edge.optional(),
    })
    .optional(),
  /** A button that draws only its picture. Its `text`, if any, names it. */
  iconOnly: z.boolean().optional(),

  /** A window's bounds are the size of its client area. */
  bounds: Bounds.optional(),
  /** The size asked for inside a stack, grid or dock layout. */
  size: z.object({ width: z.number().optional(), height: z.number().optional() }).optional(),
  dock: z.enum([...Edge.options, "fill"]).optional(),
  anchors: z.array(Edge).optional(),
  cell: z
    .object({
      row: z.int(),
      column: z.int(),
      rowSpan: z.int().optional(),
      columnSpan: z.int().optional(),
    })
    .optional(),
  /** Its share of a stack's free space. */
  grow: z.number().optional(),
  /** Where it sits across a stack, when it does not fill it. */
  alignSelf: Alignment.optional(),
  layout: Layout.optional(),
  style: Style.optional(),
  tabOrder: z.number().optional(),
  /** On tabs: where the strip is, or `none` when code switches the pages. */
  tabStrip: z.enum([...Edge.options, "none"]).optional(),

  /** Hidden at design time. It is kept, because code usually shows it. */
  hidden: z.boolean().optional(),
  disabled: z.boolean().optional(),
  readOnly: z.boolean().optional(),
  /** A ticked box, a chosen radio button or the active tab. */
  checked: z.boolean().optional(),
  /** The button that Enter (`accept`) or Escape (`cancel`) presses. */
  intent: z.enum(["accept", "cancel"]).optional(),
  /** Conditions, in the legacy's own words. */
  visibleWhen: z.string().optional(),
  enabledWhen: z.string().optional(),
  /** On a tab: when code turns to it. */
  selectedWhen: z.string().optional(),
  /** On a context menu: the ids of the widgets that open it. */
  attachedTo: z.array(z.string()).optional(),

  /** Accessibility attributes under their legacy names, kept as they are (EC-07). */
  accessibility: z.record(z.string(), z.string()).optional(),
  /** Made at run time, once for each of these: a template, not an instance (EC-06). */
  repeat: z.string().optional(),
  /** The key of the shared part that this subtree is, unchanged. The spec only refers to it. */
  embeds: z.string().optional(),
  /** The key of the shared part that declares it. The spec writes it out in full. */
  inheritedFrom: z.string().optional(),

  /** In paint order, back to front. */
  get children(): z.ZodOptional<z.ZodArray<typeof Widget>> {
    return z.array(Widget).optional();
  },
});
export type Widget = z.infer<typeof Widget>;
