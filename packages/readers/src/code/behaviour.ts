import {
  groupBy,
  type LegacyScreen,
  type Message,
  type Transition,
  type Unresolved,
  type Validation,
} from "@screens/model";
import { conditionsOf, whenAll } from "./conditions.ts";
import { type Effect, type Effects, opensModally, scopeOf, titleOf } from "./effects.ts";
import { mannerOf } from "./messages.ts";
import type { Names } from "./names.ts";
import type { Handler, ScreenCode } from "./screen-code.ts";
import { flowOf, type Site } from "./sites.ts";
import { lastNameOf, type Routine } from "./syntax/tree.ts";
import { checksOf } from "./validations.ts";
import { type Occasion, WidgetChanges } from "./widget-changes.ts";
import { hasWords, isValue, Placeholders, wordingsOf } from "./wording.ts";

export type Behaviour = Pick<
  LegacyScreen,
  | "messages"
  | "validations"
  | "transitions"
  | "interpolations"
  | "catalog"
  | "unresolved"
  | "sources"
>;

/** A handler leads to a screen if it does so through this many of the screen's own routines. */
const TRANSITION_DEPTH = 2;
const MAX_DEPTH = 50;
const NONE: Effect[] = [];

interface Entry {
  site: Site;
  effects: Effect[];
  /** One of the screen's own routines that it calls. */
  callee: Routine | undefined;
}

class ScreenReading {
  readonly messages = new Map<string, Message>();
  readonly validations: Validation[] = [];
  readonly transitions = new Map<string, Transition>();
  readonly unresolved = new Map<string, Unresolved>();
  readonly sources = new Set<string>();
  readonly placeholders: Placeholders;
  readonly #names: Names;
  readonly #changes: WidgetChanges;
  readonly #own: Set<Routine>;
  readonly #entries = new Map<Routine, Entry[]>();
  readonly #visited = new Set<Routine>();
  readonly #closing = new Set<Site>();
  /** Sites whose text a caller supplied. */
  readonly #supplied = new Set<Site>();
  readonly #unsupplied: [Effect, Occasion][] = [];
  readonly #reported = new Set<Site>();

  constructor(
    readonly code: ScreenCode,
    readonly effects: Effects,
  ) {
    this.placeholders = code.placeholders ?? new Placeholders();
    this.#names = effects.names;
    this.#changes = new WidgetChanges(code, effects.names, this.placeholders);
    this.#own = new Set(code.routines);
  }

