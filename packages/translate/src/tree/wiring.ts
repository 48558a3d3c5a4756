import {
  type LegacyScreen,
  type ScreenEvent,
  type SpecNode,
  type Transition,
  type Validation,
  type Widget,
} from "@screens/model";
import { omitEmpty } from "../empty.ts";
import type { TranslationContext } from "../translation.ts";

const CONJUNCTION = /\band(also)?\b|&&/i;
const COMMAND_ROLES = new Set(["button", "link", "menuItem"]);

/** What the screen's code says about each control. */
export class Wiring {
  readonly #events: Map<string | undefined, ScreenEvent[]>;
  readonly #transitionsByControl: Map<string | undefined, Transition[]>;
  readonly #transitionsByHandler: Map<string | undefined, Transition[]>;
  readonly #validations: Map<string | undefined, Validation[]>;
  readonly #checkingHandlers: Set<string | undefined>;
  readonly #nameOf: TranslationContext["nameOf"];

  constructor({ events, transitions, validations }: LegacyScreen, { nameOf }: TranslationContext) {
    this.#events = Map.groupBy(events, ({ control }) => control);
    this.#transitionsByControl = Map.groupBy(transitions, ({ control }) => control);
    this.#transitionsByHandler = Map.groupBy(transitions, ({ handler }) => handler);
    this.#validations = Map.groupBy(validations, ({ field }) => field);
    this.#checkingHandlers = new Set(validations.map(({ handler }) => handler));
    this.#nameOf = nameOf;
  }

  /** Handlers by trigger. With no id, the screen's own. */
  handlers(id: string | undefined): Record<string, string> {
    const byTrigger = Map.groupBy(this.#events.get(id) ?? [], ({ trigger }) => trigger);
    return Object.fromEntries(
      [...byTrigger].map(([trigger, events]) => [
        trigger,
        [...new Set(events.map(({ handler }) => handler))].join(", "),
      ]),
    );
  }

  hasEvents({ id }: Widget): boolean {
    return this.#events.has(id) || this.#transitionsByControl.has(id);
  }

  behaviourOf(widget: Widget): Pick<SpecNode, "action" | "events"> {
    const events = this.handlers(widget.id);
    if (!COMMAND_ROLES.has(widget.role)) return { events };
    const { click, ...others } = events;
    const navigation = this.#navigation(widget, click);
    if (navigation) return { action: navigation, events };
    const implied = widget.intent && (widget.intent === "accept" ? "submit" : "navigate.back");
    return { action: click ?? implied, events: others };
  }

  /** A command is navigation only if it always leads to one place. */
  #navigation({ id }: Widget, handler: string | undefined): string | undefined {
    const transitions =
      this.#transitionsByControl.get(id) ?? (handler && this.#transitionsByHandler.get(handler));
    const [only, ...others] = transitions || [];
    if (!only || others.length > 0 || only.when) return undefined;
    if (handler && this.#checkingHandlers.has(handler)) return undefined;
    if (only.kind === "exit") return "exit";
    const place = only.kind === "back" ? "back" : only.to && this.#nameOf(only.to);
    return place ? `navigate.${place}` : undefined;
  }

  /** What submits the form: its own event, its default button, or the one button that validates. */
  submitEvent(form: Widget, descendants: Widget[]): string | undefined {
    const own = this.handlers(form.id).submit;
    if (own) return own;
    const buttons = descendants.filter(({ role }) => role === "button");
    const clickOf = ({ id }: Widget): string | undefined => this.handlers(id).click;
    const accepting = buttons.find(({ intent }) => intent === "accept");
    if (accepting) return clickOf(accepting) ?? "submit";
    const checking = new Set(
      buttons.map(clickOf).filter((handler) => handler && this.#checkingHandlers.has(handler)),
    );
    return checking.size === 1 ? [...checking][0] : undefined;
  }

  /** The field's own constraints, and `required` where code always insists on a value. */
  validationOf({ id, constraints = {} }: Widget): SpecNode["validation"] {
    const isChecked = this.#validations
      .get(id)
      ?.some(({ rule, when = "" }) => rule === "required" && !CONJUNCTION.test(when));
    return omitEmpty({
      required: constraints.required || isChecked,
      min_length: constraints.minLength,
      max_length: constraints.maxLength,
      min: constraints.min,
      max: constraints.max,
      pattern: constraints.pattern,
      letter_case: constraints.letterCase,
    });
  }
}
