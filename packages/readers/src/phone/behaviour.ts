// Gives the shared behaviour engine what it needs to know of a phone screen.
import type { ScreenEvent, Widget } from "@screens/model";
import { type Behaviour, readBehaviour } from "../code/behaviour.ts";
import type { Effects } from "../code/effects.ts";
import type { Ancestor } from "../code/program.ts";
import type { Handler, ScreenCode } from "../code/screen-code.ts";
import { reach } from "../code/screen-code.ts";
import type { CodeClass, Routine } from "../code/syntax/tree.ts";
import type { Hookup } from "./hookups.ts";

export interface PhoneCode
  extends Pick<ScreenCode, "root" | "entry" | "widgetsNamed" | "destinationOf" | "roleOf"> {
  ancestry: Ancestor[];
  /** By the routine that makes them. */
  hookups: ReadonlyMap<Routine, Hookup[]>;
  /** Those that the layout itself declares: a widget's id, a trigger and a method. */
  declared: ScreenEvent[];
  /** The methods that the platform calls before the screen shows. */
  startUp: ReadonlySet<string>;
}

export function readPhoneCode(
  phone: PhoneCode,
  effects: Effects,
): Behaviour & { events: ScreenEvent[] } {
  const { names } = effects;
  const { ancestry, root } = phone;
  const own = (declared: CodeClass | undefined): Routine[] =>
    declared ? names.program.routinesOf(declared) : [];
  const methods = ancestry.flatMap(({ declared }) => own(declared));
  const hookups = methods.flatMap((routine) => phone.hookups.get(routine) ?? []);
  const hoisted = hookups.flatMap(({ handler }) => (typeof handler === "string" ? [] : handler));
  const handlers: Handler[] = methods
    .filter(({ key }) => phone.startUp.has(key))
    .map((routine) => ({ routine, control: undefined, startsUp: true }));
  const code: ScreenCode = { ...phone, routines: [...methods, ...hoisted], handlers };

  const events: ScreenEvent[] = [];
  const hook = (
    widget: Widget | undefined,
    event: Omit<ScreenEvent, "handler">,
    handler: Routine | string,
  ): void => {
    const routine =
      typeof handler === "string" ? names.program.methods(ancestry, handler)[0] : handler;
    if (routine) handlers.push({ routine, control: event.control, startsUp: false });
    if (!event.control || widget === root) return;
    events.push({
      ...event,
      handler: routine?.name ?? String(handler),
      at: routine?.unit.locate(routine) ?? event.at,
    });
  };
  for (const event of phone.declared) hook(undefined, event, event.handler);
  for (const { control, trigger, handler, within } of hookups) {
    const path = control && names.pathOf(control, within);
    const [widget] = (path && reach(path, code)?.widgets) ?? [];
    hook(
      widget,
      {
        control: widget === root ? undefined : widget?.id,
        trigger,
        at: within.unit.locate(control ?? within),
      },
      handler,
    );
  }
  return { ...readBehaviour(code, effects), events };
}