  read(): void {
    const { handlers, routines } = this.code;
    const byRoutine = groupBy(
      handlers.toSorted((left, right) => Number(right.startsUp) - Number(left.startsUp)),
      ({ routine }) => routine,
    );
    // A handler that another one calls still speaks under its own name.
    for (const routine of byRoutine.keys()) this.#visited.add(routine);
    for (const [routine, [first]] of byRoutine) {
      // The messages of a frame's handler, or of another screen's action, are listed there.
      if (!this.#own.has(routine) && this.effects.isScreen(routine.owner ?? "", routine)) continue;
      this.#visit(routine, { handler: routine.name, startsUp: first?.startsUp ?? false }, 0);
    }
    for (const [routine, hooked] of byRoutine) this.#lead(routine, routine.name, hooked, [], 0);
    for (const routine of routines) {
      if (!this.#visited.has(routine))
        this.#visit(
          routine,
          { handler: routine.name, startsUp: /^(create|init|loaded)$/i.test(routine.name) },
          0,
        );
    }
    for (const routine of routines)
      this.#lead(routine, routine.name, undefined, [], TRANSITION_DEPTH);
    for (const routine of this.code.companions ?? []) {
      for (const effect of this.effects.of(routine)) {
        const shows = effect.call.does === "message" && !effect.call.stops;
        if (shows) this.#unsupplied.push([effect, { handler: routine.name, startsUp: false }]);
      }
    }
    for (const [effect, occasion] of this.#unsupplied) {
      if (!this.#supplied.has(effect.steps[0].site)) this.#message(effect, occasion);
    }
    this.#changes.finish();
  }

  #entriesOf(routine: Routine): Entry[] {
    const known = this.#entries.get(routine);
    if (known) return known;
    const effects = groupBy(this.effects.of(routine), ({ steps }) => steps[0].site);
    const entries = flowOf(routine).sites.map((site) => {
      const callee =
        site.kind === "call"
          ? this.#names.calleeOf(
              site,
              routine,
              this.#own.has(routine) ? this.code.ancestry : undefined,
            )
          : undefined;
      const own = callee && (this.#own.has(callee) || callee.outer === routine);
      return { site, effects: effects.get(site) ?? NONE, callee: own ? callee : undefined };
    });
    this.#entries.set(routine, entries);
    return entries;
  }

  /** Messages and changes, in the order in which they run. Each routine is read once. */
  #visit(routine: Routine, occasion: Occasion, depth: number): void {
    this.#visited.add(routine);
    const foreign = !this.#own.has(routine.outer ?? routine);
    for (const { site, effects, callee } of this.#entriesOf(routine)) {
      for (const effect of effects) {
        if (effect.call.does !== "message") continue;
        // A routine of the screen says this itself, when it is visited.
        if (callee && effect.settledFor > 0) continue;
        for (const step of effect.steps.slice(1)) this.#supplied.add(step.site);
        if (effect.needs.length > 0) this.#unsupplied.push([effect, occasion]);
        else this.#message(effect, occasion);
      }
      const changed = foreign ? [] : this.#changes.apply(site, routine, occasion);
      if (changed.includes("result")) {
        const result = site.kind === "assign" ? lastNameOf(site.value)?.key : undefined;
        if (!this.#names.platform.noResult.has(result?.toLowerCase() ?? ""))
          this.#closing.add(site);
      }
      if (callee && !this.#visited.has(callee) && depth < MAX_DEPTH)
        this.#visit(callee, occasion, depth + 1);
    }
  }

  #when({ steps }: Effect, around: string[] = []): string | undefined {
    // Inside a helper that only forwards its text, conditions choose how to show it, not whether.
    const deciding = steps.filter(
      ({ site, routine }, index) =>
        index === 0 ||
        this.effects
          .of(routine)
          .every((inner) => inner.steps[0].site !== site || inner.needs.length === 0),
    );
    return whenAll(
      [...around, ...deciding.flatMap(({ site, routine }) => conditionsOf(site, routine.unit))],
      steps[0].routine.unit,
    );
  }

  #message(effect: Effect, { handler }: Occasion): void {
    const { call, steps, subject, args } = effect;
    const [{ site, routine }] = steps;
    // What a base class with no design of its own raises is a fault, not a screen's wording.
    const faults =
      site.kind === "throw" &&
      this.#own.has(routine) &&
      !this.effects.isScreen(routine.owner ?? "", routine);
    if (!subject || faults) return;
    const at = routine.unit.locate(site.node);
    const wordings = wordingsOf(
      { node: subject, scope: scopeOf(effect) },
      this.#names,
      call.formats ? args.slice(call.text) : undefined,
    );
    const worded = wordings.filter(hasWords);
    // An error's own text is shown as it is, and there is nothing to look up.
    const relays = wordings.flat().some((part) => isValue(part) && /message$/i.test(part.name));
    const manner = mannerOf(effect, this.#names);
    const captions = args
      .slice((call.buttons ?? Number.POSITIVE_INFINITY) - 1)
      .flatMap((node) => wordingsOf({ node, scope: scopeOf(effect) }, this.#names).slice(0, 1));
    const severity = captions.length > 1 ? "question" : manner.severity;
    const titled = titleOf(effect);
    const [heading] = titled ? wordingsOf(titled, this.#names).filter(hasWords) : [];
    if (worded.length === 0) {
      if (effect.needs.length > 0 || effect.settledFor > 0 || severity === "progress") return;
      if (!relays && wordings.flat().some(isValue)) {
        const what = `The text of this message is known only at run time: ${routine.unit.quote(site.node).slice(0, 120)}`;
        this.unresolved.set(`${at.file}:${at.line}`, { what, at });
        if (!heading) return;
      }
    }
    const title = heading && this.placeholders.write(heading);
    const written = captions.map((caption) => this.placeholders.write(caption));
    const buttons = written.length > 0 ? written : manner.buttons;
    const when = this.#when(effect);
    for (const wording of worded.length > 0 ? worded : wordings) {
      const text = this.placeholders.write(wording);
      const identity = `${at.file}:${site.node.start}:${text}`;
      if (!text.trim() || this.messages.has(identity)) continue;
      this.messages.set(identity, { text, severity, title, buttons, handler, when, at });
      for (const check of checksOf(effect, severity, this.code, this.#names))
        this.validations.push({ ...check, message: text, handler, when, at });
    }
    for (const step of steps) this.sources.add(step.routine.unit.file);
  }

  #destination(effect: Effect): Pick<Transition, "kind" | "to"> | undefined {
    const { call, steps, subject } = effect;
    const { routine, site } = steps.at(-1) ?? steps[0];
    if (call.does === "exit") return { kind: "exit" };
    if (call.does === "external") {
      const [wording = []] = subject
        ? wordingsOf({ node: subject, scope: scopeOf(effect) }, this.#names)
        : [];
      return { kind: "external", to: this.placeholders.write(wording) };
    }
    const target = this.effects.targetOf(effect);
    const isOwn = this.code.ancestry.some(({ key, declared }) => declared && key === target);
    // A plain function that closes a window is that window's procedure.
    const closesOwn = isOwn || (!subject && routine.owner === undefined && steps.length === 1);
    if (call.does === "back")
      return closesOwn ? { kind: this.code.entry ? "exit" : "back" } : undefined;
    const found =
      target === undefined || isOwn ? undefined : this.code.destinationOf(target, routine.unit);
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
    routine: Routine,
    handler: string,
    hooked: Handler[] | undefined,
    around: string[],
    depth: number,
  ): void {
    const { unit } = routine;
    const controls = new Set(hooked?.map(({ control }) => control));
    const [control] = controls.size === 1 ? controls : [];
    for (const { site, effects, callee } of this.#leadsOf(routine)) {
      if (!hooked && this.#reported.has(site)) continue;
      const add = (
        found: Pick<Transition, "kind" | "to"> | undefined,
        when: string | undefined,
      ): void => {
        const identity = `${handler}:${found?.kind}:${found?.to}:${when}`;
        if (found && !this.transitions.has(identity))
          this.transitions.set(identity, {
            ...found,
            control,
            handler,
            when,
            at: unit.locate(site.node),
          });
        if (found) this.#reported.add(site);
      };
      for (const effect of effects)
        if (effect.call.does !== "message")
          add(this.#destination(effect), this.#when(effect, around));
      if (this.#closing.has(site))
        add({ kind: "back" }, whenAll([...around, ...conditionsOf(site, unit)], unit));
      if (
        callee &&
        callee !== routine &&
        depth < TRANSITION_DEPTH &&
        this.#leadsOf(callee).length > 0
      )
        this.#lead(callee, handler, hooked, [...around, ...conditionsOf(site, unit)], depth + 1);
    }
  }

  /** The sites that may lead somewhere. */
  #leadsOf(routine: Routine): Entry[] {
    return this.#entriesOf(routine).filter(
      ({ site, effects, callee }) =>
        callee !== undefined || effects.length > 0 || this.#closing.has(site),
    );
  }
}

/** Reads what a screen's code shows, checks and opens, and completes its widgets with what it sets. */
export function readBehaviour(code: ScreenCode, effects: Effects): Behaviour {
  const reading = new ScreenReading(code, effects);
  reading.read();
  return {
    messages: [...reading.messages.values()],
    validations: reading.validations,
    transitions: [...reading.transitions.values()],
    interpolations: Object.fromEntries(reading.placeholders.declared),
    catalog: Object.fromEntries(reading.placeholders.catalog),
    unresolved: [...reading.unresolved.values()],
    sources: [...reading.sources],
  };
}
