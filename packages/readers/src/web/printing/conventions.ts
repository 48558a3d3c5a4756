// What the names in server and browser code mean: `references/web-calls.json`.
import { Severity } from "@screens/model";
import table from "@screens/references/web-calls.json";
import * as z from "zod";
import { remembered } from "./remembered.ts";
import type { Value } from "./values.ts";

const Pattern = z.string().transform((source) => {
  const pattern = new RegExp(source, "i");
  return { test: remembered((name) => pattern.test(name)) };
});

const Table = z.object({
  /** By meaning. `name` is a function, `.name` any method, and `owner.name` a method of that owner. */
  calls: z.record(z.string(), z.array(z.string())),
  constants: z.record(z.string(), z.union([z.string(), z.boolean(), z.null()])),
  inputs: z.array(z.string()),
  /** How projects name their own helpers and variables. */
  conventions: z.object({
    lookUp: Pattern,
    catalogHolder: Pattern,
    input: Pattern,
    link: Pattern,
    redirect: Pattern,
    message: Pattern,
    messageHolder: Pattern,
    notShown: Pattern,
    pass: Pattern,
    pattern: Pattern,
  }),
  severities: z.array(z.tuple([Pattern, Severity])),
});

const { calls, constants, inputs, conventions, severities } = Table.parse(table);
const MEANINGS = new Map(
  Object.entries(calls).flatMap(([meaning, names]) => names.map((name) => [name, meaning])),
);
const CONSTANTS = new Map(Object.entries(constants));
const INPUTS = new Set(inputs);

export const CONVENTIONS = conventions;

export function meaningOf(name: string, owner: string | undefined): string | undefined {
  const key = name.toLowerCase();
  if (owner === undefined) return MEANINGS.get(key);
  return MEANINGS.get(`${owner.toLowerCase()}.${key}`) ?? MEANINGS.get(`.${key}`);
}

export function constantNamed(name: string): Value | undefined {
  return CONSTANTS.get(name.toLowerCase());
}

export function isInputCollection(name: string): boolean {
  return INPUTS.has(name.toLowerCase());
}

/** What a name or a class says of a message. */
export function severityIn(words: string): Severity | undefined {
  return severities.find(([pattern]) => pattern.test(words))?.[1];
}
