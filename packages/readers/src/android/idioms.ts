// Restates Android's idioms for the behaviour engine, and notes the resources that code names.
import {
  callAt,
  memberAt,
  nameAt,
  newAt,
  type Rewriter,
  rewrite,
  statementOf,
} from "../code/syntax/rewrite.ts";
import {
  type Expression,
  expressionsIn,
  lastNameOf,
  type Routine,
  type Statement,
} from "../code/syntax/tree.ts";
import {
  type Alert,
  finishAlert,
  type Hookup,
  hoist,
  startAlert,
  visibilityCall,
} from "../phone/hookups.ts";

/** How code's reference to a view, a menu item or a preference is spelled once it is restated. */
export const BY_ID = "#";
/** Likewise for the target of a navigation graph's action. */
export const BY_ACTION = "action:";

const FINDERS = /^(findViewById|requireViewById|findItem|findPreference)$/;
const LISTENER = /^(?:set|add|do)(?:On|After)(\w+?)(?:Listener)?$|^add(TextChanged)Listener$/;
const DISPATCHER = /Click|Selected/;
const ALERT_BUTTON = /^set(Positive|Negative|Neutral)Button$/;
const SCOPE_FUNCTIONS: ReadonlyMap<string, string> = new Map(
  Object.entries({ apply: "this", run: "this", also: "it", let: "it" }),
);

export interface ResourceUse {
  type: string;
  name: string;
  node: Expression;
  routine: Routine;
  /** The call that it is given to. */
  callee?: string | undefined;
}

export interface Idioms {
  hookups: Hookup[];
  uses: ResourceUse[];
  /** Variables that hold a view, with the view's id. */
  aliases: [string, string][];
}

/** The type and name in `R.layout.main`. */
export function resourceIn(
  node: Expression,
): { type: string; name: string; platform: boolean } | undefined {
  if (node.kind !== "member" || node.object.kind !== "member") return undefined;
  const owner = node.object.object;
  if (lastNameOf(owner)?.name !== "R") return undefined;
  return {
    type: node.object.name,
    name: node.name,
    platform: owner.kind === "member" && lastNameOf(owner.object)?.name === "android",
  };
}

/** `Next.class`, or `Next::class.java`. */
function classIn(node: Expression): string | undefined {
  if (node.kind !== "member") return undefined;
  return node.name === "class"
    ? lastNameOf(node.object)?.name
    : node.name === "java"
      ? classIn(node.object)
      : undefined;
}

function viewIn(node: Expression | undefined): string | undefined {
  if (node?.kind === "cast") return viewIn(node.operand);
  return node?.kind === "name" && node.key.startsWith(BY_ID) ? node.key.slice(1) : undefined;
}

function triggerOf(listener: string): string {
  return /Changed?$|Selected$/.test(listener)
    ? "change"
    : listener
        .replace(/^(Preference|MenuItem)(?=.)/, "")
        .replace(/^./, (first) => first.toLowerCase());
}

class Restating implements Rewriter, Idioms {
  readonly hookups: Hookup[] = [];
  readonly uses: ResourceUse[] = [];
  readonly aliases: [string, string][] = [];
  readonly alerts = new Map<Expression | string, Alert>();

  constructor(
    readonly routine: Routine,
    readonly constantOf: (node: Expression) => string | undefined,
  ) {}

  expression(node: Expression, after: Statement[]): Expression {
    const { routine } = this;
    const resource = resourceIn(node);
    if (resource && !resource.platform) this.uses.push({ ...resource, node, routine });
    if (node.kind === "member" && /^(inflate|bind|class)$/.test(node.name)) {
      const name = /^(\w+)Binding$/.exec(lastNameOf(node.object)?.name ?? "")?.[1];
      if (name) this.uses.push({ type: "binding", name, node, routine });
    }
    if (node.kind === "assign") return this.#assignment(node, after);
    if (node.kind !== "call" && node.kind !== "new") return node;
    const name = node.kind === "new" ? node.type : (lastNameOf(node.callee)?.name ?? "");
    for (const use of this.uses.slice(-8)) if (node.args.includes(use.node)) use.callee = name;
    const target = name === "Intent" ? node.args.map(classIn).find(Boolean) : undefined;
    if (target) return newAt(node, target);
    return node.kind === "call" ? this.#call(node, name, after) : node;
  }

