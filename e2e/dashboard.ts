// Each test gets a scratch copy of the example, and the built product serving it.
import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import type { Deviation } from "../packages/model/src/index.ts";

export const BIN = resolve(import.meta.dirname, "../dist/reversa-screens.js");

class Project {
  readonly root = mkdtempSync(join(tmpdir(), "reversa-screens-"));
  #server: ChildProcess | undefined;
  #link = "";
  #port = "0";
  readonly #state = mkdtempSync(join(tmpdir(), "reversa-screens-state-"));

  constructor(private readonly page: Page) {
    this.become("delphi-roastery");
  }

  become(example: string) {
    rmSync(this.root, { recursive: true });
    cpSync(resolve(import.meta.dirname, "../examples", example), this.root, { recursive: true });
  }

  clear() {
    rmSync(this.root, { recursive: true });
    mkdirSync(this.root);
  }

  run(...command: string[]) {
    return spawnSync(process.execPath, [BIN, "-C", this.root, ...command], { encoding: "utf8" });
  }

  generate() {
    expect(
      this.run("decide", "--mode", "modernized", "--target", "web-spa", "--by", "Ana").status,
    ).toBe(0);
    expect(this.run("generate").status).toBe(0);
  }

  deviations(): Deviation[] {
    return JSON.parse(this.run("review", "list", "--json").stdout);
  }

  read(file: string) {
    return readFileSync(join(this.root, file), "utf8");
  }

  write(file: string, text: string) {
    mkdirSync(dirname(join(this.root, file)), { recursive: true });
    writeFileSync(join(this.root, file), text);
  }

  /** Starts the server if need be, and gives the link that it printed. */
  async link() {
    if (this.#server) return this.#link;
    const server = spawn(
      process.execPath,
      [BIN, "serve", this.root, "--port", this.#port, "--no-open"],
      {
        stdio: ["ignore", "pipe", "ignore"],
        env: { ...process.env, XDG_STATE_HOME: this.#state },
      },
    );
    this.#server = server;
    for await (const line of createInterface(server.stdout)) {
      this.#link = /http:\S+/.exec(line)?.[0] ?? "";
      if (this.#link) return this.#link;
    }
    throw new Error("The server ended without printing its link.");
  }

  async open(path = "/") {
    const link = await this.link();
    if (!this.page.url().startsWith("http")) {
      const { request } = this.page;
      await request.get(link);
      const status = async () => (await request.get(new URL("/api/status", link).href)).json();
      await expect.poll(status, { intervals: [50] }).not.toMatchObject({ phase: "new" });
    }
    await this.page.goto(new URL(path, link).href);
  }

  /** Stops the server. The next `link()` starts it again on the same port. */
  async stop() {
    if (this.#server?.exitCode === null) {
      this.#server.kill();
      await once(this.#server, "exit");
    }
    if (this.#link) this.#port = new URL(this.#link).port;
    this.#server = undefined;
  }

  async close() {
    await this.stop();
    for (const folder of [this.root, this.#state]) rmSync(folder, { recursive: true, force: true });
  }
}

export const test = base.extend<{ project: Project }>({
  project: async ({ page }, provide) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) faults.push(message.text());
    });
    page.on("request", (request) => {
      if (!/^(data:|blob:|file:|http:\/\/127\.0\.0\.1:)/.test(request.url()))
        faults.push(request.url());
    });
    const project = new Project(page);
    await provide(project);
    await project.close();
    expect(faults).toEqual([]);
  },
});

/** Serious and critical findings. A drawing keeps the legacy's own colours, so it is left out. */
export async function accessibilityFindings(page: Page, onlyRule?: string) {
  await expect(page.locator(".spinner")).toHaveCount(0);
  // The other mode opens a page of its own each time, to reach into frames, which are drawings.
  const axe = new AxeBuilder({ page }).setLegacyMode().exclude(".stage-drawing");
  axe.options({ resultTypes: ["violations"], iframes: false });
  const { violations } = await (onlyRule ? axe.withRules(onlyRule) : axe).analyze();
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
}
