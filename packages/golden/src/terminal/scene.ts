// What a terminal screen writes before each wait, and whether some output is that screen.
import type { TerminalBody, TerminalStep, Transition } from "@screens/model";
import { ESCAPE_SEQUENCE, withoutEscapes } from "@screens/terminal";

/** A screen whose words are fewer than this share on show is not there. */
const LEAST_SHARE = 0.6;

export type Prompt = Extract<TerminalStep, { kind: "prompt" }>;
export type Words = ReadonlySet<string>;

export interface Scene {
  key: string;
  name: string;
  entry: boolean;
  body: TerminalBody;
  transitions: readonly Transition[];
  /** Each wait, with the words that are written before it. */
  waits: { prompt: Prompt; words: Words }[];
  /** Those written before its first wait. */
  words: Words;
}

export function wordsIn(bytes: string): Words {
  const spaced = bytes
    .replace(/\S*\{\{[^{}]+\}\}\S*/g, " ")
    .replace(ESCAPE_SEQUENCE, (sequence) => (sequence.endsWith("m") ? "" : " "));
  return new Set(withoutEscapes(spaced).match(/[\p{L}\p{N}]+/gu));
}

export function sceneOf(screen: Omit<Scene, "waits" | "words">): Scene {
  const waits: Scene["waits"] = [];
  let written = "";
  for (const step of screen.body.steps) {
    if (step.kind === "output") written += step.bytes;
    else {
      waits.push({ prompt: step, words: wordsIn(written) });
      written = "";
    }
  }
  return { ...screen, waits, words: waits[0]?.words ?? wordsIn(written) };
}

export function shareShown(words: Iterable<string>, shown: Words): number {
  const all = [...words];
  return all.length === 0 ? 1 : all.filter((word) => shown.has(word)).length / all.length;
}

export function mostlyShown(words: Words, shown: Words): boolean {
  return shareShown(words, shown) >= LEAST_SHARE;
}

/** Screens share banners and prompts, so the words that set one apart from a closer fit must show. */
export function isShown(scene: Scene, shown: Words, scenes: readonly Scene[]): boolean {
  const share = shareShown(scene.words, shown);
  if (share === 1 || share < LEAST_SHARE) return share === 1;
  const apart = (one: Scene, other: Scene): string[] =>
    [...one.words].filter((word) => !other.words.has(word));
  return !scenes.some(
    (rival) =>
      shareShown(rival.words, shown) > share &&
      shareShown(apart(scene, rival), shown) < 0.5 &&
      apart(rival, scene).some((word) => shown.has(word)),
  );
}
