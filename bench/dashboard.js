// node bench/dashboard.js [SCREENS] [FOLDER]: the built dashboard in Chromium, on an invented project
// with a deviation for each screen. A FOLDER keeps that project, to look at afterwards.
import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "@playwright/test";
import { findChromium } from "../packages/golden/src/page/chromium.js";
import { Api } from "./api.js";
import { BIN, timedCommand } from "./measure.js";
import { timeReads, timeWrites } from "./routes.js";
import { delays, RUNS, repeated, report, rows, seen } from "./sights.js";
import { writeProject } from "./synthetic.js";

/** @typedef {import("./sights.js").Page} Page */
/** @typedef {import("./sights.js").Sight} Sight */

/** @type {[string, Sight][]} */
const PAGES = [
  ["/", ["main", "Review the deviations"]],
  ["/inventory", ["main", "Ledger 0"]],
  ["/screens/ledger5", ["[data-control]", "Item 0 of 5"]],
  ["/mode", ["main", "How should"]],
  ["/review", ["button", "DEV-"]],
  ["/goldens", ["main", "Ledger 0"]],
  ["/flow", ["main", "Where it leads"]],
  ["/tokens", ["main", "The design system"]],
];
const GROUP = "derived-color";

const [screens = "10000", kept] = process.argv.slice(2);
const root = kept ?? mkdtempSync(join(tmpdir(), "bench-"));
if (!kept) process.on("exit", () => rmSync(root, { recursive: true }));
mkdirSync(root, { recursive: true });
if (readdirSync(root).length > 0 && !existsSync(join(root, "module0/Ledger5Unit.dfm")))
  throw new Error(`${root} holds something other than an earlier run's project.`);
rmSync(join(root, "_reversa_sdd"), { recursive: true, force: true });
writeProject(root, Number(screens), 12);
timedCommand(root, "run --auto --origin delphi-vcl --target web-spa", { runs: 1 });
timedCommand(root, "decide --confirm", { runs: 1 });

const server = spawn(process.execPath, [BIN, "-C", root, "serve", "--port", "0", "--no-open"], {
  stdio: ["ignore", "pipe", "inherit"],
});
process.on("exit", () => server.kill("SIGKILL"));
const [link] = await once(createInterface(server.stdout), "line");
const api = new Api(new URL(link));
const browser = await chromium.launch({ executablePath: findChromium() });

/** @returns {Promise<Page>} One with a cookie and a cache of its own. */
async function newBrowser() {
  const page = await browser.newPage({ baseURL: new URL(link).origin });
  page.setDefaultTimeout(60_000);
  await page.request.get(link);
  return page;
}

/** @returns {Promise<void>} */
async function timePaints() {
  for (const [path, sight] of PAGES) {
    let bytes = 0;
    const times = await repeated(async () => {
      const page = await newBrowser();
      // Chromium is still setting up the new window, which is not the dashboard's time.
      await page.waitForTimeout(1000);
      /** @type {Promise<number>[]} */
      const sizes = [];
      page.on("requestfinished", (request) => {
        if (request.url().includes("/api/"))
          sizes.push(
            request.sizes().then(
              ({ responseBodySize }) => responseBodySize,
              () => 0,
            ),
          );
      });
      const start = Date.now();
      await page.goto(path, { waitUntil: "commit" });
      const time = (await seen(page, sight)) - start;
      await page.waitForTimeout(500);
      bytes = (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0);
      await page.context().close();
      return time;
    });
    report(`first useful paint of ${path} (${Math.ceil(bytes / 1000)} kB of data)`, 1000, times);
  }
}

/**
 * @param {string} what
 * @param {number[][]} times Of each run: in the reviewer's own browser, and in the other.
 * @param {number} aim For the reviewer's own.
 * @returns {void}
 */
function reportBoth(what, times, aim = 300) {
  report(
    what,
    aim,
    times.map(([own = Number.NaN]) => own),
  );
  report(
    "  in another browser",
    300,
    times.map(([, other = Number.NaN]) => other),
  );
}

/**
 * @param {Page} own
 * @param {Page} other
 * @returns {Promise<void>}
 */
