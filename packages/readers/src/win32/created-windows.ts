// Windows that have no resource: they exist only as calls to `CreateWindow` and `AppendMenu`.
import type { Bounds, Location } from "@screens/model";
import { loopAround } from "../code/conditions.ts";
import { argumentFor, type Scope } from "../code/names.ts";
import { type CallSite, flowOf, reaching } from "../code/sites.ts";
import { numberOf } from "../code/syntax/arithmetic.ts";
import { type Expression, expressionsIn, lastNameOf, type Routine } from "../code/syntax/tree.ts";
import { type Placeholders, wordingsOf } from "../code/wording.ts";
import type { Code } from "./code.ts";
import { bare, idOf } from "./idioms.ts";
import type { Control, MenuItem } from "./script.ts";
import { classOfMacro } from "./tables.ts";

export interface CreatedWindow {
  name: string;
  site: CallSite;
  creator: Routine;
  procedure: Routine | undefined;
  /** The id of its menu resource. */
  menu: string | undefined;
  at: Location;
}

export const CREATES = /\bCreateWindow(Ex)?[AW]?\b/;
const DEEPEST_HELPER = 4;
const MAX_STEPS = 20_000;
const ROW = 28;

/** The arguments from the class on: class, text, style, x, y, width, height, parent, id. */
function argumentsOf({ name, args }: CallSite): Expression[] | undefined {
  return CREATES.test(name) && args.length >= 9
    ? args.slice(name.includes("Ex") ? 1 : 0)
    : undefined;
}

/** Follows the calls of a window's code, and notes each control and menu item that it makes. */
export class Creations {
  readonly controls: (Control & { variable: string | undefined })[] = [];
  /** By the variable that holds each menu. */
  readonly menus = new Map<string, MenuItem[]>();
  readonly attached = new Set<string>();
  bar: string | undefined;
  #steps = 0;

  constructor(
    readonly code: Code,
    readonly placeholders: Placeholders,
  ) {}

