import type { CodeUnit } from "../../code/syntax/tree.ts";
import type { Language } from "../printing/language.ts";
import type { Machine } from "../printing/machine.ts";
import type { Site } from "../site/site.ts";
import { includeOf, parseTemplate } from "../templates/assemble.ts";
import { basic, jscript } from "../templates/hosts.ts";

const DECLARES = /<%\s*(?:\/\/)?@[^%]*language\s*=\s*"?(\w+)/i;
const INCLUDE = /#\s*include\s+(?:file|virtual)\s*=\s*["']?([^"'\s>]+?)["']?(?:\s|-->)/gi;

export function asp(site: Site): Language {
  const candidates = site.source.files(".asp");
  const declaresScript = (file: string): boolean | undefined => {
    const name = DECLARES.exec(site.text(file))?.[1];
    return name === undefined ? undefined : /^j/i.test(name);
  };
  // An include says nothing of its language, and has that of the site's pages.
  const isScriptSite = candidates.filter(declaresScript).length > candidates.length / 2;

  /** Includes are pasted in before a page runs, so it may call what a later one declares. */
  const declareAll = (unit: CodeUnit, machine: Machine, seen: Set<string>): void => {
    for (const [, path = ""] of unit.text.matchAll(INCLUDE)) {
      const file = site.findFile(path, [unit.file]);
      if (!file || seen.has(file)) continue;
      const included = site.unitOf(file, language);
      machine.declare(included);
      declareAll(included, machine, seen.add(file));
    }
  };

  const language: Language = {
    origin: "asp-classic",
    candidates,
    signature: /<%@\s*Language\s*=\s*"?\w+|\bResponse\.Write\b|<!--\s*#include\b/i,
    parse: (file) =>
      parseTemplate(file, site.text(file), {
        host: (declaresScript(file) ?? isScriptSite) ? jscript() : basic("vbscript"),
        isServerTag: () => false,
        lower: (tag) => (tag.name === "#include" ? includeOf(tag) : []),
      }),
    start(machine) {
      declareAll(machine.page, machine, new Set());
      machine.runPage();
    },
  };
  return language;
}
