// One run of a program under a pty, in a scratch copy of its folder.
import { randomUUID } from "node:crypto";
import { constants, cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { IPty } from "@lydell/node-pty";
import type { Rules } from "@screens/model";
import { CaptureFailure, MissingTool } from "../failure.ts";
import { shellQuoted } from "../shell.ts";

const MOST_BYTES = 2 * 1024 * 1024;
const POLL_MS = 15;
const INHERITED = /^(PATH|HOME|USER|LOGNAME|TMPDIR|JAVA_HOME|TERMINFO.*|(DY)?LD_.*|COB_.*)$/;
const FAKETIME_LIBRARIES = ["x86_64-linux-gnu", "aarch64-linux-gnu", "../lib64", "."].map(
  (folder) => `/usr/lib/${folder}/faketime/libfaketime.so.1`,
);
// A pty that closes drops what was not read yet. So a shell outlives the program, and marks its end
// in the same stream.
const WRAPPER = `stty -echo; /bin/sh -c "$1"; printf '%s%s;' "$2" "$?"; exec sleep 3600`;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export interface Program {
  /** As the person typed it. */
  command: string;
  folder: string;
  /** Absolute paths that the scratch copy does without. */
  leaveOut: readonly string[];
  rules: Rules;
  /** The longest wait for one screen. */
  seconds: number;
}

function environment({ injectClock, seedRandom }: Rules): Record<string, string | undefined> {
  const clock = new Date(injectClock);
  const moment = clock.toISOString().slice(0, 19).replace("T", " ");
  const faketime = FAKETIME_LIBRARIES.find((path) => existsSync(path));
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => INHERITED.test(name))),
    LANG: "C.UTF-8",
    TZ: "UTC",
    NCURSES_NO_UTF8_ACS: "1",
    // Without the fraction and the zone, GnuCOBOL's hundredths keep running.
    COB_CURRENT_DATE: `${moment.replaceAll("-", "/")}.000000000+0000`,
    SOURCE_DATE_EPOCH: String(Math.floor(clock.getTime() / 1000)),
    RANDOM_SEED: String(seedRandom),
    ...(faketime && { LD_PRELOAD: faketime, FAKETIME: moment, DONT_FAKE_MONOTONIC: "1" }),
  };
}

async function ptyModule(): Promise<typeof import("@lydell/node-pty")> {
  if (process.platform === "win32")
    throw new MissingTool("--run needs a POSIX terminal. Run it under WSL.");
  try {
    return await import("@lydell/node-pty");
  } catch {
    throw new MissingTool(
      "--run needs the pty module, which is not installed. Run `npm install @lydell/node-pty` where reversa-screens is installed.",
    );
  }
}

export class Session {
  /** All that the program wrote, one character for each byte. */
  output = "";
  exitCode: number | undefined;
  #activeAt = Date.now();

  constructor(
    readonly pty: IPty,
    endMark: string,
    readonly seconds: number,
  ) {
    const end = new RegExp(`${endMark}(\\d+);`);
    pty.onData((data) => {
      if (this.exitCode !== undefined || this.output.length > MOST_BYTES) return;
      this.output += data;
      this.#activeAt = Date.now();
      const tail = this.output.slice(-data.length - endMark.length - 4);
      const ended = end.exec(tail);
      if (!ended) return;
      this.output = this.output.slice(0, ended.index - tail.length);
      this.exitCode = Number(ended[1]);
    });
    pty.onExit(({ exitCode, signal }) => {
      this.exitCode ??= signal ? 128 + signal : exitCode;
    });
  }

  type(keys: string): void {
    this.#activeAt = Date.now();
    this.pty.write(keys);
  }

  /** Waits for the program to end, or for `enough` to accept the length of its silence. */
  async settle(enough: (silentMs: number) => boolean): Promise<void> {
    const deadline = Date.now() + this.seconds * 1000;
    for (;;) {
      await sleep(POLL_MS);
      // Timers run before reads, so output that is waiting gets its turn first.
      await new Promise((resolve) => setImmediate(resolve));
      if (this.output.length > MOST_BYTES)
        throw new CaptureFailure("The program wrote more than 2 MB, and was stopped.");
      if (this.exitCode !== undefined || enough(Date.now() - this.#activeAt)) return;
      if (Date.now() > deadline) {
        throw new CaptureFailure(
          `The program showed no finished screen within ${this.seconds} s, and was stopped. If it is only slow, raise capture.seconds in config.yaml.`,
        );
      }
    }
  }
}

/** However `work` ends, the program's whole process group is killed and its copy is deleted. */
export async function withSession<Result>(
  { command, folder, leaveOut, rules, seconds }: Program,
  size: { columns: number; rows: number },
  work: (session: Session) => Promise<Result>,
): Promise<Result> {
  const { spawn } = await ptyModule();
  const scratch = mkdtempSync(join(tmpdir(), "reversa-screens-run-"));
  let pty: IPty | undefined;
  const cleanUp = (): void => {
    for (const signal of SIGNALS) process.off(signal, interrupt);
    try {
      if (pty) process.kill(-pty.pid, "SIGKILL");
    } catch {
      pty?.kill("SIGKILL");
    }
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  };
  const interrupt = (signal: NodeJS.Signals): void => {
    cleanUp();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    const cwd = join(scratch, basename(folder));
    copyFolder(folder, cwd, leaveOut);
    const endMark = randomUUID();
    // The copy has no neighbours, so a word that starts with `../` means the original's.
    const anchored = command.replace(/(?<=^|\s)(?=\.\.\/)/g, () => `${shellQuoted(folder)}/`);
    pty = spawn("/bin/sh", ["-c", WRAPPER, "sh", anchored, endMark], {
      name: "linux",
      cols: size.columns,
      rows: size.rows,
      cwd,
      env: environment(rules),
      encoding: "latin1",
    });
    return await work(new Session(pty, endMark, seconds));
  } finally {
    cleanUp();
  }
}

function copyFolder(from: string, to: string, leaveOut: readonly string[]): void {
  try {
    cpSync(from, to, {
      recursive: true,
      verbatimSymlinks: true,
      preserveTimestamps: true,
      mode: constants.COPYFILE_FICLONE,
      filter: (path) => !leaveOut.includes(path),
    });
  } catch (error) {
    throw new CaptureFailure(`The scratch copy cannot be made: ${error}`);
  }
}
