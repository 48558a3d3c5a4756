// Which dialogs, menus and created windows are screens.
import { type Config, flatten, type Location, type ScreenKind } from "@screens/model";
import type { CodeUnit, Routine } from "../code/syntax/tree.ts";
import { parseEach } from "../code/units.ts";
import { Placeholders } from "../code/wording.ts";
import { perSource, type Source } from "../source/source.ts";
import { CODE_EXTENSIONS, Code } from "./code.ts";
import { type CreatedWindow, createdWindows } from "./created-windows.ts";
import { CREATES, Creations } from "./creations.ts";
import type { Dialog, MenuItem } from "./script.ts";
import { type Script, Scripts } from "./scripts.ts";
import { type Hook, hooksOf } from "./wiring.ts";

/** A dialog, a window that code creates, or a frame that is known by its menu. */
export interface Window {
  key: string;
  origin: string;
  name: string;
  kind: ScreenKind;
  at: Location;
  signature: string;
  script: Script | undefined;
  dialog?: Dialog;
  created?: CreatedWindow;
  menu: MenuItem | undefined;
}

export const MFC = "win32-mfc";
export const RAW = "win32-raw";
const MFC_SIGN = /^[ \t]*BEGIN_MESSAGE_MAP\(|#\s*include\s*[<"]afxwin\.h/m;
const CLASS_MENU = /\blpszMenuName\s*=.*/g;
const STARTS = /^(InitInstance|(w|_t)?WinMain)$/;

/** The controls and menus that a created window's code makes. */
export function creationsOf(
  { creator, procedure, site }: CreatedWindow,
  code: Code,
  placeholders: Placeholders,
): Creations {
  const creations = new Creations(code, placeholders);
  const variable = /\b(\w+)\s*=\s*$/.exec(
    creator.unit.text.slice(Math.max(0, site.node.start - 80), site.node.start),
  )?.[1];
  creations.follow({ routine: creator }, (parent) => parent === variable);
  const cases = code.cases.get(procedure) ?? [];
  for (const routine of procedure ? [procedure, ...cases.map((each) => each.routine)] : [])
    creations.follow({ routine }, () => true);
  return creations;
}

export class Inventory {
  readonly windows = new Map<string, Window>();
  readonly code: Code;
  readonly hooks: Map<Routine, Hook[]>;
  readonly entry: Window | undefined;
  readonly #byDialog = new Map<Dialog | undefined, Window>();

  constructor(
    readonly scripts: Scripts,
    readonly config: Config,
  ) {
    const code = (this.code = new Code(scripts, config));
    this.hooks = hooksOf(code);
    const usesMfc = new Set(code.program.units.filter(({ text }) => MFC_SIGN.test(text)));
    for (const script of scripts.all) this.#addDialogs(script, this.#originOf(script, usesMfc));
    for (const created of createdWindows(code)) this.#addCreated(created);
    const named = code.program.units.flatMap(({ names, text }) =>
      names.has("lpszMenuName") ? (text.match(CLASS_MENU) ?? []) : [],
    );
    const classMenus = new Set([
      "IDR_MAINFRAME",
      ...named.flatMap((row) => row.match(/\w+/g) ?? []),
    ]);
    const taken = new Set([...this.windows.values()].map(({ menu }) => menu));
    for (const script of scripts.all) {
      // A menu with one item on top is there to be popped up, unless a window class names it.
      const bars = script.menus.filter(
        (menu) => !taken.has(menu) && ((menu.children?.length ?? 0) > 1 || classMenus.has(menu.id)),
      );
      for (const menu of bars) {
        const { id, at } = menu;
        this.#add({
          key: `${at.file}#${id}`,
          origin: this.#originOf(script, usesMfc),
          name: id.replace(/^ID[A-Z]?_/, ""),
          kind: "menu",
          at,
          signature: `${id} MENU`,
          script,
          menu,
        });
      }
    }
    this.entry = this.#startup();
  }

  windowOf(classKey: string, from: CodeUnit): Window | undefined {
    return this.#byDialog.get(this.code.dialogOf(classKey, from));
  }

  /** Of a resource that a script holds in several languages, the first is the screen. */
  #add(window: Window): void {
    this.windows.getOrInsert(window.key, window);
  }

  /** One tree may hold MFC programs and plain ones, so each script is judged by its own dialogs' code. */
  #originOf({ dialogs }: Script, usesMfc: Set<CodeUnit>): string {
    const { owners, program } = this.code;
    const known = dialogs.flatMap((dialog) => owners.get(dialog) ?? []);
    const isMfc = known.some(
      ({ declared }) =>
        declared && program.routinesOf(declared).some(({ unit }) => usesMfc.has(unit)),
    );
    return isMfc || (known.length === 0 && usesMfc.size > 0) ? MFC : RAW;
  }

  #addDialogs(script: Script, origin: string): void {
    for (const dialog of script.dialogs) {
      const { id, at, styles } = dialog;
      const menu = script.menus.find((each) => each.id === dialog.menu);
      const kind = styles.has("WS_CHILD") ? "fragment" : "dialog";
      const window: Window = {
        key: `${at.file}#${id}`,
        origin,
        name: id.replace(/^IDD_(?=\D)/, "").replace(/^\d/, "Dialog$&"),
        kind,
        at,
        signature: `${id} DIALOG`,
        script,
        dialog,
        menu,
      };
      this.#add(window);
      this.#byDialog.set(dialog, this.windows.get(window.key) ?? window);
    }
  }

  #addCreated(created: CreatedWindow): void {
    const { name, at, site, procedure } = created;
    const has = ({ id }: MenuItem): boolean => id === created.menu;
    const script = this.scripts.nearestTo(at.file, ({ menus }) => menus.some(has));
    const { controls, menus } = creationsOf(created, this.code, new Placeholders());
    const paints = this.code.cases.get(procedure)?.some(({ keys }) => keys.includes("WM_PAINT"));
    const bare = !script && controls.length === 0 && menus.byVariable.size === 0;
    if (bare && (!paints || this.windows.size > 0)) return;
    const key = this.windows.has(`${at.file}#${name}`)
      ? `${at.file}#${name}${this.windows.size}`
      : `${at.file}#${name}`;
    const signature = bare ? "a window that code paints" : `${site.name} of a top-level window`;
    this.#add({
      key,
      origin: bare ? "unknown" : RAW,
      name,
      kind: "form",
      at,
      signature,
      script,
      created,
      menu: script?.menus.find(has),
    });
  }

  /** What the program with the most screens shows first. */
  #startup(): Window | undefined {
    const { effects, program } = this.code;
    const windows = [...this.windows.values()];
    const starts = program.units
      .flatMap(({ routines }) => routines)
      .filter(({ name }) => STARTS.test(name));
    const opened = starts.flatMap((routine) =>
      effects
        .of(routine)
        .flatMap((effect) =>
          effect.call.does === "message"
            ? []
            : (this.windowOf(effects.targetOf(effect) ?? "", routine.unit) ?? []),
        ),
    );
    const size = ({ script, menu }: Window): number =>
      (script?.dialogs.length ?? 0) + (menu ? flatten(menu).length : 0);
    const framed = windows.filter(({ created, menu }) => created || menu?.id === "IDR_MAINFRAME");
    return [...opened, ...framed].sort((left, right) => size(right) - size(left))[0];
  }
}

/** There is no inventory where nothing speaks of Windows, and then no code is parsed. */
export const inventoryOf = perSource(
  (source: Source, config: Config): { scripts: Scripts; inventory?: Inventory } => {
    const scripts = new Scripts(source);
    const creates = (file: string): boolean => {
      const text = source.text(file, scripts.codePage);
      return CREATES.test(text) && text.includes("RegisterClass");
    };
    const designed = scripts.all.some(({ dialogs, menus }) => dialogs.length + menus.length > 0);
    const present =
      designed ||
      source
        .files(...CODE_EXTENSIONS.slice(0, 4))
        .some((file) => parseEach([file], creates, [])[0]);
    return present ? { scripts, inventory: new Inventory(scripts, config) } : { scripts };
  },
);
