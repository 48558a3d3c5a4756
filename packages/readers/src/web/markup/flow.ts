// Lays a page's elements out as widgets: lines of inline content, stacked in blocks.
import { flatten, type Style, type Widget } from "@screens/model";
import { severityIn } from "../printing/conventions.ts";
import { type Controls, conditionOf, loopOf, UNSEEN } from "./controls.ts";
import { ATOMS, floatedRuns, GRID_COLUMN, INLINE, isInline } from "./lines.ts";
import { COLUMN, lendCaption, ROW, sized, spansIn, unwrapped } from "./rows.ts";
import { dataTableOf } from "./tables.ts";
import { type Element, isText, type Node, type TextNode } from "./tree.ts";

const MESSAGE_CLASS =
  /(^|[\s_-])(err(or)?s?|alert|success|warning|notice|message|msg|flash)|Error|Success|Warning/;
function holds(element: Element, names: RegExp): boolean {
  return element.children.some(
    (child) => !isText(child) && (names.test(child.name) || holds(child, names)),
  );
}

export class Flow {
  /** The panels that stand for an include, with its file. */
  readonly parts = new Map<Widget, string>();
  /** The elements that look like a message, with what was made of them. */
  readonly notices: { element: Element; widgets: Widget[] }[] = [];

  readonly dataRows = new Set<Element>();

  constructor(readonly controls: Controls) {}

