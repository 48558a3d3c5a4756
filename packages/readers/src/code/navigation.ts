// Where a screen's code leads.
import type { Transition, Unresolved } from "@screens/model";
import { conditionsOf, whenAll } from "./conditions.ts";
import { type Effect, opensModally, scopeOf } from "./effects.ts";
import type { Scope } from "./names.ts";
import { type Entry, entering, type Outline } from "./outline.ts";
import type { Handler } from "./screen-code.ts";
import type { Site } from "./sites.ts";
import type { Routine } from "./syntax/tree.ts";
import { type Placeholders, wordingsOf } from "./wording.ts";

/** A handler leads to a screen if it does so through this many of the screen's own routines. */
const TRANSITION_DEPTH = 2;
/** A handler of more controls than this has each transition once, under its name alone. */
const MAX_CONTROLS = 3;

export class Navigation {
  readonly transitions = new Map<string, Transition>();
  readonly #reported = new Set<Site>();

  constructor(
    readonly outline: Outline,
    readonly placeholders: Placeholders,
    readonly unresolved: Map<string, Unresolved>,
  ) {}

  addHandler(routine: Routine, hooked: Handler[]): void {
    this.#lead({ routine }, routine.name, hooked, [], 0);
  }

  /** The transitions that no handler was found to lead to. */
  addRest(): void {
    const { code, effects } = this.outline;
    // What a base class with no design merely offers is not this screen's navigation.
    const bases = new Set<string | undefined>(code.ancestry.slice(1).map(({ key }) => key));
    for (const routine of code.routines)
      if (!bases.has(routine.owner) || effects.isScreen(routine.owner ?? "", routine))
        this.#lead({ routine }, routine.name, undefined, [], TRANSITION_DEPTH);
  }

  #destination(effect: Effect): Pick<Transition, "kind" | "to"> | undefined {
    const { call, steps, subject } = effect;
    const { routine, site } = steps.at(-1) ?? steps[0];
    if (call.does === "exit") return { kind: "exit" };
    if (call.does === "external") {
      const [wording = []] = subject
        ? wordingsOf({ node: subject, scope: scopeOf(effect) }, this.outline.effects.names)
        : [];
      return { kind: "external", to: this.placeholders.write(wording) };
    }
    const target = this.outline.effects.targetOf(effect);
    const isOwn = this.outline.code.ancestry.some(
      ({ key, declared }) => declared && key === target,
    );
    // A plain function that closes a window is that window's procedure.
    const closesOwn = isOwn || (!subject && routine.owner === undefined && steps.length === 1);
    // The application goes on while its first screen is hidden.
    const ends = this.outline.code.entry && !(site.kind === "call" && /^hide$/i.test(site.name));
    if (call.does === "back") return closesOwn ? { kind: ends ? "exit" : "back" } : undefined;
    const found =
      target === undefined || isOwn
        ? undefined
        : this.outline.code.destinationOf(target, routine.unit);
    if (found && (found.external || call.does === "print"))
      return { kind: "external", to: found.to };
    if (found && (call.does === "open" || call.does === "modal" || call.does === "replace"))
      return { kind: opensModally(effect) ? "modal" : call.does, to: found.to };
    if (call.certain && !isOwn && effect.needs.length === 0) {
      const at = steps[0].routine.unit.locate(steps[0].site.node);
      this.unresolved.set(`${at.file}:${at.line}`, {
        what: `Which screen this opens is not in the source: ${routine.unit.quote(site.node).slice(0, 120)}`,
        at,
      });
    }
    return undefined;
  }

  /** Without `hooked`, adds only the transitions that no handler was found to lead to. */
  #lead(
    scope: Scope,
    handler: string,
    hooked: Handler[] | undefined,
    around: string[],
    depth: number,
  ): void {
    const { routine } = scope;
    const { unit } = routine;
    const hookedTo = new Set(hooked?.map(({ control }) => control));
    const controls = hookedTo.size > 0 && hookedTo.size <= MAX_CONTROLS ? hookedTo : [undefined];
    for (const { site, effects, callee } of this.#leadsOf(routine)) {
      if ((!hooked && this.#reported.has(site)) || this.outline.isRuledOut(site, scope)) continue;
      const add = (
        found: Pick<Transition, "kind" | "to"> | undefined,
        when: string | undefined,
      ): void => {
        for (const control of controls) {
          const identity = `${handler}:${control}:${found?.kind}:${found?.to}:${when}`;
          if (found && !this.transitions.has(identity))
            this.transitions.set(identity, {
              ...found,
              control,
              handler,
              when,
              at: unit.locate(site.node),
            });
        }
        if (found) this.#reported.add(site);
      };
      for (const effect of effects)
        if (effect.call.does !== "message") {
          const found = this.#destination(effect);
          if (found) add(found, this.outline.when(effect, around));
        }
      if (this.outline.closing.has(site))
        add({ kind: "back" }, whenAll([...around, ...conditionsOf(site, unit)], unit));
      if (
        callee &&
        callee !== routine &&
        depth < TRANSITION_DEPTH &&
        this.#leadsOf(callee).length > 0
      )
        this.#lead(
          entering(callee, site, scope),
          handler,
          hooked,
          [...around, ...conditionsOf(site, unit)],
          depth + 1,
        );
    }
  }

  /** The sites that may lead somewhere. */
  #leadsOf(routine: Routine): Entry[] {
    return this.outline
      .entriesOf(routine)
      .filter(
        ({ site, effects, callee }) =>
          callee !== undefined || effects.length > 0 || this.outline.closing.has(site),
      );
  }
}
