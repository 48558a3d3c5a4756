const FRAME_AND_POINTER = /^[\s|*>\u2500-\u259f]+/;
const KEYED =
  /^(?:[[(<]\s*(\w{1,3})\s*[\])>]|(\d{1,2}|[A-Za-z]|ESC|F\d\d?)(?:\s*[).:=–-]|\s{2})|(\d{1,2})\s)[\s.=>–-]*\p{L}/u;

/** The key that a line such as `1) Pay`, `[Q] Quit` or `2 - List` offers. */
export function menuOptionIn(line: string): string | undefined {
  const [, ...keys] = KEYED.exec(line.replace(FRAME_AND_POINTER, "")) ?? [];
  return keys.find((key) => key !== undefined);
}
