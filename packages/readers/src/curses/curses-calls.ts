// The curses library. Most calls come in four forms: `addstr`, `waddstr`, `mvaddstr`, `mvwaddstr`.
import type { Location } from "@screens/model";
import type { Flow, Prompt } from "../dialogue/flow.ts";
import type { Path } from "../dialogue/paths.ts";
import { WORDING } from "../dialogue/wording.ts";
import { FIRST_FUNCTION_KEY, LIBRARY } from "./library.ts";
import { format } from "./strings.ts";
import { addressIn, numberIn, pointerTo, type Store, unknown, type Value } from "./values.ts";
import { type Display, PAIR_BITS, type Rectangle, SCREEN, Window } from "./window.ts";

const FORMS =
  /^(mv)?(w)?(printw|addn?w?str|add_wch|addch|echochar|insn?str|getch|get_wch|getn?_?w?str|scanw|move|[hv]line|border|erase|clear|clrtoeol|clrtobot|attr_?(?:on|off)|attrset|color_set|standout|standend|bkgd|bkgdset)$/;
const SLEEPS = new Map(Object.entries({ sleep: 1000, napms: 1, usleep: 0.001 }));
/** A shorter sleep paces an animation, and gives nobody time to read. */
const SHORTEST_PAUSE_MS = 500;
const LARGEST_WINDOW = 400;
const STANDOUT = 1 << 16;
export const STANDARD_SCREEN = "stdscr";

export interface Call {
  name: string;
  args: Value[];
  path: Path<Value>;
  at: Location;
  /** Tells this call from all others, and is the same on each visit. */
  identity: string;
}

export class Curses implements Display {
  readonly pairs: Display["pairs"] = new Map();
  readonly translated = new Set<string>();
  readonly #areas = new Map<string, Rectangle>();
  readonly #menu = { items: new Map<string, string>(), window: STANDARD_SCREEN, mark: "-" };

  constructor(
    readonly flow: Flow,
    readonly store: Store,
  ) {}

