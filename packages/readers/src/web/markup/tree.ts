// Builds the tree of a page from sloppy HTML, closing what a browser would close.
import type { Location } from "@screens/model";
import { decodeHTML, decodeHTMLAttribute } from "entities/decode";
import { Tokenizer } from "htmlparser2";
import { isPast, refusePast } from "../../source/limits.ts";
import { lineFinder } from "../../source/lines.ts";
import type { Marks } from "../printing/marks.ts";
import { type Context, flattenBranches, type Region } from "./branches.ts";
import { VOID } from "./modes.ts";

interface Placed {
  at: Location;
  context: Context | undefined;
  /** The id of the widget that was made of it. */
  control?: string | undefined;
}

export interface TextNode extends Placed {
  name: "#text";
  text: string;
}

export interface Element extends Placed {
  name: string;
  attributes: Map<string, string>;
  children: Node[];
  parent: Element | undefined;
  /** The form that a field belongs to, which in sloppy markup need not enclose it. */
  form?: Element | undefined;
  /** Set on the `#region` elements that stand for a branch, a loop or an include. */
  region?: Region;
  hidden?: boolean;
}

export type Node = TextNode | Element;

const ONLY_MARKS = /^[\s\d\ufdd0\ufdd1]*$/;
const CELLS = ["td", "th"];
const BARRIERS = new Set(["table", ...CELLS]);
const BLOCKS =
  /^(div|p|ul|ol|dl|table|form|fieldset|h[1-6]|hr|pre|blockquote|center|section|nav|header|footer)$/;
/** An element closes the open ones named first, looking no further than those named second. */
const IMPLIED = new Map<string, [string[], string[]]>(
  Object.entries({
    td: [CELLS, ["table", "tr"]],
    th: [CELLS, ["table", "tr"]],
    tr: [["tr", ...CELLS], ["table"]],
    tbody: [["thead", "tbody"], ["table"]],
    li: [["li"], ["ul", "ol", ...CELLS]],
    dt: [["dt", "dd"], ["dl"]],
    dd: [["dt", "dd"], ["dl"]],
    option: [["option"], ["select"]],
    a: [["a"], CELLS],
    select: [["select"], CELLS],
    input: [["select"], CELLS],
  }),
);

export function isText(node: Node): node is TextNode {
  return node.name === "#text";
}

export function elementsIn(root: Element, found: Element[] = []): Element[] {
  for (const child of root.children) {
    if (isText(child)) continue;
    found.push(child);
    elementsIn(child, found);
  }
  return found;
}

function common(left: Context | undefined, right: Context | undefined): Context | undefined {
  let [first, second] = [left, right];
  while (first && second && first !== second) {
    if (first.depth >= second.depth) first = first.outer;
    else second = second.outer;
  }
  return first === second ? first : undefined;
}

function isBlank(node: Node): boolean {
  return isText(node) && !/\S/.test(node.text);
}

/** An element is in a region only if all of its content is. */
function settle(element: Element): void {
  for (const child of element.children) {
    if (!isText(child)) settle(child);
    if (!isBlank(child)) element.context = common(element.context, child.context);
  }
}

/** Wraps each run of children that share a region in an element of its own. */
function wrapRegions(parent: Element): void {
  const depth = (parent.context?.depth ?? 0) + 1;
  const children: Node[] = [];
  let wrapper: Element | undefined;
  for (const child of parent.children) {
    let { context } = child;
    while (context && context.depth > depth) context = context.outer;
    if (isBlank(child)) (wrapper?.children ?? children).push(child);
    else if (context?.depth !== depth) {
      wrapper = undefined;
      children.push(child);
    } else {
      if (wrapper?.context !== context) {
        const { region } = context;
        wrapper = {
          name: "#region",
          attributes: new Map(),
          children: [],
          parent,
          at: child.at,
          context,
          region,
          hidden: region.kind === "branch" && region.hidden,
        };
        children.push(wrapper);
      }
      wrapper.children.push(child);
    }
  }
  parent.children = children;
  for (const child of children) if (!isText(child)) wrapRegions(child);
}

