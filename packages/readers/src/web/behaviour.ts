// What a page does: its links, posts, messages and checks, from its markup, its code and its scripts.
import {
  type Animation,
  flatten,
  isField,
  type LegacyScreen,
  type Location,
  type Message,
  type Request,
  type ScreenEvent,
  type Transition,
  Validation,
  type Widget,
} from "@screens/model";
import { whenAll } from "../code/conditions.ts";
import type { Page } from "./inventory.ts";
import type { Flow } from "./markup/flow.ts";
import type { Element } from "./markup/tree.ts";
import { severityIn } from "./printing/conventions.ts";
import { nameFrom } from "./printing/expressions.ts";
import type { Decided, Effect } from "./printing/language.ts";
import { HOLE } from "./printing/marks.ts";
import type { Routes } from "./routes.ts";
import { handlerEffects, scriptEffects } from "./script/browser.ts";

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
const TRIGGERS = /^(?:on|data-on-)(click|dblclick|change|submit|blur|keyup)$/;

function distinct<Item>(items: Item[], identity: (item: Item) => unknown[]): Item[] {
  const seen = new Set<string>();
  return items.filter((item) => seen.size < seen.add(identity(item).join("\n")).size);
}

function decidedAround({ context }: Element): Decided[] {
  const around: Decided[] = [];
  for (let each = context; each; each = each.outer)
    if (each.region.kind === "branch") around.unshift(each.region);
  return around;
}

export class PageBehaviour {
  readonly #found: Behaviour = {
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

  constructor(
    readonly page: Page,
    readonly elements: Element[],
    readonly flow: Flow,
    readonly routes: Routes,
  ) {
    for (const [widget, { attributes }] of [...flow.controls.made].reverse())
      for (const name of [attributes.get("name"), attributes.get("id")])
        if (name) this.#named.set(nameFrom(name).toLowerCase(), widget);
    for (const { name, attributes, form } of elements) {
      const posted = /^(input|select|textarea)$/.test(name)
        ? this.#write(attributes.get("name"))
        : undefined;
      if (posted && !this.#fields.get(form)?.push(posted)) this.#fields.set(form, [posted]);
    }
  }

  #write(text: string | undefined): string | undefined {
    return this.flow.controls.wording.write(text);
  }

