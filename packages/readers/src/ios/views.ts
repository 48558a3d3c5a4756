// Interface Builder's views as widgets.
import { type Role, type Widget } from "@screens/model";
import { COLUMN, ROW } from "../phone/window.ts";
import type { XmlElement } from "../source/xml.ts";
import { anchorsOf, frameOf, inputOf, numberIn, styleOf } from "./appearance.ts";
import type { SceneReading } from "./scene-reading.ts";
import { keyed } from "./scenes.ts";

const ROLES: ReadonlyMap<string, Role> = new Map(
  Object.entries<Role>({
    label: "label",
    button: "button",
    textField: "textField",
    searchBar: "textField",
    datePicker: "textField",
    textView: "textArea",
    switch: "switch",
    slider: "slider",
    stepper: "slider",
    segmentedControl: "radioGroup",
    pickerView: "choice",
    imageView: "image",
    progressView: "progress",
    activityIndicatorView: "progress",
    pageControl: "progress",
    tableView: "list",
    collectionView: "list",
    toolbar: "toolbar",
    navigationBar: "toolbar",
    tabBar: "toolbar",
    glkView: "canvas",
    mtkView: "canvas",
  }),
);
const PLAIN_VIEW =
  /^(view|control|window|scrollView|stackView|containerView|visualEffectView)$|Cell(ContentView)?$|ReusableView$/;
const ROW_HEIGHT = 44;

/** The role of a class of UIKit's, or of the project's by its ancestors. */
export function roleOfClass(className: string, { project }: SceneReading): Role | undefined {
  const ancestry = project.program.ancestry(className, undefined);
  const element =
    /^UI(\w+)$/
      .exec(ancestry.at(-1)?.key ?? "")?.[1]
      ?.replace(/^./, (first) => first.toLowerCase()) ?? "";
  const paints =
    element === "view" &&
    ["draw", "drawRect"].some((method) => project.program.methods(ancestry, method).length > 0);
  return paints
    ? "canvas"
    : (ROLES.get(element) ?? (PLAIN_VIEW.test(element) ? "panel" : undefined));
}

function roleOf(view: XmlElement, reading: SceneReading): Role {
  const className = view.attribute("customClass") ?? "";
  const { widgets } = reading.project.config;
  const configured = Object.hasOwn(widgets, className) ? widgets[className] : undefined;
  if (configured && configured !== "none") return configured;
  if (view.name === "textView" && view.attribute("editable") === "NO") return "label";
  const isEmpty = !view.child("subviews");
  if (view.name === "view" && isEmpty && (frameOf(view)?.height ?? 9) <= 2) return "separator";
  return (
    ROLES.get(view.name) ??
    (view.name === "view" && isEmpty ? roleOfClass(className, reading) : undefined) ??
    (PLAIN_VIEW.test(view.name) ? "panel" : "custom")
  );
}

/** A navigation item's buttons, or a toolbar's. A system item's caption is the platform's own. */
export function barItems(
  holder: XmlElement | undefined,
  role: "menuItem" | "button",
  reading: SceneReading,
): Widget[] {
  const items = (holder?.children ?? []).flatMap((child) =>
    /^items$|BarButtonItems$/.test(child.name) ? child.children : child,
  );
  return items.flatMap((item): Widget[] => {
    if (item.name === "navigationItem")
      return [
        reading.widget(item, { role: "heading", text: reading.text(item, "title"), grow: 1 }),
        ...barItems(item, role, reading),
      ];
    const system = item.attribute("systemItem");
    if (
      !/^(barButton|tabBar)Item$/.test(item.name) ||
      system?.endsWith("Space") ||
      item.attribute("key") === "backBarButtonItem"
    )
      return [];
    const custom = keyed(item, "customView");
    const text =
      reading.text(item, "title") ?? system?.replace(/^./, (first) => first.toUpperCase());
    if (custom && !text) return [{ ...readView(custom, reading), bounds: undefined }];
    return [reading.widget(item, { role, text, image: reading.image(item.attribute("image")) })];
  });
}

function stacked(views: readonly Widget[], direction: "row" | "column"): Widget[] {
  return views.map(({ bounds, ...view }) => ({
    ...view,
    size:
      direction === "row"
        ? { width: bounds?.width, height: bounds?.height }
        : { height: bounds?.height },
  }));
}

