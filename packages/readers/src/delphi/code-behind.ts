// Gives the shared behaviour engine what it needs to know of a form.
import type { ScreenEvent, Transition, Widget } from "@screens/model";
import type { Behaviour } from "../code/behaviour.ts";
import type { Handler, ScreenCode } from "../code/screen-code.ts";
import type { Routine } from "../code/syntax/tree.ts";
import { readWithParts } from "../desktop/reading.ts";
import { Properties } from "./component.ts";
import type { Inventory } from "./inventory.ts";
import type { Form } from "./project.ts";
import type { ReadingContext } from "./reading-context.ts";

const STARTUP_TRIGGERS = new Set(["create", "show", "activate"]);

/** The form's routines and those that it inherits. One that is overridden runs only by `inherited`. */
function routinesOf(form: Form, { project }: Inventory): Routine[] {
  const { program } = project;
  return project
    .ancestryOf(form)
    .flatMap(({ declared }) => (declared ? program.routinesOf(declared) : []));
}

function screenCode(
  context: ReadingContext,
  root: Widget,
  handlers: Handler[],
  inventory: Inventory,
): ScreenCode {
  const { form, project, widgetsByName, design } = context;
  return {
    ancestry: project.ancestryOf(form),
    routines: routinesOf(form, inventory),
    companions: form.unit?.routines.filter(
      ({ owner, unit }) => !project.ofClass(owner ?? "", unit),
    ),
    handlers,
    root,
    entry: inventory.screens.get(form.file)?.entry ?? false,
    accessMarker: "&",
    widgetsNamed(path) {
      // Code reaches its own form, and a data module's fields, through their global variables.
      const [head = "", ...rest] = path.split(".");
      const owner = rest.length > 0 ? project.named(head, form.unit) : undefined;
      const inner = owner === form || owner?.kind === "dataModule" ? rest.join(".") : path;
      return widgetsByName.get(inner) ?? [];
    },
    destinationOf(classKey, from) {
      const target = project.ofClass(classKey, from);
      if (!target || target.kind === "dataModule") return undefined;
      return inventory.screens.has(target.file)
        ? { to: target.file, external: false }
        : { to: target.root.name, external: true };
    },
    roleOf(className, from) {
      const designed = project.ofClass(className, from);
      if (designed) return designed.kind === "frame" ? "panel" : undefined;
      const { role } = context.classify({
        ...design.root,
        className,
        properties: new Properties([["Width", 0]]),
        children: [],
      });
      return role === "none" || role === "custom" ? undefined : role;
    },
  };
}

export function readCodeBehind(
  context: ReadingContext,
  root: Widget,
  inventory: Inventory,
): Behaviour & { events: ScreenEvent[] } {
  const { project, form } = context;
  const handlers: Handler[] = [];
  const events = context.hookups.map(
    ({ control, trigger, handler, at, form: owner }): ScreenEvent => {
      // A host may handle an event of its frame's control.
      const owners = owner.kind === "frame" ? [form, owner] : [owner];
      const [routine] = owners.flatMap((candidate) =>
        project.program.methods(project.ancestryOf(candidate), handler.toLowerCase()),
      );
      if (routine)
        handlers.push({
          routine,
          control,
          startsUp: control === undefined && STARTUP_TRIGGERS.has(trigger),
        });
      return {
        control,
        trigger,
        handler: routine?.name ?? handler,
        at: routine?.unit.locate(routine) ?? at,
      };
    },
  );
  const code = screenCode(context, root, handlers, inventory);
  const behaviour = readWithParts(code, inventory.effects);
  const closings = context.closers.map(
    ({ id, at }): Transition => ({ kind: "back", control: id, at }),
  );
  return { ...behaviour, events, transitions: [...behaviour.transitions, ...closings] };
}
