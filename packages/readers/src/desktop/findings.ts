import type { Animation, LegacyScreen, Location, Unresolved, Widget } from "@screens/model";
import { refusePast } from "../source/limits.ts";

interface Component {
  id: string;
  at: Location;
}

/** What is found beside the widgets while a design is read. */
export class Findings {
  readonly assets = new Map<string, string>();
  readonly excluded: LegacyScreen["excluded"] = [];
  readonly unresolved: Unresolved[] = [];
  readonly animations: Animation[] = [];
  readonly sources = new Set<string>();
  /** The widgets that code reaches by a name in lower case: its own, its action's or its field's. */
  readonly widgetsByName = new Map<string, Widget[]>();

  #controls = 0;

  /** Called for each control, so that user controls that multiply are refused before they are built. */
  countControl(): void {
    refusePast("controls", ++this.#controls);
  }

  name(name: string, widget: Widget): void {
    this.widgetsByName.getOrInsert(name.toLowerCase(), []).push(widget);
  }

  named(name: string): Widget[] {
    return this.widgetsByName.get(name.toLowerCase()) ?? [];
  }

  exclude({ id, className, at }: Component & { className: string }, reason: string): void {
    this.excluded.push({ control: id, reason: `${className}: ${reason}`, at });
  }

  leaveOpen({ id, at }: Component, what: string): void {
    this.unresolved.push({ what, control: id, at });
  }
}
