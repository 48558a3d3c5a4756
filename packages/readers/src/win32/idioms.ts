// Restates Win32's calls, which name a control by a handle or an id, as methods of that control.
import { callAt, memberAt, nameAt, newAt, rewrite, statementOf } from "../code/syntax/rewrite.ts";
import { type CodeUnit, type Expression, lastNameOf, type Statement } from "../code/syntax/tree.ts";
import { COMMON_DIALOGS } from "./tables.ts";

type Call = Expression & { kind: "call" };

const WRAPPER = /^(MAKEINTRESOURCE[AW]?|_T|TEXT|[LW]PARAM|(static|reinterpret|const)_cast)$/;
const STRING_TYPE = /^(CString[AW]?|w?string)$/;
const MESSAGE_BOX = /(Message|Msg)Box/;
const PRINTS = /^(_?[sw]{1,2}n?w?printf|_s?n?tprintf|_stprintf|StringC(ch|b)Printf)(_s|A|W)?$/;
const COPIES = /^(strcpy|wcscpy|_tcscpy|lstrcpy)(_s|A|W)?$/;
/** Functions that do to their first argument what MFC's method of that name does. */
const ON_HANDLE = /^(SetWindowText|GetWindowTextLength|EnableWindow|ShowWindow|SetFocus)[AW]?$/;
/** A project's own wrapper around the system's file dialogs. */
const PICKER = /(File|Folder)(Open|Save|Browse)?(Dialog|Dlg)$|BrowseFolder$|FolderBrowser$/;
const OWN_WINDOW = /^(_?hSelf|m_hWnd|hDlg|hwndDlg)$/;
const MESSAGES = new Map(
  Object.entries({
    CB_ADDSTRING: "AddString",
    LB_ADDSTRING: "AddString",
    CB_INSERTSTRING: "AddString",
    LB_INSERTSTRING: "AddString",
    WM_SETTEXT: "SetWindowText",
    EM_SETCUEBANNER: "SetCueBanner",
    EM_LIMITTEXT: "SetLimitText",
    EM_SETLIMITTEXT: "SetLimitText",
  }),
);

/** An id or a text without the casts and macros around it. */
export function bare(node: Expression): Expression {
  if (node.kind === "cast") return bare(node.operand);
  if (node.kind === "unary" && node.operator === "&") return bare(node.operand);
  const [inner] =
    node.kind === "call" && WRAPPER.test(lastNameOf(node)?.name ?? "") ? node.args : [];
  return inner ? bare(inner) : node;
}

/** `IDC_NAME`, or the number that code uses for a control. */
export function idOf(node: Expression | undefined): string | undefined {
  const inner = node && bare(node);
  return inner?.kind === "number" || inner?.kind === "string"
    ? String(inner.value)
    : inner && lastNameOf(inner)?.name;
}

function method(
  node: Call,
  control: Expression | undefined,
  name: string,
  args: Expression[],
): Expression {
  const id = control && bare(control);
  const object = id?.kind === "number" ? nameAt(id, String(id.value)) : id;
  return object ? callAt(node, memberAt(node, object, name), args) : node;
}

function assignment(
  node: Call,
  target: Expression | undefined,
  value: Expression | undefined,
): Expression {
  const { start, end } = node;
  return target && value ? { kind: "assign", operator: "=", target, value, start, end } : node;
}

/** `SW_HIDE` is false, and the other ways to show a window are true. */
function visibility(node: Expression): Expression {
  if (node.kind === "conditional" && lastNameOf(node.whenFalse)?.name === "SW_HIDE")
    return node.test;
  const name = lastNameOf(node)?.name;
  return name?.startsWith("SW_") ? nameAt(node, String(name !== "SW_HIDE")) : node;
}

