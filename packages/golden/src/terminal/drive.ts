// Types a route's keys into a program, looking before each one, and takes the screen at its end.
import {
  CLEAR_SCREEN,
  cursorTo,
  type Grid,
  linesOf,
  PLAIN_PEN,
  renditionOf,
  Terminal,
  withoutEscapes,
} from "@screens/terminal";
import { CaptureFailure } from "../failure.ts";
import { bytesOfKeys, type KeyRoute } from "./keys.ts";
import { isShown, mostlyShown, type Scene, shareShown, type Words, wordsIn } from "./scene.ts";
import { type Program, type Session, withSession } from "./session.ts";

/** The silence that ends a wait: when every word is there, when most are, and when they are not. */
const SILENCE_MS = { whole: 100, most: 700, none: 3000 };

export interface TerminalShot {
  bytes: Buffer;
  /** The output is the screen that was asked for. */
  arrived: boolean;
}

function decoded(output: string): string {
  return Buffer.from(output, "latin1").toString();
}

function lastWords(output: string): string {
  const text = withoutEscapes(decoded(output.slice(-2000))).replace(/\s+/g, " ");
  return text.trim() ? ` It last wrote: "${text.trim().slice(-120)}"` : "";
}

/** Curses sends only what changed, so a screen's own bytes are those that paint its cells afresh. */
function repaint(grid: Grid): string {
  let pen = "";
  const rows = grid.map((cells, row) => {
    const painted = cells.map((cell) => {
      const before = pen;
      pen = renditionOf(cell.pen);
      return pen === before ? cell.text : PLAIN_PEN + pen + cell.text;
    });
    return cursorTo(row, 0) + painted.join("");
  });
  return CLEAR_SCREEN + rows.join("") + PLAIN_PEN;
}

/** Watches what a program has shown since the last key. */
class View {
  #from = 0;
  #seen: { length: number; words: Words } | undefined;

  constructor(
    readonly session: Session,
    readonly scenes: readonly Scene[],
    readonly size: Scene["body"],
  ) {}

  get latest(): string {
    return this.session.output.slice(this.#from);
  }

  type(keys: string): void {
    this.#from = this.session.output.length;
    this.#seen = undefined;
    this.session.type(bytesOfKeys(keys));
  }

  grid(): Grid {
    const { columns, rows } = this.size;
    return new Terminal({ raw: true, columns, rows }).write(decoded(this.session.output)).grid;
  }

  words(parity = this.size.parity): Words {
    const { length } = this.session.output;
    if (this.#seen?.length !== length) {
      const painted = parity === "cells" ? linesOf(this.grid()).join("\n") : "";
      this.#seen = { length, words: wordsIn(painted || decoded(this.latest)) };
    }
    return this.#seen.words;
  }

  /** Waits for a screen or a prompt, and says whether it came. */
  async reaches(wanted: Scene | Words): Promise<boolean> {
    const scene = "body" in wanted ? wanted : undefined;
    const words = "body" in wanted ? wanted.words : wanted;
    const shown = (): Words => this.words(scene?.body.parity);
    const isThere = (): boolean =>
      scene
        ? this.latest !== "" && isShown(scene, shown(), this.scenes)
        : mostlyShown(words, shown());
    await this.session.settle((silence) => {
      if (silence < SILENCE_MS.whole || this.session.output === "") return false;
      if (!isThere()) return silence >= SILENCE_MS.none + longestPause(this.scenes);
      const isWhole = words.size > 0 && shareShown(words, shown()) === 1;
      return isWhole || silence >= SILENCE_MS.most;
    });
    const { exitCode, output } = this.session;
    if (exitCode) {
      const how = exitCode > 128 ? `signal ${exitCode - 128}` : `exit code ${exitCode}`;
      throw new CaptureFailure(`The program ended with ${how}.${lastWords(output)}`);
    }
    return isThere();
  }
}

function longestPause(scenes: readonly Scene[]): number {
  const waits = scenes.flatMap((scene) => scene.waits);
  return waits.reduce((most, { prompt }) => Math.max(most, prompt.durationMs ?? 0), 0);
}

/** Leaves out what the screen before it wrote after the last key. */
function ownOutput({ scene, from }: KeyRoute, output: string): string {
  const last = from?.body.steps.at(-1);
  const [first] = scene.body.steps;
  if (!last || (last.kind === "prompt" && last.waitsFor !== "time") || first?.kind !== "output")
    return output;
  const opening = Buffer.from(first.bytes.split("{{")[0] ?? "").toString("latin1");
  return output.slice(Math.max(0, output.indexOf(opening)));
}

export function notArrived(name: string, output: string): CaptureFailure {
  return new CaptureFailure(
    `The program did not show ${name}.${lastWords(output)} Check capture.answers and capture.keys in config.yaml.`,
  );
}

/** No key is typed into a screen other than the one that it is meant for. */
export function shootTerminal(
  program: Program,
  route: KeyRoute,
  scenes: readonly Scene[],
): Promise<TerminalShot> {
  const { scene, strokes } = route;
  return withSession(program, scene.body, async (session) => {
    const view = new View(session, scenes, scene.body);
    for (const { keys, after } of strokes) {
      if (!(await view.reaches(after)) || session.exitCode !== undefined)
        throw notArrived("body" in after ? after.name : "the next prompt", session.output);
      view.type(keys);
    }
    const arrived = await view.reaches(scene);
    if (!arrived && view.latest === "") throw notArrived(scene.name, session.output);
    // The pty puts a carriage return before each line feed.
    const bytes =
      scene.body.parity === "cells"
        ? Buffer.from(repaint(view.grid()))
        : Buffer.from(ownOutput(route, view.latest.replaceAll("\r\n", "\n")), "latin1");
    return { bytes, arrived };
  });
}

/** The screen that a command starts on. Where a project holds several programs, it is run to see. */
export async function entryOf(program: Program, scenes: readonly Scene[]): Promise<Scene> {
  const reached = new Set(
    scenes.flatMap(({ key, transitions }) => transitions.map(({ to }) => to !== key && to)),
  );
  const starts = scenes.filter(({ entry, key }) => entry || !reached.has(key));
  const [first = scenes[0], second] = starts;
  if (!first) throw new CaptureFailure("There is no terminal screen.");
  if (!second) return first;
  return withSession(program, first.body, async (session) => {
    await session.settle((silence) => session.output !== "" && silence >= SILENCE_MS.most);
    const shown = new View(session, scenes, first.body).words("cells");
    const fitting = starts.filter((scene) => isShown(scene, shown, scenes));
    return fitting.sort((left, right) => right.words.size - left.words.size)[0] ?? first;
  });
}