async function timeReview(own, other) {
  const { total } = await api.json(`card?group=${GROUP}&limit=0`);
  /** @type {{ rows: { id: string }[] }} */
  const { rows: members } = await api.json(`card?group=${GROUP}&offset=${total >> 1}`);
  const ids = members.map(({ id }) => id);
  /** @type {(at: number) => Sight} */
  const current = (at) => ["[aria-current=true]", `^${ids[at]}`];
  /** @type {(at: number, standing: string) => Sight} */
  const standing = (at, word) => ["button", `^${ids[at]}.*${word}$`];
  /** @type {(key: string, sight: Sight) => Promise<number[]>} */
  const press = (key, sight) => delays(() => own.keyboard.press(key), [own, sight], [other, sight]);
  /** @type {(query: string, sight: Sight) => Promise<unknown>} */
  const open = (query, sight) =>
    Promise.all(
      [own, other].map((page) => page.goto(`/review?${query}`).then(() => seen(page, sight))),
    );
  /** @type {(key: string, words: string, sight: Sight) => Promise<number[]>} */
  const answer = async (key, words, sight) => {
    await own.getByRole("dialog").waitFor({ state: "hidden" });
    await own.keyboard.press(key);
    await own.getByRole("dialog").getByRole("textbox").fill(words);
    return press("Enter", sight);
  };

  await open(`entry=${ids[0]}`, current(0));
  const moves = await repeated((run) =>
    delays(() => own.keyboard.press("j"), [own, current(run + 1)]),
  );
  report("J moves on", 100, moves.flat());
  /** @type {number[][]} */
  const undos = [];
  const approvals = await repeated(async () => {
    await seen(own, current(RUNS));
    const times = await press("y", standing(RUNS, "approved"));
    undos.push(await press("u", standing(RUNS, "pending")));
    return times;
  });
  reportBoth("Y approves", approvals, 100);
  reportBoth("U undoes", undos, 100);

  await open(`entry=${ids[0]}`, current(0));
  const comments = await repeated(() => {
    const words = `Said at ${Date.now()}`;
    return answer("c", words, ["li", words]);
  });
  reportBoth("a comment", comments);
  reportBoth("a rejection", [await answer("n", "No", standing(0, "rejected"))]);
  await api.timeReadsDuring("the specs after a rejection");
  await press("u", standing(0, "pending"));
  await api.settled();

  await open(`group=${GROUP}`, ["button", "DEV-.*pending$"]);
  /** @type {Sight} */
  const settled = ["main", `^Review${total} of`];
  reportBoth(`Y approves a group of ${total}`, [await press("y", settled)], 100);
  reportBoth("U undoes it", [await press("u", ["main", "^Review0 of"])]);
}

/**
 * @param {Page} page
 * @returns {Promise<void>}
 */
async function timeEdit(page) {
  const file = join(root, "module0/Ledger5Unit.dfm");
  const text = readFileSync(file, "utf8");
  await page.goto("/screens/ledger5");
  await seen(page, ["[data-control]", "Item 0 of 5"]);
  /** @type {(run: number) => Promise<number[]>} */
  const edit = (run) =>
    delays(
      () => writeFileSync(file, text.replace("Item 0 of 5", `Edit ${run}`)),
      [page, ["[data-control]", `Edit ${run}`]],
    );
  const times = await repeated(async (run) => {
    await api.settled();
    return edit(run);
  });
  report("an edited source", 300, times.flat());
  await api.timeReadsDuring("the full reading after an edit");
  await edit(RUNS);
  report("an edit during that reading", 300, await edit(RUNS + 1));
  writeFileSync(file, text);
  await seen(page, ["[data-control]", "Item 0 of 5"]);
  await api.settled();
}

try {
  const [own, other] = [await newBrowser(), await newBrowser()];
  await timeReads(api);
  await timePaints();
  await timeReview(own, other);
  await other.close();
  await timeEdit(own);
  await own.close();
  await timeWrites(api, root);
} finally {
  console.table(rows);
  await browser.close();
  server.kill("SIGKILL");
}
