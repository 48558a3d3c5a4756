import { formatLocation, type ScreenMode, type Spec } from "@screens/model";
import { omitEmpty } from "../empty.ts";
import { REDESIGNED_ANIMATION } from "../deviations/causes.ts";
import type { Draft } from "../tree/draft.ts";

type AnyKind = Omit<
  Extract<Spec, { "spec.kind": "raw-prose" }>,
  "spec.kind" | "spec.prose" | "spec.legacy_origin"
>;

/** The keys that every kind of spec has. Call it last: it lists what the other keys gave rise to. */
export function anyKind(draft: Draft, mode: ScreenMode, variants: Spec["spec.variants"]): AnyKind {
  const { screen, context, ledger, names } = draft;
  const uses = new Set([
    ...screen.uses.flatMap((key) => context.nameOf(key) ?? []),
    ...draft.parts,
  ]);
  const animations = screen.animations.map((animation) =>
    omitEmpty({
      control: animation.control,
      property: animation.property,
      trigger: animation.trigger,
      duration_ms: animation.durationMs,
      delay_ms: animation.delayMs,
      easing: animation.easing,
      may_redesign:
        mode === "modernized" &&
        !ledger.rejectionOf(REDESIGNED_ANIMATION, { id: animation.control, at: animation.at }),
      legacy_origin: formatLocation(animation.at),
    }),
  );
  return omitEmpty({
    "spec.uses": [...uses],
    "spec.interpolations": Object.fromEntries(
      Object.entries(screen.interpolations).map(([name, { type, width, source }]) => [
        name,
        omitEmpty({ type, max_width: width, source }),
      ]),
    ),
    "spec.transitions": screen.transitions.map(({ kind, to, control, answer, handler, when, at }) =>
      omitEmpty({
        kind,
        to: to && (context.nameOf(to) ?? to),
        control,
        answer,
        handler,
        when,
        legacy_origin: formatLocation(at),
      }),
    ),
    "spec.messages": screen.messages.map(({ text, severity, title, buttons, handler, when, at }) =>
      omitEmpty(
        { text, severity, title, buttons, handler, when, legacy_origin: formatLocation(at) },
        "text",
      ),
    ),
    "spec.validations": screen.validations.map(({ field, rule, message, handler, when, at }) =>
      omitEmpty({
        field: field && (names.get(field) ?? field),
        rule,
        message,
        handler,
        when,
        legacy_origin: formatLocation(at),
      }),
    ),
    "spec.variants": variants,
    "spec.animations": animations,
    "spec.i18n": Object.fromEntries(
      Object.entries(screen.catalog).map(([key, { text }]) => [key, text]),
    ),
    "spec.unresolved": draft.unresolved.map(({ what, control, at }) =>
      omitEmpty({ what, control, legacy_origin: formatLocation(at) }),
    ),
    "spec.deviations": ledger.cited,
  });
}
