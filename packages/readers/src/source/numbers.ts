/** The number that a text starts with, or NaN. Never infinite, which JSON and YAML would lose. */
export function decimalIn(text: string): number {
  const value = Number.parseFloat(text);
  return Math.abs(value) === Infinity ? Math.sign(value) * Number.MAX_SAFE_INTEGER : value;
}
