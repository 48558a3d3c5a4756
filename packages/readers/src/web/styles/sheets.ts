// Stylesheets, as flat lists of rules.
import type { Location } from "@screens/model";
import type { Container } from "postcss";
import { isPast } from "../../source/limits.ts";
import type { Site } from "../site/site.ts";

/** One element of a selector. */
export interface Compound {
  tag: string | undefined;
  /** `#id` and `.class`, as written. */
  names: string[];
  /** It must be a child of the element before, and not just inside it. */
  isChild: boolean;
}

export interface Rule {
  selector: string;
  compounds: Compound[];
  /** The names and tags that must all be on a page for it to apply, the rarer first. */
  needs: string[];
  /** It depends on a state, an attribute or a sibling, which we do not follow. */
  isPartial: boolean;
  specificity: number;
  declarations: [property: string, value: string][];
  media: string | undefined;
  isLibrary: boolean;
  at: Location;
}

function compoundsOf(selector: string): Compound[] {
  const bare = selector.replace(/\[[^\]]*\]|::?[\w-]+(\([^)]*\))?/g, "*");
  return [...bare.matchAll(/(>\s*)?([^\s>+~]+)/g)].map(([, child, text = ""]) => ({
    tag: /^[a-z]\w*/i.exec(text)?.[0].toLowerCase(),
    names: text.match(/[.#][\w-]+/g) ?? [],
    isChild: child !== undefined,
  }));
}

/** `start` is where the text begins, for a sheet inside a page. */
export function parseSheet(
  text: string,
  start: Location,
  site: Site,
  depth = 0,
  imported = new Set<string>(),
): Rule[] {
  const parse: (css: string, options: object) => Container = require("postcss-safe-parser");
  const { file } = start;
  const isLibrary = site.isLibrary(file);
  const rules: Rule[] = [];
  const walk = ({ nodes = [] }: Container, media: string | undefined): void => {
    for (const node of nodes) {
      if (node.type === "atrule" && node.name === "media") walk(node, node.params);
      if (node.type === "atrule" && node.name === "import") {
        const other = site.findFile(/["'(]\s*([^"'()\s]+)/.exec(node.params)?.[1] ?? "", [file]);
        if (!other || imported.has(other) || isPast("includeDepth", depth + 1, file)) continue;
        for (const rule of parseSheet(
          site.text(other),
          { file: other, line: 1 },
          site,
          depth + 1,
          imported.add(other),
        ))
          rules.push(rule);
      }
      if (node.type !== "rule") continue;
      const declarations = node.nodes.flatMap((each): [string, string][] =>
        each.type === "decl"
          ? [[each.prop.toLowerCase(), each.important ? `${each.value} !important` : each.value]]
          : [],
      );
      const at = { file, line: start.line + (node.source?.start?.line ?? 1) - 1 };
      for (const selector of node.selectors) {
        const compounds = compoundsOf(selector);
        const specificity = compounds.reduce(
          (sum, { tag, names }) =>
            sum +
            (tag ? 1 : 0) +
            names.reduce((own, name) => own + (name.startsWith("#") ? 10_000 : 100), 0),
          0,
        );
        rules.push({
          selector,
          compounds,
          needs: [
            ...compounds.flatMap(({ names }) => names),
            ...compounds.flatMap(({ tag }) => tag ?? []),
          ],
          isPartial: /[:[+~]/.test(selector),
          specificity,
          declarations,
          media,
          isLibrary,
          at,
        });
      }
    }
  };
  // Left to itself, the parser would open the source map that a comment names.
  walk(parse(text.replace(/<!--|-->/g, ""), { map: false }), undefined);
  return rules;
}

export function parseDeclarations(style: string): [string, string][] {
  return [...style.matchAll(/(?<![\w-])([\w-]+)\s*:\s*((?:[^;(]|\([^)]*\))+)/g)].map(
    ([, property = "", value = ""]) => [property.toLowerCase(), value.trim()],
  );
}
