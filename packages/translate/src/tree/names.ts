import { kebabCase, type Widget } from "@screens/model";
import prefixes from "@screens/references/name-prefixes.json";

/** Words that legacy names start with to say what kind of control they are. */
const TYPE_PREFIXES = new Set(prefixes);

export function camelCase(text: string): string {
  return joined(kebabCase(text));
}

function joined(kebab: string): string {
  return kebab.replace(/-(.)/gu, (_, letter: string) => letter.toUpperCase());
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
  const kebab = kebabCase(source);
  const [first = "", second = ""] = kebab.split("-", 2);
  const isPrefixed = TYPE_PREFIXES.has(first) && /^\p{L}/u.test(second);
  return joined(isPrefixed ? kebab.slice(first.length + 1) : kebab) || role;
}
