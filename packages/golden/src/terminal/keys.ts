// Works out, from the transitions, the keys that reach each screen.
import type { Transition } from "@screens/model";
import type { Prompt, Scene, Words } from "./scene.ts";

/** What the Linux console sends. */
const NAMED_KEYS: ReadonlyMap<string, string> = new Map([
  ...Object.entries({
    ENTER: "\r",
    KEY_ENTER: "\r",
    TAB: "\t",
    ESC: "\x1b",
    SPACE: " ",
    KEY_BACKSPACE: "\x7f",
    KEY_UP: "\x1b[A",
    KEY_DOWN: "\x1b[B",
    KEY_RIGHT: "\x1b[C",
    KEY_LEFT: "\x1b[D",
    KEY_HOME: "\x1b[1~",
    KEY_IC: "\x1b[2~",
    KEY_DC: "\x1b[3~",
    KEY_END: "\x1b[4~",
    KEY_PPAGE: "\x1b[5~",
    KEY_NPAGE: "\x1b[6~",
    KEY_BTAB: "\x1b\t",
  }),
  ..."[A [B [C [D [E 17~ 18~ 19~ 20~ 21~ 23~ 24~"
    .split(" ")
    .map((code, at): [string, string] => [`KEY_F${at + 1}`, `\x1b[${code}`]),
]);

export interface Keystroke {
  /** Text, with each named key in angle brackets: `12<ENTER>`. */
  keys: string;
  secret: boolean;
  /** What must be on show before it is typed: a screen, or a later prompt's words. */
  after: Scene | Words;
}

export interface KeyRoute {
  scene: Scene;
  /** The screen before it. */
  from: Scene | undefined;
  strokes: Keystroke[];
}

export interface KeyHints {
  /** By the name that a prompt captures. */
  answers: ReadonlyMap<string, string>;
  /** By screen: all the keys from the program's start. */
  keys: ReadonlyMap<string, readonly string[]>;
}

export function bytesOfKeys(keys: string): string {
  return keys.replace(/<(\w+)>/g, (whole, name: string) => NAMED_KEYS.get(name) ?? whole);
}

export function describeRoute({ strokes }: KeyRoute): string {
  const typed = strokes.map(({ keys, secret }) =>
    secret ? keys.replace(/^.*?(?=<ENTER>$|$)/s, "****") : keys,
  );
  return typed.join(" ") || "no keys";
}

/** For a prompt that does not decide where the program goes. A password is never guessed. */
function fillerFor({ waitsFor, input, valid, constraints }: Prompt): string | undefined {
  if (valid?.[0] !== undefined || input === "password") return valid?.[0];
  return waitsFor === "key" || (input !== "number" && constraints?.maxLength === 1) ? "ENTER" : "1";
}

/** The keys that take a transition, or the prompt that only a person can answer. */
function strokesFor(scene: Scene, { answer }: Transition, hints: KeyHints): Keystroke[] | Prompt {
  const strokes: Keystroke[] = [];
  for (const [at, { prompt, words }] of scene.waits.entries()) {
    if (answer && at > answer.prompt) break;
    if (prompt.waitsFor === "time") continue;
    const given = hints.answers.get(prompt.captures ?? "");
    const deciding = at === answer?.prompt ? answer.values[0] : undefined;
    const secret = prompt.input === "password";
    const value = (secret ? (given ?? deciding) : (deciding ?? given)) ?? fillerFor(prompt);
    if (value === undefined) return prompt;
    const name = value.replace(/^(?:KEY_)?F\(?(\d+)\)?$/, "KEY_F$1");
    const typed = prompt.waitsFor === "line" ? `${value}<ENTER>` : value;
    const keys = NAMED_KEYS.has(name) ? `<${name}>` : typed;
    strokes.push({ keys, secret, after: at === 0 ? scene : words });
  }
  return strokes;
}

/** For each screen, the shortest route from `entry`, or why there is none. */
export function planKeys(
  scenes: readonly Scene[],
  entry: Scene,
  hints: KeyHints,
): Map<Scene, KeyRoute | string> {
  const byKey = new Map(scenes.map((scene) => [scene.key, scene]));
  const routes = new Map<Scene, KeyRoute>([
    [entry, { scene: entry, from: undefined, strokes: [] }],
  ]);
  for (const scene of scenes) {
    const strokes = hints.keys
      .get(scene.name)
      ?.map((keys) => ({ keys, secret: false, after: new Set<string>() }));
    if (strokes) routes.set(scene, { scene, from: undefined, strokes });
  }
  let unanswered: string | undefined;
  // A Map is iterated as it grows, which makes this a breadth-first search.
  for (const { scene: from, strokes } of routes.values()) {
    const surestFirst = from.transitions.toSorted(
      (left, right) => Number(!left.answer) - Number(!right.answer),
    );
    for (const transition of surestFirst) {
      const scene = byKey.get(transition.to ?? "");
      if (!scene || routes.has(scene)) continue;
      const more = strokesFor(from, transition, hints);
      if (Array.isArray(more)) routes.set(scene, { scene, from, strokes: [...strokes, ...more] });
      else unanswered ??= more.captures;
    }
  }
  const advice = unanswered
    ? `Give ${unanswered} under capture.answers in config.yaml, or the screen's keys under capture.keys.`
    : "Give them under capture.keys in config.yaml.";
  return new Map(
    scenes.map((scene) => [scene, routes.get(scene) ?? `No keys are known to reach it. ${advice}`]),
  );
}
