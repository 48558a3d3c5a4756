import { isPast } from "../../source/limits.ts";
import type { Language, Tag } from "../printing/language.ts";
import { formatted } from "../printing/library.ts";
import type { Machine } from "../printing/machine.ts";
import { Table, type Value } from "../printing/values.ts";
import { likeliest } from "../site/paths.ts";
import type { Site } from "../site/site.ts";
import { parseTemplate } from "../templates/assemble.ts";
import { controlMarkup, localName } from "../templates/controls.ts";
import { jspTemplate } from "./core-tags.ts";
import { layoutsOf } from "./layouts.ts";

/** The `param` tags of each open message or address. */
const parameters: [string, Value][][] = [];

function parametersOf(tag: Tag): { given: [string, Value][]; body: string } {
  const given: [string, Value][] = [];
  parameters.push(given);
  const body = tag.body();
  parameters.pop();
  return { given, body };
}

function message(key: string, tag: Tag, machine: Machine): string {
  const { given, body } = parametersOf(tag);
  const values = [
    ...given.map(([, value]) => value),
    ...["arg0", "arg1", "arguments"].flatMap((name) => tag.attributes.get(name) ?? []),
  ];
  const cited = machine.site.catalog.cite(key, machine.page.file);
  if (cited !== undefined) return formatted(machine, cited, values);
  const fallback = machine.text(tag.attributes.get("text")) || body.trim();
  if (!fallback)
    machine.effects.push({
      does: "miss",
      what: `No bundle has the key ${machine.plain(key)}`,
      at: tag.at,
      around: [],
      handler: undefined,
    });
  return (
    fallback || machine.marks.value(machine.plain(key).replace(/\W/g, "_"), machine.plain(key))
  );
}

/** The tags whose result is printed, or kept under `var`. */
function valueOf(tag: Tag, machine: Machine): Value | undefined {
  const name = localName(tag);
  const { attributes } = tag;
  const key =
    attributes.get("key") ??
    attributes.get("code") ??
    (tag.name === "s:text" ? attributes.get("name") : undefined);
  if (key !== undefined && /^(message|text)$/.test(name))
    return message(machine.text(key), tag, machine);
  if (name === "set") return attributes.has("value") ? attributes.get("value") : tag.body();
  if (name !== "url" && name !== "rewrite") return undefined;
  const query = parametersOf(tag)
    .given.map(([each, value]) => `${each}=${machine.text(value)}`)
    .join("&");
  return (
    machine.text(attributes.get("value") ?? attributes.get("action") ?? attributes.get("page")) +
    (query && `?${query}`)
  );
}

