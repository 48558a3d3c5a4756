// Which rules of a page's stylesheets apply to it, and what they give each element.
import { type Animation, type Font, type Style, type Variant } from "@screens/model";
import { formatHex, parse as parseColor } from "culori";
import { unlessEmpty } from "../../desktop/compact.ts";
import { perSource } from "../../source/source.ts";
import { type Element, isText } from "../markup/tree.ts";
import type { Site } from "../site/site.ts";
import { type Compound, parseDeclarations, parseSheet, type Rule } from "./sheets.ts";

const sheetsOf = perSource(() => new Map<string, Rule[]>());
const PIXELS = new Map(Object.entries({ px: 1, pt: 4 / 3, em: 16, rem: 16, "%": 0.16 }));
const FONT_TAG_SIZES = [10, 13, 16, 18, 24, 32, 48];
const MOST_CHANGES = 20;
const WIDE_SCREEN = /^(?!.*(max-|print)).*(min-width|screen|all)/;
const PLACING = ["display", "float", "clear", "width"] as const;

/** What says where an element goes. A property that is not declared is empty. */
export type Placement = Record<(typeof PLACING)[number], string>;

const UNPLACED: Placement = { display: "", float: "", clear: "", width: "" };

function namesOf({ attributes }: Element): string[] {
  const classes = attributes.get("class")?.match(/\S+/g) ?? [];
  const id = attributes.get("id");
  return [...classes.map((name) => `.${name}`), ...(id ? [`#${id}`] : [])];
}

function pixels(value: string | undefined): number | undefined {
  const [, number, unit = "px"] = /^([\d.]+)(px|pt|r?em|%)?/.exec(value ?? "") ?? [];
  return number === undefined ? undefined : Math.round(Number(number) * (PIXELS.get(unit) ?? 1));
}

function colorIn(value: string | undefined): string | undefined {
  if (!value || value.includes("gradient")) return undefined;
  const words = value.replace(/url\([^)]*\)/g, "").match(/\w+\([^)]*\)|#?\w+/g) ?? [];
  const color = words
    .map((word) => (/^\d{1,5}$/.test(word) ? undefined : parseColor(word.toLowerCase())))
    .find(Boolean);
  return color && (color.alpha ?? 1) > 0.5 ? formatHex(color) : undefined;
}

