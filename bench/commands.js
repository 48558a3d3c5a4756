// node bench/commands.js [SCREENS…]: each command once, in a migration's order, on invented projects.
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { rounded, timedCommand } from "./measure.js";
import { writeProject } from "./synthetic.js";

const PICTURE = join(import.meta.dirname, "../docs/images/screen.png");
const PICTURES = 20;
const UI_INVENTORY = "| Screen |\n|---|\n| General accounts |\n| Payroll |\n";

const scratch = mkdtempSync(join(tmpdir(), "bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));
process.chdir(scratch);
for (let form = 0; form < PICTURES; form++) cpSync(PICTURE, `pictures/ledger${form}.png`);

/**
 * @param {string} root
 * @returns {void}
 */
function writeUiInventory(root) {
  mkdirSync(join(root, "_reversa_sdd/ui"));
  writeFileSync(join(root, "_reversa_sdd/ui/inventory.md"), UI_INVENTORY);
}

/** @type {[words: string, options?: { exit?: number, prepare?: (root: string) => void }][]} */
const STEPS = [
  ["scan"],
  ["capture --import pictures"],
  [
    "decide --mode hybrid --literal ledger1,ledger2 --modernized * --accept-approximate --target web-spa --by lead",
  ],
  ["generate"],
  ["run"],
  ["status"],
  ["check", { exit: 1 }],
  ["review list"],
  ["review approve DEV-005 --by lead"],
  ["review comment DEV-005 --reason Seen --by lead"],
  ["review undo DEV-005 --by lead"],
  ["review reject DEV-006 --reason No --by lead"],
  ["review approve --group derived-color --by lead"],
  ["correct ledger3 Save Store --by lead"],
  ["verify --actual pictures --only ledger1,ledger2"],
  ["report --out report.html"],
  ["link Payroll ledger1", { prepare: writeUiInventory }],
  ["acknowledge --reason Known --by lead"],
];

const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [100, 1000, 10_000];
const columns = sizes.map((screens) => {
  const root = join(scratch, String(screens));
  writeProject(root, screens, 12);
  return STEPS.map(([words, { exit = 0, prepare } = {}]) => {
    prepare?.(root);
    const { seconds, megabytes } = timedCommand(root, words, { runs: 1, exit });
    return [`${screens} screens`, `${rounded(seconds)} s, ${megabytes} MB`];
  });
});
console.table(
  Object.fromEntries(
    STEPS.map(([words], step) => [
      words.split(" ", words.startsWith("review") ? 3 : 1).join(" "),
      Object.fromEntries(columns.map((column) => column[step] ?? [])),
    ]),
  ),
);
