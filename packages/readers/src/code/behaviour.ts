import {
  type LegacyScreen,
  resolveCatalog,
  type Message,
  type Unresolved,
  type Validation,
} from "@screens/model";
import { conditionsOf, whenAll } from "./conditions.ts";
import { type Effect, type Effects, scopeOf, titleOf } from "./effects.ts";
import { mannerOf, messageWordings } from "./messages.ts";
import type { Names, Scope } from "./names.ts";
import { Navigation } from "./navigation.ts";
import { type Entry, entering, Outline } from "./outline.ts";
import type { ScreenCode } from "./screen-code.ts";
import type { Site } from "./sites.ts";
import { lastNameOf, type Routine } from "./syntax/tree.ts";
import { checksInLabel, checksOf, silentChecksOf } from "./validations.ts";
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

const MAX_DEPTH = 50;
const ERROR_TEXT = /\berr\.description\b|^error\$?$|\bwhat\(/i;

class ScreenReading {
  readonly messages = new Map<string, Message>();
  readonly validations: Validation[] = [];
  readonly unresolved = new Map<string, Unresolved>();
  readonly sources = new Set<string>();
  readonly placeholders: Placeholders;
  readonly outline: Outline;
  readonly navigation: Navigation;
  readonly #names: Names;
  readonly #changes: WidgetChanges;
  /** Of each routine that was visited, the entries that no call has reached so far. */
  readonly #unread = new Map<Routine, Entry[]>();
  readonly #handlers: Set<Routine>;
  /** Sites whose text a caller supplied. */
  readonly #supplied = new Set<Site>();
  readonly #unsupplied: [Effect, Occasion][] = [];

  constructor(
    readonly code: ScreenCode,
    readonly effects: Effects,
  ) {
    this.placeholders = code.placeholders ?? new Placeholders();
    this.#names = effects.names;
    this.#changes = new WidgetChanges(code, effects.names, this.placeholders);
    this.outline = new Outline(code, effects);
    this.navigation = new Navigation(this.outline, this.placeholders, this.unresolved);
    this.#handlers = new Set(code.handlers.map(({ routine }) => routine));
  }

  read(): void {
    const { handlers, routines } = this.code;
    const byRoutine = Map.groupBy(
      handlers.toSorted((left, right) => Number(right.startsUp) - Number(left.startsUp)),
      ({ routine }) => routine,
    );
    for (const [routine, [first]] of byRoutine) {
      // The messages of a frame's handler, or of another screen's action, are listed there.
      if (!this.outline.own.has(routine) && this.effects.isScreen(routine.owner ?? "", routine))
        continue;
      this.#visit({ routine }, { handler: routine.name, startsUp: first?.startsUp ?? false }, 0);
    }
    for (const [routine, hooked] of byRoutine) this.navigation.addHandler(routine, hooked);
    // What a routine does for other callers comes first, so that it keeps its place in their flow.
    const begun = routines.filter((routine) => this.#unread.has(routine));
    for (const routine of [...begun, ...routines]) {
      const startsUp = /^(create|init|loaded)$/i.test(routine.name);
      this.#visit({ routine }, { handler: routine.name, startsUp }, 0);
    }
    this.navigation.addRest();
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
    this.#checksWithoutBox();
  }

  #checksWithoutBox(): void {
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
    const told = Map.groupBy(this.validations, ({ field }) => field);
    for (const routine of this.code.routines) {
      const { unit, name: handler } = routine;
      for (const { site, ...check } of silentChecksOf(routine, this.code, this.#names)) {
        const call = unit.quote(site.node);
        const at = unit.locate(site.node);
        const listed = told
          .get(check.field)
          ?.some((other) => other.at.line === at.line || other.when?.includes(call));
        if (!listed) this.validations.push({ ...check, handler, when: `${call} fails`, at });
      }
    }
  }

  /** Messages and changes, in the order in which they run. Each site is read once. */
  #visit(scope: Scope, occasion: Occasion, depth: number): void {
    const { routine } = scope;
    const entries = this.#unread.get(routine) ?? this.outline.entriesOf(routine);
    if (entries.length === 0) return;
    const unread: Entry[] = [];
    this.#unread.set(routine, []);
    const foreign = !this.outline.own.has(routine.outer ?? routine);
    for (const entry of entries) {
      const { site, effects, callee } = entry;
      if (this.outline.isRuledOut(site, scope)) {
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
          this.outline.closing.add(site);
      }
      // A handler that another one calls still speaks under its own name.
      if (callee && !this.#handlers.has(callee) && depth < MAX_DEPTH)
        this.#visit(entering(callee, site, scope), occasion, depth + 1);
    }
    this.#unread.set(routine, unread);
  }

  #message(effect: Effect, { handler }: Occasion): void {
    const { call, steps, subject, args } = effect;
    const [{ site, routine }] = steps;
    // What a base class with no design of its own raises is a fault, not a screen's wording.
    const faults =
      site.kind === "throw" &&
      this.outline.own.has(routine) &&
      !this.effects.isScreen(routine.owner ?? "", routine);
    if (!subject || faults) return;
    const at = routine.unit.locate(site.node);
    const wordings = messageWordings(effect, subject, this.#names);
    const worded = wordings.filter(hasWords);
    // An error's own text is shown as it is, and there is nothing to look up.
    const relays = wordings
      .flat()
      .some(
        (part) =>
          isValue(part) && (/message$/i.test(part.name) || ERROR_TEXT.test(part.source ?? "")),
      );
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
    const when = this.outline.when(effect);
    for (const wording of worded.length > 0 ? worded : wordings) {
      const text = this.placeholders.write(wording);
      const identity = `${at.file}:${site.node.start}:${text}`;
      if (!text.trim() || this.messages.has(identity)) continue;
      this.messages.set(identity, {
        text,
        severity,
        title: title === text ? undefined : title,
        buttons,
        handler,
        when,
        at,
      });
      const told = resolveCatalog(text, (key) => this.placeholders.catalog.get(key)?.text);
      for (const check of checksOf(effect, { text: told, severity }, this.code, this.#names))
        this.validations.push({ ...check, message: text, handler, when, at });
    }
    for (const step of steps) this.sources.add(step.routine.unit.file);
  }
}

/** Reads what a screen's code shows, checks and opens, and completes its widgets with what it sets. */
export function readBehaviour(code: ScreenCode, effects: Effects): Behaviour {
  const reading = new ScreenReading(code, effects);
  reading.read();
  effects.release(code.routines);
  return {
    messages: [...reading.messages.values()],
    validations: reading.validations,
    transitions: [...reading.navigation.transitions.values()],
    interpolations: Object.fromEntries(reading.placeholders.declared),
    catalog: Object.fromEntries(reading.placeholders.catalog),
    unresolved: [...reading.unresolved.values()],
    sources: [...reading.sources],
  };
}
