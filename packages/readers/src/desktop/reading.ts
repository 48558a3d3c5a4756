// The last step of every desktop reader: the design and its code become one screen.
import {
  flatten,
  isField,
  type LegacyScreen,
  type Location,
  legacyScreen,
  resolveCatalog,
  type ScreenEvent,
  type Transition,
  type Validation,
  type Widget,
} from "@screens/model";
import { type Behaviour, readBehaviour } from "../code/behaviour.ts";
import type { Effects } from "../code/effects.ts";
import type { Handler, ScreenCode } from "../code/screen-code.ts";
import type { Routine } from "../code/syntax/tree.ts";
import { Placeholders } from "../code/wording.ts";
import { compact } from "./compact.ts";
import { fieldMarkOf } from "./field-marks.ts";
import { Findings } from "./findings.ts";
import { keyFilterOf } from "./key-filters.ts";

const STARTUP_TRIGGERS = new Set([
  "create",
  "initialize",
  "initialized",
  "load",
  "shown",
  "activate",
]);

const LEAVING_TRIGGERS = new Set(["exit", "validate", "validating", "validated"]);
const TYPING_TRIGGERS = new Set(["key-press", "preview-text-input"]);

/** A part that its host's code changes is no longer the shared part as it stands. */
export function readWithParts(code: ScreenCode, effects: Effects): Behaviour {
  const embedded = flatten(code.root).filter((widget) => widget.embeds && widget !== code.root);
  const before = embedded.map(({ children }) => JSON.stringify(children));
  const behaviour = readBehaviour(code, effects);
  for (const [index, part] of embedded.entries()) {
    if (JSON.stringify(part.children) === before[index]) continue;
    part.inheritedFrom ??= part.embeds;
    delete part.embeds;
  }
  return behaviour;
}

type Identity = Pick<LegacyScreen, "key" | "origin" | "name" | "kind" | "at"> &
  Partial<LegacyScreen>;
type Code = Omit<ScreenCode, "handlers" | "widgetsNamed"> & Partial<ScreenCode>;

export class DesktopReading extends Findings {
  readonly events: ScreenEvent[] = [];
  readonly handlers: Handler[] = [];
  /** What the design itself declares, such as a button that closes the window. */
  readonly transitions: Transition[] = [];
  readonly validations: Validation[] = [];
  readonly uses = new Set<string>();
  readonly placeholders = new Placeholders();
  readonly #typing: Handler[] = [];
  readonly #leaving: Handler[] = [];

  /** `handler` is a routine, or the name of one that is not in the source. */
  hookUp(
    control: string | undefined,
    trigger: string,
    handler: Routine | { name: string; at: Location },
  ): void {
    const at = "at" in handler ? handler.at : handler.unit.locate(handler);
    this.events.push(compact({ control, trigger, handler: handler.name, at }));
    const startsUp = control === undefined && STARTUP_TRIGGERS.has(trigger);
    if (!("unit" in handler)) return;
    const hooked = { routine: handler, control, startsUp };
    this.handlers.push(hooked);
    if (TYPING_TRIGGERS.has(trigger)) this.#typing.push(hooked);
    if (LEAVING_TRIGGERS.has(trigger)) this.#leaving.push(hooked);
  }

  picture(name: string, address: string | undefined): NonNullable<Widget["image"]> {
    if (address) this.assets.set(name, address);
    return address ? { name, asset: name } : { name };
  }

  finish(identity: Identity, code: Code, effects: Effects): LegacyScreen {
    const { root } = code;
    const { handlers, placeholders } = this;
    const behaviour = readWithParts(
      { widgetsNamed: (path) => this.named(path), ...code, handlers, placeholders },
      effects,
    );
    const settled = new Set<string | undefined>();
    const fields = new Set<string | undefined>();
    for (const widget of flatten(root)) {
      if (isField(widget.role)) fields.add(widget.id);
      if (widget.columns || widget.options) settled.add(widget.id);
    }
    const { catalog } = placeholders;
    const checking = new Set(behaviour.validations.map(({ handler }) => handler));
    const marks = this.#leaving
      .filter(({ control, routine }) => fields.has(control) && !checking.has(routine.name))
      .flatMap(fieldMarkOf);
    return legacyScreen({
      ...behaviour,
      surface: "desktop",
      title: root.text && resolveCatalog(root.text, (key) => catalog.get(key)?.text),
      body: { kind: "widgets", root },
      sources: [...new Set([identity.at.file, ...this.sources, ...behaviour.sources])],
      uses: [...this.uses],
      events: this.events,
      transitions: [...behaviour.transitions, ...this.transitions],
      validations: [
        ...this.validations,
        ...behaviour.validations,
        ...this.#typing
          .filter(({ control }) => fields.has(control))
          .flatMap((handler) => keyFilterOf(handler, effects.names)),
      ],
      animations: this.animations,
      // Columns and items that code adds answer the question of what a control holds.
      unresolved: [
        ...this.unresolved.filter(({ control }) => !settled.has(control)),
        ...behaviour.unresolved,
        ...marks,
      ],
      excluded: this.excluded,
      assets: Object.fromEntries(this.assets),
      ...compact(identity),
    });
  }
}
