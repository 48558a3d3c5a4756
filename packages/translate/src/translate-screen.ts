import {
  formatLocation,
  type LegacyScreen,
  type ScreenMode,
  type Spec,
  type SpecNode,
  type Variant,
  type Widget,
} from "@screens/model";
import { omitEmpty } from "./empty.ts";
import { codePage, excludedScreen, inexactLiteral, rawProse } from "./deviations/causes.ts";
import { correct } from "./deviations/corrections.ts";
import { Ledger } from "./deviations/ledger.ts";
import { lowerTerminal } from "./layout/terminal-grid.ts";
import { literalRefusal } from "./modes.ts";
import { findTarget } from "./pairs.ts";
import type { Translation, TranslationContext } from "./translation.ts";
import { type Draft, startDraft } from "./tree/draft.ts";
import { pageOf } from "./tree/page.ts";
import { anyKind } from "./writers/any-kind.ts";
import { byteStreamSpec } from "./writers/byte-stream.ts";
import { findLanguage } from "./writers/composable/language.ts";
import { printComposable } from "./writers/composable/printer.ts";
import { proseOf } from "./writers/raw-prose.ts";
import { routeComponent } from "./writers/route-component.ts";
import { statesOf } from "./writers/states.ts";

/** Translates a screen or a shared part. The same input always gives the same result. */
export function translateScreen(legacy: LegacyScreen, context: TranslationContext): Translation {
  const ledger = new Ledger(context.rulingOn);
  const { findings } = ledger;
  const isLeftOut =
    context.mode === "excluded" &&
    !ledger.rejectionOf(excludedScreen(legacy, context.identity), { at: legacy.at });
  if (isLeftOut) return { spec: undefined, findings, tokens: [] };

  for (const [file, name] of Object.entries(legacy.codePages)) {
    ledger.insist(codePage(name), { at: { file, line: 1 } });
  }
  const mode = modeOf(legacy, context, ledger);
  const screen =
    mode === "modernized"
      ? correct(hasWriter(context) ? lowerTerminal(legacy) : legacy, context, ledger)
      : legacy;
  const draft = startDraft(screen, context, ledger);
  const { body } = screen;
  const spec =
    (body.kind === "terminal" && hasWriter(context) && byteStreamSpec(body, draft)) ||
    (body.kind === "widgets" && treeSpec(body.root, mode, draft)) ||
    proseSpec(mode, draft);
  return { spec, findings, tokens: draft.tokens.used };
}

function hasWriter({ pair }: TranslationContext): boolean {
  return pair !== undefined && pair.kind !== "raw-prose";
}

/** The decided mode, unless the screen or a verdict rules literal out. */
function modeOf(screen: LegacyScreen, context: TranslationContext, ledger: Ledger): ScreenMode {
  const { pair } = context;
  const mode = context.mode === "excluded" ? (pair?.recommended ?? "modernized") : context.mode;
  if (mode === "modernized" || literalRefusal(screen)) return "modernized";
  if (!pair || pair.literal === "yes") return "literal";
  return ledger.rejectionOf(inexactLiteral(pair), { at: screen.at }) ? "modernized" : "literal";
}

function variantsOf(
  { screen }: Draft,
  treeOf: (root: Widget) => SpecNode | undefined,
): Spec["spec.variants"] {
  return screen.variants.map(({ name, when, root, changes, at }: Variant) =>
    omitEmpty(
      { name, when, root: root && treeOf(root), changes, legacy_origin: formatLocation(at) },
      "name",
      "when",
    ),
  );
}

/** Undefined when no writer serves the pair's kind. */
function treeSpec(top: Widget, mode: ScreenMode, draft: Draft): Spec | undefined {
  const { pair, target } = draft.context;
  const language = pair?.kind === "composable" && findLanguage(findTarget(target)?.language);
  const isRoute = pair?.kind === "route-component";
  if (pair?.kind !== "component-tree" && pair?.kind !== "ansi-byte-stream" && !isRoute && !language)
    return undefined;
  const root = pageOf(top, mode, draft);
  const variants = variantsOf(draft, (variant) => pageOf(variant, mode, draft, true));
  const states = statesOf(draft, root, mode);
  const origin = { "spec.legacy_origin": formatLocation(draft.screen.at), ...states };
  if (isRoute) {
    const route = routeComponent(root, draft);
    return {
      "spec.kind": "route-component",
      ...origin,
      ...route,
      ...anyKind(draft, mode, variants),
    };
  }
  const tree = { "spec.root": root, ...anyKind(draft, mode, variants) };
  if (!language) return { "spec.kind": "component-tree", ...origin, ...tree };
  const printed = printComposable(root, states, language, draft);
  return { "spec.kind": "composable", ...origin, ...printed, ...tree };
}

function proseSpec(mode: ScreenMode, draft: Draft): Spec {
  const { screen, context, ledger } = draft;
  ledger.insist(rawProse(screen.origin, context.target), { at: screen.at });
  return {
    "spec.kind": "raw-prose",
    "spec.legacy_origin": formatLocation(screen.at),
    "spec.prose": proseOf(draft),
    ...anyKind(
      draft,
      mode,
      variantsOf(draft, () => undefined),
    ),
  };
}
