import * as z from "zod";
import { Animation, Message, Request, ScreenEvent, Transition, Validation } from "./behaviour.ts";
import { Location } from "./location.ts";
import { Constraints, InputKind, Widget } from "./widget.ts";

export const ScreenKind = z.enum([
  "tui-screen",
  "form",
  "page",
  "activity",
  "fragment",
  "view-controller",
  "modal",
  "dialog",
  "wizard-step",
  "menu",
  "list",
  "detail",
  "report",
  "raw",
]);
export type ScreenKind = z.infer<typeof ScreenKind>;

/** What the previews draw around a screen. */
export const Surface = z.enum(["desktop", "phone", "page", "terminal"]);
export type Surface = z.infer<typeof Surface>;

export const Interpolation = z.object({
  type: z.enum(["string", "number", "date", "boolean"]),
  width: z.number().optional(),
  /** The legacy expression or picture that gives the value. */
  source: z.string().optional(),
});
export type Interpolation = z.infer<typeof Interpolation>;

export const TerminalStep = z.discriminatedUnion("kind", [
  /** Text with its escape sequences, bare `\n` line ends, and `{{name}}` for each interpolation. */
  z.object({ kind: z.literal("output"), bytes: z.string(), at: Location }),
  z.object({
    kind: z.literal("prompt"),
    waitsFor: z.enum(["line", "key", "time"]),
    captures: z.string().optional(),
    input: InputKind.optional(),
    constraints: Constraints.optional(),
    /** The answers that the code tells apart. A key that types nothing is named: `ENTER`, `KEY_UP`. */
    valid: z.array(z.string()).optional(),
    /** Of a wait for time. */
    durationMs: z.number().optional(),
    at: Location,
  }),
]);
export type TerminalStep = z.infer<typeof TerminalStep>;

export const Body = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("widgets"), root: Widget }),
  z.object({
    kind: z.literal("terminal"),
    /** Whether parity means the same bytes, or the same cells painted. */
    parity: z.enum(["bytes", "cells"]),
    columns: z.int(),
    rows: z.int(),
    steps: z.array(TerminalStep),
  }),
  /** A screen that we recognise and have no reader for (EC-01). */
  z.object({ kind: z.literal("unread") }),
]);
export type Body = z.infer<typeof Body>;
export type TerminalBody = Extract<Body, { kind: "terminal" }>;

/** The screen at another size, on another device or in another view (EC-08). */
export const Variant = z.object({
  name: z.string(),
  when: z.string(),
  at: Location,
  /** The whole tree, where the source has one. */
  root: Widget.optional(),
  /** Otherwise, what differs. */
  changes: z.array(z.string()).optional(),
});
export type Variant = z.infer<typeof Variant>;

/** Something that the source does not say plainly, for a person to look up. */
export const Unresolved = z.object({
  what: z.string(),
  control: z.string().optional(),
  at: Location,
});
export type Unresolved = z.infer<typeof Unresolved>;

/** A screen or a shared part, as a reader found it. */
export const LegacyScreen = z.object({
  /** Unique in the project: the main file, then `#` and a name where a file holds several. */
  key: z.string(),
  origin: z.string(),
  /** What the source calls it: a class, paragraph or page name. */
  name: z.string(),
  title: z.string().optional(),
  kind: ScreenKind,
  surface: Surface,
  at: Location,
  /** Every file that it was read from, its own first. */
  sources: z.array(z.string()),
  /** The application starts here. */
  entry: z.boolean().optional(),
  /** Nothing in the source refers to it. */
  unreferenced: z.boolean().optional(),
  route: z.string().optional(),
  /** The key of the shared part that frames a page. */
  layout: z.string().optional(),
  body: Body,
  /** Keys of the base forms, frames, master pages and includes that it uses. */
  uses: z.array(z.string()),

  events: z.array(ScreenEvent),
  transitions: z.array(Transition),
  messages: z.array(Message),
  /** In the order in which they are checked. */
  validations: z.array(Validation),
  requests: z.array(Request),
  animations: z.array(Animation),
  variants: z.array(Variant),
  interpolations: z.record(z.string(), Interpolation),
  /** Default-language text by catalog key (EC-05). */
  catalog: z.record(z.string(), z.object({ text: z.string(), file: z.string() })),
  unresolved: z.array(Unresolved),
  /** Components that are not on the screen, such as timers and datasets. */
  excluded: z.array(z.object({ control: z.string(), reason: z.string(), at: Location })),
  /** The sources that were not UTF-8, with the code page that each was read in (EC-15). */
  codePages: z.record(z.string(), z.string()),

  /** Pictures as `data:` addresses. For the preview only. */
  assets: z.record(z.string(), z.string()),
  /** A web page's cleaned HTML. For the preview only. */
  document: z.string().optional(),
});
export type LegacyScreen = z.infer<typeof LegacyScreen>;

type Essential = "key" | "origin" | "name" | "kind" | "surface" | "at" | "body";

/** Completes a screen with empty lists for all that its reader has nothing to say about. */
export function legacyScreen(
  found: Pick<LegacyScreen, Essential> & Partial<LegacyScreen>,
): LegacyScreen {
  return {
    sources: [found.at.file],
    uses: [],
    events: [],
    transitions: [],
    messages: [],
    validations: [],
    requests: [],
    animations: [],
    variants: [],
    interpolations: {},
    catalog: {},
    unresolved: [],
    excluded: [],
    codePages: {},
    assets: {},
    ...found,
  };
}
