import type { Severity } from "@screens/model";
import { type Effect, scopeOf } from "./effects.ts";
import { wordedArguments } from "./message-arguments.ts";
import { isNamedLikeMessage, severityNamedBy } from "./message-boxes.ts";
import { argumentFor, type Names, type Scope } from "./names.ts";
import type { Flag } from "./platform.ts";
import { type Expression, operandsOf } from "./syntax/tree.ts";
import { hasWords, type Wording, wordingsOf } from "./wording.ts";

/** With a scope, a parameter stands for the names in its argument. */
function namesIn(nodes: Expression[], scope?: Scope, found: string[] = []): string[] {
  for (const node of nodes) {
    const passed = scope && node.kind === "name" && argumentFor(node.key, scope);
    if (passed) namesIn([passed.node], passed.scope, found);
    else if (node.kind === "name" || node.kind === "member") found.push(node.name);
    namesIn(operandsOf(node), scope, found);
  }
  return found;
}

/** A message's icon and buttons, from the flags that reach the platform's call. */
export function mannerOf(
  effect: Effect,
  { platform }: Names,
): { severity: Severity; buttons: string[] | undefined } {
  const flagsOf = (names: string[]): Flag[] =>
    names
      .map((name) => platform.flags.get(name.toLowerCase()))
      .filter((flag) => flag !== undefined);
  const helpers = effect.steps
    .slice(0, -1)
    .map(({ site }) => site)
    .filter((site) => site.kind === "call");
  const scope = scopeOf(effect);
  const passed = flagsOf(namesIn(helpers.flatMap(({ args }) => args)));
  const direct = flagsOf(namesIn(effect.args, scope));
  // `Ok(text, Icons icon = Icons.Error)` has that icon unless it is given another.
  const defaults = scope.routine.parameters
    .slice(scope.caller?.args.length ?? Number.POSITIVE_INFINITY)
    .flatMap(({ value }) => (value && "name" in value ? value.name : []));
  const flags = [...passed, ...direct, ...flagsOf(defaults)];
  // A helper that picks its icon in a `case` says more by the constant that it is given.
  const constants = helpers.flatMap(({ args }) =>
    args
      .slice(1)
      .flatMap((node) => ("name" in node && !/msg|message|text/i.test(node.name) ? node.name : [])),
  );
  const flagged = flags.find(({ severity }) => severity)?.severity;
  const chosen =
    effect.steps.at(-1)?.site.branch && passed.length === 0
      ? severityNamedBy(constants)
      : undefined;
  const buttons = [
    ...new Set(
      (direct.some((flag) => flag.buttons) ? direct : flags).flatMap((flag) => flag.buttons ?? []),
    ),
  ];
  const failed = effect.steps[0].site.branch?.condition.kind === "failure";
  const severity =
    chosen ??
    flagged ??
    effect.call.severity ??
    severityNamedBy([...constants, ...helpers.map(({ name }) => name)]) ??
    (failed ? "error" : "info");
  return buttons.length > 1 ? { severity: "question", buttons } : { severity, buttons: undefined };
}

/** A lone word such as `ERR_FULL` may be the key that the helper looks its text up by. */
function isPhrase(wording: Wording): boolean {
  return (
    hasWords(wording) &&
    wording.some((part) =>
      typeof part === "string" ? /\S\s|[.!?:]$|\p{Lo}/u.test(part) : part.entry,
    )
  );
}

/** What a message says. Where a helper reshapes its text past following, the words that it was given. */
export function messageWordings(effect: Effect, subject: Expression, names: Names): Wording[] {
  const { call, args, steps } = effect;
  const shown = wordingsOf(
    { node: subject, scope: scopeOf(effect) },
    names,
    call.formats ? args.slice(call.text) : undefined,
  );
  if (shown.some(hasWords)) return shown;
  const [first, ...later] = steps;
  for (const [depth, { routine: helper }] of later.entries()) {
    const site = steps[depth]?.site;
    if (site?.kind !== "call" || !isNamedLikeMessage(helper.name)) continue;
    const scope = scopeOf({ steps: [first, ...later.slice(0, depth)] });
    const { texts, titles } = wordedArguments(site.args, helper, names.platform);
    // Later arguments are buttons, or where it went wrong.
    const node = site.args[texts[0] ?? titles[0] ?? -1];
    const given = node ? wordingsOf({ node, scope }, names) : [];
    if (given.some(isPhrase)) return given;
  }
  return shown;
}
