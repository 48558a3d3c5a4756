// node bench/pictures.js PEERS: 200 pairs of Chromium screenshots, half of them changed, beside odiff's
// server and reg-cli. PEERS is a folder in which `npm install odiff-bin reg-cli` was run.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { chromium } from "@playwright/test";
import { buildSync } from "esbuild";
import pixelmatch from "pixelmatch";
import sharp from "sharp";
import { findChromium } from "../packages/golden/src/page/chromium.js";
import { rounded, timed } from "./measure.js";

const PAIRS = 200;
const peers = resolve(process.argv[2] ?? ".", "node_modules");
const scratch = mkdtempSync(join(tmpdir(), "bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));
const [golden, actual, reencoded, masks] = ["golden", "actual", "reencoded", "masks"].map((name) =>
  join(scratch, name),
);
if (!golden || !actual || !reencoded || !masks) throw new Error("no scratch folders");
for (const folder of [golden, actual, reencoded, masks]) mkdirSync(folder);

/**
 * @param {number} page
 * @param {boolean} changed One cell differs, at a place that moves from page to page.
 * @returns {string}
 */
function ledger(page, changed) {
  const cell = (/** @type {number} */ at) =>
    `<td>${((page + 1) * 7919 * (at + 1)) % 100_000}${changed && at === (page * 13) % 160 ? "x" : ""}`;
  const rows = Array.from(
    { length: 20 },
    (_, row) => `<tr>${Array.from({ length: 8 }, (_, column) => cell(row * 8 + column)).join("")}`,
  );
  return `<style>table{width:100%;table-layout:fixed}td{border:1px solid #ccd;padding:5px}</style><h1 style="background:hsl(${page * 9} 60% 80%)">Ledger ${page}</h1><table>${rows.join("")}</table>`;
}

const browser = await chromium.launch({ executablePath: findChromium() });
const tab = await browser.newPage({ viewport: { width: 1280, height: 720 } });
let expected = 0;
for (let page = 0; page < PAIRS; page++) {
  const shots = [];
  for (const changed of [false, page % 2 === 1]) {
    await tab.setContent(ledger(page, changed));
    shots.push(await tab.screenshot());
  }
  const [before = Buffer.alloc(0), after = before] = shots;
  writeFileSync(join(golden, `${page}.png`), before);
  writeFileSync(join(actual, `${page}.png`), after);
  await sharp(after)
    .png({ compressionLevel: 9 })
    .toFile(join(reencoded, `${page}.png`));
  const pixels = (/** @type {Buffer} */ shot) => sharp(shot).ensureAlpha().raw().toBuffer();
  expected += pixelmatch(await pixels(before), await pixels(after), undefined, 1280, 720);
}
await browser.close();

// Each contender is a whole process with two workers, and writes a mask for each changed pair.
const WORKERS = `const [golden, actual, masks] = process.argv.slice(2); let next = 0, total = 0;
await Promise.all([0, 1].map(async () => { const compare = start();
  while (next < ${PAIRS}) { const name = "/" + next++ + ".png"; const count = await compare(golden + name, actual + name, masks + name); total += count; } }));
console.log(total); process.exit();`;
const ours = join(import.meta.dirname, "../node_modules/.cache/bench-pictures.mjs");
const OURS = `import { readFileSync, writeFileSync } from "node:fs"; import { comparePictures } from "@screens/golden";
const start = () => async (a, b, out) => { const { mask, changedPixels } = await comparePictures(readFileSync(a), readFileSync(b)); if (mask) writeFileSync(out, mask); return changedPixels; };`;
const banner = {
  js: 'import{createRequire}from"node:module";const require=createRequire(import.meta.url);',
};
buildSync({
  stdin: { contents: OURS + WORKERS, resolveDir: import.meta.dirname },
  bundle: true,
  platform: "node",
  format: "esm",
  external: ["sharp", "playwright-core", "@lydell/node-pty"],
  banner,
  outfile: ours,
});
const odiff = join(scratch, "odiff.mjs");
writeFileSync(
  odiff,
  `import odiff from ${JSON.stringify(join(peers, "odiff-bin/odiff.js"))};
const start = () => { const server = new odiff.ODiffServer(); return async (a, b, out) => (await server.compare(a, b, out, { outputDiffMask: true })).diffCount ?? 0; };${WORKERS}`,
);
const regCli = join(
  peers,
  "reg-cli",
  JSON.parse(readFileSync(join(peers, "reg-cli/package.json"), "utf8")).bin["reg-cli"],
);

console.table(
  Object.entries({ "as Chromium wrote them": actual, "one side re-encoded": reencoded }).map(
    ([set, folder]) => {
      const own = timed([process.execPath, ours, golden, folder, masks]);
      const server = timed([process.execPath, odiff, golden, folder, masks]).seconds;
      const reg = timed(
        [
          process.execPath,
          regCli,
          folder,
          golden,
          masks,
          "--ignoreChange",
          "--json",
          join(scratch, "reg.json"),
        ],
        { runs: 1 },
      ).seconds;
      return {
        set,
        ours: rounded(own.seconds),
        odiff: rounded(server),
        "reg-cli": rounded(reg),
        "odiff / ours": rounded(server / own.seconds),
        pixels: Number(own.stdout),
        pixelmatch: expected,
      };
    },
  ),
);
