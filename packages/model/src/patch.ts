import * as z from "zod";

export const SinceQuery = z.object({ since: z.string().optional() });

/**
 * The answer to `?since=REVISION` on a route with long lists. `document` has the route's usual shape,
 * but a list that `places` names holds only the rows that changed since that revision.
 */
export interface Patch<Document> {
  revision: string;
  document: Document;
  /** For each such list, where its rows belong in the whole one. */
  places: Record<string, number[]>;
}

/** The whole document. Rows and lists that have not changed stay the same objects. */
export function patched<Document extends object>(
  base: Document,
  { document, places }: Patch<Document>,
): Document {
  const lists = Object.entries(places).map(([name, indexes]) => {
    const [before, rows]: unknown[] = [Reflect.get(base, name), Reflect.get(document, name)];
    if (!Array.isArray(before) || !Array.isArray(rows)) throw new Error(`${name} is not a list`);
    const after = indexes.length > 0 ? [...before] : before;
    for (const [at, index] of indexes.entries()) after[index] = rows[at];
    return [name, after];
  });
  return { ...document, ...Object.fromEntries(lists) };
}