export function parsePage(markup: string, marks: Marks, file: string): Element {
  const flat = flattenBranches(markup, marks, file);
  const { stretches } = flat;
  const text = flat.text.replace(
    /<script([^<>]*type=["']text\/(?:x-|template|html)[^<>]*>.*?<\/)script/gis,
    "<x-tmpl$1x-tmpl",
  );
  const lineOf = lineFinder(text);
  const root: Element = {
    name: "#page",
    attributes: new Map(),
    children: [],
    parent: undefined,
    at: { file, line: 1 },
    context: undefined,
  };
  const open = [root];
  let [index, count, attribute, value] = [0, 0, "", ""];
  let [element, form]: (Element | undefined)[] = [];

  const placeAt = (offset: number): Placed => {
    while ((stretches[index + 1]?.offset ?? Infinity) <= offset) index++;
    const { place, context } = stretches[index] ?? {};
    const lines = place?.counts ? Math.max(lineOf(offset) - lineOf(place.offset), 0) : 0;
    return { at: place ? { file: place.at.file, line: place.at.line + lines } : root.at, context };
  };
  const close = (names: string[], within: (name: string) => boolean, all = false): void => {
    for (let at = open.length - 1; at > 0; at--) {
      const name = open[at]?.name ?? "";
      if (names.includes(name)) open.length = at;
      if (names.includes(name) ? !all : within(name)) return;
    }
  };
  const finishTag = (isClosed: boolean): void => {
    if (!element) return;
    refusePast("elements", ++count);
    const { name } = element;
    const [closes, limits = []] = IMPLIED.get(name) ?? [];
    if (closes) close(closes, (each) => limits.includes(each), true);
    if (BLOCKS.test(name) && open.at(-1)?.name === "p") open.pop();
    if (name === "body") close(["head"], () => false);
    // A table that starts between the rows of another ends that one.
    if (name === "table" && /^(table|tbody|tr)$/.test(open.at(-1)?.name ?? ""))
      close(["table"], () => false);
    element.parent = open.at(-1);
    element.parent?.children.push(element);
    element.form = form;
    if (name === "form") form = element;
    if (
      !VOID.has(name) &&
      !(isClosed && name !== "form" && name !== "textarea") &&
      !isPast("nesting", open.length, file)
    )
      open.push(element);
  };
  const ignore = (): void => undefined;
  const tokenizer = new Tokenizer(
    { decodeEntities: false },
    {
      ontext(start, end) {
        for (let from = start; from < end;) {
          placeAt(from);
          const isRaw = /^(script|style)$/.test(open.at(-1)?.name ?? "");
          const to = isRaw ? end : Math.min(end, stretches[index + 1]?.offset ?? end);
          // A value in the head prints links and scripts, and nothing to see.
          const isInHead =
            open.slice(0, 3).some(({ name }) => name === "head") &&
            !/^(title|script|style)$/.test(open.at(-1)?.name ?? "");
          const piece = isInHead
            ? text.slice(from, to).replace(ONLY_MARKS, "")
            : text.slice(from, to);
          const placed = placeAt(isRaw ? from : from + Math.max(piece.search(/\S/), 0));
          open
            .at(-1)
            ?.children.push({ name: "#text", text: isRaw ? piece : decodeHTML(piece), ...placed });
          from = to;
        }
      },
      onopentagname(start, end) {
        element = {
          name: text.slice(start, end).toLowerCase(),
          attributes: new Map(),
          children: [],
          parent: undefined,
          ...placeAt(start),
        };
      },
      onattribname(start, end) {
        [attribute, value] = [text.slice(start, end).toLowerCase(), ""];
      },
      onattribdata(start, end) {
        value += text.slice(start, end);
      },
      onattribend() {
        if (!element?.attributes.has(attribute))
          element?.attributes.set(attribute, decodeHTMLAttribute(value));
      },
      onopentagend: () => finishTag(false),
      onselfclosingtag: () => finishTag(true),
      onclosetag(start, end) {
        const name = text.slice(start, end).toLowerCase();
        if (name === "form") form = undefined;
        const isTabular = /^(t[rdh]|tbody|thead|tfoot)$/.test(name);
        if (name !== "body" && name !== "html")
          close(
            [name],
            (each) => name !== "table" && (isTabular ? each === "table" : BARRIERS.has(each)),
          );
      },
      onattribentity: ignore,
      ontextentity: ignore,
      oncdata: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onprocessinginstruction: ignore,
      onend: ignore,
    },
  );
  tokenizer.write(text);
  tokenizer.end();
  settle(root);
  wrapRegions(root);
  return root;
}
