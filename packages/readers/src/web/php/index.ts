import type { CodeUnit } from "../../code/syntax/tree.ts";
import type { Language } from "../printing/language.ts";
import { likeliest } from "../site/paths.ts";
import type { Site } from "../site/site.ts";
import { lowerPhp } from "./lower.ts";

export const PHP_EXTENSIONS = [".php", ".phtml", ".php3", ".php4", ".php5"];
const DECLARATION = /\b(class|function)\s+&?(\w+)/g;
const BLADE = /^[ \t]*@(?:extends|section)\(/m;
/** A file of declarations prints nothing by itself. */
const MAY_PRINT =
  /^[ \t]*(?!<\?)\S|\?>\s*\S|\b(?:echo|print|printf|include|require|header)|^\s{0,4}[\w$]+(?:->\w+|::\w+)?\(/m;

export function php(site: Site): Language {
  const files = site.source.files(...PHP_EXTENSIONS).filter((file) => !/\.blade\.php$/i.test(file));
  let declared: Map<string, { file: string }[]> | undefined;
  const declaring = (what: string): string[] => {
    declared ??= Map.groupBy(
      [...files, ...site.source.files(".inc")]
        .filter((file) => !site.isLibrary(file))
        .flatMap((file) =>
          [...site.text(file).matchAll(DECLARATION)].map(([, kind, name]) => ({
            file,
            what: `${kind} ${name}`.toLowerCase(),
          })),
        ),
      (each) => each.what,
    );
    return (declared.get(what) ?? []).map(({ file }) => file);
  };
  const unitOf = (file: string | undefined): CodeUnit | undefined =>
    file === undefined ? undefined : site.unitOf(file, language);

  const language: Language = {
    origin: "php-server-rendered",
    candidates: files.filter(
      (file) => MAY_PRINT.test(site.text(file)) && !BLADE.test(site.text(file)),
    ),
    signature: /\?>\s*<(?!\?)\w+|\bmysqli?_\w+\(|\becho\s*["']\s*<\w+/,
    parse: (file) => lowerPhp(file, site.text(file)),
    findClass: (key, from) =>
      unitOf(likeliest(declaring(`class ${key}`), from))?.classes.find((type) => type.key === key),
    findRoutine(key, from, isMethod) {
      const homes = declaring(`function ${key}`);
      // A method of an unknown object is known only if no other class has one of that name.
      if (isMethod && homes.length !== 1) return undefined;
      return unitOf(likeliest(homes, from))?.routines.find(
        (routine) => routine.key === key && (routine.owner !== undefined) === isMethod,
      );
    },
  };
  return language;
}
