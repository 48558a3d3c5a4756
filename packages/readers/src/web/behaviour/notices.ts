// Messages that are part of the markup: words in an alert box, or that only a failed check shows.
import { flatten, isWorded, isField } from "@screens/model";
import type { Flow } from "../markup/flow.ts";
import { severityIn } from "../printing/conventions.ts";
import { decidedAround, type Findings } from "./findings.ts";

/** More than this is a part of the page, and not a message. */
const MOST_WIDGETS = 8;

export function readNotices(notices: Flow["notices"], findings: Findings): void {
  const said = new Set(findings.found.messages.map(({ text }) => text));
  for (const { element, widgets } of notices) {
    const { region, context, hidden, attributes } = element;
    const fails =
      region?.kind === "branch" &&
      region.condition.checks?.some(
        ({ field, failsWhen = region.holds }) =>
          failsWhen === region.holds && findings.widget(field),
      );
    if ((region && !fails) || !(context || hidden)) continue;
    const all = widgets.flatMap(flatten);
    if (all.length > MOST_WIDGETS || all.some(({ role }) => isField(role))) continue;
    const severity = severityIn(attributes.get("class") ?? "") ?? (fails ? "error" : "info");
    for (const { text = "", role, at } of all) {
      if (role === "label" && !said.has(text) && isWorded(text))
        findings.say({ text, severity, at }, decidedAround(element));
    }
  }
}
