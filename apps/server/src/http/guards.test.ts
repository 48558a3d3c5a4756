import { once } from "node:events";
import { readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { type IncomingMessage, request } from "node:http";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Legacy, PNG } from "../testing/legacy.ts";

type Headers = Record<string, string>;
/** The status that it must get, its method and path, its headers, and its JSON body. */
type Row = [number, string, Headers, unknown?];

const JSON_TYPE = { "content-type": "application/json" };
const FORM_TYPE = { "content-type": "multipart/form-data; boundary=x" };
const bearer = (token: string) => ({ authorization: `Bearer ${token}` });

function begin(port: string | number, line: string, headers: Headers) {
  const [method, path] = line.split(" ");
  const sending = request({ host: "127.0.0.1", port, method, path, headers, agent: false });
  const answer: Promise<IncomingMessage> = once(sending, "response").then(([first]) => first);
  return { sending, answer };
}

async function ask(port: string | number, line: string, headers: Headers, body?: unknown) {
  const { sending, answer } = begin(port, line, body ? { ...JSON_TYPE, ...headers } : headers);
  sending.end(body ? JSON.stringify(body) : undefined);
  return (await answer).resume();
}

async function check(port: string | number, rows: Row[]) {
  for (const [want, line, headers, body] of rows) {
    const answer = await ask(port, line, headers, body);
    expect.soft(answer.statusCode, `${line} ${JSON.stringify([headers, body])}`).toBe(want);
    expect(Object.keys(answer.headers).join()).not.toContain("access-control");
  }
}

async function withReviewer(legacy: Legacy) {
  const server = await legacy.serve();
  const { id, url } = await (await server.api("team", { name: " Rui " })).json();
  const ruiToken = new URL(url).searchParams.get("token");
  return { ...server, id, ruiToken, rui: bearer(ruiToken), owner: bearer(server.token) };
}

function linksFileOf(legacy: Legacy) {
  const folder = join(legacy.state, "reversa-screens");
  return join(folder, readdirSync(folder)[0]);
}

