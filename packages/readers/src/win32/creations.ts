// Controls and menus that have no resource: calls to `CreateWindow`, `Create` and `AppendMenu` make them.
import type { Bounds, Location } from "@screens/model";
import { loopAround } from "../code/conditions.ts";
import { argumentFor, type Scope } from "../code/names.ts";
import { type CallSite, flowOf, reaching } from "../code/sites.ts";
import { numberOf } from "../code/syntax/arithmetic.ts";
import { type Expression, expressionsIn, lastNameOf } from "../code/syntax/tree.ts";
import { type Placeholders, wordingsOf } from "../code/wording.ts";
import type { Code } from "./code.ts";
import { bare, idOf } from "./idioms.ts";
import type { Control, MenuItem } from "./script.ts";
import { classOfMacro, MFC_CLASSES } from "./tables.ts";

export const CREATES = /\bCreateWindow(Ex)?[AW]?\b/;
const DEEPEST_HELPER = 4;
const MAX_STEPS = 20_000;
const ROW = 28;

/** The arguments from the class on: class, text, style, x, y, width, height, parent, id. */
export function argumentsOf({ name, args }: CallSite): Expression[] | undefined {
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
    /** Where the designed controls end. */
    readonly floor = 0,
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
      else if (site.name === "Create" && site.receiver)
        this.#mfcControl(site, site.receiver, scope, place);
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

  /** `CRect(left, top, right, bottom)`, also in a variable that nothing else touches. */
  #rectangle(node: Expression | undefined, scope: Scope): Bounds | undefined {
    const { routine } = scope;
    const key = node?.kind === "name" ? node.key : undefined;
    const given = key && node ? reaching(routine, key, node)[0]?.value : node;
    const changed =
      key &&
      flowOf(routine).sites.some((site) =>
        site.kind === "call"
          ? idOf(site.receiver) === key ||
            (site.name !== "Create" && site.args.some((each) => idOf(each) === key))
          : site.kind === "assign" &&
            site.target.kind === "member" &&
            idOf(site.target.object) === key,
      );
    const sides =
      given?.kind === "call" || given?.kind === "new"
        ? given.args
        : given?.kind === "list"
          ? given.items
          : [];
    const [x, y, right, bottom] = changed ? [] : sides.map((each) => this.number(each, scope));
    if (x === undefined || y === undefined || !right || !bottom || right <= x || bottom <= y)
      return undefined;
    return { x, y, width: right - x, height: bottom - y };
  }

  /** `m_save.Create(text, style, rectangle, parent, id)`. Only buttons and statics take a text. */
  #mfcControl(
    { args }: CallSite,
    receiver: Expression,
    scope: Scope,
    place: Pick<Control, "at" | "repeat">,
  ): void {
    const { program, effects } = this.code;
    const object = receiver.kind === "index" ? receiver.object : receiver;
    const className = program
      .ancestry(effects.names.classOf({ node: object, scope }) ?? "", scope.routine.unit)
      .map(({ key }) => MFC_CLASSES.get(key))
      .find(Boolean);
    const captioned = className === "Button" || className === "Static" || args.length === 5;
    const [style, rectangle, , id] = args.slice(captioned ? 1 : 0);
    const styles = new Set(this.styles(style, scope));
    const variable = idOf(object);
    const repeats = this.controls.some(
      ({ at }) =>
        at.line === place.at.line && at.file === place.at.file && !scope.caller?.args.length,
    );
    if (!className || !rectangle || repeats) return;
    if (!styles.has("WS_VISIBLE")) styles.add("NOT WS_VISIBLE");
    const known = this.#rectangle(rectangle, scope);
    const y =
      this.controls.reduce(
        (most, { bounds, unplaced }) => (unplaced ? bounds.y + bounds.height : most),
        this.floor,
      ) + 4;
    const number = id && idOf(this.#passed(id, scope).node);
    this.controls.push({
      ...place,
      variable,
      className,
      styles,
      id: number && !/^\d|^IDC_STATIC$/.test(number) ? number : (variable ?? ""),
      text: captioned ? this.text(args[0], scope) : "",
      bounds: known ?? { x: 8, y, width: 200, height: ROW },
      unplaced: !known,
    });
  }

  #menuItem({ name, args, receiver }: CallSite, scope: Scope, at: Location): void {
    if (name === "SetMenu") {
      this.bar = idOf(args.at(-1));
      return;
    }
    const menu = idOf(receiver ?? args[0]) ?? "";
    // Items that go into a menu of another window make no menu here.
    const source = flowOf(scope.routine).assignments.get(menu)?.at(-1)?.value;
    if (source && lastNameOf(source)?.name === "GetSubMenu") return;
    const [flags, id, text] = args.slice((receiver ? 0 : 1) + (name.startsWith("Insert") ? 1 : 0));
    const words = this.styles(flags, scope);
    const held = (key: string): MenuItem[] => this.menus.getOrInsert(key, []);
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
