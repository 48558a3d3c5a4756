// XAML's notation inside attributes: `{Binding Total, StringFormat='Sum: {0}'}`.
import type { XmlElement } from "../source/xml.ts";

export interface Extension {
  /** Without its prefix. */
  name: string;
  /** By name. The first that has none is under the empty name. */
  values: Map<string, string>;
}

export function localName(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}

/** Splits at the commas that are outside quotes and braces. */
function piecesOf(text: string): string[] {
  const pieces = [""];
  let depth = 0;
  let quoted = false;
  for (const [mark] of text.matchAll(/\\.|[^]/g)) {
    if (mark === "'") quoted = !quoted;
    else if (!quoted) depth += mark === "{" ? 1 : mark === "}" ? -1 : 0;
    if (mark === "," && depth === 0 && !quoted) pieces.push("");
    else pieces[pieces.length - 1] += mark.at(-1) ?? "";
  }
  return pieces;
}

/** Undefined for plain text. A value may itself be an extension, and is left as it is written. */
export function extensionIn(value: string): Extension | undefined {
  const [, name, rest = ""] = /^\{\s*([\w:.]+)(?![\w:.])([^]*)\}\s*$/.exec(value) ?? [];
  if (!name) return undefined;
  const values = new Map<string, string>();
  for (const piece of piecesOf(rest)) {
    const [, key = "", given = ""] = /^\s*(?:([\w:.]+)\s*=)?([^]*)$/.exec(piece) ?? [];
    values.getOrInsert(key, given.trim().replace(/^'([^]*)'$/, "$1"));
  }
  return { name: localName(name).replace(/Extension$/, ""), values };
}

/** `<Binding Path="Total"/>` says what `{Binding Total}` says. */
export function extensionOf(value: string | XmlElement | undefined): Extension | undefined {
  if (typeof value !== "object") return extensionIn(value ?? "");
  const name = localName(value.name).replace(/Extension$/, "");
  return /^(Binding|Static(Resource)?|DynamicResource)$/.test(name)
    ? { name, values: new Map(value.attributes) }
    : undefined;
}

export function argumentOf({ values }: Extension): string {
  return (
    values.get("") ||
    (values.get("Path") ??
      values.get("ResourceKey") ??
      values.get("Member") ??
      values.get("Key") ??
      "")
  );
}

/** `{}` lets a text start with a brace. */
export function unescaped(text: string): string {
  return text.startsWith("{}") ? text.slice(2) : text;
}

/** An element that sets a property of its parent, as `<Button.ToolTip>` does. */
export function isProperty({ name }: XmlElement): boolean {
  return name.includes(".");
}

export function propertyElement(element: XmlElement, name: string): XmlElement | undefined {
  return element.children.find((child) => child.name.endsWith(`.${name}`));
}
