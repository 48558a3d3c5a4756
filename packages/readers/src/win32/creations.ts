// Controls and menus that have no resource: calls to `CreateWindow`, `Create` and `AppendMenu` make them.
import type { Bounds } from "@screens/model";
import { loopAround } from "../code/conditions.ts";
import type { Scope } from "../code/names.ts";
import { type CallSite, flowOf } from "../code/sites.ts";
import type { Expression } from "../code/syntax/tree.ts";
import type { Placeholders } from "../code/wording.ts";
import { CallValues, DEEPEST_HELPER } from "./call-values.ts";
import type { Code } from "./code.ts";
import { CreatedMenus } from "./created-menus.ts";
import { bare, idOf } from "./idioms.ts";
import type { Control } from "./script.ts";
import { classOfMacro, MFC_CLASSES } from "./tables.ts";

export const CREATES = /\bCreateWindow(Ex)?[AW]?\b/;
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
  readonly menus: CreatedMenus;
  readonly values: CallValues;

  constructor(
    readonly code: Code,
    placeholders: Placeholders,
    /** Where the designed controls end. */
    readonly floor = 0,
  ) {
    this.values = new CallValues(code, placeholders);
    this.menus = new CreatedMenus(this.values);
  }

  bounds(args: Expression[], scope: Scope): Bounds {
    const [x, y, width, height] = args.slice(3, 7).map((each) => this.values.number(each, scope));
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
      if (site.kind !== "call" || !this.values.step()) continue;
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
        this.menus.add(site, scope, place.at);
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

  /** A routine that is reached twice makes its controls once, unless its caller describes them. */
  #isNoted({ at: { file, line } }: Pick<Control, "at">, { caller }: Scope): boolean {
    return (
      !caller?.args.length && this.controls.some(({ at }) => at.line === line && at.file === file)
    );
  }

  #control(
    args: Expression[],
    scope: Scope,
    inside: (parent: string) => boolean,
    place: Pick<Control, "at" | "repeat"> & { variable: string | undefined },
  ): void {
    const [kind, text, style, , , , , parent, id] = args;
    const styles = new Set(this.values.styles(style, scope));
    const isChild = styles.has("WS_CHILD") || styles.has("WS_CHILDWINDOW");
    if (
      !kind ||
      !parent ||
      !id ||
      !isChild ||
      !inside(idOf(this.values.passed(parent, scope).node) ?? "")
    )
      return;
    if (this.#isNoted(place, scope)) return;
    if (!styles.has("WS_VISIBLE")) styles.add("NOT WS_VISIBLE");
    const written = this.values.passed(kind, scope).node;
    const macro = written.kind === "name" ? classOfMacro(written.name) : undefined;
    const number = idOf(this.values.passed(id, scope).node) ?? "";
    this.controls.push({
      ...place,
      id: /^(NULL|nullptr|0|)$/.test(number) ? (place.variable ?? "IDC_STATIC") : number,
      className:
        macro && macro !== idOf(written)
          ? macro
          : this.values.text(kind, scope).replace(/[{}]/g, ""),
      text: this.values.text(text, scope),
      styles,
      bounds: this.bounds(args, scope),
    });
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
    const styles = new Set(this.values.styles(style, scope));
    const variable = idOf(object);
    const repeats = this.#isNoted(place, scope);
    if (!className || !rectangle || repeats) return;
    if (!styles.has("WS_VISIBLE")) styles.add("NOT WS_VISIBLE");
    const known = this.values.rectangle(rectangle, scope);
    const y =
      this.controls.reduce(
        (most, { bounds, unplaced }) => (unplaced ? bounds.y + bounds.height : most),
        this.floor,
      ) + 4;
    const number = id && idOf(this.values.passed(id, scope).node);
    this.controls.push({
      ...place,
      variable,
      className,
      styles,
      id: number && !/^\d|^IDC_STATIC$/.test(number) ? number : (variable ?? ""),
      text: captioned ? this.values.text(args[0], scope) : "",
      bounds: known ?? { x: 8, y, width: 200, height: ROW },
      unplaced: !known,
    });
  }
}
