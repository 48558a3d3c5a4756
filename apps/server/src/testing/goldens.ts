// Real legacy programs for the capture tests.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { closeSync, cpSync, openSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { parse } from "yaml";
import { Legacy } from "./legacy.ts";

export const GOLDENS = "_reversa_sdd/screens/golden";
export const MINUTES = 60_000;

export function isInstalled(program: string) {
  return spawnSync(program, ["--version"]).status === 0;
}

export function example(name: string) {
  const legacy = new Legacy({});
  cpSync(join(import.meta.dirname, "../../../../examples", name), legacy.root, { recursive: true });
  return legacy;
}

export function compile(legacy: Legacy, words: string) {
  execFileSync("cobc", ["-x", ...words.split(" ")], { cwd: legacy.root, stdio: "pipe" });
  return legacy;
}

/** Serves a folder on a free loopback port, and gives its address. */
export function servePhp({ root }: Legacy) {
  // Its log goes to a file: a pipe would fill up while a test waits for a command.
  const notes = new Legacy({});
  const log = openSync(notes.path("log"), "w");
  const server = spawn("php", ["-S", "127.0.0.1:0"], { cwd: root, stdio: ["ignore", log, log] });
  closeSync(log);
  onTestFinished(() => void server.kill("SIGKILL"));
  return vi.waitUntil(() => /http:\/\/127\.0\.0\.1:\d+/.exec(notes.read("log"))?.[0], 20_000);
}

/** Runs `capture` or `verify`, and gives each screen's outcome and summary by name. */
export function outcomes(legacy: Legacy, words: string, ...more: string[]) {
  const { exit, stdout, said } = legacy.run(`${words} --json`, ...more);
  const { screens = [] } = JSON.parse(stdout);
  const by = (key: string) =>
    Object.fromEntries(screens.map((screen) => [screen.name, screen[key]]));
  const others = screens.filter(({ outcome }) => outcome !== "match" && outcome !== "captured");
  return {
    exit,
    said,
    outcome: by("outcome"),
    summary: by("summary"),
    others: others.map(({ name }) => name),
  };
}

export function manifestOf(legacy: Legacy) {
  return parse(legacy.read(`${GOLDENS}/manifest.yaml`));
}
