import { type Font, kebabCase, type Location, type Token } from "@screens/model";
import { derivedToken, SPACING_SCALE, typeScale } from "../deviations/causes.ts";
import type { Ledger, Place } from "../deviations/ledger.ts";
import type { Translation } from "../translation.ts";

const SPACING_STEPS = [4, 8, 12, 16, 24, 32, 48];
const TYPE_STEPS = [12, 14, 16, 20, 24, 32];
const BODY_SIZE = 14;
const MONOSPACED = /mono|courier|consol|fixed|terminal/i;
/** Their letters are pictures, so no other typeface can stand in. */
const PICTORIAL = /dings|symbol|marlett|awesome|icon|mdl2|barcode/i;

function nearestStep(steps: readonly number[], value: number): number {
  return steps.reduce((best, step) =>
    Math.abs(step - value) <= Math.abs(best - value) ? step : best,
  );
}

function keyOf(category: Token["category"], value: string): string {
  return `${category} ${value.toLowerCase().replace(/["']/g, "")}`;
}

function fontToken({ family, size = BODY_SIZE, bold, italic }: Font): Token {
  const pixels = Math.round(size);
  const emphasis = [italic && "italic", bold && "bold"].filter(Boolean);
  const isPlainName = !family || /^[a-z][a-z-]*( [a-z]+)*$/i.test(family);
  const face = isPlainName ? (family ?? "system-ui") : JSON.stringify(family);
  const name = [kebabCase(family?.toLowerCase() ?? ""), pixels, ...emphasis].filter(Boolean);
  return {
    name: `typography.${name.join("-")}`,
    category: "typography",
    value: [...emphasis, `${pixels}px`, face].join(" "),
    derived: true,
  };
}

/** Gives the name of a token for each value, and remembers those that a spec uses. */
export class TokenSet {
  readonly #used = new Map<string, Translation["tokens"][number]>();
  readonly #system: readonly Token[];
  readonly #byValue: Map<string, Token>;
  readonly #spacingSteps: readonly number[];
  readonly #ledger: Ledger;

  constructor(system: readonly Token[], ledger: Ledger) {
    this.#system = system.filter(({ derived }) => !derived);
    this.#byValue = new Map(
      this.#system.toReversed().map((token) => [keyOf(token.category, token.value), token]),
    );
    const steps = this.#system
      .filter(({ category, value }) => category === "spacing" && /^[1-9][\d.]*px$/.test(value))
      .map(({ value }) => Number.parseFloat(value));
    // One or two spacing tokens are particular distances, not a scale.
    this.#spacingSteps = steps.length > 2 ? steps.sort((a, b) => a - b) : SPACING_STEPS;
    this.#ledger = ledger;
  }

  get used(): Translation["tokens"] {
    return [...this.#used.values()];
  }

  color(value: string, place: Place): string | undefined {
    const name = `color.${value.slice(1)}`;
    return this.#exact({ name, category: "color", value, derived: true }, place);
  }

  exactFont(font: Font, place: Place): string | undefined {
    return this.#exact(fontToken(font), place);
  }

  /**
   * The font on the type scale, by its size against the screen's. Body text needs no token, and
   * the target's fields and buttons have their own weight and size, unless they are very large.
   */
  scaledFont(font: Font, screenFont: Font, place: Place, isControl: boolean): string | undefined {
    const { family, size, bold, italic } = font;
    if (!family && !size && !bold && !italic) return undefined;
    const exact = fontToken(font);
    if (this.#match(exact) || PICTORIAL.test(family ?? "")) return this.#exact(exact, place);

    const cause = typeScale(family);
    if (this.#ledger.rejectionOf(cause, { at: place.at })) {
      return this.#use(exact, cause.fingerprint);
    }
    const actual = size ? size / (screenFont.size ?? BODY_SIZE) : 1;
    const ratio = isControl && actual < 1.75 ? 1 : actual;
    const scaled: Font = {
      family: MONOSPACED.test(family ?? "") ? "monospace" : undefined,
      // Legacy body text is small, so a size above it must not grow by the same ratio.
      size: nearestStep(TYPE_STEPS, Math.min(BODY_SIZE * ratio, Math.max(size ?? 0, BODY_SIZE))),
      bold: bold && !isControl,
      italic,
    };
    if (scaled.size === BODY_SIZE && !scaled.family && !scaled.bold && !italic) return undefined;
    return this.#use(fontToken(scaled), cause.fingerprint);
  }

  /** `least` is the smallest distance that looks right at this place on a modern page. */
  spacing(pixels: number, at: Location, least = 0): string {
    const tokenOf = (size: number): Token => ({
      name: `spacing.${size}`,
      category: "spacing",
      value: `${size}px`,
      derived: true,
    });
    const exact = tokenOf(Math.round(pixels));
    const staysExact =
      (pixels >= least && this.#match(exact)) || this.#ledger.rejectionOf(SPACING_SCALE, { at });
    const snapped = tokenOf(nearestStep(this.#spacingSteps, Math.max(pixels, least)));
    return this.#use(staysExact ? exact : snapped, SPACING_SCALE.fingerprint);
  }

  #match({ category, value }: Token): Token | undefined {
    return this.#byValue.get(keyOf(category, value));
  }

  #exact(token: Token, place: Place): string | undefined {
    const cause = derivedToken(token);
    const rejection = this.#match(token) ? undefined : this.#ledger.rejectionOf(cause, place);
    if (!rejection) return this.#use(token, cause.fingerprint);
    const alternative = this.#system.find(({ name }) => name === rejection.alternative);
    if (alternative) this.#used.set(alternative.name, alternative);
    return alternative?.name;
  }

  #use(derived: Token, fingerprint: string): string {
    const token = this.#match(derived) ?? { ...derived, fingerprint };
    this.#used.getOrInsert(token.name, token);
    return token.name;
  }
}
