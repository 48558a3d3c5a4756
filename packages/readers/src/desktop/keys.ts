const MODIFIERS: readonly (readonly [number, string])[] = [
  [0x1000, "Cmd"],
  [0x4000, "Ctrl"],
  [0x2000, "Shift"],
  [0x8000, "Alt"],
];
/** Windows virtual-key codes. */
const KEYS = new Map([
  ...["Space", "PgUp", "PgDn", "End", "Home", "Left", "Up", "Right", "Down"].map(
    (name, index) => [32 + index, name] as const,
  ),
  ...[";", "=", ",", "-", ".", "/", "`"].map((name, index) => [186 + index, name] as const),
  ...["[", "\\", "]", "'"].map((name, index) => [219 + index, name] as const),
  ...["*", "+", ",", "-", ".", "/"].map((name, index) => [106 + index, `Num ${name}`] as const),
  [8, "BkSp"],
  [9, "Tab"],
  [13, "Enter"],
  [19, "Pause"],
  [27, "Esc"],
  [45, "Ins"],
  [46, "Del"],
]);

/** A virtual-key code, with a bit for each modifier above it. */
export function shortcutText(code: number | undefined): string | undefined {
  if (!code) return undefined;
  const key = code & 0xff;
  const numbered =
    key >= 112 && key <= 135
      ? `F${key - 111}`
      : key >= 96 && key <= 105
        ? `Num ${key - 96}`
        : undefined;
  const held = MODIFIERS.filter(([bit]) => code & bit).map(([, name]) => name);
  return [...held, KEYS.get(key) ?? numbered ?? String.fromCharCode(key)].join("+");
}
