import type { Severity } from "@screens/model";
import { type Effect, scopeOf } from "./effects.ts";
import { argumentFor, type Bound, type Names } from "./names.ts";
import type { Flag } from "./platform.ts";
import { expressionsIn } from "./syntax/tree.ts";

/** What the names of a project's own helpers and constants say, in the languages met so far. */
const SEVERITY_WORDS: readonly (readonly [RegExp, Severity])[] = [
  [/erro|fail|falha|fehler/i, "error"],
  [/warn|avis|alert|aten[cç]/i, "warning"],
  [/confirm|question|p(er|re)gunt|yesno|simnao/i, "question"],
  [/suc+ess|exito/i, "success"],
  [/status|progress/i, "progress"],
  [/info/i, "info"],
];

function namesIn({ node, scope }: Bound): string[] {
  return expressionsIn(node).flatMap((part) => {
    const passed = part.kind === "name" && argumentFor(part.key, scope);
    return passed ? namesIn(passed) : "name" in part ? part.name : [];
  });
}

/** A message's icon and buttons, from the flags that reach the platform's call. */
export function mannerOf(
  effect: Effect,
  { platform }: Names,
): { severity: Severity; buttons: string[] | undefined } {
  const scope = scopeOf(effect);
  const flagsOf = (names: string[]): Flag[] =>
    names.flatMap((name) => platform.flags.get(name.toLowerCase()) ?? []);
  const helpers = effect.steps
    .slice(0, -1)
    .flatMap(({ site }) => (site.kind === "call" ? site : []));
  const passed = helpers.flatMap(({ args }) =>
    args.flatMap((node) =>
      expressionsIn(node).flatMap((part) => ("name" in part ? part.name : [])),
    ),
  );
  const direct = flagsOf(effect.args.flatMap((node) => namesIn({ node, scope })));
  const flags = [...flagsOf(passed), ...direct];
  // A helper that picks its icon in a `case` says more by the constant that it is given.
  const constants = helpers.flatMap(({ args }) =>
    args
      .slice(1)
      .flatMap((node) => ("name" in node && !/msg|message|text/i.test(node.name) ? node.name : [])),
  );
  const hinted = (names: string[]): Severity | undefined =>
    SEVERITY_WORDS.find(([words]) => names.some((name) => words.test(name)))?.[1];
  const flagged = flags.find(({ severity }) => severity)?.severity;
  const chosen =
    effect.steps.at(-1)?.site.branch && flagsOf(passed).length === 0
      ? hinted(constants)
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
    hinted([...constants, ...helpers.map(({ name }) => name)]) ??
    (failed ? "error" : "info");
  return buttons.length > 1 ? { severity: "question", buttons } : { severity, buttons: undefined };
}
