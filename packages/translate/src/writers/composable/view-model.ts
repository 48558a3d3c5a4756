import { formatLocation, type LegacyScreen, type Spec } from "@screens/model";
import { omitEmpty } from "../../empty.ts";
import { camelCase, UniqueNames } from "../../tree/names.ts";
import type { Language, ValueType } from "./language.ts";

type Declaration = Extract<Spec, { "spec.kind": "composable" }>["spec.viewmodel"];

/** A name that every target language accepts. */
export function identifier(text: string): string {
  const name = camelCase(text).replace(/\W/g, "");
  return /^[a-z]/i.test(name) ? name : `item${name}`;
}

/** A name that Android accepts for a resource. One that already is such a name stays as it is. */
export function resourceName(text: string, { table }: Language): string {
  const name = text.replace(/\W/g, "_").replace(/^(?![a-z])/i, "r");
  return table.reserved.includes(name) ? `\`${name}\`` : name;
}

export function typeName(text: string, suffix: string): string {
  const name = identifier(text);
  return name.charAt(0).toUpperCase() + name.slice(1) + suffix;
}

/** Collects the members that the printed code uses, so that the two always agree. */
export class ViewModel {
  readonly #language: Language;
  readonly #names: UniqueNames;
  readonly #fields = new Map<string, NonNullable<Declaration["fields"]>[number]>();
  readonly #methods = new Map<string, NonNullable<Declaration["methods"]>[number]>();

  constructor(language: Language, { events }: LegacyScreen) {
    this.#language = language;
    this.#names = new UniqueNames(language.table.reserved);
    this.field("state", "state");
    this.field("message", "message");
    for (const { handler, at } of events) this.method(handler, formatLocation(at));
  }

  field(wanted: string, type: ValueType, origin?: string): string {
    return this.fieldOfClass(wanted, this.#language.table.types[type], origin, type);
  }

  fieldOfClass(wanted: string, type: string, origin?: string, kind = type): string {
    const name = this.#names.claim(`${kind} ${wanted}`, identifier(wanted));
    if (!this.#fields.has(name)) {
      this.#fields.set(name, omitEmpty({ name, type, legacy_origin: origin }));
    }
    return name;
  }

  method(wanted: string, origin?: string): string {
    const name = this.#names.claim(`method ${wanted}`, identifier(wanted));
    this.#methods.getOrInsert(name, omitEmpty({ name, legacy_origin: origin }));
    return name;
  }

  declaration(name: string): Declaration {
    return omitEmpty({
      name,
      fields: [...this.#fields.values()],
      methods: [...this.#methods.values()],
    });
  }
}
