import { isField, type Severity, type Validation, type Widget } from "@screens/model";
import { emptyOnes, ruleOf } from "./conditions.ts";
import type { Effect } from "./effects.ts";
import type { Names } from "./names.ts";
import { type ScreenCode, widgetIn } from "./screen-code.ts";
import type { Site } from "./sites.ts";
import { type Expression, expressionsIn, lastNameOf, type Routine } from "./syntax/tree.ts";

export type Check = Pick<Validation, "rule" | "field">;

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
  return (answers && value === "false") || names.platform.noResult.has(value);
}

/** A message is a validation when a test leads to it and the user is then sent back to a field. */
export function checksOf(
  effect: Effect,
  severity: Severity,
  code: ScreenCode,
  names: Names,
): Check[] {
  const [{ site, routine }] = effect.steps;
  const { branch, subjects } = site;
  if (branch?.condition.kind !== "test" || severity === "question" || severity === "success")
    return [];
  // What a helper says when it fails is a fault, whatever test led to the helper.
  if (effect.steps.some((step) => step.site.branch?.condition.kind === "failure")) return [];
  const { test, holds } = branch.condition;
  // `Sender = edName` names a field, but does not test what it holds.
  const readsValue = ({ kind }: Expression): boolean =>
    kind !== "name" || subjects.length > 0 || code.namesAreValues === true;
  const widgetsIn = (node: Expression): Widget[] =>
    widgetIn(expressionsIn(node), subjects, routine, code, names);
  const fieldIn = (node: Expression): string | undefined =>
    widgetIn(expressionsIn(node).filter(readsValue), subjects, routine, code, names).find(
      ({ role }) => isField(role),
    )?.id;

  const focused = branch.sites
    .flatMap((sibling) => focusedBy(sibling, names) ?? [])
    .flatMap(widgetsIn)[0]?.id;
  const stopped =
    effect.call.stops || branch.sites.some((sibling) => stops(sibling, routine, names));
  const tested = fieldIn(test);
  const empties = emptyOnes(test, holds, names);
  const required = new Set(
    empties.flatMap((node) => fieldIn(node) ?? (empties.length === 1 ? (focused ?? []) : [])),
  );
  if (required.size > 0) return [...required].map((field) => ({ rule: "required", field }));

  // An exception that tests no field reports a fault, unless its routine is there to check input.
  if (site.kind === "throw" && !tested && !focused && !/valid|before|check/i.test(routine.name))
    return [];
  const complains = severity === "error" || severity === "warning";
  const aborts = branch.sites.some(
    (sibling) => sibling.kind === "call" && stops(sibling, routine, names),
  );
  const stopsUser = tested
    ? stopped || focused !== undefined || complains
    : aborts || (stopped && (complains || focused !== undefined));
  return stopsUser ? [{ rule: ruleOf(test, names), field: focused ?? tested }] : [];
}
