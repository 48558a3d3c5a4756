import { isField, isWorded, type Severity, type Validation, type Widget } from "@screens/model";
import { namesCheck, namesOperation, namesOutcome, reportsOutcome } from "./check-words.ts";
import { emptyOnes, ruleOf } from "./conditions.ts";
import type { Effect, Step } from "./effects.ts";
import { type Names, parameterIndex } from "./names.ts";
import { type ScreenCode, widgetIn } from "./screen-code.ts";
import { type Branch, encloses, flowOf, reaching, type Site } from "./sites.ts";
import { type Expression, expressionsIn, lastNameOf, type Routine } from "./syntax/tree.ts";

export type Check = Pick<Validation, "rule" | "field">;

/** What the user is told, and how. */
export interface Telling {
  text: string;
  severity: Severity;
}

const MAX_HOPS = 2;
const ROW_ROLES = new Set(["grid", "list", "tree"]);
/** `SQLITE_OK`, `S_OK`, `INVALID_HANDLE_VALUE`. A list's `LB_ERR` says that nothing is chosen. */
const STATUS_CONSTANT = /^(?![LC]B_)[A-Z\d_]*(_OK|_DONE|SUCCESS|ERROR|_ERR|FAIL)[A-Z_]*$/;
/** `OnOK` and `CheckAll_Click` are named after a control, and not after what they do. */
const EVENT = /^On[A-Z]|Click|Changed?$/;
const VALIDATOR = /valid/i;
const NO_CHOICE = /^[LC]B_ERR$/;
/** A label that is there to tell the user something. */
const NOTICE = /status|err|msg|messag|mensa|warn|avis|alert|info/i;
const COMPLAINT = /err|inv[aá]lid/i;

function focusedBy(site: Site, names: Names): Expression | undefined {
  if (site.kind === "assign") {
    return names.platform.members([lastNameOf(site.target)?.key ?? ""]).includes("focus")
      ? site.value
      : undefined;
  }
  return site.kind === "call" && names.platform.call(site.name, undefined)?.does === "focus"
    ? site.callee
    : undefined;
}

function stops(site: Site, routine: Routine, names: Names): boolean {
  if (site.kind === "call") return names.platform.call(site.name, undefined)?.does === "stop";
  if (site.kind !== "assign") return true;
  // `Result := False`, `CanClose := False`, `ModalResult := mrNone`.
  const value = lastNameOf(site.value)?.key.toLowerCase() ?? "";
  const answers =
    site.target.kind === "name" &&
    (site.target.key === routine.unit.dialect.result ||
      routine.parameters.some(({ key }) => key === lastNameOf(site.target)?.key));
  const cancels = value === "true" && /^cancel$/i.test(lastNameOf(site.target)?.name ?? "");
  return (answers && value === "false") || cancels || names.platform.noResult.has(value);
}

interface Sequel {
  focuses: Expression[];
  stopped: boolean;
}
const sequels = new WeakMap<Branch, Sequel>();

/** Where a step's branch puts the focus, and whether it stops the user. */
function sequelOf({ site: { branch }, routine }: Step, names: Names): Sequel {
  if (!branch) return { focuses: [], stopped: false };
  return sequels.getOrInsertComputed(branch, ({ sites }) => ({
    focuses: sites.flatMap((each) => focusedBy(each, names) ?? []),
    stopped: sites.some((each) => stops(each, routine, names)),
  }));
}

/** The test that a site lies under, and what else happens in its branch. */
class Trial {
  readonly focused: string | undefined;
  readonly stopped: boolean;

  constructor(
    readonly step: Step,
    readonly test: Expression,
    readonly code: ScreenCode,
    readonly names: Names,
  ) {
    const { focuses, stopped } = sequelOf(step, names);
    this.focused = this.#widgetsIn(focuses.flatMap((node) => expressionsIn(node)))[0]?.id;
    // A routine that serves several fields sends the user back to the one that it was given.
    const sendsBack = focuses.some(
      (node) =>
        node.kind === "member" &&
        parameterIndex(step.routine, lastNameOf(node.object)?.key ?? "") >= 0,
    );
    this.stopped = sendsBack || stopped;
  }

