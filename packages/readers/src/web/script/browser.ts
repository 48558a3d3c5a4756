// What a page's own scripts say, check, send and open. Libraries are not read.
import type { Location } from "@screens/model";
import { dialectNamed } from "../../code/syntax/dialect.ts";
import { CodeUnit, outsideRoutines } from "../../code/syntax/tree.ts";
import { causeOf, fallShort } from "../../source/limits.ts";
import { perSource } from "../../source/source.ts";
import { type Element, isText } from "../markup/tree.ts";
import type { Effect, Language } from "../printing/language.ts";
import { Machine } from "../printing/machine.ts";
import type { Site } from "../site/site.ts";
import { basic } from "../templates/hosts.ts";
import { lowerScript } from "./lower.ts";

const LONGEST_SCRIPT = 300_000;
const LONGEST_LINE = 2000;
const LICENSED =
  /^\s*\/\*[!*][^]{0,600}?(MIT licen|licen[cs]ed under (the )?(MIT|BSD)|dual licen)/i;
const MAY_ACT =
  /alert|confirm|location|history|open|ajax|\$\.|msg|message|valid|fetch|rror|\.(on|click|submit|text|html|load|fade\w+|slide\w+)\(/i;
const readScripts = perSource(() => new Map<string, Effect[]>());

/** Server values in a script become names; a catalog entry keeps its mark, which is inside a string. */
function asCode(text: string, { marks }: Site): string {
  return marks.flat(text, (mark) =>
    mark.kind === "value" ? `__${mark.name}__` : marks.catalog(mark.key, mark.text, mark.file),
  );
}

function withValues(effect: Effect, { marks }: Site): Effect {
  const restored = (text: string): string =>
    text.replace(/__([\p{L}\p{N}_]+?)__/gu, (_, name: string) => marks.value(name, name));
  if (effect.does === "message" || effect.does === "set")
    return { ...effect, text: restored(effect.text) };
  if (effect.does === "request") return { ...effect, url: restored(effect.url) };
  return effect.does === "redirect" ? { ...effect, to: restored(effect.to) } : effect;
}

function effectsOf(
  text: string,
  at: Location,
  site: Site,
  language: Language,
  isBasic = false,
): Effect[] {
  if (!MAY_ACT.test(text)) return [];
  const cache = readScripts(site.source);
  const known = cache.getOrInsertComputed(text, () => {
    try {
      return read(text, at.file, site, language, isBasic);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      fallShort("warning", at.file, `A script was not read. ${causeOf(error)}`);
      return [];
    }
  });
  return known.map((effect) => ({
    ...effect,
    at: { file: at.file, line: at.line + effect.at.line - 1 },
  }));
}

function read(
  text: string,
  file: string,
  site: Site,
  language: Language,
  isBasic: boolean,
): Effect[] {
  const code = asCode(text, site).replace(/^\s*(<!--|javascript:)/i, (found) =>
    found.replace(/\S/g, " "),
  );
  const unit = new CodeUnit(file, code, dialectNamed(isBasic ? "vbscript" : "javascript"));
  const { main, functions } = isBasic
    ? { main: basic("vbscript").statements(unit, code, []), functions: unit.routines }
    : lowerScript(unit, code);
  const machine = new Machine(site, { ...language, findClass: () => undefined }, unit);
  machine.readEach([{ ...outsideRoutines(unit), body: main }, ...functions]);
  return machine.effects.map((effect) => withValues(effect, site));
}

/** What an attribute such as `onclick` does. */
export function handlerEffects(
  code: string,
  element: Element,
  site: Site,
  language: Language,
): Effect[] {
  return effectsOf(code, element.at, site, language);
}

export function scriptFileOf(
  { name, attributes, at }: Element,
  site: Site,
  page: string,
): string | undefined {
  const file =
    name === "script"
      ? site.findFile(site.marks.plain(attributes.get("src") ?? ""), [at.file, page])
      : undefined;
  return file && /\.js$/i.test(file) && !site.isLibrary(file) ? file : undefined;
}

/** `isShared` says that several pages load a file: then only the functions that this one names count. */
export function scriptEffects(
  elements: Element[],
  page: string,
  site: Site,
  language: Language,
  isShared: (file: string) => boolean,
): Effect[] {
  const scripts = elements.filter(({ name }) => name === "script");
  const inline = scripts.flatMap((element) =>
    element.children.filter(isText).map(({ text, at }) => ({
      text,
      at,
      isBasic: /vbs/i.test(
        `${element.attributes.get("language")} ${element.attributes.get("type")}`,
      ),
    })),
  );
  const files = [
    ...new Set(scripts.flatMap((element) => scriptFileOf(element, site, page) ?? [])),
  ].filter((file) => {
    const text = site.text(file);
    return (
      text.length < LONGEST_SCRIPT &&
      text.length / text.split("\n").length < LONGEST_LINE &&
      !LICENSED.test(text)
    );
  });
  const handlers = elements.flatMap(({ attributes }) =>
    [...attributes].filter(([key]) => /^(on|href$)/.test(key)).map(([, code]) => code),
  );
  const own = [
    ...inline.map(({ text }) => text),
    ...handlers,
    ...files.filter((file) => !isShared(file)).map((file) => site.text(file)),
  ];
  const named = new Set(own.join(" ").match(/[\w$]+/g));
  return [
    ...inline.flatMap(({ text, at, isBasic }) => effectsOf(text, at, site, language, isBasic)),
    ...files.flatMap((file) =>
      effectsOf(site.text(file), { file, line: 1 }, site, language).filter(
        ({ handler }) => !handler || !isShared(file) || named.has(handler),
      ),
    ),
  ];
}
