import { flatten, isField, type Role, type SpecNode, type Widget } from "@screens/model";
import { isEmpty } from "../empty.ts";
import { DROPPED_SHAPE, DROPPED_SPLITTER, MERGED_PANELS } from "../deviations/causes.ts";
import { hasText, isWords, nameInPlaceholder } from "../labels/captions.ts";
import type { Labels } from "../labels/labels.ts";
import { wholeIdOf } from "../labels/spread-labels.ts";
import { arrange } from "../layout/arrange.ts";
import { isTall, LINE } from "../layout/geometry.ts";
import { isHolder } from "../layout/regroup.ts";
import type { Ruler } from "../layout/ruler.ts";
import { childWidths, knownWidth, USUAL_WIDTH } from "../layout/tracks.ts";
import type { Styles } from "../tokens/styles.ts";
import type { Draft } from "./draft.ts";
import { nameOf, nodeOf, sharedNode, textChangesOf } from "./node.ts";
import { rowOfCells, rowsIn } from "./table-rows.ts";

/** The least padding of a coloured section. */
const INSET = 12;
/** Their children come in a list, and not in rows. */
const LISTING: ReadonlySet<Role> = new Set(["tabs", "menuBar", "contextMenu", "menuItem"]);
const STRIPS: ReadonlySet<Role> = new Set(["toolbar", "statusBar", "button", "link"]);
const STRETCHING: ReadonlySet<Role> = new Set([
  "tabs",
  "grid",
  "list",
  "tree",
  "textArea",
  "listBox",
  "canvas",
  "custom",
]);
/** All that a node can say and still be only a box. */
const BOX_KEYS = new Set(["component", "variant", "control", "legacy_origin", "inherited_from"]);

const AS_TEXT = {
  component: "Text",
  input: undefined,
  value: undefined,
  read_only: undefined,
} as const;

/** Old toolkits had no label that wraps, so instructions were put in a locked memo. */
function isNotice({ role, readOnly, disabled, value, text, binding, style }: Widget): boolean {
  const isProse =
    /^(\s*\S+\s){4}/.test(value ?? "") && !/mono|courier/i.test(style?.font?.family ?? "");
  return role === "textArea" && Boolean(readOnly || disabled) && isProse && !text && !binding;
}

function isBareBox(node: SpecNode): boolean {
  return Object.entries(node).every(([key, value]) => BOX_KEYS.has(key) || isEmpty(value));
}

function stretches({ role, dock, anchors = [], grow }: Widget, { layout }: Widget): boolean {
  const growsDown = Boolean(grow) && layout?.kind === "stack" && layout.direction === "column";
  const isAnchored = anchors.includes("top") && anchors.includes("bottom");
  return STRETCHING.has(role) && (dock === "fill" || isAnchored || growsDown);
}

/** Takes away the rows and columns that we made, leaving the controls in reading order. */
function ungrouped(nodes: SpecNode[]): SpecNode[] {
  return nodes.flatMap((node) =>
    node.control === undefined ? ungrouped(node.children ?? []) : { ...node, span: undefined },
  );
}

/** Lays one tree of widgets out again, in rows of twelve columns. */
export class Modernizer {
  /** They belong to no row, so the page lists them last. */
  readonly contextMenus: SpecNode[] = [];
  readonly #draft: Draft;
  readonly #styles: Styles;
  readonly #labels: Labels;
  readonly #ruler: Ruler;
  /** By row: the table of data that it is in. */
  readonly #tables = new Map<Widget, Widget>();

  constructor(draft: Draft, styles: Styles, labels: Labels, ruler: Ruler) {
    this.#draft = draft;
    this.#styles = styles;
    this.#labels = labels;
    this.#ruler = ruler;
  }

