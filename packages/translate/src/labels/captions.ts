// Which controls lack a label, and which words could be one.
import {
  isWorded,
  isField,
  type LegacyScreen,
  resolveCatalog,
  type Role,
  type Widget,
} from "@screens/model";

/** A pairing that could hold. */
export interface Candidate {
  field: Widget;
  label: Widget;
  /** The fields that show by turns in one place. A label serves them all. */
  turns?: Widget[] | undefined;
  /** Lower is likelier. */
  cost: number;
}

/** What a pairing costs that holds only where no likelier one does. */
export const LAST_RESORT = 40;

const LONGEST_LABEL = 60;
const CAPTION_ROLES: ReadonlySet<Role> = new Set(["label", "panel", "heading"]);
const TICKED_ROLES: ReadonlySet<Role> = new Set(["checkBox", "radio", "switch"]);
const VALUE = /\{\{(?!i18n\.)[^{}]+\}\}/g;
/** "Name: (a long remark)", or a catalog key whose text is not known. */
const BRIEF_AT_ANY_LENGTH = /^[^.]{1,40}: \(|^\{\{i18n[^{}]+\}\}$/;

/** Symbols of measure, as in "298 K" and "0 W/m2.K". */
const UNIT =
  /^[([]?(°\s?[CF]?|K|[kcm]?[mgsW]|px|pt|dpi|fps|rpm|EUR|USD|GBP|h|sec|[KMG]i?B|\w{1,2}\/[\w.]{1,5})[)\]]?$/;
/** What a sample value or a hint at a format has, and a name has not. */
const SAMPLE = /[\d@/\\_*#{]|\.\p{L}|^(e\.?g|ex)\b|\b(\p{L})\2{2}|^[^\p{L}]/iu;
/** What a designer writes on a new label, and filler. */
const STAND_IN = /^(label\d+$|static$|lorem ipsum|(\w+) \2 \2\b)/i;
const LONGEST_NAME = 30;

export function hasText(text: string | undefined): text is string {
  return text !== undefined && text.trim() !== "";
}

export function isTicked({ role }: Widget): boolean {
  return TICKED_ROLES.has(role);
}

/** A field's own label, or the caption of a check box or radio group. */
export function ownLabel(field: Widget): string | undefined {
  if (hasText(field.label)) return field.label;
  const isCaptioned = isTicked(field) || field.role === "radioGroup";
  return isCaptioned && hasText(field.text) ? field.text : undefined;
}

export function needsLabel(widget: Widget): boolean {
  return isField(widget.role) && widget.input !== "hidden" && ownLabel(widget) === undefined;
}

/** Whether its role is one whose text may be all there is to it. */
export function isWords({ role }: Widget): boolean {
  return CAPTION_ROLES.has(role);
}

export function isStandIn(text: string): boolean {
  return STAND_IN.test(text);
}

/** Words, and not a value or the control's own name, which a designer leaves as a stand-in. */
export function isCaption(widget: Widget): boolean {
  const { id, text, binding, children } = widget;
  if (!isWords(widget) || children?.length || binding) return false;
  if (!text || (text === id && /.[A-Z\d]/.test(id)) || isStandIn(text)) return false;
  return isWorded(text);
}

export function holdsValue({ text = "" }: Widget): boolean {
  return text.search(VALUE) >= 0;
}

function isBrief(text: string): boolean {
  return (
    text.length <= LONGEST_LABEL ||
    text.replace(VALUE, "0").length <= LONGEST_LABEL ||
    BRIEF_AT_ANY_LENGTH.test(text)
  );
}

/** "Rows {{first}} to {{last}}" tells how things stand, and names nothing. */
function isReport(text: string): boolean {
  return text.includes("{{") && (text.split("(", 1)[0]?.match(VALUE)?.length ?? 0) > 1;
}

/** A paragraph labels a field only if it leads up to it. */
export function canLabel(widget: Widget): boolean {
  const { text = "", role } = widget;
  return (
    isCaption(widget) && ((role !== "heading" && isBrief(text) && !isReport(text)) || leadsUp(text))
  );
}

/** Without a colon, a heading labels a field only where that field is all that it heads. */
export function isHeading(widget: Widget): boolean {
  const { text = "", role } = widget;
  return role === "heading" && !leadsUp(text) && isCaption(widget) && isBrief(text);
}

/** It ends in a colon or a question mark. */
export function leadsUp(text = ""): boolean {
  return /[:：?][\s*]*$/.test(text);
}

export function endsInColon(text = ""): boolean {
  return /[:：][\s*]*$/.test(text);
}

export function isUnit({ text = "" }: Widget): boolean {
  return UNIT.test(text.trim());
}

/** A value that follows a box to tick is that box's caption, as in a list made from data. */
export function isValueText(widget: Widget): boolean {
  return widget.role === "label" && !widget.children?.length && holdsValue(widget);
}

/** Phones and newer pages name a field inside its box, until something is typed there. */
export function nameInPlaceholder(
  { role, placeholder = "" }: Widget,
  catalog: LegacyScreen["catalog"],
): boolean {
  if (role !== "textField" && role !== "textArea") return false;
  const words = resolveCatalog(placeholder, (key) => catalog[key]?.text).trim();
  return words !== "" && words.length <= LONGEST_NAME && !SAMPLE.test(words);
}

/** A word or two, and not a remark. */
export function isName(widget: Widget): boolean {
  return canLabel(widget) && !widget.hidden && /^\p{Lu}\S*( \S+)?$/u.test(widget.text ?? "");
}
