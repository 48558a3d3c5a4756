// What a page's forms send, and where to.
import type { Widget } from "@screens/model";
import type { Element } from "../markup/tree.ts";
import type { Findings } from "./findings.ts";

const NEVER_DEFAULT = /cancel|delete|logout/i;

/** By form: the buttons that submit it. */
export function submitButtons(widgets: Map<Element, Widget>): Map<Element | undefined, Widget[]> {
  const buttons = new Map<Element | undefined, Widget[]>();
  for (const [{ name, attributes, form }, widget] of widgets) {
    const type = attributes.get("type") ?? (name === "button" ? "submit" : "");
    const leaves = /location|history/.test(attributes.get("onclick") ?? "");
    if (/^(submit|image)$/i.test(type) && !leaves && widget.role === "button")
      buttons.getOrInsert(form, []).push(widget);
  }
  return buttons;
}

export function readForm(form: Element, buttons: Widget[], findings: Findings): void {
  const { attributes, at, control } = form;
  const { file } = findings.page;
  const isServer = attributes.has("runat");
  const fields = [...new Set(findings.fieldsOf(form))];
  // In a form that spans the layout, the default button is the page's own.
  const main = buttons.find(
    (button) => !NEVER_DEFAULT.test(button.id) && (button.at.file === file || !isServer),
  );
  if (main) main.intent = "accept";
  if (fields.length === 0 && buttons.length === 0) return;
  const action = attributes.get("action") ?? "";
  const url = /[\w?]/.test(findings.site.marks.plain(action)) ? findings.write(action) : undefined;
  // A form with no address and no button of its own is only a holder for a script's fields.
  if (url || isServer || attributes.has("method") || main) {
    findings.found.requests.push({
      method: isServer || /post/i.test(attributes.get("method") ?? "") ? "POST" : "GET",
      url: url ?? file.replace(/.*\//, ""),
      encoding: attributes.get("enctype"),
      fields,
      control,
      at,
    });
  }
  if (url) findings.lead(action, at, { kind: "replace", control, handler: "submit" });
}