  #alias(name: string | undefined, value: Expression | undefined): void {
    const view = viewIn(value);
    if (name && view) this.aliases.push([name, view]);
  }

  #assignment(node: Expression & { kind: "assign" }, after: Statement[]): Expression {
    const { target, value } = node;
    const name = lastNameOf(target)?.name;
    this.#alias(name, value);
    if (name !== "visibility" && name !== "error") return node;
    const setter = name === "error" ? "setError" : "setVisibility";
    if (target.kind !== "member")
      return name === "error"
        ? node
        : this.#call(callAt(node, nameAt(target, setter), [value]), setter, after);
    return this.#call(
      callAt(node, memberAt(target, target.object, setter), [value]),
      setter,
      after,
    );
  }

  #visibility(
    node: Expression & { kind: "call" },
    receiver: Expression | undefined,
    [value]: Expression[],
  ): Expression {
    const shows = (state: Expression): boolean => lastNameOf(state)?.name === "VISIBLE";
    if (!value) return node;
    if (value.kind === "conditional")
      return visibilityCall(node, receiver, value.test, !shows(value.whenTrue));
    const isConstant = /^(VISIBLE|GONE|INVISIBLE)$/.test(lastNameOf(value)?.name ?? "");
    return isConstant ? visibilityCall(node, receiver, nameAt(value, "true"), !shows(value)) : node;
  }

  #call(node: Expression & { kind: "call" }, name: string, after: Statement[]): Expression {
    const { callee, args } = node;
    const receiver = callee.kind === "member" ? callee.object : undefined;
    const [first] = args;
    const last = args.at(-1);
    const id = first && (resourceIn(first)?.name ?? this.constantOf(first));
    if (FINDERS.test(name) && id) return nameAt(node, BY_ID + id);
    if (name === "setVisibility") return this.#visibility(node, receiver, args);
    if (name === "setError" && receiver)
      after.push(statementOf(callAt(node, memberAt(node, receiver, "requestFocus"))));
    if (name === "navigate" && first)
      return callAt(node, callee, [newAt(first, BY_ACTION + (lastNameOf(first)?.name ?? ""))]);
    // `Next.newInstance(…)` and `Next.getIntent(…)` stand for the screen.
    if (
      receiver?.kind === "name" &&
      /^[A-Z].*(Activity|Fragment|Dialog)$/.test(receiver.name) &&
      /^(new|create|get|make|build)/.test(name)
    )
      return newAt(node, receiver.name);
    if (receiver && /^set(Title|Message)$|Button$/.test(name))
      this.#alertPart(node, receiver, name, after);

    const pronoun = SCOPE_FUNCTIONS.get(name);
    if (pronoun && receiver && last?.kind === "function") {
      const named = last.parameters[0]?.key ?? pronoun;
      const body = rewrite(last.body, {
        expression: (inner) =>
          inner.kind === "name" && inner.key === named ? { ...receiver } : inner,
      });
      after.push(
        pronoun === "this"
          ? { kind: "with", subject: receiver, body, start: last.start, end: last.end }
          : statementOf({ ...last, body }),
      );
      return receiver;
    }
    const [, event, textEvent] = LISTENER.exec(name) ?? [];
    if (last && (event ?? textEvent))
      this.#hookUp(receiver, triggerOf(event ?? textEvent ?? ""), last);
    else if (last && ALERT_BUTTON.test(name)) this.#hookUp(undefined, "answer", last);
    return node;
  }

  #hookUp(control: Expression | undefined, trigger: string, listener: Expression): void {
    const within = this.routine;
    if (listener.kind === "member")
      return void this.hookups.push({ control, trigger, handler: listener.key, within });
    const closures = expressionsIn(listener).filter((part) => part.kind === "function");
    if (closures.length === 0) return;
    const name = `${(control && (viewIn(control) ?? lastNameOf(control)?.name)) ?? within.name}.${trigger}`;
    this.hookups.push({
      control,
      trigger,
      within,
      handler: hoist(
        within,
        name,
        listener,
        closures.flatMap((closure) => closure.body.splice(0)),
      ),
    });
  }

  /** A builder is known by the start of its chain of calls, or by its variable. */
  #alertPart(
    { args: [value], ...at }: Expression & { kind: "call" },
    receiver: Expression,
    name: string,
    after: Statement[],
  ): void {
    let builder = receiver;
    while (
      builder.kind === "call" &&
      builder.callee.kind === "member" &&
      builder.callee.name.startsWith("set")
    )
      builder = builder.callee.object;
    const type = builder.kind === "new" ? builder.type : lastNameOf(builder)?.name;
    if (!value || !/builder|dialog|alert|^(b|ab|adb|dlg)$/i.test(type ?? "")) return;
    const key = builder.kind === "name" ? builder.key : builder;
    const known = this.alerts.get(key);
    const repeats =
      known && ((name === "setMessage" && known.text) || (name === "setTitle" && known.title));
    if (known && repeats) finishAlert(known);
    const alert = known && !repeats ? known : startAlert(at, after);
    this.alerts.set(key, alert);
    if (name === "setMessage") alert.text = value;
    else if (name === "setTitle") alert.title = value;
    else if (ALERT_BUTTON.test(name)) alert.buttons.push(value);
  }

  /** In `onOptionsItemSelected` and its like, each branch on an id is that control's handler. */
  statement(node: Statement): void {
    if (node.kind === "declare") this.#alias(node.variable.name, node.variable.value);
    const branches =
      node.kind === "switch"
        ? node.cases
        : node.kind === "if" && node.test.kind === "binary" && node.test.operator === "=="
          ? [{ tests: [node.test.left, node.test.right], body: node.body }]
          : [];
    const within = this.routine;
    for (const { tests, body } of branches) {
      const ids = tests.flatMap((test) => (resourceIn(test)?.type === "id" ? test : []));
      const [first] = ids;
      const dispatches =
        DISPATCHER.test(within.name) ||
        (node.kind === "switch" && /item/i.test(within.unit.quote(node.subject)));
      if (!first || body.length === 0 || !dispatches) continue;
      const handler = hoist(
        within,
        `${lastNameOf(first)?.name}.click`,
        { start: first.start, end: node.end },
        body.splice(0),
      );
      for (const id of ids)
        this.hookups.push({
          control: nameAt(id, BY_ID + lastNameOf(id)?.name),
          trigger: "click",
          handler,
          within,
        });
    }
  }
}

/** Changes the routine's body in place. `constantOf` gives the text that an expression always is. */
export function restate(
  routine: Routine,
  constantOf: (node: Expression) => string | undefined,
): Idioms {
  const restating = new Restating(routine, constantOf);
  routine.body = rewrite(routine.body, restating);
  restating.alerts.forEach(finishAlert);
  return restating;
}
