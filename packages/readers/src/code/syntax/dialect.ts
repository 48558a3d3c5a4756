import table from "@screens/references/dialects.json";
import * as z from "zod";

const Pair = z.tuple([z.string(), z.string()]);
const Words = z.array(z.string()).default([]);
const Off = z.boolean().default(false);

const StringForm = z
  .object({
    open: z.string(),
    close: z.string().optional(),
    escape: z.enum(["backslash", "doubled", "none"]).default("backslash"),
    multiline: Off,
    /** A character constant, which C treats as a number. */
    character: Off,
    /** What surrounds an expression inside the string. */
    hole: Pair.optional(),
    /** What precedes a bare name inside the string. */
    nameHole: z.string().optional(),
  })
  .transform((form) => ({ ...form, close: form.close ?? form.open }));
export type StringForm = z.infer<typeof StringForm>;

const Row = z.object({
  ignoreCase: Off,
  /** A routine is called by its name alone. */
  bareCalls: Off,
  /** `#13` is a character. */
  characterCodes: Off,
  /** A line that starts with `#` is a directive. */
  preprocessor: Off,
  /** A statement ends with its line, unless `continuation` ends that line. */
  lineEnds: Off,
  continuation: z.string().optional(),
  /** Characters that may end a name or a number to give its type, as in `Left$` and `0&`. */
  typeSuffixes: z.string().default(""),
  /** A word that starts a comment. */
  remark: z.string().optional(),
  /** `Name:` at the start of a line is a label. */
  labels: Off,
  /** `a(1)` may be an element as well as a call. */
  roundIndexes: Off,
  /** `run { … }` passes a closure. */
  trailingClosures: Off,
  /** Declarations read `var name: Type`, not `Type name`. */
  namesFirst: Off,
  arrow: z.string().optional(),
  lineComments: Words,
  blockComments: z.array(Pair).default([]),
  strings: z.array(StringForm),
  hexPrefixes: Words,
  /** Loosest first. */
  binary: z.array(Words),
  /** More operators, as tight as comparisons. */
  infixWords: Words,
  prefix: Words,
  /** Words before an expression that do not change its value. */
  prefixWords: Words,
  postfix: Words,
  member: Words,
  assignment: Words,
  /** The tree spells every operator as C does. */
  spellings: z.record(z.string(), z.string()).default({}),
  /** Words that never start an expression. */
  reserved: Words,
  self: z.string(),
  base: z.string(),
  /** The variable that holds a function's result. */
  result: z.string().optional(),
  /** For writing conditions in the legacy's own words. */
  words: z.object({ and: z.string(), or: z.string(), not: z.string(), equals: z.string() }),
});

export interface Dialect extends z.infer<typeof Row> {
  precedence: Map<string, number>;
  spelled: Map<string, string>;
  reservedWords: Set<string>;
  /** By first character code, longest first. */
  openers: (Opener[] | undefined)[];
}

/** Characters that start something other than a name or a one-character symbol. */
export type Opener = { open: string } & (
  | { kind: "comment"; close: string }
  | { kind: "string"; form: StringForm }
  | { kind: "hex" | "symbol" }
);

function compile(row: z.infer<typeof Row>): Dialect {
  const precedence = new Map(
    row.binary.flatMap((level, index) => level.map((operator) => [operator, index + 1])),
  );
  for (const word of row.infixWords) precedence.set(word, precedence.get("<") ?? 1);
  const operators = [
    ...precedence.keys(),
    ...row.prefix,
    ...row.postfix,
    ...row.member,
    ...row.assignment,
    row.arrow ?? "",
  ];
  const all: Opener[] = [
    ...row.lineComments.map((open) => ({ kind: "comment", open, close: "\n" }) as const),
    ...row.blockComments.map(([open, close]) => ({ kind: "comment", open, close }) as const),
    ...row.strings.map((form) => ({ kind: "string", open: form.open, form }) as const),
    ...row.hexPrefixes.map((open) => ({ kind: "hex", open }) as const),
    ...operators
      .filter((open) => /^\W{2,}$/.test(open))
      .map((open) => ({ kind: "symbol", open }) as const),
  ];
  const openers = Array.from({ length: 128 }, (_, code) => {
    const starting = all.filter(({ open }) => open.charCodeAt(0) === code);
    return starting.length > 0
      ? starting.sort((left, right) => right.open.length - left.open.length)
      : undefined;
  });
  return {
    ...row,
    precedence,
    openers,
    spelled: new Map(Object.entries(row.spellings)),
    reservedWords: new Set(row.reserved),
  };
}

const ROWS = z.record(z.string(), z.looseObject({ like: z.string().optional() })).parse(table);
const compiled = new Map<string, Dialect>();

/** A row of `references/dialects.json`, over the row that it is `like`. */
export function dialectNamed(name: keyof typeof table): Dialect {
  const row = ROWS[name];
  return compiled.getOrInsertComputed(name, () =>
    compile(Row.parse({ ...ROWS[row?.like ?? name], ...row })),
  );
}
