// node bench/crowded.js [--fields N] [NAME…]: a cold run on one crowded form or program, and on one
// ten times its size. A field is two controls, or a paragraph.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { CROWDED } from "./crowded-screens.js";
import { rounded, timedCommand } from "./measure.js";

/** For the origins that have no adapter to a web application. */
const TARGETS = new Map([
  ["android", "flutter"],
  ["android-relative", "flutter"],
  ["ios", "swiftui"],
  ["curses", "go-cli"],
]);

const { values, positionals } = parseArgs({
  options: { fields: { type: "string", default: "500" } },
  allowPositionals: true,
});
const scratch = mkdtempSync(join(tmpdir(), "bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/**
 * @param {(fields: number) => Record<string, string>} write
 * @param {number} fields
 * @param {string} [target]
 * @returns {{ cpuSeconds: number, megabytes: number, whole: boolean }}
 */
function coldRun(write, fields, target = "web-spa") {
  const root = mkdtempSync(join(scratch, "project-"));
  for (const [file, text] of Object.entries(write(fields))) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  }
  const usage = timedCommand(root, `run --auto --target ${target}`, { runs: 1 });
  const specs = readFileSync(join(root, "_reversa_sdd/migration/target_screens.md"), "utf8");
  rmSync(root, { recursive: true });
  // A reader that gives up early would look fast.
  return { ...usage, whole: new RegExp(`(Item|Rule) ${fields - 1}\\b`).test(specs) };
}

const fields = Number(values.fields);
const rows = Object.entries(CROWDED)
  .filter(([name]) => positionals.length === 0 || positionals.includes(name))
  .map(([name, write]) => {
    const small = coldRun(write, fields, TARGETS.get(name));
    const large = coldRun(write, 10 * fields, TARGETS.get(name));
    const row = {
      [`${fields} fields, CPU s`]: rounded(small.cpuSeconds),
      [`${10 * fields} fields, CPU s`]: rounded(large.cpuSeconds),
      ratio: rounded(large.cpuSeconds / small.cpuSeconds),
      "peak MB": large.megabytes,
      "last field is there": large.whole,
    };
    return [name, row];
  });
console.table(Object.fromEntries(rows));
