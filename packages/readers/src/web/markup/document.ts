// The page as the preview shows it. Only what is listed here gets through: no script, no address,
// nothing that loads or navigates. The frame's sandbox and its policy are the second and third guard.
import { posix } from "node:path";
import { decodeHTML } from "entities/decode";
import { dataAddress } from "../../desktop/pictures.ts";
import { ANY_MARK } from "../printing/marks.ts";
import type { Site } from "../site/site.ts";
import type { Rule } from "../styles/sheets.ts";
import { VOID } from "./modes.ts";
import { type Element, isText, type Node } from "./tree.ts";

const KEPT = new Set(
  `a abbr address article aside b big blockquote br button caption center cite code col colgroup dd del details div dl dt em fieldset
  figcaption figure font footer form h1 h2 h3 h4 h5 h6 header hr i img input ins kbd label legend li main mark nav nobr ol optgroup option p pre
  progress s section select small span strike strong sub summary sup table tbody td textarea tfoot th thead tr tt u ul`.split(
    /\s+/,
  ),
);
const DROPPED =
  /^(script|style|title|meta|link|base|noscript|noframes|template|x-tmpl|svg|xml|param|area|map)$/;
const BOXED = /^(iframe|frame|object|embed|applet|canvas|video|audio|x-custom)$/;
const ATTRIBUTES = new Set(
  `id class align valign width height border cellpadding cellspacing colspan rowspan bgcolor color face size nowrap type value
  placeholder checked selected disabled readonly multiple rows cols alt title dir lang name label bordercolor text`.split(
    /\s+/,
  ),
);
const COLORS = /^(text|\w*color)$/;
const IMAGE_TYPES = new Map(
  Object.entries({
    ".png": "png",
    ".gif": "gif",
    ".jpg": "jpeg",
    ".jpeg": "jpeg",
    ".webp": "webp",
    ".ico": "x-icon",
    ".bmp": "bmp",
    ".svg": "svg+xml",
  }),
);
/** Characters of pictures in one page. Each page holds its own, so that it can be fetched alone. */
const PICTURE_BUDGET = 250_000;

/** Characters that only an icon font draws. They are not words, and the preview loads no font. */
export const ICON_GLYPHS = /[\ue000-\uf8ff]/g;

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

class Printer {
  #budget = PICTURE_BUDGET;

  constructor(
    readonly site: Site,
    readonly page: string,
  ) {}

