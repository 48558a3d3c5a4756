// How much room things have, and need, on a modern page.
import {
  isTick,
  type LegacyScreen,
  resolveCatalog,
  type SpecNode,
  type Widget,
} from "@screens/model";

const LETTER_WIDTH = 7;
const LONGEST_UNBROKEN = 20;
const VALUE = /\{\{([^{}]+)\}\}/g;
/** The letters of a value whose width the source does not give. */
const USUAL_VALUE = 10;
/** Of a text such as "*", "–" or "kg". */
const WIDEST_SIGN = 3 * LETTER_WIDTH;
/** A modern page gives everything somewhat more room than the legacy did. */
const GROWTH = 1.15;
/** The width of the content of the smallest dialog. */
const NARROWEST_PAGE = 540;
/** Chinese, Japanese and Korean letters, which are twice as wide. */
const WIDE_LETTER = /[\u2e80-\ud7af\uff00-\uff60]/g;

/** A field with a box to type or choose in, as opposed to a box to tick. */
export function isBoxedField(node: SpecNode): boolean {
  return node.component === "FormField" && !isTick(node);
}

export class Ruler {
  readonly #screen: LegacyScreen;
  /** How many times wider a small window becomes. A phone stays as wide as it was. */
  readonly #stretch: number;

  constructor(screen: LegacyScreen, { bounds, size }: Widget) {
    const width = bounds?.width || size?.width;
    this.#screen = screen;
    this.#stretch = width && screen.surface !== "phone" ? NARROWEST_PAGE / width : 1;
  }

  /** The pixels that go to what had this width in the legacy. */
  roomFor(width: number): number {
    return Math.max(width * GROWTH, Math.min(width * this.#stretch, NARROWEST_PAGE));
  }

  /** The pixels that a node needs before its words break or its box is useless. */
  leastWidthOf(node: SpecNode): number {
    const { component, variant, input, children = [] } = node;
    switch (component) {
      case "FormField":
        if (!isBoxedField(node)) return this.#wordsOf(node) + 32;
        return Math.max(this.#wordsOf(node) + 8, input === "text" || input === "number" ? 64 : 104);
      case "Button":
        return variant === "icon" ? 40 : this.#wordsOf(node) + 32;
      case "ButtonRow":
      case "Toolbar":
        return Math.min(
          children.reduce((sum, child) => sum + this.leastWidthOf(child), 0),
          400,
        );
      case "Column":
        return children.reduce((most, child) => Math.max(most, this.leastWidthOf(child)), 104);
      case "Text":
      case "Link":
        return this.#wordsOf(node) + 8;
      case "Image":
      case "Divider":
        return 32;
      default:
        return 160;
    }
  }

  /** The width to set aside for a text that is only a sign, or that is long. Others have no claim. */
  trackOfWords(node: SpecNode, within: number): number | undefined {
    if (node.component !== "Text" || node.text === undefined) return undefined;
    const words = this.#lettersIn(node) * LETTER_WIDTH;
    if (words <= WIDEST_SIGN) return words + 8;
    return words > within / 4 ? Math.min(words, 0.4 * within) : undefined;
  }

  #wordsOf(node: SpecNode): number {
    return Math.min(this.#lettersIn(node), LONGEST_UNBROKEN) * LETTER_WIDTH;
  }

  #lettersIn({ label, label_hidden, text }: SpecNode): number {
    const caption = (label_hidden ? undefined : label) ?? text ?? "";
    const { catalog, interpolations } = this.#screen;
    const words = resolveCatalog(caption, (key) => catalog[key]?.text)
      .replace(VALUE, (_, name: string) =>
        "0".repeat(Math.min(interpolations[name]?.width ?? USUAL_VALUE, LONGEST_UNBROKEN)),
      )
      .trim();
    return words.length + (words.match(WIDE_LETTER)?.length ?? 0);
  }
}
