import table from "@screens/references/system-colors.json";
import { colorsNamed } from "culori/fn";

export const TRANSPARENT = "#00000000";

function hex(value: number): string {
  return `#${value.toString(16).padStart(6, "0")}`;
}

const BY_INDEX = new Map(table.colors.map(({ index, color }) => [index, color]));
const BY_NAME = new Map([
  ["transparent", TRANSPARENT],
  ...Object.entries(colorsNamed).map(([name, value]) => [name, hex(value)] as const),
  ...table.colors.flatMap(({ names, color }) =>
    names.map((name) => [name.toLowerCase(), color] as const),
  ),
]);

/** A web colour or a colour of the Windows theme. */
export function colorNamed(name: string): string | undefined {
  return BY_NAME.get(name.toLowerCase());
}

/** Windows stores blue, green, red. With the top bit set, the rest is an index into the theme. */
export function colorOfNumber(value: number): string | undefined {
  if ((value | 0) < 0) return BY_INDEX.get(value & 0xff);
  return hex(((value & 0xff) << 16) | (value & 0xff00) | ((value >> 16) & 0xff));
}

/** Red, green and blue, with or without alpha before them. */
export function colorOfChannels(channels: number[]): string {
  const [alpha = 255] = channels.slice(0, -3);
  const rgb = channels.slice(-3).reduce((sum, channel) => sum * 256 + (channel & 0xff), 0);
  return hex(rgb) + (alpha === 255 ? "" : hex(alpha & 0xff).slice(-2));
}
