const PAGE_SIZE = 128;

/**
 * The variables of one way through a program. Every undecided condition copies it and every merge
 * compares two, so copies share each page until one of them writes to it.
 */
export class Memory<Value> {
  #keys: string[] = [];
  #slots = new Map<string, number>();
  #pages: (Value | undefined)[][] = [];
  #unshared = new Set<number>();

  get(key: string): Value | undefined {
    const slot = this.#slots.get(key);
    if (slot === undefined) return undefined;
    return this.#pages[Math.floor(slot / PAGE_SIZE)]?.[slot % PAGE_SIZE];
  }

  set(key: string, value: Value | undefined): void {
    const slot = this.#slots.getOrInsertComputed(key, () => this.#keys.push(key) - 1);
    const number = Math.floor(slot / PAGE_SIZE);
    const shared = this.#pages[number] ?? [];
    const page = this.#unshared.has(number) ? shared : shared.slice();
    this.#unshared.add(number);
    this.#pages[number] = page;
    page[slot % PAGE_SIZE] = value;
  }

  copy(): Memory<Value> {
    const copy = new Memory<Value>();
    [copy.#keys, copy.#slots, copy.#pages] = [this.#keys, this.#slots, this.#pages.slice()];
    this.#unshared.clear();
    return copy;
  }

  /** The keys whose values are not the same in both. */
  differences(other: Memory<Value>): string[] {
    if (other.#keys !== this.#keys) {
      const keys = new Set([...this.#keys, ...other.#keys]);
      return [...keys].filter((key) => this.get(key) !== other.get(key));
    }
    const keys: string[] = [];
    for (let first = 0; first < this.#keys.length; first += PAGE_SIZE) {
      const [mine, theirs] = [this.#pages[first / PAGE_SIZE], other.#pages[first / PAGE_SIZE]];
      if (mine === theirs) continue;
      for (let at = Math.max(mine?.length ?? 0, theirs?.length ?? 0) - 1; at >= 0; at--)
        if (mine?.[at] !== theirs?.[at]) keys.push(this.#keys[first + at] ?? "");
    }
    return keys;
  }
}
