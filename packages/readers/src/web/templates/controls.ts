// The HTML that a server's own controls print: `references/web-tags.json`.
import table from "@screens/references/web-tags.json";
import * as z from "zod";
import type { Tag } from "../printing/language.ts";
import type { Machine } from "../printing/machine.ts";

const Row = z.object({
  names: z.array(z.string()),
  /** `{a|b}` is the first of these attributes that is set, `{*}` the common ones, and `{body}` the content. */
  markup: z.string(),
});
const Table = z.object({
  webforms: z.array(Row),
  jsp: z.array(Row),
  attributes: z.record(z.string(), z.string()),
});

const { attributes, ...libraries } = Table.parse(table);
const COMMON = new Map(Object.entries(attributes));
const MARKUP = new Map(
  Object.entries(libraries).flatMap(([library, rows]) =>
    rows.flatMap(({ names, markup }) => names.map((name) => [`${library} ${name}`, markup])),
  ),
);

export function localName({ name }: Tag): string {
  return name.slice(name.indexOf(":") + 1);
}

function commonAttributes(tag: Tag, machine: Machine): string {
  const own = [...tag.attributes].flatMap(([key, value]) => {
    const name = COMMON.get(key) ?? (/^(aria-|data-|on)/.test(key) ? key : undefined);
    const text = machine.text(value).replaceAll('"', "&quot;");
    if (
      name === undefined ||
      (/^(disabled|readonly|checked|selected|required)$/.test(name) &&
        !/^(true|[a-z]{7,8})$/i.test(text))
    )
      return [];
    return ` ${name}="${text}"`;
  });
  const isOff = (key: string): boolean => /^false$/i.test(machine.text(tag.attributes.get(key)));
  return `${own.join("")}${isOff("visible") ? " hidden" : ""}${isOff("enabled") ? " disabled" : ""} data-legacy-class="${tag.legacyName}"`;
}

/** Undefined for a tag that the table does not know. */
export function controlMarkup(
  library: "webforms" | "jsp",
  name: string,
  tag: Tag,
  machine: Machine,
): string | undefined {
  let body: string | undefined;
  const valueOf = (key: string): string =>
    key === "body" ? (body ??= tag.body()) : machine.text(tag.attributes.get(key));
  return MARKUP.get(`${library} ${name}`)?.replace(
    /(="[^"{]*)?\{([^{}]+)\}/g,
    (_, quoted: string | undefined, keys: string) => {
      if (keys === "*") return commonAttributes(tag, machine);
      let value = "";
      for (const key of keys.split("|"))
        if (!/\S/.test(machine.marks.plain(value)))
          value = key.startsWith("'") ? key.slice(1, -1) : valueOf(key);
      return quoted === undefined ? value : quoted + value.replaceAll('"', "&quot;");
    },
  );
}
