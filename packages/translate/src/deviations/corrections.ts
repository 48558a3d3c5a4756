import type { LegacyScreen, Location, Widget } from "@screens/model";
import type { TranslationContext } from "../translation.ts";
import { correction } from "./causes.ts";
import type { Ledger, Place } from "./ledger.ts";

type Reword = (text: string, place: Place) => string;

/** Opens a deviation wherever a proposal's text is shown, and applies the approved ones (EC-11). */
export function correct(
  screen: LegacyScreen,
  { corrections, identity, rulingOn }: TranslationContext,
  ledger: Ledger,
): LegacyScreen {
  if (corrections.length === 0) return screen;
  return rewordScreen(screen, (text, place) => {
    let result = text;
    for (const proposal of corrections.filter(({ from }) => from === text)) {
      const cause = correction(proposal, identity);
      ledger.rejectionOf(cause, place);
      if (rulingOn(cause.fingerprint)?.approval === "approved") result = proposal.to;
    }
    return result;
  });
}

function rewordScreen(screen: LegacyScreen, reword: Reword): LegacyScreen {
  const inCode = (text: string | undefined, at: Location): string | undefined =>
    text && reword(text, { at });
  const { body, at } = screen;
  return {
    ...screen,
    title: inCode(screen.title, at),
    body: body.kind === "widgets" ? { ...body, root: rewordWidget(body.root, reword) } : body,
    variants: screen.variants.map((variant) => ({
      ...variant,
      root: variant.root && rewordWidget(variant.root, reword),
    })),
    messages: screen.messages.map((message) => ({
      ...message,
      text: reword(message.text, message),
      title: inCode(message.title, message.at),
      buttons: message.buttons?.map((button) => reword(button, message)),
    })),
    validations: screen.validations.map((validation) => ({
      ...validation,
      message: inCode(validation.message, validation.at),
    })),
    catalog: Object.fromEntries(
      Object.entries(screen.catalog).map(([key, entry]) => [
        key,
        { ...entry, text: reword(entry.text, { at }) },
      ]),
    ),
  };
}

function rewordWidget(widget: Widget, reword: Reword): Widget {
  const shown = (text: string): string => reword(text, widget);
  return {
    ...widget,
    text: widget.text && shown(widget.text),
    label: widget.label && shown(widget.label),
    placeholder: widget.placeholder && shown(widget.placeholder),
    hint: widget.hint && shown(widget.hint),
    textChanges: widget.textChanges?.map((change) => ({ ...change, text: shown(change.text) })),
    options: widget.options?.map((option) => ({ ...option, label: shown(option.label) })),
    columns: widget.columns?.map((column) => ({ ...column, title: shown(column.title) })),
    children: widget.children?.map((child) => rewordWidget(child, reword)),
  };
}
