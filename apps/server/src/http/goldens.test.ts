import { readFileSync } from "node:fs";
import sharp from "sharp";
import { expect, test, vi } from "vitest";
import { example, GOLDENS, manifestOf } from "../testing/goldens.ts";
import { form, Legacy, LOG, PNG } from "../testing/legacy.ts";

const WAIT = { timeout: 20_000 };

async function dashboard(legacy: Legacy) {
  const served = await legacy.serve();
  const put = (path: string, body: Buffer | object) =>
    fetch(`${served.link.origin}/api/goldens/${path}`, {
      method: "PUT",
      headers: {
        authorization: `Bearer ${served.token}`,
        "content-type": Buffer.isBuffer(body) ? "application/octet-stream" : "application/json",
      },
      body: Buffer.isBuffer(body) ? body : JSON.stringify(body),
    });
  return { ...served, put };
}

function verified(name: string, decision: string) {
  const legacy = example(name);
  legacy.ok("capture --import .captures/golden");
  legacy.ok(`decide --mode literal --by Lead ${decision}`);
  legacy.ok("generate");
  expect(legacy.run("verify --actual .captures/actual").exit).toBe(1);
  return legacy;
}

test("a dropped file is recorded, then stale once its screen changes, and obsolete once that is gone", () => {
  const legacy = new Legacy().generated().write({ [`${GOLDENS}/Till.PNG`]: PNG });
  const till = () => {
    legacy.ok("status");
    return manifestOf(legacy).screens.find(({ name }) => name === "till");
  };
  expect(till()).toMatchObject({
    file: "Till.PNG",
    present: true,
    sha256: expect.stringMatching(/^[\da-f]{64}$/),
  });
  legacy.edit("Till.pas", (text) => `// A comment\n${text}`);
  expect(till().stale).toBeUndefined();
  legacy.write(form("Till", { caption: "Cash desk" }));
  expect(till().stale).toBe(true);
  legacy.remove("Till.dfm", "Till.pas").ok("generate");
  expect(manifestOf(legacy).obsolete).toEqual(["Till.PNG"]);
});

test("--import meets RF-13, names what it cannot take, and backs up what it replaces", () => {
  const jpeg = Buffer.from("ffd8ffe000104a464946", "hex");
  const legacy = new Legacy().write({
    "shots/till.png": PNG,
    "shots/stock.png": "text",
    "shots/other.png": PNG,
  });
  const first = legacy.run("capture --import shots");
  expect(first.exit).toBe(4);
  expect(first.said).toMatch(/stock +failed[\s\S]*not imported: other\.png/);
  legacy.remove("shots").write({ "shots/till.jpeg": jpeg, "shots/stock.png": PNG });
  legacy.ok("capture --import shots");
  expect([legacy.has(`${GOLDENS}/till.jpg`), legacy.has(`${GOLDENS}/till.png`)]).toEqual([
    true,
    false,
  ]);
  expect(legacy.backups()).toEqual([PNG.toString("latin1")]);
  legacy.ok("decide --mode literal --target web-spa --accept-approximate --by Lead");
});

test.each(["jpeg", "webp"])("a %s golden matches itself, and no other picture", async (format) => {
  const picture = (background) =>
    sharp({ create: { width: 32, height: 32, channels: 3, background } })
      .toFormat(format)
      .toBuffer();
  const legacy = new Legacy().write({
    [`shots/till.${format}`]: await picture("silver"),
    [`shots/stock.${format}`]: await picture("silver"),
    [`other/till.${format}`]: await picture("navy"),
  });
  legacy.ok("capture --import shots");
  legacy.ok("decide --mode literal --target web-spa --accept-approximate --by Lead");
  legacy.ok("generate");
  expect(legacy.run("verify --actual shots --only till").exit).toBe(0);
  expect(legacy.run("verify --actual other --only till").exit).toBe(1);
});

test("accepting a difference opens a deviation, which passes that difference alone once approved", async () => {
  const legacy = verified("cobol-cashpoint", "--target go-cli");
  const golden = legacy.read(`${GOLDENS}/withdraw.txt`);
  const { api, get } = await dashboard(legacy);
  const differing = (await get("goldens")).rows.filter(({ outcome }) => outcome !== "match");
  expect(differing).toMatchObject([{ name: "withdraw", state: "present", outcome: "differs" }]);
  const { terminal, version } = await get("goldens/withdraw");
  expect(terminal).toMatchObject({
    golden,
    actual: golden.replace("of 10", "of 20"),
  });

  const accept = (seen: string) =>
    api("goldens/withdraw/accept", { reason: "New notes", version: seen });
  expect((await accept("older")).status).toBe(409);
  expect((await (await accept(version)).json()).accepted).toEqual({
    id: "DEV-001",
    approval: "pending",
  });
  expect(legacy.read(LOG)).toContain("New notes");
  expect(legacy.blockers()).toEqual(["pending-deviations"]);
  const verify = () => legacy.run("verify --actual .captures/actual").exit;
  expect(verify()).toBe(1);
  legacy.approved();
  expect([verify(), legacy.blockers(), legacy.read(`${GOLDENS}/withdraw.txt`)]).toEqual([
    0,
    [],
    golden,
  ]);
  legacy.edit(".captures/actual/withdraw.txt", (text) => text.replace("of 20", "of 50"));
  expect(verify()).toBe(1);

  const suggested = async () => (await get("goldens/withdraw")).commands.verify;
  expect(await suggested()).toContain("verify --run");
  legacy.generated();
  expect(await suggested()).toContain("verify --url");
});

test("a page's difference has pictures and text, and a region can be left out", async () => {
  const legacy = verified("php-teashop", "--target web-spa --accept-approximate");
  const { api, get, put } = await dashboard(legacy);
  const { pictures, page } = await get("goldens/order");
  expect(page.text.filter(({ kind }) => kind !== "same")).toEqual([
    { kind: "removed", text: "Mark as shipped" },
    { kind: "added", text: "Mark as sent" },
  ]);
  const picture = async (url: string) =>
    Buffer.from(await (await api(url.replace("/api/", ""))).arrayBuffer());
  expect(
    (await picture(pictures.actual)).equals(
      readFileSync(legacy.path(".captures/actual/order.png")),
    ),
  ).toBe(true);
  expect((await picture(pictures.mask)).toString("latin1", 1, 4)).toBe("PNG");

  const ignored = await (await put("order/ignore", { regions: pictures.regions })).json();
  expect(ignored).toMatchObject({ outcome: "match", ignore: pictures.regions });
  expect(legacy.run("verify --actual .captures/actual").exit).toBe(0);
});

test("the dashboard takes a dropped picture, refuses other files, and notices one in the folder", async () => {
  const legacy = new Legacy().generated();
  const { put } = await dashboard(legacy);
  expect((await put("till/file", Buffer.from("<svg/>"))).status).toBe(400);
  expect(await (await put("till/file", PNG)).json()).toMatchObject({
    state: "present",
    file: "till.png",
  });
  legacy.write({ [`${GOLDENS}/stock.png`]: PNG });
  await vi.waitFor(
    () => expect(manifestOf(legacy).screens.map(({ present }) => present)).toEqual([true, true]),
    WAIT,
  );
});

test.each([
  ["cobol", "withdraw"],
  ["php", "order"],
])("demo %s opens with goldens and one difference", async (name, screen) => {
  const { get } = await new Legacy({}).serve(`demo ${name}`);
  const others = (await get("goldens")).rows.filter(({ outcome }) => outcome !== "match");
  expect(others).toMatchObject([{ name: screen, state: "present", outcome: "differs" }]);
});
