import {
  flatten,
  isField,
  type LegacyScreen,
  resolveCatalog,
  type Unresolved,
  type Widget,
} from "@screens/model";
import { isEmpty } from "../empty.ts";
import { type Boxed, placedAmong, right, TopIndex } from "../layout/geometry.ts";
import type { TranslationContext } from "../translation.ts";
import { candidatesIn } from "./candidates.ts";
import { type Candidate, hasText, isStandIn, needsLabel } from "./captions.ts";
import { mainFieldIn, soleValueIn } from "./group-captions.ts";

/** The containers that have a field without a label somewhere under them, parents first. */
function aroundUnlabelled(root: Widget): Widget[] {
  const found: Widget[] = [];
  const visit = (widget: Widget): boolean => {
    const place = found.length;
    let holdsOne = false;
    if (widget.children) {
      found.push(widget);
      for (const child of widget.children) holdsOne = visit(child) || holdsOne;
      if (!holdsOne) found.length = place;
    }
    return holdsOne || needsLabel(widget);
  };
  visit(root);
  return found;
}

/** The tree with its catalog text written out, since a colon or a long sentence tells what a text is. */
function worded(root: Widget, catalog: LegacyScreen["catalog"]): Widget {
  const copy = (widget: Widget): Widget => {
    const { text, children } = widget;
    const isCited = text?.includes("{{");
    if (!isCited && !children) return widget;
    return {
      ...widget,
      text: text && isCited ? resolveCatalog(text, (key) => catalog[key]?.text) : text,
      children: children?.map(copy),
    };
  };
  return isEmpty(catalog) ? root : copy(root);
}

/** The labels of one tree. Each label serves one field at a time, and a doubtful field gets none. */
export class Labels {
  readonly unresolved: Unresolved[] = [];
  /** By field id. Null when a person said that it has none. */
  readonly #labels = new Map<string, Widget | null>();
  /** By label id: the id of the field that took it. */
  readonly #takers = new Map<string, string>();
  readonly #described = new Map<string, Widget>();
  /** The ids of the groups that lend their caption to one field of several. */
  readonly #headings = new Set<string>();
  readonly #widgets: Map<string, Widget>;

  constructor(
    root: Widget,
    fixes: TranslationContext["labels"],
    catalog: LegacyScreen["catalog"] = {},
  ) {
    const widgets = flatten(root);
    this.#widgets = new Map(widgets.map((widget) => [widget.id, widget]));
    const containers = aroundUnlabelled(root);
    const links = widgets.flatMap((label) => {
      const field = label.labelFor === undefined ? undefined : this.#widgets.get(label.labelFor);
      return field && needsLabel(field) && hasText(label.text) ? { field, label, cost: 0 } : [];
    });

    this.#applyFixes(fixes, root);
    if (containers.length === 0) return;
    // Markup links are what a browser obeys. A form designer's links are often stale copies.
    this.#assign(links.filter(({ label }) => !label.bounds));
    this.#assign(aroundUnlabelled(worded(root, catalog)).flatMap(candidatesIn));
    for (const link of links) this.#checkLink(link);
    for (const container of containers) this.#findLookups(container);
    for (const container of containers) this.#lendCaption(container);
  }

  of(field: Widget): Widget | undefined {
    return this.#labels.get(field.id) ?? undefined;
  }

  isTaken(label: Widget): boolean {
    return this.#takers.has(label.id);
  }

  /** Whether it has a label, or a person said that it has none. */
  isSettled(field: Widget): boolean {
    return this.#labels.has(field.id);
  }

  /** A page, a check box or a group of several fields goes on showing the words that it lends. */
  isStillShown({ id, role }: Widget): boolean {
    return role === "tab" || isField(role) || this.#headings.has(id);
  }

  /** The field whose looked-up description this one shows. */
  describedBy(display: Widget): Widget | undefined {
    return this.#described.get(display.id);
  }

  #pair(field: Widget, label: Widget): void {
    this.#labels.set(field.id, this.#widgets.get(label.id) ?? label);
    this.#takers.set(label.id, field.id);
  }

  #isFree({ field, label, turns = [] }: Candidate): boolean {
    const taker = this.#takers.get(label.id);
    const isLeft = taker === undefined || turns.some(({ id }) => id === taker);
    return !this.#labels.has(field.id) && isLeft;
  }

  #applyFixes(fixes: TranslationContext["labels"], root: Widget): void {
    for (const [fieldId, labelId] of Object.entries(fixes)) {
      const field = this.#widgets.get(fieldId);
      const label = labelId === null ? null : this.#widgets.get(labelId);
      if (!field || !isField(field.role)) {
        const what = `config.yaml sets the label of ${fieldId}, which is not a field of this screen.`;
        this.unresolved.push({ what, at: root.at });
      } else if (label === null) {
        this.#labels.set(fieldId, null);
      } else if (label && hasText(label.text)) {
        this.#pair(field, label);
      } else {
        const what = `config.yaml labels ${fieldId} with ${labelId}, which is not a caption of this screen.`;
        this.unresolved.push({ what, control: fieldId, at: field.at });
      }
    }
  }

  #assign(candidates: Candidate[]): void {
    for (const candidate of candidates.sort((a, b) => a.cost - b.cost)) {
      if (this.#isFree(candidate)) this.#pair(candidate.field, candidate.label);
    }
  }

  #checkLink(link: Candidate): void {
    const { field, label } = link;
    if (this.#isFree(link)) this.#pair(field, label);
    else if (label.bounds && this.#labels.get(field.id)?.id !== label.id) {
      const what = `The source links the label ${label.id} to ${field.id}, but it stands elsewhere. The spec follows the layout.`;
      this.unresolved.push({ what, control: label.id, at: label.at });
    }
  }

  /** A read-only field that touches its left neighbour, or that one's button, shows its lookup. */
  #findLookups({ children = [] }: Widget): void {
    const placed = placedAmong(children);
    const index = new TopIndex(placed);
    for (const { widget, box } of placed) {
      const isDisplay = widget.role === "textField" && (widget.readOnly || widget.disabled);
      if (!isDisplay || !needsLabel(widget) || this.#labels.has(widget.id)) continue;
      const line = index.between(box.y - 4, box.y + 4);
      const endingAt = (x: number): Boxed | undefined =>
        line.find((other) => other.box.x < x && Math.abs(right(other.box) - x) <= 6);
      const touching = endingAt(box.x);
      const key = (touching?.widget.role === "button" ? endingAt(touching.box.x) : touching)
        ?.widget;
      if (key && isField(key.role) && !key.readOnly) this.#described.set(widget.id, key);
    }
  }

  /** The caption of a group box or a page labels its main field, or the first part of its one value. */
  #lendCaption(group: Widget): void {
    const isLonePage = group.role === "tab" && group.children?.length === 1;
    if ((group.role !== "group" && !isLonePage) || !hasText(group.text)) return;
    if (isStandIn(group.text)) return;
    const [field] = soleValueIn(group, ({ id }) => this.#described.has(id));
    const named = field ?? (group.role === "group" ? mainFieldIn(group) : undefined);
    if (!named || !this.#isFree({ field: named, label: group, cost: 0 })) return;
    this.#pair(named, group);
    if (!field) this.#headings.add(group.id);
  }
}