/** Static cells are the screen's own rows, and prototype cells are the templates of rows that code makes. */
function tableContent(table: XmlElement, reading: SceneReading): Partial<Widget> {
  const cellsOf = (list: XmlElement | undefined): Widget[] =>
    (list?.children ?? []).map((cell) => {
      const row = readView(cell, reading);
      const height = row.bounds?.height ?? numberIn(cell, "rowHeight") ?? ROW_HEIGHT;
      return Object.assign(row, {
        bounds: undefined,
        size: { width: row.bounds?.width ?? frameOf(table)?.width, height },
        style: { ...row.style, border: "line" },
      });
    });
  const around = (key: string): Widget[] =>
    stacked(
      [keyed(table, key) ?? []].flat().map((view) => readView(view, reading)),
      "column",
    );
  const sections = (table.child("sections")?.children ?? []).map((section) => {
    const footer = reading.text(section, "footerTitle");
    const note: Widget[] = footer
      ? [
          {
            ...reading.widget(section, {
              role: "label",
              text: footer,
              style: { wrap: true, font: { size: 12 }, margin: [6, 16, 6, 16] },
            }),
          },
        ]
      : [];
    return reading.widget(section, {
      role: "group",
      text: reading.text(section, "headerTitle"),
      layout: COLUMN,
      children: [...cellsOf(section.child("cells")), ...note],
    });
  });
  const children = [
    ...around("tableHeaderView"),
    ...sections,
    ...cellsOf(table.child("prototypes") ?? table.child("cells")),
    ...around("tableFooterView"),
  ];
  return {
    role: sections.length > 0 ? "panel" : "list",
    layout: COLUMN,
    children: children.length > 0 ? children : undefined,
  };
}

function contentOf(view: XmlElement, role: Role, reading: SceneReading): Partial<Widget> {
  if (role === "list") return tableContent(view, reading);
  if (role === "toolbar") return { layout: ROW, children: barItems(view, "button", reading) };
  const inner = keyed(view, "contentView") ?? view;
  const children = (inner.child("subviews")?.children ?? []).map((child) =>
    readView(child, reading),
  );
  if (children.length === 0) return {};
  const direction =
    view.name === "stackView" && view.attribute("axis") !== "vertical" ? "row" : "column";
  if (view.name !== "stackView" && children.every(({ bounds }) => bounds)) return { children };
  // Without saved frames, the order of the views is all that is certain.
  for (const child of children) {
    child.size =
      direction === "row"
        ? { width: child.bounds?.width, height: child.bounds?.height }
        : { height: child.bounds?.height };
    child.bounds = undefined;
  }
  return { layout: { kind: "stack", direction, gap: numberIn(view, "spacing") }, children };
}

export function readView(view: XmlElement, reading: SceneReading): Widget {
  const role = roleOf(view, reading);
  const id = view.attribute("id");
  const state = keyed(view, "normal");
  const typed = role === "textField" || role === "textArea";
  const text =
    reading.text(view.child("buttonConfiguration"), "title", `${id}.configuration.title`) ??
    reading.text(state, "title", `${id}.normalTitle`) ??
    reading.text(view, "text");
  const segments = view.child("segments")?.children.map((segment, at) => ({
    label:
      reading.text(segment, "title", `${id}.segmentTitles[${at}]`) ??
      segment.attribute("image") ??
      "",
  }));
  const described = [...(keyed(view, "accessibilityConfiguration")?.attributes ?? [])].filter(
    ([name]) => name !== "key",
  );
  const widget = reading.widget(view, {
    role,
    ...(typed ? { value: text } : { text }),
    placeholder: reading.text(view, "placeholder"),
    input: role === "textField" ? inputOf(view) : undefined,
    options: segments,
    layout: segments && { kind: "grid", columns: segments.map(() => ({ share: 1 })), rows: [] },
    constraints:
      role === "slider"
        ? {
            min: numberIn(view, "minValue") ?? numberIn(view, "minimumValue"),
            max: numberIn(view, "maxValue") ?? numberIn(view, "maximumValue"),
          }
        : undefined,
    image: reading.image((state ?? view).attribute("image")),
    bounds: frameOf(view),
    anchors: anchorsOf(view),
    style: styleOf(view),
    hidden: view.attribute("hidden") === "YES" || undefined,
    disabled: view.attribute("enabled") === "NO" || undefined,
    checked: view.attribute("on") === "YES" || undefined,
    accessibility: described.length > 0 ? Object.fromEntries(described) : undefined,
  });
  if (role === "custom")
    reading.unresolved.push({
      what: `What this ${widget.legacyClass} shows is decided in code.`,
      control: widget.id,
      at: widget.at,
    });
  return Object.assign(widget, contentOf(view, role, reading));
}