  #panel(node: Node, children: Widget[], layout: Widget["layout"], legacyClass = "div"): Widget {
    const first = children[0]?.id ?? "";
    return {
      id: this.controls.idFor(
        { ...node, name: "#text", text: "" },
        layout === ROW ? "row" : "box",
        first,
      ),
      role: "panel",
      legacyClass,
      at: node.at,
      layout,
      children,
    };
  }

  /** One widget for a column of them. */
  boxed(node: Node, widgets: Widget[]): Widget[] {
    return widgets.length > 1 ? [this.#panel(node, widgets, COLUMN)] : widgets;
  }

  row(node: Node, widgets: Widget[]): Widget[] {
    const children = widgets.flatMap(unwrapped);
    return children.length > 1 ? [this.#panel(node, children, ROW, "line")] : children;
  }

  /** The content of an element, from top to bottom. */
  content(parent: Element, nodes = parent.children): Widget[] {
    const lines: Widget[] = [];
    let line: Widget[] = [];
    let run: TextNode[] = [];
    let styles: (Style | undefined)[] = [];
    const endRun = (): void => {
      const words = run.map(({ text }) => text).join("");
      const text = this.controls.wording.write(words);
      const first = run.find((node) => /\S/.test(node.text));
      const before = line.at(-1);
      // A colon or a star after a label's element is part of the label.
      if (text && before?.role === "label" && before.text && /^[:*\s]+$/.test(text)) {
        before.text += /^\s/.test(words) ? ` ${text}` : text;
      } else if (text && first && !/^[|·•»›-]$/.test(text)) {
        const id = this.controls.idFor(first, "text", words);
        for (const node of run) node.control = id;
        line.push({
          id,
          role: "label",
          legacyClass: "text",
          at: first.at,
          text,
          style: styles.every((each) => each === styles[0]) ? styles[0] : undefined,
        });
      }
      [run, styles] = [[], []];
    };
    const endLine = (): void => {
      endRun();
      lines.push(...this.row(line[0] ? { ...parent, at: line[0].at } : parent, line));
      line = [];
    };
    const visit = (node: Node, style: Style | undefined): void => {
      if (isText(node)) {
        run.push(node);
        if (/\S/.test(node.text)) styles.push(style);
      } else if (node.name === "br") endLine();
      else if (this.#isFormatting(node)) {
        const own = this.controls.cascade.styleOf(node);
        const inner = own ? { ...style, ...own, font: { ...style?.font, ...own.font } } : style;
        for (const child of node.children) visit(child, inner);
      } else if (!UNSEEN.test(node.name)) {
        const inline = isInline(node);
        if (inline) endRun();
        else endLine();
        const widgets = this.widgetsOf(node);
        if (inline && widgets.length === 1) line.push(...widgets);
        else for (const widget of widgets) (inline ? line : lines).push(widget);
      }
    };
    for (const member of floatedRuns(nodes, this.controls.cascade)) {
      if (Array.isArray(member)) {
        endLine();
        const cells = member.flatMap((cell) => this.boxed(cell, this.widgetsOf(cell)));
        // Unlike the cells of a table, each float keeps its words to itself.
        if (cells.length < 2) lines.push(...cells);
        else lines.push(this.#panel(member[0] ?? parent, sized(cells), ROW));
      } else visit(member, undefined);
    }
    endLine();
    return lines;
  }

  /** It only styles the words inside it, which run on with those around. */
  #isFormatting(element: Element): boolean {
    const { name, attributes } = element;
    if (!INLINE.test(name) || name === "label" || (name === "a" && attributes.has("href")))
      return false;
    const isOwn = ["id", "onclick", "role", "aria-label", "aria-live"].some((key) =>
      attributes.has(key),
    );
    return !isOwn && !this.#isHidden(element) && !MESSAGE_CLASS.test(attributes.get("class") ?? "");
  }

  #isHidden(element: Element): boolean {
    const { attributes, name } = element;
    element.hidden ??=
      attributes.has("hidden") ||
      /^(template|x-tmpl)$/.test(name) ||
      this.controls.cascade.placementOf(element).display.startsWith("none") ||
      /(^|\s)(modal|hide|hidden|d-none)(\s|$)/.test(attributes.get("class") ?? "");
    return element.hidden;
  }

  widgetsOf(element: Element): Widget[] {
    this.#isHidden(element);
    const { region, context } = element;
    if (region?.kind === "part" && !hasPart(context?.outer))
      return this.#part(element, region.file);
    const widgets = this.#own(element) ?? this.#container(element);
    // Words that only a failed check of the input shows are a message, whatever they look like.
    if (region?.kind === "branch" && region.hidden && region.condition.checks?.length)
      this.notices.push({ element, widgets });
    const marker = `${element.attributes.get("class") ?? ""} ${element.attributes.get("role") ?? ""}`;
    if (MESSAGE_CLASS.test(marker) && (severityIn(marker) || element.context))
      this.notices.push({ element, widgets });
    return widgets;
  }

  #part(element: Element, file: string): Widget[] {
    const { id, children } = this.controls.inPart(file, () => this.content(element));
    if (children.length === 0) return [];
    const panel: Widget = {
      id,
      role: "panel",
      legacyClass: "include",
      at: element.at,
      layout: COLUMN,
      children,
    };
    this.parts.set(panel, file);
    return [panel];
  }

  /** In a table of data the cells share the width, as its columns do. */
  #cells(row: Element): Widget[] {
    const cells = row.children.flatMap((cell) => {
      if (isText(cell)) return [];
      const [widget] = this.boxed(cell, this.widgetsOf(cell));
      // An empty cell keeps the later ones under their titles.
      const kept =
        widget ?? (/^t[dh]$/.test(cell.name) ? this.#panel(cell, [], COLUMN, "td") : undefined);
      return kept ? Object.assign(kept, { grow: 1 }) : [];
    });
    while (cells.at(-1)?.children?.length === 0) cells.pop();
    return cells.length > 1 ? [this.#panel(row, cells, ROW, "tr")] : cells;
  }

  #own(element: Element): Widget[] | undefined {
    const { controls } = this;
    const { name, attributes } = element;
    const holdsControls = (): boolean =>
      holds(element, /^(input|select|textarea|button|table|ul|a)$/);
    if (/^(input|select|textarea|img)$/.test(name))
      return [name === "img" ? controls.image(element) : controls.field(element)].flatMap(
        (each) => each ?? [],
      );
    if (this.dataRows.has(element)) return this.#cells(element);
    if (name === "hr") return [controls.make(element, "separator")];
    if (name === "canvas" || name === "progress") return [controls.make(element, name)];
    if (name === "button") return [controls.captioned(element, "button")];
    if (ATOMS.test(name))
      return [controls.make(element, "custom", { dataSource: controls.attribute(element, "src") })];
    if (name === "a" && (attributes.has("href") || attributes.has("onclick")) && !holdsControls()) {
      const link = controls.captioned(
        element,
        /btn|button/i.test(`${attributes.get("class")} ${attributes.get("role")}`)
          ? "button"
          : "link",
      );
      return link.text || link.image ? [link] : [];
    }
    const isHeading =
      /^(h[1-6]|caption|legend)$/.test(name) ||
      (/(page|panel|box)[-_]?(heading|title)/i.test(attributes.get("class") ?? "") &&
        !holds(element, /^(h\d|div|img)$/));
    if ((isHeading || name === "label") && !holdsControls()) {
      const caption = controls.captioned(element, isHeading ? "heading" : "label", {
        labelFor: controls.attribute(element, "for"),
      });
      // A server label with no text is filled by code.
      return caption.text || (attributes.has("data-legacy-class") && attributes.has("id"))
        ? [caption]
        : [];
    }
    return name === "table" ? dataTableOf(element, this) : undefined;
  }

  #container(element: Element): Widget[] {
    const { controls } = this;
    const { name, attributes, region } = element;
    const legend =
      name === "fieldset"
        ? element.children.find(
            (child): child is Element =>
              child.name === "legend" && !isText(child) && !holds(child, /^(input|a|select)$/),
          )
        : undefined;
    const spans = /(^|\s)(row|row-fluid)(\s|$)/.test(attributes.get("class") ?? "")
      ? spansIn(element)
      : [];
    const isGridRow = spans.length > 1 && spans.reduce((sum, span) => sum + span) <= 12;
    const isAcross =
      name === "tr" ||
      isGridRow ||
      (name === "ul" &&
        /nav(bar)?(-nav|-tabs|-pills)|breadcrumb|inline|pagination/.test(
          attributes.get("class") ?? "",
        )) ||
      /^(inline-)?flex/.test(region ? "" : controls.cascade.placementOf(element).display);
    let children = this.content(
      element,
      element.children.filter((child) => child !== legend),
    );
    const isCell = /^t[dh]$/.test(name) || GRID_COLUMN.test(attributes.get("class") ?? "");
    if (isCell) children = this.boxed(element, children);
    else if (isAcross || isAmongCells(element))
      children = this.row(element, sized(children, isGridRow ? spans : undefined));
    if (name === "label") lendCaption(children.flatMap(flatten));
    if (name === "form")
      return children.length > 0
        ? [controls.make(element, "form", { layout: COLUMN, children })]
        : [];
    if (legend)
      return [
        controls.make(element, "group", {
          text: controls.wording.write(controls.textIn(legend)),
          layout: COLUMN,
          children,
        }),
      ];
    if (children.length === 0) return [];

    const own = {
      visibleWhen: conditionOf(element),
      repeat: loopOf(element),
      hidden: element.hidden || undefined,
    };
    const style = region || name === "body" ? undefined : controls.cascade.styleOf(element);
    // The paint of a cell or a row around a few words goes with the table that is no longer there.
    if (style && /^t[rdh]$/.test(name) && children.length === 1) style.background = undefined;
    const [only] = children;

    const isAccessible = [...attributes.keys()].some((key) => /^(aria-|role$|onclick$)/.test(key));
    const says = Object.values(own).some(Boolean);
    if (
      only &&
      children.length === 1 &&
      !style?.background &&
      !isAccessible &&
      !this.parts.has(only) &&
      !(own.repeat && only.repeat)
    ) {
      const visibleWhen =
        own.visibleWhen && only.visibleWhen
          ? `${own.visibleWhen}; ${only.visibleWhen}`
          : (own.visibleWhen ?? only.visibleWhen);
      if (says)
        Object.assign(only, {
          visibleWhen,
          repeat: own.repeat ?? only.repeat,
          hidden: own.hidden ?? only.hidden,
          legacyClass: only.legacyClass === "line" ? "div" : only.legacyClass,
        });
      if (style && only.role === "label")
        only.style = { ...style, background: undefined, padding: undefined, ...only.style };
      if (attributes.has("id") && only.role === "label") controls.made.set(only, element);
      return children;
    }
    if (!says && !isAccessible && !style?.background) {
      for (const child of style ? children.flatMap(unwrapped) : [])
        if (child.role === "label")
          child.style = { color: style?.color, font: style?.font, ...child.style };
      return children;
    }
    return [controls.make(element, "panel", { ...own, style, layout: COLUMN, children }, only?.id)];
  }
}

/** Whether it is a branch or a loop, at any depth, that holds the cells of a row. */
function isAmongCells({ region, parent }: Element): boolean {
  return (
    region !== undefined && parent !== undefined && (parent.name === "tr" || isAmongCells(parent))
  );
}

function hasPart(context: Element["context"]): boolean {
  return context !== undefined && (context.region.kind === "part" || hasPart(context.outer));
}
