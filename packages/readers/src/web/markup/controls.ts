// The widgets that one element makes by itself: fields, commands and pictures.
import { posix } from "node:path";
import { type Constraints, InputKind, type Option, type Role, type Widget } from "@screens/model";
import type { Cascade } from "../styles/cascade.ts";
import { stemOf } from "../site/paths.ts";
import { type Element, elementsIn, isText, type Node } from "./tree.ts";
import type { Wording } from "./wording.ts";

export const UNSEEN =
  /^(script|style|title|meta|link|base|noscript|noframes|svg|xml|datalist|colgroup|map|option|param)$/;
const INPUT_KINDS = new Map(
  Object.entries({ tel: "phone", "datetime-local": "datetime", month: "date", week: "date" }),
);
const ROLES = new Map<string, Role>(
  Object.entries({
    checkbox: "checkBox",
    radio: "radio",
    range: "slider",
    submit: "button",
    button: "button",
    reset: "button",
    image: "button",
  } as const),
);

export function conditionOf({ region }: Element): string | undefined {
  if (region?.kind !== "branch" || region.condition.repeats) return undefined;
  return (region.holds ? region.condition.text : region.condition.negation) || undefined;
}

export function loopOf({ region }: Element): string | undefined {
  return region?.kind === "branch" && region.condition.repeats ? region.condition.text : undefined;
}

/** The include that a node came from, outermost first. */
export function partOf({ context }: Node): string | undefined {
  let file: string | undefined;
  for (let each = context; each; each = each.outer)
    if (each.region.kind === "part") file = each.region.file;
  return file;
}

export class Controls {
  /** The element that each widget was made of. */
  readonly made = new Map<Widget, Element>();
  #prefix = "";
  readonly #counts = new Map<string, number>();

  constructor(
    readonly wording: Wording,
    readonly cascade: Cascade,
    readonly sizeOf: (picture: Element) => Widget["size"],
  ) {}

  attribute({ attributes }: Element, name: string): string | undefined {
    return this.wording.write(attributes.get(name));
  }

