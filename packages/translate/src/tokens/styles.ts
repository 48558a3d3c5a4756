import { type Font, isField, type SpecNode, type Widget } from "@screens/model";
import { THEME_COLOR } from "../deviations/causes.ts";
import type { Ledger } from "../deviations/ledger.ts";
import { isReadableOn, ownColor } from "./color.ts";
import type { TokenSet } from "./token-set.ts";

const WHITE = "#ffffff";
const BLACK = "#000000";

/** How a widget's text looks, once inheritance is applied, and the colour that lies behind it. */
interface Look {
  color: string | undefined;
  font: Font;
  behind: string;
  backdrop: string;
}

/** Only these show text in their own font and colour. The rest pass them down. */
const TEXT_ROLES = new Set(["label", "heading", "link", "button", "custom"]);

/** Turns the styles of one tree of widgets into tokens. */
export class Styles {
  readonly #looks = new Map<string, Look>();
  readonly #root: Widget;
  readonly #tokens: TokenSet;
  readonly #ledger: Ledger;

  constructor(root: Widget, tokens: TokenSet, ledger: Ledger) {
    this.#root = root;
    this.#tokens = tokens;
    this.#ledger = ledger;
    this.#inherit(root, { color: undefined, font: {}, behind: WHITE, backdrop: WHITE });
  }

  #inherit(widget: Widget, parent: Look): void {
    const { style } = widget;
    const look = {
      color: style?.color ?? parent.color,
      font: style?.font ? { ...parent.font, ...style.font } : parent.font,
      behind: parent.backdrop,
      backdrop: ownColor(style?.background) ?? (isField(widget.role) ? WHITE : parent.backdrop),
    };
    this.#looks.set(widget.id, look);
    for (const child of widget.children ?? []) this.#inherit(child, look);
  }

  /** All that the widget itself sets. */
  literal(widget: Widget): SpecNode["style"] {
    const { color, background, borderColor, font } = widget.style ?? {};
    const effectiveFont = font && this.#looks.get(widget.id)?.font;
    return {
      color: this.#color(ownColor(color), widget),
      background: this.#color(ownColor(background), widget),
      border: this.#color(ownColor(borderColor), widget),
      font: effectiveFont && this.#tokens.exactFont(effectiveFont, widget),
    };
  }

  /** What sets the widget apart from a plain page. It holds even if its parent is merged away. */
  modernized(widget: Widget, label?: Widget): SpecNode["style"] {
    const look = this.#looks.get(widget.id);
    if (!look) return undefined;
    const showsText = TEXT_ROLES.has(widget.role) || isField(widget.role);
    const isControl = isField(widget.role) || widget.role === "button";
    const font = showsText
      ? this.#tokens.scaledFont(look.font, this.#root.style?.font ?? {}, widget, isControl)
      : undefined;
    const { gap } = widget.layout?.kind === "stack" ? widget.layout : { gap: undefined };
    return {
      color: showsText ? this.#textColor(widget, look.backdrop) : undefined,
      label_color: isField(widget.role) && label ? this.#textColor(label, look.behind) : undefined,
      background: this.#color(this.background(widget), widget),
      font,
      gap: gap ? this.#tokens.spacing(gap, widget.at) : undefined,
    };
  }

  /** The widget's background, where it differs from what is already there. */
  background(widget: Widget): string | undefined {
    const own = ownColor(widget.style?.background);
    const usual = isField(widget.role) ? WHITE : this.#looks.get(widget.id)?.behind;
    return own === usual ? undefined : own;
  }

  #textColor(widget: Widget, backdrop: string): string | undefined {
    const color = ownColor(this.#looks.get(widget.id)?.color);
    if (!color || color === BLACK) return undefined;
    const isKept = isReadableOn(color, backdrop) || this.#ledger.rejectionOf(THEME_COLOR, widget);
    return isKept ? this.#color(color, widget) : undefined;
  }

  #color(value: string | undefined, widget: Widget): string | undefined {
    return value && this.#tokens.color(value, widget);
  }
}
