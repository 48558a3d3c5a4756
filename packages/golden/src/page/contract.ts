// What a modernized screen must show, and whether a page's accessibility tree has it.
import {
  type ContractItem,
  resolveCatalog,
  type Spec,
  type SpecNode,
  treeOf,
} from "@screens/model";

export interface Accessible {
  role: string;
  name: string;
}

/** A `title` may also be the document's. */
export type Term = ContractItem & { title?: boolean };

const FIELD_ROLES =
  /^(textbox|searchbox|combobox|listbox|checkbox|switch|radio|radiogroup|slider|spinbutton|Date|DateTime|InputTime|ColorWell)$/;
const ACTION_ROLES = /^(button|link|tab|menuitem\w*|DisclosureTriangle)$/;
const PLACEHOLDER = /\{\{[^{}]+\}\}/;

function ownTerms(node: SpecNode): [ContractItem["kind"], string | undefined][] {
  switch (node.component) {
    case "FormField":
      return node.input === "radio" && node.options
        ? [
            ["text", node.label],
            ...node.options.map(({ label }): ["field", string] => ["field", label]),
          ]
        : [[node.read_only || node.input === "file" ? "text" : "field", node.label]];
    case "Button":
    case "Link":
    case "MenuItem":
      return [["action", node.label]];
    case "Tab":
      return [["action", node.title]];
    case "DataTable":
      return (node.columns ?? []).map(({ title }) => ["text", title]);
    case "Header":
    case "Section":
      return [["text", node.title]];
    case "Text":
      return [["text", node.text]];
    default:
      return [];
  }
}

/** Each text, field and action that shows without a condition, a click or a row of data. */
export function contractOf(spec: Spec, sharedSpec: (name: string) => Spec | undefined): Term[] {
  const terms: Term[] = [];
  const visitSpec = (owner: Spec | undefined, within: readonly string[]): void => {
    const catalog = new Map(Object.entries(owner?.["spec.i18n"] ?? {}));
    const visit = (node: SpecNode, isOpen = true): void => {
      const { component, part, children = [] } = node;
      if (node.visible_when || node.repeat || node.variant === "context") return;
      if (part && !within.includes(part)) visitSpec(sharedSpec(part), [...within, part]);
      for (const [kind, written] of node.text_changes ? [] : ownTerms(node)) {
        const text = resolveCatalog(written ?? "", (key) => catalog.get(key));
        const legacyOrigin = node.legacy_origin ?? null;
        if (text.split(PLACEHOLDER).some((piece) => /[\p{L}\p{N}]/u.test(piece)))
          terms.push({ kind, text, legacyOrigin, title: component === "Header" });
      }
      if (!isOpen || component === "MenuItem" || component === "DataTable") return;
      if (component === "Tabs" && node.variant === "pages") return;
      children.forEach((child, at) => visit(child, component !== "Tabs" || at === 0));
    };
    const root = owner && treeOf(owner);
    if (root) visit(root);
  };
  visitSpec(spec, []);
  return terms;
}

/** Words and marks with one space around each, so that markup between them does not count. */
function spaced(text: string): string {
  return ` ${(text.normalize().match(/[\p{L}\p{N}\p{M}]+|\S/gu) ?? []).join("  ")} `;
}

function withoutLabelMarks(text: string): string {
  return text.replace(/^[\s*]+|[\s:*]+$/g, "");
}

/** How often all the fixed pieces of a text occur. CSS may have put them in capitals. */
function occurrences(text: string, within: string): number {
  const pieces = text.split(PLACEHOLDER);
  const counts = pieces.map((piece, at) => {
    if (piece.trim() === "") return Infinity;
    const opened = at > 0 ? spaced(piece).trimStart() : spaced(piece);
    const wanted = at < pieces.length - 1 ? opened.trimEnd() : opened;
    const forms = [...new Set([wanted, wanted.toUpperCase()])];
    return forms.reduce((sum, form) => sum + within.split(form).length - 1, 0);
  });
  return Math.min(...counts);
}

function isNamed({ name }: Accessible, label: string): boolean {
  const [wanted, found] = [withoutLabelMarks(label), spaced(withoutLabelMarks(name))];
  if (PLACEHOLDER.test(wanted)) return occurrences(wanted, found) > 0;
  return found === spaced(wanted) || found === spaced(wanted).toUpperCase();
}

/** The terms that the page does not meet. One node of the page meets one term. */
export function breaches(terms: readonly Term[], tree: readonly Accessible[]): ContractItem[] {
  const texts = tree.filter(({ role }) => role === "StaticText").map(({ name }) => name);
  const [pageText, pageTitle] = [spaced(texts.join(" ")), spaced(tree[0]?.name ?? "")];
  const fields = tree.filter(({ role }) => FIELD_ROLES.test(role));
  const actions = tree.filter(({ role }) => ACTION_ROLES.test(role));
  const take = (nodes: Accessible[], fits: (node: Accessible) => boolean): boolean => {
    const at = nodes.findIndex(fits);
    return at >= 0 && nodes.splice(at, 1).length > 0;
  };
  const used = new Map<string, number>();
  const takeText = (text: string): boolean => {
    const count = (used.get(text) ?? 0) + 1;
    used.set(text, count);
    return occurrences(text, pageText) >= count;
  };
  const isMet = ({ kind, text, title }: Term): boolean => {
    if (title) return occurrences(text, pageTitle + pageText) > 0;
    if (kind === "text") return takeText(text);
    if (take(kind === "field" ? fields : actions, (node) => isNamed(node, text))) {
      // A link's words do not also stand for a heading that says the same.
      if (kind === "action" && !takeText(text)) used.set(text, (used.get(text) ?? 1) - 1);
      return true;
    }
    // A label may stand beside a field that it is not tied to.
    return (
      kind === "field" && takeText(withoutLabelMarks(text)) && take(fields, ({ name }) => !name)
    );
  };
  const actionsFirst = terms.toSorted(
    (left, right) => Number(right.kind === "action") - Number(left.kind === "action"),
  );
  const unmet = new Set(actionsFirst.filter((term) => !isMet(term)));
  return terms
    .filter((term) => unmet.has(term))
    .map(({ kind, text, legacyOrigin }) => ({ kind, text, legacyOrigin }));
}
