import { type ScalarTag, stringify } from "yaml";

/** Text that some YAML 1.1 parser misreads unless it is quoted and escaped. */
const NEEDS_ESCAPES =
  /[\0-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff\p{Cs}]|^(=|<<|\s+)$|^\s.*\n|^\n/u;
const LEFT_RAW_BY_JSON = /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g;

const escapedString: ScalarTag = {
  tag: "tag:yaml.org,2002:str",
  default: true,
  identify: (value) => typeof value === "string" && NEEDS_ESCAPES.test(value),
  resolve: (text) => text,
  stringify: ({ value }) =>
    JSON.stringify(value)
      .replace(/\\(\\|u001b)/g, (whole, escaped) => (escaped === "\\" ? whole : "\\x1b"))
      .replace(
        LEFT_RAW_BY_JSON,
        (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
      ),
};

/** YAML that reads the same under versions 1.1 and 1.2. */
export function toYaml(value: unknown): string {
  return stringify(value, {
    compat: "yaml-1.1",
    aliasDuplicateObjects: false,
    lineWidth: 0,
    customTags: (tags) => [escapedString, ...tags],
  });
}
