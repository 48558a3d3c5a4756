import table from "@screens/references/cobol-words.json";
import { FLAGS } from "@screens/terminal";
import * as z from "zod";

const list = z.string().transform((words) => words.split(" "));
const set = list.transform((words) => new Set(words));

function mapOf<Value>(value: z.ZodType<Value>): z.ZodType<Map<string, Value>> {
  return z.record(z.string(), value).transform((rows) => new Map(Object.entries(rows)));
}

export const WORDS = z
  .object({
    verbs: set,
    fileVerbs: set,
    /** The word that opens a conditional phrase, and the verbs that take it. */
    phrases: mapOf(set),
    /** Words of a data entry that cannot be its name. */
    clauses: set,
    screenClauses: set,
    attributes: mapOf(z.enum(FLAGS)),
    /** In COBOL's order, which is not ANSI's. */
    colors: list,
    figuratives: mapOf(z.string()),
    /** The picture that a usage implies. */
    usages: mapOf(z.string()),
  })
  .parse(table);
