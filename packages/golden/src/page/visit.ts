import { setTimeout as sleep } from "node:timers/promises";
import type { Rules } from "@screens/model";
import type { Browser, Page } from "playwright-core";
import * as z from "zod";
import { CaptureFailure } from "../failure.ts";
import { firstLine } from "./browser.ts";
import type { Accessible } from "./contract.ts";
import { Fence, isSamePage, leadsAway } from "./fence.ts";
import { READ_PAGE, seedScript } from "./scripts.ts";

const VIEWPORT = { width: 1280, height: 720 };
const QUIET_MS = 100;
/** A page that never stops changing is taken after this many looks, and sampled. */
const MOST_LOOKS = 20;
/** Starting a page and photographing it are not the page's own time. */
const GRACE_SECONDS = 10;

const Read = z.object({ css: z.string(), text: z.string(), missingFonts: z.array(z.string()) });

export interface Site {
  base: URL;
  /** The path of a Playwright storage state. */
  login: string | undefined;
  rules: Rules;
  seconds: number;
}

export interface PageShot extends z.infer<typeof Read> {
  png: Buffer;
  html: string;
  /** The accessibility tree, in reading order. */
  tree: Accessible[];
  blocked: string[];
}

async function accessibilityTree(page: Page): Promise<Accessible[]> {
  const devtools = await page.context().newCDPSession(page);
  const { nodes } = await devtools.send("Accessibility.getFullAXTree");
  const byId = new Map(nodes.map((node) => [node.nodeId, node]));
  const tree: Accessible[] = [];
  const waiting = nodes.slice(0, 1);
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (!node.ignored)
      tree.push({ role: String(node.role?.value), name: String(node.name?.value ?? "") });
    for (const id of node.childIds?.toReversed() ?? []) {
      const child = byId.get(id);
      if (child) waiting.push(child);
    }
  }
  return tree;
}

async function shoot(page: Page, address: URL, { rules }: Site): Promise<PageShot> {
  const fence = new Fence(page, address);
  await fence.raise();
  await page.clock.setFixedTime(new Date(rules.injectClock));
  await page.addInitScript(seedScript(rules.seedRandom));
  await page.goto(address.href).catch((error: unknown) => {
    fence.problem ??= firstLine(error);
  });
  let html = "";
  for (let looks = 0; !fence.problem && looks < MOST_LOOKS; looks += fence.pending > 0 ? 0.2 : 1) {
    const before = html;
    html = await page.content();
    if (html === before && fence.pending === 0) break;
    await sleep(QUIET_MS);
  }
  const now = new URL(page.url());
  const problem = fence.problem ?? (isSamePage(now, address) ? undefined : leadsAway(now));
  if (problem) throw new Error(problem);
  return {
    ...Read.parse(await page.evaluate(READ_PAGE)),
    png: await page.screenshot({ fullPage: true, animations: "disabled" }),
    html,
    tree: await accessibilityTree(page),
    blocked: [...fence.blocked],
  };
}

/** Each visit starts from the saved login alone, so that no page depends on the one before it. */
export async function shootPage(browser: Browser, site: Site, path: string): Promise<PageShot> {
  const folder = new URL(site.base.pathname.replace(/\/?$/, "/"), site.base);
  const address = new URL(`./${path.replace(/^\/+/, "")}`, folder);
  const context = await browser.newContext({
    viewport: VIEWPORT,
    locale: "en-US",
    timezoneId: "UTC",
    colorScheme: "light",
    serviceWorkers: "block",
    acceptDownloads: false,
    storageState: site.login,
  });
  context.setDefaultTimeout(0);
  const limit = site.seconds + GRACE_SECONDS;
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(`It did not finish in ${limit} s.`)), limit * 1000);
  });
  try {
    return await Promise.race([context.newPage().then((page) => shoot(page, address, site)), late]);
  } catch (error) {
    throw new CaptureFailure(`${path}: ${firstLine(error)}`);
  } finally {
    clearTimeout(timer);
    await context.close();
  }
}
