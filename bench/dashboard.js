// node bench/dashboard.js [SCREENS] [FOLDER]: the built dashboard in Chromium, on an invented project
// with a deviation for each screen. A FOLDER keeps that project for the next run.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { findChromium } from "../packages/golden/src/page/chromium.js";
import { BIN, median, rounded, timedCommand } from "./measure.js";
import { writeProject } from "./synthetic.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {[selector: string, text: string]} Sight */

const RUNS = 3;
/** Lets the server finish what one step set off, so that the next is not charged for it. */
const REST_MS = 2000;
const ROUTES = [
  "status",
  "inventory",
  "search?q=item",
  "modes",
  "review",
  "review/DEV-005",
  "screens/ledger5",
  "screens/ledger5/legacy",
  "screens/ledger5/sources/0",
  "flow",
  "tokens",
  "goldens",
  "goldens/ledger5",
];
/** @type {[string, Sight][]} */
const PAGES = [
  ["/", ["main", "await"]],
  ["/inventory", ["main", "Ledger 0"]],
  ["/screens/ledger5", ["[data-control]", "Item 0 of 5"]],
  ["/review", ["button", "DEV-"]],
];

const [screens = "10000", kept] = process.argv.slice(2);
const root = kept ?? mkdtempSync(join(tmpdir(), "bench-"));
if (!kept) process.on("exit", () => rmSync(root, { recursive: true }));
if (!existsSync(join(root, "module0"))) writeProject(root, Number(screens), 12);
timedCommand(root, "run --auto --origin delphi-vcl --target web-spa", { runs: 1 });

const server = spawn(process.execPath, [BIN, "-C", root, "serve", "--port", "0", "--no-open"], {
  stdio: ["ignore", "pipe", "inherit"],
});
process.on("exit", () => server.kill("SIGKILL"));
const [link] = await once(createInterface(server.stdout), "line");
const browser = await chromium.launch({ executablePath: findChromium() });

/** @returns {Promise<Page>} One with a cookie and a cache of its own. */
async function newBrowser() {
  const page = await browser.newPage({ baseURL: new URL(link).origin });
  page.setDefaultTimeout(60_000);
  await page.request.get(link);
  return page;
}

/**
 * The time of the first frame that shows something.
 * @param {Page} page
 * @param {Sight} sight
 * @returns {Promise<number>}
 */
async function seen(page, sight) {
  const time = await page.waitForFunction(
    ([selector, text]) =>
      [...Reflect.get(globalThis, "document").querySelectorAll(selector)].some(({ textContent }) =>
        new RegExp(text).test(textContent ?? ""),
      ) && Date.now(),
    sight,
  );
  return Number(await time.jsonValue());
}

/**
 * Milliseconds from an action until each page shows its result.
 * @param {() => unknown} act
 * @param {[Page, Sight][]} sights
 * @returns {Promise<number[]>}
 */
async function delays(act, ...sights) {
  await sleep(REST_MS);
  const times = Promise.all(sights.map(([page, sight]) => seen(page, sight)));
  await sleep(100);
  const start = Date.now();
  await act();
  return (await times).map((time) => time - start);
}

/** @type {Record<string, unknown>[]} */
const rows = [];

/**
 * @param {string} what
 * @param {number} aim
 * @param {number[]} times
 * @returns {void}
 */
function report(what, aim, times) {
  const [first = 0, ms] = [times[0], Math.round(median(times))];
  const load = rounded(loadavg()[0] ?? 0);
  rows.push({ what, first: Math.round(first), median: ms, aim, met: ms <= aim, load });
}

/**
 * @template Result
 * @param {(run: number) => Promise<Result>} measure
 * @returns {Promise<Result[]>}
 */
async function repeated(measure) {
  const results = [];
  for (let run = 0; run < RUNS; run++) results.push(await measure(run));
  return results;
}

/**
 * @param {Page} page
 * @returns {Promise<void>}
 */
async function timeRoutes(page) {
  const cookies = await page.context().cookies();
  const headers = { cookie: cookies.map(({ name, value }) => `${name}=${value}`).join("; ") };
  const get = (/** @type {string} */ route) => fetch(new URL(`/api/${route}`, link), { headers });
  // The server scans when it starts, and again once it watches every file.
  for (let quiet = 0; quiet < 10; await sleep(300)) {
    const start = performance.now();
    const { activity } = JSON.parse(await (await get("session")).text());
    quiet = activity || performance.now() - start > 50 ? 0 : quiet + 1;
  }
  for (const route of ROUTES) {
    let bytes = 0;
    const times = await repeated(async () => {
      const start = performance.now();
      const response = await get(route);
      if (!response.ok) throw new Error(`${route}: ${await response.text()}`);
      bytes = (await response.arrayBuffer()).byteLength;
      return performance.now() - start;
    });
    report(`GET ${route} (${Math.ceil(bytes / 1000)} kB)`, 100, times);
  }
}

/** @returns {Promise<void>} */
async function timePaints() {
  for (const [path, sight] of PAGES) {
    const times = await repeated(async () => {
      const page = await newBrowser();
      const start = Date.now();
      await page.goto(path, { waitUntil: "commit" });
      const time = (await seen(page, sight)) - start;
      await page.context().close();
      return time;
    });
    report(`first useful paint of ${path}`, 1000, times);
  }
}

/**
 * @param {Page} own
 * @param {Page} other
 * @returns {Promise<void>}
 */
async function timeReview(own, other) {
  /** @type {import("../packages/model/src/index.ts").ReviewQueue} */
  const { deviations } = await (await own.request.get("/api/review")).json();
  const { group } = deviations[deviations.length >> 1] ?? {};
  const members = deviations.filter((deviation) => deviation.group === group);
  const ids = members
    .slice(members.findLastIndex(({ approval }) => approval !== "pending") + 1)
    .map(({ id }) => id);
  /** @type {(at: number) => Sight} */
  const current = (at) => ["[aria-current=true]", `^${ids[at]}`];
  for (const page of [own, other]) {
    await page.goto(`/review?entry=${ids[0]}`);
    await seen(page, current(0));
  }
  const moves = await repeated((run) =>
    delays(() => own.keyboard.press("j"), [own, current(run + 1)]),
  );
  report("J moves on", 100, moves.flat());
  const verdicts = await repeated(async (run) => {
    await seen(own, current(RUNS + run));
    /** @type {Sight} */
    const approved = ["button", `^${ids[RUNS + run]}.*approved$`];
    return delays(() => own.keyboard.press("y"), [own, approved], [other, approved]);
  });
  const [here, there] = [0, 1].map((at) => verdicts.map((times) => times[at] ?? Number.NaN));
  report("Y shows the verdict", 100, here ?? []);
  report("the verdict in another browser", 300, there ?? []);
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
  process.on("exit", () => kept && writeFileSync(file, text));
  const edit = () => writeFileSync(file, text.replace("Item 0 of 5", "Edited"));
  report("an edited source", 300, await delays(edit, [page, ["[data-control]", "Edited"]]));
}

try {
  const [own, other] = [await newBrowser(), await newBrowser()];
  await timeRoutes(own);
  await timePaints();
  await timeReview(own, other);
  await other.close();
  await timeEdit(own);
} finally {
  console.table(rows);
  await browser.close();
  server.kill("SIGKILL");
}
