import type { LegacyScreen, SpecNode } from "@screens/model";
import { nameFor, UniqueNames } from "../../tree/names.ts";
import type { Language, ValueType } from "./language.ts";
import { identifier, resourceName, type ViewModel } from "./view-model.ts";

const AROUND_PLACEHOLDERS = /\{\{([^{}]+)\}\}/;
const NAVIGATION = "navigate.";

/** The values inside printed code: texts, tokens and callbacks. */
export class Expressions {
  readonly #language: Language;
  readonly #viewModel: ViewModel;
  readonly #screen: LegacyScreen;
  readonly #catalogNames: UniqueNames;

  constructor(language: Language, viewModel: ViewModel, screen: LegacyScreen) {
    this.#language = language;
    this.#viewModel = viewModel;
    this.#screen = screen;
    this.#catalogNames = new UniqueNames(language.table.reserved);
  }

  /** A string literal, in which catalog keys and interpolations are expressions. */
  text(text: string | undefined): string | undefined {
    if (text === undefined) return undefined;
    const pieces = text.split(AROUND_PLACEHOLDERS);
    const [before, only = "", after] = pieces;
    const entry = pieces.length === 3 && !before && !after ? this.#catalogEntry(only) : undefined;
    if (entry) return entry;
    const content = pieces.map((piece, index) => {
      if (index % 2 === 0) return this.#language.escape(piece);
      const expression = this.#catalogEntry(piece) ?? this.#interpolation(piece);
      if (!expression) return this.#language.escape(`{{${piece}}}`);
      return this.#language.fill("interpolation", { expression });
    });
    return this.#language.fill("string", { content: content.join("") });
  }

  #catalogEntry(placeholder: string): string | undefined {
    const key = /^i18n\.(.+)/.exec(placeholder)?.[1];
    if (!key) return undefined;
    return this.#language.fill("catalog", {
      name: this.#catalogNames.claim(key, identifier(key)),
      resource: resourceName(key, this.#language),
      key: this.#language.string(key),
    });
  }

  #interpolation(name: string): string | undefined {
    const { interpolations } = this.#screen;
    const type = Object.hasOwn(interpolations, name) ? interpolations[name]?.type : undefined;
    return type && this.member(this.#viewModel.field(name, type));
  }

  /** The field of the view model that holds the node's value, or the aspect that `suffix` names. */
  field({ name, control = "", legacy_origin }: SpecNode, type: ValueType, suffix = ""): string {
    const base = name ?? nameFor({ id: control, role: "custom" });
    return this.#viewModel.field(`${base} ${suffix}`, type, legacy_origin);
  }

  member(name: string): string {
    return this.#language.fill("member", { name });
  }

  token(name: string | undefined): string | undefined {
    return name && this.#language.fill("token", { name: identifier(name) });
  }

  textStyle({ style }: SpecNode): string | undefined {
    const [font, color] = [this.token(style?.font), this.token(style?.color)];
    if (!font && !color) return undefined;
    const which = font && color ? "both" : font ? "font" : "color";
    return this.#language.fill(`textStyle.${which}`, { font, color });
  }

  /** What pressing the node does. */
  callback({ action, events, legacy_origin }: SpecNode): string {
    const statement = action && this.#navigation(action);
    const handler = statement ? events?.click : (action ?? events?.click);
    const method = handler && this.#viewModel.method(handler, legacy_origin);
    const template = statement ? (method ? "then" : "do") : method ? "method" : "none";
    return this.#language.fill(`action.${template}`, { method, statement });
  }

  #navigation(action: string): string | undefined {
    if (action === "exit") return this.#language.fill("go.exit");
    if (!action.startsWith(NAVIGATION)) return undefined;
    const place = action.slice(NAVIGATION.length);
    const route = this.#language.string(`/${place}`);
    return this.#language.fill(place === "back" ? "go.back" : "go.screen", { route });
  }
}
