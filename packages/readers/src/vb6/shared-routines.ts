// Navigation that a form leaves to a module, in ways that the engine does not follow.
import type { Widget } from "@screens/model";
import { conditionsOf, whenAll } from "../code/conditions.ts";
import { type Names, parameterIndex } from "../code/names.ts";
import { type CallSite, flowOf } from "../code/sites.ts";
import { Switches } from "../code/switches.ts";
import { numberOf } from "../code/syntax/arithmetic.ts";
import { type Expression, lastNameOf, type Routine } from "../code/syntax/tree.ts";
import type { DesktopReading } from "../desktop/reading.ts";

/** Help is opened through a class and an aliased `Declare`, so only the helper's name tells. */
const SHOWS_HELP = /(html|win|show|open)_?help$/;

/** `Activate tabs, 1`, where the routine sets the `Tab` of one parameter to another. */
function pagesTurnedBy({ args }: CallSite, callee: Routine, reading: DesktopReading): Widget[] {
  const given = (node: Expression | undefined): Expression | undefined =>
    node?.kind === "name" ? args[parameterIndex(callee, node.key)] : undefined;
  return flowOf(callee).sites.flatMap((site) => {
    if (site.kind !== "assign" || site.target.kind !== "member" || site.target.key !== "tab")
      return [];
    const owner = given(site.target.object);
    const [tabs] = reading.named(owner?.kind === "name" ? owner.key : "");
    return tabs?.children?.[numberOf(given(site.value)) ?? -1] ?? [];
  });
}

export function followSharedRoutines(names: Names, reading: DesktopReading): void {
  const switches = new Switches();
  const isTabs = (node: Expression): boolean =>
    reading.named(lastNameOf(node)?.key ?? "")[0]?.role === "tabs";
  for (const { routine, control } of reading.handlers) {
    const { unit, name: handler } = routine;
    for (const site of flowOf(routine).sites) {
      if (site.kind !== "call") continue;
      const helps = SHOWS_HELP.test(site.key);
      const callee = helps || site.args.some(isTabs) ? names.calleeOf(site, routine) : undefined;
      if (!callee) continue;
      if (helps) {
        const when = whenAll(conditionsOf(site, unit), unit);
        reading.transitions.push({
          kind: "external",
          to: "help",
          control,
          handler,
          when,
          at: unit.locate(site.node),
        });
      }
      for (const page of pagesTurnedBy(site, callee, reading))
        switches.add("selectedWhen", page, {
          site,
          routine,
          value: undefined,
          occasion: { handler, startsUp: false },
          path: { keys: [], indexes: [] },
        });
    }
  }
  switches.finish();
}
