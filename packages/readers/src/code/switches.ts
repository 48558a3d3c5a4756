// When code shows a widget, enables it, or turns to a page.
import type { Widget } from "@screens/model";
import { combined, conditionsOf, negated, whenAll } from "./conditions.ts";
import type { CodeUnit } from "./syntax/tree.ts";
import type { Change } from "./widget-changes.ts";

const PROPERTIES = ["visibleWhen", "enabledWhen", "selectedWhen"] as const;
type Property = (typeof PROPERTIES)[number];

interface Switching {
  on: string[];
  off: string[];
  unit: CodeUnit;
}

const MAX_REASONS = 4;

function anyOf(reasons: string[], unit: CodeUnit): string | undefined {
  const distinct = [...new Set(reasons)];
  return combined(
    distinct.length > MAX_REASONS ? [...distinct.slice(0, MAX_REASONS), "..."] : distinct,
    "or",
    unit,
  );
}

export class Switches {
  readonly #switching: Record<Property, Map<Widget, Switching>> = {
    visibleWhen: new Map(),
    enabledWhen: new Map(),
    selectedWhen: new Map(),
  };

  add(
    property: Property,
    widget: Widget,
    { site, routine, value, occasion }: Change,
    inverted = false,
  ): void {
    const { unit } = routine;
    const switching = this.#switching[property].get(widget) ?? { on: [], off: [], unit };
    this.#switching[property].set(widget, switching);
    const given = value ? unit.quote(value) : "true";
    const word = value?.kind === "name" ? value.name : given;
    const constant = /^(true|false|YES|NO)$/i.test(word);
    const worked = inverted ? negated(given, unit) : given;
    const conditions = [...conditionsOf(site, unit), ...(constant ? [] : [worked])];
    const after = occasion.startsUp ? undefined : `after ${occasion.handler}`;
    // A page stays once it is turned to, so what counts is the event.
    const when =
      property === "selectedWhen"
        ? whenAll([`after ${occasion.handler}`, ...conditions], unit)
        : (whenAll(conditions, unit) ?? after);
    const on = !constant || /^(true|YES)$/i.test(word) !== inverted;
    if (when) (on ? switching.on : switching.off).push(when);
    else widget[property === "visibleWhen" ? "hidden" : "disabled"] = on ? undefined : true;
    // A value that is worked out says both when it is on and when it is off.
    if (!constant) switching.off.length = 0;
  }

  finish(): void {
    for (const property of PROPERTIES) {
      for (const [widget, { on, off, unit }] of this.#switching[property]) {
        const startsOff = property === "visibleWhen" ? widget.hidden : widget.disabled;
        // A reader may already know of other ways to a page.
        if (property === "selectedWhen" && widget.selectedWhen) on.push(widget.selectedWhen);
        const stopped = anyOf(off, unit);
        const when = startsOff || !stopped ? anyOf(on, unit) : negated(stopped, unit);
        if (when) widget[property] = when;
      }
    }
  }
}
