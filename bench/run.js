// npm run bench [-- FOLDER…]: whole runs beside cloc, on copies of the folders. With none, it makes
// its own input, and also measures how time grows with size.
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { BIN, rounded, timed, timedCommand } from "./measure.js";
import { writeProject } from "./synthetic.js";

/** @type {{ origin: string, target: string }[]} */
const PAIRS = JSON.parse(
  readFileSync(new URL("../references/pairs.json", import.meta.url), "utf8"),
);
const scratch = mkdtempSync(join(tmpdir(), "bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/**
 * @param {string} root
 * @param {number} runs
 * @returns {{ screens: number, cloc: number, cold: number, rerun: number, megabytes: number }}
 */
function measure(root, runs) {
  const cloc = timed(["cloc", "--quiet", root], { runs }).seconds;
  const { origin, screens } = JSON.parse(timedCommand(root, "scan --json", { runs: 1 }).stdout);
  const run = `run --auto --origin ${origin} --target ${PAIRS.find((pair) => pair.origin === origin)?.target}`;
  const before = () => rmSync(join(root, "_reversa_sdd"), { recursive: true });
  const { seconds: cold, megabytes } = timedCommand(root, run, { runs, before });
  return {
    screens,
    cloc: rounded(cloc),
    cold: rounded(cold),
    rerun: rounded(timedCommand(root, run, { runs }).seconds),
    megabytes,
  };
}

/**
 * @param {number} forms
 * @param {number} fields
 * @returns {[string, string]}
 */
function invented(forms, fields) {
  const root = join(scratch, `${forms}x${fields}`);
  writeProject(root, forms, fields);
  return [`${forms} forms of ${fields} fields`, root];
}

const folders = process.argv.slice(2);
const inputs =
  folders.length > 0
    ? folders.map((folder, index) => {
        const root = join(scratch, String(index));
        cpSync(folder, root, {
          recursive: true,
          filter: (path) => basename(path) !== "_reversa_sdd",
        });
        return [basename(folder), root];
      })
    : [invented(1000, 12), invented(10_000, 12), invented(1, 1000), invented(1, 10_000)];

const rows = inputs.map(([input, root = ""]) => {
  const row = measure(root, folders.length > 0 ? 3 : 1);
  return {
    input,
    ...row,
    "cold / cloc": rounded(row.cold / row.cloc),
    "rerun / cloc": rounded(row.rerun / row.cloc),
  };
});
console.table(rows);
for (const ratio of /** @type {const} */ (["cold / cloc", "rerun / cloc"])) {
  const mean = rows.reduce((product, row) => product * row[ratio], 1) ** (1 / rows.length);
  console.log(`${ratio}, geometric mean: ${rounded(mean)}`);
}
const [help, bare] = [
  [BIN, "--help"],
  ["-e", "0"],
].map((args) => timed([process.execPath, ...args], { runs: 11 }).seconds);
console.log(`--help / bare Node start: ${rounded((help ?? 0) / (bare ?? 1))}`);