  #widgetsIn(nodes: Expression[]): Widget[] {
    return widgetIn(nodes, this.step.site.subjects, this.step.routine, this.code, this.names);
  }

  /** The parts of an expression, and of the values that its variables were given. */
  #traced(node: Expression, follows: (value: Expression) => boolean, hops = 0): Expression[] {
    const { routine } = this.step;
    return expressionsIn(node).flatMap((part) => {
      const isVariable =
        part.kind === "name" && hops < MAX_HOPS && flowOf(routine).assignments.has(part.key);
      const [given] =
        isVariable && this.#widgetsIn([part]).length === 0 ? reaching(routine, part.key, part) : [];
      return given && follows(given.value)
        ? [part, ...this.#traced(given.value, follows, hops + 1)]
        : part;
    });
  }

  /** The field or list that an expression reads. What was looked up with its value is not that. */
  inputOf(node: Expression): Widget | undefined {
    const { code, names, step } = this;
    const isPlain = (value: Expression): boolean =>
      expressionsIn(value).every(
        (part) => part.kind !== "call" || part.args.length === 0 || names.meaningOf(part),
      );
    // `Sender = edName` names a field, but does not test what it holds.
    const readsValue = ({ kind }: Expression): boolean =>
      kind !== "name" || step.site.subjects.length > 0 || code.namesAreValues === true;
    const read = this.#widgetsIn(this.#traced(node, isPlain).filter(readsValue));
    return read.find(({ role }) => isField(role)) ?? read.find(({ role }) => ROW_ROLES.has(role));
  }

  /** Whether it tests how an operation went, such as a query or the writing of a file. */
  isOutcome(): boolean {
    const { program } = this.names;
    return this.#traced(this.test, () => true).some((part) => {
      const { name = "", key = "" } = lastNameOf(part) ?? {};
      if (STATUS_CONSTANT.test(name)) return true;
      const runs = part.kind === "call" || program.declaresRoutine(key);
      const tells = namesOutcome(name) || (runs && namesOperation(name));
      return (
        tells && !namesCheck(name) && !NO_CHOICE.test(name) && this.#widgetsIn([part]).length === 0
      );
    });
  }

  /** The fields that must not be empty, and then the rest of a test such as `a = "" Or Not IsDate(b)`. */
  required(holds: boolean): Check[] {
    const alternatives = (node: Expression): Expression[] =>
      node.kind === "binary" && node.operator === (holds ? "||" : "&&")
        ? [node.left, node.right].flatMap(alternatives)
        : [node];
    const parts = alternatives(this.test).map((part) => ({
      part,
      empties: emptyOnes(part, holds, this.names),
    }));
    const empties = parts.flatMap((each) => each.empties);
    const alone = parts.length === 1 && empties.length === 1 ? this.focused : undefined;
    const fields = new Set(empties.flatMap((node) => this.inputOf(node)?.id ?? alone ?? []));
    const rest = parts.find((each) => each.empties.length === 0)?.part;
    if (fields.size === 0 || (rest && !this.stopped && this.focused === undefined)) return [];
    const checks = [...fields].map((field): Check => ({ rule: "required", field }));
    return rest
      ? [...checks, { rule: ruleOf(rest, this.names), field: this.inputOf(rest)?.id }]
      : checks;
  }
}

/** `CheckDate(txtDue)` tests the field and complains about it, all by itself. */
function checkedByHelper({ steps }: Effect, code: ScreenCode, names: Names): Check[] | undefined {
  const [first, inner] = steps;
  const condition = inner?.site.branch?.condition;
  if (!inner || condition?.kind !== "test" || first.site.kind !== "call") return undefined;
  if (!namesCheck(inner.routine.name) || new Trial(inner, condition.test, code, names).isOutcome())
    return undefined;
  const given = first.site.args.flatMap((node) => expressionsIn(node));
  const field = widgetIn(given, first.site.subjects, first.routine, code, names).find(({ role }) =>
    isField(role),
  );
  const empty =
    emptyOnes(condition.test, condition.holds, names).length > 0 && !inner.site.branch?.outer;
  return field && [{ rule: empty ? "required" : "custom", field: field.id }];
}