  #widget(name: string): Widget | undefined {
    return this.#named.get(nameFrom(name).toLowerCase());
  }

  #when(around: Decided[]): string | undefined {
    const { site } = this.routes.inventory;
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

  #say(message: Omit<Message, "when">, around: Decided[]): void {
    const { text, severity, handler, at } = message;
    const when = this.#when(around);
    if (!text) return;
    this.#found.messages.push({ ...message, when });
    const { condition, holds } = around.at(-1) ?? {};
    if (severity === "question" || severity === "success") return;
    for (const { field, rule, failsWhen = holds } of condition?.checks ?? []) {
      const widget = this.#widget(field);
      if (widget && isField(widget.role) && failsWhen === holds)
        this.#found.validations.push({
          rule,
          field: widget.id,
          message: text,
          handler,
          when: this.#when(around.slice(-1)),
          at,
        });
    }
  }

  /** A handler that shows nothing is part of the page that leads to it. */
  #lead(address: string, at: Location, rest: Partial<Transition>, from = this.page.file): void {
    const { inventory } = this.routes;
    const plain = inventory.site.marks.plain(address).trim();
    if (/^(#|javascript:)/i.test(plain)) return;
    const file = this.routes.fileAt(plain, [at.file, from]);
    const handler = file === undefined ? undefined : inventory.handlers.get(file);
    if (handler && !this.#followed.has(handler.file)) {
      this.#followed.add(handler.file);
      this.sources.add(handler.file);
      for (const effect of handler.effects)
        if (effect.at.file === handler.file && effect.does !== "miss")
          this.#apply(effect, rest.control, handler.file);
    }
    if (file !== undefined && !handler)
      this.#found.transitions.push({ kind: "open", ...rest, to: file, at });
    else if (!handler && plain.replaceAll(HOLE, "").length > 1)
      this.#found.transitions.push({ ...rest, kind: "external", to: this.#write(address), at });
  }

  #apply(effect: Effect, control?: string, from?: string): void {
    const { at, around } = effect;
    const handler = effect.handler || undefined;
    const found = this.#found;
    const { wording } = this.flow.controls;
    if (effect.does !== "listen" && effect.does !== "set") this.sources.add(at.file);
    switch (effect.does) {
      case "message":
        return this.#say(
          { text: wording.message(effect.text), severity: effect.severity, handler, at },
          around,
        );
      case "redirect": {
        const rest = { kind: effect.kind, control, handler, when: this.#when(around) };
        if (effect.kind === "back") found.transitions.push({ ...rest, at });
        else this.#lead(effect.to, at, rest, from);
        return;
      }
      case "request": {
        const fields = effect.fields.flatMap((field) => {
          const form = field.startsWith("#") ? this.#widget(field) : undefined;
          if (!field.startsWith("#")) return field;
          return (
            (form
              ? this.#fields.get(this.flow.controls.made.get(form))
              : [...this.#fields].find(([each]) => each)?.[1]) ?? []
          );
        });
        found.requests.push({
          method: effect.method,
          url: this.#write(effect.url) ?? "",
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
          field: this.#widget(effect.field)?.id ?? effect.field,
          message: effect.text && wording.message(effect.text),
          at,
        });
        return;
      }
      case "listen": {
        const widget = this.#widget(effect.target);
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
        const widget = this.#widget(effect.target);
        const text = wording.message(effect.text);
        if (!widget || !text || isField(widget.role) || widget.children || text === widget.text)
          return;
        this.sources.add(at.file);
        if (widget.text === undefined && around.length === 0) widget.text = text;
        else
          widget.textChanges = [
            ...(widget.textChanges ?? []),
            { text, when: this.#when(around), at },
          ];
        return;
      }
      case "animate": {
        const animation: Animation = {
          control: this.#widget(effect.target)?.id,
          property: effect.property,
          durationMs: effect.durationMs,
          trigger: handler,
          at,
        };
        found.animations.push(animation);
        return;
      }
      case "miss":
        found.unresolved.push({ what: effect.what, at });
    }
  }

  #form(form: Element, buttons: Widget[]): void {
    const { attributes, at } = form;
    const isServer = attributes.has("runat");
    const method = isServer || /post/i.test(attributes.get("method") ?? "") ? "POST" : "GET";
    const fields = [...new Set(this.#fields.get(form))];
    const action = attributes.get("action") ?? "";
    const isOwn = (button: Widget): boolean => button.at.file === this.page.file;
    // In a form that spans the layout, the default button is the page's own.
    const [first] = buttons.filter(
      (button) => !/cancel|delete|logout/i.test(button.id) && (isOwn(button) || !isServer),
    );
    if (first) first.intent = "accept";
    if (fields.length === 0 && buttons.length === 0) return;
    const url = /[\w?]/.test(this.routes.inventory.site.marks.plain(action))
      ? this.#write(action)
      : undefined;
    const request: Request = {
      method,
      url: url ?? this.page.file.replace(/.*\//, ""),
      encoding: attributes.get("enctype"),
      fields,
      control: form.control,
      at,
    };
    // A form with no address and no button of its own is only a holder for a script's fields.
    if (url || isServer || attributes.has("method") || first) this.#found.requests.push(request);
    if (url) this.#lead(action, at, { kind: "replace", control: form.control, handler: "submit" });
  }

  #element(element: Element, widget: Widget | undefined): void {
    const { attributes, name, at } = element;
    const { site } = this.routes.inventory;
    const control = widget?.id;
    const address = attributes.get(
      name === "a" ? "href" : name.endsWith("frame") ? "src" : "formaction",
    );
    if (address && widget) this.#lead(address, at, { control });
    const refresh =
      name === "meta" && /refresh/i.test(attributes.get("http-equiv") ?? "")
        ? /url\s*=\s*(.+)/i.exec(attributes.get("content") ?? "")?.[1]
        : undefined;
    if (refresh)
      this.#lead(refresh, at, { kind: "replace", when: this.#when(decidedAround(element)) });
    for (const [key, code] of attributes) {
      const trigger =
        key === "href" && /^javascript:/i.test(code) ? "click" : TRIGGERS.exec(key)?.[1];
      if (!trigger) continue;
      const effects = key.startsWith("data-")
        ? []
        : handlerEffects(code, element, site, this.page.language);
      for (const effect of effects) this.#apply(effect, control);
      const handler = /^(?:javascript:|\s|return\b)*([\w$.]+)\s*(?:\(|$)/i.exec(
        site.marks.plain(code),
      )?.[1];
      const event: ScreenEvent | undefined =
        handler && handler !== "void" && control && effects.length === 0
          ? { control, trigger, handler, at }
          : undefined;
      if (event) this.#found.events.push(event);
    }
  }

  read(): Behaviour {
    const { page, elements, flow, routes } = this;
    const widgets = new Map([...flow.controls.made].map(([widget, element]) => [element, widget]));
    const buttons = new Map<Element | undefined, Widget[]>();
    for (const [{ name, attributes, form }, widget] of widgets) {
      const submits = /^(submit|image)$/i.test(
        attributes.get("type") ?? (name === "button" ? "submit" : ""),
      );
      const leaves = /location|history/.test(attributes.get("onclick") ?? "");
      if (submits && !leaves && widget.role === "button")
        buttons.getOrInsert(form, []).push(widget);
    }
    for (const element of elements) {
      if (element.name === "form") this.#form(element, buttons.get(element) ?? []);
      this.#element(element, widgets.get(element));
    }
    for (const effect of page.effects) this.#apply(effect);
    for (const effect of scriptEffects(
      elements,
      page.file,
      routes.inventory.site,
      page.language,
      (file) => routes.isLoadedBySeveral(file),
    ))
      this.#apply(effect);
    const said = new Set(this.#found.messages.map(({ text }) => text));
    for (const { element, widgets: inside } of flow.notices) {
      const { region } = element;
      const fails =
        region?.kind === "branch" &&
        region.condition.checks?.some(
          ({ field, failsWhen = region.holds }) =>
            failsWhen === region.holds && this.#widget(field),
        );
      if (region && !fails) continue;
      const severity =
        severityIn(element.attributes.get("class") ?? "") ?? (fails ? "error" : "info");
      const all = inside.flatMap(flatten);
      if (
        all.some(({ role }) => isField(role)) ||
        all.length > 8 ||
        !(element.context || element.hidden)
      )
        continue;
      for (const { text = "", role, at } of all)
        if (
          role === "label" &&
          !said.has(text) &&
          /\p{L}/u.test(text.replace(/\{\{(?!i18n)[^{}]*\}\}/g, ""))
        )
          this.#say({ text, severity, at }, decidedAround(element));
    }
    const { events, transitions, messages, validations, requests, animations, unresolved } =
      this.#found;
    return {
      events: distinct(events, ({ control, trigger, handler }) => [control, trigger, handler]),
      transitions: distinct(transitions, ({ to, control, when }) => [to, control, when]),
      messages: distinct(messages, ({ text, at }) => [text, at.file, at.line]),
      validations: distinct(validations, ({ field, rule, message }) => [field, rule, message]),
      requests: distinct(requests, ({ method, url, fields }) => [method, url, ...fields]),
      animations: distinct(animations, ({ control, property }) => [control, property]),
      unresolved: distinct(unresolved, ({ what }) => [what]),
    };
  }
}
