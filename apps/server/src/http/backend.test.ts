import { expect, test } from "vitest";
import { Legacy } from "../testing/legacy.ts";

const POLL = { timeout: 15_000 };
const SPEC = "_reversa_sdd/screens/specs/till.yaml";

test("a spec that is overwritten in place under a running server blocks the handoff", async () => {
  const legacy = new Legacy().generated();
  const { get } = await legacy.serve();
  const blockers = async () => JSON.stringify((await get("status")).blockers);
  await expect.poll(async () => (await get("session")).activity, POLL).toBeNull();
  expect(await blockers()).not.toContain("till.yaml");
  legacy.write({ [SPEC]: "someone: else\n" });
  await expect.poll(blockers, POLL).toContain("till.yaml");
});
