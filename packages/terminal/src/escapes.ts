/** A control sequence, a palette or title command, or a short escape. */
export const ESCAPE_SEQUENCE =
  /\x1b(?:\[([0-?]*)[ -/]*([@-~])|\](?:P[\da-fA-F]{7}|R|[^\x07\x1b]*(?:\x07|\x1b\\))|[ -/]*[0-Z\\^-~])/g;

export const CLEAR_SCREEN = "\x1b[2J\x1b[H";
export const PLAIN_PEN = "\x1b[0m";

/** Rows and columns count from 0. */
export function cursorTo(row: number, column: number): string {
  return `\x1b[${row + 1};${column + 1}H`;
}

/** What is left for a person to read: text, tabs and line feeds. */
export function withoutEscapes(bytes: string): string {
  return bytes.replace(ESCAPE_SEQUENCE, "").replace(/[\x00-\x08\x0b-\x1f\x7f]/g, "");
}
