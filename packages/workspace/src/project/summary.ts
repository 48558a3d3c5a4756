import {
  flatten,
  isField,
  type LegacyScreen,
  resolveCatalog,
  type ScreenEntry,
  type Widget,
} from "@screens/model";
import { literalRefusal, lowerTerminal } from "@screens/translate";
import { digestOf } from "../digest.ts";

/** Fewer controls than this say too little to know a screen by. */
const SHAPE_CONTROLS = 4;

/** What lists and checks need of a screen, so that they never load the screen itself. */
export interface Summary
  extends Pick<
    LegacyScreen,
    "key" | "origin" | "title" | "kind" | "surface" | "at" | "sources" | "uses"
  > {
  legacyName: string;
  /** Of all that was read. */
  digest: string;
  /** Of its controls' names alone. */
  shape: string | undefined;
  entry: boolean;
  unreferenced: boolean;
  counts: ScreenEntry["counts"];
  literalRefusal: string | undefined;
  /** Where its transitions lead. */
  leadsTo: string[];
  interpolations: string[];
  catalog: { file: string; keys: string[] } | undefined;
}

const lowered = new WeakMap<LegacyScreen, LegacyScreen["body"]>();

export function widgetsOf(screen: LegacyScreen): Widget[] {
  const body = lowered.getOrInsertComputed(screen, () => lowerTerminal(screen).body);
  return body.kind === "widgets" ? flatten(body.root).slice(1) : [];
}

export function summarise(screen: LegacyScreen, digest: string): Summary {
  const { key, origin, kind, surface, at, sources, uses } = screen;
  const widgets = widgetsOf(screen);
  const [firstEntry] = Object.values(screen.catalog);
  return {
    key,
    origin,
    title: screen.title && resolveCatalog(screen.title, (name) => screen.catalog[name]?.text),
    kind,
    surface,
    at,
    sources,
    uses,
    legacyName: screen.name,
    digest,
    shape: widgets.length >= SHAPE_CONTROLS ? digestOf(widgets.map(({ id }) => id)) : undefined,
    entry: screen.entry ?? false,
    unreferenced: screen.unreferenced ?? false,
    counts: {
      controls: widgets.length,
      fields: widgets.filter(({ role }) => isField(role)).length,
      messages: screen.messages.length,
      unresolved: screen.unresolved.length,
    },
    literalRefusal: literalRefusal(screen),
    leadsTo: [...new Set(screen.transitions.flatMap(({ to }) => to ?? []))],
    interpolations: Object.keys(screen.interpolations),
    catalog: firstEntry && { file: firstEntry.file, keys: Object.keys(screen.catalog) },
  };
}

/** A screen's own words, as written: catalog references are left for the caller to resolve. */
export function wordingOf(screen: LegacyScreen): string[] {
  const texts = [
    screen.title,
    ...widgetsOf(screen).flatMap((widget) => [
      widget.text,
      widget.label,
      widget.placeholder,
      widget.hint,
      ...(widget.textChanges ?? []).map(({ text }) => text),
      ...(widget.options ?? []).map(({ label }) => label),
      ...(widget.columns ?? []).map(({ title }) => title),
    ]),
    ...screen.messages.flatMap(({ text, title, buttons = [] }) => [text, title, ...buttons]),
    ...screen.validations.map(({ message }) => message),
    ...Object.values(screen.catalog).map(({ text }) => text),
  ];
  return [...new Set(texts.flatMap((text) => text || []))];
}

/** All that a screen shows: its words, and the values that its fields start with. */
export function textsOf(screen: LegacyScreen): string[] {
  const values = widgetsOf(screen).flatMap(({ value }) => value || []);
  return [...new Set([...wordingOf(screen), ...values])];
}
