// From a file's text to its lines of code. COBOL counts bytes, so each character is followed by
// one filler for every further byte that it takes in the file.

export const FILLER = "\uffff";

export interface CodeLine {
  code: string;
  line: number;
}

const DIRECTIVE = /^(?:.{6})?\s*(?:>>|\$SET\b)/i;
const FORMAT = /SOURCE[ -]?(?:FORMAT)?\W*(?:IS\s+)?(FREE|FIXED|VARIABLE)/i;
const CLOSED = /"[^"]*"|'[^']*'|\*>.*/g;
const REMARK = /^\s*(AUTHOR|INSTALLATION|DATE-WRITTEN|DATE-COMPILED|SECURITY|REMARKS)\s*\./i;
const MARGIN = 72;

export function asBytes(text: string): string {
  return text.replace(
    /[^\0-\x7f]/gu,
    (character) => character + FILLER.repeat(Buffer.byteLength(character) - character.length),
  );
}

function endsInLiteral(code: string): boolean {
  return /["']/.test(code.replace(CLOSED, ""));
}

function withoutTabs(line: string): string {
  let added = 0;
  return line.replace(/\t/g, (_, at: number) => {
    const width = 8 - ((at + added) % 8);
    added += width - 1;
    return " ".repeat(width);
  });
}

function isComment(line: string): boolean {
  return line.trimStart().startsWith("*") || DIRECTIVE.test(line);
}

/** `variable` is the fixed format without its right margin. */
function guessFormat(lines: string[]): string {
  const code = lines.filter((line) => line.trim() && !isComment(line));
  const isIndicated = (line: string): boolean => /^.{0,6}$|^.{6}[ */$-]|^[\d ]{6}[Dd]/.test(line);
  const startsEarly = /^ {0,5}(?:\d\d +[A-Za-z]|[A-Za-z-]+ +(?:DIVISION|SECTION))/i;
  const strays = code.filter((line) => !isIndicated(line) || startsEarly.test(line));
  // One slipped line does not make a file with comments in column 7 free.
  const fixed = lines.filter((line) => /^[\d ]{6}(?:\*(?!>)|-)/.test(line));
  if (strays.length > fixed.length) return "free";
  const live = code.filter((line) => line[6] === " " || line[6] === "-");
  const overflows = live.some((line, index) => {
    if (line.length <= MARGIN || live[index + 1]?.[6] === "-") return false;
    const cutsCode =
      /\S\S/.test(line.slice(MARGIN - 1, MARGIN + 1)) && line.trimEnd().length !== 80;
    return (endsInLiteral(line.slice(7, MARGIN)) || cutsCode) && !endsInLiteral(line.slice(7));
  });
  return overflows ? "variable" : "fixed";
}

/** Without margins, comments and debugging lines, and with each continuation joined. */
export function codeLines(text: string): CodeLine[] {
  const lines = text.split("\n").map(withoutTabs);
  const joined: CodeLine[] = [];
  let format = guessFormat(lines);
  for (const [index, line] of lines.entries()) {
    if (DIRECTIVE.test(line)) format = FORMAT.exec(line)?.[1]?.toLowerCase() ?? format;
    if (DIRECTIVE.test(line) || /^\s*\*>|^ {0,6}\*/.test(line)) continue;
    const indicator = format === "free" ? " " : (line[6] ?? " ");
    const isFixed = format === "fixed" || lines[index + 1]?.[6] === "-";
    const code = format === "free" ? line : line.slice(7, isFixed ? MARGIN : undefined);
    if ("*/Dd".includes(indicator) || !code.trim() || REMARK.test(code)) continue;
    const last = joined.at(-1);
    const rest = code.trimStart();
    const whole = format === "free" ? code : code.padEnd(MARGIN - 7);
    if (indicator !== "-" || !last) joined.push({ code: whole, line: index + 1 });
    else if (endsInLiteral(last.code)) last.code += whole.trimStart().replace(/^["']/, "");
    else if (/^["']/.test(rest) || /["']\s*$/.test(last.code)) last.code += ` ${whole}`;
    else last.code = last.code.trimEnd() + whole.trimStart();
  }
  return joined;
}
