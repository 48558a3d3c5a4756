// What a control shows and enforces, from its properties.
import { type Column, isField, type Role, type Widget } from "@screens/model";
import { readCaption } from "../code/caption.ts";
import type { Names } from "../code/names.ts";
import { wordingsOf } from "../code/wording.ts";
import { compact, unlessEmpty } from "../desktop/compact.ts";
import { shortcutText } from "../desktop/keys.ts";
import { isCaptionedField } from "../desktop/nesting.ts";
import type { DesktopReading } from "../desktop/reading.ts";
import { namesOf } from "../dotnet/hookups.ts";
import type { Component, Design } from "./design.ts";
import type { Value } from "./value.ts";

const CAPTIONED = new Set<Role>([
  "window",
  "group",
  "tab",
  "menuItem",
  "contextMenu",
  "button",
  "link",
  "label",
  "heading",
  "custom",
]);
const ACCESSIBILITY = ["AccessibleName", "AccessibleDescription", "AccessibleRole"];
const MODIFIERS = ["Control", "Ctrl", "Shift", "Alt"];
const NEGATIVE = 0x8000_0000;

/** A decimal is written as three words of digits and one of scale and sign. */
function decimalOf(value: Value | undefined): number | undefined {
  const [low, , , flags] = value?.numbers ?? [];
  if (low === undefined || flags === undefined) return low;
  return ((flags & NEGATIVE ? -1 : 1) * (low >>> 0)) / 10 ** ((flags >> 16) & 0xff);
}

function shortcutOf(component: Component): string | undefined {
  const { words = [], numbers = [] } = component.get("ShortcutKeys", "Shortcut") ?? {};
  const held = MODIFIERS.filter((word) => words.includes(word)).map((word) =>
    word.replace("Control", "Ctrl"),
  );
  const keys = words.filter((word) => !MODIFIERS.includes(word) && word !== "None");
  return (
    [...held, ...keys.map((key) => key.replace(/^D(\d)$/, "$1"))].join("+") ||
    shortcutText(numbers[0])
  );
}

export class Content {
  constructor(
    readonly design: Design,
    readonly names: Names,
    readonly reading: DesktopReading,
  ) {}

  /** Text that has translations is cited from its catalog (EC-05). */
  caption(value: Value | undefined, marked = false): Pick<Widget, "text" | "accessKey"> {
    const { stored, code } = value ?? {};
    const { placeholders } = this.reading;
    const read = (raw: string): { text: string; accessKey?: string } => {
      const text = raw.replaceAll("\r\n", "\n");
      return marked ? readCaption(text) : { text };
    };
    if (stored) {
      const { key, entry, file, owner } = stored;
      const caption = read(entry.type ? "" : entry.value);
      if (!caption.text.trim()) return {};
      const translated =
        /\p{L}/u.test(caption.text) && this.design.resources.culturesOf(file).length > 0;
      if (!translated) return caption;
      return {
        ...caption,
        text: placeholders.cite({
          key: `${owner}.${key.replace("$this.", "")}`,
          text: caption.text,
          file,
        }),
      };
    }
    if (!code || value?.words[0]?.match(/^(null|Nothing)$/)) return {};
    const [entry] = this.names.catalog(code.node, code.routine);
    if (entry)
      return {
        ...read(entry.text),
        text: placeholders.cite({ ...entry, text: read(entry.text).text }),
      };
    const [wording = []] = wordingsOf(
      { node: code.node, scope: { routine: code.routine } },
      this.names,
    );
    const caption = read(placeholders.write(wording));
    return caption.text.trim() ? caption : {};
  }

  text(component: Component, ...names: string[]): string | undefined {
    for (const name of names) {
      const { text } = this.caption(component.get(name));
      if (text) return text;
    }
    return undefined;
  }