  #picture(address: string, from: string[]): string | undefined {
    const { marks } = this.site;
    const file = this.site.findFile(marks.plain(address), from);
    const type = IMAGE_TYPES.get(posix.extname(file ?? "").toLowerCase());
    let data = /^data:image\/[\w+.-]+;base64,[\w+/=]+$/.test(address) ? address : undefined;
    let bytes = file && type ? this.site.bytes(file) : undefined;
    // Git changes the line ends of an SVG, and that must not change the screen.
    if (bytes && type === "svg+xml")
      bytes = Buffer.from(bytes.toString("latin1").replace(/^\xef\xbb\xbf|\r/g, ""), "latin1");
    if (bytes && bytes.length < this.#budget) data = dataAddress(`image/${type}`, bytes);
    if (!data || data.length > this.#budget) return undefined;
    this.#budget -= data.length;
    return data;
  }

  css(value: string, from: string[]): string {
    if (/^["']\\[ef][\da-f]{3}["']$/i.test(value)) return '""';
    if (/image-set|expression\(|@import|\\[\da-f]*[\s\w]*\(|\\\w.*\(/i.test(value))
      return "initial";
    return value.replace(/url\(\s*["']?([^"')]*)["']?\s*\)?/gi, (_, address: string) => {
      const data = this.#picture(address, from);
      return data ? `url(${data})` : "none";
    });
  }

  sheet(rules: Rule[]): string {
    const printed = rules.map(({ selector, declarations, media, at }) => {
      const body = declarations
        .filter(
          ([property]) =>
            !/^(-(moz|ms|o)-|[*_]|animation|transition|filter|behavior)/.test(property),
        )
        .map(([property, value]) => `${property}:${this.css(value, [at.file])}`);
      const rule = `${selector}{${body.join(";")}}`;
      return media ? `@media ${media}{${rule}}` : rule;
    });
    return printed.join("").replaceAll("<", "\\3c ");
  }

  #words(text: string, asChips: boolean): string {
    return escaped(text)
      .replace(ICON_GLYPHS, "")
      .replace(ANY_MARK, (_, id?: string) => {
        const mark = this.site.marks.get(id);
        if (mark?.kind === "catalog") return this.#words(wordsOfEntry(mark.text), asChips);
        if (mark?.kind !== "value") return "";
        return asChips ? `<x-value>${escaped(mark.name)}</x-value>` : `‹${escaped(mark.name)}›`;
      });
  }

  #attributes(element: Element, isHidden: boolean): string {
    const { attributes, name, control, at } = element;
    const from = [at.file, this.page];
    const kept = [...attributes]
      // A browser makes some colour of any text, so one that code computes is left out.
      .filter(
        ([key, value]) => ATTRIBUTES.has(key) && !(COLORS.test(key) && value.search(ANY_MARK) >= 0),
      )
      .map(([key, value]) => ` ${key}="${this.#words(value, false)}"`);
    const backdrop = attributes.has("background")
      ? `background-image:url(${attributes.get("background")});`
      : "";
    const style = this.css(backdrop + this.site.marks.plain(attributes.get("style") ?? ""), from);
    const picture =
      name === "img" || attributes.get("type") === "image"
        ? this.#picture(attributes.get("src") ?? "", from)
        : undefined;
    if (style) kept.push(` style="${escaped(style)}"`);
    if (picture) kept.push(` src="${picture}"`);
    if (name === "a" && attributes.has("href")) kept.push(' href="#"');
    if (control) kept.push(` data-control="${escaped(control)}"`);
    if (isHidden) kept.push(" data-hidden");
    return kept.join("");
  }

  node(node: Node, inHidden = false, isPlain = false): string {
    if (isText(node)) {
      if (isPlain) return inHidden ? "" : this.#words(node.text, false);
      const words = this.#words(node.text, true);
      const isMarked = /\S/.test(node.text) && (node.control !== undefined || inHidden);
      return isMarked
        ? `<x-text${node.control ? ` data-control="${escaped(node.control)}"` : ""}${inHidden ? " data-hidden" : ""}>${words}</x-text>`
        : words;
    }
    const { name, children, attributes } = node;
    if (DROPPED.test(name)) return "";
    const isHidden = inHidden || node.hidden === true;
    if (BOXED.test(name))
      return `<x-box${this.#attributes(node, isHidden)}>${escaped(attributes.get("data-legacy-class") ?? name)} ${this.#words(attributes.get("src") ?? "", false)}</x-box>`;
    const isKept = KEPT.has(name);
    const content = children
      .map((child) =>
        this.node(
          child,
          !isKept && isHidden,
          (isPlain && !isKept) || name === "option" || name === "textarea",
        ),
      )
      .join("");
    return isKept
      ? `<${name}${this.#attributes(node, isHidden)}>${VOID.has(name) ? "" : `${content}</${name}>`}`
      : content;
  }

  body(root: Element, body: Element | undefined): string {
    return `<body${body ? this.#attributes(body, false) : ""}>${this.node(root)}</body>`;
  }
}

/** A catalog entry's own tags are formatting, and not text. */
export function wordsOfEntry(text: string): string {
  return decodeHTML(
    text.replace(/<(br|\/?p)\b[^<>]*>/gi, " ").replace(/<\/?[a-z][^<>]*>/gi, ""),
  ).replace(/\s+/g, " ");
}

/** A `style` element and a `body`. The preview supplies the rest. */
export function documentOf(
  root: Element,
  body: Element | undefined,
  rules: Rule[],
  site: Site,
  page: string,
): string {
  const printer = new Printer(site, page);
  const content = printer.body(root, body).replace(/(?<![ \t])[ \t]*\n\s*/g, "\n");
  return `<style>${printer.sheet(rules)}</style>${content}`;
}
