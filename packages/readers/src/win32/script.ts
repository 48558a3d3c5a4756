// The resources of a script that describe screens: dialogs, menus, strings, accelerators and DLGINIT.
import type { Bounds, Location } from "@screens/model";
import { refusePast } from "../source/limits.ts";
import { type Cursor, isString, textOf, type Token, type Value } from "./script-tokens.ts";
import { classOfMacro, STATEMENTS } from "./tables.ts";

export interface Control {
  id: string;
  className: string;
  text: string;
  styles: Set<string>;
  bounds: Bounds;
  at: Location;
  repeat?: string | undefined;
  /** Code works its place out at run time. */
  unplaced?: boolean;
}

export interface Dialog {
  id: string;
  caption: string;
  styles: Set<string>;
  menu: string | undefined;
  font: { family: string; points: number };
  /** In pixels, as are its controls'. */
  size: Bounds;
  controls: Control[];
  at: Location;
}

export interface MenuItem {
  id: string;
  /** Empty for a separator. */
  text: string;
  flags: string[];
  children?: MenuItem[] | undefined;
  at: Location;
}

export interface Toolbar {
  id: string;
  /** Of each picture in the bitmap that has the same id. */
  width: number;
  height: number;
  /** The id is empty for a separator. */
  buttons: { id: string; at: Location }[];
  at: Location;
}

export interface Resources {
  dialogs: Dialog[];
  menus: MenuItem[];
  toolbars: Toolbar[];
  strings: Map<string, { text: string; file: string }>;
  /** By command id. */
  accelerators: Map<string, string>;
  /** By dialog: the ids of its lists, each with the bytes of one item. */
  items: Map<string, [string, Buffer][]>;
  /** The file of each icon and bitmap. */
  pictures: Map<string, string>;
}

const HEADER_WORDS = new Set(
  "STYLE EXSTYLE CAPTION FONT MENU CLASS LANGUAGE CHARACTERISTICS VERSION".split(" "),
);
const MEMORY_WORDS = /^(DISCARDABLE|MOVEABLE|FIXED|PURE|IMPURE|PRELOAD|LOADONCALL)$/;
const WITHOUT_TEXT = new Set(["EDITTEXT", "COMBOBOX", "LISTBOX", "SCROLLBAR"]);
/** `LB_ADDSTRING`, `CB_ADDSTRING` and its extended form, as DLGINIT numbers them. */
const ADDS_ITEM = new Set([0x401, 0x403, 0x1234]);

/** `NOT WS_VISIBLE` is kept as one word. */
function stylesOf(values: (Value | undefined)[]): string[] {
  const words = values.flatMap((value) => value ?? []).map(({ key }) => key);
  return words.map((word, index) => (words[index - 1] === "NOT" ? `NOT ${word}` : word));
}

export class ScriptParser {
  constructor(
    readonly cursor: Cursor,
    readonly into: Resources,
    readonly evaluate: (expression: string) => number | undefined,
  ) {}

  read(): void {
    const { cursor } = this;
    while (cursor.peek()) {
      const name = cursor.next();
      if (name.key === "BEGIN") cursor.skipBlock();
      else if (name.key === "STRINGTABLE") this.#strings();
      else if (name.key !== "END" && name.key !== ",") this.#resource(name);
    }
  }

  #resource(name: Token): void {
    const { cursor, into } = this;
    const type = cursor.peek()?.key ?? "";
    if (!/^((DIALOG|MENU)(EX)?|TOOLBAR|ACCELERATORS|DLGINIT|ICON|BITMAP)$/.test(type)) return;
    cursor.next();
    while (MEMORY_WORDS.test(cursor.peek()?.key ?? "")) cursor.next();
    if (type.startsWith("DIALOG")) into.dialogs.push(this.#dialog(name));
    else if (type.startsWith("MENU"))
      into.menus.push({
        id: name.text,
        text: "",
        flags: [],
        at: cursor.locate(name),
        children: this.#menu(0),
      });
    else if (type === "TOOLBAR") into.toolbars.push(this.#toolbar(name));
    else if (type === "ACCELERATORS") this.#accelerators();
    else if (type === "DLGINIT") into.items.set(name.text, this.#items());
    else into.pictures.set(name.text, cursor.next().text);
  }

  #open(): void {
    while (this.cursor.next().key !== "BEGIN");
  }

  #number(value: Value | undefined): number {
    return this.evaluate(textOf(value)) ?? 0;
  }

