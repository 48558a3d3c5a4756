import { kebabCase, type Widget } from "@screens/model";
import prefixes from "@screens/references/name-prefixes.json";

/** Words that legacy names start with to say what kind of control they are. */
const TYPE_PREFIXES = new Set(prefixes);

export function camelCase(text: string): string {
  return kebabCase(text).replace(/-(.)/gu, (_, letter: string) => letter.toUpperCase());
}

/** Hands out names, one per key, and numbers those that would collide. */
export class UniqueNames {
  readonly #byKey = new Map<string, string>();
  readonly #taken: Set<string>;
  readonly #lastNumber = new Map<string, number>();

  constructor(reserved: Iterable<string> = []) {
    this.#taken = new Set(reserved);
  }

  get(key: string): string | undefined {
    return this.#byKey.get(key);
  }

  claim(key: string, wanted: string): string {
    const known = this.#byKey.get(key);
    if (known !== undefined) return known;
    let name = wanted;
    while (this.#taken.has(name)) {
      const number = (this.#lastNumber.get(wanted) ?? 1) + 1;
      this.#lastNumber.set(wanted, number);
      name = `${wanted}${/\d$/.test(wanted) ? "_" : ""}${number}`;
    }
    this.#taken.add(name);
    this.#byKey.set(key, name);
    return name;
  }
}

/** `edtCustomerName` gives `customerName`. A control that nobody named goes by its data field. */
export function nameFor({ id, binding, role }: Pick<Widget, "id" | "binding" | "role">): string {
  const isDefault = /\d$/.test(id);
  const source = (isDefault && binding ? binding : id).split(".").at(-1) ?? id;
  const [first = "", ...rest] = kebabCase(source).split("-");
  const isPrefixed = TYPE_PREFIXES.has(first) && /^\p{L}/u.test(rest[0] ?? "");
  return camelCase(isPrefixed ? rest.join("-") : source) || role;
}