test("forbidden requests are refused, and change nothing", async () => {
  const legacy = new Legacy().generated();
  const { link, token, id, owner, rui } = await withReviewer(legacy);
  const traded = await fetch(link, { redirect: "manual" });
  expect(link.hostname).toBe("127.0.0.1");
  expect(traded.headers.get("set-cookie")).toMatch(/HttpOnly; SameSite=Strict/);
  expect(traded.headers.get("content-security-policy")).toContain("frame-ancestors 'none'");
  const cookie = traded.headers.get("set-cookie").split(";")[0];
  const seen = legacy.deviation("#aa0000");
  const verdict = { action: "approve", deviations: [{ id: seen.id, version: seen.version }] };
  const before = legacy.snapshot();

  await check(link.port, [
    [200, "GET /", {}],
    [200, "GET /review", {}],
    [200, "GET /?token=wrong", {}],
    [200, "GET /api/status", { cookie }],
    [200, "GET /api/status", rui],
    [200, "GET /api/team", owner],
    [200, "GET /api/screens/till/sources/0", rui],

    [401, "GET /api/status", {}],
    [401, "HEAD /api/status", {}],
    [401, "GET /%61pi/status", {}],
    [401, "GET /api/events", {}],
    [401, "GET /api/report", {}],
    [401, "GET /api/nothing", {}],
    [401, `GET /api/status?token=${token}`, {}],
    [401, "GET /api/status", bearer("wrong")],
    [401, "GET /api/status", { cookie: `${cookie}x` }],
    [401, "GET /api/status", bearer(id)],
    [
      401,
      "GET /api/status",
      bearer(JSON.parse(readFileSync(linksFileOf(legacy), "utf8")).owner.hash),
    ],
    [401, "POST /api/review", { origin: link.origin }, verdict],

    [403, "GET /api/status", { ...owner, host: "other.example" }],
    [403, "GET /api/status", { ...owner, host: "127.0.0.1.other.example" }],
    [403, "GET /api/status", { ...owner, host: "other.example", "x-forwarded-host": link.host }],
    [403, `GET /?token=${token}`, { host: `other.example:${link.port}` }],
    [403, "POST /api/review", { cookie }, verdict],
    [403, "POST /api/review", { cookie, origin: "http://other.example" }, verdict],
    [403, "POST /api/review", { cookie, origin: "http://127.0.0.1:1" }, verdict],
    [403, "POST /api/review", { ...owner, origin: "null" }, verdict],
    [403, "OPTIONS /api/review", { origin: "http://other.example" }],
    [403, `DELETE /api/team/${id}`, { cookie }],

    [403, "GET /api/team", rui],
    [403, "HEAD /api/team", rui],
    [403, "POST /api/team", rui, { name: "Eva" }],
    [403, `DELETE /api/team/${id}`, rui],
    [403, "POST /api/scan", rui, { encoding: "big5" }],
    [403, "POST /api/decide", rui, { mode: "literal", force: true }],
    [403, "POST /api/decide/confirm", rui, {}],
    [403, "POST /api/generate", rui, { regeneratePhase: "mode" }],
    [403, "POST /api/pairs", rui, { target: "mobile-native" }],
    [403, "POST /api/exclusions", rui, { file: "Till.dfm" }],
    [404, "POST /api/exclusions", owner, { file: "Till.dfm" }],
    [403, "POST /api/links", rui, { entry: "Till", screen: "till" }],
    [403, "POST /api/acknowledge", rui, { reason: "Fine" }],
    [400, "POST /api/team", owner, { name: " " }],
    [400, "POST /api/team", owner, { name: "RUI" }],
    [400, "POST /api/team", owner, { name: "Eva\n- approved" }],
    [404, "DELETE /api/team/constructor", owner],

    [404, "GET /api/screens/till/sources/9", owner],
    [404, "GET /api/screens/..%2FTill.pas/sources/0", owner],
    [400, "GET /api/screens/till/sources/..%2FTill.pas", owner],
    [400, "GET /api/goldens/till/pictures/..%2FTill.pas", owner],
    [404, "GET /api/deviation?id=__proto__", owner],

    [400, "GET /api/screens?q=a&q=b", owner],
    [400, "GET /api/screens?limit=100000", owner],
    [400, "GET /api/review?offset=-1", owner],
    [400, "GET /api/modes?target=a&target=b", owner],
    [400, "GET /api/screens/till?mode=other", owner],
    [400, "POST /api/review", rui, { action: "approve", deviations: [{ id: seen.id }] }],
    [400, "POST /api/review", rui, { action: "approve", group: seen.group }],
    [400, "POST /api/goldens/till/accept", rui, { reason: "Unseen" }],
    [409, "POST /api/review", rui, { ...verdict, deviations: [{ id: seen.id, version: "old" }] }],
    [409, "POST /api/review", rui, { action: "approve", card: { group: seen.group, version: "" } }],
    [413, "POST /api/review", { ...rui, ...JSON_TYPE, "content-length": "9000000" }],
    [413, "POST /api/capture", { ...rui, ...FORM_TYPE, "content-length": "300000000" }],
    [400, "POST /api/capture", { ...rui, ...FORM_TYPE }, "no form"],
    ...[
      "capture",
      "verify",
      "scan",
      "decide",
      "decide/confirm",
      "generate",
      "review",
      "links",
      "acknowledge",
      "corrections",
      "labels",
      "prose",
      "pairs",
      "exclusions",
      "team",
      "goldens/till/accept",
    ].map((path): Row => [400, `POST /api/${path}`, owner, ["no object"]]),
    ...["screens/till/screenshot", "goldens/till/file", "goldens/till/ignore"].map(
      (path): Row => [400, `PUT /api/${path}`, owner, ["no object"]],
    ),
  ]);
  expect(legacy.snapshot()).toEqual(before);
});

// Making a link takes a privilege there.
test.skipIf(process.platform === "win32")("no link is followed out of the project", async () => {
  const legacy = new Legacy().generated();
  const outside = new Legacy({ "secret.png": PNG, "secret.dfm": legacy.read("Till.dfm") });
  const { link, token, api } = await legacy.serve();
  const headers = { ...bearer(token), "content-type": "image/png" };
  await fetch(`${link.origin}/api/screens/till/screenshot`, { method: "PUT", headers, body: PNG });
  const picture = Object.keys(legacy.snapshot()).find((file) => file.endsWith(".png"));
  expect((await api("screens/till/screenshot")).status).toBe(200);
  legacy.remove(picture, "Till.dfm");
  symlinkSync(outside.path("secret.png"), legacy.path(picture));
  symlinkSync(outside.path("secret.dfm"), legacy.path("Till.dfm"));
  for (const path of ["screens/till/screenshot", "screens/till/sources/0"])
    expect((await api(path)).status).toBeOneOf([400, 404]);
});