  /** `width` is about what the container had in the legacy. */
  contentOf(container: Widget, width = knownWidth(container) ?? USUAL_WIDTH): SpecNode[] {
    if (!container.children?.length) return [];
    if (container.role === "grid")
      for (const row of rowsIn(container)) this.#tables.set(row, container);
    const widths = childWidths(container, width);
    const blocks = container.children
      .map((widget, at) => ({ widget, nodes: this.#nodesOf(widget, container, widths[at]) }))
      .filter(({ nodes }) => nodes.length > 0);
    if (blocks.length === 0) return [];
    if (LISTING.has(container.role)) return blocks.flatMap(({ nodes }) => nodes);
    const table = this.#tables.get(container);
    if (table) return [rowOfCells(blocks, table)];
    const menus = blocks.filter(({ widget }) => widget.role === "menuBar");
    const rest = blocks.filter(({ widget }) => widget.role !== "menuBar");
    const content = [
      ...menus.flatMap(({ nodes }) => nodes),
      ...arrange(container, rest, width, { labels: this.#labels, ruler: this.#ruler }),
    ];
    return STRIPS.has(container.role) ? ungrouped(content) : content;
  }

  #nodesOf(widget: Widget, parent: Widget, width: number | undefined): SpecNode[] {
    const shared = sharedNode(widget, this.#draft);
    if (shared) return [shared];
    const isLent = this.#labels.isTaken(widget);
    const showsMore = widget.children?.length || widget.label || widget.value || widget.placeholder;
    if (isLent && isWords(widget) && !showsMore) return [];

    const node = nodeOf(widget, parent, this.#draft);
    if (isLent && widget.role === "group" && !this.#labels.isStillShown(widget))
      Object.assign(node, { title: undefined, variant: "plain" });
    if (this.#isDropped(widget, parent, node)) return [];
    const children = this.contentOf(widget, width);
    if (this.#isMerged(widget, node, children)) return children;
    if (this.#onlyRepeatsTitle(widget, node, children)) return children[0]?.children ?? [];

    const label = this.#labels.of(widget);
    node.style = this.#styles.modernized(widget, label);
    if (node.component === "Section" && node.style?.background) {
      node.style.padding = this.#draft.tokens.spacing(
        widget.style?.padding?.[3] || INSET,
        widget.at,
        INSET,
      );
    }
    node.grow = stretches(widget, parent) || children.some(({ grow }) => grow);
    node.children = children;
    if (isField(widget.role)) this.#completeField(node, widget, parent);
    if (isNotice(widget) && !node.label) {
      return [
        { ...node, ...AS_TEXT, text: node.value, style: { ...node.style, background: undefined } },
      ];
    }
    if (widget.role === "form") {
      node.submit_event = this.#draft.wiring.submitEvent(widget, flatten(widget));
    }
    if (widget.role === "contextMenu") {
      this.contextMenus.push(node);
      return [];
    }
    if (node.component !== "Section" || widget.children?.length) return [node];
    if (widget.role === "panel" && hasText(node.title)) {
      return [{ ...node, component: "Text", title: undefined, text: node.title }];
    }
    const isRule = widget.role === "bevel" && !node.title && isLine(widget);
    return [isRule ? { ...node, component: "Divider", variant: undefined } : node];
  }

  /** Decoration that has no words and no code. */
  #isDropped(widget: Widget, parent: Widget, node: SpecNode): boolean {
    const { role, bounds, children, dock } = widget;
    if (children?.length) return false;
    // A large empty panel is where code puts another form or a drawing.
    const isHost = !bounds || dock === "fill" || (isTall(bounds) && bounds.width > 4 * LINE);
    const isShape =
      (role === "bevel" && !isLine(widget)) ||
      (role === "panel" && !isHost) ||
      (node.variant === "vertical" && role === "separator" && !STRIPS.has(parent.role));
    const cause = role === "splitter" ? DROPPED_SPLITTER : isShape ? DROPPED_SHAPE : undefined;
    if (!cause || !isBareBox({ ...node, visible_when: undefined })) return false;
    return !this.#draft.ledger.rejectionOf(cause, widget);
  }

  /** A wrapper that adds nothing to what it holds. */
  #isMerged(widget: Widget, node: SpecNode, content: SpecNode[]): boolean {
    if (node.component !== "Section" || !widget.children?.length || !isBareBox(node)) return false;
    if (isHolder(widget)) return true;
    const isPainted = this.#styles.background(widget) !== undefined;
    const framesOne = ungrouped(content).length < 2 && content[0]?.component !== "Text";
    // The paint of a panel drawn closely around one control is only that control's face.
    const addsNothing = isPainted
      ? framesOne && isSnug(widget) && !this.#styles.isDark(widget)
      : framesOne || node.variant === "plain";
    return addsNothing && !this.#draft.ledger.rejectionOf(MERGED_PANELS, widget);
  }

  /** A tab control whose one page has the window's own caption, and that no code answers to. */
  #onlyRepeatsTitle(tabs: Widget, node: SpecNode, [page, other]: SpecNode[]): boolean {
    const [tab] = tabs.children ?? [];
    if (tabs.role !== "tabs" || !tab || page?.component !== "Tab" || other) return false;
    const { title, checked: _checked, children: _children, grow: _grow, ...rest } = page;
    if (!title || title.trim() !== this.#draft.screen.title?.trim()) return false;
    if (!isBareBox(node) || !isBareBox(rest) || this.#labels.isTaken(tab)) return false;
    return [tabs, tab].every((each) => !this.#draft.ledger.rejectionOf(MERGED_PANELS, each));
  }

  #completeField(node: SpecNode, field: Widget, parent: Widget): void {
    const described = this.#labels.describedBy(field);
    node.describes = described && nameOf(described, parent, this.#draft);
    const label = this.#labels.of(field);
    if (!label) {
      const { catalog } = this.#draft.screen;
      if (!node.label && !this.#labels.isSettled(field) && nameInPlaceholder(field, catalog))
        Object.assign(node, { label: field.placeholder, label_hidden: true });
      return;
    }
    // A person may pair a field that has a caption of its own. Both texts stay.
    node.text ??= node.label;
    node.label = label.text;
    node.label_control = wholeIdOf(label);
    node.label_hidden = this.#labels.isStillShown(label);
    if (label.role === "group" || node.label_hidden) return;
    node.access_key ??= label.accessKey;
    node.hint = [...new Set([node.hint, label.hint])].filter(hasText).join("\n");
    node.text_changes = [...textChangesOf(field), ...textChangesOf(label)];
    node.accessibility = { ...label.accessibility, ...field.accessibility };
    for (const [trigger, handler] of Object.entries(this.#draft.wiring.handlers(label.id))) {
      node.events = { ...node.events, [`label_${trigger}`]: handler };
    }
  }
}

function isSnug({ bounds, children = [] }: Widget): boolean {
  return children.some((child) => (child.bounds?.width ?? 0) + 2 * LINE >= (bounds?.width ?? 0));
}

function isLine({ bounds }: Widget): boolean {
  return bounds !== undefined && bounds.height <= 10 && bounds.width > 4 * LINE;
}
