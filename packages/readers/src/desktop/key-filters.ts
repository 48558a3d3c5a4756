// A handler that swallows keys checks its field while the user types.
import type { Validation } from "@screens/model";
import { conditionsOf, whenAll } from "../code/conditions.ts";
import type { Names } from "../code/names.ts";
import type { Handler } from "../code/screen-code.ts";
import { branchesAround, flowOf, type Site } from "../code/sites.ts";
import { type Expression, lastNameOf, type Routine } from "../code/syntax/tree.ts";
import { verdictOn } from "../code/verdict.ts";

/** Enter and Escape are swallowed because they are commands. */
const COMMAND_KEY = /(=|^)[\s(\w)]*?\b(13|27|(vbKey|Keys?\.)(Return|Enter|Escape))\b/i;

const NO_KEY = /^(0|""|'\\0'|Nothing|(ChrW?\(|\(char\) ?)0\)?)$/i;

const known = new WeakMap<Routine, Site[]>();

/** `KeyAscii = 0` or `e.Handled = true`, under a test. */
function refusalsOf(routine: Routine): Site[] {
  const { unit, parameters } = routine;
  const isParameter = (node: Expression): boolean =>
    node.kind === "name" && parameters.some(({ key }) => key === node.key);
  const refusals =
    known.get(routine) ??
    flowOf(routine).sites.filter((site) => {
      if (site.kind !== "assign") return false;
      const { target, value } = site;
      const written = unit.quote(value);
      const handles =
        target.kind === "member" && /^handled$/i.test(target.name) && isParameter(target.object);
      const isKey = isParameter(
        target.kind === "member" && /^keychar$/i.test(target.name) ? target.object : target,
      );
      if (
        handles
          ? /^false$/i.test(written)
          : !isKey || !(target.kind === "member" ? NO_KEY.test(written) : written === "0")
      )
        return false;
      if (!site.branch) return handles && !/^true$/i.test(written);
      const { condition } = site.branch;
      const tests =
        condition.kind === "case"
          ? condition.tests
          : condition.kind === "test" && condition.holds
            ? [condition.test]
            : [];
      return !tests.some(
        (test) =>
          COMMAND_KEY.test(unit.quote(test)) && !/<>|!=|\bnot\b|!\w/i.test(unit.quote(test)),
      );
    });
  known.set(routine, refusals);
  return refusals;
}

export function keyFilterOf({ routine, control: field }: Handler, names: Names): Validation[] {
  const { unit, name: handler, parameters } = routine;
  const found = (site: Site, when: string | undefined): Validation => ({
    rule: "pattern",
    field,
    handler,
    when: `a key is refused: ${when}`,
    at: unit.locate(site.node),
  });
  return flowOf(routine).sites.flatMap((site) => {
    if (site.kind === "assign" && refusalsOf(routine).includes(site))
      return found(site, whenAll(conditionsOf(site, unit), unit) ?? unit.quote(site.value));
    const passesKey =
      site.kind === "call" &&
      site.args.some((node) => parameters.some(({ key }) => key === lastNameOf(node)?.key));
    const callee = passesKey ? names.calleeOf(site, routine) : undefined;
    if (!callee || site.kind !== "call") return [];
    const scope = { routine: callee, caller: { args: site.args, scope: { routine } } };
    const refuses = refusalsOf(callee).some(
      (inner) => verdictOn(branchesAround(inner), scope, names) !== "never",
    );
    return refuses ? found(site, unit.quote(site.node)) : [];
  });
}
