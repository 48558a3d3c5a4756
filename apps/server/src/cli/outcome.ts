import type { Notice } from "@screens/model";

export const EXIT = {
  done: 0,
  gateShut: 1,
  badInput: 2,
  waiting: 3,
  noCapture: 4,
  ourFault: 70,
} as const;

/** What a command has to say. It is printed as `document` with `--json`, and as `lines` otherwise. */
export interface Outcome {
  document: unknown;
  lines: string[];
  notices?: readonly Notice[];
  /** The step to take now. */
  next?: string;
  exit?: number;
}

export interface CommonOptions {
  /** The legacy project's folder. */
  C: string;
  json?: boolean;
}

/** Legacy text cannot send the terminal an escape sequence. */
export function printable(text: string): string {
  return text.replace(
    /[^\P{Cc}\n\t]/gu,
    (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`,
  );
}

export function noticeLine({ code, message }: Notice): string {
  return `${code}: ${message}`;
}

export function print(
  { document, lines, notices = [], next, exit = EXIT.done }: Outcome,
  json = false,
): void {
  const write = (stream: NodeJS.WriteStream, texts: readonly string[]): void => {
    if (texts.length > 0) stream.write(`${printable(texts.join("\n"))}\n`);
  };
  const closing = next ? [`Next: ${next}`] : [];
  write(process.stderr, notices.map(noticeLine));
  if (json) process.stdout.write(`${JSON.stringify(document, null, 2)}\n`);
  write(json ? process.stderr : process.stdout, json ? closing : [...lines, ...closing]);
  process.exitCode = exit;
}

/** Rows as columns of text, two spaces apart. */
export function columns(rows: readonly (readonly string[])[]): string[] {
  const widths = (rows[0] ?? []).map((_, at) =>
    rows.reduce((width, row) => Math.max(width, row[at]?.length ?? 0), 0),
  );
  return rows.map((row) =>
    row
      .map((cell, at) => cell.replace(/\s+/g, " ").padEnd(widths[at] ?? 0))
      .join("  ")
      .trimEnd(),
  );
}
