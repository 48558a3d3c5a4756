import { eastAsianWidth } from "get-east-asian-width";

/** A number of the 256-colour palette, or `#rrggbb`. */
export type Ink = number | string;

export interface Pen {
  color?: Ink | undefined;
  background?: Ink | undefined;
  bold?: boolean;
  dim?: boolean;
  italic?: boolean;
  underline?: boolean;
  blink?: boolean;
  reverse?: boolean;
  hidden?: boolean;
}

export interface Cell {
  /** One character with its accents. Empty in the second cell of a wide character. */
  text: string;
  pen: Pen;
  /** The writer's own mark: see `Terminal.tag`. */
  tag?: number | undefined;
}

export type Grid = readonly (readonly Cell[])[];

export const FLAGS = ["bold", "dim", "italic", "underline", "blink", "reverse", "hidden"] as const;
const FLAG_CODES = { bold: 1, dim: 2, italic: 3, underline: 4, blink: 5, reverse: 7, hidden: 8 };
const VGA = "000 a00 0a0 a50 00a a0a 0aa aaa 555 f55 5f5 ff5 55f f5f 5ff fff".split(" ");
const TAKES_NO_CELL = /[\p{Mn}\p{Me}\p{Cf}]/u;

export function widthOfCharacter(character: string): number {
  const code = character.codePointAt(0) ?? 0;
  if (code < 0x300) return code < 0x20 ? 0 : 1;
  return TAKES_NO_CELL.test(character) ? 0 : eastAsianWidth(code);
}

export function widthOf(text: string): number {
  let width = 0;
  for (const character of text) width += widthOfCharacter(character);
  return width;
}

function hex(channels: number[]): string {
  return `#${channels.map((channel) => (channel & 255).toString(16).padStart(2, "0")).join("")}`;
}

/** As `#rrggbb`. The first sixteen are those of the Linux console. */
export function colorOf(ink: Ink): string {
  if (typeof ink === "string") return ink;
  if (ink < 16) return `#${(VGA[ink] ?? "000").replace(/./g, "$&$&")}`;
  if (ink >= 232) return hex([0, 0, 0].fill(8 + (ink - 232) * 10));
  const levels = [36, 6, 1].map((step) => Math.floor((ink - 16) / step) % 6);
  return hex(levels.map((level) => level && 55 + level * 40));
}

/** The pen after the parameters of one `ESC [ … m`. */
export function applyRendition(before: Pen, codes: number[]): Pen {
  let pen = { ...before };
  for (let index = 0; index < codes.length; index++) {
    const code = codes[index] ?? 0;
    const side = (code >= 40 && code < 50) || code >= 100 ? "background" : "color";
    if (code === 0) pen = {};
    else if (code === 22) pen.bold = pen.dim = false;
    else if (code < 30) {
      const flag = FLAGS.find((name) => FLAG_CODES[name] === code % 20);
      if (flag) pen[flag] = code < 20;
    } else if (code === 38 || code === 48) {
      const isDirect = codes[index + 1] === 2;
      pen[side] = isDirect ? hex(codes.slice(index + 2, index + 5)) : (codes[index + 2] ?? 0) & 255;
      index += isDirect ? 4 : 2;
    } else if (code < 50) pen[side] = code % 10 === 9 ? undefined : code % 10;
    else if (code >= 90 && code < 108 && code % 10 < 8) pen[side] = 8 + (code % 10);
  }
  return pen;
}

/** The sequence that turns a plain pen into this one. Empty for a plain pen. */
export function renditionOf(pen: Pen): string {
  const inkCode = (ink: Ink | undefined, base: number): string[] => {
    if (ink === undefined) return [];
    if (typeof ink === "number") return [ink < 8 ? `${base + ink}` : `${base + 8};5;${ink}`];
    const channels = [1, 3, 5].map((at) => Number.parseInt(ink.slice(at, at + 2), 16));
    return [`${base + 8};2;${channels.join(";")}`];
  };
  const codes = [
    ...FLAGS.filter((flag) => pen[flag]).map((flag) => FLAG_CODES[flag]),
    ...inkCode(pen.color, 30),
    ...inkCode(pen.background, 40),
  ];
  return codes.length > 0 ? `\x1b[${codes.join(";")}m` : "";
}

/** The two colours that a cell shows, on a terminal that is light grey on black. */
export function colorsOf({ color = 7, background = 0, bold, reverse, hidden }: Pen): {
  color: string;
  background: string;
} {
  const lit = bold && typeof color === "number" && color < 8 ? color + 8 : color;
  const [front, back] = reverse ? [background, color] : [lit, background];
  return { color: colorOf(hidden ? back : front), background: colorOf(back) };
}

/** Each row as text, without its trailing blanks. */
export function linesOf(grid: Grid): string[] {
  return grid.map((row) =>
    row
      .map(({ text }) => text)
      .join("")
      .trimEnd(),
  );
}