  #passed(node: Expression, scope: Scope): { node: Expression; scope: Scope } {
    const inner = bare(node);
    const given = inner.kind === "name" ? argumentFor(inner.key, scope) : undefined;
    return given ? this.#passed(given.node, given.scope) : { node: inner, scope };
  }

  text(node: Expression | undefined, scope: Scope): string {
    if (!node || /^(NULL|nullptr|0)$/.test(idOf(this.#passed(node, scope).node) ?? "")) return "";
    return this.placeholders.write(wordingsOf({ node, scope }, this.code.effects.names)[0] ?? []);
  }

  number(node: Expression | undefined, scope: Scope): number | undefined {
    return numberOf(node, (part) => {
      if (part.kind !== "name" || ++this.#steps > MAX_STEPS) return undefined;
      const assigned = reaching(scope.routine, part.key, part).at(-1);
      if (assigned) {
        const { operator, target: left, value: right, node: span } = assigned;
        return this.number(
          operator === "="
            ? right
            : {
                kind: "binary",
                operator: operator.slice(0, -1),
                left,
                right,
                start: span.start,
                end: span.end,
              },
          scope,
        );
      }
      const given = argumentFor(part.key, scope);
      return given
        ? this.number(given.node, given.scope)
        : this.number(
            this.code.effects.names.declarationOf(part, scope.routine)?.variable.value,
            scope,
          );
    });
  }

  styles(node: Expression | undefined, scope: Scope, depth = 0): string[] {
    return (node && depth < DEEPEST_HELPER ? expressionsIn(node) : []).flatMap((part) => {
      if (part.kind !== "name") return [];
      const given = argumentFor(part.key, scope);
      const held =
        reaching(scope.routine, part.key, part)[0]?.value ??
        this.code.effects.names.declarationOf(part, scope.routine)?.variable.value;
      return [part.name, ...this.styles(given?.node ?? held, given?.scope ?? scope, depth + 1)];
    });
  }

  bounds(args: Expression[], scope: Scope): Bounds {
    const [x, y, width, height] = args.slice(3, 7).map((each) => this.number(each, scope));
    const last = this.controls.at(-1)?.bounds;
    return {
      x: x ?? 8,
      y: y ?? (last ? last.y + last.height + 4 : 8),
      width: width || 200,
      height: height || ROW,
    };
  }

  /** `inside` picks the parents whose children count. `outer` is what the helper's caller says of it. */
  follow(
    scope: Scope,
    inside: (parent: string) => boolean,
    outer?: Pick<Control, "at" | "repeat"> & { variable: string | undefined },
    depth = 0,
  ): void {
    const { routine } = scope;
    const { sites } = flowOf(routine);
    for (const [index, site] of sites.entries()) {
      if (site.kind !== "call" || ++this.#steps > MAX_STEPS) continue;
      const next = sites[index + 1];
      const place = {
        at: outer?.at ?? routine.unit.locate(site.node),
        repeat: loopAround(site, routine.unit) ?? outer?.repeat,
        variable:
          outer?.variable ??
          (next?.kind === "assign" && bare(next.value) === site.node
            ? idOf(next.target)
            : undefined),
      };
      const args = argumentsOf(site);
      if (args) this.#control(args, scope, inside, place);
      else if (/^(AppendMenu|InsertMenu|SetMenu)[AW]?$/.test(site.name))
        this.#menuItem(site, scope, place.at);
      else if (depth < DEEPEST_HELPER) {
        const callee = this.code.effects.names.calleeOf(site, routine);
        if (
          !callee ||
          callee === routine ||
          this.code.cases.has(callee) ||
          callee.owner !== routine.owner
        )
          continue;
        const wraps =
          flowOf(callee).sites.filter((each) => each.kind === "call" && CREATES.test(each.name))
            .length === 1 && callee.parameters.length > 1;
        this.follow(
          { routine: callee, caller: { args: site.args, scope } },
          inside,
          wraps ? place : undefined,
          depth + 1,
        );
      }
    }
  }

  #control(
    args: Expression[],
    scope: Scope,
    inside: (parent: string) => boolean,
    place: Pick<Control, "at" | "repeat"> & { variable: string | undefined },
  ): void {
    const [kind, text, style, , , , , parent, id] = args;
    const styles = new Set(this.styles(style, scope));
    const isChild = styles.has("WS_CHILD") || styles.has("WS_CHILDWINDOW");
    if (
      !kind ||
      !parent ||
      !id ||
      !isChild ||
      !inside(idOf(this.#passed(parent, scope).node) ?? "")
    )
      return;
    if (
      this.controls.some(
        ({ at }) =>
          at.line === place.at.line && at.file === place.at.file && !scope.caller?.args.length,
      )
    )
      return;
    if (!styles.has("WS_VISIBLE")) styles.add("NOT WS_VISIBLE");
    const written = this.#passed(kind, scope).node;
    const macro = written.kind === "name" ? classOfMacro(written.name) : undefined;
    const number = idOf(this.#passed(id, scope).node) ?? "";
    this.controls.push({
      ...place,
      id: /^(NULL|nullptr|0|)$/.test(number) ? (place.variable ?? "IDC_STATIC") : number,
      className:
        macro && macro !== idOf(written) ? macro : this.text(kind, scope).replace(/[{}]/g, ""),
      text: this.text(text, scope),
      styles,
      bounds: this.bounds(args, scope),
    });
  }

  #menuItem({ name, args, receiver }: CallSite, scope: Scope, at: Location): void {
    if (name === "SetMenu") {
      this.bar = idOf(args.at(-1));
      return;
    }
    const menu = idOf(receiver ?? args[0]) ?? "";
    const [flags, id, text] = args.slice((receiver ? 0 : 1) + (name.startsWith("Insert") ? 1 : 0));
    const words = this.styles(flags, scope);
    const held = (key: string): MenuItem[] =>
      this.menus.get(key) ?? this.menus.set(key, []).get(key) ?? [];
    const popup =
      words.includes("MF_POPUP") && id
        ? expressionsIn(id).findLast(({ kind }) => kind === "name")
        : undefined;
    const inner = idOf(popup);
    // A menu that is already inside another could close a circle.
    if (
      inner &&
      (inner === menu || this.attached.has(inner) || this.#holds(held(inner), held(menu)))
    )
      return;
    if (inner) this.attached.add(inner);
    held(menu).push({
      id: inner ? "" : (idOf(id) ?? ""),
      text: this.text(text, scope),
      flags: words,
      children: inner ? held(inner) : undefined,
      at,
    });
  }

  #holds(menu: MenuItem[], other: MenuItem[]): boolean {
    return menu.some(
      ({ children }) => children && (children === other || this.#holds(children, other)),
    );
  }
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
      const styles = creator.unit.quote(style);
      if (/WS_CHILD/.test(styles) || /TOOLTIPS/i.test(idOf(kind) ?? "")) return [];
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
