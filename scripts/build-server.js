import { rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { buildConstants } from "./build-constants.js";
import { licencesOf } from "./licences.js";

/** @satisfies {import("esbuild").BuildOptions} */
const SHARED = {
  bundle: true,
  minify: !process.argv.includes("--readable"),
  platform: "node",
  target: "node26",
  metafile: true,
  logLevel: "warning",
};

/** @type {Set<string>} */
const seldomUsed = new Set();

/**
 * A package that our code takes with `require` gets a file of its own, so that only the runs which
 * need it pay for compiling it.
 * @type {import("esbuild").Plugin}
 */
const setApart = {
  name: "set-apart",
  setup({ onResolve }) {
    onResolve({ filter: /^[\w-]+$/ }, ({ kind, importer, path }) => {
      if (kind !== "require-call" || importer.includes("node_modules")) return undefined;
      seldomUsed.add(path);
      return { path: `./${path}.cjs`, external: true };
    });
  },
};

rmSync("dist/chunks", { recursive: true, force: true });
const ours = await build({
  ...SHARED,
  entryPoints: {
    "reversa-screens": "apps/server/src/cli/main.ts",
    worker: "apps/server/src/http/worker.ts",
  },
  outdir: "dist",
  chunkNames: "chunks/[name]-[hash]",
  // Optional packages with native code or files of their own.
  external: ["sharp", "playwright-core", "@lydell/node-pty"],
  // Each command imports its own chunk, so it loads only what it uses.
  splitting: true,
  format: "esm",
  define: buildConstants(),
  banner: {
    js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
  },
  plugins: [setApart],
});
const theirs = await build({
  ...SHARED,
  entryPoints: Object.fromEntries([...seldomUsed].map((name) => [name, name])),
  outdir: "dist/chunks",
  outExtension: { ".js": ".cjs" },
  format: "cjs",
});
writeFileSync(
  "dist/LICENCES.md",
  licencesOf([ours, theirs].flatMap(({ metafile }) => Object.keys(metafile.inputs))),
);
