// What a page does: its links, posts, messages and checks, from its markup, its code and its scripts.
import type { Page } from "../inventory.ts";
import type { Flow } from "../markup/flow.ts";
import type { Element } from "../markup/tree.ts";
import type { Routes } from "../routes.ts";
import { scriptEffects } from "../script/browser.ts";
import { readAddress, readHandlers } from "./attributes.ts";
import { type Behaviour, Findings } from "./findings.ts";
import { readForm, submitButtons } from "./forms.ts";
import { readNotices } from "./notices.ts";

/** `sources` are the files that it was found in. */
export function readBehaviour(
  page: Page,
  elements: Element[],
  { controls, notices }: Flow,
  routes: Routes,
): { behaviour: Behaviour; sources: Set<string> } {
  const findings = new Findings(page, elements, controls, routes);
  const widgets = new Map(controls.made.entries().map(([widget, element]) => [element, widget]));
  const buttons = submitButtons(widgets);
  for (const element of elements) {
    if (element.name === "form") readForm(element, buttons.get(element) ?? [], findings);
    readAddress(element, widgets.get(element), findings);
    readHandlers(element, widgets.get(element), findings);
  }
  for (const effect of page.effects) findings.apply(effect);
  const isShared = (file: string): boolean => routes.isLoadedBySeveral(file);
  for (const effect of scriptEffects(elements, page.file, findings.site, page.language, isShared))
    findings.apply(effect);
  readNotices(notices, findings);
  return { behaviour: withoutRepeats(findings.found), sources: findings.sources };
}

function distinct<Item>(items: Item[], identity: (item: Item) => unknown[]): Item[] {
  const seen = new Set<string>();
  return items.filter((item) => seen.size < seen.add(identity(item).join("\n")).size);
}

function withoutRepeats(found: Behaviour): Behaviour {
  const { events, transitions, messages, validations, requests, animations, unresolved } = found;
  return {
    events: distinct(events, ({ control, trigger, handler }) => [control, trigger, handler]),
    transitions: distinct(transitions, ({ to, control, when }) => [to, control, when]),
    messages: distinct(messages, ({ text, at }) => [text, at.file, at.line]),
    validations: distinct(validations, ({ field, rule, message }) => [field, rule, message]),
    requests: distinct(requests, ({ method, url, fields }) => [method, url, ...fields]),
    animations: distinct(animations, ({ control, property }) => [control, property]),
    unresolved: distinct(unresolved, ({ what }) => [what]),
  };
}
