import { kebabCase } from "@screens/model";

const SYNONYMS = {
  click: "Execute Executed Tap LinkClicked",
  "double-click": "DblClick MouseDoubleClick",
  change:
    "Switch TextChanged CheckedChanged ValueChanged SelectedIndexChanged SelectionChanged SelectedValueChanged",
  enter: "GotFocus",
  exit: "LostFocus Leave",
  load: "Loaded",
};
const TRIGGERS = new Map(
  Object.entries(SYNONYMS).flatMap(([trigger, events]) =>
    events.split(" ").map((event) => [event.toLowerCase(), trigger]),
  ),
);

/** One name for the events that frameworks call differently. */
export function triggerOf(event: string): string {
  return TRIGGERS.get(event.toLowerCase()) ?? kebabCase(event);
}