/** The calls that name a control by its id. The Win32 functions take the dialog first. */
function byId(node: Call, name: string): Expression | undefined {
  const { args } = node;
  const isMethod = node.callee.kind === "member" || args.length <= 2;
  switch (name) {
    case "GetDlgItem": {
      const id = args.at(-1);
      const key = idOf(id);
      return key ? nameAt(node, key) : node;
    }
    case "SetDlgItemText":
      return method(node, args.at(-2), "SetWindowText", args.slice(-1));
    case "GetDlgItemText": {
      const [id, target] = isMethod || args.length === 3 ? args : args.slice(1);
      return assignment(node, target, method(node, id, "GetWindowText", []));
    }
    case "AddTool":
      return method(node, args[0], name, args.slice(1));
    case "SendMessage":
    case "SendDlgItemMessage": {
      const [control, message, first, second] = args.slice(-4);
      if (args.length >= 4 && /^[LC]B_GETCURSEL$/.test(idOf(message) ?? ""))
        return method(node, control, "GetCurSel", []);
      const meant = args.length >= 4 && MESSAGES.get(idOf(message) ?? "");
      const value = meant === "SetLimitText" ? first : second;
      return meant && value ? method(node, control, meant, [value]) : node;
    }
    default:
      return undefined;
  }
}

function restatedCall(node: Call): Expression {
  const { callee, args } = node;
  const written = lastNameOf(callee)?.name ?? "";
  const name = written.replace(/(?<=[a-z])[AW]$/, "");
  const receiver = callee.kind === "member" ? callee.object : undefined;
  const [first, second] = args;
  const common = COMMON_DIALOGS.get(name);
  if (common && !receiver) return callAt(node, memberAt(node, newAt(node, common), "DoModal"));
  if (name === "ShowWindow") node.args = args.map(visibility);
  if (
    name === "MessageBox" ||
    (name === "Show" && receiver && MESSAGE_BOX.test(lastNameOf(receiver)?.name ?? ""))
  )
    return {
      ...node,
      callee: nameAt(callee, name !== "Show" && args.length === 4 ? "MessageBoxW" : "MessageBox"),
    };
  if (
    /^On(OK|Cancel)$/.test(name) &&
    receiver?.kind === "name" &&
    /^(C[A-Z]|__super)/.test(receiver.name)
  )
    return callAt(node, nameAt(callee, "EndDialog"));
  if (name === "LoadString")
    return receiver ? assignment(node, receiver, args.at(-1)) : assignment(node, args[2], second);
  if (name === "Format" && receiver)
    return assignment(node, receiver, callAt(node, nameAt(callee, "Format"), args));
  if (name === "GetWindowText")
    return receiver
      ? assignment(node, first, method(node, receiver, name, []))
      : assignment(node, second, method(node, first, name, []));
  if (COPIES.test(written)) return assignment(node, first, args.at(-1));
  if (PRINTS.test(written)) {
    const from = args.findIndex((each, index) => index > 0 && bare(each).kind === "string");
    return from < 0
      ? node
      : assignment(node, first, callAt(node, nameAt(callee, "Format"), args.slice(from)));
  }
  const takesHandle =
    !receiver && ON_HANDLE.test(name) && args.length === (/Focus|Length/.test(name) ? 1 : 2);
  if (takesHandle) return method(node, first, name, node.args.slice(1));
  if (receiver && ON_HANDLE.test(name)) return method(node, receiver, name, node.args);
  return byId(node, name) ?? node;
}

/** A balloon is a message that points at a control, and so sends the user back to it. */
function balloon(node: Call, after: Statement[]): Expression | undefined {
  if (!/^Show\w*Balloon/.test(lastNameOf(node)?.name ?? "")) return undefined;
  const ids = node.args.map((each) => idOf(each) ?? "");
  const control = node.args[ids.findIndex((id) => id.startsWith("IDC_"))];
  const texts = node.args.filter(
    (each, index) => bare(each).kind === "string" || ids[index]?.startsWith("IDS_"),
  );
  if (texts.length === 0) return undefined;
  if (control) after.push(statementOf(method(node, control, "SetFocus", [])));
  // MFC's own `ShowBalloonTip` takes the title first.
  const ordered = lastNameOf(node)?.name === "ShowBalloonTip" ? texts.toReversed() : texts;
  const icons = node.args.filter((_, index) => ids[index]?.startsWith("TTI_"));
  return callAt(node, nameAt(node, "MessageBox"), [...ordered.slice(0, 2), ...icons]);
}

