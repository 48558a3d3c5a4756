import { flatten } from "@screens/model";
import { parseBasic } from "../../code/syntax/basic.ts";
import { parseBraces } from "../../code/syntax/braces.ts";
import { dialectNamed } from "../../code/syntax/dialect.ts";
import type { CodeUnit, Expression } from "../../code/syntax/tree.ts";
import { refusePast } from "../../source/limits.ts";
import { readXml } from "../../source/xml.ts";
import type { Language, Tag } from "../printing/language.ts";
import type { Machine } from "../printing/machine.ts";
import type { Site } from "../site/site.ts";
import { includeOf, parseTemplate } from "../templates/assemble.ts";
import { localName } from "../templates/controls.ts";
import { basic, braces } from "../templates/hosts.ts";
import { callOf } from "../templates/nodes.ts";
import { expandControl, localize } from "./controls.ts";

const INNER_PROPERTY =
  /^(?:\w+(?:[tT]emplate|Style|Settings|Parameters)|[Cc]olumns|Fields|Items|Triggers|Scripts|WizardSteps|Views)$/;

function parse(file: string, text: string): CodeUnit {
  return parseTemplate(file, text, {
    host: /<%@[^%]*language\s*=\s*"vb/i.test(text) ? basic("vbnet") : braces("csharp"),
    isServerTag: (name) => name.includes(":") || INNER_PROPERTY.test(name),
    special({ start, end }) {
      const route = /^\s*RouteUrl\s*:.*RouteName\s*=\s*(\w+)/i.exec(text.slice(start, end))?.[1];
      if (route) return { kind: "string", value: route, start, end };
      const [, names = ""] = /^\s*Resources\s*:(.*)/is.exec(text.slice(start, end)) ?? [];
      const args = names
        .split(",")
        .map((name): Expression => ({ kind: "string", value: name.trim(), start, end }));
      return callOf("GetResource", args, { start, end });
    },
    lower: (tag) => (tag.name === "#include" ? includeOf(tag) : undefined),
  });
}

/** The stylesheets that `Bundle.config` lists under a path. */
function bundleOf(path: string, { source }: Site): string {
  const bundles = source.named("bundle.config").flatMap((file) => readXml(file, source).children);
  const sheets = bundles.find((bundle) => bundle.attribute("path") === path)?.children ?? [];
  return sheets
    .map((sheet) => `<link rel="stylesheet" href="${sheet.attribute("path")}">`)
    .join("");
}

export function webForms(site: Site): Language {
  const { source } = site;
  const candidates = source.files(".aspx");
  /** User controls by `prefix:name`, as `web.config` registers them for every page. */
  const everywhere = new Map<string, string | undefined>();
  for (const file of candidates.length > 0 ? source.named("web.config") : []) {
    for (const element of site.text(file).includes("tagName") ? flatten(readXml(file, source)) : [])
      if (element.attribute("src"))
        everywhere.set(
          `${element.attribute("tagPrefix")}:${element.attribute("tagName")}`.toLowerCase(),
          site.findFile(element.attribute("src") ?? "", [file]),
        );
  }
  const registered = new Map<string, string | undefined>();
  const masters = new Map<string, string | undefined>();
  const behind = new Map<string, CodeUnit>();

  const readCodeBehind = (file: string, machine: Machine): void => {
    const [path] = [".cs", ".vb"].flatMap((extension) => source.resolve(file + extension) ?? []);
    const own = site.unitOf(file, language);
    const unit =
      path === undefined
        ? own
        : (behind.get(path) ??
          (/vb$/i.test(path)
            ? parseBasic(path, site.text(path), "vbnet")
            : parseBraces(path, site.text(path), dialectNamed("csharp"))));
    if (path) {
      machine.included.add(path);
      behind.set(path, unit);
    }
    machine.readEach(unit.routines);
  };

  /** A page's contents fill its master's places; a master may itself have one. */
  const underMaster = (file: string, machine: Machine, depth = 1): void => {
    const master = masters.get(file);
    if (master === undefined) return;
    refusePast("includeDepth", depth);
    machine.includeFile(master);
    underMaster(master, machine, depth + 1);
  };

  const expand = (tag: Tag, machine: Machine): string => {
    const { file } = machine.frame.unit;
    const text = (key: string): string => machine.text(tag.attributes.get(key));
    const find = (key: string): string | undefined => site.findFile(text(key), [file]);
    localize(tag, machine);
    if (tag.name === "@register")
      registered.set(`${file} ${text("tagprefix")}:${text("tagname")}`.toLowerCase(), find("src"));
    if (tag.name === "@page" || tag.name === "@master") masters.set(file, find("masterpagefile"));
    if (tag.name === "@page" && text("title")) {
      for (const name of ["Title", "title"]) machine.set(machine.globals, name, text("title"));
      return `<title>${text("title")}</title>`;
    }
    if (tag.name.startsWith("@")) return "";
    if (localName(tag) === "bundlereference") return bundleOf(text("path"), site);
    if (localName(tag) === "content") {
      const printed = tag.body();
      machine.slots.set(text("contentplaceholderid").toLowerCase(), () =>
        file === machine.page.file ? machine.own(printed) : printed,
      );
      return masters.get(file) ? "" : printed;
    }
    if (localName(tag) === "contentplaceholder")
      return machine.slots.get(text("id").toLowerCase())?.() ?? tag.body();
    const control = registered.get(`${file} ${tag.name}`.toLowerCase()) ?? everywhere.get(tag.name);
    if (control === undefined) return expandControl(tag, machine);
    const printed = machine.capture(() => machine.includeFile(control)) + tag.body();
    return /^false$/i.test(text("visible")) ? `<div hidden>${printed}</div>` : printed;
  };

  const language: Language = {
    origin: "aspnet-webforms",
    candidates,
    signature: /runat\s*=\s*"server"|<%@\s*Page\b/i,
    parse: (file) => parse(file, site.text(file)),
    tag: expand,
    start(machine) {
      const { file } = machine.page;
      machine.runPage();
      underMaster(file, machine);
      for (const each of [file, ...machine.included]) readCodeBehind(each, machine);
    },
  };
  return language;
}
