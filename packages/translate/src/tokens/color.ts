/** A colour of the legacy's own, in the form that tokens are compared in. System colours have none. */
export function ownColor(color: string | undefined): string | undefined {
  if (!color?.startsWith("#")) return undefined;
  const [opaque, alpha] = [color.slice(0, 7).toLowerCase(), color.slice(7).toLowerCase()];
  if (alpha === "00") return undefined;
  return alpha === "ff" ? opaque : opaque + alpha;
}

function channels(color: string): [number, number, number] {
  const channel = (start: number): number => Number.parseInt(color.slice(start, start + 2), 16);
  return [channel(1), channel(3), channel(5)];
}

export function colorDistance(left: string, right: string): number {
  const other = channels(right);
  return Math.hypot(...channels(left).map((channel, index) => channel - (other[index] ?? 0)));
}

function brightness(color: string): number {
  const [red, green, blue] = channels(color);
  return 0.299 * red + 0.587 * green + 0.114 * blue;
}

const LEAST_READABLE_DIFFERENCE = 60;

export function isReadableOn(text: string, background: string): boolean {
  return Math.abs(brightness(text) - brightness(background)) >= LEAST_READABLE_DIFFERENCE;
}