/** A modeless dialog closes by hiding its own window. */
function hiding({ callee, args, start, end }: Call): Statement | undefined {
  const how = args.at(-1);
  if (callee.kind !== "name" || callee.name !== "ShowWindow" || !how) return undefined;
  if (args.length > 1 && !OWN_WINDOW.test(idOf(args[0]) ?? "")) return undefined;
  const hide = statementOf(callAt({ start, end }, nameAt(callee, "Hide")));
  if (idOf(how) === "SW_HIDE") return hide;
  const test = visibility(how);
  return how.kind === "conditional" && test !== how
    ? { kind: "if", test, body: [], otherwise: [hide], start, end }
    : undefined;
}

function restated(node: Expression, after: Statement[]): Expression {
  const hides = node.kind === "call" && hiding(node);
  if (hides) after.push(hides);
  if (node.kind === "call") return balloon(node, after) ?? restatedCall(node);
  const [first, second, third] = node.kind === "new" ? node.args : [];
  if (node.kind !== "new" || !first) return node;
  if (node.type === "CTaskDialog")
    for (const text of [first, second ?? []].flat())
      after.push(
        statementOf(
          callAt(text, nameAt(node, "MessageBoxW"), [nameAt(node, "NULL"), text, third ?? first]),
        ),
      );
  return STRING_TYPE.test(node.type) && !second ? first : node;
}

/** The idioms that take more than one statement. There is one of these for each routine. */
class Sequel {
  /** The `pszText` that each structure was last given. */
  readonly #texts = new Map<string | undefined, Expression>();
  readonly #pickers = new Map<string | undefined, string>();

  constructor(readonly unit: CodeUnit) {}

  statement(node: Statement): void {
    if (node.kind !== "declare") return;
    // The type may be inside a smart pointer's brackets.
    const { type: declared = "" } = node.variable;
    const type = /ptr$/i.test(declared) ? /<(\w+)/.exec(this.unit.quote(node))?.[1] : declared;
    if (type && PICKER.test(type)) this.#pickers.set(node.variable.name, type);
  }

  /** The list, the place and the `LVCOLUMN` of a call that adds a column. */
  #column(node: Call, name: string): Expression | undefined {
    const { callee, args } = node;
    const title = this.#texts.get(idOf(args.at(-1)));
    const place = args.at(-2);
    if (!title || !place) return undefined;
    const sends = /^Send\w*Message/.test(name) && idOf(args.at(-3))?.startsWith("LVM_INSERTCOLUMN");
    const own = callee.kind === "member" ? callee.object : undefined;
    const list =
      name === "ListView_InsertColumn"
        ? args[0]
        : sends
          ? (args.at(-4) ?? own)
          : name === "InsertColumn" && own;
    return list ? method(node, list, "InsertColumn", [place, bare(title)]) : undefined;
  }

  expression(node: Expression): Expression | undefined {
    if (node.kind === "assign" && node.target.kind === "member" && node.target.name === "pszText")
      this.#texts.set(idOf(node.target.object), node.value);
    if (node.kind !== "call") return undefined;
    const { callee } = node;
    const name = lastNameOf(callee)?.name ?? "";
    const picker = callee.kind === "member" && this.#pickers.get(idOf(callee.object));
    if (!picker || !/^(do|show|pick)/i.test(name)) return this.#column(node, name);
    return callAt(
      node,
      memberAt(
        node,
        newAt(node, /(Dialog|Dlg)$/.test(picker) ? picker : "FolderDialog"),
        "DoModal",
      ),
    );
  }
}

export function restateIdioms(unit: CodeUnit): CodeUnit {
  for (const routine of unit.routines) {
    const sequel = new Sequel(unit);
    routine.body = rewrite(routine.body, {
      expression: (node, after) => sequel.expression(node) ?? restated(node, after),
      statement: (node) => sequel.statement(node),
    });
  }
  return unit;
}

/** Makes `DialogBox(instance, IDD_X, …)` read as `X().DoModal()`. */
export function opening(node: Call, target: string): Expression {
  const modal = /modal|dialogbox/i.test(lastNameOf(node)?.name ?? "");
  return callAt(node, memberAt(node, newAt(node, target), modal ? "DoModal" : "Create"));
}
