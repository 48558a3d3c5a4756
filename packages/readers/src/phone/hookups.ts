// Phone code hooks its handlers up as it runs, and builds each alert over several calls.
import { callAt, memberAt, nameAt, statementOf } from "../code/syntax/rewrite.ts";
import type { Expression, Routine, Span, Statement } from "../code/syntax/tree.ts";

/** The call that the platforms' tables know an alert by. */
const ALERT = "#alert";

export interface Hookup {
  /** The control, as the code names it; undefined for one that it does not name. */
  control: Expression | undefined;
  trigger: string;
  /** The handler, or the key of the method that is. */
  handler: Routine | string;
  /** The routine that hooks it up. */
  within: Routine;
}

/** Makes a routine of a closure or of a branch, so that what it does is not taken for start-up code. */
export function hoist(outer: Routine, name: string, span: Span, body: Statement[]): Routine {
  const { owner, unit } = outer;
  return {
    name,
    key: name,
    owner,
    parameters: [],
    body,
    outer,
    unit,
    start: span.start,
    end: span.end,
  };
}

export interface Alert {
  at: Span;
  text?: Expression | undefined;
  title?: Expression | undefined;
  buttons: Expression[];
  /** The call that stands for it. Its arguments are filled in once all of its parts are known. */
  call: Expression & { kind: "call" };
}

export function startAlert(at: Span, after: Statement[]): Alert {
  const call = callAt(at, nameAt(at, ALERT));
  after.push(statementOf(call));
  return { at, buttons: [], call };
}

export function finishAlert({ at, text, title, buttons, call }: Alert): void {
  const said = [text, title].filter(
    (part) =>
      part &&
      !(part.kind === "name" && /^(nil|null)$/.test(part.key)) &&
      !(part.kind === "string" && !part.value),
  );
  const [message, heading = { kind: "string", value: "", start: at.start, end: at.start }] = said;
  if (message) call.args.push(message, heading, ...buttons);
}

/** Sets whether a control shows. `hides` says that `value` is true when it does not. */
export function visibilityCall(
  at: Span,
  control: Expression | undefined,
  value: Expression,
  hides: boolean,
): Expression {
  const name = hides ? "$hidden" : "$visible";
  return callAt(at, control ? memberAt(at, control, name) : nameAt(at, name), [value]);
}
