// A layout file as a tree of widgets in stacks.
import { flatten, isField, type Widget } from "@screens/model";
import { COLUMN } from "../phone/window.ts";
import { refusePast } from "../source/limits.ts";
import type { XmlElement } from "../source/xml.ts";
import type { Attributes } from "./attributes.ts";
import { type Placed, stackConstrained } from "./constraints.ts";
import type { Inflation } from "./inflation.ts";
import { referenceIn } from "./resources.ts";
import { alignmentIn, type Kind, viewOf } from "./views.ts";

const NOT_VIEWS = new Set(["data", "requestFocus", "tag"]);
const WRAPS_ITS_CONTENT = new Set(["button", "image", "progress"]);

function kindFor(attributes: Attributes, { project }: Inflation): Kind {
  const { element } = attributes;
  const className = (element.attribute("class") ?? element.name).replace(/^.*[.$]/, "");
  const thickness = Math.min(
    attributes.number("layout_height") || 99,
    attributes.number("layout_width") || 99,
  );
  if (element.name === "fragment") return "panel";
  const divides = thickness <= 2 || /divider/i.test(attributes.get("layout_height") ?? "");
  if (className === "View") return divides ? "separator" : "panel";
  const kind = project.kindOf(className);
  if (kind === "image" && divides) return "separator";
  if (kind !== "custom") return kind;
  return element.children.length > 0 ? "panel" : attributes.get("text") ? "label" : kind;
}

function stackLinear(container: Widget, own: Attributes, children: readonly Placed[]): void {
  const linear =
    /Linear|RadioGroup|TableRow|Toolbar|ToggleGroup/.test(container.legacyClass) ||
    own.get("orientation") !== undefined;
  const wraps = /Grid|Flex|Flow|ChipGroup/.test(container.legacyClass);
  const upright =
    own.is("orientation", "vertical") ||
    (container.legacyClass.endsWith("RadioGroup") && !own.get("orientation"));
  const isRow = wraps || (linear && !upright);
  const cross = isRow ? "vertical" : "horizontal";
  const align = alignmentIn(own.get("gravity"), cross);
  container.layout = isRow
    ? { kind: "stack", direction: "row", wrap: wraps || undefined, align: align ?? "center" }
    : COLUMN;
  container.children = children.map(({ widget, attributes }) => {
    const fillsAlong = attributes.fills(isRow ? "width" : "height") && !wraps;
    widget.grow = attributes.number("layout_weight") || (fillsAlong ? 1 : undefined);
    if (isRow || attributes.fills("width")) return widget;
    const compact = WRAPS_ITS_CONTENT.has(widget.role) || widget.size?.width ? "start" : undefined;
    widget.alignSelf = alignmentIn(attributes.get("layout_gravity"), cross) ?? align ?? compact;
    return widget;
  });
}

class LayoutReader {
  readonly #open: string[] = [];
  #includes = 0;
  #views = 0;
  #depth = 0;

  constructor(readonly inflation: Inflation) {}

  file(file: string): Placed | undefined {
    refusePast("includeDepth", this.#open.length);
    refusePast("includes", this.#includes++);
    this.inflation.sources.add(file);
    const root = this.inflation.project.resources.xml(file);
    const top =
      root.name === "layout" ? root.children.find(({ name }) => !NOT_VIEWS.has(name)) : root;
    this.#open.push(file);
    const placed = top && this.#view(top, file);
    this.#open.pop();
    return placed;
  }

  #included(attributes: Attributes): Placed | undefined {
    const { inflation } = this;
    const { element, file } = attributes;
    const name =
      referenceIn(element.attribute("layout") ?? attributes.get("layout") ?? "")?.name ?? "";
    const target = inflation.project.resources.file("layout", name, file);
    if (!target || this.#open.includes(target)) {
      const why = target ? "includes itself" : "is not in this tree";
      inflation.unresolved.push({
        what: `The layout ${name} ${why}.`,
        at: { file, line: element.line },
      });
      return undefined;
    }
    const inner = this.file(target);
    if (!inner) return undefined;
    const { widget } = inner;
    inflation.parts.add(target);
    inflation.know(attributes.name("id"), widget);
    widget.inheritedFrom = target;
    if (
      element.name === "ViewStub" ||
      /^(gone|invisible)$/.test(attributes.get("visibility") ?? "")
    )
      widget.hidden = true;
    return attributes.get("layout_width") ? { widget, attributes } : inner;
  }

  /** The screen's own bar shows the title and the menu, so a toolbar gives it both. */
  #appBar(attributes: Attributes): void {
    const { inflation } = this;
    const { root } = inflation;
    root.text = inflation.text(attributes, "title") ?? root.text;
    inflation.know(attributes.name("id"), root);
    const { id, at } = inflation.identify(attributes);
    inflation.excluded.push({ control: id, reason: "It is the screen's own title bar.", at });
  }