  #image(widget: Widget, component: Component): Widget["image"] {
    const value = component.get("Image", "BackgroundImage");
    const { resources } = this.design;
    const [owner = "", name = ""] = value?.code ? namesOf(value.code.node).slice(-2) : [];
    const found = value?.stored ?? resources.find(owner, name, component.at.file);
    if (!found) return undefined;
    const mode = component.word("SizeMode") ?? component.word("BackgroundImageLayout");
    const relation = component.word("TextImageRelation") ?? component.word("ImageAlign") ?? "";
    const key = name || widget.id;
    return compact({
      ...this.reading.picture(
        key,
        this.reading.assets.get(key) ?? resources.picture(found.entry, found.file),
      ),
      fit: mode?.startsWith("Stretch") ? "stretch" : mode === "Zoom" ? "contain" : undefined,
      edge: /ImageAboveText|TopCenter/.test(relation) ? "top" : undefined,
    });
  }

  #options(component: Component): Widget["options"] {
    const items = [
      ...(component.collections.get("Items") ?? []),
      ...(component.collections.get("Nodes") ?? []),
    ];
    const labels = items.flatMap((item) => {
      const made = item.strings.length > 0 ? undefined : this.design.find(item);
      return (
        (made ? (this.text(made, "Text") ?? made.created?.strings[0]) : this.caption(item).text) ??
        []
      );
    });
    return labels.length > 0 ? labels.map((label) => ({ label })) : undefined;
  }

  #columns(component: Component): Column[] {
    const view = this.design.find(component.get("MainView")) ?? component;
    return (view.collections.get("Columns") ?? []).flatMap((item) => {
      const column = this.design.find(item);
      if (!column) return item.strings[0] ? { title: item.strings[0] } : [];
      return compact({
        title: this.text(column, "HeaderText", "Caption", "Text") ?? "",
        binding: this.text(column, "DataPropertyName", "FieldName"),
        width: column.number("Width"),
        hidden: column.flag("Visible") === false || undefined,
      });
    });
  }

  #field(widget: Widget, component: Component): void {
    const { role, bounds } = widget;
    const ranged = role === "slider" || widget.input === "number";
    const counts = component.className === "NumericUpDown";
    const casing = component.word("CharacterCasing");
    const secret =
      component.flag("UseSystemPasswordChar") ||
      component.get("PasswordChar")?.strings[0]?.replace("\0", "") ||
      component.number("PasswordChar");
    const initial = isCaptionedField(role)
      ? undefined
      : this.text(component, "Text", "DefaultText");
    if (role === "textField" && component.flag("Multiline") && (bounds?.height ?? 0) > 40)
      widget.role = "textArea";
    Object.assign(widget, {
      value: initial === component.id ? undefined : initial,
      label: this.text(component, "LabelText", "FloatingLabelText"),
      placeholder: this.text(
        component,
        "PlaceholderText",
        "WatermarkText",
        "Watermark",
        "HintText",
        "Hint",
        "CueText",
        "Properties.NullValuePrompt",
      ),
      input: secret ? "password" : component.word("Format") === "Time" ? "time" : widget.input,
      readOnly: component.flag("ReadOnly") || undefined,
      checked: component.flag("Checked") || undefined,
      constraints: unlessEmpty({
        maxLength:
          component.number("MaxLength") === 32767
            ? undefined
            : component.number("MaxLength") || undefined,
        mask: component.get("Mask")?.strings[0] || undefined,
        min: ranged ? (decimalOf(component.get("Minimum")) ?? (counts ? 0 : undefined)) : undefined,
        max: ranged
          ? (decimalOf(component.get("Maximum")) ?? (counts ? 100 : undefined))
          : undefined,
        letterCase: casing === "Upper" ? "upper" : casing === "Lower" ? "lower" : undefined,
      }),
    } satisfies Partial<Widget>);
  }

  add(widget: Widget, component: Component): void {
    const { role } = widget;
    if (CAPTIONED.has(role) || isCaptionedField(role)) {
      const marked = role !== "window" && role !== "tab" && component.flag("UseMnemonic") !== false;
      const value = component.get(
        "ButtonText",
        "LabelText",
        "Text",
        "Caption",
        "Title",
        "Values.Text",
      );
      Object.assign(widget, this.caption(value, marked));
      if (/Html/.test(component.className))
        widget.text = widget.text
          ?.replace(/\s*<br\s*\/?>\s*/gi, "\n")
          .replace(/<\/?[a-z][^<>]*>/gi, "");
    }
    const image = this.#image(widget, component);
    const iconOnly =
      role === "button" &&
      (component.word("DisplayStyle") === "Image" || (image !== undefined && !widget.text));
    if (iconOnly && widget.text?.toLowerCase() === component.id.toLowerCase())
      widget.text = undefined;
    const accessibility = ACCESSIBILITY.flatMap((name) => {
      const text = name.endsWith("Role") ? component.word(name) : this.text(component, name);
      return text ? [[name, text] as const] : [];
    });
    const stops =
      component.flag("TabStop") !== false &&
      (isField(role) || role === "button" || role === "grid");
    Object.assign(widget, {
      image,
      iconOnly: iconOnly || undefined,
      hint: this.text(component, "ToolTip", "ToolTipText"),
      shortcut: this.text(component, "ShortcutKeyDisplayString") ?? shortcutOf(component),
      accessibility: accessibility.length > 0 ? Object.fromEntries(accessibility) : undefined,
      tabOrder: stops || component.children.length > 0 ? component.number("TabIndex") : undefined,
      hidden: (role !== "window" && component.flag("Visible") === false) || undefined,
      disabled: component.flag("Enabled") === false || undefined,
      checked: component.flag("Checked") || undefined,
      options: this.#options(component),
      dataSource:
        [component.word("DataSource"), this.text(component, "DisplayMember", "DataMember")]
          .filter(Boolean)
          .join(".") || undefined,
      binding: component.collections.get("DataBindings")?.[0]?.strings[1],
    } satisfies Partial<Widget>);
    if (isField(role)) this.#field(widget, component);
    else if (role === "grid" || role === "list" || role === "tree") {
      const columns = this.#columns(component);
      if (columns.length > 0)
        Object.assign(widget, { role: role === "list" ? "grid" : role, columns });
      else if (role === "grid")
        this.reading.leaveOpen(widget, "The grid's columns are set at run time");
    }
  }
}
