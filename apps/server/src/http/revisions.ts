import { randomUUID } from "node:crypto";
import type { Patch } from "@screens/model";

interface List {
  rows: unknown[];
  /** The revision at which each row last changed, and at which the list got its length. */
  changedAt: number[];
  sizedAt: number;
}

/** One level deep: a row whose parts were made anew is sent again, which costs only time. */
function isSameRow(left: unknown, right: unknown): boolean {
  if (left === right) return true;
  if (typeof left !== "object" || typeof right !== "object" || !left || !right) return false;
  const keys = Object.keys(left);
  return (
    keys.length === Object.keys(right).length &&
    keys.every((key) => key in right && Reflect.get(left, key) === Reflect.get(right, key))
  );
}

/** Follows the answers of one route, so that a page is sent only the rows that it lacks. */
export class Revisions {
  /** A revision of an earlier server means nothing. */
  readonly #prefix = `${randomUUID()}.`;
  #lists = new Map<string, List>();
  #now = 0;

  since<Document extends object>(revision: string, whole: Document): Patch<Document> {
    this.#record(whole);
    const held = revision.startsWith(this.#prefix)
      ? Number(revision.slice(this.#prefix.length))
      : 0;
    const document = { ...whole };
    const places: Record<string, number[]> = {};
    for (const [name, { rows, changedAt, sizedAt }] of this.#lists) {
      if (!(held >= sizedAt)) continue;
      const indexes = [...changedAt.keys()].filter((index) => (changedAt[index] ?? 0) > held);
      places[name] = indexes;
      Reflect.set(
        document,
        name,
        indexes.map((index) => rows[index]),
      );
    }
    return { revision: this.#prefix + this.#now, document, places };
  }

  #record(whole: object): void {
    const now = ++this.#now;
    const lists = new Map<string, List>();
    for (const [name, rows] of Object.entries(whole)) {
      if (!Array.isArray(rows)) continue;
      const known = this.#lists.get(name);
      const last = known?.rows.length === rows.length ? known : undefined;
      const changedAt = rows.map((row, index) =>
        last && isSameRow(last.rows[index], row) ? (last.changedAt[index] ?? now) : now,
      );
      lists.set(name, { rows, changedAt, sizedAt: last?.sizedAt ?? now });
    }
    this.#lists = lists;
  }
}
