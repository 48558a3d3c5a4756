import {
  groupBy,
  type LegacyScreen,
  resolveCatalog,
  type Message,
  type Transition,
  type Unresolved,
  type Validation,
} from "@screens/model";
import { conditionsIn, conditionsOf, whenAll } from "./conditions.ts";
import { type Effect, type Effects, opensModally, scopeOf, titleOf } from "./effects.ts";
import { mannerOf } from "./messages.ts";
import type { Names, Scope } from "./names.ts";
import type { Handler, ScreenCode } from "./screen-code.ts";
import { branchesAround, flowOf, type Site } from "./sites.ts";
import { lastNameOf, type Routine } from "./syntax/tree.ts";
import { checksInLabel, checksOf } from "./validations.ts";
import { isPositional, verdictOn } from "./verdict.ts";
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
/** A handler of more controls than this has each transition once, under its name alone. */
const MAX_CONTROLS = 3;
const NONE: Effect[] = [];

interface Entry {
  site: Site;
  effects: Effect[];
  /** One of the screen's own routines that it calls. */
  callee: Routine | undefined;
}

function entering(routine: Routine, site: Site, scope: Scope): Scope {
  const binds = site.kind === "call" && routine.parameters.length > 0 && isPositional(site);
  return binds ? { routine, caller: { args: site.args, scope } } : { routine };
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
  /** Of each routine that was visited, the entries that no call has reached so far. */
  readonly #unread = new Map<Routine, Entry[]>();
  readonly #handlers: Set<Routine>;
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
    this.#handlers = new Set(code.handlers.map(({ routine }) => routine));
  }

  read(): void {
    const { handlers, routines } = this.code;
    const byRoutine = groupBy(
      handlers.toSorted((left, right) => Number(right.startsUp) - Number(left.startsUp)),
      ({ routine }) => routine,
    );
    for (const [routine, [first]] of byRoutine) {
      // The messages of a frame's handler, or of another screen's action, are listed there.
      if (!this.#own.has(routine) && this.effects.isScreen(routine.owner ?? "", routine)) continue;
      this.#visit({ routine }, { handler: routine.name, startsUp: first?.startsUp ?? false }, 0);
    }
    for (const [routine, hooked] of byRoutine) this.#lead({ routine }, routine.name, hooked, [], 0);
    // What a routine does for other callers comes first, so that it keeps its place in their flow.
    const begun = routines.filter((routine) => this.#unread.has(routine));
    for (const routine of [...begun, ...routines]) {
      const startsUp = /^(create|init|loaded)$/i.test(routine.name);
      this.#visit({ routine }, { handler: routine.name, startsUp }, 0);
    }
    // What a base class with no design merely offers is not this screen's navigation.
    const bases = new Set<string | undefined>(this.code.ancestry.slice(1).map(({ key }) => key));
    for (const routine of routines)
      if (!bases.has(routine.owner) || this.effects.isScreen(routine.owner ?? "", routine))
        this.#lead({ routine }, routine.name, undefined, [], TRANSITION_DEPTH);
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
    for (const { step, label, text, handler } of this.#changes.notices) {
      const {
        site,
        routine: { unit },
      } = step;
      const place = {
        handler,
        when: whenAll(conditionsOf(site, unit), unit),
        at: unit.locate(site.node),
      };
      for (const check of checksInLabel(step, label, this.code, this.#names))
        this.validations.push({ ...check, message: text, ...place });
    }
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

  /** Messages and changes, in the order in which they run. Each site is read once. */
  #visit(scope: Scope, occasion: Occasion, depth: number): void {
    const { routine } = scope;
    const entries = this.#unread.get(routine) ?? this.#entriesOf(routine);
    if (entries.length === 0) return;
    const unread: Entry[] = [];
    this.#unread.set(routine, []);
    const foreign = !this.#own.has(routine.outer ?? routine);
    for (const entry of entries) {
      const { site, effects, callee } = entry;
      if (this.#isRuledOut(site, scope)) {
        unread.push(entry);
        continue;
      }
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
      // A handler that another one calls still speaks under its own name.
      if (callee && !this.#handlers.has(callee) && depth < MAX_DEPTH)
        this.#visit(entering(callee, site, scope), occasion, depth + 1);
    }
    this.#unread.set(routine, unread);
  }

  #isRuledOut(site: Site, scope: Scope): boolean {
    return (
      scope.caller !== undefined &&
      site.branch !== undefined &&
      verdictOn(branchesAround(site), scope, this.#names) === "never"
    );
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
      [
        ...around,
        ...deciding.flatMap((step, index) =>
          index === 0 ? conditionsIn(step) : conditionsOf(step.site, step.routine.unit),
        ),
      ],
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
      // No caller gives a handler its text, though the text may come from the handler's arguments.
      const forwards = effect.needs.length > 0 && !this.#handlers.has(routine);
      if (forwards || effect.settledFor > 0 || severity === "progress") return;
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
      const told = resolveCatalog(text, (key) => this.placeholders.catalog.get(key)?.text);
      for (const check of checksOf(effect, { text: told, severity }, this.code, this.#names))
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
    // The application goes on while its first screen is hidden.
    const ends = this.code.entry && !(site.kind === "call" && /^hide$/i.test(site.name));
    if (call.does === "back") return closesOwn ? { kind: ends ? "exit" : "back" } : undefined;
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
      if ((!hooked && this.#reported.has(site)) || this.#isRuledOut(site, scope)) continue;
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
          if (found) add(found, this.#when(effect, around));
        }
      if (this.#closing.has(site))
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
