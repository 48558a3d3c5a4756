// What an element's attributes do: its address, and the code of its events.
import type { Widget } from "@screens/model";
import type { Element } from "../markup/tree.ts";
import { handlerEffects } from "../script/browser.ts";
import { decidedAround, type Findings } from "./findings.ts";

const TRIGGERS = /^(?:on|data-on-)(click|dblclick|change|submit|blur|keyup)$/;
/** The name in `return check(this)`, or a name alone. */
const CALLED_NAME = /^(?:javascript:|\s|return\b)*([\w$.]+)\s*(?:\(|$)/i;

export function readAddress(
  element: Element,
  widget: Widget | undefined,
  findings: Findings,
): void {
  const { attributes, name, at } = element;
  const address = attributes.get(
    name === "a" ? "href" : name.endsWith("frame") ? "src" : "formaction",
  );
  if (address && widget) findings.lead(address, at, { control: widget.id });
  if (name !== "meta" || !/refresh/i.test(attributes.get("http-equiv") ?? "")) return;
  const next = /url\s*=\s*(.+)/i.exec(attributes.get("content") ?? "")?.[1];
  if (next)
    findings.lead(next, at, { kind: "replace", when: findings.when(decidedAround(element)) });
}

export function readHandlers(
  element: Element,
  widget: Widget | undefined,
  findings: Findings,
): void {
  const { site, page } = findings;
  const control = widget?.id;
  for (const [key, code] of element.attributes) {
    const trigger =
      key === "href" && /^javascript:/i.test(code) ? "click" : TRIGGERS.exec(key)?.[1];
    if (!trigger) continue;
    const effects = key.startsWith("data-")
      ? []
      : handlerEffects(code, element, site, page.language);
    for (const effect of effects) findings.apply(effect, control);
    const handler = CALLED_NAME.exec(site.marks.plain(code))?.[1];
    if (handler && handler !== "void" && control && effects.length === 0)
      findings.found.events.push({ control, trigger, handler, at: element.at });
  }
}
