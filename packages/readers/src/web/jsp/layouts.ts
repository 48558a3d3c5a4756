// The layouts that configuration, and not the page, puts around a JSP: Tiles and SiteMesh.
import { posix } from "node:path";
import { flatten } from "@screens/model";
import { readXml, type XmlElement } from "../../source/xml.ts";
import type { Site } from "../site/site.ts";

export interface Definition {
  template: string;
  /** A path, or a text. */
  attributes: Map<string, string>;
}

export interface Layouts {
  /** By the file that is a definition's content. */
  tiles: Map<string, Definition>;
  decoratorOf(page: string): string | undefined;
  /** Files that only frame other pages. */
  frames: Set<string>;
}

function elementsOf(file: string, site: Site): XmlElement[] {
  try {
    return flatten(readXml(file, site.source));
  } catch (error) {
    site.diagnostics.push({ code: "warning", file, line: null, message: String(error) });
    return [];
  }
}

export function layoutsOf(site: Site): Layouts {
  const configs = site.source.files(".xml");
  const frames = new Set<string>();
  const tiles = new Map<string, Definition>();
  const definitions = configs
    .filter((file) => /tiles[^/]*$/i.test(file))
    .flatMap((file) =>
      elementsOf(file, site)
        .filter(({ name }) => name === "definition")
        .map((element) => ({ element, file })),
    );
  const byName = new Map(definitions.map(({ element }) => [element.attribute("name"), element]));
  for (const { element, file } of definitions) {
    const chain: XmlElement[] = [];
    for (
      let next: XmlElement | undefined = element;
      next && !chain.includes(next);
      next = byName.get(next.attribute("extends") ?? "\0")
    )
      chain.unshift(next);
    const attributes = new Map(
      chain.flatMap(({ children }) =>
        children.map((put) => [put.attribute("name") ?? "", put.attribute("value") ?? put.text]),
      ),
    );
    const template = site.findFile(
      chain
        .map(
          (each) => each.attribute("template") ?? each.attribute("path") ?? each.attribute("page"),
        )
        .findLast(Boolean) ?? "",
      [file],
    );
    if (template) frames.add(template);
    for (const [name, value] of attributes) {
      const page = /\.jsp[xf]?$/.test(value) ? site.findFile(value, [file]) : undefined;
      if (page && /body|content|main/i.test(name) && template)
        tiles.getOrInsert(page, { template, attributes });
      else if (page) frames.add(page);
    }
  }
  for (const page of tiles.keys()) frames.delete(page);

  const rules = site.source.named("decorators.xml").flatMap((file) => {
    const elements = elementsOf(file, site);
    const root = posix.join(file, "../..");
    const patterns = elements
      .filter(({ name }) => name.endsWith("pattern"))
      .map(({ text, parent }) => {
        const page = parent?.attribute("page");
        const decorator =
          page &&
          site.findFile(posix.join("/", elements[0]?.attribute("defaultdir") ?? "", page), [file]);
        if (decorator) frames.add(decorator);
        const pattern = posix.join(root, text.trim());
        return {
          matches: new RegExp(`^${pattern.split("*").map(RegExp.escape).join(".*")}$`),
          decorator,
          rank: page ? pattern.length : Infinity,
        };
      });
    return patterns.sort((left, right) => right.rank - left.rank || 0);
  });
  return {
    tiles,
    frames,
    decoratorOf: (page) => rules.find(({ matches }) => matches.test(page))?.decorator,
  };
}
