// The controls of Web Forms that are more than a row of the table: grids, repeaters and validators.
import type { Tag } from "../printing/language.ts";
import type { Machine } from "../printing/machine.ts";
import { controlMarkup, localName } from "../templates/controls.ts";

const LOCALIZED = [
  "text",
  "errormessage",
  "headertext",
  "tooltip",
  "title",
  "emptydatatext",
  "alternatetext",
  "groupingtext",
  "placeholder",
  "logouttext",
  "edittext",
  "deletetext",
];
const UNSEEN =
  /(datasource|extender|manager|managerproxy|reference|parameter|trigger|triggers|style|settings|parameters)$|^(scripts|alternatingitemtemplate|separatortemplate|itemseparatortemplate|selecteditemtemplate)$/;
const OCCASIONAL = /^(edititem|insertitem|emptydata|emptyitem|progress|loggedin|success)template$/;
const RULES = new Map(
  Object.entries({
    requiredfield: "required",
    regularexpression: "pattern",
    range: "range",
    compare: "compare",
  }),
);
const ITEM_PLACE =
  /<(\w+)\b[^<>]*\bid="(?:item|group)placeholder\w*"[^<>]*>(?:(?:<legend><\/legend>|\s)*<\/\1>)?/i;

interface Collected {
  columns: { title: string; cell: string }[];
  templates: Map<string, string>;
}

/** What the templates and fields inside each open data control gave. */
const collecting: Collected[] = [];

function collect(tag: Tag): Collected & { rest: string } {
  const collected: Collected = { columns: [], templates: new Map() };
  collecting.push(collected);
  const rest = tag.body();
  collecting.pop();
  return { ...collected, rest };
}

/** `meta:resourcekey` replaces what the markup says. */
export function localize({ attributes, at }: Tag, machine: Machine): void {
  const key = machine.text(attributes.get("meta:resourcekey"));
  for (const property of key ? LOCALIZED : []) {
    const cited = machine.site.catalog.local(`${key}.${property}`, at.file);
    if (cited) attributes.set(property, cited);
    if (cited && property === "text") attributes.set("localized", cited);
  }
}

export function expandControl(tag: Tag, machine: Machine): string {
  const name = localName(tag);
  const { marks } = machine;
  const text = (key: string): string => machine.text(tag.attributes.get(key));
  const when = (what: string, markup: string): string =>
    marks.branch({ text: what, negation: "", usual: false }, markup, "");
  const each = (markup: string): string =>
    marks.branch(
      {
        text: `each item of ${text("datasourceid") || text("id") || name}`,
        negation: "",
        repeats: true,
      },
      markup,
      "",
    );
  if (UNSEEN.test(name)) return "";
  if (name.endsWith("validator")) {
    const said = text("errormessage") || text("text") || tag.body().trim();
    const check = {
      field: text("controltovalidate"),
      rule: RULES.get(name.slice(0, -9)) ?? "custom",
      text: said || undefined,
    };
    machine.effects.push({ does: "check", ...check, at: tag.at, around: [], handler: undefined });
    return "";
  }
  if (OCCASIONAL.test(name)) return when(tag.legacyName, tag.body());
  if (/^(item|header|footer|layout|group)template$/.test(name) && collecting.length > 0) {
    const own = collecting.at(-1);
    own?.templates.set(name, collect(tag).rest);
    return "";
  }
  if (/^(gridview|datagrid|detailsview|radgrid)$/.test(name)) {
    const { columns, rest } = collect(tag);
    const cells = (element: string, key: "title" | "cell"): string =>
      columns.map((column) => `<${element}>${column[key]}</${element}>`).join("");
    const rows =
      name === "detailsview"
        ? columns.map(({ title, cell }) => `<tr><td>${title}</td><td>${cell}</td></tr>`).join("")
        : `<thead><tr>${cells("th", "title")}</tr></thead>${each(`<tr>${cells("td", "cell")}</tr>`)}`;
    return `${controlMarkup("webforms", "table", { ...tag, body: () => rows }, machine)}${when("there are no rows", text("emptydatatext") && `<p>${text("emptydatatext")}</p>`)}${rest}`;
  }
  if (
    /(field|column)$/.test(name) &&
    collecting.length > 0 &&
    !/hiddenfield|pagerfield/.test(name)
  ) {
    const grid = collecting.at(-1);
    const { templates, rest } = collect(tag);
    const bound =
      text("datafield") && marks.value(text("datafield"), `Eval("${text("datafield")}")`);
    const cell =
      templates.get("itemtemplate") ?? controlMarkup("webforms", name, tag, machine) ?? bound;
    grid?.columns.push({
      title: templates.get("headertemplate") ?? text("headertext"),
      cell: cell + rest + when("in the footer", templates.get("footertemplate") ?? ""),
    });
    return "";
  }
  if (/^(repeater|listview|datalist)$/.test(name)) {
    const { templates, rest } = collect(tag);
    const items = each(templates.get("itemtemplate") ?? "");
    const layout = templates.get("layouttemplate") ?? "";
    const body = ITEM_PLACE.test(layout) ? layout.replace(ITEM_PLACE, () => items) : layout + items;
    return `${templates.get("headertemplate") ?? ""}${body}${templates.get("footertemplate") ?? ""}${rest}`;
  }
  if (name === "formview") {
    const { templates, rest } = collect(tag);
    return [...templates.values(), rest].join("");
  }
  const known = controlMarkup(
    "webforms",
    /^multiline$/i.test(text("textmode")) ? "multiline" : name,
    tag,
    machine,
  );
  if (known !== undefined) return known;
  const body = tag.body() || text("text");
  return /\S/.test(body) || !tag.name.includes(":")
    ? body
    : `<x-custom id="${text("id")}" data-legacy-class="${tag.legacyName}"></x-custom>`;
}
