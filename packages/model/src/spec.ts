import * as z from "zod";
import { Severity, Transition, Validation } from "./behaviour.ts";
import { Alignment, Bounds, Column, Edge, InputKind, Option } from "./widget.ts";

export const SpecKind = z.enum([
  "ansi-byte-stream",
  "component-tree",
  "route-component",
  "composable",
  "raw-prose",
]);
export type SpecKind = z.infer<typeof SpecKind>;

export const STATES = ["idle", "loading", "error", "success"] as const;
export type State = (typeof STATES)[number];

export const Component = z.enum([
  "PageLayout",
  "Header",
  "Form",
  "Section",
  /** Twelve columns; each child takes its `span`. */
  "Row",
  "Column",
  "Toolbar",
  "StatusBar",
  "Tabs",
  "Tab",
  "Menu",
  "MenuItem",
  "FormField",
  "Button",
  "ButtonRow",
  "Link",
  "DataTable",
  "List",
  "Tree",
  "Text",
  "Image",
  "Progress",
  "Divider",
  "Canvas",
  "Custom",
  /** The Shared section named by `part` goes here. */
  "Shared",
]);
export type Component = z.infer<typeof Component>;

export const FieldInput = z.enum([
  ...InputKind.options,
  "textarea",
  "select",
  "listbox",
  "checkbox",
  "switch",
  "radio",
  "range",
]);
export type FieldInput = z.infer<typeof FieldInput>;

/** `file:line` in the legacy. */
const Origin = z.string();

export const SpecNode = z.object({
  component: Component,
  /**
   * PageLayout: `page`, `dialog`. Button: `primary`, `secondary`, `icon`. Menu: `bar`, `context`.
   * Text: `heading`. Tabs: `pages` when code switches them, `vertical`. Row: `inline` when its
   * children take their own width and no `span`, `cells` when each fills a column of a table.
   * Section: `plain` when it has no frame.
   * FormField: `group` for radio buttons whose options code supplies.
   * Divider: `vertical`, `splitter`. Image: `background`, `icon`.
   */
  variant: z.string().optional(),
  name: z.string().optional(),
  /** Of a Header, Section or Tab. */
  title: z.string().optional(),
  /** Of a field, button, link, menu item or table. */
  label: z.string().optional(),
  /** The label names the field and is not drawn: a control, or the placeholder, shows those words. */
  label_hidden: z.boolean().optional(),
  text: z.string().optional(),
  /** Other captions that the legacy's code gives it. */
  text_changes: z
    .array(z.object({ text: z.string(), when: z.string().optional(), legacy_origin: Origin }))
    .optional(),
  /** A `radio` without `options` is one button of the group that shares its `name`. */
  input: FieldInput.optional(),
  value: z.string().optional(),
  checked: z.boolean().optional(),
  placeholder: z.string().optional(),
  hint: z.string().optional(),
  options: z.array(Option).optional(),
  columns: z.array(Column).optional(),
  binding: z.string().optional(),
  data_source: z.string().optional(),
  /** The name of the field whose looked-up description this one shows. */
  describes: z.string().optional(),
  mask: z.string().optional(),
  validation: z
    .object({
      required: z.boolean().optional(),
      min_length: z.number().optional(),
      max_length: z.number().optional(),
      min: z.number().optional(),
      max: z.number().optional(),
      pattern: z.string().optional(),
      letter_case: z.enum(["upper", "lower"]).optional(),
    })
    .optional(),
  /** `navigate.<screen>`, `navigate.back`, `exit`, `submit`, or the legacy handler that it runs. */
  action: z.string().optional(),
  submit_event: z.string().optional(),
  /** Legacy handlers by trigger. */
  events: z.record(z.string(), z.string()).optional(),
  access_key: z.string().optional(),
  shortcut: z.string().optional(),
  /** Given only on screens where the Tab key does not follow the reading order. */
  tab_order: z.number().optional(),
  read_only: z.boolean().optional(),
  disabled: z.boolean().optional(),
  visible_when: z.string().optional(),
  enabled_when: z.string().optional(),
  selected_when: z.string().optional(),
  attached_to: z.array(z.string()).optional(),
  accessibility: z.record(z.string(), z.string()).optional(),
  /** A template, made once for each of these (EC-06). */
  repeat: z.string().optional(),
  image: z.string().optional(),
  /** Of a Custom or Canvas node: what the legacy used. */
  legacy_class: z.string().optional(),
  part: z.string().optional(),
  inherited_from: z.string().optional(),

  span: z.int().min(1).max(12).optional(),
  /** It takes the height that is left. */
  grow: z.boolean().optional(),
  align: Alignment.optional(),
  /** Literal mode only: where it sits in its parent. */
  geometry: Bounds.optional(),
  label_edge: Edge.optional(),
  /** Every token that the node uses; `style` says what for. */
  tokens: z.array(z.string()).optional(),
  style: z
    .object({
      color: z.string().optional(),
      label_color: z.string().optional(),
      background: z.string().optional(),
      border: z.string().optional(),
      font: z.string().optional(),
      gap: z.string().optional(),
      padding: z.string().optional(),
    })
    .optional(),

  /** The id of the legacy control, and of the separate control that gave its label. */
  control: z.string().optional(),
  label_control: z.string().optional(),
  legacy_origin: Origin.optional(),
  get children(): z.ZodOptional<z.ZodArray<typeof SpecNode>> {
    return z.array(SpecNode).optional();
  },
});
export type SpecNode = z.infer<typeof SpecNode>;

