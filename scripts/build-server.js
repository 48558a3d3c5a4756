import { rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { buildConstants } from "./build-constants.js";
import { licencesOf } from "./licences.js";

rmSync("dist/chunks", { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: {
    "reversa-screens": "apps/server/src/cli/main.ts",
    worker: "apps/server/src/http/worker.ts",
  },
  outdir: "dist",
  chunkNames: "chunks/[name]-[hash]",
  bundle: true,
  // Optional packages with native code or files of their own.
  external: ["sharp", "playwright-core", "@lydell/node-pty"],
  // Each command imports its own chunk, so it loads only what it uses.
  splitting: true,
  minify: !process.argv.includes("--readable"),
  format: "esm",
  platform: "node",
  target: "node20",
  define: buildConstants(),
  banner: {
    js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
  },
  metafile: true,
  logLevel: "warning",
});
writeFileSync("dist/LICENCES.md", licencesOf(Object.keys(metafile.inputs)));
