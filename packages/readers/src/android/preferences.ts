import type { Insets, Role, Widget } from "@screens/model";
import { COLUMN } from "../phone/window.ts";
import type { XmlElement } from "../source/xml.ts";
import type { Inflation } from "./inflation.ts";

/** By a part of the class's name. Any other preference leads somewhere when it is pressed. */
const ROLES: readonly (readonly [RegExp, Role])[] = [
  [/Switch/, "switch"],
  [/CheckBox/, "checkBox"],
  [/MultiSelect/, "listBox"],
  [/List|DropDown/, "choice"],
  [/EditText/, "textField"],
  [/SeekBar/, "slider"],
];
const ROW_PADDING: Insets = [10, 16, 10, 16];

function preferenceOf(element: XmlElement, file: string, inflation: Inflation): Widget {
  const attributes = inflation.attributesOf(element, file);
  const key = attributes.resolved("key");
  const identity = inflation.identify(attributes, key);
  const title = inflation.text(attributes, "title");
  const nested = element.children.filter(({ name }) => name !== "intent" && name !== "extra");
  if (nested.length > 0 || /Category/.test(identity.legacyClass)) {
    const group: Widget = {
      ...identity,
      role: "group",
      text: title,
      layout: COLUMN,
      children: nested.map((child) => preferenceOf(child, file, inflation)),
    };
    inflation.know(key, group);
    return group;
  }

  const role =
    ROLES.find(([part]) => part.test(inflation.project.lineageOf(identity.legacyClass)))?.[1] ??
    "link";
  const captioned = role === "switch" || role === "checkBox" || role === "link";
  const initial = attributes.resolved("defaultValue");
  const options = inflation.options(attributes);
  const control: Widget = {
    ...identity,
    role,
    ...(captioned
      ? { text: title, checked: initial === "true" || undefined }
      : { label: title, value: options?.find(({ value }) => value === initial)?.label ?? initial }),
    binding: role === "link" ? undefined : key,
    options,
    enabledWhen: attributes.resolved("dependency"),
    disabled: attributes.is("enabled", "false") || undefined,
  };
  inflation.know(key, control);
  const intent = element.child("intent");
  const target =
    attributes.get("fragment") ??
    (intent && inflation.attributesOf(intent, file).get("targetClass"));
  if (target)
    inflation.links.push({
      className: target.replace(/^.*[.$]/, ""),
      control: control.id,
      at: control.at,
    });

  const part = (suffix: string): Pick<Widget, "id" | "legacyClass" | "at"> => ({
    ...identity,
    id: inflation.ids.claim(`${identity.id}.${suffix}`),
  });
  const summaries = ["summary", "summaryOn", "summaryOff"].flatMap((name): Widget[] => {
    const text = inflation.text(attributes, name);
    const visibleWhen = name === "summary" ? undefined : `${name === "summaryOn" ? "" : "!"}${key}`;
    return text
      ? [
          {
            ...part(name),
            role: "label",
            text,
            visibleWhen,
            style: { wrap: true, font: { size: 12 } },
          },
        ]
      : [];
  });
  return {
    ...part("row"),
    role: "panel",
    layout: COLUMN,
    style: { padding: ROW_PADDING },
    hidden: attributes.is("isPreferenceVisible", "false") || undefined,
    children: [control, ...summaries],
  };
}

/** Undefined when the file is some other kind of XML resource. */
export function readPreferences(file: string, inflation: Inflation): Widget | undefined {
  const root = inflation.project.resources.xml(file);
  if (!/PreferenceScreen$|^preference-headers$/.test(root.name)) return undefined;
  inflation.sources.add(file);
  const { text, ...screen } = preferenceOf(root, file, inflation);
  inflation.root.text = text ?? inflation.root.text;
  return { ...screen, role: "panel" };
}
