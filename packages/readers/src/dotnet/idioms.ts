// Restates what C# and VB.NET code does in the forms that the behaviour engine knows.
import { callAt, memberAt, nameAt, newAt, rewrite, statementOf } from "../code/syntax/rewrite.ts";
import {
  type CodeUnit,
  type Expression,
  expressionsIn,
  lastNameOf,
  type Routine,
  type Statement,
} from "../code/syntax/tree.ts";

/** Vendors and projects copy the platform's class under such names. */
const MESSAGE_BOX = /.(Message|Msg)Box\w*$|^(Message|Msg)Box./;
/** A window of the project that is given its text when it is made. */
const MESSAGE_WINDOW =
  /^(?=.*(messag|msg|mensa|alert|avis|confirm|erro))(?=.*(form|frm|window|dialog|dlg|box))(?!.*(exception|args)$)/i;
/** A view model changes pages by setting such a property. */
const SHOWN_PAGE = /^(Current|Selected|Active)(Page|View|Screen|Child|Content)\w*$|^Content$/;
/** `StatusBanner.Warning(text)` shows its text in the window. */
const NOTICE_AREA = /^(?!.*log).*(status|banner|toast|snack|notif|alert|growl)/i;
const SEVERITY_METHOD = /^(Show)?(Error|Warning|Info|Information|Success)$/;
const IMPORTS_PROCESS = /\b(Imports|using static)\s+System\.Diagnostics\.Process\b/;
const COMMAND = /Command$/;
const VISIBILITIES = new Map([
  ["visible", "true"],
  ["collapsed", "false"],
  ["hidden", "false"],
]);

/** A lambda that handles an event or a command becomes a routine, named after what it serves. */
function lifted(node: Expression, name: string, outer: Routine): Expression {
  if (node.kind !== "function") return node;
  const { parameters, body, start, end } = node;
  const key = outer.unit.keyOf(name);
  outer.unit.routines.push({
    ...outer,
    name,
    key,
    parameters,
    body,
    start,
    end,
    outer,
    handles: [],
  });
  return { kind: "name", name, key, start, end };
}

/** `new Uri("Views/Orders.xaml")` and `typeof(Orders)` both name a page. */
function pageIn(node: Expression): Expression {
  const [first] = node.kind === "new" || node.kind === "call" ? node.args : [];
  const name =
    first?.kind === "string"
      ? /\b(\w+)\.xaml/i.exec(first.value)?.[1]
      : first &&
        /^(typeof|gettype)$/i.test(lastNameOf(node)?.name ?? "") &&
        lastNameOf(first)?.name;
  return name ? newAt(node, name) : node;
}

function messageBox(node: Expression): Expression {
  return memberAt(node, nameAt(node, "MessageBox"), "Show");
}

/** `ex.ShowError()`: an extension method that shows an exception, and takes at most flags. */
function showsItself({ callee, args }: Expression & { kind: "call" }): boolean {
  const isFlag = (given: Expression): boolean =>
    /^(true|false)$/i.test(lastNameOf(given)?.name ?? "");
  return /^Show(Error|Exception)$/.test(lastNameOf(callee)?.name ?? "") && args.every(isFlag);
}

function restated(node: Expression, routine: Routine, after: Statement[]): Expression {
  if (node.kind === "assign") {
    const { target, value, operator } = node;
    const name = lastNameOf(target)?.name ?? "";
    if (operator === "+=")
      node.value = lifted(value, routine.unit.quote(target).replace(/^(this|Me)\./, ""), routine);
    else if (value.kind === "new" && value.args[0] && COMMAND.test(value.type))
      value.args[0] = lifted(value.args[0], `${name}.Execute`, routine);
    else if (value.kind === "new" && SHOWN_PAGE.test(name))
      after.push(statementOf(callAt(node, nameAt(node, "Navigate"), [value])));
  } else if (node.kind === "new" && node.args[0]) {
    const [first] = node.args;
    const worded = expressionsIn(first).some(({ kind }) => kind === "string");
    if (COMMAND.test(node.type) && COMMAND.test(routine.name))
      node.args[0] = lifted(first, `${routine.name}.Execute`, routine);
    else if (worded && MESSAGE_WINDOW.test(node.type))
      after.push(statementOf(callAt(node, messageBox(node), [first])));
  } else if (node.kind === "call" && node.callee.kind === "name" && node.callee.name === "Start") {
    if (IMPORTS_PROCESS.test(routine.unit.text))
      node.callee = memberAt(node.callee, nameAt(node.callee, "Process"), "Start");
  } else if (node.kind === "call" && node.callee.kind === "member" && showsItself(node)) {
    return callAt(node, messageBox(node.callee), [
      memberAt(node.callee, node.callee.object, "Message"),
    ]);
  } else if (node.kind === "call" && node.callee.kind === "member" && node.args[0]) {
    const { object, name } = node.callee;
    if (name.startsWith("Show") && MESSAGE_BOX.test(lastNameOf(object)?.name ?? ""))
      node.callee = messageBox(node.callee);
    else if (SEVERITY_METHOD.test(name) && NOTICE_AREA.test(lastNameOf(object)?.name ?? "")) {
      const untitled: Expression = { kind: "unknown", start: node.start, end: node.start };
      const flag = nameAt(node, name.replace(/^Show/, ""));
      return callAt(node, messageBox(node.callee), [node.args[0], untitled, flag]);
    } else if (name === "SetToolTip" && node.args[1]) {
      const { start, end } = node;
      return {
        kind: "assign",
        operator: "=",
        target: memberAt(node, node.args[0], "ToolTip"),
        value: node.args[1],
        start,
        end,
      };
    } else if (name === "Navigate") node.args[0] = pageIn(node.args[0]);
  } else if (node.kind === "member" && lastNameOf(node.object)?.name === "Visibility") {
    const flag = VISIBILITIES.get(node.name.toLowerCase());
    if (flag) return nameAt(node, flag);
  }
  return node;
}

export function restateIdioms(unit: CodeUnit): CodeUnit {
  for (const routine of unit.routines.slice()) {
    if (routine.name === "InitializeComponent") continue;
    routine.body = rewrite(routine.body, {
      expression: (node, after) => restated(node, routine, after),
    });
  }
  return unit;
}
