// Events that a class wires up in its own code.
import { perObject } from "@screens/model";
import { flowOf } from "../code/sites.ts";
import { type Expression, lastNameOf, type Routine } from "../code/syntax/tree.ts";
import type { DesktopReading } from "../desktop/reading.ts";
import { triggerOf } from "../desktop/triggers.ts";

const SELF = /^(this|me|mybase|base)$/i;
const OVERRIDDEN_EVENT = /^On(Load|Shown|FormClosing|Closing|Closed|KeyDown|Activated)$/;

/** `a.b.c` as its names, without `this`. Empty for anything else. */
export function namesOf(node: Expression): string[] {
  if (node.kind === "name") return SELF.test(node.name) ? [] : [node.name];
  return node.kind === "member" ? [...namesOf(node.object), node.name] : [];
}

const routinesByKey = perObject((routines: Routine[]) =>
  Map.groupBy(routines, ({ key }): string | undefined => key),
);

/** `Save`, `this.Save` or `new EventHandler(this.Save)`. */
export function routineIn(value: Expression | undefined, routines: Routine[]): Routine | undefined {
  const named = value?.kind === "new" ? value.args[0] : value;
  const key = named && lastNameOf(named)?.key;
  const namesakes = routinesByKey(routines).get(key);
  return namesakes?.find(({ outer, start }) => !outer || start === named?.start);
}

export function hookUpPath(path: string[], routine: Routine, reading: DesktopReading): void {
  const [name, ...rest] = path.slice(0, -1);
  const trigger = triggerOf(path.at(-1) ?? "");
  const [widget] = name ? reading.named(name) : [];
  if (name && !widget) reading.hookUp(undefined, `${name} ${trigger}`, routine);
  else reading.hookUp(widget?.id, [...rest, trigger].join(" "), routine);
}

/** `Handles`, `+=`, `AddHandler` and overrides. A constructor runs before the screen is seen. */
export function hookUpCode(routines: Routine[], reading: DesktopReading): void {
  for (const routine of routines) {
    const { key, name, owner, handles = [] } = routine;
    if (key === owner || key === "new")
      reading.handlers.push({ routine, control: undefined, startsUp: true });
    const overridden = OVERRIDDEN_EVENT.exec(name)?.[1];
    if (overridden) hookUpPath([overridden], routine, reading);
    for (const event of handles)
      hookUpPath(
        event.split(".").filter((part) => !SELF.test(part)),
        routine,
        reading,
      );
    for (const site of flowOf(routine).sites) {
      if (site.kind !== "assign" || site.operator !== "+=" || site.value.kind === "call") continue;
      const handler = routineIn(site.value, routines);
      if (handler) hookUpPath(namesOf(site.target), handler, reading);
    }
  }
}
