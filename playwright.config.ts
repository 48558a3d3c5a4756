import { defineConfig } from "@playwright/test";
import { findChromium } from "./packages/golden/src/page/chromium.js";

export default defineConfig({
  testDir: "e2e",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  workers: 1,
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 720 },
    launchOptions: { executablePath: findChromium() },
  },
});
