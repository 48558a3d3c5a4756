// A project's own message boxes, which pass no text on to the platform's and are known by their shape.
import type { Severity } from "@screens/model";
import type { Effect, Effects } from "./effects.ts";
import { TITLE_PARAMETER, wordedArguments } from "./message-arguments.ts";
import { type CallSite, flowOf } from "./sites.ts";
import { type Expression, lastNameOf, type Routine } from "./syntax/tree.ts";

/** Home-made message boxes set a label and show it; only their name says that they are one. */
const MESSAGE_ROUTINE = /messag|msg|mensa|toast|alert|avis|notif|snack|erro|warn|confirm|pergunt/i;
const BOX_ROUTINE = /^\w*(message|msg)_?box$/i;
const TEXT_PARAMETER = /(message|msg|text)$/i;
/** `MsgBoxWarn` and `ShowTaskDialog`, but not `SetMsgBoxTitle` or `InitMessageBox`. */
const SHOWS_BOX =
  /^(?!set|get|is|init|create|new|close|hook|on)\w*((message|msg)_?box|task_?dialog(_?box)?)_?(info\w*|warn\w*|\w*error|ask|question|confirm\w*|ex|[aw])?$/i;
const BOX_CLASS = /(message|msg)_?box(es|adv|ex)?$/i;
const ASKS = /^ask|question/i;

/** What the names of a project's own helpers and constants say, in the languages met so far. */
const SEVERITY_WORDS: readonly (readonly [RegExp, Severity])[] = [
  [/erro|fail|falha|fehler/i, "error"],
  [/warn|avis|alert|aten[cç]/i, "warning"],
  [/confirm|question|p(er|re)gunt|yesno|simnao/i, "question"],
  [/suc+ess|exito/i, "success"],
  [/status|progress/i, "progress"],
  [/info/i, "info"],
];

export function severityNamedBy(names: readonly string[]): Severity | undefined {
  return SEVERITY_WORDS.find(([words]) => names.some((name) => words.test(name)))?.[1];
}

/** Whether a routine's name says that it tells the user something. */
export function isNamedLikeMessage(name: string): boolean {
  return (MESSAGE_ROUTINE.test(name) || ASKS.test(name)) && !/(?<!dia)log/i.test(name);
}

export class MessageBoxes {
  #declared: Map<string, Routine[]> | undefined;

  constructor(readonly effects: Effects) {}

  /** `messageBox(key, owner, defaultMessage, title)` looks its key up, and otherwise shows the text. */
  keyed(routine: Routine): Effect | undefined {
    if (!BOX_ROUTINE.test(routine.name)) return undefined;
    const { parameters, start } = routine;
    const [key, ...others] = parameters.filter(({ type = "" }) =>
      this.effects.names.platform.textTypes.has(type.toLowerCase()),
    );
    const given = others.find(({ name }) => TEXT_PARAMETER.test(name));
    const site = flowOf(routine).sites.findLast(({ branch }) => !branch);
    if (!given || !site || !/(tag|key|id)(name)?$/i.test(key?.name ?? "")) return undefined;
    // Placed at the routine's start, the name stands for what the caller gave.
    const text: Expression = { kind: "name", name: given.name, key: given.key, start, end: start };
    return this.effects.direct({ does: "message", text: 1 }, { routine, site }, [text], text);
  }

  /** Whatever the receiver is, a message box that one class of the project declares is that one. */
  only({ name, key, receiver }: CallSite): Routine | undefined {
    if (!receiver || !BOX_ROUTINE.test(name)) return undefined;
    this.#declared ??= Map.groupBy(
      this.effects.names.program.units
        .flatMap(({ routines }) => routines)
        .filter((each) => each.owner && BOX_ROUTINE.test(each.name)),
      (each) => each.key,
    );
    const [only, other] = this.#declared.get(key) ?? [];
    return other ? undefined : only;
  }

  /** A library's box, a macro, or a routine that we cannot follow: only its name says what it is. */
  named(site: CallSite, routine: Routine, callee: Routine | undefined): Effect[] | undefined {
    const { args, name, receiver } = site;
    if (args.length === 0) return undefined;
    const isMethod =
      receiver && /^show/i.test(name) && BOX_CLASS.test(lastNameOf(receiver)?.name ?? "");
    if (!isMethod && !SHOWS_BOX.test(name)) return undefined;
    const { texts, titles } = wordedArguments(args, callee, this.effects.names.platform);
    const [text, second] = texts;
    if (text === undefined) return undefined;
    // A library's `Show` takes its arguments in the order of the platform's.
    const title = titles[0] ?? (isMethod && !callee ? second : undefined);
    const call = {
      does: "message",
      severity: severityNamedBy([name]),
      text: text + 1,
      title: title === undefined ? undefined : title + 1,
    } as const;
    return [this.effects.direct(call, { routine, site }, args, args[text])];
  }

  /** A message window's own `Show(text)`: it opens itself, and shows the texts that it is given. */
  window(routine: Routine, effects: Effect[]): Effect[] {
    const { owner = "", parameters, start } = routine;
    if (!MESSAGE_ROUTINE.test(owner) && !/^dialog$/i.test(owner)) return [];
    const shows = effects.find(
      (effect) => effect.call.does === "modal" && this.effects.targetOf(effect) === owner,
    );
    const texts = parameters.filter(
      ({ name, type = "" }) => /string/i.test(type) && !TITLE_PARAMETER.test(name),
    );
    const span = { start, end: start };
    const [first, second] = texts.map(
      ({ name, key }): Expression => ({ kind: "name", name, key, ...span }),
    );
    if (!shows || !first) return [];
    // A heading and the words under it are one message.
    const text: Expression =
      second && !texts[1]?.value
        ? {
            kind: "template",
            parts: [first, { kind: "string", value: "\n", ...span }, second],
            ...span,
          }
        : first;
    return [this.effects.direct({ does: "message", text: 1 }, shows.steps[0], [text], text)];
  }

  homeMade(routine: Routine): Effect[] {
    if (!isNamedLikeMessage(routine.name)) return [];
    return flowOf(routine)
      .sites.flatMap((site) => {
        if (
          site.kind !== "assign" ||
          !this.effects.names.platform
            .members([lastNameOf(site.target)?.key ?? ""])
            .includes("text")
        )
          return [];
        const effect = this.effects.direct(
          { does: "message", text: 1 },
          { routine, site },
          [site.value],
          site.value,
        );
        return effect.needs.some(
          (index) => !TITLE_PARAMETER.test(routine.parameters[index]?.name ?? ""),
        )
          ? effect
          : [];
      })
      .slice(0, 1);
  }
}
