// What ties a window's controls to its code: message maps, procedures, DDX and DDV.
import { isField, type Widget } from "@screens/model";
import { type Assignment, flowOf } from "../code/sites.ts";
import { numberOf } from "../code/syntax/arithmetic.ts";
import type { CodeUnit, Routine } from "../code/syntax/tree.ts";
import type { DesktopReading } from "../desktop/reading.ts";
import type { Code } from "./code.ts";
import { idOf } from "./idioms.ts";

export interface Hook {
  /** A control or a command. Absent for the window's own messages. */
  id: string | undefined;
  trigger: string;
  routine: Routine;
}

const MESSAGE_MAP = /^[ \t]*BEGIN_(?:MESSAGE|MSG)_MAP\w*\(\s*(\w+)([^]*?)END_(?:MESSAGE|MSG)_MAP/gm;
const MAP_ENTRY = /^[ \t]*(ON_\w+|COMMAND_\w*HANDLER\w*)\(([^)]+)\)/gm;
const TRIGGERS: readonly (readonly [RegExp, string])[] = [
  [/UPDATE_COMMAND_UI/, "update"],
  [/DBLCLK/, "double-click"],
  [/RCLICK/, "right-click"],
  [/COMMAND|CLICK/, "click"],
  [/CHANGE/, "change"],
  [/KILLFOCUS/, "exit"],
  [/SETFOCUS/, "enter"],
  [/INITDIALOG|CREATE/, "load"],
];
/** MFC calls these without an entry in the map. */
const OVERRIDES = new Map<string, Omit<Hook, "routine">>([
  ["OnInitDialog", { id: undefined, trigger: "load" }],
  ["OnInitialUpdate", { id: undefined, trigger: "load" }],
  ["OnCreate", { id: undefined, trigger: "load" }],
  ["OnApply", { id: undefined, trigger: "apply" }],
  ["OnOK", { id: "IDOK", trigger: "click" }],
  ["OnCancel", { id: "IDCANCEL", trigger: "click" }],
]);

function triggerOf(word: string): string {
  return (
    TRIGGERS.find(([pattern]) => pattern.test(word))?.[1] ??
    word.replace(/^(ON_)?[A-Z]+_/, "").toLowerCase()
  );
}

function mapped(unit: CodeUnit, { program }: Code): Hook[] {
  return [...unit.text.matchAll(MESSAGE_MAP)].flatMap(([, owner = "", body = ""]) =>
    [...body.matchAll(MAP_ENTRY)].flatMap(([, macro = "", list = ""]) => {
      const [first = "", second, ...rest] = list
        .split(",")
        .map((part) => /(?<!\w)\w*$/.exec(part.trim())?.[0]);
      const [routine] = program.methods(program.ancestry(owner, unit), rest.at(-1) ?? second ?? "");
      const notifies = /^ON_(NOTIFY|CONTROL)/.test(macro);
      const id = macro.includes("MESSAGE") ? undefined : notifies ? second : first;
      return routine ? { id, trigger: triggerOf(notifies || !id ? first : macro), routine } : [];
    }),
  );
}

/** Every hook of the project, by the routine that it leads to. */
export function hooksOf(code: Code): Map<Routine, Hook[]> {
  const { units } = code.program;
  const cases = [...code.cases.values()]
    .flat()
    .flatMap(({ routine, keys }) =>
      keys.map((key) =>
        key.startsWith("WM_")
          ? { id: undefined, trigger: key === "WM_COMMAND" ? "command" : triggerOf(key), routine }
          : { id: key, trigger: "click", routine },
      ),
    );
  const overrides = units
    .flatMap(({ routines }) => routines)
    .flatMap((routine) => {
      const hook = routine.owner ? OVERRIDES.get(routine.name) : undefined;
      return hook ? { ...hook, routine } : [];
    });
  const maps = units
    .filter(({ text }) => text.includes("_MAP"))
    .flatMap((unit) => mapped(unit, code));
  return Map.groupBy([...maps, ...cases, ...overrides], ({ routine }) => routine);
}

export function hookUp(hooks: Hook[], reading: DesktopReading): void {
  for (const { id, trigger, routine } of hooks) {
    const [widget, ...namesakes] = id ? reading.named(id) : [];
    // A procedure's case takes all that a field reports, and that is its changes.
    const meant = widget && isField(widget.role) && trigger === "click" ? "change" : trigger;
    reading.hookUp(widget?.id, id && !widget ? `${id} ${trigger}` : meant, routine);
    // A command may be in a menu and on a toolbar.
    for (const other of namesakes) reading.hookUp(other.id, meant, routine);
  }
}

/** `m_list = GetDlgItem(IDC_LIST)` gives a control a second name for all routines. */
function nameHandle(
  { target, value }: Assignment,
  routine: Routine,
  reading: DesktopReading,
): void {
  if (target.kind !== "name" || flowOf(routine).locals.has(target.key)) return;
  const [widget] = reading.named(idOf(value) ?? "");
  const fetches = widget && routine.unit.quote(value).includes("GetDlgItem");
  if (fetches && reading.named(target.name).length === 0) reading.name(target.name, widget);
}

/** `DDX_` ties a control to a variable, and the `DDV_` after it limits that control. */
export function exchange(routines: Routine[], reading: DesktopReading): void {
  let last: Widget | undefined;
  for (const routine of routines) {
    for (const site of flowOf(routine).sites) {
      if (site.kind === "assign") nameHandle(site, routine, reading);
      if (site.kind !== "call") continue;
      const { name, args, receiver } = site;
      const [, id, variable, limit] = args;
      if (name.startsWith("DDX_")) {
        [last] = reading.named(idOf(id) ?? "");
        const member = idOf(variable);
        if (last && member) reading.name(member, last);
        if (last && name !== "DDX_Control") last.binding = member;
      } else if (/^(Set)?LimitText$/.test(name)) {
        for (const field of reading.named(idOf(receiver) ?? ""))
          field.constraints = { ...field.constraints, maxLength: numberOf(args[0]) };
      } else if (name.startsWith("DDV_") && last) {
        const rule =
          name === "DDV_MaxChars" ? "length" : name.startsWith("DDV_MinMax") ? "range" : "custom";
        if (rule === "length")
          last.constraints = { ...last.constraints, maxLength: numberOf(variable) };
        if (rule === "range")
          last.constraints = { ...last.constraints, min: numberOf(variable), max: numberOf(limit) };
        if (rule === "range" && last.role === "textField") last.input ??= "number";
        const { unit } = routine;
        reading.validations.push({
          rule,
          field: last.id,
          handler: routine.name,
          when: `${unit.quote(site.node)} fails`,
          at: unit.locate(site.node),
        });
      }
    }
  }
}
