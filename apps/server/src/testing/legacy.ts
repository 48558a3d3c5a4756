// A scratch legacy project, driven through the built CLI.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { onTestFinished } from "vitest";

export const BIN = join(import.meta.dirname, "../../../../dist/reversa-screens.js");
export const LOG = "_reversa_sdd/migration/screen_deviation_log.md";
export const DECISION = "_reversa_sdd/migration/screen_modernization_decision.md";
export const TARGET_SCREENS = "_reversa_sdd/migration/target_screens.md";
export const CONFIG = "_reversa_sdd/screens/config.yaml";
export const PNG = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
  "base64",
);

/** A Delphi form with a labelled field, a button, and one label in each colour (`RRGGBB`). */
export function form(
  name: string,
  { caption = name, colors = ["aa0000"], base = "", extra = "", folder = "" } = {},
) {
  const control = (id: string, kind: string, left: number, top: number, more: string) =>
    `  object ${id}: ${kind}\n    Left = ${left}\n    Top = ${top}\n    Width = 80\n    Height = 21\n${more}  end\n`;
  const notes = colors.map((color, at) => {
    const bgr = color.match(/../g).reverse().join("");
    return control(
      `Note${color}`,
      "TLabel",
      8,
      90 + 30 * at,
      `    Caption = 'Note ${color}'\n    Font.Color = ${Number.parseInt(bgr, 16)}\n    ParentFont = False\n`,
    );
  });
  const own =
    control(`${name}Label`, "TLabel", 8, 8, "    Caption = 'Adress'\n") +
    control(`${name}Edit`, "TEdit", 96, 8, "") +
    control(`${name}Save`, "TButton", 8, 48, "    Caption = 'Save'\n");
  return {
    [`${folder}${name}.dfm`]: `${base ? "inherited" : "object"} ${name}: T${name}\n  Caption = '${caption}'\n  ClientWidth = 300\n  ClientHeight = 600\n${own}${notes.join("")}${extra}end\n`,
    [`${folder}${name}.pas`]: `unit ${name};\ninterface\ntype\n  T${name} = class(T${base || "Form"})\n  end;\nimplementation\nend.\n`,
  };
}

export const TWO_FORMS = { ...form("Till"), ...form("Stock", { colors: ["0000aa"] }) };

export class Legacy {
  readonly root = mkdtempSync(join(tmpdir(), "legacy é "));
  /** Stands in for the user's own folder, where the server keeps its links. */
  readonly state = `${this.root} state`;

  constructor(files: Record<string, string | Buffer> = TWO_FORMS) {
    onTestFinished(() => rmSync(this.root, { recursive: true, force: true, maxRetries: 5 }));
    onTestFinished(() => rmSync(this.state, { recursive: true, force: true }));
    this.write(files);
  }

  path(file: string) {
    return join(this.root, file);
  }

  write(files: Record<string, string | Buffer>) {
    for (const [file, content] of Object.entries(files)) {
      mkdirSync(dirname(this.path(file)), { recursive: true });
      writeFileSync(this.path(file), content);
    }
    return this;
  }

  read(file: string) {
    return readFileSync(this.path(file), "utf8");
  }

  has(file: string) {
    return existsSync(this.path(file));
  }

  edit(file: string, change: (text: string) => string) {
    return this.write({ [file]: change(this.read(file)) });
  }

  remove(...files: string[]) {
    for (const file of files) rmSync(this.path(file), { recursive: true });
    return this;
  }

  /** Every file's content, apart from the cache and git's own. */
  snapshot() {
    const files = readdirSync(this.root, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => relative(this.root, join(entry.parentPath, entry.name)))
      .filter((file) => !/\.cache|^\.git\b/.test(file));
    return Object.fromEntries(files.map((file) => [file, readFileSync(this.path(file), "latin1")]));
  }

  backups() {
    return Object.entries(this.snapshot()).flatMap(([file, content]) =>
      file.includes(".backup-") ? content : [],
    );
  }

  /** `words` are split at spaces; `more` are passed as they are. */
  run(words: string, ...more: string[]) {
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      [BIN, ...words.split(" "), ...more],
      { cwd: this.root, encoding: "utf8" },
    );
    return { exit: status, stdout, said: stdout + stderr };
  }

  ok(words: string, ...more: string[]) {
    const result = this.run(words, ...more);
    if (result.exit !== 0) throw new Error(`\`${words}\` exited ${result.exit}: ${result.said}`);
    return result;
  }

  json(words: string) {
    return JSON.parse(this.ok(`${words} --json`).stdout);
  }

  start(words: string) {
    const child = spawn(process.execPath, [BIN, ...words.split(" ")], {
      cwd: this.root,
      env: { ...process.env, XDG_STATE_HOME: this.state },
    });
    const exited = new Promise((resolve) => child.once("close", resolve));
    onTestFinished(async () => {
      child.kill(words.startsWith("demo") ? "SIGTERM" : "SIGKILL");
      await exited;
    });
    return { child, exited };
  }

  async serve(command = "serve", port = 0) {
    const { child } = this.start(`${command} --port ${port} --no-open`);
    const link = new URL(
      await new Promise<string>((resolve) =>
        child.stdout.once("data", (data) => resolve(String(data).split("\n")[0])),
      ),
    );
    const token = link.searchParams.get("token");
    const api = (path: string, body?: unknown) =>
      fetch(`${link.origin}/api/${path}`, {
        headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
        ...(body === undefined ? {} : { method: "POST", body: JSON.stringify(body) }),
      });
    return { link, token, api, get: async (path: string) => (await api(path)).json() };
  }

  generated() {
    this.ok("decide --mode modernized --target web-spa --by Lead");
    this.ok("generate");
    return this;
  }

  /** The deviation whose description mentions a text, retired or not. */
  deviation(mention: string) {
    return this.json("review list --all").find(({ description }) => description.includes(mention));
  }

  approved() {
    const pending = this.json("review list").filter(({ approval }) => approval === "pending");
    this.ok("review approve --by Ana", ...pending.map(({ id }) => id));
    return this;
  }

  blockers() {
    return this.json("status").blockers.map(({ code }) => code);
  }

  screens() {
    const { screens } = JSON.parse(this.read("_reversa_sdd/screens/inventory.json"));
    return Object.fromEntries(
      screens.map(({ canonicalName, id, legacyOrigin }) => [
        canonicalName,
        `${id} ${legacyOrigin.file}`,
      ]),
    );
  }

  spec(name: string) {
    return this.read(`_reversa_sdd/screens/specs/${name}.yaml`);
  }

  git(words: string) {
    const identity = [
      "-c",
      "user.name=Test",
      "-c",
      "user.email=test@example.com",
      "-c",
      "commit.gpgsign=false",
    ];
    execFileSync("git", [...identity, ...words.split(" ")], { cwd: this.root, stdio: "pipe" });
    return this;
  }

  commit() {
    return this.git("add -A").git("commit -m step");
  }

  /** Does some work on each of two branches, then merges them, conflicts and all. */
  merged(onOne: () => void, onOther: () => void) {
    this.git("init -b one").commit().git("branch other");
    onOne();
    this.commit().git("checkout other");
    onOther();
    this.commit();
    try {
      return this.git("merge one -m merge");
    } catch {
      return this;
    }
  }
}
