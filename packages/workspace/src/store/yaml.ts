// Prints YAML that reads the same under versions 1.1 and 1.2. The `yaml` library needs a custom tag
// for that, and took a tenth of a whole run to build its document tree.

/** Text that some YAML 1.1 parser misreads unless it is quoted and escaped. */
const NEEDS_ESCAPES = /[\0-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff\p{Cs}]/u;
/** A block cannot show where it starts or ends in white space. */
const BLANK_AT_AN_END = /^\s|\n *\n$|\n +$/;
const LEFT_RAW_BY_JSON = /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g;

/** Text that every parser reads as a string without quotes. Anything else on one line is quoted. */
const PLAIN =
  /^(?!(?:y|n|yes|no|on|off|true|false|null|e[-+]?\d+)$)[\p{L}_][\p{L}\p{N}_./()+,'?!@%&=<>;*-]*(?:[ :][\p{L}\p{N}_./()+'?!@%&=<>;*-][\p{L}\p{N}_./()+,'?!@%&=<>;*-]*)*$/iu;
/** A longer key must be marked with `?`. */
const LONGEST_BARE_KEY = 1024;

function quoted(text: string): string {
  return JSON.stringify(text)
    .replace(/\\(\\|u001b)/g, (whole, escaped) => (escaped === "\\" ? whole : "\\x1b"))
    .replace(
      LEFT_RAW_BY_JSON,
      (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
    );
}

function onOneLine(text: string): string {
  return PLAIN.test(text) ? text : quoted(text);
}

function scalar(value: unknown, indent: string): string {
  // YAML 1.1 takes `1e-7` for text, and `1.0e-7` for a number.
  if (typeof value !== "string") return JSON.stringify(value ?? null).replace(/^(-?\d)e/, "$1.0e");
  if (!value.includes("\n") || NEEDS_ESCAPES.test(value) || BLANK_AT_AN_END.test(value))
    return onOneLine(value);
  const lines = value.replace(/\n$/, "").replace(/\n(?!\n)/g, `\n${indent}`);
  return `${value.endsWith("\n") ? "|" : "|-"}\n${indent}${lines}`;
}

/** Adds a value's lines. `head` ends in the `key:` or `-` that it belongs to. */
function print(value: unknown, head: string, indent: string, lines: string[]): void {
  if (typeof value !== "object" || value === null) {
    lines.push(`${head} ${scalar(value, indent)}`);
    return;
  }
  const isList = Array.isArray(value);
  // The first entry of a list's item shares the line of its dash.
  let start = head.endsWith("-") ? `${head} ` : head ? `${head}\n${indent}` : "";
  const before = lines.length;
  for (const [key, inner] of Object.entries(value)) {
    if (inner === undefined && !isList) continue;
    const name = isList ? "" : onOneLine(key);
    const mark = name.length < LONGEST_BARE_KEY ? `${name}:` : `? ${name}\n${indent}:`;
    print(inner, start + (isList ? "-" : mark), `${indent}  `, lines);
    start = indent;
  }
  if (lines.length === before) lines.push(`${head && `${head} `}${isList ? "[]" : "{}"}`);
}

/** Prints what JSON could hold. */
export function toYaml(value: object): string {
  const lines: string[] = [];
  print(value, "", "", lines);
  return `${lines.join("\n")}\n`;
}
