// A project's own message boxes, which pass no text on to the platform's and are known by their shape.
import type { Effect, Effects } from "./effects.ts";
import { type CallSite, flowOf } from "./sites.ts";
import { type Expression, lastNameOf, type Routine } from "./syntax/tree.ts";

/** Home-made message boxes set a label and show it; only their name says that they are one. */
const MESSAGE_ROUTINE = /messag|msg|mensa|toast|alert|avis|notif|snack|erro|warn|confirm|pergunt/i;
const BOX_ROUTINE = /^\w*(message|msg)_?box$/i;
const TEXT_PARAMETER = /(message|msg|text)$/i;
export const TITLE_PARAMETER = /tit(le|ulo|re)|caption|head/i;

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
    if (!MESSAGE_ROUTINE.test(routine.name) || /log/i.test(routine.name.replace(/dialog/i, "")))
      return [];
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
