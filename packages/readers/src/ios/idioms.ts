// Restates UIKit's idioms, in Swift and Objective-C alike, for the behaviour engine.
import { callAt, nameAt, newAt, type Rewriter, rewrite } from "../code/syntax/rewrite.ts";
import {
  type Expression,
  expressionsIn,
  lastNameOf,
  type Routine,
  type Statement,
} from "../code/syntax/tree.ts";
import { type Alert, finishAlert, type Hookup, hoist, startAlert } from "../phone/hookups.ts";

/** How the target of a segue, or a storyboard's scene, is spelled once it is restated. */
export const BY_SEGUE = "segue:";
export const BY_SCENE = "scene:";

type Call = Expression & { kind: "call" };

const ALERT = /^(UIAlertController|UIAlertView|UIActionSheet|alertControllerWithTitle)$/;
const ALERT_ACTION = /^(UIAlertAction|actionWithTitle|addButtonWithTitle)$/;
const CLOSES = /^(dismiss(Modal)?(ViewController\w*)?|pop(ToRoot)?ViewController\w*)$/;

function labelled({ args, labels = [] }: Call, wanted: RegExp): Expression[] {
  return args.filter(
    (argument, at) => wanted.test(labels[at] ?? "") && lastNameOf(argument)?.name !== "nil",
  );
}

class Restating implements Rewriter {
  readonly hookups: Hookup[] = [];
  readonly alerts: Alert[] = [];

  constructor(readonly routine: Routine) {}

  expression(node: Expression, after: Statement[]): Expression {
    if (node.kind !== "call") return node;
    const name = lastNameOf(node.callee)?.name ?? "";
    const receiver = node.callee.kind === "member" ? node.callee.object : undefined;
    const [first] = node.args;
    const identifier = first?.kind === "string" ? first.value : undefined;
    if (ALERT.test(name)) {
      const alert = startAlert(node, after);
      [alert.title] = labelled(node, /^title$/);
      [alert.text] = labelled(node, /^message$/);
      alert.buttons.push(...labelled(node, /ButtonTitles?$/));
      this.alerts.push(alert);
    } else if (ALERT_ACTION.test(name) && first) this.#alertAction(node, first);
    else if (name.startsWith("performSegue") && identifier)
      return callAt(node, nameAt(node, "#segue"), [newAt(node, BY_SEGUE + identifier)]);
    else if (name.startsWith("instantiateViewController") && identifier)
      return newAt(node, BY_SCENE + identifier);
    else if (name === "UINavigationController" && first) return first;
    else if (
      CLOSES.test(name) &&
      /^(self|.*Controller)$/.test((receiver && lastNameOf(receiver)?.name) ?? "self")
    )
      return callAt(node, nameAt(node, "#close"), node.args);
    else if (name === "addTarget" && receiver) this.#target(node, receiver);
    else if (!receiver && /^(UI|MK|WK)[A-Z]/.test(name)) return newAt(node, name, node.args);
    return node;
  }

  #alertAction(node: Call, title: Expression): void {
    const within = this.routine;
    this.alerts.at(-1)?.buttons.push(title);
    const closure = node.args.at(-1);
    if (closure?.kind !== "function") return;
    this.hookups.push({
      control: undefined,
      trigger: "answer",
      within,
      handler: hoist(within, `${within.name}.answer`, closure, closure.body.splice(0)),
    });
  }

  /** `addTarget(self, action: #selector(save), for: …)` */
  #target(node: Call, control: Expression): void {
    const quoted = this.routine.unit.quote(node);
    const handler = /selector\(\s*(?:\w+\.)?(\w+)/.exec(quoted)?.[1];
    const changes = node.args
      .flatMap((argument) => expressionsIn(argument))
      .some((part) => lastNameOf(part)?.name.endsWith("Changed"));
    if (handler)
      this.hookups.push({
        control,
        trigger: changes ? "change" : "click",
        handler,
        within: this.routine,
      });
  }
}

/** Changes the routine's body in place. */
export function restate(routine: Routine): Hookup[] {
  const restating = new Restating(routine);
  routine.body = rewrite(routine.body, restating);
  restating.alerts.forEach(finishAlert);
  return restating.hookups;
}
