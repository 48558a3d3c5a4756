// What a routine does that a user sees. A call to one of the project's routines has that routine's
// effects, with its arguments in place of the parameters: that is how helpers are recognised.
import type { Config } from "@screens/model";
import { startsWithOwner, TITLE_PARAMETER } from "./message-arguments.ts";
import { MessageBoxes } from "./message-boxes.ts";
import { argumentFor, type Bound, type Names, parameterIndex, type Scope } from "./names.ts";
import type { Call } from "./platform.ts";
import { branchesAround, type CallSite, flowOf, forgetFlow, type Site } from "./sites.ts";
import { type Expression, expressionsIn, lastNameOf, type Routine } from "./syntax/tree.ts";
import { isPositional, scopeAt, verdictOn } from "./verdict.ts";

export interface Step {
  routine: Routine;
  site: Site;
}

export interface Effect {
  call: Omit<Call, "names">;
  /** From the routine in hand down to the one that makes the platform's call. */
  steps: [Step, ...Step[]];
  /** These belong to the last step. */
  args: Expression[];
  subject: Expression | undefined;
  /** The parameters of the routine in hand that decide the text or the screen. */
  needs: number[];
  /** How many calls ago nothing was left to decide. */
  settledFor: number;
}

const MAX_STEPS = 5;
const MAX_PASSED_ON = 12;
const OPENING = new Set(["open", "modal", "replace"]);
const VISIBLE = new Set([
  "message",
  "open",
  "modal",
  "replace",
  "print",
  "back",
  "exit",
  "external",
]);

/** `Show vbModal` and `Show 1`, also where a helper passes the mode on. */
export function opensModally(effect: Effect): boolean {
  const node = effect.call.modalIf ? effect.args[effect.call.modalIf - 1] : undefined;
  let mode: Bound | undefined = node && { node, scope: scopeOf(effect) };
  while (mode?.node.kind === "name" && parameterIndex(mode.scope.routine, mode.node.key) >= 0)
    mode = argumentFor(mode.node.key, mode.scope);
  if (!mode) return false;
  return mode.node.kind === "number"
    ? mode.node.value !== 0
    : /modal$/i.test(lastNameOf(mode.node)?.name ?? "");
}

export function scopeOf(
  { steps }: Pick<Effect, "steps">,
  outermost: Scope = { routine: steps[0].routine },
): Scope {
  let scope = outermost;
  for (const [index, { routine }] of steps.slice(1).entries()) {
    const site = steps[index]?.site;
    scope = { routine, caller: { args: site?.kind === "call" ? site.args : [], scope } };
  }
  return scope;
}

/** A helper's parameter that is named like a title is one, even where we cannot follow it. */
export function titleOf(effect: Effect): Bound | undefined {
  const scope = scopeOf(effect);
  const given = effect.call.title ? effect.args[effect.call.title - 1] : undefined;
  if (given) return { node: given, scope };
  const index = scope.routine.parameters.findIndex(({ name }) => TITLE_PARAMETER.test(name));
  const node = scope.caller?.args[index];
  return node && scope.caller && { node, scope: scope.caller.scope };
}

export class Effects {
  readonly #known = new Map<Routine, Effect[]>();
  /** Those whose sites may be among the steps of another routine's effects. */
  readonly #called = new Set<Routine>();
  readonly #boxes: MessageBoxes;
  readonly #configured: Map<string, Effect["call"]>;