  window(value: Value | undefined, { path, at }: Pick<Call, "path" | "at">): Window {
    const address = addressIn(value) ?? STANDARD_SCREEN;
    return new Window(address, this.#areas.get(address) ?? SCREEN, this, path, at);
  }

  #open(
    call: Call,
    parent: Rectangle,
    [height, width, row, column]: (number | undefined)[],
  ): Value {
    const isRelative = call.name !== "subwin";
    const top = (row ?? 0) + (isRelative ? parent.top : 0);
    const left = (column ?? 0) + (isRelative ? parent.left : 0);
    const size = (asked: number | undefined, rest: number): number =>
      Math.max(1, Math.min(Math.trunc(asked || rest), LARGEST_WINDOW));
    const rows = size(height, parent.top + parent.rows - top);
    const columns = size(width, parent.left + parent.columns - left);
    this.#areas.getOrInsert(call.identity, {
      top: Math.trunc(top),
      left: Math.trunc(left),
      rows,
      columns,
    });
    const window = this.window(pointerTo(call.identity), call);
    window.move(0, 0);
    // A new window hides what is under it.
    if (call.name === "newwin" && this.flow.counts.waits > 0) window.erase();
    return pointerTo(call.identity);
  }

  #read(window: Window, call: Call, prompt: Prompt, targets: Value[]): Value {
    const { path, at } = call;
    const addresses = targets.flatMap((target) => addressIn(target) ?? []);
    const captures = addresses[0]
      ?.replace(/\[.*?\]|\*/g, "")
      .split(/[:.]/)
      .at(-1);
    const isSecret = WORDING.secret.test(captures ?? "");
    const wait = this.flow.wait(
      path,
      "wait",
      at,
      { captures, ...prompt, ...(isSecret && { input: "password" }) },
      window.cursor,
    );
    for (const address of addresses) this.store.forget(path.memory, address, wait);
    return unknown("value", addresses.length > 0 ? {} : { wait });
  }

  #draw(verb: string, window: Window, args: Value[], call: Call): Value {
    const { store } = this;
    const { memory } = call.path;
    const [first, second] = args;
    const [row, column, pen] = [window.get("row"), window.get("column"), window.get("pen")];
    const bits = numberIn(first) ?? 0;
    const limit = numberIn(second);
    if (verb === "printw") window.add(format(store, memory, args));
    else if (/^(add|ins).*str/.test(verb))
      window.add(
        store.textOf(memory, first).slice(0, limit !== undefined && limit >= 0 ? limit : undefined),
      );
    else if (/^add|^echo/.test(verb)) window.add(...window.glyph(first));
    else if (/^get_?w?ch/.test(verb)) return this.#read(window, call, { waitsFor: "key" }, args);
    else if (verb.startsWith("get"))
      return this.#read(
        window,
        call,
        { waitsFor: "line", input: "text", constraints: { maxLength: limit } },
        args.slice(0, 1),
      );
    else if (verb === "scanw") {
      const input = /^\s*%\d*l*[diuf]\s*$/.test(store.textOf(memory, first)) ? "number" : "text";
      return this.#read(window, call, { waitsFor: "line", input }, args.slice(1));
    } else if (verb === "hline") {
      const [text, attributes] = window.glyph(first, "─");
      window.put(
        row,
        column,
        text.repeat(Math.max(0, Math.min(limit ?? 0, window.area.columns - column))),
        attributes,
      );
    } else if (verb === "vline") {
      const [text, attributes] = window.glyph(first, "│");
      const length = Math.max(0, Math.min(limit ?? 0, window.area.rows - row));
      window.scatter(
        Array.from({ length }, (_, index) => [row + index, column, text]),
        attributes,
      );
    } else if (verb === "border") window.border(args);
    else if (verb === "erase" || verb === "clear") window.erase();
    else if (verb.startsWith("clrto"))
      window.blank(row, column, verb === "clrtobot" ? window.area.rows - row - 1 : 0);
    else if (verb.endsWith("on"))
      window.set("pen", (bits & PAIR_BITS ? pen & ~PAIR_BITS : pen) | bits);
    else if (verb.endsWith("off"))
      window.set("pen", pen & ~(bits & PAIR_BITS ? bits | PAIR_BITS : bits));
    else if (verb === "color_set") window.set("pen", (pen & ~PAIR_BITS) | (bits << 8));
    else if (verb.startsWith("bkgd")) {
      window.set("ground", bits & ~255);
      if (verb === "bkgd" && row + column === 0) window.erase();
    } else if (verb !== "move") window.set("pen", verb === "standout" ? STANDOUT : bits);
    return 0;
  }

  #postMenu(call: Call): void {
    const { items, window: name, mark } = this.#menu;
    const window = this.window(pointerTo(name), call);
    const width = Math.max(...[...items.values()].map((text) => text.length));
    for (const [row, text] of [...items.values()].entries()) {
      if (row === 0) window.put(row, 0, mark, 0);
      window.put(row, mark.length, text.padEnd(width), row === 0 ? STANDOUT : 0);
    }
    items.clear();
  }

  /** Undefined for a function that is not of curses. */
  call(call: Call): Value | undefined {
    const { name, args, path, at } = call;
    const [, moves, takesWindow, verb] = FORMS.exec(name) ?? [];
    const numbers = args.map(numberIn);
    const [first = 0, second = 0, third = 0] = numbers;
    const window = this.window(verb && !takesWindow ? undefined : args[0], call);
    const textOf = (index: number): string => this.store.textOf(path.memory, args[index]);
    if (verb) {
      const rest = args.slice(takesWindow ? 1 : 0);
      if (moves || verb === "move") {
        const [row, column] = rest.splice(0, 2).map(numberIn);
        if (row === undefined || column === undefined)
          this.flow.unresolved(path, "place", at, "This position is worked out at run time");
        window.move(row ?? window.get("row") + 1, column ?? 0);
      }
      return this.#draw(verb, window, rest, call);
    }
    const pause = first * (SLEEPS.get(name) ?? 0);
    if (pause >= SHORTEST_PAUSE_MS)
      this.flow.wait(path, "sleep", at, { waitsFor: "time", durationMs: pause });
    switch (name) {
      case "initscr":
      case "newterm":
        this.window(undefined, call).erase();
        return pointerTo(STANDARD_SCREEN);
      case "newwin":
      case "newpad":
        return this.#open(call, SCREEN, numbers);
      case "derwin":
      case "subwin":
        return this.#open(call, window.area, numbers.slice(1));
      case "box":
        window.border([args[1], args[1], args[2], args[2]]);
        return 0;
      case "init_pair": {
        const [color, background] = [second, third].map((ink) => (ink < 0 ? undefined : ink));
        this.pairs.getOrInsert(first, { color, background });
        return 0;
      }
      case "COLOR_PAIR":
        return (first << 8) & PAIR_BITS;
      case "KEY_F":
        return FIRST_FUNCTION_KEY + first;
      case "new_item":
        this.#menu.items.set(call.identity, `${textOf(0)} ${textOf(1)}`.trimEnd());
        return pointerTo(call.identity);
      case "set_menu_win":
      case "set_menu_sub":
        this.#menu.window = addressIn(args[1]) ?? STANDARD_SCREEN;
        return 0;
      case "set_menu_mark":
        this.#menu.mark = textOf(1);
        return 0;
      case "post_menu":
        this.#postMenu(call);
        return 0;
      case "post_form":
        this.flow.unresolved(path, "library", at, `What ${name} draws is not evaluated`);
        return 0;
      default:
        return this.measure(name, window) ?? LIBRARY.results.get(name);
    }
  }

  /** `getmaxx` and its kin. */
  measure(name: string, window: Window): number | undefined {
    const [, what, axis] = /^get(max|beg|cur)([xy])$/.exec(name) ?? [];
    const { top, left, rows, columns } = window.area;
    if (what === "cur") return window.get(axis === "y" ? "row" : "column");
    if (what === "max") return axis === "y" ? rows : columns;
    return what ? (axis === "y" ? top : left) : undefined;
  }
}
