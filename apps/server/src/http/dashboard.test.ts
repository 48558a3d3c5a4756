import { expect, test } from "vitest";
import { form, Legacy, PNG } from "../testing/legacy.ts";

const POLL = { timeout: 15_000 };

test("the API gives the same status as the CLI, and refuses a verdict on what has since changed", async () => {
  const legacy = new Legacy().generated();
  const { api, get } = await legacy.serve();
  expect(await get("status")).toEqual(legacy.json("status"));
  const { id, version } = legacy.deviation("#aa0000");
  legacy.ok(`review approve ${id}`);
  legacy.write(form("Bill")).ok("generate");
  const refused = await api("review", { action: "approve", deviations: [{ id, version }] });
  expect([refused.status, (await refused.json()).code]).toEqual([409, "stale"]);
  const { rows: occurrences } = await get(`deviation?id=${id}`);
  expect(occurrences.filter(({ isNew }) => isNew).map(({ screen }) => screen)).toEqual(["bill"]);
});

test("a changed source marks its screen out of date without rewriting its spec, and a deleted cache comes back", async () => {
  const legacy = new Legacy().generated();
  const { get } = await legacy.serve();
  const spec = legacy.spec("till");
  const states = async () => (await get("screens")).rows.map((screen) => screen.spec);
  legacy.write(form("Till", { caption: "Caixa à vista" }));
  await expect.poll(states, POLL).toEqual(["current", "outdated"]);
  await expect
    .poll(async () => (await get("screens?q=A%20VISTA")).rows, POLL)
    .toMatchObject([{ id: "SCR-0002", match: "Caixa à vista" }]);
  expect(legacy.spec("till")).toBe(spec);
  legacy.remove("_reversa_sdd/screens/.cache");
  await expect.poll(states, POLL).toEqual(["current", "outdated"]);
});

test("a screenshot is kept only if it is a picture, and the one that it replaces is backed up", async () => {
  const legacy = new Legacy().generated();
  const { link, token, api } = await legacy.serve();
  const put = async (body: Buffer) =>
    (
      await fetch(`${link.origin}/api/screens/till/screenshot`, {
        method: "PUT",
        body,
        headers: { authorization: `Bearer ${token}`, "content-type": "image/png" },
      })
    ).status;
  const second = Buffer.concat([PNG, Buffer.from("2")]);
  expect([await put(Buffer.from("<svg/>")), await put(PNG), await put(second)]).toEqual([
    400, 200, 200,
  ]);
  expect(Buffer.from(await (await api("screens/till/screenshot")).arrayBuffer())).toEqual(second);
  expect(legacy.backups()).toEqual([PNG.toString("latin1")]);
});
