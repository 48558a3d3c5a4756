import { spawnSync } from "node:child_process";
import { join } from "node:path";

export const BIN = join(import.meta.dirname, "../dist/reversa-screens.js");
/** Has Node print its memory and processor time as it exits. */
const REPORT_USAGE =
  'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';

/**
 * @param {number[]} values
 * @returns {number}
 */
export function median(values) {
  return values.toSorted((left, right) => left - right)[values.length >> 1] ?? Number.NaN;
}

/**
 * The median time of a program, in seconds, and what it printed last.
 * @param {string[]} command
 * @param {{ runs?: number, before?: () => void, exit?: number }} [options]
 * @returns {{ seconds: number, stdout: string, stderr: string }}
 */
export function timed([program = "", ...args], { runs = 3, before, exit = 0 } = {}) {
  let [stdout, stderr] = ["", ""];
  const times = Array.from({ length: runs }, () => {
    before?.();
    const start = performance.now();
    const done = spawnSync(program, args, { encoding: "utf8", maxBuffer: 2 ** 30 });
    if (done.status !== exit)
      throw new Error(`${program} ${args.join(" ")} failed: ${done.error ?? done.stderr}`);
    ({ stdout, stderr } = done);
    return (performance.now() - start) / 1000;
  });
  return { seconds: median(times), stdout, stderr };
}

/**
 * @param {string} root
 * @param {string} words
 * @param {{ runs?: number, before?: () => void, exit?: number }} [options]
 * @returns {{ seconds: number, stdout: string, megabytes: number, cpuSeconds: number }}
 */
export function timedCommand(root, words, options) {
  const command = [
    process.execPath,
    "--import",
    REPORT_USAGE,
    BIN,
    "-C",
    root,
    ...words.split(" "),
  ];
  const { seconds, stdout, stderr } = timed(command, options);
  const usage = JSON.parse(stderr.slice(stderr.lastIndexOf("{")));
  const cpuSeconds = (usage.userCPUTime + usage.systemCPUTime) / 1e6;
  return { seconds, stdout, megabytes: Math.round(usage.maxRSS / 1024), cpuSeconds };
}

/**
 * @param {number} value
 * @returns {number}
 */
export function rounded(value) {
  return Number(value.toPrecision(3));
}
