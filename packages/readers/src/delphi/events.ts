import { kebabCase } from "@screens/model";
import type { Control } from "./inheritance.ts";
import type { Form } from "./project.ts";
import type { ReadingContext } from "./reading-context.ts";

const EVENT = /^(?:\w+\.)*(?:On|(?=Before|After))([A-Z]\w*)$/;
const TRIGGERS = new Map([
  ["Execute", "click"],
  ["Tap", "click"],
  ["DblClick", "double-click"],
  ["Switch", "change"],
]);
const MODIFIERS: readonly (readonly [number, string])[] = [
  [0x1000, "Cmd"],
  [0x4000, "Ctrl"],
  [0x2000, "Shift"],
  [0x8000, "Alt"],
];
/** Windows virtual-key codes. */
const KEYS = new Map([
  ...["Space", "PgUp", "PgDn", "End", "Home", "Left", "Up", "Right", "Down"].map(
    (name, index) => [32 + index, name] as const,
  ),
  ...[";", "=", ",", "-", ".", "/", "`"].map((name, index) => [186 + index, name] as const),
  ...["[", "\\", "]", "'"].map((name, index) => [219 + index, name] as const),
  ...["*", "+", ",", "-", ".", "/"].map((name, index) => [106 + index, `Num ${name}`] as const),
  [8, "BkSp"],
  [9, "Tab"],
  [13, "Enter"],
  [19, "Pause"],
  [27, "Esc"],
  [45, "Ins"],
  [46, "Del"],
]);

export function shortcutText(code: number | undefined): string | undefined {
  if (!code) return undefined;
  const key = code & 0xff;
  const numbered =
    key >= 112 && key <= 135
      ? `F${key - 111}`
      : key >= 96 && key <= 105
        ? `Num ${key - 96}`
        : undefined;
  const held = MODIFIERS.filter(([bit]) => code & bit).map(([, name]) => name);
  return [...held, KEYS.get(key) ?? numbered ?? String.fromCharCode(key)].join("+");
}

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
    const trigger = (target.prefix ?? "") + (TRIGGERS.get(event) ?? kebabCase(event));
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
