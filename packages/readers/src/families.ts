import { android } from "./android/index.ts";
import { cobol } from "./cobol/index.ts";
import { curses } from "./curses/index.ts";
import { delphi } from "./delphi/index.ts";
import { recognising } from "./detect/recognise.ts";
import type { Family } from "./family.ts";
import { ios } from "./ios/index.ts";
import { ORIGINS } from "./origins.ts";
import { win32 } from "./win32/index.ts";
import { wpf } from "./wpf/index.ts";
import { winforms } from "./winforms/index.ts";
import { vb6 } from "./vb6/index.ts";
import { web } from "./web/index.ts";

/** By the `family` that `references/origins.json` gives each origin. */
const READERS: ReadonlyMap<string, Family> = new Map(
  Object.entries({
    android,
    cobol,
    curses,
    delphi,
    ios,
    vb6,
    web,
    winforms,
    wpf,
    win32,
  }),
);

/** An origin with no reader is still recognised, and votes. That comes last, so a reader's file stays its own. */
export const FAMILIES: readonly Family[] = [
  ...READERS.values(),
  recognising((origin) => !READERS.has(ORIGINS.get(origin)?.family ?? "")),
];
