import { Interpolation, Severity } from "@screens/model";
import * as z from "zod";

/** Counted from 1. */
const Argument = z.int().positive().optional();

const Call = z.object({
  does: z.enum([
    // What a user sees happen. `target` is the screen or address; without one, the receiver is.
    "message",
    "open",
    "modal",
    "replace",
    "print",
    "back",
    "exit",
    "external",
    "focus",
    "stop",
    // What an expression is worth. The operand is `target`, the first argument, or the receiver.
    "format",
    "pass",
    "quote",
    "character",
    "either",
    "length",
    "isEmpty",
    "lookUp",
    "value",
  ]),
  /** `Name` matches on any receiver, and `Owner.Name` only on that one. Letter case is ignored. */
  names: z.array(z.string()),
  text: Argument,
  title: Argument,
  target: Argument,
  /** The arguments from this one on are the captions of a message's buttons. */
  buttons: Argument,
  severity: Severity.optional(),
  /** The text is a format, and the arguments after it fill it in. */
  formats: z.boolean().optional(),
  /** It is a statement or a free function, so a member of that name is something else. */
  bare: z.boolean().optional(),
  /** It also ends the routine. */
  stops: z.boolean().optional(),
  /** The first argument may be the window that owns the box, and the others then move up by one. */
  ownerFirst: z.boolean().optional(),
  /** It opens the screen as a modal when this argument says so. */
  modalIf: Argument,
  /** Only screens have this method, so an unknown receiver is worth reporting. */
  certain: z.boolean().optional(),
  type: Interpolation.shape.type.optional(),
});
export type Call = z.infer<typeof Call>;

/** What setting a widget's property, or calling its method, does to it. */
const Member = z.enum([
  "text",
  "label",
  "hint",
  "placeholder",
  "visible",
  "hidden",
  "show",
  "enabled",
  "page",
  "strip",
  "option",
  "options",
  "column",
  "columnTitle",
  "columnVisible",
  "cell",
  "columns",
  "parent",
  "child",
  "x",
  "y",
  "width",
  "height",
  "focus",
  "result",
]);
export type Member = z.infer<typeof Member>;

const Flag = z.object({
  names: z.array(z.string()),
  severity: Severity.optional(),
  buttons: z.array(z.string()).optional(),
});
export type Flag = z.infer<typeof Flag>;

const Table = z.object({
  calls: z.array(Call),
  /** Paths from the widget, with `[]` for an index. `#2` after a method picks its second argument. */
  members: z.partialRecord(Member, z.array(z.string())),
  constants: z.record(z.string(), z.string()).default({}),
  /** Values of a `result` member that keep the screen open. */
  noResult: z.array(z.string()).default([]),
  /** The types that a parameter which carries text may have. */
  textTypes: z.array(z.string()),
  /** Whether the framework shows an exception that nothing catches. Elsewhere one is a crash. */
  throwsShow: z.boolean().default(true),
  /** Names that give a message its icon and buttons. */
  flags: z.array(Flag).default([]),
});

function lower(text: string): string {
  return text.toLowerCase();
}

/** What a UI framework's calls mean: one of the `references/*-calls.json` tables. */
export class Platform {
  readonly constants: ReadonlyMap<string, string>;
  readonly flags: ReadonlyMap<string, Flag>;
  readonly throwsShow: boolean;
  readonly noResult: ReadonlySet<string>;
  readonly textTypes: ReadonlySet<string>;
  readonly #calls: Map<string, Call>;
  readonly #qualified: Set<string | undefined>;
  readonly #members: Map<string, { path: string; member: Member; argument: number }[]>;
  readonly #memberEnds: Set<string | undefined>;

  constructor(json: unknown) {
    const table = Table.parse(json);
    this.#calls = new Map(
      table.calls.flatMap((call) => call.names.map((name) => [lower(name), call])),
    );
    this.#qualified = new Set([...this.#calls.keys()].map((name) => name.split(".")[1]));
    this.flags = new Map(
      table.flags.flatMap((flag) => flag.names.map((name) => [lower(name), flag])),
    );
    this.constants = new Map(
      Object.entries(table.constants).map(([name, text]) => [lower(name), text]),
    );
    this.throwsShow = table.throwsShow;
    this.noResult = new Set(table.noResult.map(lower));
    this.textTypes = new Set(table.textTypes.map(lower));
    const members = Member.options.flatMap((member) =>
      (table.members[member] ?? []).map((written) => {
        const [path = "", argument = 1] = lower(written).split("#");
        return { path, member, argument: Number(argument) };
      }),
    );
    this.#members = Map.groupBy(members, ({ path }) => path);
    this.#memberEnds = new Set(members.map(({ path }) => path.split(".").at(-1)));
  }

  call(name: string, receiver: string | undefined): Call | undefined {
    const key = lower(name);
    const qualified =
      receiver && this.#qualified.has(key)
        ? this.#calls.get(`${lower(receiver)}.${key}`)
        : undefined;
    return qualified ?? this.#calls.get(key);
  }

  members(path: readonly string[]): Member[] {
    return (this.#members.get(lower(path.join("."))) ?? []).map(({ member }) => member);
  }

  /** Which argument of a method holds the value, counted from 1. */
  argumentOf(path: readonly string[]): number {
    return this.#members.get(lower(path.join(".")))?.[0]?.argument ?? 1;
  }

  /** A quick test before a whole path is worked out. */
  mayEndMember(name: string): boolean {
    return this.#memberEnds.has(lower(name));
  }
}
