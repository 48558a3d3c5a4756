// Small invented screens for the tests.
import {
  flatten,
  type LegacyScreen,
  legacyScreen,
  type Role,
  Spec,
  type SpecNode,
  treeOf,
  type Widget,
} from "@screens/model";
import { findPair } from "../pairs.ts";
import { translateScreen } from "../translate-screen.ts";
import type { Ruling, Translation, TranslationContext } from "../translation.ts";

export const at = { file: "Order.dfm", line: 1 };

export function widget(role: Role, id: string, rest: Partial<Widget> = {}): Widget {
  return { id, role, legacyClass: `T${role}`, at, ...rest };
}

type Box = [x: number, y: number, width: number, height: number];

export function placed(
  role: Role,
  id: string,
  [x, y, width, height]: Box,
  rest: Partial<Widget> = {},
): Widget {
  return widget(role, id, { bounds: { x, y, width, height }, ...rest });
}

export function label(text: string, x: number, y: number, rest: Partial<Widget> = {}): Widget {
  return placed("label", `lbl${text}`, [x, y, text.length * 6, 13], { text, ...rest });
}

export function edit(
  id: string,
  x: number,
  y: number,
  width = 120,
  rest: Partial<Widget> = {},
): Widget {
  return placed("textField", id, [x, y, width, 21], rest);
}

export function form(
  children: Widget[],
  rest: Partial<LegacyScreen> = {},
  window: Partial<Widget> = {},
): LegacyScreen {
  const root = placed("window", "OrderForm", [0, 0, 616, 400], {
    text: "Order",
    children,
    ...window,
  });
  const body = { kind: "widgets", root } as const;
  return legacyScreen({
    key: at.file,
    origin: "delphi-vcl",
    name: "TOrderForm",
    kind: "form",
    surface: "desktop",
    at,
    body,
    ...rest,
  });
}

export const FLUTTER = { target: "flutter", pair: findPair("delphi-firemonkey", "flutter", []) };

export function translate(
  screen: LegacyScreen,
  context: Partial<TranslationContext> = {},
): Translation {
  const translation = translateScreen(screen, {
    name: "order",
    identity: "SCR-0001",
    isPart: false,
    target: "web-spa",
    pair: findPair("delphi-vcl", "web-spa", []),
    mode: "modernized",
    tokens: [],
    nameOf: (key) => /^(\w+)\.dfm$/.exec(key)?.[1]?.toLowerCase(),
    rulingOn: () => undefined,
    labels: {},
    corrections: [],
    prose: {},
    ...context,
  });
  if (translation.spec) Spec.parse(translation.spec);
  return translation;
}

/** A context in which each cause whose fingerprint starts with `prefix` has this ruling. */
export function ruled(
  prefix: string,
  ruling: Ruling = { approval: "rejected" },
): Partial<TranslationContext> {
  return { rulingOn: (fingerprint) => (fingerprint.startsWith(prefix) ? ruling : undefined) };
}

export function nodesOf({ spec }: Translation): SpecNode[] {
  const root = spec && treeOf(spec);
  return root ? flatten(root) : [];
}

export function nodeFor(translation: Translation, control: string): SpecNode | undefined {
  return nodesOf(translation).find((node) => node.control === control);
}

export function fingerprintsOf({ findings }: Translation): string[] {
  return [...new Set(findings.map(({ cause }) => cause.fingerprint))];
}

/** The page's content in one line, such as `Row(code:3 name:9) ButtonRow(ok)`. */
export function sketch(translation: Translation): string {
  const draw = ({ component, control, span, children }: SpecNode): string =>
    (control ?? component) +
    (span ? `:${span}` : "") +
    (children ? `(${children.map(draw).join(" ")})` : "");
  const content = nodesOf(translation)[0]?.children ?? [];
  return content
    .filter(({ component }) => component !== "Header")
    .map(draw)
    .join(" ");
}