function tagFile(file: string, tag: Tag, machine: Machine): string {
  const scope = new Table();
  for (const [, name = ""] of machine.site
    .text(file)
    .matchAll(/@\s*attribute[^%]*?name\s*=\s*["'](\w+)/g))
    scope.entries.set(name, tag.attributes.get(name.toLowerCase()) ?? null);
  const outer = machine.slots.get("dobody");
  const body = tag.body();
  machine.slots.set("dobody", () => body);
  const unit = machine.site.unitOf(file, machine.language);
  machine.included.add(file);
  const printed =
    machine.isSpent() || isPast("includeDepth", machine.frame.depth, machine.page.file)
      ? ""
      : machine.capture(() =>
          machine.within({ unit, scopes: [scope], depth: machine.frame.depth + 1 }, () =>
            machine.run(unit.main),
          ),
        );
  if (outer) machine.slots.set("dobody", outer);
  return printed;
}

function expand(tag: Tag, machine: Machine): string {
  const name = localName(tag);
  const { attributes } = tag;
  const text = (key: string): string => machine.text(attributes.get(key));
  const value = valueOf(tag, machine);
  if (value !== undefined) {
    if (text("var")) machine.set(machine.globals, text("var"), value);
    return text("var") || name === "set" ? "" : machine.text(value);
  }
  if (name === "param") {
    parameters.at(-1)?.push([text("name"), attributes.get("value") ?? tag.body()]);
    return "";
  }
  if (/^(put|putattribute|layout-component)$/.test(name)) {
    const slot = machine.slots.get(text("name"));
    if (slot && tag.name.endsWith("component")) return slot();
    machine.slots.set(text("name"), () =>
      attributes.has("value") ? slotOf(text("value"), machine) : machine.own(tag.body()),
    );
    return "";
  }
  const layout = /^(insert|inserttemplate|layout-render)$/.test(name)
    ? text("template") || text("page") || (name === "layout-render" ? text("name") : "")
    : "";
  if (layout) {
    // Its content only fills the layout's places.
    tag.body();
    return slotOf(layout, machine);
  }
  if (/^(insert|insertattribute|getasstring|get)$/.test(name))
    return machine.slots.get(text("attribute") || text("name"))?.() ?? "";
  if (/^(decorator|sitemesh):|dobody$/.test(tag.name))
    return machine.slots.get(name === "write" ? text("property") : name)?.() ?? "";

  const file = likeliest(machine.site.source.named(`${name}.tag`), machine.page.file);
  if (file) return tagFile(file, tag, machine);
  const label = attributes.get("key") ?? attributes.get("titlekey");
  if (label !== undefined)
    attributes.set(
      attributes.has("key") ? "label" : "title",
      message(machine.text(label), { ...tag, body: () => "" }, machine),
    );
  const known = /^(jsp|c|fmt):/.test(tag.name)
    ? tag.body()
    : controlMarkup("jsp", name, tag, machine);
  if (known !== undefined) return known;
  if (/errors?$|messages?$/.test(name))
    return `<div hidden class="error">${machine.marks.value(name, tag.legacyName)}</div>`;
  const body = tag.body();
  if (/^(options|optionscollection|base|token|csrfinput|head)/.test(name) || text("var")) return "";
  if (!/\S/.test(body)) return `<x-custom data-legacy-class="${tag.legacyName}"></x-custom>`;
  return text("title")
    ? `<fieldset><legend>${text("title")}</legend>${body}</fieldset>`
    : text("type")
      ? `<div class="${text("type")}">${body}</div>`
      : body;
}

function slotOf(value: string, machine: Machine): string {
  const file = /\.jsp[xf]?$/.test(value)
    ? machine.site.findFile(value, [machine.page.file])
    : undefined;
  if (file === undefined) return value;
  return file === machine.page.file
    ? machine.own(machine.capture(() => machine.runPage()))
    : machine.capture(() => machine.includeFile(file));
}

/** SiteMesh takes the page apart, and prints its pieces inside the decorator. */
function decorate(decorator: string, machine: Machine): void {
  const page = machine.capture(() => machine.runPage());
  if (!/<body|<title/i.test(page) || /name="decorator"\s+content="none"/.test(page)) {
    machine.output += page;
    return;
  }
  const title = /<title>(.*?)<\/title>/is.exec(page)?.[1] ?? "";
  machine.slots.set("title", () =>
    machine.own(
      machine.marks.flat(title, (mark) =>
        mark.kind === "value"
          ? machine.marks.value(mark.name, mark.source)
          : machine.marks.catalog(mark.key, mark.text, mark.file),
      ),
    ),
  );
  machine.slots.set("body", () => machine.own(page.replace(/<\/?(html|head|body)\b[^<>]*>/gi, "")));
  machine.includeFile(decorator);
}

export function jsp(site: Site): Language {
  const files = site.source.files(".jsp", ".jspx");
  const layouts = files.length > 0 ? layoutsOf(site) : undefined;
  return {
    origin: "jsp",
    candidates: files.filter((file) => !layouts?.frames.has(file)),
    signature: /<%@\s*(?:page|taglib|include)\b|<jsp:\w+/,
    parse: (file) => parseTemplate(file, site.text(file), jspTemplate()),
    tag: expand,
    start(machine) {
      const { file } = machine.page;
      const definition = layouts?.tiles.get(file);
      const decorator = layouts?.decoratorOf(file);
      for (const [name, value] of definition?.attributes ?? [])
        machine.slots.set(name, () => slotOf(value, machine));
      if (definition) machine.includeFile(definition.template);
      else if (decorator) decorate(decorator, machine);
      else machine.runPage();
    },
  };
}
