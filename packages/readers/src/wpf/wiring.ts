// What a view's elements set going: handlers, commands and storyboards.
import { type Animation, flatten, type Widget } from "@screens/model";
import type { Routine } from "../code/syntax/tree.ts";
import { compact } from "../desktop/compact.ts";
import { triggerOf } from "../desktop/triggers.ts";
import type { XmlElement } from "../source/xml.ts";
import { argumentOf, extensionIn, localName } from "./markup.ts";
import type { WidgetBuilder } from "./widgets.ts";

const NOT_AN_EVENT =
  /^(x:|d:)|^(Name|Text|Content|Header|Title|Tag|ToolTip|Command\w*|\w*Path|\w*Alignment|Visibility|Property|Value|Key)$/;

/** `Save` in `{Binding SaveCommand}`, `{x:Static l:Commands.Save}` or `ApplicationCommands.Save`. */
function commandName(written: string): string {
  const extension = extensionIn(written);
  return (extension ? argumentOf(extension) : written).split(/[.:]/).at(-1) ?? "";
}

/** The routine that a view model's command runs: a lambda, a method that it is given, or one named after it. */
function commandRoutine(command: string, routines: Routine[]): Routine | undefined {
  const stem = command.replace(/Command$/, "");
  const made = new RegExp(
    `\\b_?${command.replace(/\W/g, "")}\\b[^;]{0,160}?\\w*Command(?:<[^(]*>|\\.\\w+)?\\(\\s*(?:AddressOf |this\\.)?(\\w+)\\s*[,)]`,
    "i",
  );
  const given = [...new Set(routines.map(({ unit }) => unit))].map(
    ({ text }) => made.exec(text)?.[1],
  );
  const names = [
    `${command}.Execute`,
    `_${command}.Execute`,
    ...given,
    stem,
    `${stem}Async`,
    `On${stem}`,
    `Execute${stem}`,
  ];
  return names
    .map((name) => routines.find((routine) => routine.name.toLowerCase() === name?.toLowerCase()))
    .find(Boolean);
}

function widgetAround(element: XmlElement | undefined, builder: WidgetBuilder): Widget | undefined {
  return element && (builder.widgets.get(element) ?? widgetAround(element.parent, builder));
}

function gestureOf(element: XmlElement): string | undefined {
  const keys = [
    element.attribute("Modifiers"),
    element.attribute("Key"),
    element.attribute("Gesture"),
    element.attribute("MouseAction"),
  ];
  const event = element.parent?.attribute("EventName");
  return keys.filter(Boolean).join("+") || (event && triggerOf(event));
}

export function hookUpView(builder: WidgetBuilder, routines: Routine[]): void {
  const { view, reading, views } = builder;
  const byName = new Map(routines.map((routine) => [routine.name, routine]));
  const elements = flatten(view.root);
  const bindings = elements.filter(({ name }) => name === "CommandBinding");
  const bound = new Map(
    bindings.map((each) => [
      commandName(each.attribute("Command") ?? ""),
      byName.get(each.attribute("Executed") ?? ""),
    ]),
  );
  const used = new Set<Routine | undefined>();
  for (const element of elements.filter(({ name }) => name !== "CommandBinding")) {
    const widget = widgetAround(element, builder);
    const control = widget?.role === "window" ? undefined : widget?.id;
    const at = { file: view.file, line: element.line };
    for (const [name, value] of element.attributes) {
      const routine = NOT_AN_EVENT.test(name) ? undefined : byName.get(value);
      const event =
        name === "Handler"
          ? (element.attribute("Event") ?? name)
          : name.slice(name.lastIndexOf(".") + 1);
      if (routine) reading.hookUp(control, triggerOf(event), routine);
    }
    const command = commandName(element.attribute("Command") ?? "");
    if (command) {
      bound.getOrInsertComputed(command, () => commandRoutine(command, routines));
      used.add(bound.get(command));
      reading.hookUp(
        control,
        gestureOf(element) ?? "click",
        bound.get(command) ?? { name: command, at },
      );
    }
    const address =
      element.attribute("NavigateUri") ??
      (element.name === "Frame" ? element.attribute("Source") : undefined);
    if (address && !address.startsWith("{")) {
      const page = views.byFile.get(views.dictionaries.fileAt(address, view.file) ?? "");
      reading.transitions.push(
        compact({ kind: page ? "replace" : "external", to: page?.file ?? address, control, at }),
      );
    } else if (
      widget?.intent === "cancel" &&
      builder.widgets.has(element) &&
      !command &&
      !element.attributes.has("Click")
    )
      reading.transitions.push({ kind: "back", control, at });
  }
  for (const [command, routine] of bound)
    if (routine && !used.has(routine)) reading.hookUp(undefined, `${command} command`, routine);
}

/** `0:0:1.5` is hours, minutes and seconds. */
function milliseconds(written: string | undefined): number | undefined {
  const seconds = written?.split(":").reduce((sum, part) => sum * 60 + Number(part), 0);
  return seconds === undefined || Number.isNaN(seconds) ? undefined : Math.round(seconds * 1000);
}

function inherited(element: XmlElement | undefined, name: string): string | undefined {
  return element && (element.attribute(name) ?? inherited(element.parent, name));
}

/** EC-09. */
export function animationsOf(builder: WidgetBuilder): Animation[] {
  const { root, file } = builder.view;
  return flatten(root)
    .filter(({ name }) => /^\w+Animation(Using\w+)?$/.test(name))
    .map((element) => {
      const inside = flatten(element);
      const ease = inside.find(({ name }) => name.endsWith("Ease"));
      const around = widgetAround(element, builder);
      return compact({
        control:
          inherited(element, "Storyboard.TargetName") ??
          (around?.role === "window" ? undefined : around?.id),
        property: inherited(element, "Storyboard.TargetProperty") ?? localName(element.name),
        durationMs: milliseconds(
          inherited(element, "Duration") ??
            inside.findLast((each) => each.attributes.has("KeyTime"))?.attribute("KeyTime"),
        ),
        delayMs: milliseconds(inherited(element, "BeginTime")) || undefined,
        easing: ease && `${localName(ease.name)} ${ease.attribute("EasingMode") ?? "EaseOut"}`,
        trigger:
          inherited(element, "RoutedEvent") ??
          inherited(element, "Binding") ??
          inherited(element, "Property") ??
          inherited(element, "x:Key"),
        at: { file, line: element.line },
      });
    });
}
