import type { Role, Widget } from "@screens/model";
import type { Names, Path } from "./names.ts";
import type { Ancestor } from "./program.ts";
import type { CodeUnit, Expression, Routine } from "./syntax/tree.ts";
import type { Placeholders } from "./wording.ts";

/** Where a class of the project leads: a screen's key, or the name of something that is not one. */
export interface Destination {
  to: string;
  external: boolean;
}

export interface Handler {
  routine: Routine;
  control: string | undefined;
  /** It runs before the user sees the screen. */
  startsUp: boolean;
}

/** What a reader tells the engine about one screen. */
export interface ScreenCode {
  /** The screen's class, then its ancestors. */
  ancestry: Ancestor[];
  /** Its own routines, whether or not an event leads to them. */
  routines: Routine[];
  /** Routines beside it that belong to no screen. Their messages count as its own. */
  companions?: Routine[];
  handlers: Handler[];
  /** The tree, which the engine completes with what code sets. */
  root: Widget;
  /** Closing it ends the application. */
  entry: boolean;
  /** By the keys of a path from the screen, such as `frame.edit` or `bar.panels[0]`, or by a data field's name in quotes. */
  widgetsNamed(path: string): Widget[];
  destinationOf(classKey: string, from: CodeUnit): Destination | undefined;
  /** The role of a class that code creates, if it is a control. */
  roleOf(className: string, from: CodeUnit): Role | undefined;
  /** A control's bare name stands for what it holds, as in Basic's `If txtName = ""`. */
  namesAreValues?: boolean;
  /** The placeholders that the design's own text has already declared. */
  placeholders?: Placeholders;
  /** Whether a caption marks its access key, as `&Save`. */
  accessMarker?: "&" | "_";
}

export interface Reached {
  widgets: Widget[];
  /** What is left of the path after the widget. */
  rest: string[];
}

/** Follows the longest start of a path that names a widget. */
export function reach({ keys, indexes, created }: Path, code: ScreenCode): Reached | undefined {
  if (created) return undefined;
  let reached: Reached | undefined;
  let name = "";
  let index = 0;
  for (const [position, key] of keys.entries()) {
    const subscript = key === "[]" ? indexes[index++] : undefined;
    name +=
      key === "[]"
        ? `[${subscript?.kind === "number" || subscript?.kind === "string" ? subscript.value : ""}]`
        : `${name && "."}${key}`;
    const widgets = code.widgetsNamed(name);
    // A caption that is a widget of its own, as a panel's is, is still set as a caption.
    const rest = keys.slice(key.toLowerCase() === "caption" ? position : position + 1);
    if (widgets.length > 0) reached = { widgets, rest };
  }
  return reached;
}

/** The widget that an expression reads, such as `Trim(edName.Text)` or `FieldByName('Name')`. */
export function widgetIn(
  nodes: Expression[],
  subjects: readonly Expression[],
  routine: Routine,
  code: ScreenCode,
  names: Names,
): Widget[] {
  return nodes.flatMap((node) => {
    if (node.kind !== "name" && node.kind !== "member" && node.kind !== "call") return [];
    const { call, operand } = names.meaningOf(node) ?? {};
    if (call?.does === "lookUp" && operand?.kind === "string")
      return code.widgetsNamed(`'${routine.unit.keyOf(operand.value)}'`);
    return names
      .pathsOf(node, subjects, routine)
      .flatMap((path) => reach(path, code)?.widgets ?? []);
  });
}
