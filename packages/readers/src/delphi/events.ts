import { triggerOf } from "../desktop/triggers.ts";
import type { Control } from "./inheritance.ts";
import type { Form } from "./project.ts";
import type { ReadingContext } from "./reading-context.ts";

const EVENT = /^(?:\w+\.)*(?:On|(?=Before|After))([A-Z]\w*)$/;

export interface EventTarget {
  /** The widget; absent for the form itself and for components that are not on the screen. */
  control?: string | undefined;
  /** Names the source in the trigger, where no widget does. */
  prefix?: string;
  form?: Form | undefined;
}

export function hookUp(source: Control, target: EventTarget, context: ReadingContext): void {
  for (const key of source.properties.keys()) {
    const event = EVENT.exec(key)?.[1];
    const handler = event && source.properties.name(key);
    if (!event || !handler || source.properties.flag(key) || handler === "False") continue;
    const trigger = (target.prefix ?? "") + triggerOf(event);
    const form = target.form ?? context.form;
    context.hookups.push({ control: target.control, trigger, handler, at: source.at, form });
  }
}

/** FireMonkey declares an animation as a child of the control that it moves (EC-09). */
export function noteAnimation(
  { properties, className, at }: Control,
  control: string | undefined,
  context: ReadingContext,
): void {
  if (!className.endsWith("Animation")) return;
  const delay = properties.number("Delay");
  context.animations.push({
    control,
    property: properties.text("PropertyName") ?? className,
    durationMs: Math.round((properties.number("Duration") ?? 0.2) * 1000),
    delayMs: delay && Math.round(delay * 1000),
    easing: `${properties.name("Interpolation") ?? "Linear"} ${properties.name("AnimationType") ?? "In"}`,
    trigger: properties.text("Trigger"),
    at,
  });
}
