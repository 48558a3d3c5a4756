import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync } from "node:fs";
import { createServer } from "node:http";
import { dirname } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import {
  example,
  GOLDENS,
  isInstalled,
  MINUTES,
  manifestOf,
  outcomes,
  servePhp,
} from "../testing/goldens.ts";
import { BIN, Legacy } from "../testing/legacy.ts";

const page = (body: string, code = "") =>
  `<?php file_put_contents('requests.log', "$_SERVER[REQUEST_METHOD] $_SERVER[REQUEST_URI]\\n", FILE_APPEND); ${code} ?><html><head><title>Depot</title></head><body><h1>Depot</h1>${body}</body></html>`;

describe.skipIf(!isInstalled("php"))("a real PHP site", { timeout: 8 * MINUTES }, () => {
  test("gives the same goldens ten times in a row", async () => {
    const legacy = example("php-teashop").generated();
    const url = await servePhp(legacy);
    expect(outcomes(legacy, `capture --yes --url ${url}`)).toMatchObject({ exit: 0, others: [] });
    expect(manifestOf(legacy).screens.filter(({ present }) => present)).toHaveLength(8);
    expect(legacy.read(`${GOLDENS}/order.html`)).toContain("<h1>Order no. 1041</h1>");
    expect(legacy.read(`${GOLDENS}/order.css`)).toContain("#masthead");
    const first = legacy.snapshot();
    for (let run = 2; run <= 10; run++) {
      legacy.ok(`capture --yes --url ${url}`);
      expect(legacy.snapshot()).toEqual(first);
    }
  });

  test("passes verify by pixels and by contract, and each catches one changed character", async () => {
    const legacy = example("php-teashop");
    const changed = example("php-teashop").edit("order.php", (text) =>
      text.replace("Letter post", "Letter past"),
    );
    const [same, other] = [await servePhp(legacy), await servePhp(changed)];
    legacy.ok(`capture --yes --url ${same}`);
    legacy.ok("decide --mode literal --target web-spa --accept-approximate --by Lead");
    legacy.ok("generate");
    expect(outcomes(legacy, `verify --url ${same}`)).toMatchObject({ exit: 0, others: [] });
    const pixels = outcomes(legacy, `verify --url ${other}`);
    expect(pixels).toMatchObject({ exit: 1, others: ["order"] });
    expect(pixels.summary.order).toMatch(/^\d+ pixels differ/);

    legacy.generated();
    expect(outcomes(legacy, `verify --url ${same}`)).toMatchObject({ exit: 0, others: [] });
    const contract = outcomes(legacy, `verify --url ${other}`);
    expect(contract).toMatchObject({ exit: 1, others: ["order"] });
    expect(contract.summary.order).toMatch(/lacks 1 of .*field "Letter post"/);
  });

  test("is visited on confirmed routes of its own origin alone, and is sent nothing", async () => {
    const neighbour = new Legacy({ "index.php": page("") });
    const elsewhere = await servePhp(neighbour);
    const legacy = new Legacy({
      "index.php": page(
        `<a href="stock.php">Stock</a><img src="${elsewhere}/index.php"><img src="hop.php"><script>fetch("stock.php", {method: "POST"})</script>`,
      ),
      "hop.php": `<?php header('Location: ${elsewhere}/index.php');`,
      "stock.php": page(
        "<p>Stock</p>",
        "if (!isset($_COOKIE['user'])) header('Location: index.php');",
      ),
    });
    const url = await servePhp(legacy);
    const unconfirmed = outcomes(legacy, `capture --url ${url}`);
    expect(unconfirmed).toMatchObject({
      exit: 4,
      outcome: { index: "captured", stock: "missing" },
    });
    expect(unconfirmed.said).toContain(`other origins: ${elsewhere}`);
    expect(legacy.read("requests.log")).toBe("GET /index.php\n".repeat(2));
    expect(neighbour.has("requests.log")).toBe(false);

    const stock = `capture --yes --only stock --url ${url}`;
    expect(outcomes(legacy, stock).summary.stock).toMatch(/leads to .*index\.php.*--state/);
    const cookie = {
      name: "user",
      value: "ana",
      domain: "127.0.0.1",
      path: "/",
      expires: -1,
      httpOnly: true,
      secure: false,
      sameSite: "Lax",
    };
    legacy.write({ "login.json": JSON.stringify({ cookies: [cookie], origins: [] }) });
    expect(outcomes(legacy, `${stock} --state login.json`).outcome).toEqual({ stock: "captured" });
  });

  test("has a fixed clock and seed; what its server varies is masked, and a missing font is recorded", async () => {
    const script = "<script>document.write(new Date().toISOString(), ' ', Math.random())</script>";
    const legacy = new Legacy({
      "index.php": page(`<p style="font-family: 'Depot Grotesk'">${script}</p>`),
      "ticket.php": page("<p>Your ticket</p><p><?= random_int(100000, 999999) ?></p>"),
    }).generated();
    const { said } = legacy.ok(`capture --yes --url ${await servePhp(legacy)}`);
    const [index, ticket] = manifestOf(legacy).screens;
    expect(legacy.read(`${GOLDENS}/index.text`)).toContain("2026-01-01T00:00:00.000Z 0.");
    expect([index.varying, index.missingFonts]).toEqual([undefined, ["Depot Grotesk"]]);
    expect(ticket.varying.length).toBeGreaterThan(0);
    expect(said).toMatch(/RF-21: .*ticket[\s\S]*EC-10/);
    expect(legacy.deviation("ticket is not the same").approval).toBe("pending");
  });
});

test("a missing module or browser says how to install it, and the rest works", async () => {
  const bare = new Legacy({ "package.json": '{ "type": "module" }' });
  cpSync(dirname(BIN), bare.path("dist"), { recursive: true });
  const run = (bin: string, { root }: Legacy, words: string) => {
    const env = { ...process.env, NODE_PATH: "", REVERSA_SCREENS_CHROMIUM: bare.path("chromium") };
    const { status, stderr } = spawnSync(process.execPath, [bin, ...words.split(" ")], {
      cwd: root,
      env,
      encoding: "utf8",
    });
    return `${status} ${stderr}`;
  };
  const [bin, site, program] = [
    bare.path("dist/reversa-screens.js"),
    example("php-teashop"),
    example("cobol-cashpoint"),
  ];
  const server = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const visit = `capture --only index --url http://127.0.0.1:${server.address().port}`;
  expect(run(bin, program, "capture --run true")).toMatch(/^2 .*npm install @lydell\/node-pty/s);
  expect(run(bin, site, visit)).toMatch(/^2 .*npm install playwright-core/s);
  expect(run(BIN, site, visit)).toMatch(/^2 .*install chromium/s);
  expect(run(bin, site, "run --auto --target web-spa")).toMatch(/^0 /);
});
