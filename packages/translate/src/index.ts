export { exclusionFingerprint } from "./deviations/causes.ts";
export { citeDeviations } from "./deviations/cite.ts";
export { alternativesFor, DEVIATION_GROUPS } from "./deviations/groups.ts";
export { literalRefusal, modeOptions } from "./modes.ts";
export { findPair, PAIRS, pairForScreen, suggestPair, TARGETS } from "./pairs.ts";
export { translateScreen } from "./translate-screen.ts";
export type { Correction, Ruling, Translation, TranslationContext } from "./translation.ts";
export { lowerTerminal } from "./layout/terminal-grid.ts";
