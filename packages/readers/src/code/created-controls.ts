// The controls that a screen's code creates at run time, and where it puts them.
import { isField, type Widget } from "@screens/model";
import { loopAround } from "./conditions.ts";
import type { Path } from "./names.ts";
import { type Reached, reach, type ScreenCode } from "./screen-code.ts";
import type { Site } from "./sites.ts";
import type { Expression, Routine } from "./syntax/tree.ts";

export const UNPLACED = { x: 0, y: 0, width: 100, height: 23 };

export class CreatedControls {
  readonly #created = new Map<Expression, Widget | undefined>();
  readonly #attached = new Set<Widget>();
  readonly #ids = new Map<string, number>();

  constructor(readonly code: ScreenCode) {}

  /** The widgets that a path leads to. One that starts at a `new` makes its widget, once. */
  reach(path: Path, site: Site, routine: Routine): Reached | undefined {
    const { created, keys } = path;
    if (!created) return reach(path, this.code);
    if (!this.#created.has(created)) {
      const { unit } = routine;
      const role = this.code.roleOf(created.type, unit);
      const name = `${routine.name}.${created.type}`;
      const count = (this.#ids.get(name) ?? 0) + 1;
      this.#ids.set(name, count);
      const id = count === 1 ? name : `${name}${count}`;
      this.#created.set(
        created,
        role && {
          id,
          role,
          legacyClass: created.type,
          at: unit.locate(created),
          repeat: loopAround(site, unit),
        },
      );
    }
    const widget = this.#created.get(created);
    return widget && { widgets: [widget], rest: keys };
  }

  attach(child: Widget | undefined, parent: Widget | undefined): void {
    if (
      !child ||
      !parent ||
      this.#attached.has(child) ||
      child === parent ||
      isField(parent.role) ||
      ![...this.#created.values()].includes(child)
    )
      return;
    // A parent that is itself not on the screen yet could close a circle.
    if (
      child.children &&
      !this.#attached.has(parent) &&
      [...this.#created.values()].includes(parent)
    )
      return;
    this.#attached.add(child);
    if (child.role === "tab")
      child.bounds = parent.children?.find(({ role }) => role === "tab")?.bounds;
    else if (child.role !== "menuItem") {
      child.bounds ??= { ...UNPLACED };
      // Where code will put it is rarely known, so it must not cover what the designer placed.
      if (parent.children?.some((sibling) => !this.#attached.has(sibling))) child.hidden = true;
    }
    (parent.children ??= []).push(child);
  }
}
