import { defineConfig } from "vitest/config";
import { buildConstants } from "./scripts/build-constants.js";

export default defineConfig({
  define: buildConstants(),
  test: {
    include: ["{apps,packages}/*/src/**/*.test.{ts,tsx}"],
    testTimeout: 60_000,
  },
});
