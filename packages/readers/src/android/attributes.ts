import type { Insets } from "@screens/model";
import { decimalIn } from "../source/numbers.ts";
import type { XmlElement } from "../source/xml.ts";
import { type Resources, referenceIn } from "./resources.ts";

const SHIPPED_NAMESPACE = /^http:\/\/schemas\.android\.com\/apk\/res/;
const MAX_THEME_HOPS = 4;

/** An element's attributes by their local names, over those of its style. `tools:` never ships. */
export class Attributes {
  readonly #values: Map<string, string>;

  constructor(
    readonly element: XmlElement,
    readonly file: string,
    readonly resources: Resources,
    readonly theme: ReadonlyMap<string, string> = new Map(),
  ) {
    const style = referenceIn(element.attribute("style") ?? "");
    this.#values = new Map(style?.type === "style" ? resources.style(style.name, file) : []);
    for (const [qualified, value] of element.attributes) {
      const [prefix = "", name] = qualified.split(":");
      const address = element.namespace(prefix);
      if (
        name &&
        (address ? SHIPPED_NAMESPACE.test(address) : prefix === "android" || prefix === "app")
      )
        this.#values.set(name, value);
    }
  }

  /** The first of these that is set. */
  get(...names: string[]): string | undefined {
    let value = names.map((name) => this.#values.get(name)).find((found) => found !== undefined);
    for (let hops = 0; value?.startsWith("?") && hops < MAX_THEME_HOPS; hops++)
      value = this.theme.get(referenceIn(value)?.name ?? "");
    return value === "@null" ? undefined : value;
  }

  has(name: string): boolean {
    return this.#values.has(name);
  }

  resolved(...names: string[]): string | undefined {
    const value = this.get(...names);
    return value && this.resources.resolve(value, this.file)?.text.trim();
  }

  /** The name in a reference such as `@+id/save`. */
  name(...names: string[]): string | undefined {
    return referenceIn(this.get(...names) ?? "")?.name;
  }

  is(name: string, value = "true"): boolean {
    return this.get(name) === value;
  }

  /** A number, or a dimension in dp. */
  number(...names: string[]): number | undefined {
    const value = decimalIn(this.resolved(...names) ?? "");
    return Number.isFinite(value) ? value : undefined;
  }

  /** Android writes the opacity first, and CSS last. */
  color(...names: string[]): string | undefined {
    const digits = /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i
      .exec(this.resolved(...names) ?? "")?.[1]
      ?.toLowerCase();
    const full =
      digits && (digits.length <= 4 ? digits.replace(/./g, "$&$&") : digits).padStart(8, "f");
    if (!full || full.startsWith("00")) return undefined;
    return `#${full.slice(2)}${full.startsWith("ff") ? "" : full.slice(0, 2)}`;
  }

  insets(stem: string): Insets | undefined {
    const side = (...suffixes: string[]): number =>
      this.number(...[...suffixes, ""].map((suffix) => stem + suffix)) ?? 0;
    const insets: Insets = [
      side("Top", "Vertical"),
      side("End", "Right", "Horizontal"),
      side("Bottom", "Vertical"),
      side("Start", "Left", "Horizontal"),
    ];
    return insets.some((inset) => inset !== 0) ? insets : undefined;
  }

  fills(dimension: "width" | "height"): boolean {
    return /^(match|fill)_parent$/.test(this.get(`layout_${dimension}`) ?? "");
  }
}
