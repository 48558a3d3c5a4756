// Top-level windows that have no resource: they exist only as calls to `CreateWindow`.
import type { Location } from "@screens/model";
import { type CallSite, flowOf } from "../code/sites.ts";
import { type Expression, lastNameOf, type Routine } from "../code/syntax/tree.ts";
import { Placeholders } from "../code/wording.ts";
import { CallValues } from "./call-values.ts";
import type { Code } from "./code.ts";
import { argumentsOf } from "./creations.ts";
import { idOf } from "./idioms.ts";

export interface CreatedWindow {
  name: string;
  site: CallSite;
  creator: Routine;
  procedure: Routine | undefined;
  /** The id of its menu resource. */
  menu: string | undefined;
  at: Location;
}

interface WindowClass {
  name: string | undefined;
  procedure: Routine | undefined;
  menu: string | undefined;
  routine: Routine;
}

/** The window classes that a routine fills in, member by member or in one list. */
function classesIn(routine: Routine, code: Code): WindowClass[] {
  const { sites, locals } = flowOf(routine);
  const classes: WindowClass[] = [];
  const members = new Map<string | undefined, Expression>();
  for (const site of sites) {
    if (site.kind === "assign") members.set(lastNameOf(site.target)?.name, site.value);
    if (site.kind !== "call" || !/^(Afx)?RegisterClass/.test(site.name)) continue;
    const listed = locals.get(idOf(site.args[0]) ?? "")?.value;
    const items = listed?.kind === "list" ? listed.items : [];
    const procedure = [members.get("lpfnWndProc") ?? items]
      .flat()
      .map((each) => code.routineNamed(each, routine))
      .find(Boolean);
    const name = members.get("lpszClassName") ?? items[items.length > 10 ? 10 : 9];
    classes.push({ name: idOf(name), procedure, menu: idOf(members.get("lpszMenuName")), routine });
  }
  return classes;
}

/** The top-level windows. Children, tool tips and windows that only take messages are none. */
export function createdWindows(code: Code): CreatedWindow[] {
  const routines = code.program.units
    .filter(({ text }) => /RegisterClass|CreateWindow/.test(text))
    .flatMap((unit) => unit.routines);
  const classes = routines.flatMap((routine) => classesIn(routine, code));
  return routines.flatMap((creator) =>
    flowOf(creator).sites.flatMap((site) => {
      const [kind, , style, , , , , parent, menu] =
        (site.kind === "call" && argumentsOf(site)) || [];
      if (site.kind !== "call" || !kind || !style || idOf(parent) === "HWND_MESSAGE") return [];
      const styles = new CallValues(code, new Placeholders()).styles(style, { routine: creator });
      if (styles.some((each) => each.startsWith("WS_CHILD")) || /TOOLTIPS/i.test(idOf(kind) ?? ""))
        return [];
      const near = classes.filter(({ routine }) => routine.unit === creator.unit);
      const own =
        [...near, ...classes].find(({ name }) => name === idOf(kind)) ??
        near.find(({ routine }) => routine === creator) ??
        (near.length === 1 ? near[0] : undefined);
      const loaded = menu?.kind === "call" ? idOf(menu.args[1]) : undefined;
      const name =
        own?.procedure?.owner ??
        own?.procedure?.name.replace(/(.)(Wnd|Window)?Proc(edure)?$/i, "$1") ??
        creator.name;
      return {
        name: /^(Wnd|Window|Proc)$/i.test(name) ? "MainWindow" : name,
        site,
        creator,
        procedure: own?.procedure,
        menu: loaded ?? own?.menu,
        at: creator.unit.locate(site.node),
      };
    }),
  );
}

export function windowArguments({ site }: CreatedWindow): Expression[] {
  return argumentsOf(site) ?? [];
}
