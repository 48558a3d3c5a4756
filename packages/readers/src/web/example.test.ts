// Real PHP is the judge of what the example shows.
import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { Config, flatten, type LegacyScreen, resolveCatalog } from "@screens/model";
import { Parser } from "htmlparser2";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { surveyProject } from "../survey.ts";

const EXAMPLE = resolve(import.meta.dirname, "../../../../examples/php-teashop");
const { screens, parts } = surveyProject(EXAMPLE, Config.parse({}));

/** Each run of text between tags, and each caption of a button. */
function shownIn(html: string) {
  const runs = [""];
  const parser = new Parser({
    onopentag: (_, { type, value = "" }) => runs.push(type === "submit" ? value : "", ""),
    onclosetag: () => runs.push(""),
    ontext: (text) => runs.push(runs.pop() + text),
  });
  parser.end(html);
  return runs.map((run) => run.replace(/\s+/g, " ").trim()).filter(Boolean);
}

function textsOf(screen: LegacyScreen) {
  const catalog = Object.assign({}, ...parts.map((part) => part.catalog), screen.catalog);
  const widgets = screen.body.kind === "widgets" ? flatten(screen.body.root) : [];
  const texts = widgets.flatMap(({ text, options = [], columns = [] }) => [
    text,
    ...options.map(({ label }) => label),
    ...columns.map(({ title }) => title),
  ]);
  return [screen.title, ...texts].flatMap((text) =>
    text ? resolveCatalog(text, (key) => catalog[key]?.text) : [],
  );
}

test("the example has eight pages, and its handler is not one", () => {
  expect(screens.map(({ name }) => name)).toEqual([
    "index",
    "customers",
    "login",
    "order",
    "orders",
    "product_edit",
    "products",
    "settings",
  ]);
});

describe.skipIf(spawnSync("php", ["-v"]).status !== 0)("under php -S", () => {
  let server: ChildProcess;
  let base = "";
  beforeAll(async () => {
    const started = spawn("php", ["-S", "127.0.0.1:0", "-t", EXAMPLE], {
      stdio: ["ignore", "ignore", "pipe"],
    });
    server = started;
    for await (const line of createInterface(started.stderr)) {
      base = /http:\/\/[\d.:]+/.exec(line)?.[0] ?? "";
      if (base) break;
    }
  });
  afterAll(() => server.kill());

  test.each<[string, string?]>([
    ...screens.map(({ key }): [string] => [key]),
    ["products.php?saved=1"],
    ["product_edit.php", "name=&price=1"],
    ["product_edit.php", "name=Assam&price=dear"],
    ["login.php", "user=marit&password="],
    ["settings.php", "sender=a"],
  ])("every text of %s %s is in its screen or is a placeholder", async (address, posted) => {
    const screen = screens.find(({ key }) => address.startsWith(key));
    const response = await fetch(
      `${base}/${address}`,
      posted ? { method: "POST", body: new URLSearchParams(posted) } : {},
    );
    const shown = shownIn(await response.text());
    // A placeholder may stand only for what is in the shop's records, or for a count.
    const records = readdirSync(`${EXAMPLE}/data`)
      .map((name) => readFileSync(`${EXAMPLE}/data/${name}`, "utf8"))
      .join("");
    const quoted = (text: string) =>
      text.replace(
        /[^\p{L}\p{N} ]/gu,
        (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`,
      );
    const value = `(?:\\d+|${records.split(/[|\n]/).filter(Boolean).map(quoted).join("|")})`;
    const patterns = (screen ? textsOf(screen) : []).map(
      (text) =>
        new RegExp(
          `^${text
            .split(/\{\{\w+\}\}/)
            .map(quoted)
            .join(value)}$`,
          "u",
        ),
    );
    expect(shown.length).toBeGreaterThan(4);
    expect(shown.filter((text) => !patterns.some((pattern) => pattern.test(text)))).toEqual([]);
  });
});
