import { type ScalarTag, stringify } from "yaml";
import { stringifyString } from "yaml/util";

/** Text that some YAML 1.1 parser misreads unless it is quoted and escaped. */
const NEEDS_ESCAPES =
  /[\0-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff\p{Cs}]|^\s+$|^\s.*\n|^\n/u;
const LEFT_RAW_BY_JSON = /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g;

/** Text that every parser reads as a string without quotes. Anything else on one line is quoted. */
const PLAIN =
  /^(?!(?:y|n|yes|no|on|off|true|false|null|e[-+]?\d+)$)[\p{L}_][\p{L}\p{N}_./()+,'?!@%&=<>;*-]*(?:[ :][\p{L}\p{N}_./()+'?!@%&=<>;*-][\p{L}\p{N}_./()+,'?!@%&=<>;*-]*)*$/iu;

function quoted(text: unknown): string {
  return JSON.stringify(text)
    .replace(/\\(\\|u001b)/g, (whole, escaped) => (escaped === "\\" ? whole : "\\x1b"))
    .replace(
      LEFT_RAW_BY_JSON,
      (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
    );
}

/** Decides with one test what the library would try every tag of two schemas for, string by string. */
const stringTag: ScalarTag = {
  tag: "tag:yaml.org,2002:str",
  default: true,
  identify: (value) => typeof value === "string",
  resolve: (text) => text,
  stringify: (scalar, context, ...callbacks) => {
    const text = String(scalar.value);
    if (PLAIN.test(text)) return text;
    const isBlock = text.includes("\n") && !NEEDS_ESCAPES.test(text);
    return isBlock ? stringifyString(scalar, context, ...callbacks) : quoted(text);
  },
};

/** YAML that reads the same under versions 1.1 and 1.2. */
export function toYaml(value: unknown): string {
  return stringify(value, {
    compat: "yaml-1.1",
    aliasDuplicateObjects: false,
    lineWidth: 0,
    customTags: (tags) => [stringTag, ...tags],
  });
}
