// Turns the effects of a page's code into its messages, checks, transitions and requests.
import {
  isField,
  type LegacyScreen,
  type Location,
  type Message,
  type Transition,
  type Validation,
  type Widget,
} from "@screens/model";
import { whenAll } from "../../code/conditions.ts";
import type { Page } from "../inventory.ts";
import type { Controls } from "../markup/controls.ts";
import type { Element } from "../markup/tree.ts";
import { nameFrom } from "../printing/expressions.ts";
import type { Decided, Effect } from "../printing/language.ts";
import { HOLE } from "../printing/marks.ts";
import type { Routes } from "../routes.ts";
import type { Site } from "../site/site.ts";

export type Behaviour = Pick<
  LegacyScreen,
  "events" | "transitions" | "messages" | "validations" | "requests" | "animations" | "unresolved"
>;

const RULES: [RegExp, Validation["rule"]][] = [
  [/^(required|notempty)$/i, "required"],
  [/length/i, "length"],
  [/^(min|max|range|between|lessthan|greaterthan)$/i, "range"],
  [/^(equalto|identical|different|compare)$/i, "compare"],
  [/^(pattern|regexp|email\w*|url|number|digits|numeric|date)$/i, "pattern"],
];

export function decidedAround({ context }: Element): Decided[] {
  const around: Decided[] = [];
  for (let each = context; each; each = each.outer)
    if (each.region.kind === "branch") around.unshift(each.region);
  return around;
}

export class Findings {
  readonly found: Behaviour = {
    events: [],
    transitions: [],
    messages: [],
    validations: [],
    requests: [],
    animations: [],
    unresolved: [],
  };
  /** By id and by posted name, as `nameFrom` spells them, in lower case. */
  readonly #named = new Map<string, Widget>();
  readonly #followed = new Set<string>();
  readonly #fields = new Map<Element | undefined, string[]>();
  readonly sources = new Set<string>();
  readonly site: Site;

  constructor(
    readonly page: Page,
    elements: Element[],
    readonly controls: Controls,
    readonly routes: Routes,
  ) {
    this.site = routes.inventory.site;
    for (const [widget, { attributes }] of [...controls.made].reverse())
      for (const name of [attributes.get("name"), attributes.get("id")])
        if (name) this.#named.set(nameFrom(name).toLowerCase(), widget);
    for (const { name, attributes, form } of elements) {
      const posted = /^(input|select|textarea)$/.test(name)
        ? this.write(attributes.get("name"))
        : undefined;
      if (posted) this.#fields.getOrInsert(form, []).push(posted);
    }
  }

  write(text: string | undefined): string | undefined {
    return this.controls.wording.write(text);
  }

  widget(name: string): Widget | undefined {
    return this.#named.get(nameFrom(name).toLowerCase());
  }

  /** The names that a form posts its fields under. */
  fieldsOf(form: Element | undefined): string[] {
    return this.#fields.get(form) ?? [];
  }

  /** `#id` stands for all the fields of that form, or else of the page's first. */
  #sentAs(field: string): string[] {
    if (!field.startsWith("#")) return [field];
    const form = this.widget(field);
    if (form) return this.fieldsOf(this.controls.made.get(form));
    return this.#fields.entries().find(([each]) => each)?.[1] ?? [];
  }

  when(around: Decided[]): string | undefined {
    const { site } = this;
    // In a chain of `else if`, only the last counts.
    const deciding = around.filter(
      ({ condition, holds }, index) => !condition.repeats && (holds || index === around.length - 1),
    );
    const texts = deciding
      .map(({ condition, holds }) => (holds ? condition.text : condition.negation))
      .filter(Boolean);
    return whenAll(
      texts.map((text) => site.marks.plain(text)),
      site.unitOf(this.page.file, this.page.language),
    );
  }

  say(message: Omit<Message, "when">, around: Decided[]): void {
    const { text, severity, handler, at } = message;
    const when = this.when(around);
    if (!text) return;
    this.found.messages.push({ ...message, when });
    const { condition, holds } = around.at(-1) ?? {};
    if (severity === "question" || severity === "success") return;
    for (const { field, rule, failsWhen = holds } of condition?.checks ?? []) {
      const widget = this.widget(field);
      if (widget && isField(widget.role) && failsWhen === holds)
        this.found.validations.push({
          rule,
          field: widget.id,
          message: text,
          handler,
          when: this.when(around.slice(-1)),
          at,
        });
    }
  }

  /** A handler that shows nothing is part of the page that leads to it. */
  lead(address: string, at: Location, rest: Partial<Transition>, from = this.page.file): void {
    const { inventory } = this.routes;
    const plain = this.site.marks.plain(address).trim();
    if (/^(#|javascript:)/i.test(plain)) return;
    const file = this.routes.fileAt(plain, [at.file, from]);
    const handler = file === undefined ? undefined : inventory.handlers.get(file);
    if (handler && !this.#followed.has(handler.file)) {
      this.#followed.add(handler.file);
      this.sources.add(handler.file);
      for (const effect of handler.effects)
        if (effect.at.file === handler.file && effect.does !== "miss")
          this.apply(effect, rest.control, handler.file);
    }
    if (file !== undefined && !handler)
      this.found.transitions.push({ kind: "open", ...rest, to: file, at });
    else if (!handler && plain.replaceAll(HOLE, "").length > 1)
      this.found.transitions.push({ ...rest, kind: "external", to: this.write(address), at });
  }

  apply(effect: Effect, control?: string, from?: string): void {
    const { at, around } = effect;
    const handler = effect.handler || undefined;
    const { found } = this;
    const { wording } = this.controls;
    if (effect.does !== "listen" && effect.does !== "set") this.sources.add(at.file);
    switch (effect.does) {
      case "message":
        return this.say(
          { text: wording.message(effect.text), severity: effect.severity, handler, at },
          around,
        );
      case "redirect": {
        const rest = { kind: effect.kind, control, handler, when: this.when(around) };
        if (effect.kind === "back") found.transitions.push({ ...rest, at });
        else this.lead(effect.to, at, rest, from);
        return;
      }
      case "request": {
        const fields = effect.fields.flatMap((field) => this.#sentAs(field));
        found.requests.push({
          method: effect.method,
          url: this.write(effect.url) ?? "",
          encoding: "ajax",
          fields: [...new Set(fields)],
          control,
          at,
        });
        return;
      }
      case "check": {
        const rule = RULES.find(([names]) => names.test(effect.rule))?.[1] ?? "custom";
        found.validations.push({
          rule,
          field: this.widget(effect.field)?.id ?? effect.field,
          message: effect.text && wording.message(effect.text),
          at,
        });
        return;
      }
      case "listen": {
        const widget = this.widget(effect.target);
        if (widget)
          found.events.push({
            control: widget.id,
            trigger: effect.trigger,
            handler: `${nameFrom(effect.target)}_${effect.trigger}`,
            at,
          });
        return;
      }
      case "set": {
        const widget = this.widget(effect.target);
        const text = wording.message(effect.text);
        if (!widget || !text || isField(widget.role) || widget.children || text === widget.text)
          return;
        this.sources.add(at.file);
        if (widget.text === undefined && around.length === 0) widget.text = text;
        else
          widget.textChanges = [
            ...(widget.textChanges ?? []),
            { text, when: this.when(around), at },
          ];
        return;
      }
      case "animate":
        found.animations.push({
          control: this.widget(effect.target)?.id,
          property: effect.property,
          durationMs: effect.durationMs,
          trigger: handler,
          at,
        });
        return;
      case "miss":
        found.unresolved.push({ what: effect.what, at });
    }
  }
}
