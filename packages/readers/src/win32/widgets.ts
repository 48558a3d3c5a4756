import { type Config, isField, type Role, tally, type Widget } from "@screens/model";
import { readCaption } from "../code/caption.ts";
import { readBitmap } from "../desktop/bitmap.ts";
import { unlessEmpty } from "../desktop/compact.ts";
import { moved, surrounds } from "../desktop/docking.ts";
import { isCaptionedField } from "../desktop/nesting.ts";
import { pictureAddress, stripPicture } from "../desktop/pictures.ts";
import type { DesktopReading } from "../desktop/reading.ts";
import { parseEach } from "../code/units.ts";
import type { Source } from "../source/source.ts";
import type { Control, MenuItem, Toolbar } from "./script.ts";
import type { Script } from "./scripts.ts";
import { CLASSES } from "./tables.ts";

/** What a style makes of a button, a static or an edit. The first that fits counts. */
const STYLED_ROLES: readonly (readonly [Role, RegExp, Role])[] = [
  ["button", /BS_GROUPBOX/, "group"],
  ["button", /BS_(AUTO)?(CHECKBOX|3STATE)/, "checkBox"],
  ["button", /BS_(AUTO)?RADIOBUTTON/, "radio"],
  ["label", /SS_OWNERDRAW/, "canvas"],
  ["label", /SS_(ICON|BITMAP)/, "image"],
  ["label", /SS_ETCHED(HORZ|VERT)/, "separator"],
  ["label", /SS_\w+(FRAME|RECT)/, "bevel"],
  ["textField", /ES_MULTILINE/, "textArea"],
  ["list", /LVS_REPORT/, "grid"],
];
const UNNAMED = /^(IDC_STATIC|-1|65535|0xffff|0|)$/i;
/** The stored height of a combo box includes its open list. */
const COMBO_HEIGHT = 21;
/** What a toolbar's button adds around its picture. */
const BUTTON_MARGIN = 7;

/** Turns one window's controls and menus into widgets. */
export class WidgetBuilder {
  readonly #counts = new Map<string, number>();

  constructor(
    readonly script: Script | undefined,
    readonly source: Source,
    readonly config: Config,
    readonly reading: DesktopReading,
  ) {}

  #widget(id: string, kind: string, rest: Omit<Widget, "id">): Widget {
    const stem = UNNAMED.test(id) ? kind : id;
    const count = tally(this.#counts, stem);
    const widget = { id: count === 1 && stem === id ? id : `${stem}#${count}`, ...rest };
    if (stem === id) this.reading.name(id, widget);
    return widget;
  }

