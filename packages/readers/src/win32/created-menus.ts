import type { Location } from "@screens/model";
import type { Scope } from "../code/names.ts";
import { type CallSite, flowOf } from "../code/sites.ts";
import { expressionsIn, lastNameOf } from "../code/syntax/tree.ts";
import type { CallValues } from "./call-values.ts";
import { idOf } from "./idioms.ts";
import type { MenuItem } from "./script.ts";

/** The menus that `AppendMenu`, `InsertMenu` and `SetMenu` make. */
export class CreatedMenus {
  readonly byVariable = new Map<string, MenuItem[]>();
  /** Those that are inside another. */
  readonly attached = new Set<string>();
  bar: string | undefined;

  constructor(readonly values: CallValues) {}

  add({ name, args, receiver }: CallSite, scope: Scope, at: Location): void {
    if (name === "SetMenu") {
      this.bar = idOf(args.at(-1));
      return;
    }
    const menu = idOf(receiver ?? args[0]) ?? "";
    // Items that go into a menu of another window make no menu here.
    const source = flowOf(scope.routine).assignments.get(menu)?.at(-1)?.value;
    if (source && lastNameOf(source)?.name === "GetSubMenu") return;
    const [flags, id, text] = args.slice((receiver ? 0 : 1) + (name.startsWith("Insert") ? 1 : 0));
    const words = this.values.styles(flags, scope);
    const held = (key: string): MenuItem[] => this.byVariable.getOrInsert(key, []);
    const popup =
      words.includes("MF_POPUP") && id
        ? expressionsIn(id).findLast(({ kind }) => kind === "name")
        : undefined;
    const inner = idOf(popup);
    // A menu that is already inside another could close a circle.
    if (
      inner &&
      (inner === menu || this.attached.has(inner) || this.#holds(held(inner), held(menu)))
    )
      return;
    if (inner) this.attached.add(inner);
    held(menu).push({
      id: inner ? "" : (idOf(id) ?? ""),
      text: this.values.text(text, scope),
      flags: words,
      children: inner ? held(inner) : undefined,
      at,
    });
  }

  #holds(menu: MenuItem[], other: MenuItem[]): boolean {
    return menu.some(
      ({ children }) => children && (children === other || this.#holds(children, other)),
    );
  }
}