  /** The id or name that the markup gives, or else words of its own, so that it outlasts edits elsewhere. */
  idFor(node: Node, role: string, text = ""): string {
    const { marks } = this.wording;
    const own = isText(node) ? undefined : node.attributes.get("id") || node.attributes.get("name");
    const words = marks
      .plain(text.startsWith(this.#prefix) ? text.slice(this.#prefix.length) : text)
      .match(/[\p{L}\p{N}]+/gu)
      ?.slice(0, 3)
      .join("-")
      .toLowerCase()
      .slice(0, 30);

    const stem =
      this.#prefix +
      (marks.plain(own ?? "").replaceAll("\ufdd5", "") || (words ? `${role}-${words}` : role));
    return this.#numbered(stem);
  }

  #numbered(stem: string): string {
    const count = (this.#counts.get(stem) ?? 0) + 1;
    this.#counts.set(stem, count);
    return count === 1 ? stem : `${stem}~${count}`;
  }

  /** The controls of an include go by the id of its instance, a dot, then their own. */
  inPart(file: string, read: () => Widget[]): { id: string; children: Widget[] } {
    const id = this.#numbered(stemOf(file));
    this.#prefix = `${id}.`;
    const children = read();
    this.#prefix = "";
    return { id, children };
  }

  make(element: Element, role: Role, rest: Partial<Widget> = {}, words = ""): Widget {
    const { attributes } = element;
    const aria = [...attributes]
      .filter(([key]) => /^(aria-|role$|alt$|tabindex$)/.test(key))
      .flatMap(([key, value]) => (value ? [[key, this.wording.write(value) ?? ""]] : []));
    const widget: Widget = {
      id: this.idFor(element, role, words),
      role,
      legacyClass: attributes.get("data-legacy-class") ?? element.name.replace("#region", "div"),
      at: element.at,
      hint: this.attribute(element, "title"),
      accessKey: this.attribute(element, "accesskey"),
      accessibility: aria.length > 0 ? Object.fromEntries(aria) : undefined,
      disabled: attributes.has("disabled") || undefined,
      hidden: element.hidden || undefined,
      style: element.region ? undefined : this.cascade.styleOf(element),
      ...rest,
    };
    element.control = widget.id;
    this.made.set(widget, element);
    return widget;
  }

  /** The marked text inside an element. That of its hidden branches goes to `others`. */
  textIn(element: Element, others?: NonNullable<Widget["textChanges"]>): string {
    const pieces = element.children.map((child) => {
      if (isText(child)) return child.text;
      if (UNSEEN.test(child.name)) return "";
      const text = this.textIn(child, others);
      if (!others || !child.region || !child.hidden)
        return /^(br|div|p|li|td)$/.test(child.name) ? ` ${text} ` : text;
      const written = this.wording.write(text);
      if (written) others.push({ text: written, when: conditionOf(child), at: child.at });
      return "";
    });
    return pieces.join("");
  }

  /** A widget whose content is its caption. */
  captioned(element: Element, role: Role, rest: Partial<Widget> = {}): Widget {
    const others: NonNullable<Widget["textChanges"]> = [];
    const words = this.textIn(element, others);
    const text = this.wording.write(words) ?? others.shift()?.text;
    const picture = text
      ? undefined
      : elementsIn(element).find(({ name }) => /^(img|i|span)$/.test(name));
    const named = picture && {
      text:
        this.attribute(picture, "alt") ??
        this.attribute(picture, "title") ??
        this.attribute(element, "title"),
      iconOnly: true,
      image: this.#imageOf(picture),
    };
    return this.make(
      element,
      role,
      { text, textChanges: others.length > 0 ? others : undefined, ...named, ...rest },
      words,
    );
  }

  #imageOf(element: Element): Widget["image"] {
    const address = this.attribute(element, "src");
    return {
      name: address?.startsWith("data:")
        ? undefined
        : address
          ? posix.basename(address)
          : this.attribute(element, "class"),
    };
  }

  image(element: Element): Widget | undefined {
    const isSpacer =
      /spacer|pixel|blank|clear|trans\b/i.test(element.attributes.get("src") ?? "") &&
      !element.attributes.get("alt");
    return isSpacer
      ? undefined
      : this.make(element, "image", { image: this.#imageOf(element), size: this.sizeOf(element) });
  }

  #constraints({ attributes }: Element): Constraints | undefined {
    const number = (key: string): number | undefined =>
      /^-?[\d.]+$/.test(attributes.get(key) ?? "") ? Number(attributes.get(key)) : undefined;
    const required =
      attributes.has("required") ||
      attributes.get("aria-required") === "true" ||
      /\brequired\b/.test(`${attributes.get("class")} ${attributes.get("lay-verify")}`);
    const constraints = {
      required: required || undefined,
      minLength: number("minlength"),
      maxLength: number("maxlength"),
      min: number("min"),
      max: number("max"),
      pattern: this.wording.write(attributes.get("pattern")),
    };
    return Object.values(constraints).some((value) => value !== undefined)
      ? constraints
      : undefined;
  }

  #options(select: Element): Pick<Widget, "options" | "dataSource"> {
    const inside = elementsIn(select);
    const options = new Map<string, Option>();
    for (const option of inside.filter(({ name }) => name === "option")) {
      const others: NonNullable<Widget["textChanges"]> = [];
      const labels = [
        this.wording.write(this.textIn(option, others)),
        ...others.map(({ text }) => text),
      ];
      for (const label of labels)
        if (label && !options.has(label))
          options.set(label, { label, value: this.attribute(option, "value") });
    }
    return {
      options: options.size > 0 ? [...options.values()] : undefined,
      dataSource: inside.map(loopOf).find(Boolean) ?? this.attribute(select, "data-source"),
    };
  }

  /** Undefined for a hidden input, which is in the form's request and not on the screen. */
  field(element: Element): Widget | undefined {
    const { name, attributes } = element;
    const type = attributes.get("type")?.toLowerCase() ?? "";
    const role =
      name === "input"
        ? (ROLES.get(type) ?? "textField")
        : name === "textarea"
          ? "textArea"
          : attributes.has("data-radios")
            ? "radioGroup"
            : attributes.has("multiple")
              ? "listBox"
              : "choice";
    if (type === "hidden") return undefined;
    if (role === "button") {
      const picture =
        type === "image"
          ? { iconOnly: true, image: this.#imageOf(element), text: this.attribute(element, "alt") }
          : {};
      return this.make(
        element,
        role,
        { text: this.attribute(element, "value"), ...picture },
        attributes.get("value"),
      );
    }
    const isTicked = role === "checkBox" || role === "radio";
    return this.make(element, role, {
      binding: this.attribute(element, "name"),
      input:
        role === "textField" ? InputKind.safeParse(INPUT_KINDS.get(type) ?? type).data : undefined,
      value:
        name === "textarea"
          ? this.wording.write(this.textIn(element))
          : role === "checkBox"
            ? undefined
            : this.attribute(element, "value"),
      placeholder: this.attribute(element, "placeholder"),
      checked: (isTicked && attributes.has("checked")) || undefined,
      readOnly: attributes.has("readonly") || undefined,
      constraints: this.#constraints(element),
      ...(name === "select" && this.#options(element)),
    });
  }
}
