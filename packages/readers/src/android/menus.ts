import type { Widget } from "@screens/model";
import type { XmlElement } from "../source/xml.ts";
import type { Inflation } from "./inflation.ts";

function itemsIn(parent: XmlElement, file: string, inflation: Inflation): Widget[] {
  return parent.children.flatMap((element): Widget[] => {
    if (element.name !== "item") return itemsIn(element, file, inflation);
    const attributes = inflation.attributesOf(element, file);
    const children = itemsIn(element, file, inflation);
    const item: Widget = {
      ...inflation.identify(attributes),
      role: "menuItem",
      text: inflation.text(attributes, "title"),
      image: inflation.image(attributes, "icon"),
      // The others are in the overflow menu.
      iconOnly: /always|ifRoom/.test(attributes.get("showAsAction") ?? "") || undefined,
      hidden: attributes.is("visible", "false") || undefined,
      checked: attributes.is("checked") || undefined,
      children: children.length > 0 ? children : undefined,
    };
    inflation.know(attributes.name("id"), item);
    return [item];
  });
}

export function readMenu(
  name: string,
  role: "menuBar" | "contextMenu",
  from: string,
  inflation: Inflation,
): Widget | undefined {
  const { resources } = inflation.project;
  const file = resources.file("menu", name, from);
  if (!file) return undefined;
  inflation.sources.add(file);
  const root = resources.xml(file);
  return {
    ...inflation.identify(inflation.attributesOf(root, file), name),
    role,
    children: itemsIn(root, file, inflation),
  };
}
