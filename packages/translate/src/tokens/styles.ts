import { type Font, isField, type SpecNode, type Widget } from "@screens/model";
import { THEME_COLOR } from "../deviations/causes.ts";
import type { Ledger } from "../deviations/ledger.ts";
import { hasText, isTicked } from "../labels/captions.ts";
import { isReadableOn, ownColor } from "./color.ts";
import type { TokenSet } from "./token-set.ts";

const WHITE = "#ffffff";
const BLACK = "#000000";

/** How a widget's text looks, once inheritance is applied. */
interface Look {
  color: string | undefined;
  font: Font;
  /** The nearest ancestor that has a background. */
  behind: Widget | undefined;
}

/** Only these show text in their own font and colour. The rest pass them down. */
const TEXT_ROLES = new Set(["label", "heading", "link", "button", "custom"]);

function inheritedFont(own: Font, parent: Font): Font {
  const { family = parent.family, size = parent.size } = own;
  return { family, size, bold: own.bold ?? parent.bold, italic: own.italic ?? parent.italic };
}

function showsText({ role }: Widget): boolean {
  return TEXT_ROLES.has(role) || isField(role);
}

/** The target draws a box or button on a light face of its own, whatever lies behind it. */
function hasOwnFace(widget: Widget): boolean {
  return (
    widget.role === "button" ||
    (isField(widget.role) && !isTicked(widget) && widget.role !== "radioGroup")
  );
}

/** Its background, unless that is too faint to hide what lies behind. */
function paintOf({ style }: Widget): string | undefined {
  const color = ownColor(style?.background);
  return color && (color.slice(7) || "ff") >= "80" ? color : undefined;
}

/** Turns the styles of one tree of widgets into tokens. */
export class Styles {
  readonly #looks = new Map<string, Look>();
  /** The ids of widgets whose background hides some text on it, unless a skin lightens that text. */
  readonly #obscuring = new Set<string>();
  readonly #root: Widget;
  readonly #tokens: TokenSet;
  readonly #ledger: Ledger;

  constructor(root: Widget, tokens: TokenSet, ledger: Ledger) {
    this.#root = root;
    this.#tokens = tokens;
    this.#ledger = ledger;
    this.#inherit(root, { color: undefined, font: {}, behind: undefined });
  }

  #inherit(widget: Widget, parent: Look): void {
    const { style, role, text, label } = widget;
    const look = {
      color: style?.color ?? parent.color,
      font: style?.font ? inheritedFont(style.font, parent.font) : parent.font,
      behind: parent.behind,
    };
    this.#looks.set(widget.id, look);

    const paint = paintOf(widget);
    const under = paint ? widget : hasOwnFace(widget) ? undefined : parent.behind;
    const color = (showsText(widget) && ownColor(look.color)) || BLACK;
    const hasCaption = role !== "window" && (hasText(text) || hasText(label) || isField(role));
    if (under && hasCaption && !isReadableOn(color, paintOf(under) ?? WHITE)) {
      this.#obscuring.add(under.id);
    }
    for (const child of widget.children ?? []) this.#inherit(child, { ...look, behind: under });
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
    const isControl = isField(widget.role) || widget.role === "button";
    const screenFont = this.#root.style?.font ?? {};
    const gap = widget.layout?.kind === "stack" ? widget.layout.gap : undefined;
    const behind = this.#backdrop(look.behind);
    const backdrop = this.#keptPaint(widget) ?? (hasOwnFace(widget) ? WHITE : behind);
    const style = {
      background: this.#color(this.background(widget), widget),
      gap: gap ? this.#tokens.spacing(gap, widget.at) : undefined,
    };
    if (!showsText(widget)) return style;
    const labelling = label ?? (hasText(widget.label) && behind !== WHITE ? widget : undefined);
    // The theme paints the main button, so only the theme knows which words show on it.
    const isThemed = widget.intent === "accept" && !style.background;
    return {
      color: isThemed ? undefined : this.#textColor(widget, backdrop),
      label_color: labelling && this.#textColor(labelling, behind),
      font: this.#tokens.scaledFont(look.font, screenFont, widget, isControl),
      ...style,
    };
  }

  /** The widget's background on a modernized page, where it differs from what is already there. */
  background(widget: Widget): string | undefined {
    const usual = hasOwnFace(widget) ? WHITE : this.#backdrop(this.#looks.get(widget.id)?.behind);
    const own = paintOf(widget) ? this.#keptPaint(widget) : ownColor(widget.style?.background);
    return own === usual ? undefined : own;
  }

  /** Whether dark text needs another colour to show on the widget. */
  isDark(widget: Widget): boolean {
    return !isReadableOn(BLACK, this.background(widget) ?? WHITE);
  }

  #keptPaint(widget: Widget): string | undefined {
    const isDropped =
      this.#obscuring.has(widget.id) && !this.#ledger.rejectionOf(THEME_COLOR, widget);
    return isDropped ? undefined : paintOf(widget);
  }

  #backdrop(widget: Widget | undefined): string {
    if (!widget) return WHITE;
    return this.#keptPaint(widget) ?? this.#backdrop(this.#looks.get(widget.id)?.behind);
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
