// A screen's own routines, each as the list of what it does.
import { conditionsIn, conditionsOf, whenAll } from "./conditions.ts";
import type { Effect, Effects } from "./effects.ts";
import type { Scope } from "./names.ts";
import type { ScreenCode } from "./screen-code.ts";
import { branchesAround, flowOf, type Site } from "./sites.ts";
import type { Routine } from "./syntax/tree.ts";
import { isPositional, verdictOn } from "./verdict.ts";

const NONE: Effect[] = [];

export interface Entry {
  site: Site;
  effects: Effect[];
  /** One of the screen's own routines that it calls. */
  callee: Routine | undefined;
}

export function entering(routine: Routine, site: Site, scope: Scope): Scope {
  const binds = site.kind === "call" && routine.parameters.length > 0 && isPositional(site);
  return binds ? { routine, caller: { args: site.args, scope } } : { routine };
}

export class Outline {
  readonly own: Set<Routine>;
  /** Sites that close the screen by giving it a result. */
  readonly closing = new Set<Site>();
  readonly #entries = new Map<Routine, Entry[]>();

  constructor(
    readonly code: ScreenCode,
    readonly effects: Effects,
  ) {
    this.own = new Set(code.routines);
  }

  entriesOf(routine: Routine): Entry[] {
    const known = this.#entries.get(routine);
    if (known) return known;
    const effects = Map.groupBy(this.effects.of(routine), ({ steps }) => steps[0].site);
    const entries = flowOf(routine).sites.map((site) => {
      const callee =
        site.kind === "call"
          ? this.effects.names.calleeOf(
              site,
              routine,
              this.own.has(routine) ? this.code.ancestry : undefined,
            )
          : undefined;
      const own = callee && (this.own.has(callee) || callee.outer === routine);
      return { site, effects: effects.get(site) ?? NONE, callee: own ? callee : undefined };
    });
    this.#entries.set(routine, entries);
    return entries;
  }

  isRuledOut(site: Site, scope: Scope): boolean {
    return (
      scope.caller !== undefined &&
      site.branch !== undefined &&
      verdictOn(branchesAround(site), scope, this.effects.names) === "never"
    );
  }

  when({ steps }: Effect, around: string[] = []): string | undefined {
    // Inside a helper that only forwards its text, conditions choose how to show it, not whether.
    const deciding = steps.filter(
      ({ site, routine }, index) =>
        index === 0 ||
        this.effects
          .of(routine)
          .every((inner) => inner.steps[0].site !== site || inner.needs.length === 0),
    );
    return whenAll(
      [
        ...around,
        ...deciding.flatMap((step, index) =>
          index === 0 ? conditionsIn(step) : conditionsOf(step.site, step.routine.unit),
        ),
      ],
      steps[0].routine.unit,
    );
  }
}