  #view(element: XmlElement, file: string): Placed | undefined {
    const { inflation } = this;
    if (NOT_VIEWS.has(element.name)) return undefined;
    refusePast("controls", ++this.#views);
    const attributes = inflation.attributesOf(element, file);
    if (element.name === "include" || element.name === "ViewStub")
      return this.#included(attributes);
    const kind = kindFor(attributes, inflation);
    const menu = attributes.name("menu");
    if (menu) inflation.menus.push(menu);
    if (kind === "appBar" && element.children.length === 0) return void this.#appBar(attributes);

    const role =
      kind === "appBar" ? "toolbar" : kind === "none" || kind === "inputLayout" ? "panel" : kind;
    const widget = viewOf(attributes, role, inflation);
    refusePast("nesting", ++this.#depth);
    const children = element.children.flatMap((child) => this.#view(child, file) ?? []);
    this.#depth--;
    const field =
      kind === "inputLayout"
        ? children.find((child) => isField(child.widget.role))?.widget
        : undefined;
    inflation.know(attributes.name("id"), field ?? widget);
    if (field) {
      // The wrapper's hint floats above the field as its label.
      [field.label, field.placeholder] = [
        widget.placeholder ?? field.placeholder,
        widget.placeholder && field.placeholder,
      ];
      return {
        attributes,
        widget: Object.assign(field, {
          hidden: widget.hidden ?? field.hidden,
          style: { ...field.style, margin: widget.style?.margin },
        }),
      };
    }
    this.#note(widget, attributes, kind);
    if (children.length > 0) this.#arrange(widget, attributes, children);
    const isEmptyBar = widget.legacyClass === "AppBarLayout" && children.length === 0;
    return isEmptyBar ? undefined : { widget, attributes };
  }

  #note(widget: Widget, attributes: Attributes, kind: Kind): void {
    const { inflation } = this;
    const { id, at, legacyClass } = widget;
    const fragment = /Fragment|fragment/.test(attributes.element.name)
      ? (attributes.get("name") ?? attributes.element.attribute("class"))
      : undefined;
    if (fragment)
      inflation.links.push({ className: fragment.replace(/^.*[.$]/, ""), control: id, at });
    if (kind === "none")
      inflation.excluded.push({ control: id, reason: "It only positions other views.", at });
    if (kind === "custom")
      inflation.unresolved.push({
        what: `What a ${legacyClass} shows is decided in its own code.`,
        control: id,
        at,
      });
    if (attributes.is("animateLayoutChanges"))
      inflation.animations.push({
        control: id,
        property: "layout",
        trigger: "a child is added or removed",
        at,
      });
  }

  #arrange(widget: Widget, attributes: Attributes, children: Placed[]): void {
    const isGuide = (child: Placed): boolean =>
      kindFor(child.attributes, this.inflation) === "none";
    if (/Relative|Constraint|Motion/.test(this.inflation.project.lineageOf(widget.legacyClass))) {
      stackConstrained(widget, attributes, children, isGuide, (wanted) =>
        this.inflation.ids.claim(wanted),
      );
    } else
      stackLinear(
        widget,
        attributes,
        children.filter((child) => !isGuide(child)),
      );
    if (!widget.legacyClass.endsWith("RadioGroup")) return;
    for (const radio of flatten(widget)) if (radio.role === "radio") radio.binding ??= widget.id;
  }
}

export function readLayout(file: string, inflation: Inflation): Widget | undefined {
  return new LayoutReader(inflation).file(file)?.widget;
}
