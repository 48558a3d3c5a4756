// Times what a page shows, and keeps the table of results.
import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { median, rounded } from "./measure.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {[selector: string, text: string]} Sight */

export const RUNS = 3;
/** Lets the server finish what one step set off, so that the next is not charged for it. */
const REST_MS = 2000;

/**
 * The time of the first frame that shows something.
 * @param {Page} page
 * @param {Sight} sight
 * @returns {Promise<number>}
 */
export async function seen(page, sight) {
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
export async function delays(act, ...sights) {
  await sleep(REST_MS);
  const times = Promise.all(sights.map(([page, sight]) => seen(page, sight)));
  await sleep(100);
  const start = Date.now();
  await act();
  return (await times).map((time) => time - start);
}

/** @type {Record<string, unknown>[]} */
export const rows = [];

/**
 * @param {string} what
 * @param {number | undefined} aim
 * @param {number[]} times
 * @returns {void}
 */
export function report(what, aim, times) {
  const [first = 0, ms] = [times[0], Math.round(median(times))];
  const load = rounded(loadavg()[0] ?? 0);
  rows.push({ what, first: Math.round(first), median: ms, aim, met: aim && ms <= aim, load });
  console.error(`${what}: ${ms} ms`);
}

/**
 * @template Result
 * @param {(run: number) => Promise<Result>} measure
 * @returns {Promise<Result[]>}
 */
export async function repeated(measure) {
  const results = [];
  for (let run = 0; run < RUNS; run++) results.push(await measure(run));
  return results;
}