  /** The text after a tab is the shortcut. The string table gives a command's prompt. */
  menu(items: MenuItem[]): Widget[] {
    return items.map(({ id, text, flags, children, at }) => {
      const [caption = "", shortcut] = text.split("\t");
      const has = (pattern: RegExp): true | undefined =>
        flags.some((flag) => pattern.test(flag)) || undefined;
      if (!text && !children)
        return this.#widget("", "Separator", { role: "separator", legacyClass: "MENUITEM", at });
      return this.#widget(id, children ? "Popup" : "MenuItem", {
        role: "menuItem",
        legacyClass: children ? "POPUP" : "MENUITEM",
        at,
        ...readCaption(caption),
        shortcut: shortcut?.trim() || this.script?.accelerators.get(id),
        hint: this.script?.strings.get(id)?.text.split("\n")[0] || undefined,
        checked: has(/^(MFS?_)?CHECKED$/),
        disabled: has(/^(MFS?_)?(GRAYED|INACTIVE|DISABLED)$/),
        children: children && this.menu(children),
      });
    });
  }

  #pictureFile<Read>(name: string, read: (bytes: Buffer) => Read): Read | undefined {
    const { script, source } = this;
    const path = script?.pictures.get(name);
    const file = path && source.resolve(path, script?.file);
    return parseEach(file ? [file] : [], (each) => read(source.bytes(each)), [])[0];
  }

  #picture(name: string): Widget["image"] {
    return name
      ? { ...this.reading.picture(name, this.#pictureFile(name, pictureAddress)), fit: "contain" }
      : undefined;
  }

  /** A command's string is its prompt, and on a second line the tip that names its button. */
  toolbar({ id, width, height, buttons, at }: Toolbar, across: number): Widget {
    const strip = this.#pictureFile(id, readBitmap);
    const bounds = { x: 0, y: 0, width: across, height: height + BUTTON_MARGIN };
    let x = 0;
    let pictures = 0;
    const children = buttons.map(({ id: command, at: place }) => {
      const box = { ...bounds, x, width: command ? width + BUTTON_MARGIN : 8 };
      x += box.width;
      const part = { legacyClass: "TOOLBAR", at: place, bounds: box };
      if (!command) return this.#widget("", "Separator", { ...part, role: "separator" });
      const [prompt, tip] = this.script?.strings.get(command)?.text.split("\n") ?? [];
      const index = pictures++;
      return this.#widget(command, "Button", {
        ...part,
        role: "button",
        text: tip || undefined,
        hint: prompt || undefined,
        iconOnly: true,
        image: this.reading.picture(`${id}(${index})`, strip && stripPicture(strip, index, width)),
      });
    });
    return {
      id: `${id}.Toolbar`,
      role: "toolbar",
      legacyClass: "TOOLBAR",
      at,
      bounds,
      dock: "top",
      children,
    };
  }

  #control(control: Control): Widget[] {
    const { className, text, styles, bounds, at, repeat } = control;
    const row = CLASSES.exact([className], this.config) ??
      CLASSES.likely([className]) ?? { role: "custom" };
    if (row.role === "none") {
      this.reading.exclude(control, row.reason ?? "not on the screen");
      return [];
    }
    const written = [...styles].join(" ");
    const styled = STYLED_ROLES.find(
      ([from, style]) => from === row.role && style.test(written),
    )?.[2];
    const role = styled === "textArea" && bounds.height < 30 ? row.role : (styled ?? row.role);
    const has = (style: string): true | undefined => styles.has(style) || undefined;
    const captioned =
      ["button", "label", "group", "link", "canvas"].includes(role) || isCaptionedField(role);
    const caption =
      role === "link"
        ? { text: text.replace(/<\/?a\b[^>]*>/gi, "") }
        : has("SS_NOPREFIX")
          ? { text }
          : readCaption(text);
    const widget = this.#widget(control.id, role === "group" ? "Group" : "Static", {
      role: role === "canvas" && text ? "label" : role,
      legacyClass: className,
      at,
      ...(captioned && text.trim() && { ...caption, text: caption.text.replaceAll("\r\n", "\n") }),
      value: (/^edit$/i.test(className) && text) || undefined,
      bounds:
        role === "choice" && !has("CBS_SIMPLE") ? { ...bounds, height: COMBO_HEIGHT } : bounds,
      input: has("ES_PASSWORD")
        ? "password"
        : has("ES_NUMBER")
          ? "number"
          : has("DTS_TIMEFORMAT")
            ? "time"
            : row.input,
      constraints: has("ES_UPPERCASE")
        ? { letterCase: "upper" }
        : has("ES_LOWERCASE") && { letterCase: "lower" },
      image: role === "image" ? this.#picture(text) : undefined,
      iconOnly: has("BS_ICON") ?? has("BS_BITMAP"),
      intent: has("BS_DEFPUSHBUTTON") ? "accept" : control.id === "IDCANCEL" ? "cancel" : undefined,
      readOnly: has("ES_READONLY"),
      hidden: has("NOT WS_VISIBLE"),
      disabled: has("WS_DISABLED"),
      tabStrip: role === "tabs" ? "top" : undefined,
      repeat,
      style: unlessEmpty({
        align: /[SE]S_RIGHT\b/.test(written)
          ? "end"
          : /[SE]S_CENTER\b/.test(written)
            ? "center"
            : undefined,
        verticalAlign: has("SS_CENTERIMAGE") && "center",
        wrap: ((role === "label" || has("BS_MULTILINE")) && bounds.height > 24) || undefined,
        border:
          role === "bevel" ? "etched" : role === "label" ? has("SS_SUNKEN") && "sunken" : undefined,
      }),
    });
    if (role === "custom")
      this.reading.leaveOpen(widget, `${className} is a control of unknown kind`);
    // Not under the control's id, since its columns and items do not settle this.
    if (control.unplaced)
      this.reading.unresolved.push({
        what: `The place of ${widget.id} is worked out at run time`,
        at,
      });
    if (role === "grid") this.reading.leaveOpen(widget, "The list's columns are set at run time");
    if (role === "tabs")
      this.reading.leaveOpen(widget, "The pages of this tab control are added at run time");
    return [widget];
  }

  /** A group box only draws a frame: what it holds is whatever lies inside. The order is the tab order. */
  controls(controls: Control[]): Widget[] {
    const widgets = controls.flatMap((control) => this.#control(control));
    const area = ({ bounds }: Widget): number => (bounds ? bounds.width * bounds.height : 0);
    const groups = widgets
      .filter(({ role }) => role === "group")
      .sort((left, right) => area(left) - area(right));
    const homes = widgets.map((widget, index) => {
      const { bounds, role } = widget;
      if (isField(role) || role === "button" || role === "grid") widget.tabOrder = index;
      const group = groups.find(
        (each) =>
          each.bounds &&
          bounds &&
          (!each.hidden || widget.hidden) &&
          surrounds(each.bounds, bounds),
      );
      return { widget, group, origin: group?.bounds };
    });
    for (const { widget, group, origin } of homes)
      if (group && origin) (group.children ??= []).push(moved(widget, -origin.x, -origin.y));
    return homes.flatMap(({ widget, group }) => (group ? [] : widget));
  }
}