  constructor(
    readonly names: Names,
    /** Whether the class is a screen or a part, which reports its own effects. */
    readonly isScreen: (key: string, routine: Routine) => boolean,
    helpers: Config["helpers"],
  ) {
    this.#boxes = new MessageBoxes(this);
    this.#configured = new Map(
      Object.entries(helpers).map(([name, { does, argument, severity }]) => [
        name.toLowerCase(),
        does === "message"
          ? { does, text: argument, severity }
          : { does, target: argument, certain: true },
      ]),
    );
  }

  of(routine: Routine): Effect[] {
    const known = this.#known.get(routine);
    if (known) return known;
    // A routine that calls itself, however indirectly, finds nothing more there.
    this.#known.set(routine, []);
    const keyed = this.#boxes.keyed(routine);
    const effects: Effect[] = keyed ? [keyed] : [];
    for (const site of keyed ? [] : flowOf(routine).sites)
      for (const effect of this.#at(site, routine)) effects.push(effect);
    const forwards = effects.some(({ call, needs }) => call.does === "message" && needs.length > 0);
    const boxed = forwards ? [] : this.#boxes.window(routine, effects);
    const all = forwards
      ? effects
      : boxed.length > 0
        ? boxed
        : [...this.#boxes.homeMade(routine), ...effects];
    this.#known.set(routine, all);
    return all;
  }

  /** Drops what was worked out for routines that nothing has called, which most handlers are. */
  release(routines: Iterable<Routine>): void {
    for (const routine of routines) {
      if (this.#called.has(routine)) continue;
      this.#known.delete(routine);
      forgetFlow(routine);
    }
  }

  #needs(node: Expression | undefined, routine: Routine, textual: boolean): number[] {
    if (!node || routine.parameters.length === 0) return [];
    const { assignments } = flowOf(routine);
    const keys = new Set<string>();
    const collect = (expression: Expression): void => {
      for (const part of expressionsIn(expression)) {
        const key =
          part.kind === "name"
            ? part.key
            : part.kind === "new"
              ? routine.unit.keyOf(part.type)
              : undefined;
        if (key === undefined || keys.has(key)) continue;
        keys.add(key);
        for (const { value } of assignments.get(key) ?? []) collect(value);
      }
    };
    collect(node);
    if (!textual && this.isScreen(this.names.classOf({ node, scope: { routine } }) ?? "", routine))
      return [];
    return [...keys]
      .map((key) => parameterIndex(routine, key))
      .filter((index) => {
        const type = routine.parameters[index]?.type?.toLowerCase();
        return (
          index >= 0 && (!textual || type === undefined || this.names.platform.textTypes.has(type))
        );
      });
  }

  /** The effect of a call that the platform itself answers. */
  direct(
    call: Effect["call"],
    step: Step,
    args: Expression[],
    subject: Expression | undefined,
  ): Effect {
    const textual = call.does === "message" || call.does === "external";
    const decides =
      textual || OPENING.has(call.does) || (call.does === "back" && call.target !== undefined);
    return {
      call,
      steps: [step],
      args,
      subject,
      needs: decides ? this.#needs(subject, step.routine, textual) : [],
      settledFor: 0,
    };
  }

  #at(site: Site, routine: Routine): Effect[] {
    const step = { routine, site };
    if (site.kind === "throw" && this.names.platform.throwsShow) {
      const args = site.value?.kind === "new" || site.value?.kind === "call" ? site.value.args : [];
      const call = {
        does: "message",
        severity: "error",
        stops: true,
        text: 1,
        formats: args[1]?.kind === "list",
      } as const;
      return args[0] ? [this.direct(call, step, args, args[0])] : [];
    }
    if (site.kind !== "call") return [];
    const receiver = site.receiver && lastNameOf(site.receiver)?.name;
    const configured =
      this.#configured.size > 0
        ? (this.#configured.get(`${receiver}.${site.name}`.toLowerCase()) ??
          this.#configured.get(site.name.toLowerCase()))
        : undefined;
    const callee = configured
      ? undefined
      : (this.names.calleeOf(site, routine) ?? this.#boxes.only(site));
    const passed = callee ? this.#passedOn(callee, site, routine) : [];
    const call = configured ?? this.names.platform.call(site.name, receiver);
    if (!call && !passed.some((effect) => effect.call.does === "message"))
      return this.#boxes.named(site, routine, callee) ?? passed;
    if (passed.length > 0 || !call || !VISIBLE.has(call.does) || (call.bare && site.receiver))
      return passed;
    const position = call.text ?? call.target;
    const args = call.ownerFirst && startsWithOwner(site.args) ? site.args.slice(1) : site.args;
    if (position && !args[position - 1]) return [];
    return [this.direct(call, step, args, position ? args[position - 1] : site.receiver)];
  }

  /** A helper that serves several purposes does only what this call's arguments ask of it. */
  #isRuledOut(steps: Effect["steps"]): boolean {
    if (!steps.some(({ site }, index) => index > 0 && site.branch)) return false;
    if (!steps.slice(0, -1).every(({ site }) => isPositional(site))) return false;
    let scope: Scope | undefined = scopeOf({ steps }, scopeAt(steps[0].site, steps[0].routine));
    for (const { site } of steps.toReversed()) {
      if (scope && site.branch && verdictOn(branchesAround(site), scope, this.names) === "never")
        return true;
      scope = scope?.caller?.scope;
    }
    return false;
  }

  #passedOn(callee: Routine, site: CallSite, routine: Routine): Effect[] {
    this.#called.add(callee);
    if (this.of(callee).length === 0) return [];
    const onScreen = callee.owner !== undefined && this.isScreen(callee.owner, callee);
    const reaches = (effect: Effect): boolean => {
      const { call, steps, needs, settledFor } = effect;
      if (steps.length >= MAX_STEPS) return false;
      if (needs.length > 0) return true;
      if (call.does === "back") return false;
      // `TSearchForm.Execute` shows its own form.
      if (onScreen)
        return (
          steps.length === 1 && call.does !== "message" && this.targetOf(effect) === callee.owner
        );
      // What a library raises, or shows from deep inside, is not the wording of this screen.
      return settledFor === 0 && steps.at(-1)?.site.kind !== "throw";
    };
    return this.of(callee)
      .filter(
        (effect) => reaches(effect) && !this.#isRuledOut([{ routine, site }, ...effect.steps]),
      )
      .slice(0, MAX_PASSED_ON)
      .map((effect): Effect => {
        const textual = effect.call.does === "message" || effect.call.does === "external";
        const needs = effect.needs.flatMap((index) =>
          this.#needs(site.args[index], routine, textual),
        );
        return {
          call: effect.call,
          steps: [{ routine, site }, ...effect.steps],
          args: effect.args,
          subject: effect.subject,
          needs,
          settledFor: effect.needs.length > 0 ? 0 : effect.settledFor + 1,
        };
      });
  }

  /** The key of the class that an effect opens, prints or closes. */
  targetOf(effect: Effect): string | undefined {
    const scope = scopeOf(effect);
    const { routine } = scope;
    const classOf = (node: Expression): string | undefined => this.names.classOf({ node, scope });
    const subjects = effect.steps.at(-1)?.site.subjects ?? [];
    let { subject } = effect;
    // A report is printed through the form that carries it.
    while (effect.call.does === "print" && subject?.kind === "member") subject = subject.object;
    const own = subject && classOf(subject);
    if (subject && (effect.call.does !== "print" || this.isScreen(own ?? "", routine))) return own;
    return subjects[0] ? classOf(subjects[0]) : subject ? undefined : routine.owner;
  }
}