/** A message is a validation when a test of the input, or of a rule, leads to it and stops the user. */
export function checksOf(
  effect: Effect,
  { text, severity }: Telling,
  code: ScreenCode,
  names: Names,
): Check[] {
  const { steps, settledFor } = effect;
  const [{ site, routine }] = steps;
  if (severity === "question" || severity === "success") return [];
  // What a helper says when it fails is a fault, whatever test led to the helper.
  if (steps.some((step) => step.site.branch?.condition.kind === "failure")) return [];
  const delegated = checkedByHelper(effect, code, names);
  if (delegated) return delegated;
  // Nor does the caller's test explain what a helper says under a test of its own.
  if (site.branch?.condition.kind !== "test" || (settledFor > 0 && steps[settledFor]?.site.branch))
    return [];
  const { test, holds } = site.branch.condition;
  const trial = new Trial(steps[0], test, code, names);
  const required = trial.required(holds);
  if (required.length > 0) return required;

  const { focused } = trial;
  if (focused === undefined && trial.isOutcome()) return [];
  const stopped = effect.call.stops || trial.stopped;
  const tested = trial.inputOf(test);
  const field = focused ?? tested?.id;
  const checks =
    (namesCheck(routine.name) && !EVENT.test(routine.name)) ||
    /^before|before(post|insert|delete)$/i.test(routine.name);
  if (field !== undefined) {
    const complains =
      tested !== undefined &&
      isField(tested.role) &&
      (severity === "error" || severity === "warning");
    const asksOthers = expressionsIn(test).some(
      (part) =>
        part.kind === "call" && !names.meaningOf(part) && !namesCheck(lastNameOf(part)?.name ?? ""),
    );
    if (focused === undefined && asksOthers && (reportsOutcome(text) || !isWorded(text))) return [];
    const sentBack = focused !== undefined && (tested !== undefined || checks);
    const refuses = stopped || sentBack || complains || (checks && !reportsOutcome(text));
    return refuses ? [{ rule: tested || stopped ? ruleOf(test, names) : "custom", field }] : [];
  }
  // An exception that tests no field reports a fault, unless its routine is there to check input.
  if (site.kind === "throw" && !checks) return [];
  const asks = expressionsIn(test).some(
    (part) =>
      VALIDATOR.test(lastNameOf(part)?.name ?? "") &&
      names.program.declaresRoutine(lastNameOf(part)?.key ?? ""),
  );
  const refuses = stopped
    ? isWorded(text) || asks || checks
    : asks && (severity === "error" || severity === "warning");
  return refuses && !reportsOutcome(text) ? [{ rule: "custom", field }] : [];
}

/** A screen may also complain in a label of its own, and then stop. */
export function checksInLabel(step: Step, label: Widget, code: ScreenCode, names: Names): Check[] {
  const condition = step.site.branch?.condition;
  if (condition?.kind !== "test") return [];
  const trial = new Trial(step, condition.test, code, names);
  const { stopped, focused } = trial;
  const complains =
    COMPLAINT.test(label.id) || (NOTICE.test(label.id) ? stopped || focused : stopped && focused);
  if (!complains) return [];
  const required = trial.required(condition.holds);
  if (required.length > 0) return required;
  const field = trial.isOutcome() ? undefined : trial.inputOf(condition.test)?.id;
  return field ? [{ rule: ruleOf(condition.test, names), field }] : [];
}

/** `If IsValidZip(txtZip.Text) Then …` checks a field, even where nothing is said when it fails. */
export function silentChecksOf(
  routine: Routine,
  code: ScreenCode,
  names: Names,
): (Check & { site: Site })[] {
  const { sites } = flowOf(routine);
  const calls = sites.filter(
    (site) => site.kind === "call" && site.args.length > 0 && VALIDATOR.test(site.name),
  );
  if (calls.length === 0) return [];
  const tests = [...new Set(sites.map(({ branch }) => branch?.condition))].flatMap((each) =>
    each?.kind === "test" ? each.test : [],
  );
  return calls.flatMap((site) => {
    if (site.kind !== "call" || !tests.some((test) => encloses(test, site.node))) return [];
    const given = site.args.flatMap((node) => expressionsIn(node));
    const field = widgetIn(given, site.subjects, routine, code, names).find(({ role }) =>
      isField(role),
    );
    return field ? { rule: "custom", field: field.id, site } : [];
  });
}