  #dialog(name: Token): Dialog {
    const { cursor } = this;
    const inHeader = (key: string): boolean => HEADER_WORDS.has(key);
    const place = cursor.values(inHeader);
    const header = new Map<string, Value[]>();
    while (!cursor.accept("BEGIN")) header.set(cursor.next().key, cursor.values(inHeader));
    const [size, family] = header.get("FONT") ?? [];
    const font = { points: this.#number(size) || 8, family: textOf(family) || "MS Shell Dlg" };
    // A dialog unit is a quarter of the font's mean width across, and an eighth of its height down.
    const across = Math.round(font.points * 0.75) / 4;
    const down = Math.round(font.points * 1.625) / 8;
    const boundsOf = (values: Value[]): Bounds => {
      const [x = 0, y = 0, width = 20, height = 20] = values.map((value) => this.#number(value));
      return {
        x: Math.round(x * across),
        y: Math.round(y * down),
        width: Math.round(width * across),
        height: Math.round(height * down),
      };
    };
    const controls: Control[] = [];
    while (!cursor.accept("END")) {
      const first = cursor.next();
      if (first.key === "BEGIN") cursor.skipBlock();
      // `CONTROL "", 1, COMBOBOX, …` names its class with a word that also starts a statement.
      let count = 0;
      const values = cursor.values((key) => {
        count += key === "," ? 1 : 0;
        return (
          (key === "CONTROL" || STATEMENTS.has(key)) && !(first.key === "CONTROL" && count === 2)
        );
      });
      const implied = STATEMENTS.get(first.key);
      if (!implied && first.key !== "CONTROL") continue;
      const text = WITHOUT_TEXT.has(first.key) ? undefined : values.shift();
      const id = textOf(values.shift());
      const [written, ...styles] = implied ?? [
        textOf(values.shift()),
        ...stylesOf([values.shift()]),
      ];
      controls.push({
        id,
        className: classOfMacro(written ?? ""),
        text: textOf(text),
        styles: new Set([...styles, ...stylesOf(values.slice(4))]),
        bounds: boundsOf(values.slice(0, 4)),
        at: cursor.locate(first),
      });
    }
    return {
      id: name.text,
      caption: textOf(header.get("CAPTION")?.[0]),
      styles: new Set(stylesOf(header.get("STYLE") ?? [])),
      menu: textOf(header.get("MENU")?.[0]) || undefined,
      font,
      size: { ...boundsOf(place), x: 0, y: 0 },
      controls,
      at: cursor.locate(name),
    };
  }

  #menu(depth: number): MenuItem[] {
    const { cursor } = this;
    refusePast("nesting", depth);
    const items: MenuItem[] = [];
    this.#open();
    while (!cursor.accept("END")) {
      const first = cursor.next();
      const [text, ...rest] = cursor.values((key) => key === "POPUP" || key === "MENUITEM");
      const isPopup = first.key === "POPUP";
      items.push({
        id: isPopup ? "" : (rest[0]?.[0]?.text ?? ""),
        text: isString(text) ? textOf(text) : "",
        flags: stylesOf(rest),
        children: isPopup ? this.#menu(depth + 1) : undefined,
        at: cursor.locate(first),
      });
    }
    return items;
  }

  #toolbar(name: Token): Toolbar {
    const { cursor } = this;
    const [width = 16, height = 15] = cursor
      .values(() => false)
      .map((value) => this.#number(value));
    const buttons: Toolbar["buttons"] = [];
    this.#open();
    while (!cursor.accept("END")) {
      const first = cursor.next();
      if (first.key === "BUTTON" || first.key === "SEPARATOR")
        buttons.push({
          id: first.key === "BUTTON" ? cursor.next().text : "",
          at: cursor.locate(first),
        });
    }
    return { id: name.text, width, height, buttons, at: cursor.locate(name) };
  }

  #strings(): void {
    const { cursor, into } = this;
    this.#open();
    const values = cursor.values(() => false).filter((value) => value.length > 0);
    for (const [index, value] of values.entries()) {
      const id = textOf(values[index - 1]);
      if (isString(value) && !into.strings.has(id))
        into.strings.set(id, { text: textOf(value), file: cursor.file });
    }
    cursor.next();
  }

  #accelerators(): void {
    const { cursor, into } = this;
    const rows = new Map<number, Token[]>();
    this.#open();
    while (!cursor.accept("END")) {
      const token = cursor.next();
      const { line } = cursor.locate(token);
      if (token.key !== ",") rows.getOrInsert(line, []).push(token);
    }
    for (const [key, id, ...flags] of rows.values()) {
      if (!key || !id || into.accelerators.has(id.text)) continue;
      const words = new Set([
        ...flags.map((flag) => flag.key),
        key.text.startsWith("^") ? "CONTROL" : "",
      ]);
      const held = Object.entries({ CONTROL: "Ctrl", SHIFT: "Shift", ALT: "Alt" }).flatMap(
        ([word, name]) => (words.has(word) ? name : []),
      );
      into.accelerators.set(id.text, [...held, key.text.replace(/^(VK_|\^)/, "")].join("+"));
    }
  }

  /** Each row is a control, a message and a length, then that many bytes as words and strings. */
  #items(): [string, Buffer][] {
    const { cursor } = this;
    const found: [string, Buffer][] = [];
    this.#open();
    const tokens = cursor.values(() => false).flat();
    cursor.next();
    for (let at = 0; at + 3 < tokens.length;) {
      const [id, message, length] = tokens.slice(at, at + 3).map(({ text }) => text);
      const bytes: number[] = [];
      for (at += 4; bytes.length < Number(length) && at < tokens.length; at++) {
        const { key = "", text = "" } = tokens[at] ?? {};
        for (const byte of key
          ? [Number(text) & 0xff, Number(text) >> 8]
          : Buffer.from(text, "latin1"))
          bytes.push(byte);
      }
      if (id && ADDS_ITEM.has(Number(message)))
        found.push([id, Buffer.from(bytes.filter(Boolean))]);
    }
    return found;
  }
}
