import { errorText } from "@screens/model";
import type { Browser } from "playwright-core";
import { MissingTool } from "../failure.ts";
import { findChromium } from "./chromium.js";

const STEADY_RENDERING = [
  "--font-render-hinting=none",
  "--disable-lcd-text",
  "--disable-partial-raster",
  "--disable-skia-runtime-opts",
];

export async function withBrowser<Result>(
  work: (browser: Browser) => Promise<Result>,
): Promise<Result> {
  const { chromium } = await import("playwright-core").catch(() => {
    throw new MissingTool(
      "--url needs Playwright, which is not installed. Run `npm install playwright-core` where reversa-screens is installed.",
    );
  });
  const browser = await chromium
    .launch({ executablePath: findChromium(), args: STEADY_RENDERING })
    .catch((error: unknown) => {
      throw new MissingTool(
        `--url needs Chromium, and none starts (${firstLine(error)}). Run \`npx playwright-core install chromium\`, or name one in REVERSA_SCREENS_CHROMIUM.`,
      );
    });
  try {
    return await work(browser);
  } finally {
    await browser.close();
  }
}

/** Playwright's message, without the call's name and its log. */
export function firstLine(error: unknown): string {
  const message = errorText(error);
  return message
    .split("\n", 1)
    .join("")
    .replace(/^\w+\.\w+: /, "");
}
