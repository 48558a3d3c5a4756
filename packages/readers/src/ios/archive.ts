// Before Xcode 5 a xib was a keyed archive of objects that point at each other. This restates one in
// the elements of the later format, so that one reader serves both.
import { flatten } from "@screens/model";
import { XmlElement } from "../source/xml.ts";

/** For each property of the later format, the archive's keys for it. */
const PROPERTIES = Object.entries({
  text: "IBUIText",
  placeholder: "IBUIPlaceholder",
  title: "IBUITitle",
  contentMode: "IBUIContentMode",
  numberOfLines: "IBUINumberOfLines",
  minValue: "IBUIMinValue",
  maxValue: "IBUIMaxValue",
});
const ALIGNMENTS = ["left", "center", "right"];
const KEYBOARDS = ["", "", "", "URL", "numberPad", "phonePad", "", "emailAddress", "decimalPad"];
const SYSTEM_ITEMS = [
  "done",
  "cancel",
  "edit",
  "save",
  "add",
  "flexibleSpace",
  "fixedSpace",
  "compose",
  "reply",
  "action",
  "organize",
  "bookmarks",
  "search",
  "refresh",
  "stop",
  "camera",
  "trash",
];
const PLATFORM_CLASSES = new Set(["UIResponder", "UIApplication"]);

function textOf(element: XmlElement | undefined): string | undefined {
  if (!element || element.name === "nil") return undefined;
  const packed =
    element.name === "bytes" ||
    element.attribute("type") === "base64-UTF8" ||
    element.attribute("base64-UTF8") === "YES";
  return packed
    ? Buffer.from(element.text, "base64").toString().replace(/\0+$/, "")
    : (element.attribute("value") ?? element.text);
}

class Archive {
  readonly #objects: Map<string | undefined, XmlElement>;
  readonly #restated = new Map<XmlElement, XmlElement>();
  /** By the archive's object: what `flattenedProperties` calls its class. */
  readonly #classes = new Map<XmlElement | undefined, string>();
  readonly #owner: string | undefined;