const inCode = {
  handler: z.string().optional(),
  when: z.string().optional(),
  legacy_origin: Origin,
};

export const PROSE_SECTIONS = [
  "identity",
  "layout",
  "fields",
  "messages",
  "events",
  "validations",
] as const;
export type ProseSection = (typeof PROSE_SECTIONS)[number];

const AnyKind = z.object({
  "spec.legacy_origin": Origin,
  "spec.uses": z.array(z.string()).optional(),
  "spec.interpolations": z
    .record(
      z.string(),
      z.object({
        type: z.string(),
        max_width: z.number().optional(),
        source: z.string().optional(),
      }),
    )
    .optional(),
  "spec.transitions": z
    .array(
      z.object({
        kind: Transition.shape.kind,
        to: z.string().optional(),
        control: z.string().optional(),
        answer: Transition.shape.answer,
        ...inCode,
      }),
    )
    .optional(),
  "spec.messages": z
    .array(
      z.object({
        text: z.string(),
        severity: Severity,
        title: z.string().optional(),
        buttons: z.array(z.string()).optional(),
        ...inCode,
      }),
    )
    .optional(),
  "spec.validations": z
    .array(
      z.object({
        field: z.string().optional(),
        rule: Validation.shape.rule,
        message: z.string().optional(),
        ...inCode,
      }),
    )
    .optional(),
  "spec.variants": z
    .array(
      z.object({
        name: z.string(),
        when: z.string(),
        root: SpecNode.optional(),
        changes: z.array(z.string()).optional(),
        legacy_origin: Origin,
      }),
    )
    .optional(),
  "spec.animations": z
    .array(
      z.object({
        control: z.string().optional(),
        property: z.string(),
        trigger: z.string().optional(),
        duration_ms: z.number().optional(),
        delay_ms: z.number().optional(),
        easing: z.string().optional(),
        may_redesign: z.boolean().optional(),
        legacy_origin: Origin,
      }),
    )
    .optional(),
  "spec.i18n": z.record(z.string(), z.string()).optional(),
  "spec.unresolved": z
    .array(z.object({ what: z.string(), control: z.string().optional(), legacy_origin: Origin }))
    .optional(),
  "spec.normalize": z.array(z.record(z.string(), z.union([z.string(), z.boolean()]))).optional(),
  "spec.deviations": z.array(z.string()).optional(),
});

const WithStates = AnyKind.extend({
  "spec.states": z.array(z.enum(STATES)),
  "spec.state_messages": z.partialRecord(z.enum(STATES), z.string().nullable()).optional(),
});

export const Spec = z.discriminatedUnion("spec.kind", [
  AnyKind.extend({
    "spec.kind": z.literal("ansi-byte-stream"),
    /** Whether the new system must write the same bytes, or paint the same cells. */
    "spec.parity": z.enum(["bytes", "cells"]),
    "spec.grid": z.object({ columns: z.int(), rows: z.int() }),
    "spec.lines": z.array(z.object({ bytes: z.string(), legacy_origin: Origin })),
    "spec.input_prompts": z
      .array(
        z.object({
          kind: z.enum(["line", "key", "time"]),
          prompt_bytes: z.string(),
          captures: z.string().optional(),
          input: InputKind.optional(),
          max_length: z.number().optional(),
          duration_ms: z.number().optional(),
          valid: z.array(z.string()).optional(),
          legacy_origin: Origin,
        }),
      )
      .optional(),
    /** What is written after the last wait. */
    "spec.closing_lines": z
      .array(z.object({ bytes: z.string(), legacy_origin: Origin }))
      .optional(),
  }),
  WithStates.extend({ "spec.kind": z.literal("component-tree"), "spec.root": SpecNode }),
  WithStates.extend({
    "spec.kind": z.literal("route-component"),
    "spec.route": z.string().optional(),
    "spec.layout": z.string().optional(),
    "spec.component": SpecNode,
    "spec.api_changes": z
      .array(
        z.object({
          legacy: z.string(),
          target: z.string(),
          proposed: z.boolean().optional(),
          fields: z.array(z.string()).optional(),
          encoding: z.string().optional(),
          deviation: z.string().optional(),
          legacy_origin: Origin,
        }),
      )
      .optional(),
  }),
  WithStates.extend({
    "spec.kind": z.literal("composable"),
    "spec.name": z.string(),
    "spec.language": z.enum(["dart", "kotlin", "swift"]),
    "spec.composable": z.string(),
    "spec.viewmodel": z.object({
      name: z.string(),
      fields: z
        .array(z.object({ name: z.string(), type: z.string(), legacy_origin: Origin.optional() }))
        .optional(),
      methods: z.array(z.object({ name: z.string(), legacy_origin: Origin.optional() })).optional(),
    }),
    "spec.root": SpecNode,
  }),
  AnyKind.extend({
    "spec.kind": z.literal("raw-prose"),
    /** Markdown per section. A section is empty until a person writes it. */
    "spec.prose": z.record(z.enum(PROSE_SECTIONS), z.string()),
  }),
]);
export type Spec = z.infer<typeof Spec>;

/** The component tree of a spec, where its kind has one. */
export function treeOf(spec: Spec): SpecNode | undefined {
  if ("spec.root" in spec) return spec["spec.root"];
  return "spec.component" in spec ? spec["spec.component"] : undefined;
}

/** A check box, a switch or one radio button: its label is its own caption. */
export function isTick({ input, options, variant }: SpecNode): boolean {
  return input === "checkbox" || input === "switch" || (input === "radio" && !options && !variant);
}