function fontOf(declared: Map<string, string>): Font | undefined {
  const [, size, family] =
    /(?<![\d.])([\d.]+(?:px|pt|r?em|%))(?:\/\S+)?\s+(.+)/.exec(declared.get("font") ?? "") ?? [];
  const font = {
    family:
      (declared.get("font-family") ?? family)
        ?.split(",")[0]
        ?.replace(/["']|!important/g, "")
        .trim()
        .replace(/^(inherit|.*[\ufdd0(].*)$/, "") || undefined,
    size: pixels(declared.get("font-size") ?? size) || undefined,
    bold:
      /bold|[6-9]00\b/.test(declared.get("font-weight") ?? declared.get("font") ?? "") || undefined,
    italic: declared.get("font-style") === "italic" || undefined,
  };
  return Object.values(font).some(Boolean) ? font : undefined;
}

/** `combine?a.css+b.css` links several. */
function eachSheet(element: Element): Element[] {
  const query = element.name === "link" ? element.attributes.get("href")?.split("?")[1] : undefined;
  const sheets = query?.match(/(?<![\w./-])[\w./-]+\.css/g) ?? [];
  return [
    element,
    ...sheets.map((href) => ({
      ...element,
      attributes: new Map([...element.attributes, ["href", href]]),
    })),
  ];
}

export class Cascade {
  /** The rules whose every name is on the page, in order. */
  readonly rules: Rule[];
  readonly files: string[] = [];
  readonly #byKey: Map<string, Rule[]>;
  readonly #names = new Map<Element, string[]>();
  readonly #matched = new Map<Element, Rule[]>();
  readonly #placements = new Map<Element, Placement>();

  constructor(elements: Element[], site: Site, page: string) {
    const present = new Set(["html", "body", "tbody"]);
    for (const element of elements) {
      this.#names.set(element, namesOf(element));
      for (const name of [element.name, ...(this.#names.get(element) ?? [])]) present.add(name);
    }
    const cache = sheetsOf(site.source);
    const links = elements.filter(({ name }) => name === "link" || name === "style");
    const sheets = links.flatMap(eachSheet).map(({ name, attributes, children, at }) => {
      const isLinked =
        name === "link" &&
        /stylesheet/i.test(attributes.get("rel") ?? "") &&
        attributes.get("media") !== "print";
      const file = isLinked
        ? site.findFile(site.marks.plain(attributes.get("href") ?? ""), [at.file, page])
        : undefined;
      const inline =
        name === "style"
          ? children
              .filter(isText)
              .map(({ text }) => site.marks.plain(text))
              .join("")
          : "";
      if ((!file || !/\.css$/i.test(file) || this.files.includes(file)) && !inline) return [];
      if (file) this.files.push(file);
      const key = file ?? `${at.file}:${at.line}:${inline}`;
      return cache.getOrInsertComputed(key, () =>
        file ? parseSheet(site.text(file), { file, line: 1 }, site) : parseSheet(inline, at, site),
      );
    });
    const isOnPage = (name: string): boolean => present.has(name);
    this.rules = sheets.flatMap((rules) => rules.filter(({ needs }) => needs.every(isOnPage)));
    this.#byKey = Map.groupBy(
      this.rules.filter(({ isPartial }) => !isPartial),
      ({ compounds }) => compounds.at(-1)?.names[0] ?? compounds.at(-1)?.tag ?? "",
    );
  }

  #fits({ tag, names }: Compound, element: Element): boolean {
    return (
      (!tag || tag === element.name) &&
      names.every((name) => this.#names.get(element)?.includes(name))
    );
  }

  #matches(compounds: Compound[], element: Element): boolean {
    let current: Element | undefined = element;
    for (let index = compounds.length - 1; index >= 0; index--) {
      const compound = compounds[index];
      const isFixed = index === compounds.length - 1 || compounds[index + 1]?.isChild;
      while (current && compound && !isFixed && !this.#fits(compound, current))
        current = current.parent;
      if (!current || !compound || !this.#fits(compound, current)) return false;
      current = current.parent;
    }
    return true;
  }

  #rulesOf(element: Element): Rule[] {
    return this.#matched.getOrInsertComputed(element, () =>
      [element.name, ...(this.#names.get(element) ?? [])]
        .flatMap((key) => this.#byKey.get(key) ?? [])
        .filter(({ compounds }) => this.#matches(compounds, element))
        .sort(
          (left, right) => left.specificity - right.specificity || left.at.line - right.at.line,
        ),
    );
  }

  #declared(element: Element, applies: (rule: Rule) => boolean): Map<string, string> {
    const declared = new Map<string, string>();
    for (const rule of this.#rulesOf(element)) {
      if (applies(rule))
        for (const [property, value] of rule.declarations) declared.set(property, value);
    }
    const inline = element.attributes.get("style");
    if (inline)
      for (const [property, value] of parseDeclarations(inline)) declared.set(property, value);
    return declared;
  }

  #isPlain(element: Element): boolean {
    return this.#rulesOf(element).length === 0 && !element.attributes.has("style");
  }

  /** On a wide screen. */
  placementOf(element: Element): Placement {
    if (this.#isPlain(element)) return UNPLACED;
    return this.#placements.getOrInsertComputed(element, () => {
      const declared = this.#declared(element, ({ media }) => !media || WIDE_SCREEN.test(media));
      const [display = "", float = "", clear = "", width = ""] = PLACING.map((name) =>
        declared.get(name),
      );
      return { display, float, clear, width };
    });
  }

  /** What the application's own styles give it. A library's look is the target theme's to replace. */
  styleOf(element: Element): Style | undefined {
    const declared = this.#declared(element, ({ media, isLibrary }) => !media && !isLibrary);
    const { attributes, name } = element;
    if (name === "font" && attributes.has("face"))
      declared.set("font-family", attributes.get("face") ?? "");
    const tagSize =
      name === "font"
        ? FONT_TAG_SIZES[Number(/^\d$/.exec(attributes.get("size") ?? "")?.[0]) - 1]
        : undefined;
    if (tagSize) declared.set("font-size", `${tagSize}px`);
    if (name === "b" || name === "strong") declared.set("font-weight", "bold");
    if (declared.size === 0 && !attributes.has("color") && !attributes.has("bgcolor"))
      return undefined;
    const padding = pixels(declared.get("padding"));
    return unlessEmpty<Style>({
      color: colorIn(declared.get("color") ?? attributes.get("color")),
      background: colorIn(
        declared.get("background-color") ?? declared.get("background") ?? attributes.get("bgcolor"),
      ),
      font: fontOf(declared),
      padding: padding ? [padding, padding, padding, padding] : undefined,
    });
  }

  /** One for each media query of the application's own that changes this page (EC-08). */
  variants(): Variant[] {
    const conditional = this.rules.filter(
      ({ media, isLibrary }) => media && !isLibrary && !/^(screen|all)$/.test(media),
    );
    return [...Map.groupBy(conditional, ({ media = "" }) => media)].flatMap(([when, rules]) => {
      const changes = rules.map(
        ({ selector, declarations }) =>
          `${selector} { ${declarations.map((each) => each.join(": ")).join("; ")} }`,
      );
      const more =
        changes.length > MOST_CHANGES ? [`and ${changes.length - MOST_CHANGES} more rules`] : [];
      return rules[0]
        ? {
            name: when.match(/[a-z\d]+/gi)?.join("-") ?? when,
            when: `@media ${when}`,
            at: rules[0].at,
            changes: [...changes.slice(0, MOST_CHANGES), ...more],
          }
        : [];
    });
  }

  /** EC-09. */
  animations(elements: Element[]): Animation[] {
    const owners = new Map<Rule, string | undefined>();
    for (const element of elements)
      for (const rule of this.#matched.get(element) ?? [])
        owners.set(rule, owners.get(rule) ?? element.control);
    return this.rules
      .filter(({ isLibrary }) => !isLibrary)
      .flatMap((rule) =>
        rule.declarations
          .filter(
            ([property, value]) =>
              /^(transition|animation)$/.test(property) && !value.startsWith("none"),
          )
          .flatMap(([, list]) =>
            list.split(/,(?![^(]*\))/).map((value): Animation => {
              const [durationMs, delayMs] = [...value.matchAll(/(?<![\d.])([\d.]+)(ms|s)\b/g)].map(
                ([, number, unit]) => Math.round(Number(number) * (unit === "s" ? 1000 : 1)),
              );
              const easing =
                /\b(ease[\w-]*|linear|step[\w-]*(\([^)]*\))?|cubic-bezier\([^)]*\))/.exec(
                  value,
                )?.[0];
              const property =
                /(?<![\w.])[a-z][\w-]*/i.exec(value.replace(easing ?? "", ""))?.[0] ?? "all";
              return {
                control: owners.get(rule),
                property,
                durationMs,
                delayMs,
                easing,
                trigger: rule.selector,
                at: rule.at,
              };
            }),
          ),
      );
  }
}