test("a verdict carries the link's name, and no token reaches a file", async () => {
  const legacy = new Legacy().generated();
  const { link, token, rui, ruiToken } = await withReviewer(legacy);
  await ask(link.port, `GET /?token=${token}`, {});
  const deviations = [legacy.deviation("#aa0000")];
  await check(link.port, [
    [200, "POST /api/review", rui, { action: "approve", deviations, by: "Lead" }],
  ]);
  expect(legacy.deviation("#aa0000").by).toBe("Rui");
  const file = linksFileOf(legacy);
  const written = JSON.stringify(legacy.snapshot()) + readFileSync(file, "utf8");
  for (const secret of [token, ruiToken]) expect(written).not.toContain(secret);
  expect(statSync(file).mode & 0o777).toBe(process.platform === "win32" ? 0o666 : 0o600);
});

test("a revoked link loses its event stream, and a request that it had begun", async () => {
  const legacy = new Legacy().generated();
  const { link, id, owner, rui } = await withReviewer(legacy);
  const verdict = JSON.stringify({ action: "approve", deviations: [legacy.deviation("#aa0000")] });
  const slow = begin(link.port, "POST /api/review", { ...rui, ...JSON_TYPE });
  slow.sending.write(verdict.slice(0, 5));
  const ended = once(await ask(link.port, "GET /api/events", rui), "end");
  await check(link.port, [
    [200, `DELETE /api/team/${id}`, owner],
    [401, "GET /api/status", rui],
    [401, "GET /api/events", rui],
  ]);
  await ended;
  slow.sending.end(verdict.slice(5));
  expect((await slow.answer).statusCode).toBe(401);
  expect(legacy.deviation("#aa0000").approval).toBe("pending");
});

test("links hold on a later server until they are replaced or expire, and only for their project", async () => {
  const legacy = new Legacy();
  const { link, owner, rui } = await withReviewer(legacy);
  await ask(link.port, `GET /${link.search}`, {});
  const later = await legacy.serve();
  await check(later.link.port, [
    [200, "GET /api/session", rui],
    [200, "GET /api/team", owner],
    [302, `GET /${later.link.search}`, {}],
    [401, "GET /api/team", owner],
  ]);
  const other = Object.assign(new Legacy(), { state: legacy.state });
  await check((await other.serve()).link.port, [[401, "GET /api/session", rui]]);

  const file = linksFileOf(legacy);
  writeFileSync(
    file,
    readFileSync(file, "utf8").replaceAll(/"expires":"[^T]+/g, '"expires":"2001-01-01'),
  );
  await check(later.link.port, [[401, "GET /api/session", rui]]);
  writeFileSync(file, "{");
  await check(later.link.port, [[200, "GET /api/session", bearer(later.token)]]);
  expect((await later.get("team")).message).toContain(file);
});

test("behind a TLS proxy, only the public origin may write, and the cookie is Secure", async () => {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port }: AddressInfo = Object(probe.address());
  await once(probe.close(), "close");
  const [host, origin] = ["screens.example", "https://screens.example"];
  const legacy = new Legacy();
  expect(legacy.run(`serve --no-open --public-url ${origin}/under`).said).toContain("no path");
  const { link } = await legacy.serve(`serve --public-url ${origin}`, port);
  expect(link.origin).toBe(origin);
  const [given] = (await ask(port, `GET /${link.search}`, { host })).headers["set-cookie"];
  expect(given).toContain("; Secure");
  const cookie = given.split(";")[0];
  await check(port, [
    [200, "POST /api/team", { cookie, host, origin }, { name: "Rui" }],
    [200, "POST /api/team", { cookie, origin }, { name: "Eva" }],
    [403, "POST /api/team", { cookie, host, origin: `http://${host}` }, { name: "Zé" }],
    [403, "GET /api/team", { cookie, host: "other.example" }],
  ]);
});