  constructor(readonly root: XmlElement) {
    const all = flatten(root);
    this.#objects = new Map(
      all
        .filter((element) => element.attribute("id"))
        .map((element) => [element.attribute("id"), element]),
    );
    const properties = this.#dictionary(
      all.find((element) => element.attribute("key") === "flattenedProperties"),
    );
    this.#owner = properties.get("-1.CustomClassName");
    for (const record of all.filter((element) => element.attribute("class") === "IBObjectRecord")) {
      const name = properties.get(
        `${this.#text(record, "objectID") ?? this.#text(record, "id")}.CustomClassName`,
      );
      if (name && !PLATFORM_CLASSES.has(name))
        this.#classes.set(this.#field(record, "object"), name);
    }
  }

  #follow(element: XmlElement | undefined): XmlElement | undefined {
    return element?.name === "reference"
      ? element.attribute("ref")
        ? this.#objects.get(element.attribute("ref"))
        : undefined
      : element;
  }

  #field(object: XmlElement | undefined, key: string): XmlElement | undefined {
    return this.#follow(object?.children.find((child) => child.attribute("key") === key));
  }

  #text(object: XmlElement | undefined, key: string): string | undefined {
    return textOf(this.#field(object, key));
  }

  #items(list: XmlElement | undefined): XmlElement[] {
    return (list?.children ?? [])
      .filter((child) => child.attribute("key") !== "EncodedWithXMLCoder")
      .flatMap((child) => this.#follow(child) ?? []);
  }

  #dictionary(object: XmlElement | undefined): Map<string | undefined, string | undefined> {
    const values = this.#items(this.#field(object, "dict.values"));
    const sorted = this.#items(this.#field(object, "dict.sortedKeys")).map(
      (key, index) => [textOf(key), textOf(values[index])] as const,
    );
    return new Map([
      ...(object?.children ?? []).map((child) => [child.attribute("key"), textOf(child)] as const),
      ...sorted,
    ]);
  }

  #add(
    parent: XmlElement | undefined,
    name: string,
    attributes: Record<string, string | undefined>,
    line = parent?.line ?? 1,
  ): XmlElement {
    const given = Object.entries(attributes).flatMap(([key, value]) =>
      value === undefined ? [] : [[key, value] as const],
    );
    const element = new XmlElement(name, new Map(given), line, parent);
    parent?.children.push(element);
    return element;
  }

  #color(view: XmlElement, key: string, color: XmlElement | undefined): void {
    const numbers = (field: string): string[] | undefined =>
      this.#text(color, field)?.trim().split(" ");
    const [red, green, blue, opacity] = numbers("NSRGB") ?? [];
    const [white, alpha = opacity] = numbers("NSWhite") ?? [];
    if (red ?? white) this.#add(view, "color", { key, red, green, blue, white, alpha });
  }

  #appearance(view: XmlElement, object: XmlElement): void {
    const numbers =
      (this.#text(object, "NSFrame") ?? `0 0 ${this.#text(object, "NSFrameSize") ?? ""}`).match(
        /-?[\d.]+/g,
      ) ?? [];
    const [x, y, width, height] = numbers;
    if (height) this.#add(view, "rect", { key: "frame", x, y, width, height });
    this.#color(view, "backgroundColor", this.#field(object, "IBUIBackgroundColor"));
    this.#color(view, "textColor", this.#field(object, "IBUITextColor"));
    const font = this.#field(object, "IBUIFont");
    if (font)
      this.#add(view, "fontDescription", {
        name: this.#text(font, "NSName"),
        pointSize: this.#text(font, "NSSize"),
      });
    const traits = this.#field(object, "IBUITextInputTraits");
    if (traits)
      this.#add(view, "textInputTraits", {
        secureTextEntry: this.#text(traits, "IBUISecureTextEntry"),
        keyboardType: KEYBOARDS[Number(this.#text(traits, "IBUIKeyboardType"))],
      });
  }

  #object(object: XmlElement, parent: XmlElement, key?: string): void {
    if (this.#restated.has(object)) return;
    const text = (field: string): string | undefined => this.#text(object, field);
    const picture = (field: string): string | undefined =>
      this.#text(this.#field(object, field), "NSResourceName");
    const kind = (object.attribute("class") ?? "").replace(
      /^IB(UI|MK)?(.)/,
      (_, __, first: string) => first.toLowerCase(),
    );
    const view = this.#add(
      parent,
      kind === "proxyObject" ? "placeholder" : kind,
      {
        ...Object.fromEntries(PROPERTIES.map(([name, field]) => [name, text(field)])),
        key,
        id: object.attribute("id") ?? `line${object.line}`,
        customClass:
          text("IBProxiedObjectIdentifier") === "IBFilesOwner"
            ? this.#owner
            : this.#classes.get(object),
        placeholderIdentifier: text("IBProxiedObjectIdentifier"),
        hidden: Number(text("NSvFlags")) < 0 ? "YES" : undefined,
        textAlignment: ALIGNMENTS[Number(text("IBUITextAlignment"))],
        systemItem: SYSTEM_ITEMS[Number(text("IBUISystemItemIdentifier"))],
        editable: text("IBUIEditable"),
        image: picture("IBUIImage"),
        on: text("IBUIOn"),
      },
      object.line,
    );
    this.#restated.set(object, view);
    this.#appearance(view, object);
    if (kind === "button")
      this.#add(view, "state", {
        key: "normal",
        title: text("IBUINormalTitle"),
        image: picture("IBUINormalImage") ?? picture("IBUINormalBackgroundImage"),
      });
    for (const title of this.#items(this.#field(object, "IBSegmentTitles")))
      this.#add(view.child("segments") ?? this.#add(view, "segments", {}), "segment", {
        title: textOf(title),
      });
    for (const [name, field] of [
      ["subviews", "NSSubviews"],
      ["items", "IBUIItems"],
    ] as const) {
      const inner = this.#items(this.#field(object, field));
      const list = inner.length > 0 && this.#add(view, name, {});
      if (list) for (const child of inner) this.#object(child, list);
    }
    for (const [name, field] of [
      ["view", "IBUIView"],
      ["navigationItem", "IBUINavigationItem"],
      ["leftBarButtonItem", "IBUILeftBarButtonItem"],
      ["rightBarButtonItem", "IBUIRightBarButtonItem"],
    ] as const) {
      const inner = this.#field(object, field);
      if (inner?.name === "object") this.#object(inner, view, name);
    }
  }

  restated(): XmlElement {
    const all = flatten(this.root);
    const document = this.#add(undefined, "document", {
      targetRuntime: this.root.attribute("type")?.includes("CocoaTouch") ? "iOS" : "other",
    });
    const objects = this.#add(document, "objects", {});
    for (const object of this.#items(
      all.find((element) => element.attribute("key") === "IBDocument.RootObjects"),
    ))
      this.#object(object, objects);
    for (const connection of all.filter((element) =>
      /^IBCocoaTouch(Outlet|Event)Connection$/.test(element.attribute("class") ?? ""),
    )) {
      const [from, to] = ["source", "destination"].map((end) =>
        this.#restated.get(this.#field(connection, end) ?? connection),
      );
      if (!from || !to) continue;
      const [label, destination] = [this.#text(connection, "label"), to.attribute("id")];
      const list = from.child("connections") ?? this.#add(from, "connections", {});
      if (connection.attribute("class")?.includes("Outlet"))
        this.#add(list, "outlet", { property: label, destination }, connection.line);
      else
        this.#add(
          list,
          "action",
          {
            selector: label,
            destination,
            eventType:
              this.#text(connection, "IBEventType") === "13" ? "valueChanged" : "touchUpInside",
          },
          connection.line,
        );
    }
    return document;
  }
}

export function restateArchive(root: XmlElement): XmlElement {
  return new Archive(root).restated();
}
